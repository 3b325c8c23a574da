import "./weaknesses.css";
import { BookOpen, Puzzle, Target } from "lucide-preact";
import type { ComponentChildren } from "preact";
import type { CoachOverview, Weakness } from "../generated";
import { t } from "../i18n";
import { formatPercent } from "../i18n/format";
import { stageLink } from "../learn/stages";
import { puzzleLink } from "../puzzles/links";
import { isDescribed } from "../puzzles/themes";
import { Button } from "../ui/button";
import { Section } from "../ui/page";
import { Empty, Meter } from "../ui/states";
import { useOverview } from "./overview";

const SHOWN = 6;

/** For the player's own profile. Nobody else sees it. */
export function OwnWeaknesses() {
  const { value } = useOverview();
  const link = <Button kind="small" label={t("weakness-to-coach")} href="/coach" />;
  return value ? <Weaknesses overview={value} actions={link} /> : null;
}

export function Weaknesses({ overview, actions }: { overview: CoachOverview; actions?: ComponentChildren }) {
  const { weaknesses, reviews } = overview;
  const total = weaknesses.reduce((sum, { cost }) => sum + cost, 0);
  return (
    <Section
      title={t("weakness-title")}
      intro={weaknesses.length > 0 && t("weakness-intro", { games: reviews.reviewed })}
      actions={actions}
    >
      {weaknesses.length === 0 && <Empty icon={Target} message={t("weakness-none")} />}
      <ol class="weaknesses">
        {weaknesses.slice(0, SHOWN).map((weakness) => (
          <Row key={`${weakness.theme} ${weakness.missed}`} {...weakness} total={Math.max(1, total)} />
        ))}
      </ol>
    </Section>
  );
}

function Row({ theme, title, missed, count, cost, lesson, total }: Weakness & { total: number }) {
  const share = cost / total;
  return (
    <li>
      <p>
        <strong>{title ?? t("weakness-other")}</strong>{" "}
        <span class="muted small">
          {t(title ? (missed ? "weakness-missed" : "weakness-allowed") : "weakness-times", { count })}
        </span>
      </p>
      <Meter share={share} />
      <b class="numeric">{formatPercent(share)}</b>
      <PracticeLinks theme={theme} title={title} lesson={lesson} />
    </li>
  );
}

export function PracticeLinks({ theme, title, lesson }: Pick<Weakness, "theme" | "title" | "lesson">) {
  return (
    <div class="weakness-links small">
      {lesson && (
        <a
          class="icon-link"
          href={stageLink(lesson.id)}
          aria-label={t("review-lesson", { title: lesson.title })}
        >
          <BookOpen />
          {t("weakness-lesson")}
        </a>
      )}
      {theme && title && isDescribed(theme) && (
        <a
          class="icon-link"
          href={puzzleLink(theme)}
          aria-label={t("puzzles-title-themed", { theme: title })}
        >
          <Puzzle />
          {t("weakness-puzzles")}
        </a>
      )}
    </div>
  );
}
