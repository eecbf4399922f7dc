// index.d.ts describes these functions. Node finds the names in `exports` for `import` too.
"use strict";

const fs = require("node:fs");
const path = require("node:path");
const { currentPlatform } = require("./platform.js");

/** @type {typeof import("./index").getLoadablePath} */
function getLoadablePath() {
  const { name, library } = currentPlatform();
  const folder = path.join(__dirname, "lib");
  const file = path.join(folder, name, library);
  if (!fs.existsSync(file)) {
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

exports.getLoadablePath = getLoadablePath;
exports.load = load;
