// The page's entry point. Every figure and picture on it comes from a query, run in a worker.
import { effect } from "@preact/signals";
import { render } from "preact";
import { App } from "./app";
import { nameOf } from "./game/game";
import { followLink } from "./game/link";
import { game, hasUnstoredGames, redo, showGame, start, stepsPending, undo } from "./game/store";
import { resumeEdits, setEditsAside } from "./game/unfinished";
import { openFiles } from "./panels/open";
import { keepFocusIn } from "./parts/focus";
import { hasWorkToLose } from "./sql/database";

function onKey(event: KeyboardEvent): void {
  const step = { z: event.shiftKey ? redo : undo, y: redo }[event.key.toLowerCase()];
  const isTyping = (event.target as Element).matches("textarea, input:not([type=checkbox])");
  if (step && (event.ctrlKey || event.metaKey) && !isTyping) {
    event.preventDefault();
    void step();
  }
}

/**
 * Makes a double click press a button only once. The first click may move another button under the
 * pointer, which the second would then press. Buttons of the class `repeats` take every click.
 */
function onClick(event: MouseEvent): void {
  if (event.detail > 1 && (event.target as Element).closest("button:not(.repeats)")) {
    event.preventDefault();
    event.stopPropagation();
  }
}

function onDrag(event: DragEvent): void {
  if (event.dataTransfer?.types.includes("Files")) {
    event.preventDefault();
    if (event.type === "drop") {
      void openFiles([...event.dataTransfer.files]);
    }
  }
}

async function onNavigation({ state }: PopStateEvent): Promise<void> {
  if (!(await followLink()) && state) {
    await showGame(state.game);
  }
}

function onLeaving(event: BeforeUnloadEvent): void {
  const hasRefusedText = document.querySelector(".unapplied") !== null;
  if (stepsPending.value > 0 || hasRefusedText || hasUnstoredGames.value || hasWorkToLose.value) {
    event.preventDefault(); // so the browser asks first
  }
}

async function main(root: HTMLElement): Promise<void> {
  await start();
  resumeEdits();
  await followLink();
  root.replaceChildren();
  render(<App />, root);
  keepFocusIn(root);
  effect(() => void (document.title = `${nameOf(game.value)} · snl`));
  addEventListener("popstate", onNavigation);
  addEventListener("beforeunload", onLeaving);
  addEventListener("pagehide", setEditsAside);
  addEventListener("keydown", onKey);
  addEventListener("click", onClick, { capture: true });
  addEventListener("dragover", onDrag);
  addEventListener("drop", onDrag);
}

const root = document.getElementById("app")!;
main(root).catch((error: Error) => (root.textContent = `snl could not start: ${error.message}`));
