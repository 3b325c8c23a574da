import "./lesson.css";
import { Pause, Play } from "lucide-preact";
import { realName } from "../../app/real-names";
import { timeLeft } from "../../board/clock";
import { clockText } from "../../board/clock-text";
import { Diagram } from "../../board/diagram";
import { api, type Color, type WallBoard } from "../../generated";
import { t } from "../../i18n";
import { useRedraw } from "../../lib/hooks";
import { Button } from "../../ui/button";
import type { LessonProps } from "./use-lesson";

export function Boards({ lesson: { boards, at } }: LessonProps) {
  return (
    <ul class="class-boards">
      {boards.map((board) => (
        <li key={board.info.id} data-still={Boolean(board.end || board.paused)}>
          <a href={`/game/${board.info.id}`}>
            <Side board={board} color="black" at={at} />
            <Diagram fen={board.fen} lastMove={board.lastMove} />
            <Side board={board} color="white" at={at} />
          </a>
        </li>
      ))}
    </ul>
  );
}

function Side({ board, color, at }: { board: WallBoard; color: Color; at: number }) {
  const { info, clock, end } = board;
  const isRunning = clock?.running === color;
  useRedraw(isRunning && 250);
  const score = end?.winner ? (end.winner === color ? "1" : "0") : end?.cause === "aborted" ? "–" : "½";
  return (
    <p class="bar">
      <bdi class="grow one-line">{realName(info.players[color].name)}</bdi>
      {end ? (
        <b class={`badge ${end.winner === color ? "good" : ""}`}>{score}</b>
      ) : (
        clock && (
          <span class={`badge numeric ${isRunning ? "accent" : ""}`}>
            {clockText(timeLeft({ ...clock, at }, color)).split(".")[0]}
          </span>
        )
      )}
    </p>
  );
}

/** Both show when a game has begun during a pause. */
export function PauseButtons({ lesson: { boards, act } }: LessonProps) {
  const has = (paused: boolean) => boards.some((board) => board.paused === paused);
  return (
    <>
      {has(false) && <Button icon={Pause} label={t("lesson-pause")} onClick={() => act(api.lesson.pause)} />}
      {has(true) && (
        <Button
          kind="primary"
          icon={Play}
          label={t("lesson-resume")}
          onClick={() => act(api.lesson.resume)}
        />
      )}
    </>
  );
}
