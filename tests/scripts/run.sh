#!/bin/sh
# Runs the cmocka programs named as arguments. Shows the output of those that fail, and a total.
log=$(mktemp)
trap 'rm -f "$log"' EXIT
passed=0 failed=0 skipped=0

count() {
    awk -v word="$1" '$2 == word { for (i = 4; i < NF; i++) if ($(i + 1) ~ /^test[(]s/) n += $i }
                      END { print n + 0 }' "$log"
}

for program in "$@"; do
    # shellcheck disable=SC2086 # RUN is a command with arguments
    if $RUN "$program" >"$log" 2>&1; then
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
