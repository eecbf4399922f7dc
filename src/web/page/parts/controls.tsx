// Buttons, lists and forms that change the game or add one. A refusal appears beside the control.
import type { ComponentChildren, VNode } from "preact";
import { useId, useRef, useState } from "preact/hooks";
import type { Change } from "../game/changes";
import { edit, game, type Outcome, type Refusal } from "../game/store";
import { Problem } from "./answer";

/** The reason for a control's last refusal, until the game changes and it may no longer be true. */
function useRefusal(): [string | undefined, (refusal?: Refusal) => void] {
  const [refusal, setRefusal] = useState<Refusal>();
  return [refusal && refusal.of === game.value ? refusal.reason : undefined, setRefusal];
}

export function Choice<Key extends string>({
  label,
  value,
  change,
  options,
}: {
  label: string;
  value: Key;
  change: (value: Key) => Change;
  options: Record<Key, string>;
}): VNode {
  const id = useId();
  const [reason, setRefusal] = useRefusal();
  const [tried, setTried] = useState<Key>();
  async function choose(chosen: Key) {
    setTried(chosen);
    setRefusal(await edit(change(chosen)));
    setTried(undefined);
  }
  return (
    <div class="field wide">
      <label for={id}>{label}</label>
      <select
        id={id}
        value={tried ?? value}
        onChange={(event) => choose(event.currentTarget.value as Key)}
      >
        {Object.entries<string>(options).map(([key, words]) => (
          <option value={key}>{words}</option>
        ))}
      </select>
      <Problem>{reason}</Problem>
    </div>
  );
}

const valuesOf = (form: HTMLFormElement): string[] => [...new FormData(form).values()].map(String);

/** A few fields that take effect together. `fields` maps each label to its first value. */
export function Form({
  fields,
  action,
  act,
  wordsIn,
}: {
  fields: Record<string, string>;
  action: string;
  act: (values: string[]) => Outcome;
  /** The label of the one field that is not for a number. */
  wordsIn?: string;
}): VNode {
  const [reason, setRefusal] = useRefusal();
  const isBusy = useRef(false);
  async function submit(form: HTMLFormElement) {
    const values = valuesOf(form);
    isBusy.current = true;
    const refusal = await act(values);
    isBusy.current = false;
    setRefusal(refusal);
    // A form that begins empty is for adding things, so it gets ready for the next.
    const isForAdding = !Object.values(fields).some(Boolean);
    if (!refusal && isForAdding && String(values) === String(valuesOf(form))) {
      form.reset();
      if (form.contains(document.activeElement)) {
        form.querySelector("input")!.focus();
      }
    }
  }
  return (
    <form
      class="row"
      aria-label={action}
      onInput={() => setRefusal()}
      onSubmit={(event) => {
        event.preventDefault();
        if (!isBusy.current) {
          void submit(event.currentTarget);
        }
      }}
    >
      {Object.entries(fields).map(([label, first]) => (
        <label class="field">
          {label}
          <input
            name={label}
            defaultValue={first}
            inputMode={label === wordsIn ? "text" : "numeric"}
            dir="auto"
            autocomplete="off"
          />
        </label>
      ))}
      <button class="main">{action}</button>
      <Problem>{reason}</Problem>
    </form>
  );
}

export function Action({
  label,
  act,
  isMain,
  children,
}: {
  label?: string;
  act: () => Outcome | undefined;
  isMain?: boolean;
  children: ComponentChildren;
}): VNode {
  const [reason, setRefusal] = useRefusal();
  return (
    <>
      <button
        class={isMain ? "main" : undefined}
        aria-label={label}
        onClick={async () => setRefusal(await act())}
      >
        {children}
      </button>
      <Problem>{reason}</Problem>
    </>
  );
}
