import "./learn.css";
import { Star } from "lucide-preact";
import { api, type StageSummary } from "../generated";
import { t } from "../i18n";
import { useLoad } from "../lib/hooks";
import { Button } from "../ui/button";
import { Page } from "../ui/page";
import { Await } from "../ui/states";
import { Explorer } from "./explorer";
import { useScores } from "./progress";
import { MOST_STARS, type Scores, standing } from "./scores";
import { StageIcon } from "./stage-icon";
import { stageLink } from "./stages";
import { Rating } from "./stars";

export function LearnPage() {
  const course = useLoad(api.lessons.course);
  const scores = useScores();
  const stages = course.value?.flatMap((chapter) => chapter.stages);
  return (
    <Await loaded={course}>
      {(chapters) => (
        <Page
          title={t("learn-title")}
          intro={t("learn-intro")}
          actions={<NextLesson stages={stages ?? []} scores={scores} />}
        >
          <Explorer />
          {chapters.map((chapter) => (
            <section key={chapter.title} class="chapter">
              <h2>{chapter.title}</h2>
              <ul>
                {chapter.stages.map((stage) => (
                  <li key={stage.id}>
                    <StageCard stage={stage} scores={scores} />
                  </li>
                ))}
              </ul>
            </section>
          ))}
        </Page>
      )}
    </Await>
  );
}

/** A stage that is under way opens at its first unsolved exercise. */
function entrance(stage: StageSummary, scores: Scores): string {
  const { solved, open } = standing(scores, stage);
  return stageLink(stage.id, solved > 0 ? open : undefined);
}

function NextLesson({ stages, scores }: { stages: StageSummary[]; scores: Scores }) {
  const earned = stages.reduce((sum, stage) => sum + standing(scores, stage).earned, 0);
  const most = stages.reduce((sum, stage) => sum + stage.exercises * MOST_STARS, 0);
  const next = stages.find((stage) => standing(scores, stage).open);
  return (
    <>
      {earned > 0 && (
        <span class="star-total">
          <Star class="earned" />
          {t("learn-stars-of", { earned, most })}
        </span>
      )}
      <Button
        kind="primary"
        label={
          !next
            ? t("learn-play-computer")
            : earned > 0
              ? t("learn-resume", { stage: next.title })
              : t("learn-begin")
        }
        href={next ? entrance(next, scores) : "/computer"}
        onward
      />
    </>
  );
}

function StageCard({ stage, scores }: { stage: StageSummary; scores: Scores }) {
  const { stars, earned, solved, open } = standing(scores, stage);
  return (
    <a class={`card bar stage-card ${open ? "" : "complete"}`} href={entrance(stage, scores)}>
      <StageIcon id={stage.id} />
      <div class="grow">
        <h3>{stage.title}</h3>
        <p class="muted small">{stage.summary}</p>
        <div
          class="stage-pips"
          role="img"
          aria-label={t("learn-solved-of", { solved, all: stage.exercises })}
        >
          {stars.map((each, index) => (
            <i key={index} class={each ? "done" : ""} />
          ))}
        </div>
      </div>
      {!open && <Rating stars={Math.floor(earned / stage.exercises)} />}
    </a>
  );
}
