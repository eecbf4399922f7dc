// index.d.ts describes these functions. Node lets `import` use the names set on `exports` too.
"use strict";

const fs = require("node:fs");
const path = require("node:path");
const { currentPlatform } = require("./platform.js");

// A bundler moves this code but not the package's files. In a bundle, __dirname is either undefined
// or the app's folder, whose lib/ and sql/ are not snl's.
function packageFolder() {
  const manifest = typeof __dirname === "string" ? path.join(__dirname, "package.json") : "";
  if (!fs.existsSync(manifest) || !/"name": *"sqlite-snl"/.test(fs.readFileSync(manifest, "utf8"))) {
    throw new Error(
      "sqlite-snl was bundled, and so cannot find its files. Mark it as external " +
        "(esbuild: --external:sqlite-snl), and ship node_modules/sqlite-snl with the app.",
    );
  }
  return __dirname;
}

/** @type {typeof import("./index").getLoadablePath} */
function getLoadablePath() {
  const { name, library } = currentPlatform();
  // A bundle that was given a copy of lib/ can use it.
  const file = typeof __dirname === "string" ? path.join(__dirname, "lib", name, library) : "";
  if (!fs.existsSync(file)) {
    const folder = path.join(packageFolder(), "lib");
    const others = fs.existsSync(folder) ? fs.readdirSync(folder).join(", ") : "";
    throw new Error(
      `sqlite-snl has no library for ${name}; this package has ${others || "none"}. ` +
        "To make one that does, run `make npm` in snl's source folder on this platform.",
    );
  }
  return file;
}

/** @type {typeof import("./index").load} */
function load(db) {
  if (typeof db?.loadExtension !== "function") {
    throw new TypeError("sqlite-snl: load() takes an open database with a loadExtension method");
  }
  db.loadExtension(getLoadablePath());
}

/** @type {typeof import("./index").script} */
function script(name) {
  const folder = path.join(packageFolder(), "sql");
  const names = fs.readdirSync(folder).map((file) => path.basename(file, ".sql"));
  if (!names.includes(name)) {
    throw new RangeError(`snl has no script ${JSON.stringify(name)}; it has ${names.join(", ")}`);
  }
  return fs.readFileSync(path.join(folder, `${name}.sql`), "utf8");
}

exports.getLoadablePath = getLoadablePath;
exports.load = load;
exports.script = script;
