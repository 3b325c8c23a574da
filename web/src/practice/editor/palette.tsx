import type { Api } from "@lichess-org/chessground/api";
import { Eraser, Hand } from "lucide-preact";
import { Piece } from "../../board/piece";
import { pieceOf } from "../../board/placement";
import { t } from "../../i18n";

/** What a click on the board does: `move`, `erase`, or the FEN letter of the piece to put there. */
export type Tool = string;

const TOOLS = ["move", ..."KQRBNP", "erase", ..."kqrbnp"];

interface PaletteProps {
  tool: Tool;
  onChoose(tool: Tool): void;
  ground?: Api;
}

/** Click a piece and then squares, or drag it onto the board with a mouse. */
export function Palette({ tool, onChoose, ground }: PaletteProps) {
  function drag(letter: string, event: MouseEvent) {
    const piece = pieceOf(letter);
    if (piece && event.button === 0) ground?.dragNewPiece(piece, event as never, true);
  }
  return (
    <fieldset class="palette" aria-label={t("editor-tool")}>
      {TOOLS.map((each) => {
        const piece = pieceOf(each);
        const name = piece
          ? t("editor-piece", { ...piece })
          : t(each === "move" ? "editor-move" : "editor-erase");
        const Icon = each === "move" ? Hand : Eraser;
        return (
          <button
            key={each}
            type="button"
            aria-label={name}
            title={name}
            aria-pressed={each === tool}
            onMouseDown={(event) => drag(each, event)}
            onClick={() => onChoose(each)}
          >
            {piece ? <Piece color={piece.color} kind={piece.role} /> : <Icon />}
          </button>
        );
      })}
    </fieldset>
  );
}
