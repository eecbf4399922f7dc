// The changes that people make to a game. One that cannot be made throws an Error for them to read.
import { type Board, type Game, kindOf, playersIn, type Turns } from "./game";

export type Change = (game: Game) => Game | Promise<Game>;

export function whole(text: string): number {
  const digits = text.normalize("NFKC").trim();
  if (!/^\d+$/.test(digits)) {
    throw new Error(digits ? `“${text}” is not a whole number` : "a whole number is needed");
  }
  return Number(digits);
}

/** Reads a list such as "1, 6" or "1 or 6". An empty one is undefined. */
export function wholes(text: string): number[] | undefined {
  const items = text
    .normalize("NFKC")
    .split(/[\s,;]|\band\b|\bor\b/)
    .filter(Boolean);
  return items.length ? items.map(whole) : undefined;
}

function without<Value>(map: Record<string, Value>, key?: number): Record<string, Value> {
  return Object.fromEntries(Object.entries(map).filter(([other]) => other !== String(key)));
}

export const setBoard =
  (part: Partial<Board>): Change =>
  (game) => ({ ...game, board: { ...game.board, ...part } });

/** A rule that needs another goes with it. */
export const setTurns =
  (part: Partial<Turns>): Change =>
  (game) => {
    const turns = { ...game.turns, ...part };
    return {
      ...game,
      turns: {
        ...turns,
        third: turns.again && turns.third,
        enter_on: turns.enter && turns.enter_on,
      },
    };
  };

export const removeJump =
  (from: number): Change =>
  (game) =>
    setBoard({ jumps: without(game.board.jumps, from) })(game);

/** Adds a jump, perhaps in place of the one that starts on `replaced`. */
export const putJump =
  (from: number, to: number, replaced?: number): Change =>
  (game) => {
    const others = without(game.board.jumps, replaced);
    const taken = others[from];
    if (taken !== undefined) {
      throw new Error(`a ${kindOf(from, taken)} already starts on ${from}`);
    }
    if (from === to) {
      throw new Error("its two ends must be on different squares");
    }
    return setBoard({ jumps: { ...others, [from]: to } })(game);
  };

/** An empty label is none. */
export const setLabel =
  (square: number, label: string): Change =>
  (game) => ({
    ...game,
    labels: label.trim() ? { ...game.labels, [square]: label } : without(game.labels, square),
  });

const LONGEST_TITLE = 100;

/** `json` is from snl_json. The labels and the rules about turns were about the old board. */
export const replaceBoard =
  (json: string, title: string): Change =>
  (game) => ({
    board: JSON.parse(json),
    turns: { players: playersIn(game.turns) },
    title: [...title].slice(0, LONGEST_TITLE).join(""),
    caption: "",
    labels: {},
  });
