// What is on show, apart from the game itself.
import { signal } from "@preact/signals";
import type { Tables } from "./sql/protocol";

export const TABS = ["Figures", "Board", "Rules", "Open", "Share", "SQL"] as const;
export const tab = signal<(typeof TABS)[number]>("Figures");

export const showsRoute = signal(true);

/** The SVG of the present game, once it is drawn. */
export const picture = signal<string | undefined>(undefined);

/** The text that was last pasted or opened, as the table `brought`. */
export const brought = signal<Tables | undefined>(undefined);

/** What is typed in the console, and the query that it last ran. */
export const typedSql = signal("");
export const askedSql = signal<{ sql: string } | undefined>(undefined);

export function ask(sql: string): void {
  typedSql.value = sql;
  askedSql.value = { sql };
}

export function askInConsole(sql: string): void {
  ask(sql);
  tab.value = "SQL";
  document.getElementById("tab-SQL")?.focus();
}
