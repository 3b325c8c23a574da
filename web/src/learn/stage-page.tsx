import "./learn.css";
import "./stage.css";
import { ChevronLeft, Eye, Star } from "lucide-preact";
import type { ComponentChildren } from "preact";
import type { PageProps } from "../app/router";
import { BoardLayout } from "../board/layout";
import { api, type StageView } from "../generated";
import { t } from "../i18n";
import { useLoad } from "../lib/hooks";
import { Button, IconButton } from "../ui/button";
import { Await } from "../ui/states";
import { Captions, DemoBoard, PauseButton, useDemo } from "./demo";
import { ExerciseScreen } from "./exercise-screen";
import { useScores } from "./progress";
import { MOST_STARS, type Standing, standing } from "./scores";
import { stageLink } from "./stages";

/** `/learn/rook` is the demonstration, and `/learn/rook?exercise=2` an exercise. */
export function StagePage({ params, query }: PageProps) {
  const loaded = useLoad(() => api.lessons.stage(params.stage ?? ""));
  return (
    <Await loaded={loaded}>{(stage) => <Stage stage={stage} number={Number(query.get("exercise"))} />}</Await>
  );
}

function Stage({ stage, number }: { stage: StageView; number: number }) {
  const progress = standing(useScores(), stage.about);
  const exercise = stage.exercises[number - 1];
  const heading = <Heading stage={stage} progress={progress} current={exercise ? number : 0} />;
  if (!exercise) return <DemoScreen stage={stage} heading={heading} />;
  return (
    <ExerciseScreen key={number} stage={stage} exercise={exercise} number={number} progress={progress}>
      {heading}
    </ExerciseScreen>
  );
}

function DemoScreen({ stage, heading }: { stage: StageView; heading: ComponentChildren }) {
  const demo = useDemo(stage.frames);
  return (
    <BoardLayout title={stage.about.title} board={<DemoBoard demo={demo} />}>
      {heading}
      <div class="panel-section grow lesson-captions">
        <Captions demo={demo} />
      </div>
      <div class="panel-section row lesson-actions">
        <PauseButton demo={demo} />
        <Button
          kind="primary grow"
          label={t("learn-try-it")}
          href={stageLink(stage.about.id, 1)}
          onward
          focused
        />
      </div>
    </BoardLayout>
  );
}

function Heading({ stage, progress, current }: { stage: StageView; progress: Standing; current: number }) {
  const { id, title } = stage.about;
  return (
    <div class="panel-section lesson-heading">
      <div class="row">
        <IconButton icon={ChevronLeft} label={t("learn-all-lessons")} href="/learn" />
        <h2 class="grow">{title}</h2>
        <span
          class="star-total"
          role="img"
          aria-label={t("learn-stars-of", {
            earned: progress.earned,
            most: progress.stars.length * MOST_STARS,
          })}
        >
          <Star class="earned" />
          {progress.earned}
        </span>
      </div>
      <nav class="lesson-steps" aria-label={t("learn-steps")}>
        <a
          href={stageLink(id)}
          aria-label={t("learn-watch")}
          title={t("learn-watch")}
          aria-current={current === 0 && "step"}
        >
          <Eye />
        </a>
        {progress.stars.map((stars, index) => (
          <a
            key={index}
            class={stars ? "done" : ""}
            href={stageLink(id, index + 1)}
            aria-label={
              stars
                ? t("learn-exercise-done", { number: index + 1, stars })
                : t("learn-exercise", { number: index + 1 })
            }
            aria-current={current === index + 1 && "step"}
          >
            {index + 1}
            <small>{"★".repeat(stars)}</small>
          </a>
        ))}
      </nav>
    </div>
  );
}
