// The game file of docs/boards.md: a stored board, with its players and picture under "snl".
import { listed } from "../parts/words";
import { editing } from "../sql/connections";
import { check } from "./check";
import { type Game, nameOf, type Turns } from "./game";
import { asName, gameOn } from "./sources";

export function fileOf(game: Game): string {
  const { board, turns, title, caption, labels, route, shade } = game;
  const snl = { players: turns, picture: { title, caption, labels, route, shade } };
  return `${JSON.stringify({ name: nameOf(game), ...board, snl }, null, 2)}\n`;
}

// A file may be typed by hand, so these helpers accept what snl accepts: a key in any case, a
// number in quotes, and null for a missing value.

type Members = Record<string, unknown>;

const isObject = (value: unknown): value is object => typeof value === "object" && value !== null;

const entriesOf = (value: unknown): [string, unknown][] =>
  isObject(value) ? Object.entries(value).filter(([, member]) => member !== null) : [];

const membersOf = (value: unknown): Members =>
  Object.fromEntries(
    entriesOf(value).map(([key, member]) => [key.toLowerCase().replace(/[-_ ]/g, ""), member]),
  );

const bySquare = <Value>(map: unknown, read: (value: unknown) => Value): Record<string, Value> =>
  Object.fromEntries(entriesOf(map).map(([square, value]) => [Number(square), read(value)]));

const numbers = (value: unknown): number[] | undefined =>
  value === undefined ? undefined : [value].flat().map(Number);

function turnsOf(argument: unknown): Turns {
  const { players = argument, again, third, enter, enteron, loseturn } = membersOf(argument);
  return {
    players: Array.isArray(players) ? players.map(Number) : Number(players),
    again: numbers(again),
    third: (third as string | undefined)?.toLowerCase() as Turns["third"],
    enter: numbers(enter),
    enter_on: numbers(enteron)?.[0],
    lose_turn: numbers(loseturn),
  };
}

function pictureOf(options: Members): Omit<Game, "name" | "board" | "turns"> {
  const { title = "", caption = "", labels, route = true, shade } = options;
  return {
    title: String(title),
    caption: String(caption),
    labels: bySquare(labels, String),
    route: Array.isArray(route) ? route.map(Number) : Boolean(Number(route)),
    shade: shade === undefined ? undefined : bySquare(shade, Number),
  };
}

/** Decodes UTF-8, or UTF-16 with a byte-order mark. Blob.text() would ignore that mark. */
const textOf = (content: string | Uint8Array): Promise<string> =>
  new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve(String(reader.result));
    reader.readAsText(new Blob([content as BlobPart]));
  });

/** Some files keep their jumps under "snl", so an object whose first key is a number is skipped. */
const MENTIONS_SETTINGS = /"snl"\s*:\s*\{(?!\s*"\d)/i;

/** Parses with SQLite, since JSON.parse refuses the comments and trailing commas that snl takes. */
async function parse(text: string): Promise<unknown> {
  const sql = "SELECT iif(json_valid(text, 2), json(text), 'null') AS file FROM brought";
  const [row] = await editing.rows<{ file: string }>(sql, { text });
  return JSON.parse(row!.file);
}

/**
 * Makes a game from `board`, which is as snl_json writes it. The players and the picture's options
 * come from `content`, the text that the board was read from, if that text is a game file.
 */
export async function readGame(
  { board, name, content }: { board: string; name: string; content: string | Uint8Array },
  usualPlayers: number,
): Promise<{ game: Game; warning?: string }> {
  const bare = { ...gameOn(board, usualPlayers), title: asName(name) };
  const text = await textOf(content);
  if (!MENTIONS_SETTINGS.test(text)) {
    return { game: bare };
  }
  const { snl } = membersOf(await parse(text));
  if (!isObject(snl)) {
    const cause = "they count only in a text of one JSON object";
    return { game: bare, warning: `The players and words under "snl" were left out: ${cause}.` };
  }
  const { players = usualPlayers, picture = {}, ...others } = membersOf(snl);
  const options = isObject(picture) ? picture : { route: picture };
  await check({ board, turns: JSON.stringify(players), words: JSON.stringify(options) });
  const words = pictureOf(membersOf(options));
  const ignored = Object.keys(others).map((key) => `"${key}"`);
  return {
    game: {
      ...bare,
      ...words,
      name: name === words.title ? "" : asName(name),
      turns: turnsOf(players),
    },
    warning: ignored.length > 0 ? `Left out of "snl": ${listed(ignored)}.` : undefined,
  };
}
