// snl decides what is a valid game.
import { editing } from "../sql/connections";
import type { Given } from "../sql/protocol";
import { MOST_DRAWN } from "./game";

// The picture's options are checked by drawing them. The jumps would take long, and only one to
// square 0 has a bearing on them.
const CHECK = `
SELECT iif(status = 'invalid', error, NULL) AS error,
       iif(status <> 'invalid' AND board ->> 'squares' <= ${MOST_DRAWN},
           length(snl_svg(json_set(board, '$.jumps', json(
             (SELECT json_group_object(key, value) FROM json_each(board, '$.jumps') WHERE value = 0)
           )), NULL, words)), NULL)
FROM current_game, snl_game(board, turns)`;

/** Throws snl's reason, if it has one. */
export async function check(given: Given): Promise<void> {
  const [verdict] = await editing.rows<{ error: string | null }>(CHECK, given);
  if (verdict?.error) {
    throw new Error(verdict.error);
  }
}
