#!/bin/sh
# Runs snl.dll in Windows' sqlite3.exe under Wine, and compares its answers with the native ones.
set -eu
. tests/scripts/common.sh

shell=$project/build/conda/sqlite-windows/Library/bin/sqlite3.exe
have "Windows: run under Wine" x86_64-w64-mingw32-gcc wine "$shell" || exit 0
cross_build x86_64-w64-mingw32-gcc mingw snl.dll

cat >"$scratch/check.sql" <<'SQL'
.read sql/schema.sql
.read sql/samples.sql
INSERT INTO boards (board) SELECT snl_grid(snl_random(value, value, value, 1)) FROM generate_series(6, 40);
SELECT snl_json(board), snl_svg(board), snl_text(board), snl_error(board || ']') FROM boards;
SELECT p.* FROM boards, snl_path(board) p;
SELECT status, shortest_games, CAST(mean_moves * 1e6 AS INTEGER), p99_moves FROM boards, snl_stats(board);
SELECT error FROM snl_stats('{"squares":16777216,"die":100,"jumps":[]}');
SQL
sqlite3 -bail :memory: '.load ./snl' ".read $scratch/check.sql" >"$scratch/native"
WINEPREFIX=$project/build/wine WINEDEBUG=-all \
    wine "$shell" -bail :memory: '.load build/mingw/snl' ".read $scratch/check.sql" </dev/null |
    tr -d '\r' >"$scratch/windows"
cmp "$scratch/native" "$scratch/windows"
echo "$(wc -l <"$scratch/windows") lines of answers are the same"
