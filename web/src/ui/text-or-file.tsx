import { FolderOpen } from "lucide-preact";
import { useRef, useState } from "preact/hooks";

interface TextOrFileProps {
  words: { text: string; placeholder: string; file: string; submit: string };
  /** The file endings to offer. */
  accept: string;
  busy: boolean;
  onGiven(source: Blob): void;
}

/** A form that takes a pasted text or a chosen file. */
export function TextOrFile({ words, accept, busy, onGiven }: TextOrFileProps) {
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
        aria-label={words.text}
        placeholder={words.placeholder}
        value={typed}
        onInput={(event) => setTyped(event.currentTarget.value)}
      />
      <div class="field-pair">
        <button type="button" class="button" onClick={() => picker.current?.click()}>
          <FolderOpen />
          {words.file}
        </button>
        <button type="submit" class="button primary" aria-busy={busy}>
          {busy && <span class="spinner" />}
          {words.submit}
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
