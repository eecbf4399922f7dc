#!/bin/sh
# Runs MinGW's snl.dll in Windows' sqlite3.exe under Wine, and compares its answers with the native ones.
set -eu
. tests/packages/common.sh

have "Windows, by MinGW: run under Wine" x86_64-w64-mingw32-gcc wine "$windows_shell" || exit 0
cross_build x86_64-w64-mingw32-gcc mingw snl.dll
answers_match wine "$windows_shell" -batch -bail -cmd '.load build/mingw/snl'
