import { Star } from "lucide-preact";
import { screenPlace } from "../board/placement";
import type { Color, Square } from "../generated";
import { words } from "../words/learn";
import { MOST_STARS } from "./scores";

export function Rating({ stars }: { stars: number }) {
  return (
    <span class="star-rating" role="img" aria-label={words.starsOf(stars, MOST_STARS)}>
      {Array.from({ length: MOST_STARS }, (_, index) => (
        <Star key={index} class={index < stars ? "earned" : ""} />
      ))}
    </span>
  );
}

/** The stars to collect, laid over the board. */
export function BoardStars({ squares, orientation }: { squares: readonly Square[]; orientation: Color }) {
  return squares.map((square) => {
    const { column, row } = screenPlace(square, orientation);
    return (
      <span key={square} class="board-star" style={{ left: `${column * 12.5}%`, top: `${row * 12.5}%` }}>
        <Star />
      </span>
    );
  });
}
