// The installed Node package. tests/scripts/packages.sh runs a copy of this beside node_modules.
"use strict";

const assert = require("node:assert/strict");
const fs = require("node:fs");
const test = require("node:test");
const snl = require("sqlite-snl");
const manifest = require("sqlite-snl/package.json");

// Runs `check` as if Node were another one.
function pretending(changes, check) {
  const real = Object.getOwnPropertyDescriptors(process);
  const names = Object.keys(changes);
  names.forEach((name) => Object.defineProperty(process, name, { value: changes[name] }));
  try {
    check();
  } finally {
    names.forEach((name) => Object.defineProperty(process, name, real[name]));
  }
}

test("import gives what require gives", async () => {
  const { load, getLoadablePath } = await import("sqlite-snl");
  assert.deepEqual({ load, getLoadablePath }, { ...snl });
});

test("the package has its version and types, and nothing to run or fetch", () => {
  assert.equal(manifest.version, process.env.SNL_VERSION);
  assert.ok(fs.existsSync(`node_modules/sqlite-snl/${manifest.types}`));
  assert.deepEqual([manifest.scripts, manifest.dependencies], [undefined, undefined]);
});

test("load hands the library to the database, and wants one", () => {
  const loaded = [];
  snl.load({ loadExtension: (file) => loaded.push(file) });
  assert.deepEqual(loaded, [snl.getLoadablePath()]);
  assert.ok(fs.existsSync(loaded[0]));
  assert.throws(() => snl.load("boards.db"), /takes an open database/);
  assert.throws(() => snl.load(), /takes an open database/);
});

test("a platform without a library is named", () => {
  fs.writeFileSync("musl-node", "\x7fELF /lib/ld-musl-s390x.so.1");
  for (const [changes, name] of [
    [{ platform: "freebsd", arch: "riscv64" }, "freebsd-riscv64"],
    [{ platform: "win32", arch: "ia32" }, "windows-ia32"],
    [{ platform: "darwin", arch: "ppc" }, "macos-ppc"],
    [{ platform: "linux", arch: "s390x", execPath: "musl-node" }, "linux-musl-s390x"],
  ]) {
    const message = new RegExp(`no library for ${name}; this package has \\w+-`);
    pretending(changes, () => assert.throws(snl.getLoadablePath, message));
  }
});
