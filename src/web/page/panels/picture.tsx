// The board as snl_svg draws it, plain or as a heat map.
import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { setPicture } from "../game/changes";
import { cannotHonour, ruleThatChangesRolls } from "../game/explain";
import { edit, game, given, shown } from "../game/store";
import { Progress, ShowQuery } from "../parts/answer";
import { Action } from "../parts/controls";
import { capitalised, counted } from "../parts/words";
import { editing, figures, quotedText, typedInteger } from "../sql/connections";
import { useQuery, useTask } from "../sql/query";
import { picture } from "../view";
import { Pointer, type Spot } from "./pointer";

// On a board with more squares than this, drawing after each letter would hold up the typing. Such
// a board is drawn only when the typing pauses.
const QUICKLY_DRAWN = 1000;
const PAUSE_MS = 700;

const HEAT_MAPS = { none: "No heat map", visits: "Visits in a game", position: "Where a token is" };
type HeatMap = keyof typeof HEAT_MAPS;

// One query gives the picture and its squares' places, so the two are always of the same board.
const PLAIN_SQL = `SELECT snl_svg(board, NULL, words) AS svg,
  (SELECT json_group_array(json_array(square, grid_row, grid_col))
   FROM snl_squares(board) WHERE square > 0) AS spots
FROM current_game`;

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
  caption: quotedText(
    `The chance in per cent that one token is on each square after ${counted(Number(moves), "move")}`,
  ),
  shades: `SELECT json_group_object(square, 100 * probability) FROM snl_positions(board, ${moves})`,
});

function heatSql({ caption, shades }: Shading): string {
  return `SELECT snl_svg(board, NULL, json_set(words,
  '$.caption', (words ->> 'caption') || char(10) || ${caption},
  '$.shade', json((${shades})))) AS svg
FROM current_game`;
}

/** The SVG is safe to insert, since it is parsed as XML and snl has escaped all its text. */
function Drawing({ svg, spots }: { svg: string; spots: Spot[] }): VNode {
  const holder = useRef<HTMLDivElement>(null);
  const root = useMemo(
    () => new DOMParser().parseFromString(svg, "image/svg+xml").querySelector("svg")!,
    [svg],
  );
  useLayoutEffect(() => holder.current!.replaceChildren(root), [root]);
  const { width, height } = root.viewBox.baseVal;
  const grid = root.querySelector<SVGRectElement>("rect.grid")!;
  const fraction = (length: SVGAnimatedLength, whole: number) =>
    `${(100 * length.baseVal.value) / whole}%`;
  const area = {
    left: fraction(grid.x, width),
    top: fraction(grid.y, height),
    width: fraction(grid.width, width),
    height: fraction(grid.height, height),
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
  const { route } = game.value;
  return (
    <label class="switch">
      <input
        type="checkbox"
        checked={route !== false}
        onChange={({ currentTarget: { checked } }) => edit(setPicture({ route: checked }))}
      />
      {Array.isArray(route) ? "Show the file's rolls" : "Show the solution"}
    </label>
  );
}

/** Says why a solution or heat map is not drawn, and offers to remove a game file's shading. */
function Remarks({ wantsHeat }: { wantsHeat: boolean }): VNode {
  const { turns, route, shade } = game.value;
  const rule = ruleThatChangesRolls(turns);
  const wanted = [route && "the solution", wantsHeat && "a heat map"].filter(Boolean).join(" and ");
  return (
    <>
      {rule && wanted && <p class="warning">{cannotHonour(capitalised(wanted), rule)}</p>}
      {shade && (
        <Action act={() => edit(setPicture({ shade: undefined }))}>
          Remove the file's shading
        </Action>
      )}
    </>
  );
}

export function Picture(): VNode {
  const [heatMap, setHeatMap] = useState<HeatMap>("none");
  const [moves, setMoves] = useState("5");
  const present = given.value;
  const delay = shown.value.typing && game.value.board.squares > QUICKLY_DRAWN ? PAUSE_MS : 0;
  const plain = useQuery<{ svg: string; spots: string }>(editing, PLAIN_SQL, present, delay);
  const shading = {
    none: undefined,
    visits: VISITS,
    position: positionsAfter(typedInteger(moves || "0")),
  }[ruleThatChangesRolls(game.value.turns) ? "none" : heatMap];
  const sql = shading && plain.latest && heatSql(shading);
  const heat = useTask(
    async (signal) => ({
      of: present,
      rows: sql ? await figures.rows<{ svg: string }>(sql, present, signal) : [],
    }),
    [sql, present],
    delay,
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
      {svg ? <Drawing key={shown.value.id} svg={svg} spots={spots} /> : <Progress task={plain} />}
      {/* Messages go below the picture, so that it never moves under the pointer. */}
      {sql && <Progress task={heat} />}
      {plain.error && <p>You can still edit it under Board, and see its figures.</p>}
      <Remarks wantsHeat={heatMap !== "none"} />
      <ShowQuery sql={sql ?? plain.sql} given={present} />
    </section>
  );
}
