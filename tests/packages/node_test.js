// The installed Node package. tests/scripts/packages.sh runs a copy of this beside node_modules.
"use strict";

const assert = require("node:assert/strict");
const fs = require("node:fs");
const { createRequire } = require("node:module");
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
  const { load, getLoadablePath, script } = await import("sqlite-snl");
  assert.deepEqual({ load, getLoadablePath, script }, { ...snl });
});

test("the package has its version and types, and nothing to run or fetch", () => {
  assert.equal(manifest.version, process.env.SNL_VERSION);
  assert.ok(fs.existsSync(`node_modules/sqlite-snl/${manifest.types}`));
  assert.deepEqual([manifest.scripts, manifest.dependencies], [undefined, undefined]);
});

test("Yarn is told to unzip the package, since SQLite needs a real file", () => {
  assert.equal(manifest.preferUnplugged, true);
});

test("script gives each script but the demo, and no other file", () => {
  const names = "check, gallery, report, samples, schema, warnings";
  for (const name of names.split(", ")) {
    assert.equal(snl.script(name), fs.readFileSync(`${process.env.SNL_SQL}/${name}.sql`, "utf8"));
  }
  for (const name of ["demo", "../sql/schema", undefined]) {
    assert.throws(() => snl.script(name), new RegExp(`no script .*; it has ${names}$`));
  }
});

test("a bundled copy says so, and does not take the app's files for its own", () => {
  for (const folder of ["app/lib/helpers", "app/sql"]) {
    fs.mkdirSync(folder, { recursive: true });
  }
  fs.writeFileSync("app/sql/schema.sql", "CREATE TABLE users (name);");
  fs.writeFileSync("app/package.json", '{"name": "app", "dependencies": {"sqlite-snl": "*"}}');

  // Runs the code as a bundle does: with the app's __dirname, or in an ES module with none.
  const main = require.resolve("sqlite-snl");
  function bundledIn(folder) {
    const bundled = {};
    const run = new Function("exports", "require", "__dirname", fs.readFileSync(main, "utf8"));
    run(bundled, createRequire(main), folder);
    return bundled;
  }
  for (const bundled of ["app", "app/dist", undefined].map(bundledIn)) {
    assert.throws(bundled.getLoadablePath, /was bundled.*Mark it as external/);
    assert.throws(() => bundled.script("schema"), /was bundled/);
  }
  fs.cpSync("node_modules/sqlite-snl/lib", "app/lib", { recursive: true });
  assert.match(bundledIn("app").getLoadablePath(), /^app.lib.+snl\./);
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
