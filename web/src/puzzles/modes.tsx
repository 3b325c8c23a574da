import { LayoutGrid, RotateCcw, Timer } from "lucide-preact";
import { t } from "../i18n";

/** The other ways to practise. */
export function PuzzleModes() {
  return (
    <p class="puzzle-modes small">
      <a class="icon-link" href="/puzzles/themes">
        <LayoutGrid />
        {t("puzzles-change-theme")}
      </a>
      <a class="icon-link" href="/puzzles/run">
        <Timer />
        {t("puzzles-run")}
      </a>
      <a class="icon-link" href="/puzzles/review">
        <RotateCcw />
        {t("puzzles-review")}
      </a>
    </p>
  );
}
