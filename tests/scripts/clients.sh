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

echo "Datasette's time limit"
python - <<'PYTHON'
import re
import subprocess
import urllib.error
import urllib.parse
import urllib.request

# One row of one call, so only snl can reach the handler. Left alone, it ends and gives 200.
slow = "SELECT length(snl_random(3000, 900000, 900000, 1, 'tidy'))"
command = "datasette boards.db --load-extension ./snl -h 127.0.0.1 -p 0 --setting sql_time_limit_ms 100"
with subprocess.Popen(command.split(), stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True) as server:
    try:
        address = next(found[0] for line in server.stderr if (found := re.search(r"http://127.0.0.1:\d+", line)))
        direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        direct.open(f"{address}/boards.json?sql={urllib.parse.quote(slow)}")
        raise SystemExit("FAILED: the query outlived the limit")
    except urllib.error.HTTPError as error:
        assert b"SQL query took too long" in error.read()
    finally:
        server.terminate()
PYTHON

echo "two copies of SQLite in one process"
cp snl.so snl_copy.so
cp "$clients/lib/libsqlite3.so.0" other_sqlite.so
LD_LIBRARY_PATH=$clients/lib python - <<'PYTHON'
import ctypes
import os
import sqlite3

QUERY = "SELECT count(*) FROM snl_path(snl_random(10, 0, 0, 1))"
other = ctypes.CDLL("./other_sqlite.so", os.RTLD_DEEPBIND)


def ask_other(library):
    db, error = ctypes.c_void_p(), ctypes.c_char_p()
    other.sqlite3_open(b":memory:", ctypes.byref(db))
    other.sqlite3_enable_load_extension(db, 1)
    if not other.sqlite3_load_extension(db, library, b"sqlite3_snl_init", ctypes.byref(error)):
        other.sqlite3_exec(db, QUERY.encode(), None, None, ctypes.byref(error))
    other.sqlite3_close(db)
    return error.value


for _ in range(2):
    first = sqlite3.connect(":memory:")
    first.enable_load_extension(True)
    first.load_extension("./snl")
    assert b"in use by another SQLite" in ask_other(b"./snl")
    assert ask_other(b"./snl_copy") is None
    assert first.execute(QUERY).fetchall() == [(17,)]
    first.close()
    assert ask_other(b"./snl") is None
PYTHON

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
