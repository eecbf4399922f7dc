#!/bin/sh
# fuzz.sh NAME OPTION...: runs build/fuzz/NAME, with these options for libFuzzer.
# tests/fuzz/NAME.dict and NAME.sql, where they exist, take the place of words.dict and seeds.sql.
# The SQL runs with snl loaded, and leaves the first inputs in a table seeds(input).
set -eu
name=$1
shift

own_or_shared() {
    if [ -f "tests/fuzz/$name.$1" ]; then echo "tests/fuzz/$name.$1"; else echo "tests/fuzz/$2.$1"; fi
}

corpus=build/fuzz/$name.corpus
log=build/fuzz/$name.log
mkdir -p "$corpus"
$SQLITE3 -batch -init /dev/null -bail :memory: ".load ./$LIBRARY" ".read $(own_or_shared sql seeds)" \
    "SELECT '$name: ' || count(writefile('$corpus/seed-' || rowid, input)) || ' seeds' FROM seeds"
"build/fuzz/$name" -seed=1 -max_len=2048 -timeout=20 -verbosity=0 -print_final_stats=1 \
    -dict="$(own_or_shared dict words)" -artifact_prefix="build/fuzz/$name-" "$@" "$corpus" \
    2>"$log" || { tail -n 60 "$log"; exit 1; }
echo "$name: $(awk '/^stat::number_of_executed_units/ { print $2 }' "$log") inputs, no fault"
