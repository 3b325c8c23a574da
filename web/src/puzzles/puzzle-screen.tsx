import "./puzzles.css";
import { Eye, LayoutGrid, Lightbulb, Microscope } from "lucide-preact";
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
import { themeTitle } from "./themes";
import { usePuzzle } from "./use-puzzle";

export function PuzzleScreen({ puzzle, theme }: { puzzle: PuzzleView; theme: string | null }) {
  const { state, attempt, hint, giveUp, show } = usePuzzle(puzzle);
  const { moves, shown, rated, facts } = state;
  const [flipped, setFlipped] = useState(false);
  const solver = puzzle.leadIn.position.turn;
  const movable = attempt.board.player !== undefined;
  const hinted = movable ? state.hint : undefined;
  useKeys({ h: hint });

  const position = moves[shown - 1]?.position ?? puzzle.before;
  const board = (
    <Board
      {...attempt.board}
      position={state.wrong ?? (shown < moves.length ? position : attempt.board.position)}
      orientation={flipped ? opposite(solver) : solver}
      marks={{ ...hintMarks(hinted), ...state.marks, ...attempt.board.marks }}
      shapes={hintArrows(hinted)}
    />
  );
  const unrated = puzzle.tried ? t("puzzles-unrated") : state.hinted && !rated && t("puzzles-hinted");
  return (
    <BoardLayout
      title={theme ? t("puzzles-title-themed", { theme: themeTitle(theme) }) : t("puzzles-title")}
      board={board}
    >
      <div class="panel-section task-heading">
        <div>
          <h2>{theme ? themeTitle(theme) : t("puzzles-title")}</h2>
          <a class="icon-link small" href="/puzzles/themes">
            <LayoutGrid />
            {t("puzzles-change-theme")}
          </a>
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
        {unrated && <p class="muted small">{unrated}</p>}
        {facts && <Facts facts={facts} />}
      </div>
      <div class="panel-section task-actions">
        {facts ? (
          <Onward theme={theme} explore={positionLink("/practice", position.fen, "standard")} />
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

function Onward({ theme, explore }: { theme: string | null; explore: string }) {
  return (
    <>
      <Button kind="primary" label={t("puzzles-next")} href={puzzleLink(theme)} onward focused />
      <Button kind="icon" icon={Microscope} label={t("puzzles-explore")} href={explore} />
    </>
  );
}
