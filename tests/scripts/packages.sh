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

echo "the snl command, on both"
export PYTHONPATH="$scratch/a wheel"
test_command() {
    "$1" -m unittest discover -s "$project/tests/packages/command" -p '*_test.py'
}
test_command "$PYTHON" >command.log 2>&1 &
(quietly test_command python3) || { wait; exit 1; }
wait $! || { cat command.log; exit 1; }
unset PYTHONPATH

command_works "a wheel"

echo "the npm tarball"
PATH=$project/build/conda/node/bin:$PATH
npm_install "$project/build/sqlite-snl-$SNL_VERSION.tgz"
cp "$project/tests/packages/node_test.js" .
quietly env SNL_SQL="$project/sql" node node_test.js
expect "$SNL_VERSION" "$(sqlite3 :memory: ".load '$(node -p 'require("sqlite-snl").getLoadablePath()')'" \
    'SELECT snl_version()')"
if node -e 'require("node:sqlite")' 2>/dev/null; then
    recipe js node:sqlite >recipe.mjs
    expect 17 "$(node --no-warnings recipe.mjs)"
else
    echo "SKIPPED the node:sqlite recipe: it needs Node 22.13, which 'make deps test-packages' installs"
fi
