#!/bin/sh
# Runs the Node and Datasette recipes of docs/loading.md.
set -eu
. tests/scripts/common.sh

PATH=$PATH:$project/build/conda/datasette/bin
modules=$project/build/node/node_modules
ln -s "$project/snl.so" "$project/sql" "$scratch"
cd "$scratch"

if have "the Node recipe" node "$modules/better-sqlite3/package.json"; then
    expect 17 "$(recipe js | NODE_PATH=$modules node)"
fi

if have "the Datasette recipe" datasette; then
    sqlite3 boards.db '.load ./snl' '.read sql/schema.sql' '.read sql/samples.sql'
    # --get answers one request without opening a port.
    request='/boards.json?sql=select+snl_min_moves(board)+from+boards&_shape=arrayfirst'
    expect "[7, 4, 3, 3, -1]" "$(sh -c "$(recipe sh datasette) --get '$request'")"
fi
