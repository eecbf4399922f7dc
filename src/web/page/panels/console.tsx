// The SQL tab, which runs the user's SQL on the samples or on the database that was opened.
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { given } from "../game/store";
import { Problem } from "../parts/answer";
import { Card, Table } from "../parts/layout";
import { counted, listed, number } from "../parts/words";
import {
  committed,
  isRunning,
  isUnsaved,
  lastRun,
  opened,
  type Run,
  saveCopy,
  state,
  stop,
} from "../sql/database";
import { MOST_ROWS, type Result, type Value } from "../sql/protocol";
import { askInConsole, runInConsole, typedSql } from "../view";

const EXAMPLES = {
  "This board's figures": "SELECT s.* FROM current_game, snl_stats(board) AS s",
  "Over in 15 rounds?": `SELECT coalesce(max(cumulative), 0) AS chance
FROM current_game, snl_rounds(board, turns) WHERE rounds <= 15`,
  "Try other dice": `SELECT value AS faces, min_moves, round(mean_moves, 1) AS mean_moves
FROM current_game, json_each('[4, 6, 8, 12, 20]'), snl_stats(board, json_object('die', value))`,
  "Play some rolls": "SELECT p.* FROM current_game, snl_play(board, '[4, 2, 6, 3]') AS p",
  "Draw it in text": "SELECT snl_text(board) FROM current_game",
  "List the tables": "SELECT name, sql FROM sqlite_schema WHERE type IN ('table', 'view')",
};

const MOST_CELLS = 5000;
const LONGEST_CELL = 5000;

function cell(value: Value): VNode | string {
  if (value === null || value instanceof Uint8Array) {
    return <i>{value ? `BLOB of ${counted(value.length, "byte")}` : "NULL"}</i>;
  }
  const text = String(value);
  return text.length > LONGEST_CELL ? `${text.slice(0, LONGEST_CELL)}…` : text;
}

function Rows({ columns, rows }: Result): VNode {
  const shown = rows.slice(0, Math.ceil(MOST_CELLS / columns.length));
  return (
    <>
      <p role="status">
        {columns.length === 0
          ? "Done"
          : `${rows.length === MOST_ROWS ? "At least " : ""}${counted(rows.length, "row")}`}
        {shown.length < rows.length && `, of which the first ${number(shown.length)} are shown`}.
      </p>
      {columns.length > 0 && (
        <Table label="Result" columns={columns} rows={shown.map((row) => row.map(cell))} />
      )}
    </>
  );
}

function isOfAnotherGame({ sql, given: then }: Run): boolean {
  const now = given.value;
  const isSame = then.board === now.board && then.turns === now.turns && then.words === now.words;
  return !isSame && /current_game/i.test(sql);
}

function Outcome(run: Run): VNode {
  const { result, error, dropped } = run;
  if (dropped) {
    return (
      <p class="warning" role="alert">
        {error === "stopped" ? "Stopped." : `SQLite failed: ${error}.`} All that was committed is
        kept{dropped.length > 0 && `, but it had to drop ${listed(dropped)}`}.
      </p>
    );
  }
  if (error) {
    return <Problem>{error}</Problem>;
  }
  if (!result) {
    return (
      <p class="progress running">
        <span role="status">Working…</span>
        <button onClick={stop}>Stop</button>
      </p>
    );
  }
  return (
    <>
      {isOfAnotherGame(run) && <p class="warning">The game has changed since this ran.</p>}
      <Rows {...result} />
    </>
  );
}

function LastRun(): VNode {
  const run = lastRun.value;
  const frame = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => void (run && frame.current!.scrollIntoView({ block: "nearest" })), [run]);
  return (
    <div class="result" ref={frame}>
      {run && run.sql !== typedSql.value && <pre aria-label="What ran">{run.sql}</pre>}
      {run && <Outcome {...run} />}
    </div>
  );
}

function Copy(): VNode {
  return (
    <>
      {state.value.isInTransaction && (
        <p class="warning">
          A transaction is open. Until you COMMIT, a saved copy lacks its changes, and Stop drops
          them.
        </p>
      )}
      {committed.value && (
        <div class="row">
          <button onClick={saveCopy}>Save the copy</button>
          {isUnsaved.value && <small class="switch">It has changes that are in no file.</small>}
        </div>
      )}
    </>
  );
}

export function Console(): VNode {
  const run = () => runInConsole(typedSql.value);
  return (
    <Card title="Ask in SQL">
      <p>
        <code>current_game</code> has this game's <code>board</code>, <code>turns</code> and{" "}
        <code>words</code>.{" "}
        {opened.value ? (
          <>
            The other tables are a copy of <bdi>{opened.value.name}</bdi>.
          </>
        ) : (
          <>
            <code>boards</code> has the samples.
          </>
        )}{" "}
        What you change here lasts until you reload, unless you save the copy.
      </p>
      <div class="row examples" role="group" aria-label="Examples">
        {Object.entries(EXAMPLES).map(([name, sql]) => (
          <button aria-disabled={isRunning.value} onClick={() => askInConsole(sql)}>
            {name}
          </button>
        ))}
      </div>
      <label class="field">
        Query
        <textarea
          rows={7}
          spellcheck={false}
          autocapitalize="off"
          value={typedSql.value}
          onInput={(event) => (typedSql.value = event.currentTarget.value)}
          onKeyDown={({ key, ctrlKey, metaKey, repeat }) =>
            key === "Enter" && (ctrlKey || metaKey) && !repeat && run()
          }
        />
      </label>
      <div class="row">
        <button class="main" aria-disabled={isRunning.value} onClick={run}>
          Run
        </button>
        <small class="switch">or Ctrl+Enter</small>
      </div>
      <LastRun />
      <Copy />
    </Card>
  );
}
