// A link holds the whole game in its fragment, which a browser sends to no server.
import * as v from "valibot";
import { plain } from "../parts/words";
import { Game } from "./game";
import { edit, notice } from "./store";

export function linkTo(game: Game): string {
  return new URL(`#${new URLSearchParams({ game: JSON.stringify(game) })}`, location.href).href;
}

/** Opens the address's game as an edit, so that Undo brings back what was there. */
export async function followLink(): Promise<void> {
  const text = new URLSearchParams(location.hash.slice(1)).get("game");
  if (text === null) {
    return;
  }
  // Or a reload would open it again, over later work.
  history.replaceState(null, "", location.href.replace(/#.*/, ""));
  await edit(() => v.parse(Game, JSON.parse(text))).catch((error: Error) => {
    const cause =
      error instanceof SyntaxError || v.isValiError(error)
        ? "It is damaged or cut short."
        : plain(error.message);
    notice.value = `That link could not be opened. ${cause} Your own work is still here.`;
  });
}
