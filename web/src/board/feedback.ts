import type { Color } from "../generated";
import { t } from "../i18n";
import { announce } from "../ui/announcer";
import { playSound, type Sound } from "./sounds";
import { speakMove } from "./speech";

/** Sounds a move and tells it to screen readers. Call it once for each move that is played. */
export function presentMove(mover: Color, san: string): void {
  playSound(soundOf(san));
  announce(t("spoken-turn", { color: mover, move: speakMove(san) }));
}

export function soundOf(san: string): Sound {
  if (/[+#]/.test(san)) return "check";
  if (san.includes("x")) return "capture";
  return san.startsWith("O-O") ? "castle" : "move";
}
