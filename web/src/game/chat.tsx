import { ChevronUp, MessageCircle, SendHorizontal } from "lucide-preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { ChatLine, Color } from "../generated";
import { announce } from "../ui/announcer";
import { words } from "../words/game";

interface ChatProps {
  lines: ChatLine[];
  you: Color | null;
  /** Tells whether the line went out. */
  onSay(text: string): boolean;
}

/** Folded, it shows the newest unread line, so that talk never crowds the moves and is never missed. */
export function Chat({ lines, you, onSay }: ChatProps) {
  const [open, setOpen] = useState(false);
  const [read, setRead] = useState(lines.length);
  const [draft, setDraft] = useState("");
  const log = useRef<HTMLDivElement>(null);
  const unread = open ? undefined : lines.slice(read).at(-1);

  useLayoutEffect(() => {
    if (open) setRead(lines.length);
    else if (unread) announce(`${unread.name}: ${unread.text}`);
    log.current?.scrollTo(0, log.current.scrollHeight);
  }, [open, lines.length]);

  function submit(event: Event) {
    event.preventDefault();
    if (draft.trim() && onSay(draft.trim())) setDraft("");
  }

  return (
    <div class="chat">
      <button
        type="button"
        class={unread ? "unread" : ""}
        aria-expanded={open}
        onClick={() => setOpen(!open)}
      >
        <MessageCircle />
        {words.chat}
        <span class="grow">{unread?.text}</span>
        <ChevronUp />
      </button>
      {open && (
        <>
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
          <div ref={log} role="log" aria-label={words.chat} tabIndex={0}>
            {lines.length === 0 && <span class="muted">{words.chatEmpty}</span>}
            {lines.map(({ color, name, text }, index) => (
              <p key={index} class={color === you ? "own" : ""}>
                <span class="visually-hidden">{name}: </span>
                {text}
              </p>
            ))}
          </div>
          <form class="row" onSubmit={submit}>
            <input
              class="input grow"
              aria-label={words.chatMessage}
              maxLength={200}
              value={draft}
              onInput={(event) => setDraft(event.currentTarget.value)}
            />
            <button type="submit" class="button icon" aria-label={words.send}>
              <SendHorizontal />
            </button>
          </form>
        </>
      )}
    </div>
  );
}
