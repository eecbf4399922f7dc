#!/bin/sh
# Installs whatever is missing for the make targets named as arguments. `make deps` runs this.
# Building, the demo and the tests are always covered.
set -eu

# What each target needs: a test for presence, then the package for apt, dnf, apk and brew.
# See `present` for the kinds of test. A package of - means that there is none to install.
needs() {
    cat <<'TABLE'
any                  cc                                       gcc                        gcc                 build-base        -
any                  <stdio.h>                                libc6-dev                  glibc-devel         musl-dev          -
any                  sqlite3                                  sqlite3                    sqlite              sqlite            sqlite
any                  <sqlite3ext.h>                           libsqlite3-dev             sqlite-devel        sqlite-dev        sqlite
any                  <cmocka.h>                               libcmocka-dev              libcmocka-devel     cmocka-dev        cmocka
any                  /usr/share/i18n/locales/de_DE            locales                    glibc-locale-source -                 -
lint|fuzz|coverage   clang                                    clang                      clang               clang             llvm
fuzz|coverage        clang-runtime                            libclang-rt-dev            compiler-rt         compiler-rt       -
coverage             llvm-cov                                 llvm                       llvm                llvm              llvm
lint                 clang-format                             clang-format               clang-tools-extra   clang-extra-tools clang-format
lint                 clang-tidy                               clang-tidy                 clang-tools-extra   clang-extra-tools llvm
lint                 flake8                                   flake8                     python3-flake8      py3-flake8        flake8
lint                 shellcheck                               shellcheck                 ShellCheck          shellcheck        shellcheck
lint|bench           g++                                      g++                        gcc-c++             g++               -
lint|bench           <simdjson.h>                             libsimdjson-dev            simdjson-devel      simdjson-dev      simdjson
bench                python:scipy                             python3-scipy              python3-scipy       py3-scipy         scipy
bench                library:openblas                         libopenblas0-serial        openblas-serial     -                 -
test-install         /usr/bin/python3                         python3                    python3             python3           -
test-clients         npm                                      npm                        npm                 npm               node
test-wine            wine                                     wine                       wine                -                 -
test-wine            /usr/lib/wine/wine64                     wine64                     -                   -                 -
test-cross           musl-gcc                                 musl-tools                 musl-gcc            -                 -
test-cross|test-wine x86_64-w64-mingw32-gcc                   gcc-mingw-w64-x86-64-win32 mingw64-gcc         mingw-w64-gcc     mingw-w64
test-cross           aarch64-linux-gnu-gcc                    gcc-aarch64-linux-gnu      -                   -                 -
test-cross           /usr/aarch64-linux-gnu/include/stdio.h   libc6-dev-arm64-cross      -                   -                 -
test-cross           qemu-aarch64                             qemu-user                  -                   -                 -
test-cross           /usr/lib/aarch64-linux-gnu/libsqlite3.so libsqlite3-dev:arm64       -                   -                 -
test-cross           /usr/lib/aarch64-linux-gnu/libcmocka.so  libcmocka-dev:arm64        -                   -                 -
TABLE
}

goals=" any $* "

wanted() {
    for target in $(echo "$1" | tr '|' ' '); do
        case $goals in *" $target "*) return 0 ;; esac
    done
    return 1
}

present() {
    case $1 in
    '<simdjson.h>') echo "#include $1" | g++ -std=c++17 -E -x c++ - ;;
    '<'*) echo "#include $1" | ${CC:-cc} -E -x c - ;;
    /*) test -e "$1" ;;
    clang-runtime) ls "$(clang -print-resource-dir)"/lib/*/libclang_rt.fuzzer* ;;
    python:*) /usr/bin/python3 -c "import ${1#*:}" ;;
    library:*) /sbin/ldconfig -p | grep "lib${1#*:}" ;;
    *) command -v "$1" ;;
    esac >/dev/null 2>&1
}

as_root() {
    if [ "$(id -u)" -eq 0 ]; then "$@"; else sudo "$@"; fi
}

manager=none
for candidate in brew apk dnf apt-get; do
    if present "$candidate"; then manager=$candidate; fi
done

missing=$(needs | while read -r targets test apt dnf apk brew; do
    case $manager in dnf) package=$dnf ;; apk) package=$apk ;; brew) package=$brew ;; *) package=$apt ;; esac
    if [ "$package" != - ] && wanted "$targets" && ! present "$test"; then echo "$package"; fi
done | sort -u | xargs)

# shellcheck disable=SC2086 # $missing is a list
[ -z "$missing" ] || case $manager in
apt-get)
    case $missing in *:arm64*) as_root dpkg --add-architecture arm64 ;; esac
    as_root apt-get update -qq
    as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $missing
    ;;
dnf) as_root dnf install -y $missing ;;
apk) as_root apk add $missing ;;
brew) brew install $missing ;;
*)
    echo "No apt, dnf, apk or brew here. Install the equivalents of: $missing" >&2
    exit 1
    ;;
esac

# Programs from conda-forge go under build/. Without micromamba, their tests say that they skipped.
conda_package() {
    folder=$PWD/build/conda/$1
    shift
    if [ ! -d "$folder/conda-meta" ] && present micromamba; then
        micromamba create -y -q -p "$folder" -c conda-forge "$@"
    fi
}

if wanted test-hosts; then
    for version in 3.32.3 3.45.1 3.53.4; do conda_package "sqlite-$version" "sqlite=$version"; done
fi
if wanted test-wine; then
    conda_package sqlite-windows --platform win-64 sqlite
fi
if wanted test-clients; then
    conda_package datasette datasette
    [ -d build/node/node_modules/better-sqlite3 ] || npm install --prefix build/node better-sqlite3@12
fi
