import "./move-input.css";
import { Keyboard } from "lucide-preact";
import { useRef } from "preact/hooks";
import { t } from "../i18n";
import { useKeys } from "../lib/hooks";

interface MoveInputProps {
  onMove(text: string): void;
  label?: string;
  example?: string;
}

/** The field for typed moves. The key `m` reaches it from anywhere on the page. */
export function MoveInput({
  onMove,
  label = t("board-type-move"),
  example = t("board-type-move-example"),
}: MoveInputProps) {
  const field = useRef<HTMLInputElement>(null);
  useKeys({ m: () => field.current?.focus() });

  function submit(event: Event) {
    event.preventDefault();
    if (!field.current) return;
    const text = field.current.value.trim();
    field.current.value = "";
    if (text) onMove(text);
  }

  return (
    <form class="move-input" onSubmit={submit}>
      <Keyboard />
      <input
        ref={field}
        aria-label={label}
        aria-keyshortcuts="m"
        placeholder={example}
        maxLength={20}
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        enterKeyHint="send"
      />
    </form>
  );
}
