import { Star } from "lucide-preact";
import { onSquare } from "../board/placement";
import type { Color, Square } from "../generated";
import { t } from "../i18n";
import { formatList } from "../i18n/format";
import { MOST_STARS } from "./scores";

export function Rating({ stars }: { stars: number }) {
  return (
    <span
      class="star-rating"
      role="img"
      aria-label={t("learn-stars-of", { earned: stars, most: MOST_STARS })}
    >
      {Array.from({ length: MOST_STARS }, (_, index) => (
        <Star key={index} class={index < stars ? "earned" : ""} />
      ))}
    </span>
  );
}

/** The stars to collect, laid over the board. */
export function BoardStars({ squares, orientation }: { squares: readonly Square[]; orientation: Color }) {
  return squares.map((square) => (
    <span key={square} class="board-star" style={onSquare(square, orientation)}>
      <Star />
    </span>
  ));
}

export function describeStars(squares: readonly Square[]): string {
  return t("learn-stars-at", { count: squares.length, squares: formatList(squares) });
}
