// The game on show, with its past. Every game that gets in here has been checked by snl.
import { computed, signal } from "@preact/signals";
import * as v from "valibot";
import { editing } from "../sql/connections";
import { type Change, replaceBoard } from "./changes";
import { Game, MOST_DRAWN, tablesOf } from "./game";

const History = v.object({ past: v.array(Game), present: Game, future: v.array(Game) });
type History = v.InferOutput<typeof History>;

const STORAGE_KEY = "snl";
const MOST_UNDOS = 100;

/** `start` sets it, before anything is shown. */
export const history = signal<History>(undefined as never);
export const game = computed(() => history.value.present);
export const tables = computed(() => tablesOf(game.value));

/** A problem that belongs beside no one control. */
export const notice = signal("");

/** An edit is being made or checked, which takes seconds on the largest boards. */
export const isEditing = signal(false);

function save(kept: History): boolean {
  try {
    localStorage.setItem(STORAGE_KEY, JSON.stringify(kept));
    return true;
  } catch {
    return false;
  }
}

function record(next: History): void {
  history.value = next;
  if (!save(next) && !save({ ...next, past: [], future: [] })) {
    notice.value =
      "This browser will not keep your work. Before you leave, save the board or copy its link.";
  }
}

// Words are checked by drawing them, if the board is small enough to draw.
const CHECK = `
SELECT iif(status = 'invalid', error, NULL) AS error,
       iif(status <> 'invalid' AND board ->> 'squares' <= ${MOST_DRAWN},
           length(snl_svg(board, NULL, json_set(words, '$.route', json('false')))), NULL)
FROM current_game, snl_game(board, turns)`;

async function check(candidate: Game): Promise<Game> {
  const [verdict] = await editing.rows<{ error: string | null }>(CHECK, tablesOf(candidate));
  if (verdict?.error) {
    throw new Error(verdict.error);
  }
  return candidate;
}

async function apply(change: Change): Promise<void> {
  const next = await check(await change(game.value));
  const { past, present } = history.value;
  if (JSON.stringify(next) !== JSON.stringify(present)) {
    record({ past: [...past, present].slice(-MOST_UNDOS), present: next, future: [] });
  }
}

let queue: Promise<unknown> = Promise.resolve();

/** Each step begins from where the one before it ended. */
function inTurn(step: () => void | Promise<void>): Promise<void> {
  const done = queue.then(step);
  queue = done.catch(() => {});
  return done;
}

/** Makes the change, or rejects with the reason and changes nothing. */
export const edit = (change: Change): Promise<void> =>
  inTurn(() => {
    isEditing.value = true;
    return apply(change).finally(() => (isEditing.value = false));
  });

export const undo = (): Promise<void> =>
  inTurn(() => {
    const { past, present, future } = history.value;
    const last = past.at(-1);
    return last && record({ past: past.slice(0, -1), present: last, future: [present, ...future] });
  });

export const redo = (): Promise<void> =>
  inTurn(() => {
    const {
      past,
      present,
      future: [next, ...future],
    } = history.value;
    return next && record({ past: [...past, present], present: next, future });
  });

/** The change to the board that a query gives, as `board` and `name`. */
export const boardFrom =
  (sql: string): Change =>
  async (current) => {
    const [row] = await editing.rows<{ board: string; name: string }>(sql);
    return replaceBoard(row!.board, row!.name)(current);
  };

async function firstVisit(): Promise<History> {
  const classic = boardFrom(
    "SELECT snl_json(board) AS board, 'Snakes and Ladders' AS name FROM boards WHERE name = 'classic'",
  );
  return { past: [], present: await classic({ turns: { players: 2 } } as Game), future: [] };
}

async function restore(saved: string): Promise<void> {
  try {
    const kept = v.parse(History, JSON.parse(saved));
    await check(kept.present);
    history.value = kept;
  } catch {
    notice.value = "The work that this browser kept could not be read.";
  }
}

function savedWork(): string | null {
  try {
    return localStorage.getItem(STORAGE_KEY);
  } catch {
    return null; // `record` says so, once there is work to lose
  }
}

export async function start(): Promise<void> {
  history.value = await firstVisit();
  const saved = savedWork();
  if (saved) {
    await restore(saved);
  }
  // Tabs share one store, so each follows the others. Otherwise it would save over their work.
  addEventListener("storage", ({ key, newValue }) => {
    if (key === STORAGE_KEY && newValue) {
      void inTurn(() => restore(newValue));
    }
  });
}
