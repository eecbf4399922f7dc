#!/bin/sh
# Tries the Makefile's logic for macOS on Linux, with stand-ins for Apple's tools and for Homebrew.
set -eu
. tests/packages/common.sh
[ "$(uname)" = Linux ] || { echo "SKIPPED the stand-ins for macOS: they are for Linux"; exit 0; }
unset MAKEFLAGS CC CFLAGS CPPFLAGS LDFLAGS SQLITE3

tools=$scratch/tools keg=$scratch/homebrew/opt/sqlite
mkdir "$tools" "$scratch/snl"
cp -R Makefile src sql .ci "$scratch/snl"
cd "$scratch/snl"

# tool NAME: makes a program of the sh commands on standard input.
tool() {
    { echo '#!/bin/sh'; cat; } >"$tools/$1"
    chmod +x "$tools/$1"
}

tool cc <<SH
case " \$* " in
*" -dumpmachine "*) exec echo arm64-apple-darwin23.0.0 ;;
*" -arch "*" -arch "*" -E "*) echo "cannot use 'cpp-output' output with multiple -arch options" >&2; exit 1 ;;
esac
exec $(command -v cc) \$(echo "\$*" | sed 's/-arch [^ ]*//g; s/-dynamiclib/-shared/') \
    -isystem '$project/tests/packages/apple'
SH
tool sqlite3 <<'SH'
echo 'unknown command or invalid arguments:  "load"' >&2
exit 1
SH
tool brew <<'SH'
exit 1
SH
# Nothing else is on PATH, so that deps.sh finds no package manager but brew.
for program in sh sed tr sort xargs echo cat rm mkdir mktemp cmp chmod cp ln grep make as ld; do
    ln -s "$(env which $program)" "$tools"
done
real_shell=$(command -v sqlite3)
on_a_mac() {
    PATH=$tools "$@"
}

echo "macOS, by stand-ins: Apple's header alone gets advice"
refuses "brew install sqlite" on_a_mac make -s

echo "macOS, by stand-ins: make deps demo installs and uses Homebrew's SQLite, for two architectures"
tool brew <<SH
[ "\$1" != --prefix ] || exec echo '$scratch/homebrew'
echo "brew \$*" >>'$scratch/installed'
mkdir -p '$keg/include' '$keg/bin'
cp /usr/include/sqlite3.h /usr/include/sqlite3ext.h '$keg/include'
ln -s '$real_shell' '$keg/bin'
SH
quietly on_a_mac make -s deps demo CFLAGS='-O0 -arch x86_64 -arch arm64'
expect 1 "$(grep -c 'fewest: 4 moves' "$scratch/output")"
expect snl.dylib "$(echo snl.*)"
quietly on_a_mac make -s deps CC='cc -arch x86_64 -arch arm64'
expect "brew install sqlite" "$(cat "$scratch/installed")"
