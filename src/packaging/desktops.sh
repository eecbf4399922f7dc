#!/bin/sh
# desktops.sh VERSION SCRIPT...: cross-builds snl for every desktop, and packs it in build/packages.
set -eu
version=$1
shift

# The columns are snl's name for the platform, Zig's target, the library's file and the wheel's tag.
desktops() {
    cat <<'TABLE'
linux-x64        x86_64-linux-gnu.2.17  snl.so    manylinux_2_17_x86_64.manylinux2014_x86_64
linux-arm64      aarch64-linux-gnu.2.17 snl.so    manylinux_2_17_aarch64.manylinux2014_aarch64
linux-musl-x64   x86_64-linux-musl      snl.so    musllinux_1_2_x86_64
linux-musl-arm64 aarch64-linux-musl     snl.so    musllinux_1_2_aarch64
macos-x64        x86_64-macos.11.0      snl.dylib macosx_11_0_x86_64
macos-arm64      aarch64-macos.11.0     snl.dylib macosx_11_0_arm64
windows-x64      x86_64-windows-gnu     snl.dll   win_amd64
windows-arm64    aarch64-windows-gnu    snl.dll   win_arm64
TABLE
}

PATH=$PATH:$PWD/build/conda/zig/bin
if ! command -v zig >/dev/null; then
    echo "This needs Zig 0.15 on PATH. 'make deps packages' installs it if micromamba is present." >&2
    exit 1
fi

work=build/desktops
out=build/packages
rm -rf $out "${work:?}/lib"
mkdir -p $out $work/include

# Copy SQLite's headers out: they suit every platform, but the system headers beside them do not.
header=$(echo '#include <sqlite3ext.h>' | $PREPROCESSOR -E -x c - |
    sed -n 's/^# 1 "\(.*sqlite3ext\.h\)".*/\1/p' | head -n 1)
cp "$header" "$(dirname "$header")/sqlite3.h" $work/include

desktops | while read -r platform target library tag; do
    built=$work/$platform/$library
    $MAKE all CC="zig cc -target $target" BUILD="$work/$platform" LIBRARY="$built" \
        CPPFLAGS=-I$work/include CFLAGS=-O2 LDFLAGS=-s </dev/null
    mkdir -p "$work/lib/$platform"
    cp "$built" "$work/lib/$platform"
    $PYTHON -B src/python/backend.py wheel $out "$built" "$tag"

    name=snl-$version-$platform
    mkdir -p "$out/$name/sql"
    cp "$built" src/snl.h LICENSE "$out/$name"
    cp "$@" "$out/$name/sql"
    case $platform in
    windows-*) (cd $out && $PYTHON -m zipfile -c "$name.zip" "$name") ;;
    *) COPYFILE_DISABLE=1 tar -czf "$out/$name.tar.gz" -C $out "$name" ;;
    esac
    rm -r "${out:?}/$name"
done

sh src/packaging/npm.sh "$version" $work/lib $out build/web/snl.wasm
$PYTHON -B src/packaging/verify.py $out/*
$PYTHON -B src/python/backend.py sdist $out

checksum=$(command -v sha256sum || echo shasum -a 256)
(cd $out && $checksum -- *) >$work/SHA256SUMS
mv $work/SHA256SUMS $out
