import { useEffect, useState } from "preact/hooks";
import { presentMove } from "../../board/feedback";
import { opposite } from "../../board/placement";
import { playSound } from "../../board/sounds";
import type { Prompt } from "../../board/task";
import { useMoveAttempt } from "../../board/use-move-attempt";
import { api, type LegalMove, type PracticeBoard } from "../../generated";
import { t } from "../../i18n";
import { childrenOf, childWith, lineTo, nodeAt } from "../tree/tree";

interface Finding {
  at: number;
  legal?: LegalMove[];
  prompt: Prompt;
  /** The moves since the solver's last one, whose comments are shown. */
  recent: number[];
  /** How many moves were asked for, and the positions in which the first try failed. */
  asked: number;
  missed: number[];
}

/** Plays a chapter's other side. Right are the main move, another that is marked as good, and any mate. */
export function useFinding({ tree, orientation: side }: PracticeBoard) {
  const ask = { title: t("find-ask"), text: t("find-ask-text", { color: side }) };
  const [state, setState] = useState<Finding>({ at: 0, prompt: ask, recent: [0], asked: 0, missed: [] });
  const [isOver, setOver] = useState(false);
  const change = (part: (old: Finding) => Partial<Finding>) => setState((old) => ({ ...old, ...part(old) }));
  const { at, legal } = state;
  const attempt = useMoveAttempt({
    position: nodeAt(tree, at).position,
    legal,
    over: isOver,
    send: (text) => api.practice.readMove({ line: lineTo({ tree, at }), text }),
    onPlayed,
  });
  useEffect(() => attempt.reset(() => goOn(0)), []);

  function step(to: number, part: (old: Finding) => Partial<Finding>) {
    const { san, position } = nodeAt(tree, to);
    presentMove(opposite(position.turn), san);
    change((old) => ({ at: to, legal: undefined, ...part(old) }));
  }

  /** Plays on until there is something to find. */
  async function goOn(from: number): Promise<void> {
    const [next] = childrenOf(tree, from);
    if (next === undefined) return setOver(true);
    if (nodeAt(tree, from).position.turn === side && nodeAt(tree, next).san !== "--") {
      const { legal } = await api.practice.position(lineTo({ tree, at: from }));
      return change(({ prompt }) => ({ legal, prompt: { text: t("find-go-on"), ...prompt } }));
    }
    await attempt.pause();
    step(next, ({ recent }) => ({ recent: [...recent, next] }));
    return goOn(next);
  }

  function accept(to: number, prompt: Prompt): Promise<boolean> {
    step(to, ({ asked }) => ({ prompt, recent: [to], asked: asked + 1 }));
    return goOn(to).then(() => true);
  }

  const miss = () => change(({ missed }) => ({ missed: [...new Set([...missed, at])] }));

  async function onPlayed({ uci, san }: LegalMove) {
    const child = childWith({ tree, at }, uci);
    const notes = child === undefined ? undefined : nodeAt(tree, child).notes;
    const right: Prompt = { tone: "good", title: t("drill-right", { san }) };
    const isGood = child === childrenOf(tree, at)[0] || notes?.glyphs.some((glyph) => /^!!?$/.test(glyph));
    if (child !== undefined && (isGood || san.endsWith("#"))) return accept(child, right);
    if (san.endsWith("#")) {
      change(({ asked }) => ({ prompt: right, recent: [], asked: asked + 1 }));
      await attempt.pause();
      return setOver(true);
    }
    playSound("refused");
    miss();
    change(() => ({
      prompt: { tone: "bad", title: t("drill-wrong", { san }), text: notes?.comment || t("drill-again") },
    }));
    await attempt.pause();
  }

  function giveUp() {
    const [main = at] = childrenOf(tree, at);
    const prompt: Prompt = { tone: "plain", title: t("drill-shown", { san: nodeAt(tree, main).san }) };
    attempt.run(
      async () => miss(),
      () => accept(main, prompt),
    );
  }
  return { ...state, isOver, attempt, giveUp };
}
