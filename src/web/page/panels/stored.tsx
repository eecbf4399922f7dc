// The boards in a database that somebody opened.
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Progress } from "../parts/answer";
import { Card } from "../parts/layout";
import { number } from "../parts/words";
import type { Connection } from "../sql/connection";
import { database, quotedName, quotedText } from "../sql/connections";
import { useTask } from "../sql/query";
import { Choices } from "./choices";

interface Source {
  table: string;
  column: string;
  /** SQL for a board's name. */
  name: string;
}

const ROWS_TRIED = 1000;

async function sourcesIn(
  connection: Connection,
  table: string,
  signal: AbortSignal,
): Promise<Source[]> {
  const { columns } = await connection.run(
    `SELECT * FROM main.${quotedName(table)} LIMIT 0`,
    {},
    signal,
  );
  const named = ["name", "title", "id"].flatMap((wanted) =>
    columns.filter((column) => column.toLowerCase() === wanted).map(quotedName),
  );
  const name = named.length > 1 ? `coalesce(${named.join(", ")})` : (named[0] ?? "NULL");
  const tests = columns.map((column) => `max(snl_valid(${quotedName(column)}))`);
  const { rows } = await connection.run(
    `SELECT ${tests.join()} FROM (SELECT * FROM main.${quotedName(table)} LIMIT ${ROWS_TRIED})`,
    {},
    signal,
  );
  // A column that is called "board" is listed even if none is valid, so that people can see why.
  return columns
    .filter((column, i) => rows[0]?.[i] || column.toLowerCase() === "board")
    .map((column) => ({ table, column, name }));
}

/** A table that cannot be read, as for want of another extension, does not hide the rest. */
async function search(
  connection: Connection,
  signal: AbortSignal,
): Promise<{ sources: Source[]; problems: string[] }> {
  const tables = await connection.rows<{ name: string }>(
    "SELECT name FROM sqlite_schema WHERE type IN ('table', 'view') ORDER BY name <> 'boards', name",
    {},
    signal,
  );
  const [sources, problems]: [Source[], string[]] = [[], []];
  for (const { name } of tables) {
    await sourcesIn(connection, name, signal).then(
      (found) => sources.push(...found),
      (error: Error) => problems.push(`“${name}” could not be read: ${error.message}`),
    );
  }
  return { sources, problems };
}

function Boards({ connection, sources }: { connection: Connection; sources: Source[] }): VNode {
  const [chosen, setChosen] = useState(0);
  const [wanted, setWanted] = useState("");
  const { table, column, name } = sources[chosen]!;
  const sql = `SELECT name, iif(snl_valid(stored), snl_json(stored), NULL) AS board,
       snl_warning(stored) AS warning, iif(stored IS NULL, 'it is empty', snl_error(stored)) AS error
FROM (SELECT CAST(${name} AS TEXT) AS name, ${quotedName(column)} AS stored FROM main.${quotedName(table)})
WHERE instr(lower(coalesce(name, '')), lower(${quotedText(wanted)}))`;
  return (
    <>
      <div class="row">
        <label class="field">
          Table and column
          <select onChange={(event) => setChosen(event.currentTarget.selectedIndex)}>
            {sources.map((source) => (
              <option>
                {source.table}: {source.column}
              </option>
            ))}
          </select>
        </label>
        <label class="field">
          Find by name
          <input type="search" onInput={(event) => setWanted(event.currentTarget.value)} />
        </label>
      </div>
      <Choices connection={connection} sql={sql} />
    </>
  );
}

export function Stored({ hasLog }: { hasLog: boolean }): VNode {
  const { name, connection } = database.value;
  const task = useTask((signal) => search(connection, signal), [connection]);
  const { sources, problems } = task.value ?? {};
  return (
    <Card title={`Boards in ${name}`}>
      <p class="aside">This page and its console work on a copy. The file is never changed.</p>
      {hasLog && (
        <p class="warning">
          If a program has this database open, its latest changes may not be in the file yet.
        </p>
      )}
      <Progress task={task} />
      {problems?.map((problem) => (
        <p class="warning">{problem}</p>
      ))}
      {sources?.length === 0 && (
        <p class="warning">
          No boards were found. No column is called “board”, or has a valid board in its first{" "}
          {number(ROWS_TRIED)} rows. You can look through its tables under SQL.
        </p>
      )}
      {sources?.[0] && <Boards connection={connection} sources={sources} />}
    </Card>
  );
}
