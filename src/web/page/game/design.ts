// Changes that snl_design works out. Each keeps the game's rules, players and words.
import { counted, listed, number } from "../parts/words";
import { editing, quotedText } from "../sql/connections";
import { type Board, type Game, playersIn, type Turns } from "./game";
import { InTheWay, resize } from "./resize";

const LARGEST_TARGET = 1_000_000;

/** How long a game should last on average. Without `minutes`, any length will do. */
export interface Length {
  minutes?: number;
  turnSeconds: number;
}

export interface Shape {
  rows: number;
  columns: number;
  snakes?: number;
  ladders?: number;
}

/** A design is for a whole game, wherever the players stand now. */
export const fromTheStart = (turns: Turns): Turns => ({ ...turns, players: playersIn(turns) });

/** Three digits are enough to ask for this length again, and have it met. */
export function inMinutes(turns: number, turnSeconds: number): string {
  const minutes = Number(((turns * turnSeconds) / 60).toPrecision(3));
  return minutes < 100
    ? `${minutes} minute${minutes === 1 ? "" : "s"}`
    : counted(minutes, "minute");
}

/** The seed changes only after a success, so that the nearest length of a refusal can then be met. */
let seed = Date.now();

async function designed(game: Game, length: Length, shape?: Shape): Promise<Board> {
  const { squares, start, die, overshoot, chain } = game.board;
  const { minutes, turnSeconds } = length;
  const brief = {
    ...shape,
    // A label on square 0, the start or the finish only names it, and a jump may stay there.
    free: Object.keys(game.labels)
      .map(Number)
      .filter((square) => ![0, start, squares].includes(square)),
    rules: { start, die, overshoot, chain },
    players: fromTheStart(game.turns),
    mean_turns: minutes && Math.min(Math.max(1, (60 * minutes) / turnSeconds), LARGEST_TARGET),
    seed,
  };
  const sql = `SELECT snl_design(${quotedText(JSON.stringify(brief))}, ${shape ? "NULL" : "board"}) AS board
    FROM current_game`;
  const [row] = await editing
    .rows<{ board: string }>(sql, { board: JSON.stringify(game.board) })
    .catch(({ message }: Error) => {
      throw new Error(
        message
          .replace(/^snl_design: (brief \S+ )?/, "")
          .replace(
            /a mean of ([\d.]+) turns/,
            (_, turns) => `a mean of ${inMinutes(Number(turns), turnSeconds)}`,
          )
          .replaceAll("free squares", "labelled squares"),
      );
    });
  seed++;
  return JSON.parse(row!.board);
}

export const tuned = async (game: Game, length: Length): Promise<Game> => ({
  ...game,
  board: await designed(game, length),
});

/** The game with this many squares and no jumps. The finish takes its label along, if it can. */
function emptied(game: Game, squares: number): Game {
  const { [game.board.squares]: finish, ...labels } = game.labels;
  try {
    return resize(squares)({
      ...game,
      board: { ...game.board, jumps: {} },
      turns: fromTheStart(game.turns),
      labels: finish && !(squares in labels) ? { ...labels, [squares]: finish } : game.labels,
      shade: undefined,
    });
  } catch (error) {
    throw error instanceof InTheWay
      ? new Error(`${number(squares)} squares have no room for ${listed(error.obstacles)}`)
      : error;
  }
}

export async function madeAnew(game: Game, shape: Shape, length: Length): Promise<Game> {
  const empty = emptied(game, shape.rows * shape.columns);
  return { ...empty, board: await designed(empty, length, shape) };
}
