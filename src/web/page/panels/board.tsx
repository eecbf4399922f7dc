// Making a board: where to start from, its jumps, its size and its words.
import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { putJump, removeJump, setBoard, setLabel, whole } from "../game/changes";
import { kindOf } from "../game/game";
import { boardFrom, game } from "../game/store";
import { Action, Field, Form } from "../parts/controls";
import { Card, Table } from "../parts/layout";
import { editing, quotedText } from "../sql/connections";
import { useQuery } from "../sql/query";

function NewBoard(): VNode {
  const samples =
    useQuery<{ name: string }>(editing, "SELECT name FROM boards ORDER BY id").value ?? [];
  const sample = (name: string) =>
    boardFrom(
      `SELECT snl_json(board) AS board, '' AS name FROM boards WHERE name = ${quotedText(name)}`,
    );
  const random = (counts: string[]) =>
    boardFrom(
      `SELECT snl_random(${counts.map(whole).join()}, random(), 'tidy') AS board, '' AS name`,
    );
  function empty(sides: string[]) {
    const [rows, columns] = sides.map(whole);
    return boardFrom(
      `SELECT snl_json('{"rows": ${rows}, "columns": ${columns}, "jumps": []}') AS board, '' AS name`,
    );
  }
  return (
    <Card title="Start afresh">
      <div class="row" role="group" aria-label="Samples">
        <span class="switch">A sample:</span>
        {samples.map(({ name }) => (
          <Action change={sample(name)}>{name}</Action>
        ))}
      </div>
      <Form
        action="Random board"
        fields={{ "Squares a side": "10", Snakes: "8", Ladders: "8" }}
        change={random}
      />
      <Form action="Empty board" fields={{ Rows: "10", Columns: "10" }} change={empty} />
    </Card>
  );
}

const JUMPS_AT_A_TIME = 100;

/** The jumps by their starts, except that one that is edited keeps its row, so that it does not slip
 * from under the cursor, and one that is added comes first. */
function useSteadyJumps(): [number, number][] {
  const { jumps } = game.value.board;
  const rows = useRef<string[]>([]);
  const before = new Set(rows.current);
  const added = Object.keys(jumps).filter((from) => !before.has(from));
  if (added.length > 1) {
    rows.current = Object.keys(jumps);
  } else {
    const kept = rows.current.flatMap((from) => (from in jumps ? from : added.splice(0)));
    rows.current = [...added, ...kept];
  }
  return rows.current.map((from) => [Number(from), jumps[from]!]);
}

function Jumps(): VNode {
  const jumps = useSteadyJumps();
  const [listed, setListed] = useState(JUMPS_AT_A_TIME);
  function cells([from, to]: [number, number]) {
    const name = `the ${kindOf(from, to)} from ${from}`;
    return [
      <span class={`kind ${kindOf(from, to)}`}>{kindOf(from, to)}</span>,
      <Field
        hidesLabel
        label={`Start of ${name}`}
        value={from}
        change={(text) => putJump(whole(text), to, from)}
      />,
      <Field
        hidesLabel
        label={`End of ${name}`}
        value={to}
        change={(text) => putJump(from, whole(text), from)}
      />,
      <Action label={`Remove ${name}`} change={removeJump(from)}>
        Remove
      </Action>,
    ];
  }
  return (
    <Card title="Snakes and ladders">
      <Form
        action="Add"
        fields={{ "From square": "", "To square": "" }}
        change={([from, to]) => putJump(whole(from!), whole(to!))}
      />
      {jumps.length > 0 && (
        <Table
          label="Snakes and ladders"
          columns={["Kind", "From", "To", "Remove"]}
          rows={jumps.slice(0, listed).map(cells)}
        />
      )}
      {jumps.length > listed && (
        <button onClick={() => setListed(listed + JUMPS_AT_A_TIME)}>List more</button>
      )}
    </Card>
  );
}

function Words(): VNode {
  const { title, caption, labels } = game.value;
  return (
    <Card title="Words">
      <div class="row">
        <Field
          label="Title"
          value={title}
          change={(title) => (current) => ({ ...current, title })}
        />
        <Field
          label="Below the board"
          value={caption}
          change={(caption) => (current) => ({ ...current, caption })}
        />
      </div>
      <Form
        action="Add label"
        fields={{ Square: "", Label: "" }}
        change={([square, label]) => setLabel(whole(square!), label!)}
      />
      {Object.entries(labels).map(([square, label]) => (
        <div class="row" key={square}>
          <Field
            label={`Label on ${square}`}
            value={label}
            change={(text) => setLabel(Number(square), text)}
          />
          <Action label={`Remove the label on ${square}`} change={setLabel(Number(square), "")}>
            Remove
          </Action>
        </div>
      ))}
    </Card>
  );
}

export function Board(): VNode {
  const { squares, columns } = game.value.board;
  return (
    <>
      <NewBoard />
      <Jumps />
      <Words />
      <Card title="Size">
        <div class="row">
          <Field
            label="Squares in all"
            value={squares}
            change={(text) => setBoard({ squares: whole(text) })}
          />
          <Field
            label="Squares in a row"
            value={columns}
            change={(text) => setBoard({ columns: whole(text) })}
          />
        </div>
      </Card>
    </>
  );
}
