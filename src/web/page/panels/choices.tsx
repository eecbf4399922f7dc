// The boards that a text or a table holds, to search and choose from.
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { readGame } from "../game/file";
import { playersIn } from "../game/game";
import { asName } from "../game/sources";
import { addGame, game, type Outcome } from "../game/store";
import { Answer, Problem } from "../parts/answer";
import { Action } from "../parts/controls";
import { notify } from "../parts/notice";
import { counted, number, sizeOf } from "../parts/words";
import type { Connection } from "../sql/connection";
import { quotedText } from "../sql/connections";
import type { Given } from "../sql/protocol";
import { useQuery } from "../sql/query";

const AT_A_TIME = 20;

interface Found {
  id: string | null;
  name: string | null;
  /** The board as snl_json writes it, or null if it is invalid. */
  board: string | null;
  warning: string | null;
  error: string | null;
  /** The JSON in the database that `board` was read from. A board found in a text has none. */
  written?: string | Uint8Array;
}

interface Props {
  connection: Connection;
  /** A query that gives the columns of Found. */
  sql: string;
  text?: Given["text"];
  /** The name of the file or table, for a game that has none of its own. */
  source: string;
}

async function open(found: Found, content: string | Uint8Array, spareName: string): Outcome {
  let warning;
  const refusal = await addGame(async () => {
    const bare = { board: found.board!, name: found.name ?? "", content };
    const read = await readGame(bare, playersIn(game.value.turns));
    warning = read.warning;
    return read.game.name || read.game.title ? read.game : { ...read.game, name: spareName };
  });
  if (warning && !refusal) {
    notify(warning);
  }
  return refusal;
}

function FoundBoard({
  found,
  text,
  spareName,
}: { found: Found; spareName: string } & Given): VNode {
  const { id, name, board, warning, error, written } = found;
  const shown = name?.slice(0, 200) || `Board ${id}`;
  return (
    <li class="row">
      <p>
        <b>
          <bdi>{shown}</bdi>
        </b>
        <small>
          <bdi>#{id}</bdi>
          {board && ` · ${sizeOf(JSON.parse(board))}`}
        </small>
      </p>
      {board && (
        <Action isMain label={`Open ${shown}`} act={() => open(found, written ?? text!, spareName)}>
          Open
        </Action>
      )}
      {warning && <p class="warning">Check this: {warning}</p>}
      <Problem>{error ?? undefined}</Problem>
    </li>
  );
}

export function Choices({ connection, sql, text, source }: Props): VNode {
  const [wanted, setWanted] = useState("");
  const sought = quotedText(wanted.trim().replace(/^#/, ""));
  const matches = wanted.trim()
    ? `instr(page_caseless(concat_ws(' ', id, name)), page_caseless(${sought}))`
    : "true";
  const [counts] =
    useQuery<{ total: number; matching: number }>(
      connection,
      `SELECT count(*) AS total, count(*) FILTER (WHERE ${matches}) AS matching FROM (${sql})`,
      { text },
    ).latest ?? [];
  const { total, matching } = counts ?? { total: 0, matching: 0 };

  const [page, setPage] = useState(0);
  const lastPage = Math.max(Math.ceil(matching / AT_A_TIME) - 1, 0);
  const at = Math.min(page, lastPage);
  const query = useQuery<Found>(
    connection,
    `SELECT * FROM (${sql})\nWHERE ${matches} LIMIT ${AT_A_TIME} OFFSET ${at * AT_A_TIME}`,
    { text },
  );
  const turner = (words: string, to: number) => (
    <button
      class="repeats"
      aria-disabled={to < 0 || to > lastPage}
      onClick={() => setPage(Math.max(to, 0))}
    >
      {words}
    </button>
  );
  return (
    <>
      {(total > 1 || wanted) && (
        <>
          <label class="field">
            Find by name or id
            <input
              type="search"
              dir="auto"
              onInput={(event) => (setWanted(event.currentTarget.value), setPage(0))}
            />
          </label>
          <div class="row pages">
            {lastPage > 0 && turner("Earlier", at - 1)}
            <small role="status">
              {wanted.trim() && `${number(matching)} of `}
              {counted(total, "board")}
              {lastPage > 0 && `, page ${number(at + 1)} of ${number(lastPage + 1)}`}
            </small>
            {lastPage > 0 && turner("Later", at + 1)}
          </div>
        </>
      )}
      <Answer query={query}>
        {(rows) =>
          rows.length === 0 ? (
            <p>There are no such boards.</p>
          ) : (
            <ul class="choices">
              {rows.map((found) => (
                <FoundBoard
                  found={found}
                  text={text}
                  spareName={asName(total > 1 ? `${source} #${found.id}` : source)}
                />
              ))}
            </ul>
          )
        }
      </Answer>
    </>
  );
}
