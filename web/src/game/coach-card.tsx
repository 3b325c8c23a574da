import { GraduationCap, Undo2 } from "lucide-preact";
import { useLayoutEffect } from "preact/hooks";
import type { GameView } from "../generated";
import { t } from "../i18n";
import { useStore } from "../lib/store";
import { Button, IconButton } from "../ui/button";
import { toast } from "../ui/toasts";
import { coachMode, mayBeCoached } from "./coach-mode";
import type { Objection } from "./use-coach";

export function CoachToggle({ game }: { game: GameView }) {
  const { on } = useStore(coachMode);
  function toggle() {
    coachMode.set({ on: !on });
    toast(on ? t("advice-off") : t("advice-on"));
  }
  if (!mayBeCoached(game)) return null;
  return <IconButton icon={GraduationCap} label={t("advice-mode")} pressed={on} onClick={toggle} />;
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
    <section class="advice-card stack tight" aria-label={t("advice-mode")}>
      <div class="stack tight" role="alert">
        <h2>
          {objection.advice
            ? t("advice-wait", {
                san: objection.advice.played.san,
                judgement: objection.advice.fault.judgement,
              })
            : t("advice-absent", { move: objection.move })}
        </h2>
        <p>{objection.advice ? objection.advice.fault.text : objection.failure}</p>
      </div>
      <div class="end-buttons">
        <Button kind="primary" icon={Undo2} label={t("advice-retry")} onClick={onRetry} focused />
        <Button label={t("advice-insist")} onClick={onInsist} />
        {!objection.advice && <Button label={t("advice-ask-again")} onClick={objection.askAgain} />}
      </div>
    </section>
  );
}
