import { FolderOpen } from "lucide-preact";
import { useRef, useState } from "preact/hooks";
import { t } from "../i18n";
import { Button } from "./button";

interface TextOrFileProps {
  label: string;
  placeholder: string;
  /** The words on the button. */
  action: string;
  /** The file endings to offer. */
  accept: string;
  busy: boolean;
  onGiven(source: Blob): void;
}

/** A form that takes a pasted text or a chosen file. */
export function TextOrFile({ label, placeholder, action, accept, busy, onGiven }: TextOrFileProps) {
  const [typed, setTyped] = useState("");
  const picker = useRef<HTMLInputElement>(null);

  function submit(event: Event) {
    event.preventDefault();
    onGiven(new Blob([typed]));
  }

  function pick(input: HTMLInputElement) {
    const file = input.files?.[0];
    // Otherwise a file could not be chosen again once it is mended.
    input.value = "";
    if (file) onGiven(file);
  }

  return (
    <form class="stack" onSubmit={submit}>
      <textarea
        class="input notation"
        rows={7}
        required
        spellcheck={false}
        aria-label={label}
        placeholder={placeholder}
        value={typed}
        onInput={(event) => setTyped(event.currentTarget.value)}
      />
      <div class="field-pair">
        <Button icon={FolderOpen} label={t("choose-file")} onClick={() => picker.current?.click()} />
        <button type="submit" class="button primary" aria-busy={busy}>
          {busy && <span class="spinner" />}
          {action}
        </button>
      </div>
      <input
        ref={picker}
        type="file"
        hidden
        accept={accept}
        onChange={(event) => pick(event.currentTarget)}
      />
    </form>
  );
}
