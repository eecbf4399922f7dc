// Hooks that run a query, or other slow work, for a component.
import { useEffect, useMemo, useState } from "preact/hooks";
import type { Connection } from "./connection";
import type { Given } from "./protocol";

export interface Task<Value> {
  /** `value` and `error` are for the present inputs. Both are unset while running or stopped. */
  value?: Value;
  error?: string;
  /** The last value, even if the inputs have since changed. */
  latest?: Value;
  isStopped: boolean;
  stop(): void;
  restart(): void;
}

export interface Query<Row> extends Task<Row[]> {
  sql: string;
  given: Given;
}

/**
 * Does the work again whenever an input changes, and calls off what is no longer wanted. It first
 * waits for `delayMs`, in case the inputs change again.
 */
export function useTask<Value>(
  work: (signal: AbortSignal) => Promise<Value>,
  inputs: unknown[],
  delayMs = 0,
): Task<Value> {
  const [restarts, setRestarts] = useState(0);
  const run = useMemo(() => new AbortController(), [...inputs, restarts]);
  const [ended, setEnded] = useState<{ run?: AbortController; value?: Value; error?: string }>({});
  useEffect(() => {
    const end = (outcome: object) => run.signal.aborted || setEnded({ run, ...outcome });
    const begin = () =>
      work(run.signal).then(
        (value) => end({ value }),
        (error: Error) => end({ error: error.message }),
      );
    void (delayMs ? setTimeout(begin, delayMs) : begin());
    return () => run.abort();
  }, [run]);
  return {
    ...(ended.run === run && ended),
    latest: ended.value,
    isStopped: run.signal.aborted,
    stop() {
      run.abort();
      setEnded({ run });
    },
    restart: () => setRestarts(restarts + 1),
  };
}

export function useQuery<Row>(
  connection: Connection,
  sql: string,
  given: Given = {},
  delayMs = 0,
): Query<Row> {
  const inputs = [connection, sql, given.board, given.turns, given.words, given.text];
  return {
    sql,
    given,
    ...useTask((signal) => connection.rows<Row>(sql, given, signal), inputs, delayMs),
  };
}
