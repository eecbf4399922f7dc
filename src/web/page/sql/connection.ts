// The page's side of a worker. A running query can be stopped only by ending its worker. So a
// connection keeps the database as it was last committed, and starts the next worker from that.
import type { Files, Given, Reply, Request, Result, State } from "./protocol";

/** The bundled worker.ts. On file:// a worker can start only from a blob. */
declare const WORKER_SOURCE: string;
const workerUrl = URL.createObjectURL(new Blob([WORKER_SOURCE], { type: "text/javascript" }));

/** A cancelled query may run this much longer, since most end sooner than a new worker starts. */
const GRACE_MS = 300;

/** The worker was stopped, or failed, before it answered. */
export class Ended extends Error {}

export class Connection {
  #worker?: Worker;
  #files?: Files;
  #queue: Promise<unknown> = Promise.resolve();
  onState?: (state: State) => void;

  /** Without files, the database is the samples. */
  constructor(files?: Files) {
    this.#files = files;
  }

  /** Queries run one at a time, in order. */
  run(sql: string, given: Given = {}, signal?: AbortSignal): Promise<Result> {
    const result = this.#queue.then(() => this.#send({ sql, given }, signal));
    this.#queue = result.catch(() => {});
    return result;
  }

  async rows<Row>(sql: string, given?: Given, signal?: AbortSignal): Promise<Row[]> {
    const { columns, rows } = await this.run(sql, given, signal);
    return rows.map((row) => Object.fromEntries(columns.map((name, i) => [name, row[i]])) as Row);
  }

  /** Fails the running query and ends the worker. The next query starts another. */
  close(): void {
    this.#worker?.dispatchEvent(new ErrorEvent("error", { message: "stopped" }));
  }

  #note(state: State): void {
    this.#files = state.committed ? { database: state.committed } : this.#files;
    this.onState?.(state);
  }

  #send(request: Request, signal?: AbortSignal): Promise<Result> {
    signal?.throwIfAborted();
    const files = this.#worker ? undefined : this.#files;
    const worker = (this.#worker ??= new Worker(workerUrl));
    let timer: ReturnType<typeof setTimeout> | undefined;
    const stop = () => (timer = setTimeout(() => this.close(), GRACE_MS));
    signal?.addEventListener("abort", stop);
    return new Promise<Result>((resolve, reject) => {
      worker.onmessage = ({ data }: MessageEvent<Reply>) => {
        if ("state" in data) {
          this.#note(data.state);
        } else if ("error" in data) {
          reject(new Error(data.error));
        } else {
          resolve(data.result);
        }
      };
      worker.onerror = ({ message }) => {
        worker.onmessage = null;
        worker.terminate();
        this.#worker = undefined;
        reject(new Ended(message || "SQLite could not start in this browser"));
      };
      worker.postMessage({ ...request, files });
    }).finally(() => {
      clearTimeout(timer);
      signal?.removeEventListener("abort", stop);
    });
  }
}
