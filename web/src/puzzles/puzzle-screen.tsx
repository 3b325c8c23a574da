import "./puzzles.css";
import { Eye, Lightbulb, Microscope } from "lucide-preact";
import { useState } from "preact/hooks";
import { Board } from "../board/board";
import { hintArrows, hintMarks } from "../board/hint";
import { BoardLayout } from "../board/layout";
import { MoveInput } from "../board/move-input";
import { MoveList, Stepper } from "../board/move-list";
import { opposite } from "../board/placement";
import { TaskPrompt } from "../board/task";
import type { PuzzleFacts, PuzzleView } from "../generated";
import { t } from "../i18n";
import { useKeys } from "../lib/hooks";
import { Rating, RatingChange } from "../play/player-name";
import { positionLink } from "../practice/links";
import { Button } from "../ui/button";
import { puzzleLink } from "./links";
import { PuzzleModes } from "./modes";
import { themeTitle } from "./themes";
import { usePuzzle } from "./use-puzzle";

interface PuzzleProps {
  puzzle: PuzzleView;
  theme?: string | null;
  /** Among the failed puzzles: how many are left, and the way to the next. */
  review?: { left: number; next(): void };
}

export function PuzzleScreen({ puzzle, theme, review }: PuzzleProps) {
  const { state, attempt, position, hint, giveUp, show } = usePuzzle(puzzle);
  const { moves, shown, rated, facts } = state;
  const [flipped, setFlipped] = useState(false);
  const solver = puzzle.leadIn.position.turn;
  const movable = attempt.board.player !== undefined;
  const hinted = movable ? state.hint : undefined;
  useKeys({ h: hint });

  const board = (
    <Board
      {...attempt.board}
      position={position}
      orientation={flipped ? opposite(solver) : solver}
      marks={{ ...hintMarks(hinted), ...state.marks, ...attempt.board.marks }}
      shapes={hintArrows(hinted)}
    />
  );
  const unrated = puzzle.tried ? t("puzzles-unrated") : state.hinted && !rated && t("puzzles-hinted");
  const note = review ? !facts && t("puzzles-review-left", { puzzles: review.left }) : unrated;
  const heading = review ? t("puzzles-review") : theme ? themeTitle(theme) : t("puzzles-title");
  const onward = review ? { onClick: review.next } : { href: puzzleLink(theme) };
  return (
    <BoardLayout title={theme ? t("puzzles-title-themed", { theme: heading }) : heading} board={board}>
      <div class="panel-section task-heading">
        <div>
          <h2>{heading}</h2>
          <PuzzleModes />
        </div>
        <p class="puzzle-rating" role="status">
          <span class="label">{t("puzzles-rating")}</span>
          <span>
            <b>
              <Rating {...(rated?.rating ?? puzzle.rating)} />
            </b>{" "}
            {rated && <RatingChange change={rated.change} />}
          </span>
        </p>
      </div>
      <div class="panel-section task-body" data-turn={movable ? "solver" : undefined}>
        <TaskPrompt side={solver} prompt={state.prompt} refusal={attempt.refusal} />
        {note && <p class="muted small">{note}</p>}
        {facts && <Facts facts={facts} />}
      </div>
      <div class="panel-section task-actions">
        {facts ? (
          <>
            <Button kind="primary" label={t("puzzles-next")} {...onward} onward focused />
            <Button
              kind="icon"
              icon={Microscope}
              label={t("puzzles-explore")}
              href={positionLink("/practice", position.fen, "standard")}
            />
          </>
        ) : (
          <>
            <Button
              icon={Lightbulb}
              label={state.hint ? t("puzzles-show-move") : t("puzzles-hint")}
              onClick={hint}
              shortcut="h"
            />
            <Button icon={Eye} label={t("puzzles-solution")} onClick={giveUp} />
          </>
        )}
      </div>
      <MoveList start={puzzle.before} moves={moves} shown={shown} onShow={show} />
      <Stepper shown={shown} total={moves.length} onShow={show} onFlip={() => setFlipped(!flipped)} />
      {!facts && <MoveInput onMove={attempt.type} />}
    </BoardLayout>
  );
}

function Facts({ facts: { rating, themes, gameUrl } }: { facts: PuzzleFacts }) {
  return (
    <>
      <p class="muted small">
        {t("puzzles-rated", { rating: String(rating) })}{" "}
        {gameUrl && (
          <a href={gameUrl} target="_blank" rel="noreferrer">
            {t("puzzles-source")}
          </a>
        )}
      </p>
      <ul class="theme-chips">
        {themes.map((theme) => (
          <li key={theme}>
            <a href={puzzleLink(theme)}>{themeTitle(theme)}</a>
          </li>
        ))}
      </ul>
    </>
  );
}
