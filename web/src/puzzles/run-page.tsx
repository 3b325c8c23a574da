import "./puzzles.css";
import { Check, X } from "lucide-preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { readyToPlay } from "../app/site";
import { Board } from "../board/board";
import { clockText } from "../board/clock-text";
import { BoardLayout } from "../board/layout";
import { MoveInput } from "../board/move-input";
import { TaskPrompt } from "../board/task";
import { api, type PuzzleView, type RunView } from "../generated";
import { t } from "../i18n";
import { formatNumber } from "../i18n/format";
import { useLoad, useRedraw, useTask, useTimeout } from "../lib/hooks";
import { problemOf } from "../lib/http";
import { Button } from "../ui/button";
import { Page } from "../ui/page";
import { Await, Problem } from "../ui/states";
import { puzzleLink } from "./links";
import { PuzzleModes } from "./modes";
import { usePuzzle } from "./use-puzzle";

const LOW_MS = 20_000;

/** The server keeps the run and its time. `endsAt` is by `performance.now()`. */
interface Run extends RunView {
  endsAt: number;
}

const timed = (run: RunView): Run => ({ ...run, endsAt: performance.now() + run.leftMs });
const score = (run: RunView) => run.results.filter(([, solved]) => solved).length;

export function PuzzleRunPage() {
  const loaded = useLoad(() => api.puzzles.run().then((run) => run && timed(run)));
  return <Await loaded={loaded}>{(stored) => <Runs stored={stored} reload={loaded.reload} />}</Await>;
}

function Runs({ stored, reload }: { stored: Run | null; reload(): void }) {
  const [run, setRun] = useState(stored);
  useEffect(() => setRun(stored), [stored]);
  useTimeout(run?.puzzle && run.endsAt - performance.now(), reload, [run]);
  if (!run?.puzzle) return <BetweenRuns last={run} onStart={setRun} />;
  return <RunBoard key={run.puzzle.id} run={run} puzzle={run.puzzle} onNext={setRun} reload={reload} />;
}

function BetweenRuns({ last, onStart }: { last: Run | null; onStart(run: Run): void }) {
  const task = useTask();
  const start = () =>
    task.run(() => readyToPlay().then(async () => onStart(timed(await api.puzzles.startRun()))));
  return (
    <Page title={t("puzzles-run")} intro={t("puzzles-run-intro")}>
      <section class="card run-summary">
        {last && (
          <div role="status">
            <h2>{t("puzzles-run-score", { puzzles: score(last) })}</h2>
            <p class="muted">
              {score(last) > last.earlierBest
                ? t("puzzles-run-new-record")
                : t("puzzles-run-record", { puzzles: last.earlierBest })}
            </p>
          </div>
        )}
        {last && <Results run={last} linked />}
        <Problem message={task.error} />
        <Button
          kind="primary large"
          label={t("puzzles-run-start")}
          onClick={start}
          disabled={task.busy}
          onward
        />
        <PuzzleModes />
      </section>
    </Page>
  );
}

interface RunBoardProps {
  run: Run;
  puzzle: PuzzleView;
  onNext(run: Run): void;
  reload(): void;
}

function RunBoard({ run, puzzle, onNext, reload }: RunBoardProps) {
  const next = useRef<Run>(undefined);
  const { state, attempt, position } = usePuzzle(puzzle, {
    async send(move) {
      const answer = await api.puzzles.runMove(puzzle.id, move).catch((error) => {
        // Another tab has played, or the answer to this very move was lost.
        if (problemOf(error).kind === "conflict") reload();
        throw error;
      });
      if (!("played" in answer)) return answer;
      next.current = answer.played.run ? timed(answer.played.run) : undefined;
      return { played: answer.played.turn };
    },
    onEnd: () => next.current && onNext(next.current),
  });
  const solver = puzzle.leadIn.position.turn;
  const marks = { ...state.marks, ...attempt.board.marks };
  const board = <Board {...attempt.board} position={position} orientation={solver} marks={marks} />;
  return (
    <BoardLayout title={t("puzzles-run")} board={board}>
      <div class="panel-section run-heading">
        <p class="puzzle-rating">
          <span class="label">{t("puzzles-run-solved")}</span>
          <b>{formatNumber(score(run))}</b>
        </p>
        <Countdown endsAt={run.endsAt} />
      </div>
      <div
        class="panel-section task-body"
        data-turn={attempt.board.player && "solver"}
        data-puzzle={puzzle.id}
      >
        <TaskPrompt side={solver} prompt={state.prompt} refusal={attempt.refusal} />
      </div>
      <div class="panel-section grow">
        <Results run={run} />
      </div>
      <MoveInput onMove={attempt.type} />
    </BoardLayout>
  );
}

function Countdown({ endsAt }: { endsAt: number }) {
  const left = Math.max(0, endsAt - performance.now());
  useRedraw(left > 0 && (left % 1000) + 1);
  return (
    <p class={`puzzle-rating ${left < LOW_MS ? "bad" : ""}`} role="timer">
      <span class="label">{t("puzzles-run-time")}</span>
      <b class="numeric">{clockText(left, false)}</b>
    </p>
  );
}

function Results({ run, linked }: { run: Run; linked?: boolean }) {
  const Mark = linked ? "a" : "span";
  return (
    <ol class="run-results">
      {run.results.map(([id, solved], index) => (
        <li key={id} class={solved ? "solved" : "missed"}>
          <Mark href={linked ? puzzleLink(null, id) : undefined}>
            {solved ? <Check /> : <X />}
            <span class="visually-hidden">
              {t(solved ? "puzzles-run-was-solved" : "puzzles-run-was-missed", { number: index + 1 })}
            </span>
          </Mark>
        </li>
      ))}
    </ol>
  );
}
