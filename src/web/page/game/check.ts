// snl decides what is a valid game.
import { editing } from "../sql/connections";
import type { Given } from "../sql/protocol";
import { MOST_DRAWN } from "./game";

// The picture's options are checked by drawing the picture. Jumps are slow to draw, so they are
// left out. Jumps to square 0 are kept, since they decide whether the options may name that square.
const CHECK = `
SELECT iif(status = 'invalid', error, NULL) AS error,
       iif(status <> 'invalid' AND board ->> 'squares' <= ${MOST_DRAWN},
           length(snl_svg(json_set(board, '$.jumps', json(
             (SELECT json_group_object(key, value) FROM json_each(board, '$.jumps') WHERE value = 0)
           )), NULL, words)), NULL)
FROM current_game, snl_game(board, turns)`;

/** Throws an Error with snl's reason if the game is invalid. */
export async function check(given: Given): Promise<void> {
  const [verdict] = await editing.rows<{ error: string | null }>(CHECK, given);
  if (verdict?.error) {
    throw new Error(verdict.error);
  }
}
