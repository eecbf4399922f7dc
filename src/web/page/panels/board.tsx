// The Board tab, which edits the board's jumps, text and size through forms.
import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import {
  addJump,
  addLabel,
  deferred,
  moveJump,
  removeJump,
  setBoard,
  setLabel,
  setText,
  whole,
} from "../game/changes";
import { type Board as BoardOfGame, jumpsOf, kindOf } from "../game/game";
import { newId } from "../game/library";
import { resize } from "../game/resize";
import { edit, game } from "../game/store";
import { Action, Form } from "../parts/controls";
import { Field } from "../parts/field";
import { Card } from "../parts/layout";

const JUMPS_AT_A_TIME = 100;

interface JumpRow {
  key: string;
  from: number;
  to: number;
}

/** A jump keeps its row, and any text typed there, even if its start moves. New jumps go first. */
function nextRows(rows: JumpRow[], board: BoardOfGame): JumpRow[] {
  const starts = new Set(rows.map(({ from }) => from));
  const added = jumpsOf(board).filter(([from]) => !starts.has(from));
  const kept = rows.flatMap((row) => {
    if (row.from in board.jumps) {
      return { ...row, to: board.jumps[row.from]! };
    }
    const hasMoved = added.length === 1 && added[0]![1] === row.to;
    return hasMoved ? { ...row, from: added.pop()![0] } : [];
  });
  return [...added.map(([from, to]) => ({ key: newId(), from, to })), ...kept];
}

function Jump({ from, to }: Omit<JumpRow, "key">): VNode {
  const name = `the ${kindOf(from, to)} from ${from}`;
  return (
    <li class="row">
      <span class={`kind ${kindOf(from, to)}`}>{kindOf(from, to)}</span>
      <Field
        hidesLabel
        label={`Start of ${name}`}
        value={from}
        change={(text) => moveJump(from, { from: whole(text) })}
      />
      <span aria-hidden="true">to</span>
      <Field
        hidesLabel
        label={`End of ${name}`}
        value={to}
        change={(text) => moveJump(from, { to: whole(text) })}
      />
      <Action label={`Remove ${name}`} act={() => edit(removeJump(from))}>
        Remove
      </Action>
    </li>
  );
}

function Jumps(): VNode {
  const { board } = game.value;
  const rows = useRef<JumpRow[]>([]);
  rows.current = nextRows(rows.current, board);
  const [listed, setListed] = useState(JUMPS_AT_A_TIME);
  return (
    <Card title="Snakes and ladders">
      <Form
        action="Add"
        fields={{ "From square": "", "To square": "" }}
        act={([from, to]) => edit(deferred(() => addJump(whole(from!), whole(to!))))}
      />
      <ul class="jumps" style={{ "--digits": String(board.squares).length }} tabIndex={-1}>
        {rows.current.slice(0, listed).map((row) => (
          <Jump key={row.key} from={row.from} to={row.to} />
        ))}
      </ul>
      {rows.current.length > listed && (
        <button onClick={() => setListed(listed + JUMPS_AT_A_TIME)}>List more</button>
      )}
    </Card>
  );
}

function Labels(): VNode {
  const { labels } = game.value;
  // Emptying a label removes it from the game, but its row must stay while the user retypes it.
  const [typedIn, setTypedIn] = useState<number>();
  const squares = Object.keys({ ...labels, ...(typedIn !== undefined && { [typedIn]: "" }) });
  return (
    <>
      {squares.map(Number).map((square) => (
        <div class="row label" key={square}>
          <div
            class="contents"
            onFocusIn={() => setTypedIn(square)}
            onFocusOut={() => setTypedIn(undefined)}
          >
            <Field
              isWords
              label={`Label on ${square}`}
              value={labels[square]}
              change={(text) => setLabel(square, text)}
            />
          </div>
          <Action label={`Remove the label on ${square}`} act={() => edit(setLabel(square, ""))}>
            Remove
          </Action>
        </div>
      ))}
    </>
  );
}

function Words(): VNode {
  const { title, caption } = game.value;
  return (
    <Card title="Words">
      <div class="row">
        <Field isWords label="Title" value={title} change={(text) => setText("title", text)} />
        <Field
          isWords
          hasLines
          label="Below the board"
          value={caption}
          change={(text) => setText("caption", text)}
        />
      </div>
      <Form
        action="Add label"
        fields={{ Square: "", Label: "" }}
        wordsIn="Label"
        act={([square, label]) => edit(deferred(() => addLabel(whole(square!), label!)))}
      />
      <Labels />
      <p class="aside">
        To print in another language, label the start and the last square, and write the rules below
        the board. The picture then has only your words.
      </p>
    </Card>
  );
}

function Size(): VNode {
  const { squares, columns } = game.value.board;
  return (
    <Card title="Size">
      <div class="row">
        <Field label="Squares in all" value={squares} change={(text) => resize(whole(text))} />
        <Field
          label="Squares in a row"
          value={columns}
          change={(text) => setBoard({ columns: whole(text) })}
        />
      </div>
    </Card>
  );
}

export function Board(): VNode {
  return (
    <>
      <Words />
      <Size />
      <Jumps />
    </>
  );
}
