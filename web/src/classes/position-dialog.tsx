import "../practice/editor/editor.css";
import "./position-dialog.css";
import type { Api } from "@lichess-org/chessground/api";
import { Undo2 } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Board } from "../board/board";
import { MoveInput } from "../board/move-input";
import { pieceOf, positionAfter, START_FEN } from "../board/placement";
import { useMoveAttempt } from "../board/use-move-attempt";
import { api, type Color, type Square, type TeacherLineView } from "../generated";
import { t } from "../i18n";
import { writeMoves } from "../i18n/notation";
import { useLatest, useTask } from "../lib/hooks";
import { HttpError, problemOf } from "../lib/http";
import { draftOf, withPiece } from "../practice/editor/draft";
import { Palette, type Tool } from "../practice/editor/palette";
import { Button } from "../ui/button";
import { Choice, Field } from "../ui/controls";
import { Dialog } from "../ui/dialog";
import { Problem } from "../ui/states";

const EMPTY_FEN = "8/8/8/8/8/8/8/8 w - - 0 1";

interface PositionDialogProps {
  classId: string;
  title: string;
  /** The words on the button. */
  action: string;
  fen?: string | null;
  /** The moves are the position's answer, so there must be one. Otherwise they only lead to the position. */
  withAnswer?: boolean;
  onChoose(line: TeacherLineView): unknown;
  onClose(): void;
  children?: ComponentChildren;
}

/** A board on which a teacher sets pieces up, pastes a FEN or plays moves. */
export function PositionDialog({
  classId,
  title,
  action,
  withAnswer,
  onClose,
  ...props
}: PositionDialogProps) {
  const { fen, line, fault, show, setLine, settled } = useLine(classId, props.fen ?? START_FEN);
  const [isSettingUp, setSettingUp] = useState(Boolean(withAnswer));
  const [tool, setTool] = useState<Tool>("move");
  const [ground, setGround] = useState<Api>();
  const task = useTask();

  const { board: pieces, turn } = draftOf(fen);
  const ucis = line?.moves.map(({ uci }) => uci) ?? [];
  const position = line ? positionAfter(line) : { fen: pieces, turn, lastMove: null, check: null };
  const attempt = useMoveAttempt({
    position,
    legal: line?.legal,
    send: (text) => api.lesson.line(classId, { fen, moves: [...ucis, text] }),
    onPlayed(played: TeacherLineView) {
      setLine(played);
      return true;
    },
  });

  // The server drops the castling rights that the pieces do not allow.
  const edit = (board = ground?.getFen() ?? pieces, side = turn) => show(`${board} ${side[0]} KQkq - 0 1`);
  const latestEdit = useLatest(edit);
  const place = (square: Square) => tool === "move" || edit(withPiece(pieces, square, pieceOf(tool)));

  function switchTo(settingUp: boolean) {
    attempt.reset();
    setSettingUp(settingUp);
    if (settingUp && line) show(withAnswer ? fen : position.fen);
  }

  async function choose() {
    const answer = await settled();
    if ("refused" in answer) return;
    if (withAnswer && answer.played.moves.length === 0) {
      setSettingUp(false);
      if (isSettingUp) return;
      throw new HttpError(t("position-needs-answer"), 400);
    }
    await props.onChoose(answer.played);
    onClose();
  }

  const board = isSettingUp ? (
    <Board
      key="setting-up"
      position={position}
      onReady={setGround}
      onSelect={place}
      config={{
        movable: { free: true, color: tool === "move" ? "both" : undefined },
        draggable: { deleteOnDropOff: true },
        events: { change: () => latestEdit.current() },
      }}
    />
  ) : (
    <Board key="playing" {...attempt.board} />
  );
  return (
    <Dialog title={title} onClose={onClose}>
      <div class="position-dialog">
        {board}
        <div class="stack">
          <Choice
            label={t("position-mode")}
            hideLabel
            options={[
              { value: true, label: t("position-set-up") },
              { value: false, label: t(withAnswer ? "position-answer" : "position-play") },
            ]}
            value={isSettingUp}
            onChange={switchTo}
          />
          {isSettingUp ? (
            <>
              <Palette tool={tool} onChoose={setTool} ground={ground} />
              <div class="row">
                <Button kind="small grow" label={t("editor-start")} onClick={() => show(START_FEN)} />
                <Button kind="small grow" label={t("editor-clear")} onClick={() => show(EMPTY_FEN)} />
              </div>
              <Choice<Color>
                label={t("editor-turn")}
                options={(["white", "black"] as const).map((color) => ({
                  value: color,
                  label: t("color-name", { color }),
                }))}
                value={turn}
                onChange={(side) => edit(pieces, side)}
              />
              <Field label={t("editor-fen")} value={fen} onInput={show} />
            </>
          ) : (
            <>
              <p class="muted">{t(withAnswer ? "position-answer-hint" : "position-play-hint")}</p>
              <p class="notation">{line?.moves.map(({ san }) => writeMoves(san)).join(" ")}</p>
              <MoveInput onMove={attempt.type} />
              <Button
                icon={Undo2}
                label={t("position-undo")}
                disabled={ucis.length === 0 || attempt.busy}
                onClick={() => show(fen, ucis.slice(0, -1))}
                repeats
              />
              {props.children}
            </>
          )}
          <div role="status">{fault && <p class="notice warning">{fault}</p>}</div>
          <Problem message={attempt.refusal?.message ?? task.error} />
          <Button
            kind="primary"
            label={withAnswer && isSettingUp ? t("position-to-answer") : action}
            disabled={attempt.busy}
            onClick={() => task.run(choose)}
          />
        </div>
      </div>
    </Dialog>
  );
}

/** A FEN as it was typed or set up, and the server's view of the moves from it while it is legal. */
function useLine(classId: string, first: string) {
  const [state, setState] = useState<{ fen: string; line?: TeacherLineView; fault?: string }>({ fen: first });
  const ask = (fen: string, moves: string[]) =>
    api.lesson.line(classId, { fen, moves }).catch((error) => ({ refused: problemOf(error) }));
  const latest = useRef<ReturnType<typeof ask>>(undefined);

  function show(fen: string, moves: string[] = []) {
    const asked = ask(fen, moves);
    latest.current = asked;
    setState((old) => (old.fen === fen ? old : { fen, fault: old.fault }));
    void asked.then((answer) => {
      if (latest.current !== asked) return;
      setState("played" in answer ? { fen, line: answer.played } : { fen, fault: answer.refused.message });
    });
  }

  function setLine(line: TeacherLineView) {
    latest.current = Promise.resolve({ played: line });
    setState(({ fen }) => ({ fen, line }));
  }

  useEffect(() => show(first), []);
  return { ...state, show, setLine, settled: () => latest.current ?? ask(first, []) };
}
