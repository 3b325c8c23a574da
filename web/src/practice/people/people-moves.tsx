import "./people.css";
import { Users } from "lucide-preact";
import { START_FEN } from "../../board/placement";
import { api, type Color, type LegalMove, type PeopleRequest, type PracticeLine } from "../../generated";
import { t } from "../../i18n";
import { formatPercent } from "../../i18n/format";
import { writeMoves } from "../../i18n/notation";
import { useLoad } from "../../lib/hooks";
import { withQuery } from "../../lib/http";
import { createSavedStore, useStore } from "../../lib/store";
import { IconButton } from "../../ui/button";

export const RATINGS = [600, 800, 1000, 1200, 1400, 1600, 1800, 2000, 2200, 2400];
const LONGEST_OPENING = 60;

const settings = createSavedStore("practice.people", { on: false, rating: 1400 });

export function PeopleButton() {
  const now = useStore(settings);
  const toggle = () => settings.set({ ...now, on: !now.on });
  return <IconButton icon={Users} label={t("people-ask")} pressed={now.on} onClick={toggle} />;
}

interface PeopleProps {
  /** Missing when the game is over. */
  line?: PracticeLine;
  turn: Color;
  onPlay(move: LegalMove): void;
}

/** The moves that people of a chosen rating are likeliest to play here. */
export function PeopleMoves({ line, turn, onPlay }: PeopleProps) {
  const { on, rating } = useStore(settings);
  const request: PeopleRequest | undefined = on && line ? { line, rating } : undefined;
  const key = JSON.stringify(request ?? null);
  const { value, error } = useLoad(
    async () => ({
      key,
      answer: request && (await api.practice.people(request)),
    }),
    key,
  );
  if (!on) return null;
  const answer = value?.key === key ? value.answer : undefined;
  const refusal = error ?? (answer && "withheld" in answer ? answer.withheld : undefined);
  const likely = answer && "likely" in answer ? answer.likely : [];
  return (
    <section class="people" aria-label={t("people-ask")}>
      <div class="people-heading small">
        <label class="muted">
          {t("people-rated")}{" "}
          <select
            value={rating}
            onChange={(event) => settings.set({ on, rating: Number(event.currentTarget.value) })}
          >
            {RATINGS.map((it) => (
              <option key={it}>{it}</option>
            ))}
          </select>
        </label>
        {line && isOpening(line) && (
          <a href={withQuery("/computer", { opening: line.moves.join(" "), rating, color: turn })}>
            {t("people-play-on")}
          </a>
        )}
      </div>
      <div class="people-moves">
        {likely.map(({ played, probability }) => (
          <button
            key={played.uci}
            type="button"
            style={{ "--share": `${100 * probability}%` }}
            onClick={() => onPlay(played)}
          >
            <b class="notation">{writeMoves(played.san)}</b>{" "}
            <span class="numeric">
              {probability < 0.005 ? `<${formatPercent(0.01)}` : formatPercent(probability)}
            </span>
          </button>
        ))}
        {refusal && <p class="muted small">{refusal}</p>}
      </div>
    </section>
  );
}

function isOpening({ fen, variant, moves }: PracticeLine): boolean {
  return (
    fen === START_FEN && variant === "standard" && moves.length <= LONGEST_OPENING && !moves.includes("0000")
  );
}
