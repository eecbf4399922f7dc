#!/bin/sh
# Builds for musl and Windows, and tests on aarch64. SNL_SKIP, a pattern, leaves out slow tests.
set -eu
. tests/scripts/common.sh

if have "musl: build" musl-gcc; then
    cross_build musl-gcc musl snl.so
fi

if have "Windows: build, needing no runtime DLL" x86_64-w64-mingw32-gcc; then
    cross_build x86_64-w64-mingw32-gcc mingw snl.dll
    expect "KERNEL32.dll msvcrt.dll" \
        "$(x86_64-w64-mingw32-objdump -p build/mingw/snl.dll | awk '/DLL Name/ { print $3 }' | xargs)"
fi

# The only shell here is the native one, so the tests that drive a shell are left out.
if have "aarch64: build and test" aarch64-linux-gnu-gcc qemu-aarch64; then
    left_out=$(grep -l '"sql/shell.h"' tests/*/*_test.c | xargs | tr ' ' '|')${SNL_SKIP:+|$SNL_SKIP}
    echo "SKIPPED on aarch64: $left_out"
    tests=$(printf '%s\n' tests/*/*_test.c | grep -vE "$left_out" | sed 's/[.]c$//' | xargs)
    $MAKE test CC=aarch64-linux-gnu-gcc BUILD=build/aarch64 LIBRARY=build/aarch64/snl.so \
        TESTS="$tests" RUN=qemu-aarch64
fi
