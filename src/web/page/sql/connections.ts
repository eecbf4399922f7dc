// Each kind of work has its own worker, so that slow work of one kind never holds up another. The
// console and the list of a database's boards have theirs too.
import { Connection } from "./connection";

/** Checks each edit and draws the board. */
export const editing = new Connection();

/** Works out the figures and the heat maps, and finds the boards in pasted or opened text. */
export const figures = new Connection();

export const quotedName = (name: string): string => `"${name.replaceAll('"', '""')}"`;
export const quotedText = (text: string): string => `'${text.replaceAll("'", "''")}'`;

/** Turns a typed number into SQL. Other text is quoted, so that snl can say what is wrong. */
export function typedInteger(text: string): string {
  const digits = text.normalize("NFKC").trim();
  return /^-?\d+$/.test(digits) ? digits : quotedText(digits);
}
