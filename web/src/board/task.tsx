import "./task.css";
import { Check, Eye, X } from "lucide-preact";
import type { Color, Problem } from "../generated";
import { t } from "../i18n";
import { Piece } from "./piece";

const ICONS = { good: Check, bad: X, plain: Eye };

export interface Prompt {
  /** Without one, the king of the side to move stands beside the words. */
  tone?: keyof typeof ICONS;
  title: string;
  text?: string;
}

/** What a puzzle or a drill asks, or says of the last try. Screen readers hear each change. */
export function TaskPrompt({ side, prompt, refusal }: { side: Color; prompt: Prompt; refusal?: Problem }) {
  const { tone, title, text }: Prompt = refusal
    ? {
        tone: "bad",
        title: refusal.kind === "illegalMove" ? t("board-illegal") : t("board-failure"),
        text: refusal.message,
      }
    : prompt;
  const Icon = tone && ICONS[tone];
  return (
    <div class="bar task-prompt" role="status">
      <span class={`task-icon ${tone ?? ""}`}>{Icon ? <Icon /> : <Piece color={side} kind="king" />}</span>
      <div>
        <h3>{title}</h3>
        {text && <p class="muted">{text}</p>}
      </div>
    </div>
  );
}
