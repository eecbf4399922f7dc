// The boards in the console's database, once somebody has opened or changed one.
import type { VNode } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { Progress } from "../parts/answer";
import { Card } from "../parts/layout";
import { number } from "../parts/words";
import { Connection } from "../sql/connection";
import { committed, type Opened, opened, state } from "../sql/database";
import { useTask } from "../sql/query";
import { boardsIn, findSources, ROWS_TRIED, type Source } from "../sql/tables";
import { tab } from "../view";
import { Choices } from "./choices";

function Select(props: {
  label: string;
  value: string;
  options: string[];
  choose: (option: string) => void;
}): VNode {
  return (
    <label class="field">
      {props.label}
      <select value={props.value} onChange={(event) => props.choose(event.currentTarget.value)}>
        {props.options.map((option) => (
          <option value={option}>{option || "none"}</option>
        ))}
      </select>
    </label>
  );
}

const labelOf = ({ table, column }: Source): string => `${table}: ${column}`;

/** The chosen table and columns are remembered by name, since SQL may add and drop them. */
function Boards({ connection, sources }: { connection: Connection; sources: Source[] }): VNode {
  const [chosen, setChosen] = useState<{ source?: string; name?: string }>({});
  const source = sources.find((other) => labelOf(other) === chosen.source) ?? sources[0]!;
  const names = ["", ...source.others];
  const name = names.find((other) => other === chosen.name) ?? source.likeliestName;
  return (
    <>
      <div class="row">
        <Select
          label="Table and column"
          value={labelOf(source)}
          options={sources.map(labelOf)}
          choose={(label) => setChosen({ source: label })}
        />
        <Select
          label="Names are in"
          value={name}
          options={names}
          choose={(column) => setChosen({ ...chosen, name: column })}
        />
      </div>
      <Choices connection={connection} sql={boardsIn(source, name)} source={source.table} />
    </>
  );
}

/** The list reads its own copy of the database, so that it never waits for the console. */
function Database({ database, name, lacksLog }: Opened & { database: Uint8Array }): VNode {
  const connection = useMemo(() => new Connection({ database }), [database]);
  useEffect(() => () => connection.close(), [connection]);
  const task = useTask((signal) => findSources(connection, signal), [connection]);
  const { sources, problems } = task.latest ?? {};
  return (
    <Card title={`Boards in ${name}`}>
      <p class="aside">This page and its console work on a copy. The file is never changed.</p>
      {lacksLog && (
        <p class="warning">
          The latest changes may be missing from this list. If there is a file called {name}-wal,
          they are in it: choose or drop both files together.
        </p>
      )}
      {state.value.isInTransaction && (
        <p class="warning">
          A transaction is open under SQL. Its changes appear here after COMMIT.
        </p>
      )}
      <Progress task={task} />
      {problems?.map((problem) => (
        <p class="warning">{problem}</p>
      ))}
      {sources?.length === 0 && (
        <p class="warning">
          No boards were found. No column is called “board”, or has a valid board in its first{" "}
          {number(ROWS_TRIED)} rows. You can look through its tables under SQL.
        </p>
      )}
      {sources?.[0] && <Boards connection={connection} sources={sources} />}
    </Card>
  );
}

export function Stored(): VNode | null {
  // Each commit makes a new copy of the database. No copy is read while the Open tab is hidden.
  const seen = useRef<Uint8Array>(undefined);
  if (tab.value === "Open") {
    seen.current = committed.value;
  }
  const file = opened.value ?? { name: "the samples", lacksLog: false };
  return seen.current ? <Database key={opened.value} {...file} database={seen.current} /> : null;
}
