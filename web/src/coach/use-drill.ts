import { useState } from "preact/hooks";
import { presentMove } from "../board/feedback";
import { findMove, type Marks, markLanding } from "../board/placement";
import { playSound } from "../board/sounds";
import type { Prompt } from "../board/task";
import { useMoveAttempt } from "../board/use-move-attempt";
import { api, type DrillCard, type DrillSolution, type DrillVerdict } from "../generated";
import { words as all } from "../words/coach";
import { common } from "../words/common";

const words = all.drill;

interface Drilling {
  prompt: Prompt;
  marks?: Marks;
  /** There once the card is done. */
  end?: { solution: DrillSolution; dueInMs: number };
}

export function useDrill(card: DrillCard) {
  const side = card.position.turn;
  const [state, setState] = useState<Drilling>({ prompt: words.ask(common.colors[side]) });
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
      const text = solution.others.length > 0 ? words.others(solution.others) : undefined;
      const prompt: Prompt = right
        ? { tone: "good", title: words.right(san), text }
        : { tone: "plain", title: words.shown(san), text };
      return setState({ prompt, marks: markLanding(position, "good"), end: { solution, dueInMs } });
    }
    playSound("refused");
    const move = findMove(card.legal, typed);
    const text = repeated ? words.repeated : (reason ?? words.again);
    const prompt: Prompt = { tone: "bad", title: words.wrong(move?.san ?? typed), text };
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
