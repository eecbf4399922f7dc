// Runs SQL away from the page, on a database in memory.
import startSqlite, { type Database, type Sqlite3Static } from "@sqlite.org/sqlite-wasm";
import sqliteBytes from "@sqlite.org/sqlite-wasm/sqlite3.wasm";
import snlBytes from "../../../../build/web/snl.wasm";
import samples from "../../../../sql/samples.sql";
import schema from "../../../../sql/schema.sql";
import { load } from "../../snl.mjs";
import {
  MOST_ROWS,
  type Reply,
  type Request,
  type Result,
  type Tables,
  type Value,
} from "./protocol";

async function start(): Promise<Sqlite3Static> {
  // Left to itself, SQLite would fetch its module, and look for storage that a file has not got.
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

function open({ oo1, capi, wasm }: Sqlite3Static, file?: Uint8Array): Database {
  const db = new oo1.DB();
  db.exec("PRAGMA trusted_schema = OFF");
  if (!file) {
    return db.exec(schema + samples);
  }
  // These two bytes say that it has a write-ahead log, which a database in memory cannot.
  const copy = wasm.allocFromTypedArray(file.fill(1, 18, 20));
  const flags = capi.SQLITE_DESERIALIZE_FREEONCLOSE | capi.SQLITE_DESERIALIZE_RESIZEABLE;
  return db.checkRc(capi.sqlite3_deserialize(db, "main", copy, file.length, file.length, flags));
}

function provide(db: Database, tables: Tables): void {
  for (const [name, row] of Object.entries(tables)) {
    const columns = Object.keys(row).map((column) => `? AS ${column}`);
    db.exec(`PRAGMA query_only = OFF; DROP TABLE IF EXISTS temp.${name}`);
    db.exec(`CREATE TEMP TABLE ${name} AS SELECT ${columns.join()}`, { bind: Object.values(row) });
  }
}

function* statementsOf({ capi }: Sqlite3Static, sql: string): Generator<string> {
  let statement = "";
  for (const piece of sql.split(/(?<=;)/)) {
    statement += piece;
    if (capi.sqlite3_complete(statement)) {
      yield statement;
      statement = "";
    }
  }
  yield `${statement};`;
}

function run(sqlite3: Sqlite3Static, db: Database, sql: string): Result {
  let result: Result = { columns: [], rows: [] };
  for (const statement of statementsOf(sqlite3, sql)) {
    const { columns, rows }: Result = { columns: [], rows: [] };
    db.exec(statement, {
      columnNames: columns,
      callback: (row) => (rows.push(row as Value[]) < MOST_ROWS ? undefined : false),
    });
    result = columns.length ? { columns, rows } : result;
  }
  return result;
}

function failure(error: unknown): Reply["outcome"] {
  return { error: (error as Error).message.replace(/^\w+: sqlite3 result code \d+: /, "") };
}

const started = start();
let db: Database | undefined;

async function answer({ sql, tables, file }: Request): Promise<Reply> {
  const sqlite3 = await started;
  const current = (db ??= open(sqlite3, file));
  provide(current, tables);
  const version = () => `${current.changes(true)} ${current.selectValue("PRAGMA schema_version")}`;
  const before = version();
  let outcome: Reply["outcome"];
  try {
    outcome = run(sqlite3, current, sql);
  } catch (error) {
    outcome = failure(error);
  }
  return {
    outcome,
    file: version() === before ? undefined : sqlite3.capi.sqlite3_js_db_export(current),
  };
}

onmessage = async ({ data }: MessageEvent<Request>) => {
  postMessage(await answer(data).catch((error) => ({ outcome: failure(error) })));
};
