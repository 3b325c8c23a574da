import { GraduationCap, Undo2 } from "lucide-preact";
import { useLayoutEffect } from "preact/hooks";
import { useFocus } from "../board/focus";
import type { GameView } from "../generated";
import { useStore } from "../lib/store";
import { IconButton } from "../ui/controls";
import { toast } from "../ui/toasts";
import { words as game } from "../words/game";
import { coachMode, mayBeCoached } from "./coach-mode";
import type { Objection } from "./use-coach";

const words = game.coach;

export function CoachToggle({ game }: { game: GameView }) {
  const { on } = useStore(coachMode);
  function toggle() {
    coachMode.set({ on: !on });
    toast(on ? words.off : words.on);
  }
  if (!mayBeCoached(game)) return null;
  return <IconButton icon={GraduationCap} label={words.mode} pressed={on} onClick={toggle} />;
}

interface AdviceCardProps {
  objection: Objection;
  onRetry(): void;
  onInsist(): void;
}

export function AdviceCard({ objection, onRetry, onInsist }: AdviceCardProps) {
  // One who types moves is put back in the field.
  useLayoutEffect(() => {
    const before = document.activeElement;
    return () => (before instanceof HTMLElement ? before.focus({ preventScroll: true }) : undefined);
  }, []);
  return (
    <section class="advice-card stack tight" aria-label={words.mode}>
      <div class="stack tight" role="alert">
        <h2>
          {objection.advice ? words.blunder(objection.advice.blunder.san) : words.absent(objection.move)}
        </h2>
        <p>{objection.advice ? objection.advice.fault.text : objection.failure}</p>
      </div>
      <div class="end-buttons">
        <button ref={useFocus<HTMLButtonElement>()} type="button" class="button primary" onClick={onRetry}>
          <Undo2 />
          {words.retry}
        </button>
        <button type="button" class="button" onClick={onInsist}>
          {words.insist}
        </button>
        {!objection.advice && (
          <button type="button" class="button" onClick={objection.askAgain}>
            {words.askAgain}
          </button>
        )}
      </div>
    </section>
  );
}
