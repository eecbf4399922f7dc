// The console's database: the samples, or a copy of the one that was opened.
import { batch, computed, signal } from "@preact/signals";
import { download } from "../parts/download";
import { Connection, Ended } from "./connection";
import type { Given, Result, State } from "./protocol";

export interface Opened {
  name: string;
  /** The database is in WAL mode, but was opened without its -wal file. */
  lacksLog: boolean;
}

/** One run of the console's SQL. It is still running if it has neither `result` nor `error`. */
export interface Run {
  sql: string;
  given: Given;
  result?: Result;
  error?: string;
  /** What was lost with the worker, if the run was stopped or the worker failed. */
  dropped?: string[];
}

const IDLE: State = { isInTransaction: false, temporary: [] };

export const opened = signal<Opened | undefined>(undefined);
/** The database as it was last committed. It is undefined while the samples are unchanged. */
export const committed = signal<Uint8Array<ArrayBuffer> | undefined>(undefined);
export const state = signal(IDLE);
export const lastRun = signal<Run | undefined>(undefined);

/** The database as it was when last opened from a file or saved to one. */
const saved = signal<Uint8Array | undefined>(undefined);

const uncommitted = ({ isInTransaction, temporary }: State): string[] =>
  isInTransaction ? ["the open transaction", ...temporary] : temporary;

export const isUnsaved = computed(() => committed.value !== saved.value);
export const hasWorkToLose = computed(() => isUnsaved.value || uncommitted(state.value).length > 0);
export const isRunning = computed(() => {
  const run = lastRun.value;
  return run !== undefined && !run.result && !run.error;
});

function onState(next: State): void {
  state.value = next;
  committed.value = next.committed ?? committed.value;
}

let connection = Object.assign(new Connection(), { onState });

/** The SQL may write, so it is never rerun unasked, and is ignored while other SQL is running. */
export async function run(sql: string, given: Given): Promise<void> {
  if (isRunning.value) {
    return;
  }
  const started = (lastRun.value = { sql, given });
  const outcome: Partial<Run> = await connection.run(sql, given).then(
    (result) => ({ result }),
    (error: Error) => ({
      error: error.message,
      dropped: error instanceof Ended ? uncommitted(state.value) : undefined,
    }),
  );
  if (lastRun.value === started) {
    lastRun.value = { ...started, ...outcome };
    state.value = outcome.dropped ? IDLE : state.value;
  }
}

export const stop = (): void => connection.close();

export function saveCopy(): void {
  download(opened.value?.name ?? "samples.db", committed.value!, "application/vnd.sqlite3");
  saved.value = committed.value;
}

const HEADER = "SQLite format 3\0";
// Each pair is the offset of a byte in a database's header, and a value that the byte may have.
const [JOURNAL_AT, WRITE_AHEAD_LOG] = [18, 2];
const [ENCODING_AT, UTF_8] = [59, 1];

export const isDatabase = (bytes: Uint8Array): boolean =>
  String.fromCharCode(...bytes.subarray(0, HEADER.length)) === HEADER;

/** Replaces the console's database. If it cannot, it throws the reason and keeps the old one. */
export async function openDatabase(
  name: string,
  database: Uint8Array<ArrayBuffer>,
  log?: Uint8Array,
): Promise<void> {
  if (database[ENCODING_AT]! > UTF_8) {
    throw new Error(
      "its text is UTF-16, which SQLite cannot read in a browser. To copy its boards to a " +
        `database that will open, run: snl import copy.db ${name}`,
    );
  }
  const next = new Connection({ database, log });
  let whole = database;
  next.onState = (first) => (whole = first.committed ?? whole);
  try {
    await next.run("SELECT count(*) FROM sqlite_schema");
    const old = opened.value?.name ?? "the samples";
    if (hasWorkToLose.value && !confirm(`Discard your changes to ${old}, and open ${name}?`)) {
      throw new Error(`you kept your changes to ${old}. You can save that copy under SQL`);
    }
  } catch (error) {
    next.close();
    throw error;
  }
  connection.close();
  connection = Object.assign(next, { onState });
  batch(() => {
    opened.value = { name, lacksLog: database[JOURNAL_AT] === WRITE_AHEAD_LOG && !log };
    saved.value = committed.value = whole;
    state.value = IDLE;
    lastRun.value = undefined;
  });
}
