#!/bin/sh
# build_commit.sh COMMIT FOLDER: unpacks a commit of the project's history, and builds it there.
set -eu
rm -rf "$2"
mkdir -p "$2"
git archive -o "$2/source.tar" "$1"
tar -xf "$2/source.tar" -C "$2"
MAKEFLAGS='' make -s -C "$2"
