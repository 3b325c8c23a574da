import { LayoutGrid, Maximize, X } from "lucide-preact";
import { useState } from "preact/hooks";
import type { PageProps } from "../../app/router";
import { t } from "../../i18n";
import { useEvent } from "../../lib/hooks";
import { IconButton } from "../../ui/button";
import { useTitle } from "../../ui/page";
import { Await, Empty } from "../../ui/states";
import { Answers } from "./answers";
import { Boards, PauseButtons } from "./boards";
import { type LessonProps, useLesson } from "./use-lesson";

/** A board with its two names is so many times as tall as it is wide. lesson.css has it too. */
const TALLNESS = 1.3;

/** For the projector: every board at once and as large as can be, or the question. */
export function WallPage({ params }: PageProps) {
  return <Await loaded={useLesson(params.id ?? "")}>{(lesson) => <Wall lesson={lesson} />}</Await>;
}

function Wall({ lesson }: LessonProps) {
  const { boards, question } = lesson;
  const [shape, setShape] = useState(innerWidth / innerHeight);
  useEvent("resize", () => setShape(innerWidth / innerHeight));
  const isPaused = boards.some(({ paused }) => paused);
  const title = t(question ? "lesson-question" : isPaused ? "lesson-paused" : "lesson-boards");
  useTitle(title);

  const rows = (columns: number) => Math.ceil(boards.length / columns);
  const size = (columns: number) => Math.min(shape / columns, 0.92 / (rows(columns) * TALLNESS));
  const columns = boards.reduce((best, _, index) => (size(index + 1) > size(best) ? index + 1 : best), 1);
  const fullScreen = () => document.documentElement.requestFullscreen();
  return (
    <div class="class-wall" style={{ "--columns": columns, "--rows": rows(columns) }}>
      <header class="row">
        <h1>{title}</h1>
        <PauseButtons lesson={lesson} />
        {document.fullscreenEnabled && (
          <IconButton icon={Maximize} label={t("lesson-full-screen")} onClick={fullScreen} />
        )}
        <IconButton icon={X} label={t("close")} href={`/classes/${lesson.classId}/lesson`} />
      </header>
      <div>
        {question ? (
          <Answers lesson={lesson} question={question} />
        ) : boards.length > 0 ? (
          <Boards lesson={lesson} />
        ) : (
          <Empty icon={LayoutGrid} message={t("lesson-no-boards")} />
        )}
      </div>
    </div>
  );
}
