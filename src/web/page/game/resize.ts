// Changes the number of squares. Jumps, labels and so on may then lie beyond the last square.
import type { Change } from "./changes";
import { type Game, jumpInWords, jumpsOf } from "./game";

/** A refusal to shrink a board. It lists what would be lost; `clear` resizes all the same. */
export class InTheWay extends Error {
  constructor(
    message: string,
    readonly obstacles: string[],
    readonly clear: Change,
  ) {
    super(message);
  }
}

/** Returns the game cut to this many squares, and a description of each thing that was lost. */
function cutTo(squares: number, game: Game): { cut: Game; lost: string[] } {
  const lost: string[] = [];
  function keeps(fits: boolean, what: string): boolean {
    if (!fits) {
      lost.push(what);
    }
    return fits;
  }
  const { board, turns, shade } = game;
  const { players, enter_on, lose_turn } = turns;

  const jumps = jumpsOf(board).filter((ends) =>
    keeps(Math.max(...ends) <= squares, jumpInWords(...ends)),
  );
  const labels = Object.entries(game.labels).filter(([square, label]) =>
    keeps(Number(square) <= squares, `the label “${label}” on ${square}`),
  );
  const shades = Object.entries(shade ?? {}).filter(([square]) =>
    keeps(Number(square) <= squares, `the shade on ${square}`),
  );
  const penalties = lose_turn?.filter((square) =>
    keeps(square <= squares, `missing a turn on ${square}`),
  );
  const start = keeps(board.start <= squares, `the start on ${board.start}, which goes to 1`)
    ? board.start
    : 1;
  const standing = (square: number, seat: number) =>
    keeps(square < squares, `player ${seat + 1} on ${square}, who goes back to the start`)
      ? square
      : start;
  const cut = {
    ...game,
    board: { ...board, squares, start, jumps: Object.fromEntries(jumps) },
    turns: {
      ...turns,
      players: Array.isArray(players) ? players.map(standing) : players,
      enter_on: keeps((enter_on ?? 0) <= squares, `beginning on ${enter_on}`)
        ? enter_on
        : undefined,
      lose_turn: penalties?.length ? penalties : undefined,
    },
    labels: Object.fromEntries(labels),
    shade: shade && Object.fromEntries(shades),
  };
  return { cut, lost };
}

export const resize =
  (squares: number): Change =>
  (game) => {
    if (squares === 0) {
      throw new Error("a board needs at least one square");
    }
    const { cut, lost } = cutTo(squares, game);
    if (lost.length > 0) {
      const message = `a board that ends on ${squares} has no room for what is listed here`;
      throw new InTheWay(message, lost, (current) => cutTo(squares, current).cut);
    }
    return cut;
  };
