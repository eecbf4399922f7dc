// What the declarations must let a user write, and what they must not. Only tsc reads this.
import sqlite3InitModule from "@sqlite.org/sqlite-wasm";
import { load } from "../../src/web/snl.mjs";

const sqlite3 = await sqlite3InitModule();
await load(sqlite3);
await load(sqlite3, new Uint8Array());
await load(sqlite3, new URL("snl.wasm", import.meta.url));

// @ts-expect-error: it must be awaited first
await load(sqlite3InitModule());
