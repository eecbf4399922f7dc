// The list of games, and the one that this tab shows. Only valid games get into this store. A
// *step* is one queued operation on the store, such as an edit, an undo or adding a game.
import { computed, signal } from "@preact/signals";
import * as v from "valibot";
import { notify } from "../parts/notice";
import type { Change } from "./changes";
import { check } from "./check";
import { asGiven } from "./explain";
import { Game, isSame, nameOf } from "./game";
import * as library from "./library";
import type { Entry, History } from "./library";
import { sample } from "./sources";

const MOST_UNDOS = 100;

/** Every game, the newest first. */
export const games = signal<Entry[]>([]);
/** The game on show, which `start` sets. It is not in `games` if another tab has deleted it. */
export const shown = signal<Entry>(undefined as never);
export const game = computed(() => shown.value.present);
export const given = computed(() => asGiven(game.value));

/** The entries that the browser would not store, which last only as long as this tab. */
const unstored = new WeakSet<Entry>();
export const hasUnstoredGames = computed(() => games.value.some((entry) => unstored.has(entry)));

/** How many steps are waiting or under way. One can take seconds on the largest boards. */
export const stepsPending = signal(0);

/** Why a step was not taken. The reason holds only for `of`, the game that was then on show. */
export interface Refusal {
  reason: string;
  cause: Error;
  of: Game;
}
export type Outcome = Promise<Refusal | undefined>;

const outcomeOf = (work: Promise<unknown>, failure = "Not changed"): Outcome =>
  work.then(
    () => undefined,
    (cause: Error) => ({ reason: `${failure}: ${cause.message}.`, cause, of: game.value }),
  );

let queue: Promise<unknown> = Promise.resolve();

/** Queues a step, so that it begins from where the step before it ended. */
function inTurn(step: () => Promise<void>, failure?: string): Outcome {
  stepsPending.value++;
  const outcome = outcomeOf(queue.then(step), failure).finally(() => stepsPending.value--);
  queue = outcome;
  return outcome;
}

/** The game on show, once every step that has been asked for is taken. */
export const settledGame = (): Promise<Game> => queue.then(() => game.value);

// --- Keeping in step with the library ---

/** Sets the list of games. If two entries have the same id, the later in the array wins. */
function list(entries: Entry[]): void {
  const byId = new Map(entries.map((entry) => [entry.id, entry]));
  games.value = [...byId.values()].sort((a, b) => (a.id < b.id ? 1 : -1));
  shown.value = byId.get(shown.value?.id) ?? shown.value;
}

async function refresh(): Promise<void> {
  const known = games.value;
  const stored = await library.readAll().catch(() => known);
  const asKnown = (entry: Entry) =>
    known.find(({ id, revision }) => id === entry.id && revision === entry.revision) ?? entry;
  list([...known.filter((entry) => unstored.has(entry)), ...stored.map(asKnown)]);
}

/** Stores and lists the entry. Returns false if another tab wrote that game first. */
async function keep(entry: Entry): Promise<boolean> {
  const kept = await library.write(entry).catch(() => (unstored.add(entry), entry));
  if (kept) {
    list([...games.value, kept]);
  }
  return kept !== undefined;
}

// --- The history of the game on show ---

type Step = (entry: Entry) => Promise<(History & Pick<Entry, "typing">) | undefined>;

/** Takes a step in the shown game's history, and retries it if another tab writes first. */
const advance = (step: Step): Outcome =>
  inTurn(async () => {
    for (;;) {
      const { id, revision } = shown.value;
      const next = await step(shown.value);
      if (!next || (await keep({ ...next, id, revision, changedAt: Date.now() }))) {
        return notify();
      }
      await refresh();
    }
  });

type SlowChange = (game: Game) => Game | Promise<Game>;

/** Each change checks the text that it sets, so snl is asked only about a new board or rules. */
async function changed(present: Game, change: SlowChange): Promise<Game> {
  const next = await change(present);
  if (next.board !== present.board || next.turns !== present.turns) {
    await check(asGiven(next));
  }
  return next;
}

/** Gives the outcome that `edit` would give, without making the edit. */
export const trial = (change: Change): Outcome => outcomeOf(changed(game.value, change));

/** The edits that have been asked for and are not yet stored, in order. */
export const waiting: { change: Change; typing?: string }[] = [];

/** As `edit`, for a change that may have to ask snl. A reload drops it if it is not yet made. */
export const editSlowly = (change: SlowChange, typing?: string): Outcome =>
  advance(async (entry) => {
    const { past, present } = entry;
    const next = await changed(present, change);
    if (isSame(next, present)) {
      return undefined;
    }
    const earlier = typing && typing === entry.typing ? past : [...past, present];
    return { past: earlier.slice(-MOST_UNDOS), present: next, future: [], typing };
  });

/** Consecutive changes with the same `typing` id are undone together. */
export function edit(change: Change, typing?: string): Outcome {
  waiting.push({ change, typing });
  return editSlowly(change, typing).finally(() => waiting.shift());
}

export const undo = (): Outcome =>
  advance(async ({ past, present, future }) => {
    const last = past.at(-1);
    return last && { past: past.slice(0, -1), present: last, future: [present, ...future] };
  });

export const redo = (): Outcome =>
  advance(
    async ({ past, present, future: [next, ...future] }) =>
      next && { past: [...past, present], present: next, future },
  );

// --- The list ---

const entryOf = (steps: History): Entry => ({
  ...steps,
  id: library.newId(),
  changedAt: Date.now(),
});

/** The browser's history records which game is shown, so that reload and Back return to it. */
function show(id?: string): boolean {
  const lastChanged = [...games.value].sort((a, b) => b.changedAt - a.changedAt)[0];
  const entry = games.value.find((other) => other.id === id) ?? lastChanged;
  if (entry) {
    shown.value = entry;
    history.replaceState({ game: entry.id }, "");
  }
  return entry !== undefined;
}

async function add(present: Game): Promise<void> {
  await check(asGiven(present));
  const entry = entryOf({ past: [], present, future: [] });
  await keep(entry);
  show(entry.id);
}

async function showOrBegin(id?: string): Promise<void> {
  if (!show(id)) {
    await add({ ...(await sample("classic", 2)), name: "", title: "Snakes and Ladders" });
  }
}

/** Always adds a new game, so that opening a link or a file never replaces the user's work. */
export const addGame = (make: () => Game | Promise<Game>, failure = "Not opened"): Outcome =>
  inTurn(async () => {
    const left = nameOf(game.value);
    await add(await make());
    notify(`This is a new game. “${left}” is still under Games.`, { isBrief: true });
  }, failure);

export const showGame = (id?: string): Outcome =>
  inTurn(async () => {
    notify();
    await showOrBegin(id);
  });

export const deleteGame = ({ id, revision }: Entry): Outcome =>
  inTurn(async () => {
    if (revision) {
      await library.erase(id);
    }
    notify();
    list(games.value.filter((entry) => entry.id !== id));
    if (id === shown.value.id) {
      await showOrBegin();
    }
  }, "Not deleted");

/** Stores the game on show again, after another tab deleted it. */
export const restoreGame = (): Outcome => advance(async (entry) => entry);

const OlderWork = v.object({ past: v.array(Game), present: Game, future: v.array(Game) });

export async function start(): Promise<void> {
  await library
    .adoptOlderWork((text) => entryOf(v.parse(OlderWork, JSON.parse(text))))
    .catch((error) => {
      if (error instanceof SyntaxError || v.isValiError(error)) {
        notify("The work that an earlier version of this page kept could not be read.");
      }
    });
  await refresh();
  await showOrBegin(history.state?.game);
  // This fails if the browser denies storage, which the user already learns of through `keep`.
  library.onChangeElsewhere(() => inTurn(refresh)).catch(() => {});
  // A background page may miss other tabs' messages, and WebKit sends none between local files.
  addEventListener("focus", () => inTurn(refresh));
  document.addEventListener("visibilitychange", () => document.hidden || inTurn(refresh));
}
