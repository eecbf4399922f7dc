// The frame round a query's answer. It shows progress, any error, and the query's SQL.
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Query, Task } from "../sql/query";
import { askInConsole } from "../view";

export function Problem({ children }: { children?: string }): VNode | null {
  return children ? (
    <p class="problem" role="alert">
      {children}
    </p>
  ) : null;
}

/** Shows nothing once the task has a value. */
export function Progress({ task }: { task: Task<unknown> }): VNode | null {
  if (task.error) {
    return <Problem>{task.error}</Problem>;
  }
  if (task.value) {
    return null;
  }
  return (
    <p class={task.isStopped ? "progress" : "progress running"}>
      <span role="status">{task.isStopped ? "Stopped." : "Working…"}</span>
      <button onClick={task.isStopped ? task.restart : task.stop}>
        {task.isStopped ? "Try again" : "Stop"}
      </button>
    </p>
  );
}

export function ShowQuery({ sql, given }: Pick<Query<unknown>, "sql" | "given">): VNode {
  return (
    <details class="query">
      <summary>Show the query</summary>
      <pre>{sql}</pre>
      <button onClick={() => askInConsole(sql, given.text)}>Run it in the console</button>
    </details>
  );
}

export function Answer<Row>({
  query,
  children,
}: {
  query: Query<Row>;
  children: (rows: Row[]) => ComponentChildren;
}): VNode {
  // The frame keeps its height while the query runs, so that the page does not jump at each edit.
  const frame = useRef<HTMLDivElement>(null);
  const height = useRef(0);
  useLayoutEffect(() => void (height.current = frame.current!.offsetHeight));
  const isRunning = !query.value && !query.error && !query.isStopped;
  return (
    <>
      <div
        ref={frame}
        aria-busy={isRunning}
        style={{ minHeight: `${isRunning ? height.current : 0}px` }}
      >
        <Progress task={query} />
        {query.value && children(query.value)}
      </div>
      <ShowQuery {...query} />
    </>
  );
}
