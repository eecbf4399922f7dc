// snl in Node's WebAssembly. tests/scripts/web.sh runs a copy of this beside the installed package.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import sqlite3InitModule from "@sqlite.org/sqlite-wasm";
import { load } from "sqlite-snl/wasm";

const url = new URL(import.meta.resolve("sqlite-snl/snl.wasm"));
const bytes = readFileSync(url);
const BOARD = '{"squares":100,"jumps":[]}';

function assertHasSnl(sqlite3) {
  assert.equal(new sqlite3.oo1.DB().selectValue("SELECT snl_min_moves(?)", BOARD), 17);
}

async function connect() {
  const sqlite3 = await sqlite3InitModule();
  await load(sqlite3);
  return { sqlite3, db: new sqlite3.oo1.DB() };
}

// The same SQLite, with some of its exports replaced.
function altered({ capi, wasm }, exports) {
  return { capi, wasm: { memory: wasm.memory, exports: { ...wasm.exports, ...exports } } };
}

// Takes all the memory that WebAssembly will give, but for `spare` bytes. Returns what gives it back.
function exhaust({ capi }, spare) {
  const spared = capi.sqlite3_malloc(spare);
  const blocks = [];
  for (let size = 2 ** 30; size >= 1; size /= 2) {
    for (let block; (block = capi.sqlite3_malloc(size));) {
      blocks.push(block);
    }
  }
  capi.sqlite3_free(spared);
  return () => blocks.forEach((block) => capi.sqlite3_free(block));
}

test("the module may be bytes or a URL", async () => {
  const padded = new Uint8Array([0, ...bytes]);
  const data = `data:application/wasm;base64,${bytes.toString("base64")}`;
  for (const wasm of [undefined, padded.subarray(1), padded.buffer.slice(1), url, url.href, data]) {
    const sqlite3 = await sqlite3InitModule();
    await load(sqlite3, wasm);
    assertHasSnl(sqlite3);
  }
});

test("loading again links nothing more, even at the same time", async () => {
  const tableLength = ({ wasm }) => wasm.functionTable().length;
  const [once, often] = [await sqlite3InitModule(), await sqlite3InitModule()];
  await load(once);
  await Promise.all([load(often), load(often)]);
  often.capi.sqlite3_reset_auto_extension();
  await load(often);
  assert.equal(tableLength(often), tableLength(once));
  assertHasSnl(often);
});

test("a failed load says why, and can be retried", async () => {
  const sqlite3 = await sqlite3InitModule();
  for (const wrong of [
    undefined,
    {},
    sqlite3InitModule,
    Promise.resolve(sqlite3),
    new sqlite3.oo1.DB(),
  ]) {
    await assert.rejects(load(wrong), /takes the result of `await sqlite3InitModule\(\)`/);
  }
  await assert.rejects(
    load({ ...sqlite3, wasm: { ...sqlite3.wasm, ptr: { size: 8 } } }),
    /64-bit build/,
  );
  await assert.rejects(
    load(altered(sqlite3, { sqlite3_limit: undefined })),
    /lacks sqlite3_limit$/,
  );
  await assert.rejects(
    load(altered(sqlite3, { sqlite3_limit: sqlite3.wasm.exports.sqlite3_free })),
    /cannot link/,
  );
  await assert.rejects(
    load(sqlite3, new URL("none.wasm", url)),
    /cannot load .*none\.wasm.*ENOENT/,
  );
  await assert.rejects(
    load(sqlite3, bytes.subarray(0, 999)),
    /cannot load snl.wasm from the given bytes/,
  );
  await assert.rejects(
    load(sqlite3, import.meta.resolve("@sqlite.org/sqlite-wasm/sqlite3.wasm")),
    /not snl.wasm/,
  );
  const release = exhaust(sqlite3, 1000);
  await assert.rejects(load(sqlite3), /out of memory/);
  release();
  assert.throws(() => assertHasSnl(sqlite3), /no such function/);

  const [failing, working] = await Promise.allSettled([load(sqlite3, "no URL"), load(sqlite3)]);
  assert.deepEqual([failing.status, working.status], ["rejected", "fulfilled"]);
  assertHasSnl(sqlite3);
});

test("a table's arguments come back with their types", async () => {
  const { db } = await connect();
  for (const value of ["9007199254740993", "0.5", "'é'", "''", "x'00ff'", "x''"]) {
    assert.equal(
      db.selectValue(`SELECT quote(snl_board) FROM snl_stats(${value})`),
      db.selectValue(`SELECT quote(${value})`),
    );
  }
});

test("a schema that is not trusted may use the tables", async () => {
  const { db } = await connect();
  db.exec(`PRAGMA trusted_schema = OFF; CREATE VIEW path AS SELECT * FROM snl_path('${BOARD}')`);
  assert.equal(db.selectValue("SELECT max(move) FROM path"), 17);
});

test("a progress handler stops a long call", async () => {
  const { sqlite3, db } = await connect();
  sqlite3.capi.sqlite3_progress_handler(db.pointer, 1000, () => 1, 0);
  assert.throws(
    () => db.exec("SELECT mean_moves FROM snl_stats(snl_random(200, 2000, 2000, 1))"),
    /SQLITE_INTERRUPT/,
  );
});

test("running out of memory is an error, and the connection goes on", async () => {
  const { sqlite3, db } = await connect();
  for (const sql of [
    `SELECT count(*) FROM snl_path('{"squares":2000000,"jumps":[]}')`,
    "SELECT length(snl_svg(snl_random(100, 900, 900, 1)))",
    "SELECT mean_moves FROM snl_stats(snl_random(200, 20, 20, 1))",
    "SELECT length(board) FROM snl_import(snl_grid(snl_random(150, 9, 9, 1)))",
  ]) {
    const answer = db.selectValue(sql);
    const statement = db.prepare(sql);
    for (const spare of [1000, 100000, 300000]) {
      const release = exhaust(sqlite3, spare);
      assert.throws(() => statement.step(), /SQLITE_NOMEM/, sql);
      release();
      sqlite3.capi.sqlite3_reset(statement.pointer);
      assert.equal(db.selectValue(sql), answer);
    }
  }
});

test("the deepest inputs use under a quarter of the stack", async (context) => {
  const STACK_SIZE = 512 * 1024;
  const PAINT = 0xa5;
  const sqlite3 = await sqlite3InitModule();
  let stack; // begins the loader's one allocation
  const allocate = sqlite3.wasm.exports.sqlite3_malloc;
  await load(
    altered(sqlite3, {
      sqlite3_malloc: (size) => (stack ? allocate(size) : (stack = allocate(size))),
    }),
  );
  const stackBytes = () => new Uint8Array(sqlite3.wasm.memory.buffer, stack, STACK_SIZE);
  stackBytes().fill(PAINT);

  const db = new sqlite3.oo1.DB();
  db.exec(readFileSync("questions.sql", "utf8"));
  const nestings = [
    ["[", "]"],
    ['{"a":', "}"],
    ["{a: ", "}"],
    ["f(", ")"],
    ["a=[", ""],
    ["- ", ""],
    ["a.", " = 1"],
  ];
  for (const depth of [60, 61, 62, 63, 64, 20000]) {
    const texts = nestings.map(([open, close]) => open.repeat(depth) + BOARD + close.repeat(depth));
    texts.push(
      Array.from({ length: Math.min(depth, 500) }, (_, i) => `${" ".repeat(i)}a:\n`).join(""),
    );
    for (const text of [...texts, ...texts.map((text) => `{"more":${text},${BOARD.slice(1)}`)]) {
      db.exec("SELECT *, snl_error(?1), snl_warning(?1) FROM snl_import(?1)", { bind: [text] });
      db.exec("SELECT snl_error(jsonb(?1)) WHERE json_valid(?1)", { bind: [text] });
    }
  }
  const used = STACK_SIZE - stackBytes().findIndex((byte) => byte !== PAINT);
  context.diagnostic(`${used} bytes of stack`);
  assert.ok(used < STACK_SIZE / 4, `${used} bytes`);
});
