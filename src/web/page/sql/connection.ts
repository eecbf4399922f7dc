// The page's side of a worker. A running query can be stopped only by ending its worker, so a
// connection keeps what it needs to start another.
import type { Reply, Request, Result, Tables } from "./protocol";

/** The bundled worker.ts. On file:// a worker can start only from a blob. */
declare const WORKER_SOURCE: string;
const workerUrl = URL.createObjectURL(new Blob([WORKER_SOURCE], { type: "text/javascript" }));

/** An unwanted query may run on this long, since most end sooner than a new worker starts. */
const GRACE_MS = 300;

export class Connection {
  #worker?: Worker;
  #file?: Uint8Array;
  #queue: Promise<unknown> = Promise.resolve();

  /** Without a file's bytes, the database is the samples. */
  constructor(file?: Uint8Array) {
    this.#file = file;
  }

  /** Queries run one at a time, in order. */
  run(sql: string, tables: Tables = {}, signal?: AbortSignal): Promise<Result> {
    const result = this.#queue.then(() => this.#send({ sql, tables }, signal));
    this.#queue = result.catch(() => {});
    return result;
  }

  async rows<Row>(sql: string, tables?: Tables, signal?: AbortSignal): Promise<Row[]> {
    const { columns, rows } = await this.run(sql, tables, signal);
    return rows.map((row) => Object.fromEntries(columns.map((name, i) => [name, row[i]])) as Row);
  }

  /** Fails the running query and ends the worker. The next query starts another. */
  close(): void {
    this.#worker?.dispatchEvent(new ErrorEvent("error", { message: "stopped" }));
  }

  #send(request: Request, signal?: AbortSignal): Promise<Result> {
    signal?.throwIfAborted();
    const file = this.#worker ? undefined : this.#file;
    const worker = (this.#worker ??= new Worker(workerUrl));
    let timer: ReturnType<typeof setTimeout> | undefined;
    const stop = () => (timer = setTimeout(() => this.close(), GRACE_MS));
    signal?.addEventListener("abort", stop);
    return new Promise<Result>((resolve, reject) => {
      worker.onmessage = ({ data: { outcome, file } }: MessageEvent<Reply>) => {
        this.#file = file ?? this.#file;
        return "error" in outcome ? reject(new Error(outcome.error)) : resolve(outcome);
      };
      worker.onerror = ({ message }) => {
        worker.terminate();
        this.#worker = undefined;
        reject(new Error(message || "SQLite could not start in this browser"));
      };
      worker.postMessage({ ...request, file });
    }).finally(() => {
      clearTimeout(timer);
      signal?.removeEventListener("abort", stop);
    });
  }
}
