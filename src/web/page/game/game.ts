// All that a link holds. Only its shape is checked here: snl decides what is a valid game.
import * as v from "valibot";
import type { Tables } from "../sql/protocol";

const Numbers = v.array(v.number());

/** As snl_json gives it. */
const Board = v.object({
  squares: v.number(),
  columns: v.number(),
  start: v.number(),
  die: v.union([v.number(), Numbers, v.pipe(v.string(), v.regex(/^\d+d\d+$/))]),
  overshoot: v.picklist(["stay", "bounce", "win"]),
  chain: v.boolean(),
  jumps: v.record(v.string(), v.number()),
});

/** The `players` argument of snl_game. */
const Turns = v.object({
  players: v.union([v.number(), Numbers]),
  again: v.optional(Numbers),
  third: v.optional(v.picklist(["stop", "cancel", "restart"])),
  enter: v.optional(Numbers),
  enter_on: v.optional(v.number()),
  lose_turn: v.optional(Numbers),
});

export const Game = v.object({
  board: Board,
  turns: Turns,
  title: v.string(),
  caption: v.string(),
  labels: v.record(v.string(), v.string()),
});

export type Board = v.InferOutput<typeof Board>;
export type Turns = v.InferOutput<typeof Turns>;
export type Game = v.InferOutput<typeof Game>;

/** The most squares that snl_svg draws. */
export const MOST_DRAWN = 10_000;

export const playersIn = ({ players }: Turns): number =>
  Array.isArray(players) ? players.length : players;

export const jumpsOf = (board: Board): [number, number][] =>
  Object.entries(board.jumps).map(([from, to]) => [Number(from), to]);

export const kindOf = (from: number, to: number): string => (to > from ? "ladder" : "snake");

export const THIRD_ROLL = {
  stop: "is not moved, and ends the turn",
  cancel: "undoes the whole turn",
  restart: "sends you back to the start",
};

/** snl_svg states the board's own rules below the picture, but knows nothing of turns. */
function inWords({ again, third, enter, enter_on, lose_turn }: Turns): string[] {
  const any = (numbers: number[]) =>
    new Intl.ListFormat("en", { type: "disjunction" }).format(numbers.map(String));
  return [
    again && `A roll of ${any(again)} rolls again.`,
    third && `The third in one turn ${THIRD_ROLL[third]}.`,
    enter &&
      `Roll ${any(enter)} to begin${enter_on === undefined ? "" : `, on square ${enter_on}`}.`,
    lose_turn && `Miss a turn on ${any(lose_turn)}.`,
  ].filter((sentence) => sentence !== undefined);
}

/** The game as queries read it. `words` are options for snl_svg. */
export function tablesOf({ board, turns, title, caption, labels }: Game): Tables {
  const words = { title, caption: [caption, ...inWords(turns)].join(" ").trim(), labels };
  return {
    current_game: {
      board: JSON.stringify(board),
      turns: JSON.stringify(turns),
      words: JSON.stringify(words),
    },
  };
}
