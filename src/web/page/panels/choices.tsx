// The boards that a text or a database holds, to choose from.
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { replaceBoard } from "../game/changes";
import { game } from "../game/store";
import { Answer, Problem } from "../parts/answer";
import { Action } from "../parts/controls";
import { counted } from "../parts/words";
import type { Connection } from "../sql/connection";
import type { Tables } from "../sql/protocol";
import { useQuery } from "../sql/query";

const AT_A_TIME = 20;

interface Found {
  name: string | null;
  /** From snl_json. */
  board: string | null;
  warning: string | null;
  error: string | null;
}

function FoundBoard({ name, board, warning, error, number }: Found & { number: number }): VNode {
  const { squares, jumps } = JSON.parse(board ?? "{}");
  const shown = name?.slice(0, 200) || `Board ${number}`;
  return (
    <li>
      <div class="row">
        <p>
          <b>
            <bdi>{shown}</bdi>
          </b>
          {board && (
            <small>
              {counted(squares, "square")}, {counted(Object.keys(jumps).length, "jump")}
            </small>
          )}
        </p>
        {board && (
          <Action isMain label={`Use ${shown}`} change={replaceBoard(board, name ?? "")}>
            {board === JSON.stringify(game.value.board) ? "In use" : "Use"}
          </Action>
        )}
      </div>
      {warning && <p class="warning">Check this: {warning}</p>}
      <Problem>{error}</Problem>
    </li>
  );
}

/** `sql` gives the columns of Found. */
export function Choices({
  connection,
  sql,
  tables,
}: {
  connection: Connection;
  sql: string;
  tables?: Tables;
}): VNode {
  // Another search or text begins at its first page.
  const [place, setPlace] = useState({ sql, tables, skipped: 0 });
  const skipped = place.sql === sql && place.tables === tables ? place.skipped : 0;
  const turn = (by: number) => setPlace({ sql, tables, skipped: skipped + by });
  const query = useQuery<Found>(
    connection,
    `${sql}\nLIMIT ${AT_A_TIME + 1} OFFSET ${skipped}`,
    tables,
  );
  const hasMore = (query.latest?.length ?? 0) > AT_A_TIME;
  return (
    <>
      {(skipped > 0 || hasMore) && (
        <div class="row pages">
          <button aria-disabled={skipped === 0} onClick={() => skipped > 0 && turn(-AT_A_TIME)}>
            Earlier
          </button>
          <small role="status">Page {skipped / AT_A_TIME + 1}</small>
          <button aria-disabled={!hasMore} onClick={() => hasMore && turn(AT_A_TIME)}>
            Later
          </button>
        </div>
      )}
      <Answer query={query}>
        {(rows) =>
          rows.length === 0 ? (
            <p>There are no such boards.</p>
          ) : (
            <ul class="choices">
              {rows.slice(0, AT_A_TIME).map((row, i) => (
                <FoundBoard {...row} number={skipped + i + 1} />
              ))}
            </ul>
          )
        }
      </Answer>
    </>
  );
}
