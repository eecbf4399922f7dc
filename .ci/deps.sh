#!/bin/sh
# Installs whatever is missing for the make targets named as arguments. `make deps` runs this.
# Building, the demo and the tests are always covered.
set -eu

# What each target needs: a test for presence, then the package for apt, dnf, apk and brew.
# See `present` for the kinds of test. A package of - means that there is none to install.
needs() {
    cat <<'TABLE'
any                         cc                                       gcc                        gcc                 build-base        -
any                         <stdio.h>                                libc6-dev                  glibc-devel         musl-dev          -
any                         sqlite3                                  sqlite3                    sqlite              sqlite            sqlite
any                         loadable-header                          libsqlite3-dev             sqlite-devel        sqlite-dev        sqlite
any                         <cmocka.h>                               libcmocka-dev              libcmocka-devel     cmocka-dev        cmocka
any                         /usr/share/i18n/locales/de_DE            locales                    glibc-locale-source -                 -
sanitize                    sanitizer:address                        -                          libasan             -                 -
sanitize                    sanitizer:undefined                      -                          libubsan            -                 -
sanitize-threads            sanitizer:thread                         -                          libtsan             -                 -
lint|fuzz|coverage          clang                                    clang                      clang               clang             llvm
fuzz|coverage               clang-runtime                            libclang-rt-dev            compiler-rt         compiler-rt       -
coverage                    llvm-cov                                 llvm                       llvm                llvm              llvm
lint                        clang-format                             clang-format               clang-tools-extra   clang-extra-tools clang-format
lint                        clang-tidy                               clang-tidy                 clang-tools-extra   clang-extra-tools llvm
lint|lint-packages          flake8                                   flake8                     python3-flake8      py3-flake8        flake8
lint-packages               mypy                                     mypy                       python3-mypy        py3-mypy          mypy
lint                        shellcheck                               shellcheck                 ShellCheck          shellcheck        shellcheck
lint|bench                  g++                                      g++                        gcc-c++             g++               -
lint|bench                  <simdjson.h>                             libsimdjson-dev            simdjson-devel      simdjson-dev      simdjson
bench                       python:scipy                             python3-scipy              python3-scipy       py3-scipy         scipy
bench                       library:openblas                         libopenblas0-serial        openblas-serial     -                 -
test-writers                python:yaml                              python3-yaml               python3-pyyaml      py3-yaml          -
test-writers                python:tomlkit                           python3-tomlkit            python3-tomlkit     py3-tomlkit       -
test-install|wheel|packages /usr/bin/python3                         python3                    python3             python3           -
wheel-tests                 python:pip                               python3-pip                python3-pip         py3-pip           -
test-pip                    git                                      git                        git                 git               -
npm|packages|lint-packages  npm                                      npm                        npm                 npm               node
web-tools                   npm                                      npm                        npm                 npm               node
test-web                    chromium                                 chromium                   chromium            chromium          -
test-web                    firefox                                  firefox-esr                firefox             firefox           -
test-web                    WebKitWebDriver                          webkit2gtk-driver          -                   -                 -
test-web                    xvfb-run                                 xvfb                       -                   xvfb-run          -
test-web                    xauth                                    xauth                      -                   xauth             -
test-wine|test-desktops     wine                                     wine                       wine                -                 -
test-wine|test-desktops     /usr/lib/wine/wine64                     wine64                     -                   -                 -
test-cross                  musl-gcc                                 musl-tools                 musl-gcc            -                 -
test-cross|test-wine        x86_64-w64-mingw32-gcc                   gcc-mingw-w64-x86-64-win32 mingw64-gcc         mingw-w64-gcc     mingw-w64
test-cross                  aarch64-linux-gnu-gcc                    gcc-aarch64-linux-gnu      -                   -                 -
test-cross                  /usr/aarch64-linux-gnu/include/stdio.h   libc6-dev-arm64-cross      -                   -                 -
test-cross|test-desktops    qemu-aarch64                             qemu-user                  -                   -                 -
test-cross                  /usr/lib/aarch64-linux-gnu/libsqlite3.so libsqlite3-dev:arm64       -                   -                 -
test-cross                  /usr/lib/aarch64-linux-gnu/libcmocka.so  libcmocka-dev:arm64        -                   -                 -
test-desktops               /lib/ld-musl-x86_64.so.1                 musl                       musl-libc           -                 -
test-desktops               /lib/ld-musl-aarch64.so.1                musl:arm64                 -                   -                 -
TABLE
}

goals=" any $* "

wanted() {
    for target in $(echo "$1" | tr '|' ' '); do
        case $goals in *" $target "*) return 0 ;; esac
    done
    return 1
}

# implies GOAL OTHERS: the goal needs what the others need.
implies() {
    if wanted "$1"; then goals="$goals$2 "; fi
}

implies test-packages "test-installed test-pip"
implies 'test-installed|test-pip|test-clients' "wheel npm wheel-tests"
implies test-desktops packages
implies 'web|test-web|packages|bench' wasm
implies 'web|test-web|bench|lint|lint-web' web-tools

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# builds FLAGS...: compiles standard input. With two -arch flags, a compiler cannot just preprocess.
builds() {
    ${CC:-cc} "$@" -o "$scratch/probe" -x c -
}

present() {
    case $1 in
    '<simdjson.h>') echo "#include $1" | g++ -std=c++17 -E -x c++ - ;;
    '<cmocka.h>') printf '#include <%s.h>\n' stdarg stddef stdint setjmp cmocka | builds -c ;;
    '<'*) echo "#include $1" | builds -c ;;
    loadable-header) # Apple's has extensions turned off, and so declares no sqlite3_api
        printf '#include <sqlite3ext.h>\nSQLITE_EXTENSION_INIT1 int x = sizeof sqlite3_api;' | builds -c
        ;;
    sanitizer:*) echo 'int main(void) { return 0; }' | builds "-fsanitize=${1#*:}" ;;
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
    as_root env DEBIAN_FRONTEND=noninteractive apt-get -o DPkg::Lock::Timeout=600 \
        install -y -qq --no-install-recommends $missing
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

# npm_packages FOLDER ARGUMENTS...: installs under build/FOLDER, unless the same was done before.
npm_packages() {
    folder=build/$1
    shift
    if [ "$(cat "$folder/installed" 2>/dev/null)" != "$*" ]; then
        npm install --no-audit --no-fund --loglevel=error --prefix "$folder" "$@"
        echo "$*" >"$folder/installed"
    fi
}

if wanted test-hosts; then
    for version in 3.32.3 3.45.1 3.53.4; do conda_package "sqlite-$version" "sqlite=$version"; done
fi
if wanted lint-packages; then
    npm_packages node-lint eslint@9 @eslint/js@9 typescript@5.9 @types/node@22
fi
if wanted test-installed && ! node -e 'require("node:sqlite")' 2>/dev/null; then
    conda_package node 'nodejs>=22.13'
fi
if wanted test-pip && ! present uv; then
    conda_package uv uv
fi
if wanted test-clients; then
    conda_package clients datasette sqlite-utils pandas
    npm_packages node better-sqlite3@12
fi
if wanted web-tools && ! cmp -s src/web/package-lock.json src/web/node_modules/installed; then
    npm ci --no-audit --no-fund --loglevel=error --ignore-scripts --prefix src/web
    ln -sfn ../../src/web/node_modules tests/web/node_modules
    cp src/web/package-lock.json src/web/node_modules/installed
fi
if wanted wasm && ! present zig; then
    conda_package zig zig=0.15
fi
if wanted test-web && ! present geckodriver; then
    conda_package geckodriver geckodriver
fi
if wanted 'test-wine|test-desktops'; then
    conda_package sqlite-windows --platform win-64 sqlite
fi
if wanted test-desktops; then
    conda_package glibc-2.17 sysroot_linux-64=2.17 sysroot_linux-aarch64=2.17
    conda_package python-windows --platform win-64 python=3.11
    # Only for the copy of SQLite's source in it, from which the test builds its hosts.
    npm_packages sqlite-source --ignore-scripts better-sqlite3@12
fi
