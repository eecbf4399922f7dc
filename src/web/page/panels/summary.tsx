// The figures that stay in sight while people edit.
import type { VNode } from "preact";
import { ruleThatChangesRolls, surprisesIn } from "../game/explain";
import { playersIn } from "../game/game";
import { game } from "../game/store";
import { Answer } from "../parts/answer";
import { Figures } from "../parts/layout";
import { counted, number, percent } from "../parts/words";
import { picture } from "../view";
import { useFigures } from "./figures";

const IN_MOVES = `SELECT s.status, s.min_moves AS fewest, s.mean_moves AS mean,
       g.mean_rounds, g.finish_probability, coalesce(s.error, g.error) AS error
FROM current_game, snl_stats(board) AS s, snl_game(board, turns) AS g`;

// This query is for rules that change a roll, which snl_stats does not know. It counts turns as the
// rounds of a one-player game.
const IN_TURNS = `SELECT s.status,
       iif(s.error IS NULL, (SELECT rounds FROM snl_rounds(board, alone) LIMIT 1), NULL) AS fewest,
       s.mean_rounds AS mean, g.mean_rounds, g.finish_probability, coalesce(s.error, g.error) AS error
FROM (SELECT *, json_set(turns, '$.players', 1) AS alone FROM current_game),
     snl_game(board, alone) AS s, snl_game(board, turns) AS g`;

/** `status`, `fewest` and `mean` describe one player alone, who begins at the start. */
interface Row {
  status: string;
  fewest: number | null;
  mean: number | null;
  mean_rounds: number | null;
  finish_probability: number | null;
  error: string | null;
}

/** A longer SVG is a blur at this size, and slow to draw twice. */
const LONGEST_THUMBNAIL = 300_000;

/** On a narrow screen the picture is out of sight during editing. This small copy leads to it. */
function Thumbnail(): VNode {
  const svg = picture.value;
  const isShown = svg && svg.length <= LONGEST_THUMBNAIL;
  return (
    <button
      class="thumbnail"
      aria-label="Go to the board"
      style={{
        backgroundImage: isShown ? `url("data:image/svg+xml,${encodeURIComponent(svg)}")` : "",
      }}
      onClick={() => scrollTo(0, 0)}
    >
      {!isShown && <span>↑ Board</span>}
    </button>
  );
}

function warningsIn({ status, finish_probability: won, error }: Row): (string | false | null)[] {
  return [
    status === "unreachable" && "No rolls lead from the start to the last square.",
    status !== "unreachable" && won === 0 && "Nobody can win from where they stand.",
    won !== null && won > 0 && won < 1 && "Some games never end. Averages are of those that do.",
    error,
  ];
}

export function Summary(): VNode {
  const { turns } = game.value;
  const [sql, steps] = ruleThatChangesRolls(turns) ? [IN_TURNS, "turns"] : [IN_MOVES, "moves"];
  const [whence, more] = Array.isArray(turns.players) ? [" from the start", "more "] : ["", ""];
  const players = counted(playersIn(turns), "player");
  return (
    <section class="card summary" aria-label="Summary" tabIndex={-1}>
      <Thumbnail />
      <Answer query={useFigures<Row>(sql)}>
        {(rows) =>
          rows.map((row) => (
            <>
              <Figures
                figures={[
                  [`fewest ${steps}${whence}`, number(row.fewest)],
                  [`${steps} on average${whence}, alone`, number(row.mean, 1)],
                  [`${more}rounds for ${players}`, number(row.mean_rounds, 1)],
                  [
                    "of games are won",
                    row.finish_probability === null ? "—" : percent(row.finish_probability),
                  ],
                ]}
              />
              {[...warningsIn(row), ...surprisesIn(game.value)].map(
                (warning) => warning && <p class="warning">{warning}</p>,
              )}
            </>
          ))
        }
      </Answer>
    </section>
  );
}
