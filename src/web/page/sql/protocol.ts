// What the page and its workers say to each other.

export type Value = string | number | bigint | Uint8Array | null;

/** What a query reads in the views current_game(board, turns, words) and brought(text). */
export interface Given {
  board?: string;
  turns?: string;
  words?: string;
  text?: string | Uint8Array;
}

/** The bytes of a database, and of its write-ahead log. */
export interface Files {
  database: Uint8Array;
  log?: Uint8Array;
}

export interface Request {
  sql: string;
  given: Given;
  /** The database that a new worker opens in place of the samples. */
  files?: Files;
}

/** The result of the last statement that has columns. */
export interface Result {
  columns: string[];
  rows: Value[][];
}

/** The worker sends its state after each statement, since the next may never end. */
export interface State {
  /** The whole database, if the statement committed something. */
  committed?: Uint8Array<ArrayBuffer>;
  isInTransaction: boolean;
  /** Descriptions of what else would be lost with the worker, such as TEMP tables. */
  temporary: string[];
}

export type Reply = { state: State } | { result: Result } | { error: string };

// A result is cut off at this many rows. That is one more than the squares of the largest picture,
// counting square 0, so a list of those squares is never taken for one that was cut off.
export const MOST_ROWS = 10_002;
