// A link holds the whole game in its fragment, which a browser sends to no server.
import * as v from "valibot";
import { notify } from "../parts/notice";
import { Game } from "./game";
import { addGame } from "./store";

export function linkTo(game: Game): string {
  return new URL(`#${new URLSearchParams({ game: JSON.stringify(game) })}`, location.href).href;
}

function gameIn(text: string): Game {
  try {
    return v.parse(Game, JSON.parse(text));
  } catch {
    throw new Error("it is damaged or cut short");
  }
}

/** False if the address has no game. */
export async function followLink(): Promise<boolean> {
  const text = new URLSearchParams(location.hash.slice(1)).get("game");
  if (text === null) {
    return false;
  }
  const refusal = await addGame(() => gameIn(text), "That link could not be opened.");
  if (refusal) {
    notify(`${refusal.reason} Your own work is still here.`);
  }
  // Or each reload would add it again.
  history.replaceState(history.state, "", location.href.replace(/#.*/, ""));
  return true;
}
