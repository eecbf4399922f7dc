// A change is a function from a game to a new game. If it cannot be made, it throws an Error for
// the user to read. A change takes everything that it does not set from the game that it is given,
// because another tab may have edited the game since the control was drawn.
import { number } from "../parts/words";
import { type Board, type Game, kindOf, lengthOf, LONGEST, playersIn, type Turns } from "./game";

export type Change = (game: Game) => Game;

/** Delays `make` until the change is applied, so that an error in parsing text is a refusal. */
export const deferred =
  (make: () => Change): Change =>
  (game) =>
    make()(game);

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

// --- The board and its rules, which snl then checks ---

export const setBoard =
  (part: Partial<Board>): Change =>
  (game) => ({ ...game, board: { ...game.board, ...part } });

/** Removing `again` also removes `third`, and removing `enter` also removes `enter_on`. */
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

const MOST_PLAYERS = 100;

/** In a game under way, the players keep their squares, and one who joins is on the start. */
export const setPlayerCount =
  (count: number): Change =>
  (game) => {
    const { players } = game.turns;
    return setTurns({
      players:
        Array.isArray(players) && count >= 1 && count <= MOST_PLAYERS
          ? Array.from({ length: count }, (_, seat) => players[seat] ?? game.board.start)
          : count,
    })(game);
  };

export const setPlayerSquares =
  (squares?: number[]): Change =>
  (game) =>
    setTurns({ players: squares ?? playersIn(game.turns) })(game);

export const removeJump =
  (from: number): Change =>
  (game) =>
    setBoard({ jumps: without(game.board.jumps, from) })(game);

export const addJump =
  (from: number, to: number): Change =>
  (game) => {
    const taken = game.board.jumps[from];
    if (taken !== undefined) {
      throw new Error(`a ${kindOf(from, taken)} already starts on ${from}`);
    }
    if (from === to) {
      throw new Error("its two ends must be on different squares");
    }
    return setBoard({ jumps: { ...game.board.jumps, [from]: to } })(game);
  };

/** Moves one end of the jump that starts on `start`. */
export const moveJump =
  (start: number, end: { from: number } | { to: number }): Change =>
  (game) => {
    const oldEnd = game.board.jumps[start];
    if (oldEnd === undefined) {
      throw new Error(`nothing starts on ${start} any more`);
    }
    const { from, to } = { from: start, to: oldEnd, ...end };
    return addJump(from, to)(removeJump(start)(game));
  };

// --- Text, which is checked here so that each keystroke is stored without waiting for snl ---

function fitted(kind: keyof typeof LONGEST, text: string): string {
  if (lengthOf(text) > LONGEST[kind]) {
    const [most, length] = [LONGEST[kind], lengthOf(text)].map((count) => number(count));
    throw new Error(`a ${kind} can have ${most} characters, and this has ${length}`);
  }
  return text;
}

export const setText =
  (kind: "name" | "title" | "caption", text: string): Change =>
  (game) => ({ ...game, [kind]: fitted(kind, text) });

/** An empty label removes the square's label. */
export const setLabel =
  (square: number, label: string): Change =>
  (game) => {
    if (!label.trim()) {
      return { ...game, labels: without(game.labels, square) };
    }
    const { start, squares, jumps } = game.board;
    const first = start === 0 || Object.values(jumps).includes(0) ? 0 : 1;
    if (square < first || square > squares) {
      throw new Error(`the board has no square ${square}; use ${first} to ${squares}`);
    }
    return { ...game, labels: { ...game.labels, [square]: fitted("label", label) } };
  };

export const addLabel =
  (square: number, label: string): Change =>
  (game) => {
    if (!label.trim()) {
      throw new Error("type the label's words");
    }
    if (square in game.labels) {
      throw new Error(`square ${square} already says “${game.labels[square]}”; change that below`);
    }
    return setLabel(square, label)(game);
  };

export const setPicture =
  (part: Partial<Pick<Game, "route" | "shade">>): Change =>
  (game) => ({ ...game, ...part });
