// The games that this browser keeps, for all its tabs. They are in IndexedDB, whose transactions
// let one tab read and then write without another coming between. In a browser that denies a page
// its storage, every function here rejects.
import { type IDBPDatabase, openDB } from "idb";
import type { Game } from "./game";

export interface History {
  past: Game[];
  present: Game;
  future: Game[];
}

/** A stored format: a later release must go on reading it. */
export interface Entry extends History {
  /** Ids sort in the order in which they were made. */
  id: string;
  /** Each write sets a new revision. An entry that was never written has none. */
  revision?: string;
  changedAt: number;
  /** Identifies the run of typing that made `present`. A whole run is one step of Undo. */
  typing?: string;
}

export const newId = (): string => `${Date.now()}-${Math.random().toString(36).slice(2)}`;

type Library = IDBPDatabase<{
  games: { key: string; value: Entry };
  adopted: { key: string; value: string };
}>;

let connection: Promise<Library> | undefined;

const library = async (): Promise<Library> =>
  (connection ??= openDB("snl", 1, {
    upgrade(db: Library) {
      db.createObjectStore("games", { keyPath: "id" });
      db.createObjectStore("adopted");
    },
    terminated: () => (connection = undefined), // as iOS does to a page in the background
  }));

let channel: BroadcastChannel | undefined;
const otherTabs = (): BroadcastChannel => (channel ??= new BroadcastChannel("snl"));

export async function onChangeElsewhere(listener: () => void): Promise<void> {
  otherTabs().onmessage = listener;
}

export const readAll = async (): Promise<Entry[]> => (await library()).getAll("games");

/** Returns the entry with its new revision, or undefined if another tab wrote it meanwhile. */
export async function write(entry: Entry): Promise<Entry | undefined> {
  const { store, done } = (await library()).transaction("games", "readwrite");
  const stored = await store.get(entry.id);
  if (stored && stored.revision !== entry.revision) {
    return undefined;
  }
  const written = { ...entry, revision: newId() };
  await Promise.all([store.put(written), done]);
  otherTabs().postMessage(null);
  return written;
}

export async function erase(id: string): Promise<void> {
  await (await library()).delete("games", id);
  otherTabs().postMessage(null);
}

/**
 * Adds the game that release 0.3.0 of the page keeps as JSON in localStorage. Each distinct text is
 * added only once. The text is not removed, since a copy of that release may still be in use.
 */
export async function adoptOlderWork(read: (text: string) => Entry): Promise<void> {
  const text = localStorage.getItem("snl");
  const adopting = (await library()).transaction(["games", "adopted"], "readwrite");
  const adopted = adopting.objectStore("adopted");
  if (text && text !== (await adopted.get("snl"))) {
    await adopted.put(text, "snl"); // before `read`, so a damaged text is reported only once
    await adopting.objectStore("games").put({ ...read(text), revision: newId() });
  }
  await adopting.done;
}
