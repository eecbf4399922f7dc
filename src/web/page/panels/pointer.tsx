// Editing on the picture. Pick a square and then another, by mouse, finger or keyboard: that moves
// the end of a jump that lay on the first, or else makes a jump between the two.
import type { ComponentChildren, CSSProperties, VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { type Change, putJump, removeJump, setLabel } from "../game/changes";
import { type Game, jumpsOf, kindOf } from "../game/game";
import { game } from "../game/store";
import { Problem } from "../parts/answer";
import { Field, useEdit } from "../parts/controls";

export type Spot = [square: number, row: number, column: number];

const STEPS: Record<string, [number, number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

/** With more columns than this, squares can be too small to pick. */
const FEW_COLUMNS = 12;

function jumpOn({ board }: Game, square?: number): [number, number] | undefined {
  const jumps = jumpsOf(board);
  return jumps.find(([from]) => from === square) ?? jumps.find(([, to]) => to === square);
}

const joining =
  (first: number, second: number): Change =>
  (current) => {
    const [from, to] = jumpOn(current, first) ?? [];
    if (from === undefined || to === undefined) {
      return putJump(first, second)(current);
    }
    return (from === first ? putJump(second, to, from) : putJump(from, second, from))(current);
  };

function described(current: Game, square: number): string {
  const jump = jumpOn(current, square);
  const label = current.labels[square];
  return `Square ${square}${label ? `, “${label}”` : ""}${jump ? `: the ${kindOf(...jump)} from ${jump[0]} to ${jump[1]}` : ""}.`;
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
  const [refusal, attempt] = useEdit(current);
  useLayoutEffect(() => setPicked(undefined), [current.board]);
  useLayoutEffect(() => {
    const keyed = squares.current!.querySelector(":focus-visible:not(:hover) > .cursor");
    keyed?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }, [cursor]);
  // Square 1 is in the bottom row.
  const rows = (spots[0]?.[1] ?? 0) + 1;
  const columns = current.board.columns;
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
  function letGo(): void {
    squares.current!.focus({ preventScroll: true });
    setPicked(undefined);
  }
  function pick(square?: number): void {
    // One who is writing a label has not begun a jump.
    const isLabelling = document.activeElement?.matches(".chosen input");
    if (isLabelling) {
      letGo(); // which applies the label, as its field loses the focus
    }
    const first = isLabelling ? undefined : picked;
    setPicked(first ? undefined : square);
    if (first && square && first !== square) {
      void attempt(joining(first, square));
    }
  }
  function remove(square?: number): void {
    const jump = jumpOn(current, square);
    if (jump) {
      letGo();
      void attempt(removeJump(jump[0]));
    }
  }
  function press(event: KeyboardEvent): void {
    const [step, spot] = [STEPS[event.key], spotOf(cursor)];
    if (step) {
      setCursor(spot ? (squareAt(spot[1] + step[0], spot[2] + step[1]) ?? cursor) : 1);
    } else if (event.key === "Enter" || event.key === " ") {
      pick(cursor);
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
      : `Picked ${picked}. Now pick ${jump ? `where this end of the ${kindOf(...jump)} goes` : "where it leads"}.`;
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
          {/* A mouse picks as it goes down, so that it can drag. A finger may only be scrolling. */}
          <div
            ref={squares}
            class="squares"
            style={area}
            tabIndex={0}
            role="application"
            aria-label="Squares. Arrow keys move, Enter picks, Delete removes a snake or ladder, Escape lets go."
            onKeyDown={press}
            onFocus={() => setCursor(cursor ?? picked ?? 1)}
            onPointerMove={(event) => setCursor(squareUnder(event))}
            onPointerLeave={() => setCursor(undefined)}
            onPointerDown={(event) =>
              event.pointerType === "mouse" && event.button === 0 && pick(squareUnder(event))
            }
            onPointerUp={(event) =>
              (event.pointerType !== "mouse" || (picked && picked !== squareUnder(event))) &&
              pick(squareUnder(event))
            }
          >
            {mark("cursor", cursor)}
            {mark("picked", picked)}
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
            hidesLabel
            key={picked}
            label={`Label for square ${picked}`}
            value={current.labels[picked]}
            change={(text) => setLabel(picked, text)}
          />
          {jump && <button onClick={() => remove(picked)}>Remove the {kindOf(...jump)}</button>}
          <button onClick={letGo}>Done</button>
        </div>
      )}
      <Problem>{refusal}</Problem>
    </>
  );
}
