import { START_FEN } from "../../board/placement";
import type { GameTree } from "../../generated";
import { t } from "../../i18n";
import { useLoad } from "../../lib/hooks";
import { nodeAt, type Place, pathTo } from "../tree/tree";

/** The name of the last known position on the way here. The names are fetched once there is a move to name. */
export function Opening(place: Place) {
  const { tree } = place;
  const wanted = tree.variant === "standard" && tree.nodes.length > 1;
  const names = useLoad(
    async () => (wanted ? (await import("virtual:openings")).default : {}),
    String(wanted),
  ).value;
  const [eco, name] =
    pathTo(place)
      .map((index) => names?.[nodeAt(tree, index).position.fen.split(" ", 4).join(" ")])
      .findLast(Boolean) ?? [];
  return (
    <p class="opening grow" title={name}>
      {eco && <b>{eco}</b>} {name ?? <span class="muted">{origin(tree)}</span>}
    </p>
  );
}

function origin(tree: GameTree): string {
  if (tree.variant === "chess960") return t("practice-unnamed-chess960");
  return nodeAt(tree, 0).position.fen === START_FEN
    ? t("practice-unnamed-start")
    : t("practice-unnamed-set-up");
}
