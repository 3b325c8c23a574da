import { opposite } from "../board/placement";
import type { Color, GameEnd } from "../generated";
import { t } from "../i18n";
import { writeResult } from "../i18n/notation";

/** A game's end in words, for one of its players or, with `you` null, for a spectator. */
export function describeEnd({ winner, cause }: GameEnd, you: Color | null) {
  const why = t(`end-${cause}`, { color: winner ? opposite(winner) : "none" });
  if (cause === "aborted") return { headline: t("game-aborted"), score: "", cause: why };
  if (!winner) return { headline: t("game-drawn"), score: "½–½", cause: why };
  const personal = winner === you ? t("game-you-won") : t("game-you-lost");
  const headline = you ? personal : t("game-wins", { color: winner });
  return { headline, score: writeResult(winner === "white" ? "1-0" : "0-1"), cause: why };
}
