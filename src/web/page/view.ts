// What is on show, apart from the game itself.
import { computed, signal } from "@preact/signals";
import { game, given } from "./game/store";
import { run } from "./sql/database";
import type { Given } from "./sql/protocol";

export const TABS = [
  "Figures",
  "Board",
  "Rules",
  "Design",
  "Games",
  "Open",
  "Share",
  "SQL",
] as const;
export const tab = signal<(typeof TABS)[number]>("Figures");

/** The SVG of the present game, once it is drawn. */
export const picture = signal<string | undefined>(undefined);

type Jump = [from: number, to: number];

/** What "Make it last" did. `of` is the JSON of the board and the turns that it left. */
export const lastTuning = signal<{ of: string; moved: { old: Jump; now: Jump }[] } | undefined>();

/** The jumps that it moved, for as long as the game plays as it was left. */
export const movedJumps = computed(() => {
  const { board, turns } = game.value;
  const tuning = lastTuning.value;
  return tuning && tuning.of === JSON.stringify([board, turns]) ? tuning.moved : undefined;
});

/** What is in the console's box. */
export const typedSql = signal("");

/** The last query that the page itself put in the console's box. */
let offeredSql = "";
/** The last pasted or opened text that such a query read, through the view `brought`. */
let broughtText: Given["text"];

export const runInConsole = (sql: string): Promise<void> =>
  run(sql, { ...given.value, text: broughtText });

/** Runs a query of the page's, and puts it in the box unless the user has typed there. */
export function askInConsole(sql: string, text?: Given["text"]): void {
  if (!typedSql.value.trim() || typedSql.value === offeredSql) {
    typedSql.value = offeredSql = sql;
  }
  broughtText = text ?? broughtText;
  void runInConsole(sql);
  if (tab.value !== "SQL") {
    tab.value = "SQL";
    document.getElementById("tab-SQL")?.focus();
  }
}
