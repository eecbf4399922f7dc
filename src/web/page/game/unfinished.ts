// Storing an edit takes a moment, and a reload does not wait. So the edits that are still waiting
// are put in sessionStorage, which is synchronous, and are made when the page comes back.
import { type Game, isSame } from "./game";
import { edit, game, waiting } from "./store";

const KEY = "snl-unfinished";

interface Unfinished {
  /** The game before the first edit, and after each. Any of them may be the one that got stored. */
  stages: Game[];
  typing?: string;
}

/** Ignores errors: neither a refused edit nor denied storage is worth a message here. */
function ifPossible(work: () => unknown): void {
  try {
    work();
  } catch {
    return;
  }
}

export function setEditsAside(): void {
  (document.activeElement as HTMLElement | null)?.blur(); // which applies a number being typed
  const unfinished: Unfinished = { stages: [game.value], typing: waiting.at(-1)?.typing };
  for (const { change } of waiting) {
    ifPossible(() => unfinished.stages.push(change(unfinished.stages.at(-1)!)));
  }
  if (unfinished.stages.length > 1) {
    ifPossible(() => sessionStorage.setItem(KEY, JSON.stringify(unfinished)));
  }
}

/**
 * Makes the edits that setEditsAside saved. They are dropped if the game has changed in some other
 * way, since they would undo what was done in another tab.
 */
export function resumeEdits(): void {
  ifPossible(() => {
    const text = sessionStorage.getItem(KEY);
    sessionStorage.removeItem(KEY);
    if (text) {
      const { stages, typing }: Unfinished = JSON.parse(text);
      void edit(
        (now) => (stages.some((stage) => isSame(stage, now)) ? stages.at(-1)! : now),
        typing,
      );
    }
  });
}
