import { CircleStop, Hand, LayoutGrid, Presentation } from "lucide-preact";
import { useState } from "preact/hooks";
import { positionAfter } from "../../board/placement";
import { api, type ClassView, type TeacherLineView } from "../../generated";
import { t } from "../../i18n";
import { Button } from "../../ui/button";
import { FormDialog } from "../../ui/form";
import { Section } from "../../ui/page";
import { Await, Empty } from "../../ui/states";
import { PositionDialog } from "../position-dialog";
import { Answers } from "./answers";
import { Boards, PauseButtons } from "./boards";
import { Pairing } from "./pairing";
import { type LessonProps, useLesson } from "./use-lesson";

export function LessonTab({ view }: { view: ClassView }) {
  return <Await loaded={useLesson(view.id)}>{(lesson) => <Desk lesson={lesson} view={view} />}</Await>;
}

function Desk({ lesson, view }: LessonProps & { view: ClassView }) {
  const { classId, boards, question, change } = lesson;
  const [dialog, setDialog] = useState<"ask" | "end">();
  const [lastAsked, setLastAsked] = useState<string>();
  const close = () => setDialog(undefined);

  function ask(line: TeacherLineView) {
    const { fen } = positionAfter(line);
    setLastAsked(fen);
    return change(api.lesson.ask(classId, { fen, variant: "standard" }));
  }

  return (
    <>
      <div class="row">
        <Button icon={Presentation} label={t("lesson-wall")} href={`/classes/${classId}/lesson/wall`} />
        <Button icon={Hand} label={t("lesson-ask")} onClick={() => setDialog("ask")} />
        <PauseButtons lesson={lesson} />
        {boards.some(({ paired, end }) => paired && !end) && (
          <Button icon={CircleStop} label={t("lesson-end-games")} onClick={() => setDialog("end")} />
        )}
      </div>
      {question && (
        <section class="card" aria-label={t("lesson-ask")}>
          <Answers lesson={lesson} question={question} />
        </section>
      )}
      <Pairing lesson={lesson} pupils={view.pupils} />
      <Section title={t("lesson-boards")}>
        {boards.length === 0 && <Empty icon={LayoutGrid} message={t("lesson-no-boards")} />}
        <Boards lesson={lesson} />
      </Section>
      {dialog === "ask" && (
        <PositionDialog
          classId={classId}
          title={t("lesson-ask")}
          action={t("lesson-ask-this")}
          fen={question?.position.fen ?? lastAsked}
          onChoose={ask}
          onClose={close}
        />
      )}
      {dialog === "end" && (
        <FormDialog
          title={t("lesson-end-games")}
          tone="destructive"
          onSubmit={() => change(api.lesson.endGames(classId))}
          onClose={close}
        >
          <p>{t("lesson-end-games-text")}</p>
        </FormDialog>
      )}
    </>
  );
}
