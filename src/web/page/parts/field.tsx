// A box for one value of the game. The box shows the stored value, except while the user types or
// after a refusal. Refused text stays in the box, with a message that it has not been applied.
import type { VNode } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { type Change, deferred } from "../game/changes";
import { newId } from "../game/library";
import { InTheWay } from "../game/resize";
import { edit, game, type Refusal, trial } from "../game/store";
import { useTask } from "../sql/query";
import { notify } from "./notice";

interface Props {
  label: string;
  value?: string | number | number[];
  change: (text: string) => Change;
  /** Words are stored at each keystroke. A number waits for Enter, or for the box to be left. */
  isWords?: boolean;
  hasLines?: boolean;
  hint?: string;
  placeholder?: string;
  hidesLabel?: boolean;
}

interface UnappliedProps {
  id: string;
  refusal: Refusal;
  change: Change;
  /** The value that the game still has, in place of the refused one. */
  stored: string;
  apply(instead?: Change): void;
  cancel(): void;
}

/** The change is tried again on each new state of the game, so that the reason stays true. */
function Unapplied({ id, refusal, change, stored, apply, cancel }: UnappliedProps): VNode {
  const now = game.value;
  const [why] = useTask(
    async () => [refusal.of === now ? refusal : await trial(change)],
    [refusal, now],
  ).latest ?? [refusal];
  const inTheWay = why?.cause instanceof InTheWay ? why.cause : undefined;
  return (
    <div class={`unapplied ${why ? "problem" : "warning"}`} role="alert" id={id}>
      <p>{why?.reason ?? "Not applied yet."}</p>
      {inTheWay && (
        <ul tabIndex={0} aria-label="In the way">
          {inTheWay.obstacles.map((obstacle) => (
            <li>{obstacle}</li>
          ))}
        </ul>
      )}
      <div class="row">
        {inTheWay && <button onClick={() => apply(inTheWay.clear)}>Remove and resize</button>}
        {!why && <button onClick={() => apply()}>Apply</button>}
        <button onClick={cancel}>Cancel</button>
        <span class="switch">The game has {stored || "none"}.</span>
      </div>
    </div>
  );
}

/** Some presses end in no click, such as one that is dragged away. */
const LONGEST_PRESS_MS = 1000;

/**
 * Waits for any mouse press to end. Pressing a button takes the focus from the box, whose value may
 * then be refused. If the message appeared at once, it would push the button away before the mouse
 * was released, and the click would be lost.
 */
function endOfPress(): Promise<unknown> | undefined {
  return document.documentElement.matches(":active")
    ? new Promise((resolve) => {
        addEventListener("click", () => setTimeout(resolve), { once: true, capture: true });
        setTimeout(resolve, LONGEST_PRESS_MS);
      })
    : undefined;
}

export function Field(props: Props): VNode {
  const { label, value, change, isWords, hasLines, hint, placeholder, hidesLabel } = props;
  const id = useId();
  // The cast is safe, since a textarea has every property of an input that is used here.
  const Box = (hasLines ? "textarea" : "input") as "input";
  const input = useRef<HTMLInputElement>(null);
  const stored = [value].flat().join(", ");
  const [draft, setDraft] = useState<string>();
  const [refusal, setRefusal] = useState<Refusal>();
  const isUntried = useRef(false);
  const typing = useRef<string>(undefined);

  // Scroll to a refusal only while the box has the focus. Otherwise the pointer is busy elsewhere.
  useLayoutEffect(() => {
    if (refusal && document.activeElement === input.current) {
      document.getElementById(`${id}-problem`)!.scrollIntoView({ block: "nearest" });
    }
  }, [refusal]);

  async function apply(instead?: Change): Promise<void> {
    const box = input.current!;
    const text = box.value;
    isUntried.current = false;
    const outcome = await edit(instead ?? deferred(() => change(text)), typing.current);
    if (outcome) {
      await endOfPress();
    }
    if (outcome && !box.isConnected) {
      notify(`${label}: ${outcome.reason}`);
    } else if (box.value === text) {
      setRefusal(outcome);
      setDraft(outcome && text);
    }
  }
  function cancel(): void {
    isUntried.current = false;
    setDraft(undefined);
    setRefusal(undefined);
  }
  function type(text: string): void {
    setDraft(text);
    isUntried.current = true;
    if (isWords) {
      typing.current ??= newId();
      void apply();
    } else {
      setRefusal(undefined);
    }
  }
  function press({ key, isComposing }: KeyboardEvent): void {
    if (key === "Enter" && !isComposing && (isUntried.current || refusal)) {
      void apply();
    } else if (key === "Escape") {
      cancel();
    }
  }
  function leave(): void {
    typing.current = undefined;
    if (isUntried.current && input.current) {
      void apply();
    }
  }

  return (
    <>
      <div class="field">
        <label for={id} class={hidesLabel ? "unseen" : undefined}>
          {label}
        </label>
        <Box
          ref={input}
          id={id}
          dir="auto"
          autocomplete="off"
          placeholder={placeholder}
          inputMode={typeof value === "number" ? "numeric" : "text"}
          value={draft ?? stored}
          aria-invalid={Boolean(refusal)}
          aria-describedby={`${id}-hint ${id}-problem`}
          onInput={(event) => type(event.currentTarget.value)}
          onKeyDown={press}
          onBlur={leave}
        />
        {hint && <small id={`${id}-hint`}>{hint}</small>}
      </div>
      {refusal && (
        <Unapplied
          id={`${id}-problem`}
          refusal={refusal}
          change={deferred(() => change(draft ?? stored))}
          stored={isWords && stored ? `“${stored}”` : stored}
          apply={apply}
          cancel={cancel}
        />
      )}
    </>
  );
}
