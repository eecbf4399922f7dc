// How long a game lasts, as figures and as a chart.
import { plot, pointerX, rectY, ruleY, tip } from "@observablehq/plot";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { tables } from "../game/store";
import { Answer } from "../parts/answer";
import { Card, Figures } from "../parts/layout";
import { number, percent, plain } from "../parts/words";
import { figures } from "../sql/connections";
import { useQuery } from "../sql/query";

const SQL = `SELECT status, error, median_rounds, p90_rounds, mean_turns, mean_rounds_for_all,
  -- At most 100 bars, without the very shortest games or the longest 1 in 100.
  (SELECT json_group_array(json_array(first, last, chance, so_far))
   FROM (SELECT min(rounds) AS first, max(rounds) AS last,
                sum(probability) AS chance, max(cumulative) AS so_far
         FROM (SELECT *, count(*) OVER () / 100 + 1 AS width FROM snl_rounds(board, turns)
               WHERE cumulative > g.finish_probability / 1e6 AND rounds <= p99_rounds)
         GROUP BY rounds / width)) AS bars
FROM current_game, snl_game(board, turns) AS g`;

interface Row {
  status: string;
  error: string | null;
  median_rounds: number | null;
  p90_rounds: number | null;
  mean_turns: number | null;
  mean_rounds_for_all: number | null;
  bars: string;
}

type Bar = [first: number, last: number, chance: number, soFar: number];

function drawChart(bars: Bar[], width: number): Element {
  const title = ([first, last, chance, soFar]: Bar) =>
    `${first === last ? `Round ${first}` : `Rounds ${first} to ${last}`}: ${percent(chance)}\nOver by then: ${percent(soFar)}`;
  const y = (bar: Bar) => 100 * bar[2];
  return plot({
    width,
    height: 210,
    marginTop: 28,
    marginBottom: 38,
    style: { fontSize: "12px" },
    x: {
      label: "Round in which the game is won",
      tickFormat: (round: number) => (Number.isInteger(round) ? number(round) : ""),
    },
    y: { label: "Games, %", grid: true },
    marks: [
      rectY(bars, {
        x1: (bar: Bar) => bar[0] - 0.45,
        x2: (bar: Bar) => bar[1] + 0.45,
        y,
        fill: "var(--accent)",
      }),
      ruleY([0]),
      tip(bars, pointerX({ x: (bar: Bar) => (bar[0] + bar[1]) / 2, y, title })),
    ],
  });
}

function Chart({ bars }: { bars: string }): VNode {
  const holder = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const chart = drawChart(JSON.parse(bars), holder.current!.clientWidth);
    chart.setAttribute("aria-hidden", "true");
    holder.current!.replaceChildren(chart);
  }, [bars]);
  return (
    <div
      ref={holder}
      class="chart"
      role="img"
      aria-label="A chart of the chance that the game is won in each round"
    />
  );
}

function Lengths(row: Row): VNode {
  if (row.status === "unreachable") {
    return <p>Nobody can win, so the game has no length.</p>;
  }
  return (
    <>
      <Figures
        figures={[
          ["rounds or fewer, in half of all games", number(row.median_rounds)],
          ["rounds or fewer, in nine games of ten", number(row.p90_rounds)],
          ["turns in all, on average", number(row.mean_turns, 1)],
          ["rounds on average until all finish", number(row.mean_rounds_for_all, 1)],
        ]}
      />
      {row.bars !== "[]" && <Chart bars={row.bars} />}
      {row.error && <p class="warning">{plain(row.error)}</p>}
      {!row.error && row.mean_rounds_for_all === null && (
        <p>One of the players can never finish.</p>
      )}
    </>
  );
}

export function Length(): VNode {
  return (
    <Card title="How long a game lasts">
      <Answer query={useQuery<Row>(figures, SQL, tables.value)}>
        {(rows) => rows.map((row) => <Lengths {...row} />)}
      </Answer>
    </Card>
  );
}
