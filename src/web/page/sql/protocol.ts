// What the page and its workers say to each other.

export type Value = string | number | bigint | Uint8Array | null;

/** Temporary tables of one row each, by name, which a query may read. */
export type Tables = Record<string, Record<string, Value>>;

export interface Request {
  sql: string;
  tables: Tables;
  /** A database's bytes, to work on from now on in place of the samples. */
  file?: Uint8Array;
}

/** Of the last statement that has columns. */
export interface Result {
  columns: string[];
  rows: Value[][];
}

export interface Reply {
  outcome: Result | { error: string };
  /** The database's bytes, if the query changed it. */
  file?: Uint8Array;
}

/** A result stops here. It is one more than the squares of the largest picture, with square 0. */
export const MOST_ROWS = 10_002;
