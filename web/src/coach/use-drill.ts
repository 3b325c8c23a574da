import { useRef, useState } from "preact/hooks";
import { presentMove } from "../board/feedback";
import { type BoardPosition, type Marks, marksOn, preview } from "../board/placement";
import { playSound } from "../board/sounds";
import { type Prompt, pause } from "../board/task";
import type { DrillAnswer, DrillCard, DrillMove, DrillSolution, DrillVerdict, LegalMove } from "../generated";
import { http, messageOf } from "../lib/http";
import { words as all } from "../words/coach";
import { common } from "../words/common";

const words = all.drill;

interface Drilling {
  /** A move that is on the board. */
  shown?: BoardPosition;
  marks?: Marks;
  prompt: Prompt;
  /** There once the card is done. */
  end?: { solution: DrillSolution; dueInMs: number };
}

/** `answer` takes UCI or typed text, or null to give up. */
export function useDrill(card: DrillCard) {
  const side = card.position.turn;
  const [state, setState] = useState<Drilling>({ prompt: words.ask(common.colors[side]) });
  const busy = useRef(false);

  async function answer(text: string | null, move?: LegalMove) {
    if (busy.current || state.end) return;
    busy.current = true;
    const shown = move && preview(card.position, move);
    setState({ prompt: state.prompt, shown });
    try {
      const path = `/app/drills/${card.about.id}/${card.ply}`;
      const reply = await http.post<DrillAnswer>(path, { text } satisfies DrillMove);
      if ("judged" in reply) await follow(reply.judged, move?.san ?? text ?? "", shown);
      else {
        playSound("refused");
        const { message, squares } = reply.refused;
        setState({
          prompt: { tone: "bad", title: words.illegal, text: message },
          marks: marksOn(squares, "bad"),
        });
      }
    } catch (error) {
      setState({ prompt: { tone: "bad", title: words.failure, text: messageOf(error) } });
    }
    busy.current = false;
  }

  async function follow(verdict: DrillVerdict, tried: string, shown?: BoardPosition) {
    const { right, repeated, reason, solution, dueInMs } = verdict;
    if (solution) {
      const { san, position } = solution.answer;
      presentMove(side, san);
      if (right) playSound("success");
      const text = solution.others.length > 0 ? words.others(solution.others) : undefined;
      const prompt: Prompt = right
        ? { tone: "good", title: words.right(san), text }
        : { tone: "plain", title: words.shown(san), text };
      return setState({
        prompt,
        shown: position,
        marks: landing(position, "good"),
        end: { solution, dueInMs },
      });
    }
    playSound("refused");
    const text = repeated ? words.repeated : (reason ?? words.again);
    const prompt: Prompt = { tone: "bad", title: words.wrong(tried), text };
    setState({ prompt, shown, marks: shown && landing(shown, "bad") });
    if (shown) await pause();
    setState({ prompt });
  }

  return { state, answer };
}

function landing({ lastMove }: BoardPosition, mark: "good" | "bad"): Marks {
  return marksOn(lastMove?.slice(1) ?? [], mark);
}
