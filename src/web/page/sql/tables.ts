// Finds the boards in a database that knows nothing of snl.
import type { Connection } from "./connection";
import { quotedName, quotedText } from "./connections";

/** A column that holds boards. */
export interface Source {
  table: string;
  column: string;
  /** SQL for a row's id. */
  id: string;
  /** The columns that could name a board. `likeliestName` is the best guess among them, or "". */
  others: string[];
  likeliestName: string;
}

export const ROWS_TRIED = 1000;

interface Column {
  name: string;
  pk: number;
}

function idOf(columns: Column[], isView: boolean): string {
  const key = columns.filter(({ pk }) => pk > 0).map(({ name }) => quotedName(name));
  const named = firstMatch(columns, [/^id$/i, /(_id|[a-z]Id)$/]);
  if (key.length > 0) {
    return key.length === 1 ? key[0]! : `concat_ws(', ', ${key.join(", ")})`;
  }
  return named ? quotedName(named) : isView ? "row_number() OVER ()" : "rowid";
}

const firstMatch = (columns: Column[], patterns: RegExp[]): string | undefined =>
  patterns.flatMap((pattern) => columns.filter(({ name }) => pattern.test(name)))[0]?.name;

async function sourcesIn(
  connection: Connection,
  { name: table, type }: { name: string; type: string },
  signal: AbortSignal,
): Promise<Source[]> {
  const columns = await connection.rows<Column>(
    `SELECT name, pk FROM pragma_table_xinfo(${quotedText(table)}, 'main') WHERE hidden <> 1`,
    {},
    signal,
  );
  const tests = columns.map(({ name }) => `max(snl_valid(${quotedName(name)}))`);
  const { rows } = await connection.run(
    `SELECT ${tests.join()} FROM (SELECT * FROM main.${quotedName(table)} LIMIT ${ROWS_TRIED})`,
    {},
    signal,
  );
  // A column called "board" is listed even if it has no valid board, so that people can see why.
  const boards = columns.filter(({ name }, i) => rows[0]?.[i] || name.toLowerCase() === "board");
  const others = columns.filter((column) => !boards.includes(column));
  return boards.map(({ name }) => ({
    table,
    column: name,
    id: idOf(others, type === "view"),
    others: others.map((other) => other.name),
    likeliestName: firstMatch(others, [/^name$/i, /^title$/i, /name|title|label/i]) ?? "",
  }));
}

/** A table that cannot be read, as for want of another extension, does not hide the rest. */
export async function findSources(
  connection: Connection,
  signal: AbortSignal,
): Promise<{ sources: Source[]; problems: string[] }> {
  const tables = await connection.rows<{ name: string; type: string }>(
    `SELECT name, type FROM sqlite_schema WHERE type IN ('table', 'view')
     ORDER BY name <> 'boards', name`,
    {},
    signal,
  );
  const [sources, problems]: [Source[], string[]] = [[], []];
  for (const table of tables) {
    await sourcesIn(connection, table, signal).then(
      (found) => sources.push(...found),
      (error: Error) => problems.push(`“${table.name}” could not be read: ${error.message}`),
    );
  }
  return { sources, problems };
}

/** A query of a source's boards, for the list. `nameColumn` may be "". */
export function boardsIn({ table, column, id }: Source, nameColumn: string): string {
  return `SELECT CAST(id AS TEXT) AS id, CAST(name AS TEXT) AS name,
  iif(snl_valid(stored), snl_json(stored), NULL) AS board, snl_warning(stored) AS warning,
  iif(stored IS NULL, 'it is empty', snl_error(stored)) AS error,
  iif(json_valid(stored, 8), json(stored), stored) AS written -- 8 asks for JSONB
FROM (SELECT ${id} AS id, ${nameColumn ? quotedName(nameColumn) : "NULL"} AS name, ${quotedName(column)} AS stored
      FROM main.${quotedName(table)})`;
}
