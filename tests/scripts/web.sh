#!/bin/sh
# Installs the package of `make npm` outside the checkout, and tests its WebAssembly there.
set -eu
. tests/packages/common.sh
cd "$scratch"

npm_install "$project/build/sqlite-snl-$1.tgz"
for tool in @sqlite.org esbuild playwright-core; do ln -s "$project/src/web/node_modules/$tool" node_modules; done
cp "$project"/tests/web/*.mjs .
questions >questions.sql

echo "WebAssembly, in Node"
answers_match node shell.mjs sqlite-snl/wasm
quietly node load_test.mjs
sed -n '/^import sqlite3InitModule/,/^console/p' "$project/docs/browser.md" >recipe.mjs
expect 17 "$(node recipe.mjs)"

echo "WebAssembly, bundled and in Chromium"
quietly env CHROMIUM="$(command -v chromium)" node browser_test.mjs
