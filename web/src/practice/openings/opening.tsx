import { START_FEN } from "../../board/placement";
import type { Study } from "../../generated";
import { t } from "../../i18n";
import { useLoad } from "../../lib/hooks";
import { nodeAt, type Place, pathTo } from "../tree/study";

/** The name of the last known position on the way here. The names are fetched once there is a move to name. */
export function Opening(place: Place) {
  const { study } = place;
  const wanted = study.variant === "standard" && study.nodes.length > 1;
  const names = useLoad(
    async () => (wanted ? (await import("virtual:openings")).default : {}),
    String(wanted),
  ).value;
  const [eco, name] =
    pathTo(place)
      .map((index) => names?.[nodeAt(study, index).position.fen.split(" ", 4).join(" ")])
      .findLast(Boolean) ?? [];
  return (
    <p class="opening grow" title={name}>
      {eco && <b>{eco}</b>} {name ?? <span class="muted">{origin(study)}</span>}
    </p>
  );
}

function origin(study: Study): string {
  if (study.variant === "chess960") return t("practice-unnamed-chess960");
  return nodeAt(study, 0).position.fen === START_FEN
    ? t("practice-unnamed-start")
    : t("practice-unnamed-set-up");
}
