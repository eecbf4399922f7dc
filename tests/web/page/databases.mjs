// Databases for the page to open, made and read by the sqlite3 shell.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

function inFolder(work) {
  const folder = mkdtempSync(join(tmpdir(), "snl-"));
  try {
    return work(folder, join(folder, "made.db"));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** The bytes of made.db, and of any files that lie beside it while a program has it open. */
export const filesOf = (sql) =>
  inFolder((folder, file) => {
    execFileSync("sqlite3", [file, ".dbconfig no_ckpt_on_close on", sql]);
    return Object.fromEntries(
      readdirSync(folder).map((name) => [name, readFileSync(join(folder, name))]),
    );
  });

export const databaseOf = (sql) => filesOf(sql)["made.db"];

export const ask = (bytes, sql) =>
  inFolder((_, file) => {
    writeFileSync(file, bytes);
    return execFileSync("sqlite3", [file, sql], { encoding: "utf8" }).trim();
  });
