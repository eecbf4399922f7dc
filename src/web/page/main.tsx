// The page's entry point. Every figure and picture on it comes from a query, run in a worker.
import { render } from "preact";
import { App } from "./app";
import { followLink } from "./game/link";
import { redo, start, undo } from "./game/store";
import { openFile } from "./panels/open";
import { keepFocusIn } from "./parts/focus";

function onKey(event: KeyboardEvent): void {
  const step = { z: event.shiftKey ? redo : undo, y: redo }[event.key.toLowerCase()];
  const isTyping = (event.target as Element).matches("textarea, input:not([type=checkbox])");
  if (step && (event.ctrlKey || event.metaKey) && !isTyping) {
    event.preventDefault();
    void step();
  }
}

function onDrag(event: DragEvent): void {
  if (event.dataTransfer?.types.includes("Files")) {
    event.preventDefault();
    if (event.type === "drop") {
      void openFile(event.dataTransfer.files[0]);
    }
  }
}

async function main(root: HTMLElement): Promise<void> {
  await start();
  await followLink();
  root.replaceChildren();
  render(<App />, root);
  keepFocusIn(root);
  addEventListener("hashchange", followLink);
  addEventListener("keydown", onKey);
  addEventListener("dragover", onDrag);
  addEventListener("drop", onDrag);
}

const root = document.getElementById("app")!;
main(root).catch((error: Error) => (root.textContent = `snl could not start: ${error.message}`));
