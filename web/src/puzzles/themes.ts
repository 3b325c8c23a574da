import { optional } from "../i18n";

/** The themes that have a card on the page of themes, by Lichess's names for them. */
// biome-ignore format: lists of names
export const THEME_GROUPS = [
  ["tactics", [
    "hangingPiece", "fork", "pin", "skewer", "discoveredAttack", "trappedPiece", "promotion", "sacrifice",
    "deflection", "attraction", "doubleCheck", "quietMove", "capturingDefender", "intermezzo", "discoveredCheck",
    "attackingF2F7",
  ]],
  ["special", ["underPromotion", "enPassant", "castling", "advancedPawn"]],
  ["checkmates", ["mate", "mateIn1", "mateIn2", "mateIn3", "mateIn4", "mateIn5", "backRankMate", "smotheredMate"]],
  ["phases", ["opening", "middlegame", "endgame"]],
  ["length", ["oneMove", "short", "long", "veryLong"]],
] as const;

export function isDescribed(theme: string): boolean {
  return optional(`theme-${theme}-text`) !== undefined;
}

/** An imported theme that has no words is spelt out: `arabianMate` is "Arabian mate". */
export function themeTitle(theme: string): string {
  const spaced = theme.replace(/([a-z])([A-Z0-9])/g, "$1 $2").toLowerCase();
  return optional(`theme-${theme}`) ?? spaced.charAt(0).toUpperCase() + spaced.slice(1);
}
