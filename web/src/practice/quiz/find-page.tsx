import { useState } from "preact/hooks";
import type { PageProps } from "../../app/router";
import { api, type PracticeBoard, type StudyView } from "../../generated";
import { t } from "../../i18n";
import { writeMoves } from "../../i18n/notation";
import { useLoad } from "../../lib/hooks";
import { drawnShapes } from "../../review/arrows";
import { Button } from "../../ui/button";
import { Await } from "../../ui/states";
import { studyLink } from "../links";
import { chapterName } from "../study/room";
import { nodeAt, numberOf } from "../tree/tree";
import { Quiz } from "./quiz";
import { useFinding } from "./use-finding";

/** A chapter with its moves hidden, for the side from which its owner sees it. Takes `?chapter=`. */
export function FindPage({ params: { id = "" }, query }: PageProps) {
  const [round, setRound] = useState(0);
  const loaded = useLoad(async () => {
    const study = await api.studies.view(id);
    const chapter = study.chapters.find((it) => it.id === query.get("chapter")) ?? study.chapters[0];
    return { study, board: await api.boards.view({ id: chapter?.id }) };
  }, String(query));
  return (
    <Await loaded={loaded}>
      {({ study, board }) =>
        board && (
          <Chapter key={board.id + round} study={study} board={board} onAgain={() => setRound(round + 1)} />
        )
      }
    </Await>
  );
}

function Chapter({ study, board, onAgain }: { study: StudyView; board: PracticeBoard; onAgain(): void }) {
  const { at, prompt, recent, asked, missed, isOver, attempt, giveUp } = useFinding(board);
  const { tree, id: chapter } = board;
  const next = study.chapters[study.chapters.findIndex(({ id }) => id === chapter) + 1];
  const back = studyLink({ study: study.about.id, chapter });
  const result = asked > 0 ? t("find-score", { found: asked - missed.length, asked }) : t("find-nothing");
  return (
    <Quiz
      title={chapterName(study, chapter)}
      subtitle={study.about.name}
      back={back}
      side={board.orientation}
      prompt={isOver ? { tone: "good", title: t("find-done"), text: result } : prompt}
      attempt={attempt}
      shapes={drawnShapes(nodeAt(tree, at).notes)}
      onGiveUp={giveUp}
      onward={
        isOver && (
          <>
            <Button label={t("find-again")} onClick={onAgain} />
            <Button
              kind="primary"
              label={t(next ? "find-next" : "study-back")}
              href={next ? `?chapter=${next.id}` : back}
              focused
            />
          </>
        )
      }
    >
      {recent.map((index) => {
        const { san, notes } = nodeAt(tree, index);
        return (
          <p key={index} class="quiz-comment">
            {san && <b class="notation">{`${numberOf(tree, index)} ${writeMoves(san)}`}</b>}{" "}
            <bdi>{notes.comment}</bdi>
          </p>
        );
      })}
    </Quiz>
  );
}
