#!/bin/sh
# Reports the branch coverage of src/ from an instrumented test run in the folder $1.
set -eu
llvm-profdata merge -o "$1/all.profdata" "$1"/*.profraw
folder=$1
set --
for program in "$folder"/tests/core/*_test; do
    [ ! -e "$program" ] || set -- "$@" -object "$program"
done
llvm-cov show -show-branches=count -instr-profile "$folder/all.profdata" "$folder/tested/snl.so" "$@" src \
    >"$folder/lines.txt"
llvm-cov report -instr-profile "$folder/all.profdata" "$folder/tested/snl.so" "$@" src | awk '
    $NF ~ /%$/ { printf "%-32s %5d branches %8s\n", $1, $(NF - 2), $NF }
    $1 == "TOTAL" { covered = $NF + 0 }
    END { if (covered < 97) { print "Under 97% of the branches ran."; exit 1 } }'
