#!/bin/sh
# npm.sh VERSION LIBRARIES DESTINATION [WASM]: packs src/node and sql/ with a folder of
# PLATFORM/snl.* files, and with snl.wasm and its loader.
set -eu
version=$1 libraries=$2 destination=$3
stage=$(mktemp -d)
trap 'rm -rf "$stage"' EXIT

cp src/node/* LICENSE "$stage"
cp -R "$libraries" "$stage/lib"
mkdir "$stage/sql"
cp sql/*.sql "$stage/sql"
rm "$stage/sql/demo.sql"
if [ $# -gt 3 ]; then
    mkdir "$stage/wasm"
    cp "$4" src/web/snl.mjs src/web/snl.d.mts "$stage/wasm"
fi
(cd "$stage" && npm pkg set "version=$version" && npm pack --loglevel=error >/dev/null)
mv "$stage/sqlite-snl-$version.tgz" "$destination"
echo "$destination/sqlite-snl-$version.tgz"
