// What is on show, apart from the game itself.
import { signal } from "@preact/signals";
import { given } from "./game/store";
import { run } from "./sql/database";
import type { Given } from "./sql/protocol";

export const TABS = ["Figures", "Board", "Rules", "Games", "Open", "Share", "SQL"] as const;
export const tab = signal<(typeof TABS)[number]>("Figures");

/** The SVG of the present game, once it is drawn. */
export const picture = signal<string | undefined>(undefined);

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
