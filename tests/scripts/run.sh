#!/bin/sh
# Runs the cmocka programs named as arguments, side by side. Shows the output of those that fail,
# and a total. RUN is a command to put before each program.
[ $# -gt 0 ] || { echo "FAILED: no test is named"; exit 1; }
passed=0 failed=0 skipped=0

count() {
    awk -v word="$1" '$2 == word { for (i = 4; i < NF; i++) if ($(i + 1) ~ /^test[(]s/) n += $i }
                      END { print n + 0 }' "$log"
}

# shellcheck disable=SC2016 # the inner shell expands these
printf '%s\n' "$@" | xargs -n 1 -P "$(getconf _NPROCESSORS_ONLN)" \
    sh -c '$RUN "$1" >"$1.log" 2>&1; echo "exit status $?" >>"$1.log"' sh

for program in "$@"; do
    log=$program.log
    if [ "$(tail -n 1 "$log")" = "exit status 0" ]; then
        echo "ok      $program ($(count PASSED))"
        grep '^\[  SKIPPED \]' "$log" | grep -v 'test(s)' | sort -u
    else
        cat "$log"
        echo "FAILED  $program"
        failures=$(count FAILED)
        failed=$((failed + (failures > 0 ? failures : 1)))
    fi
    passed=$((passed + $(count PASSED)))
    skipped=$((skipped + $(count SKIPPED)))
done
echo "$passed passed, $failed failed, $skipped skipped"
[ "$failed" -eq 0 ] && [ "$passed" -gt 0 ]
