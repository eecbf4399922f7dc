/** An open database of better-sqlite3 or node:sqlite, or of any driver with the same method. */
export interface Database {
  loadExtension(path: string): unknown;
}

/**
 * Loads snl into an open database. With node:sqlite, open it with `{ allowExtension: true }`.
 * @throws if the package has no library for this platform, or the database refuses it.
 */
export function load(db: Database): void;

/**
 * The library's file, for any program that loads SQLite extensions.
 * @throws if the package has no library for this platform.
 */
export function getLoadablePath(): string;

/**
 * The text of one of snl's SQL scripts, such as "schema", "samples" or "report".
 * @throws if there is none of that name.
 */
export function script(name: string): string;
