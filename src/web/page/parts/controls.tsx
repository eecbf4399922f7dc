// Controls that change the game. A change that is refused gets its reason beside the control, which
// keeps what was typed.
import type { ComponentChildren, VNode } from "preact";
import { useId, useLayoutEffect, useState } from "preact/hooks";
import type { Change } from "../game/changes";
import { edit } from "../game/store";
import { Problem } from "./answer";
import { plain } from "./words";

/** Gives the last refusal, and a way to try a change. The refusal goes when `shown` changes. */
export function useEdit(shown?: unknown): [string, (change: Change) => Promise<boolean>] {
  const [refusal, setRefusal] = useState("");
  useLayoutEffect(() => setRefusal(""), [shown]);
  async function attempt(change: Change): Promise<boolean> {
    const reason = await edit(change).then(
      () => "",
      (error: Error) => `Not changed. ${plain(error.message)}`,
    );
    setRefusal(reason);
    return !reason;
  }
  return [refusal, attempt];
}

interface Control<Value> {
  label: string;
  value: Value;
  change: (value: Value) => Change;
}

/** Its text takes effect on Enter, or on leaving it. */
export function Field({
  label,
  value,
  change,
  hint,
  hidesLabel,
}: Omit<Control<string>, "value"> & {
  value?: string | number | number[];
  hint?: string;
  hidesLabel?: boolean;
}): VNode {
  const id = useId();
  const text = [value].flat().join(", ");
  const [draft, setDraft] = useState<string>();
  const [refusal, attempt] = useEdit(text);
  useLayoutEffect(() => setDraft(undefined), [text]);
  return (
    <div class="field">
      <label for={id} class={hidesLabel ? "unseen" : undefined}>
        {label}
      </label>
      <input
        id={id}
        dir="auto"
        autocomplete="off"
        placeholder={hidesLabel ? label : undefined}
        inputMode={typeof value === "number" ? "numeric" : "text"}
        value={draft ?? text}
        aria-invalid={Boolean(refusal)}
        aria-describedby={`${id}-hint ${id}-problem`}
        onInput={(event) => setDraft(event.currentTarget.value)}
        onChange={({ currentTarget: { value } }) => attempt((game) => change(value)(game))}
      />
      {hint && <small id={`${id}-hint`}>{hint}</small>}
      <Problem id={`${id}-problem`}>{refusal}</Problem>
    </div>
  );
}

export function Choice<Key extends string>({
  label,
  value,
  change,
  options,
}: Control<Key> & { options: Record<Key, string> }): VNode {
  const id = useId();
  const [refusal, attempt] = useEdit(value);
  async function choose(select: HTMLSelectElement) {
    const chosen = select.value as Key;
    select.value = (await attempt(change(chosen))) ? chosen : value;
  }
  return (
    <div class="field wide">
      <label for={id}>{label}</label>
      <select id={id} value={value} onChange={(event) => choose(event.currentTarget)}>
        {Object.entries<string>(options).map(([key, words]) => (
          <option value={key}>{words}</option>
        ))}
      </select>
      <Problem>{refusal}</Problem>
    </div>
  );
}

/** A few fields that take effect together. `fields` maps each label to its first value. */
export function Form({
  fields,
  action,
  change,
}: {
  fields: Record<string, string>;
  action: string;
  change: (values: string[]) => Change;
}): VNode {
  const [refusal, attempt] = useEdit();
  async function submit(form: HTMLFormElement) {
    const values = [...new FormData(form).values()].map(String);
    const isDone = await attempt((game) => change(values)(game));
    // A form that begins empty is for adding things, so it gets ready for the next.
    if (isDone && !Object.values(fields).some(Boolean)) {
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
      onSubmit={(event) => {
        event.preventDefault();
        void submit(event.currentTarget);
      }}
    >
      {Object.entries(fields).map(([label, first]) => (
        <label class="field">
          {label}
          <input name={label} defaultValue={first} dir="auto" autocomplete="off" />
        </label>
      ))}
      <button class="main">{action}</button>
      <Problem>{refusal}</Problem>
    </form>
  );
}

export function Action({
  label,
  change,
  isMain,
  children,
}: {
  label?: string;
  change: Change;
  isMain?: boolean;
  children: ComponentChildren;
}): VNode {
  const [refusal, attempt] = useEdit();
  return (
    <>
      <button
        class={isMain ? "main" : undefined}
        aria-label={label}
        onClick={() => attempt(change)}
      >
        {children}
      </button>
      <Problem>{refusal}</Problem>
    </>
  );
}
