/** The server writes moves as PGN does. Here they get the reader's letters. */
import { preferences } from "../app/preferences";
import { bundle } from "./bundle";
import { isolated } from "./format";

const ENGLISH = "KQRBNP";
const FIGURINES = "♔♕♖♗♘♙";
const own = bundle.formatPattern(bundle.getMessage("piece-letters")?.value ?? "").split(" ");

export const hasEnglishLetters = own.join("") === ENGLISH;

/** One move or several, with or without their numbers. */
export function writeMoves(moves: string): string {
  const letters = preferences.get().figurines ? FIGURINES : own;
  return moves.replace(/[KQRBN]/g, (letter) => letters[ENGLISH.indexOf(letter)] ?? letter);
}

/** A typed piece as a FEN has it, in the same letter case. */
export function englishLetter(typed: string): string {
  const letter = ENGLISH[own.findIndex((each) => each.toLowerCase() === typed.toLowerCase())] ?? typed;
  return typed === typed.toLowerCase() ? letter.toLowerCase() : letter;
}

/** "1-0" or "1/2-1/2" as it is printed, with White's score on the left in every language. */
export function writeResult(result: string): string {
  return isolated(result.replaceAll("1/2", "½").replace("-", "–"));
}
