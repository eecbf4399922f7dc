// The floating notice, for messages that do not belong beside any one control.
import { signal } from "@preact/signals";

/** A brief notice reports something that went well, and disappears by itself. */
export const notice = signal<{ text: string; isBrief: boolean } | undefined>(undefined);

const BRIEF_MS = 4000;
let timer: ReturnType<typeof setTimeout> | undefined;

/** With no text, takes the notice away. */
export function notify(text?: string, { isBrief = false } = {}): void {
  notice.value = text ? { text, isBrief } : undefined;
  clearTimeout(timer);
  timer = isBrief ? setTimeout(notify, BRIEF_MS) : undefined;
}
