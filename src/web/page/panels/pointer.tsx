// Editing on the picture. The user picks two squares, by mouse, finger or keyboard. If an end of a
// jump lies on the first, that end moves to the second. Otherwise a new jump joins the two.
import type { ComponentChildren, CSSProperties, VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { addJump, type Change, moveJump, removeJump, setLabel } from "../game/changes";
import { type Game, jumpInWords, jumpsOf, kindOf } from "../game/game";
import { edit, game, given } from "../game/store";
import { Field } from "../parts/field";
import { notify } from "../parts/notice";
import { movedJumps } from "../view";

export type Spot = [square: number, row: number, column: number];

const STEPS: Record<string, [number, number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

/** With more columns than this, squares can be too small to pick. */
const FEW_COLUMNS = 12;

/** A press is a drag if the pointer goes half a square, and at least this many pixels. */
const SHORTEST_DRAG = 8;

interface Press {
  square?: number;
  x: number;
  y: number;
  /** The press ended the typing of a label, so it must not make a jump from the picked square. */
  endsLabel: boolean;
}

function jumpOn({ board }: Game, square?: number): [number, number] | undefined {
  const jumps = jumpsOf(board);
  return jumps.find(([from]) => from === square) ?? jumps.find(([, to]) => to === square);
}

const joining =
  (first: number, second: number): Change =>
  (current) => {
    const [from] = jumpOn(current, first) ?? [];
    if (from === undefined) {
      return addJump(first, second)(current);
    }
    return moveJump(from, from === first ? { from: second } : { to: second })(current);
  };

/** A refusal is a floating notice, since on a phone the space below the picture is out of sight. */
const attempt = (change: Change): Promise<void> =>
  edit(change).then((refusal) => notify(refusal?.reason));

function described(current: Game, square: number): string {
  const jump = jumpOn(current, square);
  const label = current.labels[square];
  return `Square ${square}${label ? `, “${label}”` : ""}${jump ? `: ${jumpInWords(...jump)}` : ""}.`;
}

interface Props {
  spots: Spot[];
  /** Where the squares lie on the picture. */
  area: CSSProperties;
  /** The picture's width over its height. */
  shape: number;
  children: ComponentChildren;
}

export function Pointer({ spots, area, shape, children }: Props): VNode {
  const current = game.value;
  const [cursor, setCursor] = useState<number>();
  const [picked, setPicked] = useState<number>();
  const [isEnlarged, setEnlarged] = useState(false);
  const squares = useRef<HTMLDivElement>(null);
  const [press, setPress] = useState<Press>();
  useLayoutEffect(() => setPicked(undefined), [given.value.board]);
  useLayoutEffect(() => {
    const keyed = squares.current!.querySelector(":focus-visible:not(:hover) > .cursor");
    keyed?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }, [cursor]);
  // Square 1 is in the bottom row.
  const rows = (spots[0]?.[1] ?? 0) + 1;
  const { columns } = current.board;
  const isCrowded = columns > FEW_COLUMNS;
  const squareAt = (row: number, column: number) =>
    spots.find((spot) => spot[1] === row && spot[2] === column)?.[0];
  const spotOf = (square?: number) => (square ? spots[square - 1] : undefined);

  function squareUnder(event: PointerEvent): number | undefined {
    const box = (event.currentTarget as Element).getBoundingClientRect();
    return squareAt(
      Math.floor((rows * (event.clientY - box.top)) / box.height),
      Math.floor((columns * (event.clientX - box.left)) / box.width),
    );
  }
  /**
   * If the label being typed was refused, focuses its field and returns true. The user must mend or
   * cancel that label first, because moving on would close the field and lose the text.
   */
  function holdsLabel(): boolean {
    const refused = document.querySelector<HTMLElement>(".chosen [aria-invalid=true]");
    refused?.focus();
    return refused !== null;
  }
  function letGo(): void {
    squares.current!.focus({ preventScroll: true });
    setPicked(undefined);
  }
  /** Joins two squares. With no `first`, it only picks `second`. */
  function join(first?: number, second?: number): void {
    if (holdsLabel()) {
      return;
    }
    notify();
    setPicked(first ? undefined : second);
    if (first && second && first !== second) {
      void attempt(joining(first, second));
    }
  }
  function remove(square?: number): void {
    const jump = jumpOn(current, square);
    if (jump) {
      letGo();
      void attempt(removeJump(jump[0]));
    }
  }
  function onPointerDown(event: PointerEvent): void {
    const endsLabel = Boolean(document.activeElement?.matches(".chosen input"));
    if (event.button === 0 && event.isPrimary) {
      setPress({ square: squareUnder(event), x: event.clientX, y: event.clientY, endsLabel });
    }
  }
  function onPointerUp(event: PointerEvent): void {
    if (press) {
      const distance = Math.hypot(event.clientX - press.x, event.clientY - press.y);
      if (distance >= Math.max(SHORTEST_DRAG, squares.current!.clientWidth / columns / 2)) {
        join(press.square, squareUnder(event));
      } else {
        join(press.endsLabel ? undefined : picked, press.square);
      }
    }
    setPress(undefined);
  }
  function onKey(event: KeyboardEvent): void {
    const [step, spot] = [STEPS[event.key], spotOf(cursor)];
    if (step) {
      setCursor(spot ? (squareAt(spot[1] + step[0], spot[2] + step[1]) ?? cursor) : 1);
    } else if (event.key === "Enter" || event.key === " ") {
      join(picked, cursor);
    } else if (event.key === "Delete" || event.key === "Backspace") {
      remove(picked ?? cursor);
    } else if (event.key === "Escape") {
      setPicked(undefined);
    } else {
      return;
    }
    event.preventDefault();
  }
  function mark(kind: string, square?: number): VNode | undefined {
    const spot = spotOf(square);
    return (
      spot && (
        <div
          class={kind}
          style={{
            top: `${(100 * spot[1]) / rows}%`,
            left: `${(100 * spot[2]) / columns}%`,
            height: `${100 / rows}%`,
            width: `${100 / columns}%`,
          }}
        />
      )
    );
  }

  const jump = jumpOn(current, picked);
  const advice =
    picked === undefined
      ? "Pick two squares to join them, or one to move, remove or label what is there."
      : `Picked ${picked}. Now pick ${jump ? `where this end of the ${kindOf(...jump)} goes` : "where it leads"}, or type a label.`;
  return (
    <>
      {isCrowded && (
        <label class="switch">
          <input type="checkbox" checked={isEnlarged} onChange={() => setEnlarged(!isEnlarged)} />
          Enlarge the squares
        </label>
      )}
      <div class="scroller">
        <div
          class="canvas"
          style={{ "--shape": shape, "--columns": isCrowded && isEnlarged ? columns : 0 }}
        >
          {children}
          <div
            ref={squares}
            class="squares"
            style={area}
            tabIndex={0}
            role="application"
            aria-label="Squares. Arrow keys move, Enter picks, Delete removes a snake or ladder, Escape lets go."
            onKeyDown={onKey}
            onFocus={() => setCursor(cursor ?? picked ?? 1)}
            onPointerMove={(event) => setCursor(squareUnder(event))}
            onPointerLeave={() => (setCursor(undefined), setPress(undefined))}
            onPointerDown={onPointerDown}
            onPointerUp={onPointerUp}
          >
            {movedJumps.value?.flatMap(({ now }) => now.map((square) => mark("moved", square)))}
            {mark("cursor", cursor)}
            {mark("picked", picked)}
            {mark("picked", press?.square)}
          </div>
        </div>
      </div>
      <p class="advice" role="status">
        {cursor && spotOf(cursor) && <span class="unseen">{described(current, cursor)} </span>}
        {advice}
      </p>
      {picked && (
        <div class="row chosen">
          <Field
            key={picked}
            isWords
            hidesLabel
            label={`Label for square ${picked}`}
            placeholder={`Label for square ${picked}`}
            value={current.labels[picked]}
            change={(text) => setLabel(picked, text)}
          />
          {jump && <button onClick={() => remove(picked)}>Remove the {kindOf(...jump)}</button>}
          <button onClick={() => holdsLabel() || letGo()}>Done</button>
        </div>
      )}
    </>
  );
}
