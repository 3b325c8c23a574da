import type { Ending } from "../generated";
import { useStore } from "../lib/store";
import { common } from "../words/common";
import { words } from "../words/practice";
import { handTo } from "./clocks/clocks";
import { isHalted, type useMoves } from "./use-moves";
import { change, endGame, undo, undoable, type Work } from "./work";

interface Notice {
  text: string;
  tone: "bad" | "accent" | "";
  action?: [label: string, act: () => void];
}

type Moves = ReturnType<typeof useMoves>;

function claimDraw({ clocks }: Work, draw: Ending): void {
  change({ clocks: clocks && handTo(clocks, null, Date.now()) });
  endGame(draw);
}

function noticeFor(now: Work, { problem, unreachable, situation, retry }: Moves): Notice | undefined {
  const claim = situation?.claim;
  if (problem) return { text: problem.message, tone: "bad" };
  if (unreachable) return { text: unreachable, tone: "bad", action: [common.retry, retry] };
  if (now.ended && isHalted(now))
    return {
      text: now.ended.sentence,
      tone: "accent",
      action: [words.clocks.playOn, () => change({ ended: null, clocks: null })],
    };
  if (situation?.ending) return { text: situation.ending.sentence, tone: "accent" };
  if (claim)
    return { text: words.claim, tone: "accent", action: [words.claimDraw, () => claimDraw(now, claim)] };
}

/** Why a move was refused or how the game stands, and the way back to work that was swept away. */
export function Status({ now, moves }: { now: Work; moves: Moves }) {
  const swept = useStore(undoable);
  const notices = [
    noticeFor(now, moves),
    swept && ({ text: swept.message, tone: "", action: [words.undo, undo] } satisfies Notice),
  ];
  return (
    <div class="practice-status" role="status">
      {notices.map(
        (notice) =>
          notice && (
            <div key={notice.text} class={`notice ${notice.tone}`}>
              <p class="grow">{notice.text}</p>
              {notice.action && (
                <button type="button" class="button small" onClick={notice.action[1]}>
                  {notice.action[0]}
                </button>
              )}
            </div>
          ),
      )}
    </div>
  );
}
