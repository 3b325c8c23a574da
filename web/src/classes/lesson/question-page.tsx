import { Hand, Undo2 } from "lucide-preact";
import { useState } from "preact/hooks";
import { useMe } from "../../app/session";
import { summonedTo } from "../../app/summons";
import { Board } from "../../board/board";
import { presentMove } from "../../board/feedback";
import { BoardLayout } from "../../board/layout";
import { MoveInput } from "../../board/move-input";
import { preview } from "../../board/placement";
import { type Prompt, TaskPrompt } from "../../board/task";
import { useMoveAttempt } from "../../board/use-move-attempt";
import { api, type LegalMove, type OwnQuestion } from "../../generated";
import { t } from "../../i18n";
import { useLoad } from "../../lib/hooks";
import { useStore } from "../../lib/store";
import { Button } from "../../ui/button";
import { EmptyPage } from "../../ui/page";
import { Await } from "../../ui/states";

/** Where a pupil answers the teacher's question. */
export function QuestionPage() {
  const classId = useMe()?.class;
  const loaded = useLoad(async () => (classId ? api.lesson.question() : null), useStore(summonedTo));
  return (
    <Await loaded={loaded}>
      {(question) =>
        question ? (
          <Question key={question.id} question={question} />
        ) : (
          <EmptyPage title={t("lesson-question")} icon={Hand} message={t("lesson-no-question")}>
            {classId && <Button label={t("lesson-to-class")} href={`/classes/${classId}`} />}
          </EmptyPage>
        )
      }
    </Await>
  );
}

function Question({ question: { id, position, legal, ...given } }: { question: OwnQuestion }) {
  const [answer, setAnswer] = useState(given.answer);
  const [isChanging, setChanging] = useState(false);
  const shown = isChanging ? null : answer;
  const attempt = useMoveAttempt({
    position: shown ? preview(position, shown) : position,
    legal: shown ? undefined : legal,
    send: (text) => api.lesson.answer(id, { text }),
    onPlayed(move: LegalMove) {
      presentMove(position.turn, move.san);
      setAnswer(move);
      setChanging(false);
    },
  });
  const prompt: Prompt = shown
    ? { tone: "plain", title: t("lesson-your-answer", { san: shown.san }), text: t("lesson-no-names") }
    : { title: t("lesson-to-move", { color: position.turn }), text: t("lesson-make-your-move") };
  return (
    <BoardLayout
      title={t("lesson-question")}
      board={<Board {...attempt.board} orientation={position.turn} />}
    >
      <div class="panel-section task-heading">
        <h2>{t("lesson-question")}</h2>
      </div>
      <div class="panel-section grow task-body">
        <TaskPrompt side={position.turn} prompt={prompt} refusal={attempt.refusal} />
      </div>
      {shown && (
        <div class="panel-section task-actions">
          <Button icon={Undo2} label={t("lesson-change-answer")} onClick={() => setChanging(true)} />
        </div>
      )}
      <MoveInput onMove={attempt.type} />
    </BoardLayout>
  );
}
