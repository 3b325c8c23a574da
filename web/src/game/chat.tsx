import "./chat.css";
import { ChevronUp, MessageCircle, SendHorizontal } from "lucide-preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { realName } from "../app/real-names";
import { t } from "../i18n";
import { announce } from "../ui/announcer";
import { type LocalGame, linesOnTheirWay } from "./local-game";

/** Folded, it shows the newest unread line, so that talk never crowds the moves and is never missed. */
export function Chat({ local, onSay }: { local: LocalGame; onSay(text: string): void }) {
  const { game, refusedLine } = local;
  const [lines, unsent] = [game.chat ?? [], linesOnTheirWay(local)];
  const [open, setOpen] = useState(false);
  const [read, setRead] = useState(lines.length);
  const [draft, setDraft] = useState("");
  const log = useRef<HTMLDivElement>(null);
  const unread = open ? undefined : lines.slice(read).at(-1);

  useLayoutEffect(() => {
    if (open) setRead(lines.length);
    else if (unread) announce(`${realName(unread.name)}: ${unread.text}`);
    log.current?.scrollTo(0, log.current.scrollHeight);
  }, [open, lines.length, unsent.length]);

  useLayoutEffect(() => {
    if (open) log.current?.parentElement?.scrollIntoView({ block: "nearest" });
  }, [open]);

  useLayoutEffect(() => {
    if (refusedLine) setDraft((typed) => `${refusedLine.text} ${typed}`.trim());
  }, [refusedLine]);

  function submit(event: Event) {
    event.preventDefault();
    if (draft.trim()) onSay(draft.trim());
    setDraft("");
  }

  return (
    <div class={open ? "chat open" : "chat"}>
      <button
        type="button"
        class={unread ? "bar unread" : "bar"}
        aria-expanded={open}
        onClick={() => setOpen(!open)}
      >
        <MessageCircle />
        {t("game-chat")}
        <span class="grow one-line">{unread?.text}</span>
        <ChevronUp />
      </button>
      {open && (
        <>
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
          <div ref={log} role="log" aria-label={t("game-chat")} tabIndex={0}>
            {lines.length + unsent.length === 0 && <span class="muted">{t("game-chat-empty")}</span>}
            {lines.map(({ color, name, text }, index) => (
              <p key={index} class={color === game.you ? "own" : ""}>
                <span class="visually-hidden">{realName(name)}: </span>
                {text}
              </p>
            ))}
            {unsent.map(({ id, text }) => (
              <p key={`unsent ${id}`} class="own unsent" title={t("game-unsent")}>
                {text}
              </p>
            ))}
          </div>
          <form class="row" onSubmit={submit}>
            <input
              class="input grow"
              aria-label={t("game-chat-message")}
              maxLength={200}
              value={draft}
              onInput={(event) => setDraft(event.currentTarget.value)}
            />
            <button type="submit" class="button icon" aria-label={t("game-send")}>
              <SendHorizontal />
            </button>
          </form>
        </>
      )}
    </div>
  );
}
