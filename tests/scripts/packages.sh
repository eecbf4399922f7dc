#!/bin/sh
# Installs the packages of `make wheel npm` outside the checkout, and tests them there.
set -eu
. tests/packages/common.sh
export SNL_VERSION="$1" PYTHONDONTWRITEBYTECODE=1
cd "$scratch"

# The first python3 on PATH is often pyenv's, which lacks enable_load_extension.
echo "the wheel, on $PYTHON and on python3"
pip_install "a wheel" "$project/build/sqlite_snl-$SNL_VERSION"-*.whl
for python in "$PYTHON" python3; do
    quietly env PYTHONPATH="a wheel" "$python" "$project/tests/packages/python_test.py"
    expect 17 "$(recipe python 'import json' | PYTHONPATH="a wheel" "$python")"
done

echo "pip, from the sdist and from git"
export CFLAGS=-O0 # compiles sooner
sdist=$project/build/sqlite_snl-$SNL_VERSION.tar.gz
mkdir repository
cp -R "$project/Makefile" "$project/LICENSE" "$project/src" "$project/sql" repository
git -C repository init -q
git -C repository add .
git -C repository -c user.name=snl -c user.email=snl@example.com -c commit.gpgsign=false commit -qm snl
pip_install sdist "$sdist"
pip_install git "git+file://$scratch/repository#subdirectory=src/python"
for folder in sdist git; do
    quietly env PYTHONPATH=$folder "$PYTHON" "$project/tests/packages/python_test.py"
done

echo "pip's advice, without a compiler or the header"
(export CC=no-such-cc && refuses "no C compiler named no-such-cc" pip_install none "$sdist")
(export CPPFLAGS="-I$project/tests/packages/apple" && refuses "brew install sqlite" pip_install none "$sdist")
expect "" "$(grep 'make deps' "$scratch/output")"

echo "the npm tarball"
PATH=$project/build/conda/node/bin:$PATH
npm_install "$project/build/sqlite-snl-$SNL_VERSION.tgz"
cp "$project/tests/packages/node_test.js" .
quietly node node_test.js
expect "$SNL_VERSION" "$(sqlite3 :memory: ".load '$(node -p 'require("sqlite-snl").getLoadablePath()')'" \
    'SELECT snl_version()')"
if node -e 'require("node:sqlite")' 2>/dev/null; then
    recipe js node:sqlite >recipe.mjs
    expect 17 "$(node --no-warnings recipe.mjs)"
else
    echo "SKIPPED the node:sqlite recipe: it needs Node 22.13, which 'make deps test-packages' installs"
fi
