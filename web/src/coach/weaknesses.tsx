import "./weaknesses.css";
import { BookOpen, Puzzle, Target } from "lucide-preact";
import type { ComponentChildren } from "preact";
import type { CoachOverview, Weakness } from "../generated";
import { stageLink } from "../learn/stages";
import { puzzleLink } from "../puzzles/links";
import { Section } from "../ui/page";
import { Empty } from "../ui/states";
import { words as all } from "../words/coach";
import { isDescribed } from "../words/puzzles";
import { useOverview } from "./overview";

const words = all.weaknesses;
const SHOWN = 6;

/** For the player's own profile. Nobody else sees it. */
export function OwnWeaknesses() {
  const { value } = useOverview();
  const link = (
    <a class="button small" href="/coach">
      {words.toCoach}
    </a>
  );
  return value ? <Weaknesses overview={value} actions={link} /> : null;
}

export function Weaknesses({ overview, actions }: { overview: CoachOverview; actions?: ComponentChildren }) {
  const { weaknesses, reviews } = overview;
  const total = weaknesses.reduce((sum, { cost }) => sum + cost, 0);
  return (
    <Section
      title={words.title}
      intro={weaknesses.length > 0 && words.intro(reviews.reviewed)}
      actions={actions}
    >
      {weaknesses.length === 0 && <Empty icon={Target} message={words.none} />}
      <ol class="weaknesses">
        {weaknesses.slice(0, SHOWN).map((weakness) => (
          <Row key={`${weakness.theme} ${weakness.missed}`} {...weakness} total={Math.max(1, total)} />
        ))}
      </ol>
    </Section>
  );
}

function Row({ theme, title, missed, count, cost, lesson, total }: Weakness & { total: number }) {
  const share = `${Math.round((100 * cost) / total)}%`;
  return (
    <li>
      <p>
        <strong>{title ?? words.other}</strong>{" "}
        <span class="muted small">
          {title && (missed ? words.missed : words.allowed)} {words.times(count)}
        </span>
      </p>
      <div class="meter">
        <div style={{ width: share }} />
      </div>
      <b class="numeric">{share}</b>
      <div class="weakness-links small">
        {lesson && (
          <a class="icon-link" href={stageLink(lesson.id)} aria-label={words.lessonNamed(lesson.title)}>
            <BookOpen />
            {words.lesson}
          </a>
        )}
        {theme && title && isDescribed(theme) && (
          <a class="icon-link" href={puzzleLink(theme)} aria-label={words.puzzlesNamed(title)}>
            <Puzzle />
            {words.puzzles}
          </a>
        )}
      </div>
    </li>
  );
}
