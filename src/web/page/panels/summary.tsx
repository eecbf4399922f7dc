// The figures that stay in sight while people edit.
import type { VNode } from "preact";
import { playersIn } from "../game/game";
import { game, tables } from "../game/store";
import { Answer } from "../parts/answer";
import { Figures } from "../parts/layout";
import { counted, number, percent, plain } from "../parts/words";
import { figures } from "../sql/connections";
import { useQuery } from "../sql/query";
import { picture } from "../view";

const SQL = `SELECT s.min_moves, s.mean_moves, g.mean_rounds,
       g.finish_probability,
       coalesce(s.error, g.error) AS error
FROM current_game, snl_stats(board) AS s,
     snl_game(board, turns) AS g`;

interface Row {
  min_moves: number | null;
  mean_moves: number | null;
  mean_rounds: number | null;
  finish_probability: number | null;
  error: string | null;
}

/** A longer SVG is a blur at this size, and slow to draw twice. */
const LONGEST_THUMBNAIL = 300_000;

/** On a narrow screen the picture is out of sight while people edit. This shows it, and leads to it. */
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

export function Summary(): VNode {
  const players = counted(playersIn(game.value.turns), "player");
  return (
    <section class="card summary" aria-label="Summary" tabIndex={-1}>
      <Thumbnail />
      <Answer query={useQuery<Row>(figures, SQL, tables.value)}>
        {(rows) =>
          rows.map((row) => (
            <>
              <Figures
                figures={[
                  ["fewest moves", number(row.min_moves)],
                  ["moves on average, alone", number(row.mean_moves, 1)],
                  [`rounds for ${players}`, number(row.mean_rounds, 1)],
                  [
                    "of games are won",
                    row.finish_probability === null ? "—" : percent(row.finish_probability),
                  ],
                ]}
              />
              {row.min_moves === null && (
                <p class="warning">No rolls lead from the start to the last square.</p>
              )}
              {row.min_moves !== null &&
                row.finish_probability !== null &&
                row.finish_probability < 1 && (
                  <p class="warning">Some games never end. Averages are of those that do.</p>
                )}
              {row.error && <p class="warning">{plain(row.error)}</p>}
            </>
          ))
        }
      </Answer>
    </section>
  );
}
