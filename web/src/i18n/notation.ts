/** The server writes moves as PGN does. Here they get the reader's letters. */
import { preferences } from "../app/preferences";
import { bundle } from "./bundle";

const ENGLISH = "KQRBNP";
const FIGURINES = "♔♕♖♗♘♙";
/** Of a piece's several spellings, as in `♘/ح`, the first is written and all are read. */
const spellings = bundle
  .formatPattern(bundle.getMessage("piece-letters")?.value ?? "")
  .split(" ")
  .map((piece) => piece.split("/"));
const own = spellings.map(([written]) => written);

export const hasEnglishLetters = own.join("") === ENGLISH;

/** One move or several, with or without their numbers. */
export function writeMoves(moves: string): string {
  const letters = preferences.get().figurines ? FIGURINES : own;
  return moves.replace(/[KQRBN]/g, (letter) => letters[ENGLISH.indexOf(letter)] ?? letter);
}

/** A typed piece as a FEN has it, in the same letter case. A script without cases gives capitals. */
export function englishLetter(typed: string): string {
  const isTyped = (spelling: string) => spelling.toLowerCase() === typed.toLowerCase();
  const letter = ENGLISH[spellings.findIndex((piece) => piece.some(isTyped))] ?? typed;
  return typed === typed.toLowerCase() && hasCases(typed) ? letter.toLowerCase() : letter;
}

export function hasCases(text: string): boolean {
  return text.toLowerCase() !== text.toUpperCase();
}

/** "1-0" or "1/2-1/2" as it is printed. */
export function writeResult(result: string): string {
  return result.replaceAll("1/2", "½").replace("-", "–");
}
