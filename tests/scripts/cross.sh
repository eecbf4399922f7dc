#!/bin/sh
# Builds for other platforms, and runs there what can be run.
set -eu

have() {
    part=$1
    shift
    for program in "$@"; do
        if ! command -v "$program" >/dev/null; then
            echo "SKIPPED $part: no $program; 'make deps test-cross' installs what it can"
            return 1
        fi
    done
    echo "$part"
}

# SQLite's headers suit every platform, but their neighbours in /usr/include do not.
mkdir -p build/include
cp -p /usr/include/sqlite3.h /usr/include/sqlite3ext.h build/include

build() {
    $MAKE all CC="$1" BUILD="build/$2" LIBRARY="build/$2/$3" CPPFLAGS=-Ibuild/include \
        CFLAGS='-O2 -Werror'
}

if have "musl: build" musl-gcc; then
    build musl-gcc musl snl.so
fi

if have "Windows: build" x86_64-w64-mingw32-gcc; then
    build x86_64-w64-mingw32-gcc mingw snl.dll
    imports=$(x86_64-w64-mingw32-objdump -p build/mingw/snl.dll | awk '/DLL Name/ { print $3 }' | sort | xargs)
    echo "snl.dll imports $imports"
    [ "$imports" = "KERNEL32.dll msvcrt.dll" ]
fi

# The shell is the native one, so the tests that only drive it are left out.
if have "aarch64: build and test" aarch64-linux-gnu-gcc qemu-aarch64; then
    tests=$(for file in tests/*/*_test.c; do echo "${file%.c}"; done | grep -vE "docs|scripts${SNL_SKIP:+|$SNL_SKIP}" | xargs)
    [ -z "${SNL_SKIP:-}" ] || echo "SKIPPED on aarch64: $SNL_SKIP"
    $MAKE test CC=aarch64-linux-gnu-gcc BUILD=build/aarch64 LIBRARY=build/aarch64/snl.so \
        TESTS="$tests" RUN=qemu-aarch64
fi
