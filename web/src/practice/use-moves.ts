import { useMemo, useState } from "preact/hooks";
import { presentMove } from "../board/feedback";
import { opposite } from "../board/placement";
import { useMoveAttempt } from "../board/use-move-attempt";
import { api, type MoveAnswer, type Problem } from "../generated";
import { t } from "../i18n";
import { useTimeout } from "../lib/hooks";
import { messageOf } from "../lib/http";
import { edit } from "./edits";
import { keyOf, remember, situations } from "./situations";
import { useRoom } from "./study/room";
import { childWith, indexOf, lineTo, nodeAt, pathOf } from "./tree/tree";
import { isHalted, look, type Work, work } from "./work";

/** While an arrow key is held down, the positions that fly past are not asked about. */
const SETTLE_MS = 60;

/** A reader's move changes nothing, and so must be one that the chapter has. */
async function walk(from: Work, text: string): Promise<Problem | undefined> {
  const answer = await api.practice.readMove({ line: lineTo(from), text });
  if ("refused" in answer) return answer.refused;
  const at = childWith(from, answer.played.uci);
  if (at === undefined) return { kind: "forbidden", message: t("study-not-in-chapter"), squares: [] };
  if (work.get().id === from.id) look({ at: indexOf(work.get().tree, pathOf({ ...from, at })) });
}

/** What the rules say about the current position, and the playing of moves in it. */
export function useMoves(now: Work) {
  const line = useMemo(() => lineTo(now), [now.tree, now.at]);
  const key = keyOf(line);
  const [asked, setAsked] = useState<{ key: string; unreachable?: string }>();
  const [retries, setRetries] = useState(0);
  const situation = situations.get(key);
  const { mayEdit } = useRoom();

  async function ask() {
    const unreachable = await api.practice
      .position(line)
      .then((answer) => void remember(line, answer), messageOf);
    if (keyOf(lineTo(work.get())) === key) setAsked({ key, unreachable });
  }
  useTimeout(!situation && SETTLE_MS, ask, [key, retries]);

  const attempt = useMoveAttempt({
    position: nodeAt(now.tree, now.at).position,
    legal: situation?.ending || isHalted(now) ? undefined : situation?.legal,
    async send(text): Promise<MoveAnswer<Work>> {
      const before = work.get();
      const refused = await (mayEdit ? edit({ type: "play", text }) : walk(before, text));
      return refused ? { refused } : { played: before };
    },
    onPlayed(before) {
      // The user may have stepped elsewhere meanwhile.
      const after = work.get();
      const { parent, position, san } = nodeAt(after.tree, after.at);
      const isShown =
        after.id === before.id && parent !== null && pathOf({ ...after, at: parent }) === pathOf(before);
      if (isShown) presentMove(opposite(position.turn), san);
      return isShown;
    },
  });

  const unreachable = !situation && asked?.key === key ? asked.unreachable : undefined;
  return { line, situation, attempt, unreachable, retry: () => setRetries(retries + 1) };
}
