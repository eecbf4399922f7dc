// The die, the house rules and the rules about turns, in plain words.
import type { VNode } from "preact";
import {
  type Change,
  setBoard,
  setPlayerCount,
  setPlayerSquares,
  setTurns,
  whole,
  wholes,
} from "../game/changes";
import { THIRD_ROLL } from "../game/explain";
import { playersIn } from "../game/game";
import { game } from "../game/store";
import { Choice } from "../parts/controls";
import { Field } from "../parts/field";
import { Card } from "../parts/layout";

const DICE = {
  one: "one die",
  sum: "several dice, added up",
  list: "a spinner, or a die with its own numbers",
};
const FIRST_DIE = { one: 6, sum: "2d6", list: [1, 2, 3, 4, 5, 6] };

const OVERSHOOT = {
  stay: "stays: the roll must be exact",
  bounce: "bounces back",
  win: "wins",
};
const CHAIN = { no: "stays there", yes: "takes that one too" };

/** Sets the part of a sum such as "2d6" that the pattern finds. */
const setInSum =
  (part: RegExp, text: string): Change =>
  (current) =>
    setBoard({ die: String(current.board.die).replace(part, String(whole(text))) })(current);

function Die(): VNode {
  const { die } = game.value.board;
  const kind = Array.isArray(die) ? "list" : typeof die === "string" ? "sum" : "one";
  const [dice, faces] = String(die).split("d").map(Number);
  return (
    <Card title="The die">
      <div class="row">
        <Choice
          label="Players roll"
          value={kind}
          options={DICE}
          change={(chosen) => setBoard({ die: FIRST_DIE[chosen] })}
        />
        {kind === "one" && (
          <Field label="Faces" value={die} change={(text) => setBoard({ die: whole(text) })} />
        )}
        {kind === "sum" && (
          <Field label="Dice" value={dice} change={(text) => setInSum(/^\d+/, text)} />
        )}
        {kind === "sum" && (
          <Field label="Faces on each" value={faces} change={(text) => setInSum(/\d+$/, text)} />
        )}
        {kind === "list" && (
          <Field
            label="Its numbers"
            hint="Repeat one to make it likelier."
            value={die}
            change={(text) => setBoard({ die: wholes(text) ?? [] })}
          />
        )}
      </div>
    </Card>
  );
}

function Moves(): VNode {
  const { start, overshoot, chain } = game.value.board;
  return (
    <Card title="Moving">
      <div class="row">
        <Field
          label="Start on square"
          hint="0 is off the board."
          value={start}
          change={(text) => setBoard({ start: whole(text) })}
        />
        <Choice
          label="A token that would pass the last square"
          value={overshoot}
          options={OVERSHOOT}
          change={(overshoot) => setBoard({ overshoot })}
        />
        <Choice
          label="A token that one snake or ladder takes to the start of another"
          value={chain ? "yes" : "no"}
          options={CHAIN}
          change={(chosen) => setBoard({ chain: chosen === "yes" })}
        />
      </div>
    </Card>
  );
}

function Turns(): VNode {
  const { turns } = game.value;
  const { players, again, third, enter, enter_on, lose_turn } = turns;
  return (
    <Card title="Taking turns">
      <div class="row">
        <Field
          label="Players"
          value={playersIn(turns)}
          change={(text) => setPlayerCount(whole(text))}
        />
        <Field
          label="Where they stand now"
          hint="For a game under way: a square each, next player first."
          value={Array.isArray(players) ? players : undefined}
          change={(text) => setPlayerSquares(wholes(text))}
        />
      </div>
      <div class="row">
        <Field
          label="Roll again after"
          hint="Such as “6”, or “1, 6”."
          value={again}
          change={(text) => setTurns({ again: wholes(text) })}
        />
        <Field
          label="Miss a turn on squares"
          hint="Such as “26, 44”."
          value={lose_turn}
          change={(text) => setTurns({ lose_turn: wholes(text) })}
        />
        {again && (
          <Choice
            label="The third such roll in one turn"
            value={third ?? "none"}
            options={{ none: "is like any other", ...THIRD_ROLL }}
            change={(chosen) => setTurns({ third: chosen === "none" ? undefined : chosen })}
          />
        )}
      </div>
      <div class="row">
        <Field
          label="To begin, a player must roll"
          hint="Leave it empty for any roll."
          value={enter}
          change={(text) => setTurns({ enter: wholes(text) })}
        />
        {enter && (
          <Field
            label="That roll puts them on square"
            hint="Leave it empty to move by the roll."
            value={enter_on}
            change={(text) => setTurns({ enter_on: text.trim() ? whole(text) : undefined })}
          />
        )}
      </div>
      <p class="aside">Tokens never send each other back, and players make no choices.</p>
    </Card>
  );
}

export function Rules(): VNode {
  return (
    <>
      <Die />
      <Moves />
      <Turns />
    </>
  );
}
