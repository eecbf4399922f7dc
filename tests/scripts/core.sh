#!/bin/sh
# core.sh CORE WHOLE: checks that the first library has just the solver's functions, and at most 40%
# of the second's machine code.
set -eu
. tests/scripts/common.sh

expect "snl_error snl_grid snl_json snl_min_moves snl_path snl_play snl_valid snl_version" \
    "$("$SQLITE3" -batch :memory: ".load $1" \
        "SELECT name FROM pragma_function_list WHERE name GLOB 'snl*' UNION
         SELECT name FROM pragma_module_list WHERE name GLOB 'snl*' ORDER BY name" | xargs)"

size "$1" "$2" | awk '
    NR == 2 { core = $1 }
    NR == 3 { percent = 100 * core / $1; printf "The core has %.0f%% of the code.\n", percent }
    END { if (NR != 3 || percent > 40) { print "FAILED: the limit is 40%"; exit 1 } }'
