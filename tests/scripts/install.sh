#!/bin/sh
# Tries the archive, `make install`, the amalgamation and the C and Python recipes, all outside the
# checkout.
set -eu
. tests/scripts/common.sh

solve() {
    sqlite3 :memory: ".load $1" "SELECT snl_min_moves(snl_random(10, 0, 0, 1))"
}

$MAKE dist
tar -xzf "build/snl-$(sqlite3 :memory: '.load ./snl' 'SELECT snl_version()').tar.gz" -C "$scratch"
cd "$scratch"/snl-*

echo "install and uninstall, from the archive"
root="$scratch/a root/opt/snl"
$MAKE install DESTDIR="$scratch/a root" PREFIX=/opt/snl CFLAGS=-O0 # compiles sooner
expect 17 "$(solve "'$root/lib/snl'")"
expect 5 "$(cd "$root" && sqlite3 :memory: '.load lib/snl' '.read share/snl/schema.sql' \
    '.read share/snl/samples.sql' '.read share/snl/report.sql' | grep -c .)"
cmp src/snl.h "$root/include/snl.h"
$MAKE uninstall DESTDIR="$scratch/a root" PREFIX=/opt/snl
expect "" "$(find "$root" -type f)"

echo "the amalgamation, as an extension"
$MAKE amalgamation
mkdir "$scratch/alone"
cp build/snl.c src/snl.h "$scratch/alone"
cd "$scratch/alone"
sh -c "$(sed -n 's|^// As an extension: *||p' snl.c) -Wall -Wextra -Werror"
expect 17 "$(solve ./snl)"
expect sqlite3_snl_init "$(nm -D --defined-only snl.so | awk '$3 !~ /^_/ { print $3 }')"

# A running statement stops SQLite from replacing snl_version, and from giving back the functions
# that were registered before it. SQLite closes the library all the same.
echo "the amalgamation, after a load that fails part-way"
expect "refused 17" "$($PYTHON - <<'PYTHON'
import sqlite3
db = sqlite3.connect(":memory:")
db.enable_load_extension(True)
db.create_function("snl_version", 0, str)
try:
    db.execute("SELECT load_extension('./snl')")
except sqlite3.OperationalError:
    print("refused", *db.execute("""SELECT snl_min_moves('{"squares":100,"jumps":[]}')""").fetchone())
PYTHON
)"

echo "the amalgamation, linked in by the C recipe"
recipe c >main.c
expect 17 "$(recipe sh SQLITE_CORE | sh -e)"

echo "the Python recipe"
expect 17 "$(recipe python enable_load_extension | $PYTHON)"
