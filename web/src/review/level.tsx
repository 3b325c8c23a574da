import { useState } from "preact/hooks";
import { moveNumber, positionAfter } from "../board/placement";
import { api, type LevelView, type ReviewView } from "../generated";
import { t } from "../i18n";
import { writeMoves } from "../i18n/notation";
import { useLoad } from "../lib/hooks";
import { faultAt } from "./cursor";
import { Glyph, type Mark } from "./glyph";

const RATINGS = [400, 600, 800, 1000, 1200, 1400, 1600, 1800, 2000, 2200, 2400];

export interface Level {
  view?: LevelView;
  error?: string;
  setRating(rating: number): void;
}

/** The review at its player's level, once it is done. */
export function useLevel({ about, report }: ReviewView): Level {
  const [rating, setRating] = useState<number>();
  const load = async () => (report ? api.reviews.level(about.id, { rating }) : undefined);
  const { value, error } = useLoad(load, `${report !== null} ${about.you} ${rating}`);
  return { view: value, error, setRating };
}

export function noteAt({ view }: Level, ply: number) {
  return view?.notes.find((note) => note.ply === ply);
}

export function markAt(review: ReviewView, level: Level, ply: number): Mark | undefined {
  return faultAt(review, ply)?.judgement ?? (noteAt(level, ply)?.isPraise ? "praise" : undefined);
}

interface MomentsProps {
  review: ReviewView;
  level: Level;
  onShow(ply: number): void;
}

/** What a review leads with: the moves that teach most, and those that were well found. */
export function Moments({ review, level, onShow }: MomentsProps) {
  const { view, error, setRating } = level;
  if (!view?.notes.length) return <p class="muted small">{error}</p>;
  const row = (label: string, plies: number[]) =>
    plies.length > 0 && (
      <fieldset class="review-moments">
        <legend class="muted small">{label}</legend>
        {plies.map((ply) => (
          <button key={ply} type="button" class="button small notation" onClick={() => onShow(ply)}>
            {moveNumber(positionAfter(review, ply - 1))} {writeMoves(review.moves[ply - 1]?.san ?? "")}
            <Glyph judgement={markAt(review, level, ply)} />
          </button>
        ))}
      </fieldset>
    );
  const plies = (kind: "isMoment" | "isPraise") => view.notes.filter((it) => it[kind]).map(({ ply }) => ply);
  return (
    <>
      {row(t("level-moments"), plies("isMoment"))}
      {row(t("level-praised"), plies("isPraise"))}
      <label class="review-rating muted small">
        {t("level-rating")}{" "}
        <select value={view.rating} onChange={(event) => setRating(Number(event.currentTarget.value))}>
          {[...new Set([...RATINGS, view.rating])]
            .sort((a, b) => a - b)
            .map((rating) => (
              <option key={rating}>{rating}</option>
            ))}
        </select>
      </label>
    </>
  );
}
