// The board as snl_svg draws it, plain or as a heat map.
import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { tables } from "../game/store";
import { Progress, ShowQuery } from "../parts/answer";
import { counted } from "../parts/words";
import { editing, figures, typedInteger } from "../sql/connections";
import { useQuery, useTask } from "../sql/query";
import { picture, showsRoute } from "../view";
import { Pointer, type Spot } from "./pointer";

const HEAT_MAPS = { none: "No heat map", visits: "Visits in a game", position: "Where a token is" };
type HeatMap = keyof typeof HEAT_MAPS;

// The squares' places come with the picture, so that the two are always of the same board.
function plainSql(route: boolean): string {
  return `SELECT snl_svg(board, NULL, json_set(words, '$.route', json('${route}'))) AS svg,
  (SELECT json_group_array(json_array(square, grid_row, grid_col))
   FROM snl_squares(board) WHERE square > 0) AS spots
FROM current_game`;
}

/** SQL for a heat map's caption, and a query of each square's shade. */
interface Shading {
  caption: string;
  shades: string;
}

const VISITS: Shading = {
  caption: `iif(snl_min_moves(board) < 0, 'No game finishes, so there are no visits to show',
    'Visits to each square by one token, in an average game that finishes')`,
  shades: "SELECT json_group_object(square, mean_visits) FROM snl_squares(board)",
};

const positionsAfter = (moves: string): Shading => ({
  caption: `'The chance in per cent that one token is on each square after ${counted(Number(moves), "move")}'`,
  shades: `SELECT json_group_object(square, 100 * probability) FROM snl_positions(board, ${moves})`,
});

function heatSql({ caption, shades }: Shading, route: boolean): string {
  return `SELECT snl_svg(board, NULL, json_set(words, '$.route', json('${route}'),
  '$.caption', ${caption},
  '$.shade', json((${shades})))) AS svg
FROM current_game`;
}

/** Parsed as XML, in which snl has escaped all text. */
function Drawing({ svg, spots }: { svg: string; spots: Spot[] }): VNode {
  const holder = useRef<HTMLDivElement>(null);
  const root = useMemo(
    () => new DOMParser().parseFromString(svg, "image/svg+xml").querySelector("svg")!,
    [svg],
  );
  useLayoutEffect(() => holder.current!.replaceChildren(root), [root]);
  const { width, height } = root.viewBox.baseVal;
  const grid = root.querySelector<SVGRectElement>("rect.grid")!;
  const share = (length: SVGAnimatedLength, whole: number) =>
    `${(100 * length.baseVal.value) / whole}%`;
  const area = {
    left: share(grid.x, width),
    top: share(grid.y, height),
    width: share(grid.width, width),
    height: share(grid.height, height),
  };
  return (
    <Pointer spots={spots} area={area} shape={width / height}>
      <div
        ref={holder}
        class="drawing"
        role="img"
        aria-label={root.querySelector("title")?.textContent ?? "The board"}
      />
    </Pointer>
  );
}

export function RouteSwitch(): VNode {
  return (
    <label class="switch">
      <input
        type="checkbox"
        checked={showsRoute.value}
        onChange={(event) => (showsRoute.value = event.currentTarget.checked)}
      />
      Show the solution
    </label>
  );
}

export function Picture(): VNode {
  const [heatMap, setHeatMap] = useState<HeatMap>("none");
  const [moves, setMoves] = useState("5");
  const present = tables.value;
  const plain = useQuery<{ svg: string; spots: string }>(
    editing,
    plainSql(showsRoute.value),
    present,
  );
  const shading = {
    none: undefined,
    visits: VISITS,
    position: positionsAfter(typedInteger(moves || "0")),
  }[heatMap];
  const sql = shading && plain.latest && heatSql(shading, showsRoute.value);
  const heat = useTask(
    async (signal) => ({
      of: present,
      rows: sql ? await figures.rows<{ svg: string }>(sql, present, signal) : [],
    }),
    [sql, present],
  );
  const drawn = plain.latest?.[0];
  const spots = useMemo<Spot[]>(() => JSON.parse(drawn?.spots ?? "[]"), [drawn?.spots]);
  // An earlier heat map of the same game may stay a moment, since its caption says what it is.
  const svg = (sql && heat.latest?.of === present && heat.latest.rows[0]?.svg) || drawn?.svg;
  useLayoutEffect(() => void (picture.value = plain.value && svg));
  return (
    <section
      class="card picture"
      aria-label="The board"
      aria-busy={!plain.value && !plain.error}
      tabIndex={-1}
    >
      <div class="row views">
        <RouteSwitch />
        <select
          aria-label="Heat map"
          value={heatMap}
          onChange={(event) => setHeatMap(event.currentTarget.value as HeatMap)}
        >
          {Object.entries(HEAT_MAPS).map(([key, words]) => (
            <option value={key}>{words}</option>
          ))}
        </select>
        {heatMap === "position" && (
          <label class="switch">
            after
            <input
              inputMode="numeric"
              value={moves}
              onInput={(event) => setMoves(event.currentTarget.value)}
            />
            moves
          </label>
        )}
      </div>
      {sql && <Progress task={heat} />}
      {svg ? <Drawing svg={svg} spots={spots} /> : <Progress task={plain} />}
      {plain.error && <p>You can still edit it under Board, and see its figures.</p>}
      <ShowQuery sql={sql ?? plain.sql} />
    </section>
  );
}
