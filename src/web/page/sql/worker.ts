// Runs SQL away from the page, a statement at a time.
import type { Database, Sqlite3Static } from "@sqlite.org/sqlite-wasm";
import {
  type Files,
  type Given,
  MOST_ROWS,
  type Reply,
  type Request,
  type Result,
  type Value,
} from "./protocol";
import { open, start } from "./sqlite";

// These are views, not tables, so that they take no part in the user's transactions.
const VIEWS = `
CREATE TEMP VIEW IF NOT EXISTS current_game AS
  SELECT page_value('board') AS board, page_value('turns') AS turns, page_value('words') AS words;
CREATE TEMP VIEW IF NOT EXISTS brought AS SELECT page_value('text') AS text`;

const TEMPORARY = `
SELECT format('the TEMP %s “%s”', type, name) FROM temp.sqlite_schema
  WHERE type <> 'index' AND name NOT IN ('current_game', 'brought')
UNION ALL SELECT format('the attached database “%s”', name) FROM pragma_database_list WHERE seq > 1
UNION ALL SELECT 'PRAGMA foreign_keys' FROM pragma_foreign_keys WHERE foreign_keys
UNION ALL SELECT 'PRAGMA query_only' FROM pragma_query_only WHERE query_only
UNION ALL SELECT 'PRAGMA recursive_triggers' FROM pragma_recursive_triggers WHERE recursive_triggers`;

/** Text without its case or accents, for searching. SQLite's lower() knows only ASCII. */
const caseless = (text: string): string =>
  text
    .toLowerCase()
    .toUpperCase()
    .normalize("NFKD")
    .replace(/[\u0300-\u036f]/g, "");

const reply = (message: Reply, transfer: ArrayBuffer[] = []): void =>
  postMessage(message, { transfer });

const causeOf = (error: unknown): string =>
  (error as Error).message.replace(/^\w+: sqlite3 result code \d+: /, "");

class Session {
  readonly #sqlite3: Sqlite3Static;
  readonly #db: Database;
  #given: Given = {};
  /** The version of the database of which the page last had a complete copy. */
  #versionSent?: number;

  constructor(sqlite3: Sqlite3Static, files?: Files) {
    this.#sqlite3 = sqlite3;
    this.#db = open(sqlite3, files)
      .createFunction("page_value", (_, key) => this.#given[key as keyof Given] ?? null)
      .createFunction("page_caseless", (_, text) => caseless(String(text ?? "")), {
        deterministic: true,
      });
    this.#versionSent = files?.log ? undefined : this.#version();
  }

  run(sql: string, given: Given): Result {
    this.#given = given;
    this.#db.exec(VIEWS);
    let result: Result = { columns: [], rows: [] };
    for (const [i, statement] of this.#statementsOf(sql).entries()) {
      const { columns, rows }: Result = { columns: [], rows: [] };
      const wasInTransaction = this.#isInTransaction();
      try {
        this.#db.exec(statement, {
          columnNames: columns,
          callback: (row) => (rows.push(row as Value[]) < MOST_ROWS ? undefined : false),
        });
      } catch (error) {
        const place = i === 0 ? "" : ` (in statement ${i + 1}; those before it have run)`;
        const isUndone = wasInTransaction && !this.#isInTransaction();
        throw new Error(
          `${causeOf(error)}${place}${isUndone ? ". The transaction was rolled back." : ""}`,
        );
      } finally {
        this.#sendState();
      }
      result = columns.length ? { columns, rows } : result;
    }
    return result;
  }

  #statementsOf(sql: string): string[] {
    const statements = [];
    let statement = "";
    for (const piece of sql.split(/(?<=;)/)) {
      statement += piece;
      if (this.#sqlite3.capi.sqlite3_complete(statement)) {
        statements.push(statement);
        statement = "";
      }
    }
    return [...statements, `${statement};`];
  }

  /** Unlike PRAGMA data_version, this number also changes when this connection commits. */
  #version(): number {
    const { capi, wasm } = this.#sqlite3;
    const answer = wasm.alloc(4);
    capi.sqlite3_file_control(this.#db, "main", capi.SQLITE_FCNTL_DATA_VERSION, answer);
    const version = wasm.peek32(answer);
    wasm.dealloc(answer);
    return version;
  }

  #isInTransaction(): boolean {
    return !this.#sqlite3.capi.sqlite3_get_autocommit(this.#db);
  }

  #sendState(): void {
    const isInTransaction = this.#isInTransaction();
    const temporary = this.#db.selectValues(TEMPORARY) as string[];
    let committed;
    if (!isInTransaction && this.#version() !== this.#versionSent) {
      committed = this.#sqlite3.capi.sqlite3_js_db_export(this.#db);
      this.#versionSent = this.#version();
    }
    reply({ state: { committed, isInTransaction, temporary } }, committed && [committed.buffer]);
  }
}

const started = start();
let session: Session | undefined;

onmessage = async ({ data: { sql, given, files } }: MessageEvent<Request>) => {
  try {
    session ??= new Session(await started, files);
    reply({ result: session.run(sql, given) });
  } catch (error) {
    reply({ error: causeOf(error) });
  }
};
