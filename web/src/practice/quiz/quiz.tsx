import "./quiz.css";
import { ChevronLeft, Eye } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { Board, type BoardProps } from "../../board/board";
import { BoardLayout } from "../../board/layout";
import { MoveInput } from "../../board/move-input";
import type { Marks } from "../../board/placement";
import { type Prompt, TaskPrompt } from "../../board/task";
import type { useMoveAttempt } from "../../board/use-move-attempt";
import type { Color } from "../../generated";
import { t } from "../../i18n";
import { Button, IconButton } from "../../ui/button";

interface QuizProps extends Pick<BoardProps, "shapes"> {
  title: string;
  subtitle: string;
  /** The place in the study. */
  back: string;
  badges?: ComponentChildren;
  side: Color;
  prompt: Prompt;
  marks?: Marks;
  attempt: ReturnType<typeof useMoveAttempt>;
  onGiveUp(): void;
  /** The buttons that lead on, once there is nothing left to find. */
  onward?: ComponentChildren;
  children?: ComponentChildren;
}

/** A page that asks for a study's moves. */
export function Quiz({ title, side, attempt, marks, onward, ...props }: QuizProps) {
  const board = (
    <Board {...attempt.board} orientation={side} marks={marks ?? attempt.board.marks} shapes={props.shapes} />
  );
  return (
    <div class="quiz" aria-busy={attempt.busy}>
      <BoardLayout title={title} board={board}>
        <div class="panel-section task-heading quiz-heading">
          <IconButton icon={ChevronLeft} label={t("study-back")} href={props.back} />
          <div class="grow">
            <h2 class="one-line">{title}</h2>
            <p class="muted small one-line">{props.subtitle}</p>
          </div>
          {props.badges}
        </div>
        <div class="panel-section grow task-body">
          <TaskPrompt side={side} prompt={props.prompt} refusal={attempt.refusal} />
          <div class="stack tight" role="status">
            {props.children}
          </div>
        </div>
        <div class="panel-section task-actions">
          {onward || <Button icon={Eye} label={t("drill-give-up")} onClick={props.onGiveUp} />}
        </div>
        {!onward && <MoveInput onMove={attempt.type} />}
      </BoardLayout>
    </div>
  );
}
