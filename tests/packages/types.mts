// What the declarations must let a user write, and what they must not. Only tsc reads this.
import { DatabaseSync } from "node:sqlite";
import { getLoadablePath, load, script } from "../../src/node/index.js";

load(new DatabaseSync(":memory:", { allowExtension: true }));
export const file: string = getLoadablePath();
export const sql: string = script("schema");

// @ts-expect-error: a path is not a database
load("boards.db");
