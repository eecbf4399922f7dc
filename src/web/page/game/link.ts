// A link holds the whole game in its fragment, which a browser sends to no server.
import * as v from "valibot";
import { notify } from "../parts/notice";
import { Game } from "./game";
import { addGame, type Outcome } from "./store";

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

/** Returns the game's JSON from a link, or from a link's part from # on. Otherwise gives null. */
export function linkedJson(address: string): string | null {
  const [, fragment] = address.trim().match(/^[^\s#]*#(\S*)$/) ?? [];
  return new URLSearchParams(fragment).get("game");
}

export const addLinkedGame = (json: string): Outcome =>
  addGame(() => gameIn(json), "That link could not be opened.");

/** Adds the game in the page's address. Returns false if the address has no game. */
export async function followLink(): Promise<boolean> {
  const json = linkedJson(location.hash);
  if (json === null) {
    return false;
  }
  const refusal = await addLinkedGame(json);
  if (refusal) {
    notify(`${refusal.reason} Your own work is still here.`);
  }
  // Remove the fragment, or each reload would add the game again.
  history.replaceState(history.state, "", location.href.replace(/#.*/, ""));
  return true;
}
