// A game is what the page stores, puts in a link and saves to a file. Only its shape is checked
// here; check.ts asks snl whether it is valid.
import * as v from "valibot";

const Numbers = v.array(v.number());

/** A board, as snl_json gives it. */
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

// Existing links hold this shape, so a new key needs a default. The keys from `title` on are
// snl_svg's options.
export const Game = v.object({
  /** If the name is empty, the game is called by its title. */
  name: v.optional(v.string(), ""),
  board: Board,
  turns: Turns,
  title: v.string(),
  caption: v.string(),
  labels: v.record(v.string(), v.string()),
  // Only a game file can make `route` a list of rolls, or set `shade`.
  route: v.optional(v.union([v.boolean(), Numbers]), true),
  shade: v.optional(v.record(v.string(), v.number())),
});

export type Board = v.InferOutput<typeof Board>;
export type Turns = v.InferOutput<typeof Turns>;
export type Game = v.InferOutput<typeof Game>;

/** The most squares that snl_svg draws. */
export const MOST_DRAWN = 10_000;

/** The most characters that snl_svg takes in each text. A name has the same limit as a title. */
export const LONGEST = { name: 100, title: 100, caption: 1000, label: 40 };

export const lengthOf = (text: string): number => [...text].length;

export const isSame = (a: Game, b: Game): boolean => JSON.stringify(a) === JSON.stringify(b);

export const nameOf = ({ name, title }: Game): string => name.trim() || title.trim() || "Untitled";

export const playersIn = ({ players }: Turns): number =>
  Array.isArray(players) ? players.length : players;

export const jumpsOf = (board: Board): [number, number][] =>
  Object.entries(board.jumps).map(([from, to]) => [Number(from), to]);

export const kindOf = (from: number, to: number): string => (to > from ? "ladder" : "snake");

export const jumpInWords = (from: number, to: number): string =>
  `the ${kindOf(from, to)} from ${from} to ${to}`;
