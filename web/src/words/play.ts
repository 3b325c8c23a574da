import type { Speed } from "../generated";

const speeds: Record<Speed, string> = {
  ultraBullet: "UltraBullet",
  bullet: "Bullet",
  blitz: "Blitz",
  rapid: "Rapid",
  classical: "Classical",
  correspondence: "Correspondence",
};

/** The terms of a game. */
export const words = {
  speeds,
  noClock: "No clock",
  rated: "Rated",
  casual: "Casual",
  chess960: "Chess960",
  fromPosition: "From a position",
  youPlay: (color: string) => `You play ${color}`,
  versus: "Against",
  provisional: "Provisional: more games will settle it",
  clock: "Clock",
  none: "None",
  custom: "Other",
  customClock: "Time control",
  customClockHint:
    "5+3 is five minutes and three seconds more a move. Also 5d3 (delay), 5+3:3+0 (White, then Black) and 40/90+30,30+30 (periods).",
  color: "Your side",
  randomColor: "Either",
  start: "Starting position",
  standard: "Standard",
  position: "FEN",
  fen: "Position as FEN",
  fenHint: "You can set one up in Practice.",
  castling960: "Chess960 castling",
  ratedHint: "The result changes your rating.",
  ratedNeedsAccount: "Sign in to play rated games.",
  declined: (name: string) => `${name} declined your challenge.`,
  declineReasons: {
    later: "Please ask again later.",
    tooFast: "The clock is too fast for them.",
    tooSlow: "The clock is too slow for them.",
    timeControl: "They do not play with that clock.",
    rated: "They would play a rated game.",
    casual: "They would play a casual game.",
    standard: "They play only standard chess.",
    variant: "They do not play that variant.",
    noBot: "They do not play bots.",
    onlyBot: "They play only bots.",
  } as Record<string, string | undefined>,
  ratedNeedsClock: "A rated game needs a clock, the same for both players.",
  ratedNeedsStandard: "Only standard games can be rated.",
};
