import "./editor.css";
import type { Api } from "@lichess-org/chessground/api";
import { read } from "@lichess-org/chessground/fen";
import { ArrowUpDown, ChevronLeft } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { navigate, type PageProps } from "../../app/router";
import { Board } from "../../board/board";
import { BoardLayout } from "../../board/layout";
import { MoveInput } from "../../board/move-input";
import { marksOn, opposite, pieceOf, START_FEN } from "../../board/placement";
import type { Color, Square } from "../../generated";
import { t } from "../../i18n";
import { englishLetter, hasCases } from "../../i18n/notation";
import { useLatest } from "../../lib/hooks";
import { announce } from "../../ui/announcer";
import { Button, IconButton } from "../../ui/button";
import { Field } from "../../ui/controls";
import { toast } from "../../ui/toasts";
import { positionLink } from "../links";
import { Conditions } from "./conditions";
import { type Draft, draftOf, withPiece } from "./draft";
import { Palette, type Tool } from "./palette";
import { useEditor } from "./use-editor";

const EMPTY_FEN = "8/8/8/8/8/8/8/8";
const PLACEMENT = /^(\S+?)\s*([a-h][1-8])$/i;

export function EditorPage({ query }: PageProps) {
  const editor = useEditor(query);
  const { draft, variant, report, legal, current } = editor;
  const [tool, setTool] = useState<Tool>("move");
  const [orientation, setOrientation] = useState<Color>("white");
  const [ground, setGround] = useState<Api>();
  const [leavingFor, leaveFor] = useState<"/practice" | "/computer">();

  // chessground reports a drag a little later, so the draft may be behind it.
  const pieces = () => ground?.getFen() ?? draft.board;
  const edit = (change: Partial<Draft> = {}) => editor.edit({ board: pieces(), ...change });
  const latestEdit = useLatest(edit);

  // A click may come before the server has judged the last change.
  useEffect(() => {
    if (!leavingFor || !(current || editor.error)) return;
    leaveFor(undefined);
    const color = leavingFor === "/computer" ? draft.turn : undefined;
    if (legal) navigate(positionLink(leavingFor, legal, variant, color));
  });

  function place(letter: string, square: Square) {
    const piece = pieceOf(letter);
    edit({ board: withPiece(pieces(), square, piece) });
    announce(piece ? t("editor-placed", { ...piece, square }) : t("editor-cleared", { square }));
  }

  function stands(letter: string, square: Square): boolean {
    const [there, piece] = [read(pieces()).get(square), pieceOf(letter)];
    return there?.role === piece?.role && there?.color === piece?.color;
  }

  function onSelect(square: Square) {
    if (tool !== "move") place(stands(tool, square) ? "-" : tool, square);
  }

  function onTyped(text: string) {
    const [, typed = "", named = ""] = PLACEMENT.exec(text) ?? [];
    const [letter, square] = [englishLetter(typed), named.toLowerCase() as Square];
    if (!/^[KQRBNP-]$/i.test(letter)) return toast(t("editor-type-fault"));
    // An Arabic letter has no case to tell the colour, so typing it again turns the piece black.
    place(!hasCases(typed) && stands(letter, square) ? letter.toLowerCase() : letter, square);
  }

  const fault = editor.error ?? report?.faults.join(" ");
  const board = (
    <Board
      position={{ fen: draft.board, turn: draft.turn, lastMove: null, check: null }}
      orientation={orientation}
      marks={marksOn(report?.squares ?? [], "bad")}
      onReady={setGround}
      onSelect={onSelect}
      config={{
        movable: { free: true, color: tool === "move" ? "both" : undefined },
        draggable: { deleteOnDropOff: true },
        events: { change: () => latestEdit.current() },
      }}
    />
  );
  return (
    <BoardLayout title={t("editor-title")} board={board}>
      <div class="panel-section row editor-heading">
        <IconButton icon={ChevronLeft} label={t("editor-back")} href="/practice" />
        <h2 class="grow">{t("editor-title")}</h2>
        <IconButton
          icon={ArrowUpDown}
          label={t("board-flip")}
          onClick={() => setOrientation(opposite(orientation))}
        />
      </div>
      <div class="panel-section grow stack editor-fields">
        <Palette tool={tool} onChoose={setTool} ground={ground} />
        <div class="row">
          <Button kind="small grow" label={t("editor-start")} onClick={() => edit(draftOf(START_FEN))} />
          <Button kind="small grow" label={t("editor-clear")} onClick={() => edit(draftOf(EMPTY_FEN))} />
        </div>
        <Conditions
          draft={draft}
          variant={variant}
          report={report}
          onEdit={edit}
          onVariant={editor.setVariant}
        />
        <Field label={t("editor-fen")} value={editor.text} onInput={editor.type} />
        <div role="status">{fault && <p class="notice bad">{fault}</p>}</div>
      </div>
      <MoveInput onMove={onTyped} label={t("editor-type")} example={t("editor-type-example")} />
      <div class="panel-section row" aria-busy={!current}>
        <Button
          kind="primary grow"
          label={t("editor-practise")}
          disabled={!legal}
          onClick={() => leaveFor("/practice")}
        />
        <Button
          kind="grow"
          label={t("editor-computer")}
          disabled={!legal}
          onClick={() => leaveFor("/computer")}
        />
      </div>
    </BoardLayout>
  );
}
