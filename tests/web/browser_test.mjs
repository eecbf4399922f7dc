// snl in Chromium and under a bundler. tests/scripts/web.sh runs a copy beside the installed package.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, readFile, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname } from "node:path";
import { after, test } from "node:test";
import { build } from "esbuild";
import { chromium } from "playwright-core";

const SQLITE = "node_modules/@sqlite.org/sqlite-wasm/dist";
const SNL = "node_modules/sqlite-snl/wasm";
const TYPES = { ".html": "text/html", ".mjs": "text/javascript", ".wasm": "application/wasm" };

const program = (sqlite, snl) => `
  import sqlite3InitModule from "${sqlite}";
  import { load } from "${snl}";
  const sqlite3 = await sqlite3InitModule();
  await load(sqlite3);
  const moves = new sqlite3.oo1.DB().selectValue('SELECT snl_min_moves(?)', '{"squares":100,"jumps":[]}');
  (globalThis.postMessage ?? console.log)(String(moves));`;

writeFileSync("empty.html", "");
writeFileSync("plain.mjs", program(`./${SQLITE}/index.mjs`, `./${SNL}/snl.mjs`));
// esbuild leaves it to its user to put both modules beside the bundle.
copyFileSync(`${SQLITE}/sqlite3.wasm`, "sqlite3.wasm");
copyFileSync(`${SNL}/snl.wasm`, "snl.wasm");
for (const platform of ["browser", "node"]) {
  const stdin = {
    contents: program("@sqlite.org/sqlite-wasm", "sqlite-snl/wasm"),
    resolveDir: ".",
  };
  await build({
    stdin,
    platform,
    outfile: `for-${platform}.mjs`,
    bundle: true,
    minify: true,
    format: "esm",
  });
}

const server = createServer(({ url }, response) =>
  readFile(`.${url}`, (error, content) =>
    response
      .writeHead(error ? 404 : 200, { "content-type": TYPES[extname(url)] ?? "" })
      .end(content),
  ),
).listen(0, "127.0.0.1");
await once(server, "listening");
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
after(() => Promise.all([browser.close(), server.close()]));
const page = await browser.newPage();
await page.goto(`http://127.0.0.1:${server.address().port}/empty.html`);

test("bundled, in Node", () => {
  assert.equal(execFileSync(process.execPath, ["for-node.mjs"], { encoding: "utf8" }), "17\n");
});

for (const file of ["/plain.mjs", "/for-browser.mjs"]) {
  test(`${file}, in a page`, { timeout: 60000 }, async () => {
    const run = (url) =>
      new Promise((resolve, reject) => {
        addEventListener("message", ({ data }) => resolve(data));
        import(url).catch(reject);
      });
    assert.equal(await page.evaluate(run, file), "17");
  });

  test(`${file}, in a Worker`, { timeout: 60000 }, async () => {
    const run = (url) =>
      new Promise((resolve) => {
        const worker = new Worker(url, { type: "module" });
        worker.onmessage = worker.onerror = ({ data, message }) => resolve(data ?? message);
      });
    assert.equal(await page.evaluate(run, file), "17");
  });
}

test("a file that the server lacks is named", async () => {
  const run = async ([sqlite, snl]) =>
    (await import(snl)).load(await (await import(sqlite)).default(), "none.wasm");
  await assert.rejects(
    page.evaluate(run, [`/${SQLITE}/index.mjs`, `/${SNL}/snl.mjs`]),
    /none\.wasm.*404/,
  );
});
