#!/bin/sh
# npm.sh VERSION LIBRARIES DESTINATION: packs src/node with a folder of PLATFORM/snl.* files.
set -eu
version=$1 libraries=$2 destination=$3
stage=$(mktemp -d)
trap 'rm -rf "$stage"' EXIT

cp src/node/* LICENSE "$stage"
cp -R "$libraries" "$stage/lib"
(cd "$stage" && npm pkg set "version=$version" && npm pack --loglevel=error >/dev/null)
mv "$stage/sqlite-snl-$version.tgz" "$destination"
echo "$destination/sqlite-snl-$version.tgz"
