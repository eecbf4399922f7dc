#!/bin/sh
# Runs the SQL tests, the scripts and the manual's examples on other versions of SQLite.
set -eu
tests=$(for file in tests/sql/*_test.c; do printf '%s ' "${file%.c}"; done)
for version in 3.32.3 3.45.1 3.53.4; do
    host=$PWD/build/conda/sqlite-$version
    if [ ! -x "$host/bin/sqlite3" ]; then
        echo "SKIPPED SQLite $version: 'make deps test-hosts' installs it if micromamba is present"
        continue
    fi
    echo "SQLite $version"
    # Preloading only this library leaves the system's other libraries to the programs that tests run.
    SNL_HOST=$version $MAKE test TESTS="$tests" SQLITE3="$host/bin/sqlite3" \
        RUN="env LD_PRELOAD=$host/lib/libsqlite3.so.0"
done
