// The games that this browser keeps, for all its tabs. They are in IndexedDB, because only there can
// one tab read and write without another coming between. In a browser that denies a page its storage,
// every function here rejects.
import { type IDBPDatabase, openDB } from "idb";
import type { Game } from "./game";

export interface History {
  past: Game[];
  present: Game;
  future: Game[];
}

/** A stored format: a later release must go on reading it. */
export interface Entry extends History {
  /** These sort by when they were made. */
  id: string;
  /** New at each write. One that was never written has none. */
  revision?: string;
  changedAt: number;
  /** The spell of typing that made `present`. Its next letter is the same step of Undo. */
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

/** Gives it back with its new revision; or nothing, if another tab has written since it was read. */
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
 * Release 0.3.0 kept one history, as JSON in localStorage. Each text that is found there is added as a
 * game, once. It stays there, for a copy of that page which is still in use.
 */
export async function adoptOlderWork(read: (text: string) => Entry): Promise<void> {
  const text = localStorage.getItem("snl");
  const adopting = (await library()).transaction(["games", "adopted"], "readwrite");
  const adopted = adopting.objectStore("adopted");
  if (text && text !== (await adopted.get("snl"))) {
    await adopted.put(text, "snl"); // first, so that damage is told of only once
    await adopting.objectStore("games").put({ ...read(text), revision: newId() });
  }
  await adopting.done;
}
