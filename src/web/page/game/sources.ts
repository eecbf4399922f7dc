// Games that begin as a bare board.
import { editing, quotedText } from "../sql/connections";
import { type Game, LONGEST } from "./game";

export const asName = (text: string): string => [...text].slice(0, LONGEST.name).join("");

/** `json` is from snl_json. */
export const gameOn = (json: string, players: number): Game => ({
  name: "",
  board: JSON.parse(json),
  turns: { players },
  title: "",
  caption: "",
  labels: {},
  route: true,
});

async function gameFrom(expression: string, players: number): Promise<Game> {
  const [row] = await editing.rows<{ board: string }>(`SELECT snl_json(${expression}) AS board`);
  return gameOn(row!.board, players);
}

export const sample = async (name: string, players: number): Promise<Game> => ({
  ...(await gameFrom(`(SELECT board FROM boards WHERE name = ${quotedText(name)})`, players)),
  name,
});

export const emptyGame = ([rows, columns]: number[], players: number): Promise<Game> =>
  gameFrom(quotedText(JSON.stringify({ rows, columns, jumps: [] })), players);
