// Bringing a board: pasted text, a file, or a database.
import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Problem } from "../parts/answer";
import { Card } from "../parts/layout";
import { Connection } from "../sql/connection";
import { database, figures, typedInteger } from "../sql/connections";
import { brought, tab } from "../view";
import { Choices } from "./choices";
import { Stored } from "./stored";

const DATABASE_HEADER = "SQLite format 3\0";
// Places in a database's header, and what they hold.
const [JOURNAL_AT, WRITE_AHEAD_LOG] = [18, 2];
const [ENCODING_AT, UTF_8] = [59, 1];
const LARGEST_FILE_MB = 500;

const textName = signal("");
const hasLog = signal(false);
const problem = signal("");

function bring(name: string, text: string | Uint8Array): void {
  problem.value = "";
  textName.value = name;
  brought.value = text === "" ? undefined : { brought: { text } };
}

async function read(file: File): Promise<void> {
  if (file.size > LARGEST_FILE_MB * 1e6) {
    throw new Error(`it is over ${LARGEST_FILE_MB} MB; use the snl command`);
  }
  const bytes = new Uint8Array(await file.arrayBuffer());
  if (String.fromCharCode(...bytes.subarray(0, DATABASE_HEADER.length)) !== DATABASE_HEADER) {
    return bring(file.name, bytes);
  }
  if (bytes[ENCODING_AT]! > UTF_8) {
    throw new Error(
      "its text is UTF-16, which SQLite cannot read in a browser. To copy its boards to a " +
        `database that will open, run: snl import copy.db ${file.name}`,
    );
  }
  // A damaged file must not cost people the database that they had.
  const connection = new Connection(bytes);
  await connection.run("SELECT count(*) FROM sqlite_schema").catch((error: Error) => {
    connection.close();
    throw error;
  });
  database.value.connection.close();
  database.value = { name: file.name, connection };
  hasLog.value = bytes[JOURNAL_AT] === WRITE_AHEAD_LOG;
  brought.value = undefined;
}

export async function openFile(file?: File): Promise<void> {
  if (file) {
    tab.value = "Open";
    problem.value = await read(file).then(
      () => "",
      (error: Error) => `${file.name} could not be opened: ${error.message}.`,
    );
  }
}

export function Open(): VNode {
  const [squares, setSquares] = useState("");
  const size = squares ? typedInteger(squares) : "NULL";
  async function choose(input: HTMLInputElement) {
    await openFile(input.files?.[0]);
    input.value = ""; // so that the same file, once mended, can be chosen again
  }
  return (
    <>
      <Card title="Bring a board">
        <label class="field">
          Paste JSON, CSV, YAML, part of a program, or a list
          <textarea
            rows={5}
            spellcheck={false}
            placeholder={"Snakes: 98-78, 16-6\nLadders: 4-14, 28-84"}
            onInput={(event) => bring("the pasted text", event.currentTarget.value)}
          />
        </label>
        <label class="field">
          Or open a file or a SQLite database. You can also drop one on the page.
          <input type="file" onChange={(event) => choose(event.currentTarget)} />
        </label>
        <Problem>{problem.value}</Problem>
      </Card>
      {brought.value && (
        <Card title={`Boards in ${textName.value}`}>
          <label class="field">
            Squares, if the text does not say
            <input
              inputMode="numeric"
              value={squares}
              onInput={(event) => setSquares(event.currentTarget.value.trim())}
            />
          </label>
          <Choices
            connection={figures}
            tables={brought.value}
            sql={`SELECT name, board, warning, error\nFROM brought, snl_import(text, ${size})`}
          />
        </Card>
      )}
      {database.value.name && <Stored hasLog={hasLog.value} />}
    </>
  );
}
