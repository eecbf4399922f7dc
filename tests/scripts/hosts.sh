#!/bin/sh
# Runs the SQL tests, the scripts and the manual's examples on each version of SQLite in HOSTS.
set -eu
sql_tests=$(echo "${TESTS:?}" | xargs -n 1 | grep '^tests/sql/' | xargs)
for version in ${HOSTS:?names no version of SQLite}; do
    host=$PWD/build/conda/sqlite-$version
    if [ ! -x "$host/bin/sqlite3" ]; then
        echo "FAILED: no SQLite $version; 'make deps test-hosts' installs it, given micromamba"
        exit 1
    fi
    echo "SQLite $version"
    # Preloading only this library leaves the system's other libraries to the programs that tests run.
    SNL_HOST=$version $MAKE test TESTS="$sql_tests" SQLITE3="$host/bin/sqlite3" \
        RUN="env LD_PRELOAD=$host/lib/libsqlite3.so.0"
done
