// node shell.mjs LOADER [--timer] < SQL: runs each statement as it arrives, and prints rows as
// sqlite3 does. With --timer, each row ends with the seconds that it took to reach.
import { createInterface } from "node:readline";
import sqlite3InitModule from "@sqlite.org/sqlite-wasm";

const { load } = await import(process.argv[2]);
const sqlite3 = await sqlite3InitModule();
await load(sqlite3);
const db = new sqlite3.oo1.DB();

let sql = "";
for await (const line of createInterface(process.stdin)) {
  sql += `${line}\n`;
  if (sqlite3.capi.sqlite3_complete(sql)) {
    const began = performance.now();
    const timer = () => (process.argv[3] === "--timer" ? [(performance.now() - began) / 1000] : []);
    db.exec(sql, { callback: (row) => console.log([...row, ...timer()].join("|")) });
    sql = "";
  }
}
