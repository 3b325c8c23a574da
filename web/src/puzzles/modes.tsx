import { LayoutGrid, RotateCcw, Timer } from "lucide-preact";
import { t } from "../i18n";

/** The other ways to practise. */
export function PuzzleModes() {
  const modes = [
    { href: "/puzzles/themes", Icon: LayoutGrid, label: t("puzzles-change-theme") },
    { href: "/puzzles/run", Icon: Timer, label: t("puzzles-run") },
    { href: "/puzzles/review", Icon: RotateCcw, label: t("puzzles-review") },
  ];
  const others = modes.filter(({ href }) => href !== location.pathname);
  return (
    <p class="puzzle-modes small">
      {others.map(({ href, Icon, label }) => (
        <a key={href} class="icon-link" href={href}>
          <Icon />
          {label}
        </a>
      ))}
    </p>
  );
}
