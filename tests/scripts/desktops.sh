#!/bin/sh
# Runs every library of `make packages` that Linux on x86-64 can, and compares it with the native one.
set -eu
. tests/packages/common.sh
export SNL_VERSION="$1"
PATH=$PATH:$project/build/conda/zig/bin
packages=$project/build/packages
sqlite_source=$project/build/sqlite-source/node_modules/better-sqlite3/deps/sqlite3
cd "$scratch"

echo "the checksums cover every file"
(cd "$packages" && sha256sum --quiet -c SHA256SUMS)
expect "$(find "$packages" -type f ! -name SHA256SUMS | wc -l)" "$(wc -l <"$packages/SHA256SUMS")"

# mislabelled TAG NEW_TAG: a wheel under a wrong name must not pass.
mislabelled() {
    cp "$packages"/*-none-"$1"*.whl "snl-0-py3-none-$2.whl"
    refuses "but built for" "$PYTHON" -B "$project/src/packaging/verify.py" "snl-0-py3-none-$2.whl"
}
echo "a wrong tag is caught"
mislabelled win_arm64 win_amd64
mislabelled musllinux_1_2_x86_64 manylinux_2_17_x86_64
mislabelled manylinux_2_17_aarch64 manylinux_2_5_aarch64
mislabelled macosx_11_0_x86_64 macosx_10_9_x86_64

echo "Node finds each platform's library in the one tarball"
npm_install "$packages/sqlite-snl-$SNL_VERSION.tgz"
libraries=$scratch/node_modules/sqlite-snl/lib
echo /lib/ld-musl-x86_64.so.1 >musl-node
for cpu in x64 arm64; do
    for case in linux:linux linux:linux-musl darwin:macos win32:windows; do
        expect "$(echo "$libraries/${case#*:}-$cpu"/*)" "$(node -p "
            const snl = require('sqlite-snl');
            if ('$case'.endsWith('musl')) process.execPath = 'musl-node';
            Object.defineProperties(process, { platform: { value: '${case%:*}' }, arch: { value: '$cpu' } });
            snl.getLoadablePath()")"
    done
done

echo "the x64 libraries for Linux and Windows have the AVX2 code"
for library in linux-x64/snl.so linux-musl-x64/snl.so windows-x64/snl.dll; do
    expect ymm0 "$(objdump -d "$libraries/$library" | grep -o -m 1 ymm0 | head -n 1)"
done

echo "pip takes this platform's wheel from among the others"
quietly "$PYTHON" -m pip install --no-index --only-binary :all: --find-links "$packages" --target site sqlite-snl
quietly env PYTHONPATH=site "$PYTHON" -B "$project/tests/packages/python_test.py"

# host ZIG_TARGET: the path of tests/packages/host.c, built with its own SQLite for that target.
host() {
    program=$project/build/desktops/host-$1
    zig cc -target "$1" -dynamic -O0 -fno-sanitize=undefined -s -w -I"$sqlite_source" -o "$program" \
        "$project/tests/packages/host.c" "$sqlite_source/sqlite3.c"
    echo "$program"
}

# run_linux PLATFORM ZIG_TARGET LOADER EMULATOR...
run_linux() {
    platform=$1 target=$2 loader=$3
    shift 3
    if have "$platform, under $*" "$1" "$loader" "$sqlite_source/sqlite3.c"; then
        answers_match "$@" "$loader" --library-path "$(dirname "$loader")" "$(host "$target")" \
            "$libraries/$platform/snl.so"
    fi
}

glibc=$project/build/conda/glibc-2.17
x64_loader=$glibc/x86_64-conda-linux-gnu/sysroot/lib64/ld-2.17.so
arm64_loader=$glibc/aarch64-conda-linux-gnu/sysroot/lib64/ld-2.17.so

echo "linux-x64, in this system's shell"
answers_match sqlite3 -bail -init /dev/null -cmd ".load '$libraries/linux-x64/snl'"
# Nehalem has no AVX2.
run_linux linux-x64 x86_64-linux-gnu.2.17 "$x64_loader" qemu-x86_64 -cpu Nehalem
run_linux linux-arm64 aarch64-linux-gnu.2.17 "$arm64_loader" qemu-aarch64
run_linux linux-musl-x64 x86_64-linux-musl /lib/ld-musl-x86_64.so.1 env
run_linux linux-musl-arm64 aarch64-linux-musl /lib/ld-musl-aarch64.so.1 qemu-aarch64

if have "windows-x64, under Wine" wine "$windows_shell"; then
    "$PYTHON" -m zipfile -e "$packages/snl-$SNL_VERSION-windows-x64.zip" .
    answers_match wine "$windows_shell" -batch -bail -cmd ".load snl-$SNL_VERSION-windows-x64/snl"
fi
windows_python=$project/build/conda/python-windows
if have "windows-x64's wheel, in Windows' Python under Wine" wine "$windows_python/python.exe"; then
    "$PYTHON" -m zipfile -e "$packages"/*-win_amd64.whl windows-site
    mkdir -p share "$WINEPREFIX/dosdevices/unc/server"
    ln -sfn "$scratch/share" "$WINEPREFIX/dosdevices/unc/server/share"
    cd share
    for test in python_test windows_test; do
        # Under Wine, Python starts only if its three streams are pipes.
        : | PYTHONPATH=../windows-site WINEPATH="$windows_python/Library/bin" \
            wine "$windows_python/python.exe" -B "$project/tests/packages/$test.py" 2>&1 | cat >../log
        grep -q '^OK' ../log || { cat ../log; exit 1; }
    done
fi

echo "BUILT BUT NOT RUN: macos-x64, macos-arm64, windows-arm64"
