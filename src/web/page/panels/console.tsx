// Any SQL, on the samples or the database that was opened.
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { tables } from "../game/store";
import { Progress } from "../parts/answer";
import { Card, Table } from "../parts/layout";
import { counted, number } from "../parts/words";
import { database } from "../sql/connections";
import { MOST_ROWS, type Value } from "../sql/protocol";
import { useTask } from "../sql/query";
import { ask, askedSql, brought, typedSql } from "../view";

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

/** A statement may write, so it runs only when it is asked for, and never because of an edit. */
function Outcome({ asked }: { asked: { sql: string } }): VNode {
  const { connection } = database.value;
  const about = useMemo(() => tables.value, [asked]);
  const task = useTask(
    (signal) => connection.run(asked.sql, { ...tables.value, ...brought.value }, signal),
    [asked],
  );
  if (!task.value) {
    return <Progress task={task} wording={String} />;
  }
  if (about !== tables.value && asked.sql.toLowerCase().includes("current_game")) {
    return <p role="status">The game has changed since this ran. Run it again.</p>;
  }
  const { columns, rows } = task.value;
  const shown = rows.slice(0, Math.ceil(MOST_CELLS / columns.length));
  return (
    <>
      {columns.length > 0 && (
        <Table label="Result" columns={columns} rows={shown.map((row) => row.map(cell))} />
      )}
      <p role="status">
        {columns.length === 0
          ? "Done"
          : `${rows.length === MOST_ROWS ? "At least " : ""}${counted(rows.length, "row")}`}
        {shown.length < rows.length && `, of which the first ${number(shown.length)} are shown`}.
      </p>
    </>
  );
}

export function Console(): VNode {
  const run = () => ask(typedSql.value);
  return (
    <Card title="Ask in SQL">
      <p>
        <code>current_game</code> has this game's <code>board</code>, <code>turns</code> and{" "}
        <code>words</code>.{" "}
        {database.value.name ? (
          <>
            The other tables are a copy of <bdi>{database.value.name}</bdi>.
          </>
        ) : (
          <>
            <code>boards</code> has the samples.
          </>
        )}{" "}
        Tables that you make last until you reload.
      </p>
      <div class="row examples" role="group" aria-label="Examples">
        {Object.entries(EXAMPLES).map(([name, sql]) => (
          <button onClick={() => ask(sql)}>{name}</button>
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
          onKeyDown={(event) => event.key === "Enter" && (event.ctrlKey || event.metaKey) && run()}
        />
      </label>
      <div class="row">
        <button class="main" onClick={run}>
          Run
        </button>
        <small class="switch">or Ctrl+Enter</small>
      </div>
      <div class="result">{askedSql.value && <Outcome asked={askedSql.value} />}</div>
    </Card>
  );
}
