import { Copy } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { useId } from "preact/hooks";
import { t } from "../i18n";
import { copyText } from "../lib/clipboard";
import { Button } from "./button";
import { toast } from "./toasts";

interface ChoiceProps<T> {
  label: string;
  hideLabel?: boolean;
  options: readonly { value: T; label: ComponentChildren }[];
  value: T;
  onChange(value: T): void;
  class?: string;
}

/** One of a few values, all in view. Also serves as a row of tabs. */
export function Choice<T>({ label, hideLabel, options, value, onChange, class: extra = "" }: ChoiceProps<T>) {
  const name = useId();
  return (
    <fieldset class={`choice ${extra}`}>
      <legend class={hideLabel ? "visually-hidden" : "label"}>{label}</legend>
      <div class="options">
        {options.map((option) => (
          <label key={String(option.value)}>
            <input
              type="radio"
              name={name}
              checked={option.value === value}
              onChange={() => onChange(option.value)}
            />
            {option.label}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

interface SwitchProps {
  label: string;
  hint?: string;
  checked: boolean;
  disabled?: boolean;
  onChange(checked: boolean): void;
}

export function Switch({ label, hint, onChange, ...state }: SwitchProps) {
  return (
    <label class="switch">
      <span>
        {label}
        {hint && <small>{hint}</small>}
      </span>
      <input type="checkbox" {...state} onChange={(event) => onChange(event.currentTarget.checked)} />
    </label>
  );
}

interface FieldProps {
  label: string;
  hint?: string;
  value: string;
  onInput(value: string): void;
  type?: "text" | "password" | "number" | "search" | "date" | "datetime-local";
  placeholder?: string;
  autocomplete?: string;
  /** The id of a `<datalist>` of suggestions. */
  list?: string;
  required?: boolean;
  min?: number;
  max?: number;
  step?: number | "any";
}

export function Field({ label, hint, onInput, type = "text", ...input }: FieldProps) {
  return (
    <Labelled label={label} hint={hint}>
      {(shared) => (
        <input
          {...shared}
          // Preact's types want a literal here, to check it against the input's role.
          type={type as "text"}
          autocapitalize="off"
          onInput={(event) => onInput(event.currentTarget.value)}
          {...input}
        />
      )}
    </Labelled>
  );
}

type LinesProps = Pick<FieldProps, "label" | "hint" | "value" | "required" | "onInput">;

/** A field for several lines. */
export function Lines({ label, hint, onInput, ...area }: LinesProps) {
  return (
    <Labelled label={label} hint={hint}>
      {(shared) => (
        <textarea {...shared} rows={5} onInput={(event) => onInput(event.currentTarget.value)} {...area} />
      )}
    </Labelled>
  );
}

interface LabelledProps extends Pick<FieldProps, "label" | "hint"> {
  children(shared: { id: string; class: string; spellcheck: boolean; "aria-describedby"?: string }): VNode;
}

function Labelled({ label, hint, children }: LabelledProps) {
  const id = useId();
  return (
    <div class="field">
      <label class="label" for={id}>
        {label}
      </label>
      {children({ id, class: "input", spellcheck: false, "aria-describedby": hint && `${id}-hint` })}
      {hint && (
        <span id={`${id}-hint`} class="muted small">
          {hint}
        </span>
      )}
    </div>
  );
}

interface SelectProps {
  label: string;
  /** The words for each value. */
  options: Record<string, string>;
  value: string;
  onChange(value: string): void;
}

/** The options of a `Select`. */
export function labels<const T extends string>(
  values: readonly T[],
  word: (value: T) => string,
): Record<string, string> {
  return Object.fromEntries(values.map((value) => [value, word(value)]));
}

export function Select({ label, options, value, onChange }: SelectProps) {
  return (
    <Labelled label={label}>
      {(shared) => (
        <select {...shared} value={value} onChange={(event) => onChange(event.currentTarget.value)}>
          {Object.entries(options).map(([option, text]) => (
            <option key={option} value={option}>
              {text}
            </option>
          ))}
        </select>
      )}
    </Labelled>
  );
}

export async function copy(text: string): Promise<void> {
  toast(t((await copyText(text)) ? "copied" : "copy-failed"));
}

/** A line of text to take away: a link, a FEN, a token. */
export function CopyField({ label, text }: { label: string; text: string }) {
  return (
    <div class="row">
      <input
        class="input grow"
        readOnly
        aria-label={label}
        value={text}
        onFocus={(event) => event.currentTarget.select()}
      />
      <Button icon={Copy} label={t("copy")} onClick={() => copy(text)} />
    </div>
  );
}
