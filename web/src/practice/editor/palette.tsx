import type { Api } from "@lichess-org/chessground/api";
import { Eraser, Hand } from "lucide-preact";
import { Piece } from "../../board/piece";
import { common } from "../../words/common";
import { words } from "../../words/editor";
import { pieceOf } from "./draft";

/** What a click on the board does: `move`, `erase`, or the FEN letter of the piece to put there. */
export type Tool = string;

const TOOLS = ["move", ..."KQRBNP", "erase", ..."kqrbnp"];

export function pieceName(letter: string): string | undefined {
  const piece = pieceOf(letter);
  return piece && words.piece(common.colors[piece.color], common.roles[piece.role]);
}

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
    <fieldset class="palette" aria-label={words.tool}>
      {TOOLS.map((each) => {
        const piece = pieceOf(each);
        const name = pieceName(each) ?? (each === "move" ? words.move : words.erase);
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
            {piece ? (
              <Piece color={piece.color} kind={piece.role} />
            ) : each === "move" ? (
              <Hand />
            ) : (
              <Eraser />
            )}
          </button>
        );
      })}
    </fieldset>
  );
}
