// The Open tab, which reads boards from files, from a database, or from pasted text.
import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { newId } from "../game/library";
import { addLinkedGame, linkedJson } from "../game/link";
import { Problem } from "../parts/answer";
import { Action } from "../parts/controls";
import { Card } from "../parts/layout";
import { figures, typedInteger } from "../sql/connections";
import { isDatabase, openDatabase } from "../sql/database";
import { tab } from "../view";
import { Choices } from "./choices";
import { Stored } from "./stored";

const LARGEST_FILE_MB = 500;
const LOG_SUFFIX = "-wal";
/** A -shm file is only an index of the write-ahead log, so the page need not read it. */
const LOG_INDEX_SUFFIX = "-shm";

interface Text {
  key: string;
  name: string;
  text: string | Uint8Array;
}

/** The files that were last chosen or dropped, other than databases. */
const texts = signal<Text[]>([]);
const problems = signal<string[]>([]);

async function bytesOf(file: File): Promise<Uint8Array<ArrayBuffer>> {
  if (file.size > LARGEST_FILE_MB * 1e6) {
    throw new Error(`${file.name} is over ${LARGEST_FILE_MB} MB; use the snl command`);
  }
  return new Uint8Array(await file.arrayBuffer());
}

/** Opens each file, or shows why it cannot. A -wal or -shm file must come with its database. */
export async function openFiles(files: File[]): Promise<void> {
  const named = (name: string) => files.find((file) => file.name === name);
  let databaseName: string | undefined;

  async function open(file: File): Promise<void> {
    const suffix = [LOG_SUFFIX, LOG_INDEX_SUFFIX].find((end) => file.name.endsWith(end));
    if (suffix) {
      const owner = file.name.slice(0, -suffix.length);
      if (named(owner)) {
        return;
      }
      throw new Error(`it is part of ${owner}; choose or drop them together`);
    }
    const bytes = await bytesOf(file);
    if (!isDatabase(bytes)) {
      texts.value = [...texts.value, { key: newId(), name: file.name, text: bytes }];
    } else if (databaseName) {
      throw new Error(`the page holds one database at a time, and ${databaseName} came first`);
    } else {
      const log = named(file.name + LOG_SUFFIX);
      await openDatabase(file.name, bytes, log && (await bytesOf(log)));
      databaseName = file.name;
    }
  }

  tab.value = "Open";
  texts.value = [];
  problems.value = [];
  for (const file of files) {
    await open(file).catch((error: Error) => {
      problems.value = [...problems.value, `${file.name} was not opened: ${error.message}.`];
    });
  }
  document.getElementById("panel-Open")!.scrollIntoView();
}

/** The number of squares that the user types is for this text only, and is dropped with it. */
function BoardsIn({ name, text }: Text): VNode {
  const [squares, setSquares] = useState("");
  const size = squares.trim() ? typedInteger(squares) : "NULL";
  return (
    <>
      <label class="field">
        Squares, if the text does not say
        <input
          inputMode="numeric"
          value={squares}
          onInput={(event) => setSquares(event.currentTarget.value)}
        />
      </label>
      <Choices
        connection={figures}
        text={text}
        source={name}
        sql={`SELECT number AS id, name, board, warning, error FROM brought, snl_import(text, ${size})`}
      />
    </>
  );
}

function Paste(): VNode {
  const [text, setText] = useState("");
  const linked = linkedJson(text);
  return (
    <Card title="Paste a board">
      <label class="field">
        Paste JSON, CSV, YAML, part of a program, a list, or a link to a game
        <textarea
          rows={5}
          spellcheck={false}
          placeholder={"Snakes: 98-78, 16-6\nLadders: 4-14, 28-84"}
          onInput={(event) => setText(event.currentTarget.value)}
        />
      </label>
      {linked && (
        <Action key={linked} isMain act={() => addLinkedGame(linked)}>
          Open the link
        </Action>
      )}
      {text && !linked && <BoardsIn key={text} name="Pasted board" text={text} />}
    </Card>
  );
}

export function Open(): VNode {
  function choose(input: HTMLInputElement) {
    void openFiles([...input.files!]);
    input.value = ""; // so that the same file, once mended, can be chosen again
  }
  return (
    <>
      <Card title="Open files">
        <label class="field">
          Choose saved games, other files of boards, or a SQLite database. You can also drop them on
          the page.
          <input type="file" multiple onChange={(event) => choose(event.currentTarget)} />
        </label>
        {problems.value.map((problem) => (
          <Problem>{problem}</Problem>
        ))}
      </Card>
      {texts.value.map((text) => (
        <Card key={text.key} title={`Boards in ${text.name}`}>
          <BoardsIn {...text} />
        </Card>
      ))}
      <Stored />
      <Paste />
    </>
  );
}
