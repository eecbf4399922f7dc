#!/bin/sh
# Runs the recipes of docs/loading.md that need other people's packages, on those of `make wheel npm`.
set -eu
. tests/packages/common.sh

clients=$project/build/conda/clients
modules=$project/build/node/node_modules
ln -s "$project/snl.so" "$project/sql" "$scratch"
cd "$scratch"
sqlite3 boards.db '.load ./snl' '.read sql/schema.sql' '.read sql/samples.sql'

if have "the better-sqlite3 recipe" node "$modules/better-sqlite3/package.json"; then
    npm_install "$project"/build/sqlite-snl-*.tgz
    expect 17 "$(recipe js better-sqlite3 | NODE_PATH=$modules node)"
fi

# --get answers one request without opening a port.
ask_datasette() {
    request='/boards.json?sql=select+snl_min_moves(board)+from+boards&_shape=arrayfirst'
    expect "[7, 4, 3, 3, -1]" "$(sh -c "$1 --get '$request'")"
}

pip_install site "$project"/build/sqlite_snl-*.whl
PATH=$clients/bin:$PATH
have "the pandas, Datasette and sqlite-utils recipes" datasette sqlite-utils || exit 0
ask_datasette "datasette boards.db --load-extension ./snl"

export PYTHONPATH="$scratch/site"
ask_datasette "$(recipe sh datasette | grep ^datasette)"
expect '[{"fewest": 7}]' "$(recipe sh sqlite-utils | grep ^sqlite-utils | sh)"
expect "$(recipe text 'two dice')" "$(recipe python pandas | python | sed 's/ *$//')"

# sqlite-utils is all Python, so another Python can borrow it.
if python3=$(PATH=${PATH#*:} command -v python3) &&
    ! "$python3" -c 'import sqlite3; sqlite3.Connection.enable_load_extension' 2>/dev/null; then
    echo "the plugin, on a Python without enable_load_extension"
    borrowed=$(python -c 'import site; print(site.getsitepackages()[0])')
    expect '[{"fewest": 7}]' "$(PYTHONPATH=$PYTHONPATH:$borrowed \
        "$python3" -B -m sqlite_utils boards.db 'SELECT snl_min_moves(board) AS fewest FROM boards LIMIT 1')"
fi
