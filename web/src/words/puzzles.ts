import { count } from "./common";

/** The themes that have a place on the page of themes, by Lichess's names for them. */
const groups: Record<string, Record<string, [title: string, text: string]>> = {
  Tactics: {
    hangingPiece: ["Hanging piece", "Something can be taken for nothing."],
    fork: ["Fork", "One piece attacks two."],
    pin: ["Pin", "A piece cannot move without exposing a better one."],
    skewer: ["Skewer", "A piece must move, and the one behind it falls."],
    discoveredAttack: ["Discovered attack", "One piece steps aside for another."],
    trappedPiece: ["Trapped piece", "It has no safe square left."],
    promotion: ["Promotion", "A pawn gets through."],
    sacrifice: ["Sacrifice", "Give something now for more later."],
    deflection: ["Deflection", "Draw a defender away from its work."],
    attraction: ["Attraction", "Lure a piece onto the wrong square."],
    doubleCheck: ["Double check", "Two checks at once: the king must move."],
    quietMove: ["Quiet move", "No check, no capture, and no defence."],
  },
  Checkmates: {
    mate: ["Checkmate", "Finish the game."],
    mateIn1: ["Mate in 1", "One move ends it."],
    mateIn2: ["Mate in 2", "A first move that leaves no way out."],
    mateIn3: ["Mate in 3", "See three moves ahead."],
    mateIn4: ["Mate in 4", "A long hunt for the king."],
    mateIn5: ["Mate in 5 or more", "The longest hunts."],
    backRankMate: ["Back-rank mate", "The king is shut in by its own pieces."],
    smotheredMate: ["Smothered mate", "A knight mates a king that cannot move."],
  },
  "Parts of the game": {
    opening: ["Opening", "Traps in the first moves."],
    middlegame: ["Middlegame", "With most pieces in play."],
    endgame: ["Endgame", "With few pieces left."],
  },
  Length: {
    oneMove: ["One move", "See it and play it."],
    short: ["Two moves", "A blow and its follow-up."],
    long: ["Three moves", "Hold a short line in your head."],
    veryLong: ["Four moves or more", "Calculate to the end."],
  },
};

const described = Object.assign({}, ...Object.values(groups)) as (typeof groups)[string];

export function isDescribed(theme: string): boolean {
  return Object.hasOwn(described, theme);
}

/** An imported theme that has no words here is spelt out: `rookEndgame` is "Rook endgame". */
export function themeTitle(theme: string): string {
  const spaced = theme.replace(/([a-z])([A-Z0-9])/g, "$1 $2").toLowerCase();
  return (isDescribed(theme) && described[theme]?.[0]) || spaced.charAt(0).toUpperCase() + spaced.slice(1);
}

export const words = {
  title: "Puzzles",
  groups,
  themes: "Puzzle themes",
  themesIntro: "Practise one idea until you see it at a glance. Each puzzle is chosen to suit your rating.",
  moreThemes: "More themes",
  playMixed: (puzzles: number) => `A mix of all ${count(puzzles, "puzzle")}`,
  changeTheme: "Choose a theme",
  rating: "Your rating",
  ask: (side: string) => ({ title: "Your move", text: `Find the best move for ${side}.` }),
  onward: { title: "That's it", text: "Keep going." },
  wrong: (san: string) => ({ title: `Not ${san}`, text: "Try another move." }),
  solved: { title: "Solved", text: "Right at the first try." },
  finished: { title: "Solved", text: "You got there in the end." },
  shown: { title: "The solution", text: "Step through it with the arrows." },
  hintPiece: (square: string) => ({ title: "A hint", text: `Move the piece on ${square}.` }),
  hintMove: (san: string) => ({ title: "A hint", text: `Play ${san}.` }),
  hint: "Hint",
  showMove: "Show the move",
  solution: "Solution",
  next: "Next puzzle",
  explore: "Explore on the practice board",
  unrated: "You have tried this one before, so it is not rated.",
  hinted: "With a hint, this puzzle is not rated.",
  rated: (rating: number) => `This puzzle is rated ${rating}.`,
  source: "See its game",
};
