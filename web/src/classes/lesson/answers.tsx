import "./lesson.css";
import type { DrawShape } from "@lichess-org/chessground/draw";
import { Eye, EyeOff } from "lucide-preact";
import { Board } from "../../board/board";
import { api, type LegalMove, type QuestionTally } from "../../generated";
import { t } from "../../i18n";
import { writeMoves } from "../../i18n/notation";
import { Button } from "../../ui/button";
import { Meter } from "../../ui/states";
import type { LessonProps } from "./use-lesson";

/** The class's answers as arrows. They are hidden at first, so that nobody copies the commonest. */
export function Answers({ lesson, question }: LessonProps & { question: QuestionTally }) {
  const { position, answered, answers } = question;
  const reveal = () => lesson.act((id) => api.lesson.reveal(id, !answers));
  return (
    <div class="class-answers">
      <Board position={position} orientation={position.turn} shapes={arrows(answers ?? [], answered)} />
      <div class="stack">
        <h2>{t("lesson-to-move", { color: position.turn })}</h2>
        <p role="status">
          {t("lesson-answered", { answered, present: Math.max(answered, lesson.present.length) })}
        </p>
        <div class="row">
          <Button
            kind={answers ? "" : "primary"}
            icon={answers ? EyeOff : Eye}
            label={t(answers ? "lesson-hide-answers" : "lesson-show-answers")}
            onClick={reveal}
          />
          <Button label={t("lesson-end-question")} onClick={() => lesson.act(api.lesson.endQuestion)} />
        </div>
        <ol aria-label={t("lesson-answers")}>
          {answers?.map(([move, count]) => (
            <li key={move.uci}>
              <b class="notation">{writeMoves(move.san)}</b>
              <Meter share={count / answered} />
              <span class="numeric">{count}</span>
            </li>
          ))}
        </ol>
      </div>
    </div>
  );
}

/** Promotions to different pieces share an arrow. */
function arrows(answers: [LegalMove, number][], all: number): DrawShape[] {
  const shared = new Map<string, [LegalMove, number]>();
  for (const [move, count] of answers)
    shared.set(move.from + move.to, [move, count + (shared.get(move.from + move.to)?.[1] ?? 0)]);
  return [...shared.values()].map(([{ from, to }, count]) => ({
    orig: from,
    dest: to,
    brush: "blue",
    modifiers: { lineWidth: Math.round(6 + (10 * count) / all) },
    label: { text: String(count) },
  }));
}
