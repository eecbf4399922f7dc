// Starts SQLite and snl inside a worker, and opens the worker's own copy of a database.
import startSqlite, { type Database, type Sqlite3Static } from "@sqlite.org/sqlite-wasm";
import sqliteBytes from "@sqlite.org/sqlite-wasm/sqlite3.wasm";
import snlBytes from "../../../../build/web/snl.wasm";
import samples from "../../../../sql/samples.sql";
import schema from "../../../../sql/schema.sql";
import { load } from "../../snl.mjs";
import type { Files } from "./protocol";

export async function start(): Promise<Sqlite3Static> {
  // By default SQLite would fetch its .wasm, and look for OPFS storage, which file:// pages lack.
  const storage = { opfs: true, "opfs-wl": true, "opfs-sahpool": true };
  Object.assign(globalThis, { sqlite3ApiConfig: { disable: { vfs: storage } } });
  const startWith: (options: object) => Promise<Sqlite3Static> = startSqlite;
  const sqlite3 = await startWith({
    async instantiateWasm(
      imports: WebAssembly.Imports,
      done: (instance: WebAssembly.Instance) => void,
    ) {
      done((await WebAssembly.instantiate(sqliteBytes, imports)).instance);
    },
  });
  await load(sqlite3, snlBytes);
  return sqlite3;
}

/** This path is in the worker's own file system, which is in memory. */
const PATH = "/copy.db";

/**
 * SQLite calls the progress handler after this many instructions. It is the longest period at which
 * snl's own slow calls still reach the handler promptly.
 */
const PROGRESS_PERIOD = 1000;

export function open({ oo1, capi }: Sqlite3Static, files?: Files): Database {
  if (files) {
    capi.sqlite3_js_posix_create_file(PATH, files.database);
  }
  if (files?.log?.length) {
    capi.sqlite3_js_posix_create_file(`${PATH}-wal`, files.log);
  }
  const db = new oo1.DB(PATH);
  // With no shared memory, SQLite reads a log only under an exclusive lock. Changing the journal
  // mode then moves the log's changes into the database.
  db.exec(`PRAGMA trusted_schema = OFF; PRAGMA locking_mode = EXCLUSIVE;
           PRAGMA journal_mode = MEMORY; ${files ? "" : schema + samples}`);

  // WebKit's Worker.terminate() does not stop running WebAssembly. It takes effect only in a
  // built-in function that may throw, so the handler calls one. An empty handler is not enough.
  capi.sqlite3_progress_handler(db, PROGRESS_PERIOD, () => JSON.parse("0"), 0);
  return db;
}
