/** What the default export of `@sqlite.org/sqlite-wasm` resolves to. */
export interface Sqlite3 {
  capi: object;
  wasm: object;
}

/**
 * Adds snl to every connection that `sqlite3` opens from now on. Calling it again is harmless.
 * @param wasm the bytes or URL of snl.wasm; by default, the file beside this module.
 * @throws if snl.wasm cannot be read, or cannot work with this SQLite. It may then be called again.
 */
export function load(
  sqlite3: Sqlite3,
  wasm?: ArrayBuffer | ArrayBufferView | URL | string,
): Promise<void>;
