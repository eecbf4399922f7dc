// How long a game lasts, as figures and as a chart.
import { plot, pointerX, rectY, ruleY, tip } from "@observablehq/plot";
import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { game } from "../game/store";
import { Answer } from "../parts/answer";
import { Card, Figures } from "../parts/layout";
import { counted, number, percent } from "../parts/words";
import { useFigures } from "./figures";

const SQL = `SELECT status, error, finish_probability, median_rounds, p90_rounds,
  mean_turns, mean_rounds_for_all,
  -- At most 100 bars, without the very shortest games or the longest 1 in 100.
  (SELECT json_group_array(json_array(first, last, chance, so_far))
   FROM (SELECT min(rounds) AS first, max(rounds) AS last,
                sum(probability) AS chance, max(cumulative) AS so_far
         FROM (SELECT *, (rounds - min(rounds) OVER ()) / (count(*) OVER () / 100 + 1) AS bar
               FROM snl_rounds(board, turns)
               WHERE cumulative > g.finish_probability / 1e6 AND rounds <= p99_rounds)
         GROUP BY bar)) AS bars
FROM current_game, snl_game(board, turns) AS g`;

interface Row {
  status: string;
  error: string | null;
  finish_probability: number | null;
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

function Chart({ json }: { json: string }): VNode {
  const holder = useRef<HTMLDivElement>(null);
  const bars = useMemo<Bar[]>(() => JSON.parse(json), [json]);
  useLayoutEffect(() => {
    const chart = drawChart(bars, holder.current!.clientWidth);
    chart.setAttribute("aria-hidden", "true");
    holder.current!.replaceChildren(chart);
  }, [bars]);
  const [first, last] = [bars[0]!, bars.at(-1)!].map(([from, to]) => to - from + 1);
  return (
    <>
      <div
        ref={holder}
        class="chart"
        role="img"
        aria-label="A chart of the chance that the game is won in each round"
      />
      {first! > 1 && (
        <p class="aside">
          Each bar holds {counted(first!, "round")}
          {last !== first && `, but the last holds ${number(last!)}`}.
        </p>
      )}
    </>
  );
}

function Lengths(row: Row): VNode {
  if (row.status === "unreachable") {
    const where = Array.isArray(game.value.turns.players) ? " from where they stand" : "";
    return <p>Nobody can win{where}, so the game has no length.</p>;
  }
  const games = row.finish_probability === 1 ? "all games" : "the games that are won";
  return (
    <>
      <Figures
        figures={[
          [`rounds or fewer, in half of ${games}`, number(row.median_rounds)],
          [`rounds or fewer, in nine tenths of ${games}`, number(row.p90_rounds)],
          ["turns in all, on average", number(row.mean_turns, 1)],
          ["rounds on average until all finish", number(row.mean_rounds_for_all, 1)],
        ]}
      />
      {row.bars !== "[]" && <Chart json={row.bars} />}
      {row.error && <p class="warning">{row.error}</p>}
      {!row.error && row.mean_rounds_for_all === null && (
        <p>One of the players can never finish.</p>
      )}
    </>
  );
}

export function Length(): VNode {
  return (
    <Card title="How long a game lasts">
      <Answer query={useFigures<Row>(SQL)}>
        {(rows) => rows.map((row) => <Lengths {...row} />)}
      </Answer>
    </Card>
  );
}
