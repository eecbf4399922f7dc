#!/bin/sh
# Builds the Python package from source in each way that people do, outside the checkout.
set -eu
. tests/packages/common.sh
export SNL_VERSION="$1" PYTHONDONTWRITEBYTECODE=1
cd "$scratch"

echo "pip, from the sdist and from git"
export CFLAGS=-O0 # compiles sooner
sdist=$project/build/sqlite_snl-$SNL_VERSION.tar.gz
mkdir repository
tar -C "$project" --exclude node_modules -cf - Makefile LICENSE src sql | tar -C repository -xf -
git -C repository init -q
git -C repository add .
git -C repository -c user.name=snl -c user.email=snl@example.com -c commit.gpgsign=false commit -qm snl
pip_install sdist "$sdist"
pip_install git "git+file://$scratch/repository#subdirectory=src/python"
for folder in sdist git; do
    quietly env PYTHONPATH=$folder "$PYTHON" "$project/tests/packages/python_test.py"
done
command_works git

echo "pip install -e, from a checkout with an editor's lock in it"
package=repository/src/python/sqlite_snl
ln -s nowhere 'repository/src/.#snl.c'
pip_install editable -e ./repository/src/python
quietly env PYTHONPATH=editable "$PYTHON" "$project/tests/packages/python_test.py"
command_works editable
echo 'edited = 1' | tee -a $package/__init__.py >>$package/_automatic.py
expect "1 1" "$(PYTHONPATH=editable "$PYTHON" -c 'import sqlite_snl as s; print(s.edited, s._automatic.edited)')"

PATH=$project/build/conda/uv/bin:$PATH
if command -v uv >/dev/null; then
    echo "uv, after a source changes"
    mkdir app
    cat >app/pyproject.toml <<'TOML'
project = { name = "app", version = "1", requires-python = ">=3.8", dependencies = ["sqlite-snl"] }
tool.uv.sources.sqlite-snl.path = "../repository/src/python"
TOML
    uv_python() {
        uv run -q --offline --cache-dir uv-cache --python "$PYTHON" --project app python -c "import sqlite_snl as s; $1"
    }
    expect "$SNL_VERSION" "$(uv_python 'print(s.__version__)')"
    echo 'const char snl_edited[] = "a new source";' >repository/src/sqlite/edited.c
    expect True "$(uv_python 'print(b"a new source" in open(s.loadable_path(), "rb").read())')"
else
    echo "SKIPPED uv: it is not installed"
fi

echo "pip's advice, without a compiler or the header"
(export CC=no-such-cc && refuses "no C compiler named no-such-cc" pip_install none "$sdist")
(export CPPFLAGS="-I$project/tests/packages/apple" && refuses "brew install sqlite" pip_install none "$sdist")
expect "" "$(grep 'make deps' "$scratch/output")"

echo "a CFLAGS that names no -O keeps the optimisation"
printf '#ifdef __OPTIMIZE__\n#error optimised\n#endif\n' >stop.h
(export CFLAGS="-include $scratch/stop.h" && refuses optimised pip_install none "$sdist")
