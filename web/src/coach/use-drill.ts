import { useState } from "preact/hooks";
import { presentMove } from "../board/feedback";
import { findMove, type Marks, markLanding } from "../board/placement";
import { playSound } from "../board/sounds";
import type { Prompt } from "../board/task";
import { useMoveAttempt } from "../board/use-move-attempt";
import { api, type DrillCard, type DrillSolution, type DrillVerdict } from "../generated";
import { t } from "../i18n";
import { formatList } from "../i18n/format";
import { writeMoves } from "../i18n/notation";

interface Drilling {
  prompt: Prompt;
  marks?: Marks;
  /** There once the card is done. */
  end?: { solution: DrillSolution; dueInMs: number };
}

export function useDrill(card: DrillCard) {
  const side = card.position.turn;
  const [state, setState] = useState<Drilling>({
    prompt: { title: t("drill-ask"), text: t("drill-ask-text", { color: side }) },
  });
  const send = (text: string | null) => api.drills.answer(card.about.id, card.ply, { text });
  const attempt = useMoveAttempt({
    position: state.end?.solution.answer.position ?? card.position,
    legal: card.legal,
    over: state.end !== undefined,
    send,
    onPlayed,
  });

  async function onPlayed({ right, repeated, reason, solution, dueInMs }: DrillVerdict, typed = "") {
    if (solution) {
      const { san, position } = solution.answer;
      presentMove(side, san);
      if (right) playSound("success");
      const text =
        solution.others.length > 0
          ? t("drill-others", { moves: formatList(solution.others.map(writeMoves)) })
          : undefined;
      const prompt: Prompt = right
        ? { tone: "good", title: t("drill-right", { san }), text }
        : { tone: "plain", title: t("drill-shown", { san }), text };
      return setState({ prompt, marks: markLanding(position, "good"), end: { solution, dueInMs } });
    }
    playSound("refused");
    const move = findMove(card.legal, typed);
    const text = repeated ? t("drill-repeated") : (reason ?? t("drill-again"));
    const prompt: Prompt = { tone: "bad", title: t("drill-wrong", { san: move?.san ?? typed }), text };
    setState({ prompt, marks: move && { [move.to]: "bad" } });
    if (move) await attempt.pause();
    setState({ prompt });
  }

  const giveUp = () =>
    attempt.run(
      () => send(null),
      (answer) => "played" in answer && onPlayed(answer.played),
    );
  return { ...state, attempt, giveUp };
}
