#!/bin/sh
# circles.sh OBJECT...: fails, and names them, if some of the files call each other in a circle.
set -eu

nm -A -P -g "$@" | awk '
    $3 == "U" { uses[$1 " " $2]; next }
    $3 == "T" { homes[$2] = $1 }
    END {
        for (use in uses) {
            split(use, parts, " ")
            if (parts[2] in homes) print parts[1], homes[parts[2]]
        }
    }' | tsort >/dev/null
