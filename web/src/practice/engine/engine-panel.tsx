import "./engine.css";
import type { DrawShape } from "@lichess-org/chessground/draw";
import { MoveUpRight } from "lucide-preact";
import type { Color, Ending, EngineLine, LegalMove } from "../../generated";
import { t } from "../../i18n";
import { writeMoves } from "../../i18n/notation";
import { useKeys } from "../../lib/hooks";
import { useStore } from "../../lib/store";
import { ExplorerButton } from "../../library/explorer";
import { IconButton } from "../../ui/button";
import { Switch } from "../../ui/controls";
import { PeopleButton } from "../people/people-moves";
import { engineSettings, type Opinion } from "./use-evaluation";

interface EngineProps {
  opinion: Opinion;
  ending?: Ending;
}

function currentLines({ evaluation, fresh }: Opinion): EngineLine[] {
  return (fresh && evaluation?.lines) || [];
}

export function EnginePanel({ opinion, ending, onPlay }: EngineProps & { onPlay(move: LegalMove): void }) {
  const settings = useStore(engineSettings);
  const { on, arrows } = settings;
  const toggle = () => engineSettings.set({ ...settings, on: !on });
  useKeys({ e: toggle });
  const lines = currentLines(opinion);
  const { exact, depth = 0 } = opinion.evaluation ?? {};
  return (
    <div class="engine">
      <div class="bar engine-heading">
        <Switch label={t("engine-name")} checked={on} onChange={toggle} />
        <span class="grow muted small">
          {on && lines.length > 0 && (exact ? t("engine-exact") : t("engine-depth", { depth }))}
        </span>
        {on && (
          <IconButton
            icon={MoveUpRight}
            label={t("engine-arrows")}
            pressed={arrows}
            onClick={() => engineSettings.set({ ...settings, arrows: !arrows })}
          />
        )}
        <PeopleButton />
        <ExplorerButton />
      </div>
      {on && (
        <section class="engine-lines" aria-label={t("engine-lines")}>
          {lines.map((line, rank) => (
            <button key={rank} type="button" class="flat bar" onClick={() => onPlay(line.first)}>
              <b data-leader={line.score.includes("-") ? "black" : "white"}>{line.score}</b>
              <span class="one-line">{writeMoves(line.text)}</span>
            </button>
          ))}
          {lines.length === 0 && (
            <p class="muted">{ending ? t("engine-over") : (opinion.refusal ?? t("engine-thinking"))}</p>
          )}
        </section>
      )}
    </div>
  );
}

const FINAL_SHARES: Record<string, number> = { "1-0": 100, "0-1": 0 };

export function EvaluationBar({ opinion, ending, orientation }: EngineProps & { orientation: Color }) {
  const best = opinion.evaluation?.lines[0];
  const share = (ending ? FINAL_SHARES[ending.score] : best?.whiteShare) ?? 50;
  const score = ending?.score ?? best?.score;
  return (
    <div
      class="evaluation-bar"
      data-orientation={orientation}
      role="img"
      aria-label={score ? t("engine-bar", { score }) : t("engine-thinking")}
    >
      <div style={{ height: `${share}%` }} />
    </div>
  );
}

/** Only moves that are nearly as good as the best get an arrow. */
const ARROW_MARGIN = 8;
const MOST_ARROWS = 3;

export function engineArrows(opinion: Opinion): DrawShape[] {
  const lines = currentLines(opinion);
  return lines
    .slice(0, MOST_ARROWS)
    .filter(({ whiteShare }) => Math.abs(whiteShare - (lines[0]?.whiteShare ?? 0)) < ARROW_MARGIN)
    .map(({ first }, rank) => ({
      orig: first.from,
      dest: first.to,
      brush: rank === 0 ? "paleBlue" : "paleGrey",
      modifiers: { lineWidth: rank === 0 ? 14 : 8 },
    }));
}
