import { opposite } from "../board/placement";
import type { Color, GameEnd } from "../generated";
import { common } from "../words/common";
import { words } from "../words/game";

/** A game's end in words, for one of its players or, with `you` null, for a spectator. */
export function describeEnd({ winner, cause }: GameEnd, you: Color | null) {
  const why = words.causes[cause](winner ? common.colors[opposite(winner)] : undefined);
  if (cause === "aborted") return { headline: words.aborted, score: "", cause: why };
  if (!winner) return { headline: words.drawn, score: "½–½", cause: why };
  const personal = winner === you ? words.youWon : words.youLost;
  const headline = you ? personal : words.wins(common.colors[winner]);
  return { headline, score: winner === "white" ? "1–0" : "0–1", cause: why };
}
