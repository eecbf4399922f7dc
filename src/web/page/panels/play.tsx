// The Figures tab, which shows how the game plays. Each card has its own query.
import type { VNode } from "preact";
import { cannotHonour, ruleThatChangesRolls } from "../game/explain";
import { game } from "../game/store";
import { Answer } from "../parts/answer";
import { Card, Table } from "../parts/layout";
import { counted, number, percent, signed } from "../parts/words";
import { useFigures } from "./figures";
import { Length } from "./length";

const MOST_LISTED = 200;
/** Chances that should add up to 1 may miss it by this much. */
const ROUNDING = 1e-6;

const cutShort = (rows: unknown[]) =>
  rows.length === MOST_LISTED && <p>Only the first {MOST_LISTED} are listed.</p>;

function Seats(): VNode {
  const query = useFigures<{ seat: number; win_probability: number }>(
    "SELECT seat, win_probability\nFROM current_game, snl_seats(board, turns)",
  );
  const unwon = 1 - (query.value ?? []).reduce((sum, row) => sum + row.win_probability, 0);
  return (
    <Card title="Each seat's chance">
      <Answer query={query}>
        {(rows) => (
          <>
            <Table
              label="Seats"
              columns={["Seat", "Wins", "Share of games"]}
              rows={rows.map(({ seat, win_probability: wins }) => [
                seat,
                percent(wins),
                <progress aria-label={`Seat ${seat}`} value={wins} />,
              ])}
            />
            {unwon > ROUNDING && <p>In {percent(unwon)} of games, nobody wins.</p>}
          </>
        )}
      </Answer>
    </Card>
  );
}

function Shortest(): VNode {
  const query = useFigures<{
    move: number;
    roll: number;
    landed: number;
    to_square: number;
    jump: string | null;
  }>(
    `SELECT move, roll, landed, to_square, jump\nFROM current_game, snl_path(board) LIMIT ${MOST_LISTED}`,
  );
  const { start, squares } = game.value.board;
  return (
    <Card title="The shortest game">
      <Answer query={query}>
        {(rows) =>
          rows.length === 0 ? (
            <p>
              {start === squares
                ? "It starts on the last square."
                : "There is none: no rolls reach the last square."}
            </p>
          ) : (
            <>
              <Table
                label="Moves"
                columns={["Move", "Roll", "Lands on", "Then"]}
                rows={rows.map((row) => [
                  row.move,
                  row.roll,
                  row.landed,
                  row.jump && `${row.jump} to ${row.to_square}`,
                ])}
              />
              {cutShort(rows)}
            </>
          )
        }
      </Answer>
    </Card>
  );
}

function Traps(): VNode {
  const query = useFigures<{
    square: number;
    traps: number;
  }>(`SELECT square, count(*) OVER () AS traps
FROM current_game, snl_squares(board)
WHERE moves_to_finish IS NULL AND moves_from_start IS NOT NULL LIMIT ${MOST_LISTED}`);
  return (
    <Card title="Traps">
      <Answer query={query}>
        {(rows) =>
          rows.length === 0 ? (
            <p>None. From every square that a token can reach, it can still finish.</p>
          ) : (
            <>
              <p class="warning">
                A token can reach {counted(rows[0]!.traps, "square")} from which it can never
                finish: {rows.map((row) => row.square).join(", ")}.
              </p>
              {cutShort(rows)}
            </>
          )
        }
      </Answer>
    </Card>
  );
}

interface Jump {
  jump: string;
  from_square: number;
  to_square: number;
  mean_uses: number | null;
  fewest: number | null;
  mean: number | null;
}

function Jumps(): VNode {
  const query = useFigures<Jump>(`SELECT jump, from_square, to_square, mean_uses,
       s.min_moves - min_moves_without AS fewest, s.mean_moves - mean_moves_without AS mean
FROM current_game, snl_stats(board) AS s, snl_jumps(board) LIMIT ${MOST_LISTED}`);
  const cells = (row: Jump) => [
    `${row.jump} ${row.from_square} to ${row.to_square}`,
    number(row.mean_uses, 2),
    row.mean === null ? "—" : signed(row.mean, 1),
    row.fewest === null ? "—" : signed(row.fewest),
  ];
  return (
    <Card title="What each snake and ladder adds">
      <Answer query={query}>
        {(rows) =>
          rows.length === 0 ? (
            <p>The board has none yet.</p>
          ) : (
            <>
              <p class="aside">
                The moves that each adds, compared with the same board without it.
              </p>
              <Table
                label="Snakes and ladders"
                columns={["Jump", "Uses in a game", "Average moves", "Fewest moves"]}
                rows={rows.map(cells)}
              />
              {rows.some((row) => row.fewest === null) && (
                <p>A dash means that the game cannot be finished, with that jump or without it.</p>
              )}
              {cutShort(rows)}
            </>
          )
        }
      </Answer>
    </Card>
  );
}

export function Play(): VNode {
  const rule = ruleThatChangesRolls(game.value.turns);
  return (
    <>
      <Length />
      <Seats />
      {rule ? (
        <Card title="Move by move">
          <p>{cannotHonour("The shortest game, the traps and what each jump adds", rule)}</p>
        </Card>
      ) : (
        <>
          <p class="aside">
            Moves, traps and heat maps are for one token that plays from the start, a roll at a
            time.
          </p>
          <Shortest />
          <Traps />
          <Jumps />
        </>
      )}
    </>
  );
}
