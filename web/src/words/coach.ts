import type { CardTally, ReviewAbout } from "../generated";
import { count, duration } from "./common";

export function opponents({ players: { white, black }, you }: ReviewAbout): string {
  return you ? `Against ${you === "white" ? black : white}` : `${white} – ${black}`;
}

export const words = {
  title: "Coach",
  intro: "Review a game to see why a move was bad. Each mistake with a clear answer comes back as a drill.",
  drills: "Drills",
  due: (cards: number) => (cards === 1 ? "card is due" : "cards are due"),
  held: (cards: number) => `You have ${count(cards, "card")} from your own games.`,
  start: "Start drilling",
  /** Why there is nothing to drill. */
  rest: ({ all, nextInMs }: CardTally) =>
    all > 0 && nextInMs !== null
      ? `Nothing is due. Your next card comes back in ${duration(nextInMs)}.`
      : "No cards yet. They are made of your mistakes when a game is reviewed.",
  playComputer: "Play the computer",
  solvePuzzles: "Solve puzzles",
  weaknesses: {
    title: "What costs you most",
    intro: (games: number) =>
      `Winning chances lost to mistakes and blunders, in ${count(games, "reviewed game")}.`,
    none: "Review some of your games, and the mistakes that cost you most will show here.",
    toCoach: "Go to the coach",
    other: "No single cause",
    missed: "missed",
    allowed: "allowed",
    times: (times: number) => (times === 1 ? "once" : count(times, "time")),
    lesson: "Lesson",
    lessonNamed: (title: string) => `Lesson: ${title}`,
    puzzles: "Puzzles",
    puzzlesNamed: (title: string) => `Puzzles: ${title}`,
  },
  games: {
    title: "Your games",
    none: "Finish a game here and choose “Review the game”, or import the games that you played elsewhere.",
    moves: (moves: number) => count(moves, "move"),
    accuracy: (percent: number) => `${percent}% accuracy`,
    status: { idle: "Not reviewed yet", waiting: "Waiting", running: "Being reviewed", done: "Reviewed" },
    progress: (done: number, all: number) => `${done.toLocaleString("en")} of ${count(all, "game")} reviewed`,
    more: "Review more",
    remove: "Delete this review",
    removeText: "Its mistakes no longer count, and its cards go unless another game shares them.",
    reallyRemove: "Delete",
  },
  importing: {
    open: "Import games",
    title: "Import your games",
    intro:
      "Export your games from Lichess or chess.com as PGN. A game that is here already is not added twice.",
    text: "PGN",
    placeholder: "Paste them here, or drop a file anywhere on the page.",
    file: "Choose a file",
    submit: "Import",
    who: "Which player are you?",
    whoText: "That player's mistakes become your drills.",
    games: (games: number) => count(games, "game"),
    nobody: "None of these",
    added: (games: number, player: string | null) =>
      games === 0 ? "No new games." : `Added ${count(games, "game")}${player ? ` of ${player}` : ""}.`,
    known: (games: number) => `${count(games, "game was", "games were")} here already.`,
    withoutRoom: (games: number) =>
      `${count(games, "game was", "games were")} left out, because there are too many.`,
    cut: "The file is larger than 4 MB, so only the games at its start were read.",
    failed: (games: number) => `${count(games, "game")} could not be imported:`,
    failure: (number: number) => `Game ${number}.`,
    untold: (games: number) => `And ${games.toLocaleString("en")} more.`,
    notMe: (player: string | null) => (player ? `I am not ${player}` : "Choose my name"),
    warnings: "These games were imported with warnings:",
    done: "Done",
  },
  drill: {
    left: (cards: number) => `${cards.toLocaleString("en")} due`,
    isNew: "New",
    ask: (side: string) => ({
      title: "Do better this time",
      text: `You went wrong here. Find a good move for ${side}.`,
    }),
    right: (san: string) => `${san} is right`,
    wrong: (san: string) => `Not ${san}`,
    again: "Try another move.",
    repeated: "That is the move you played in the game. Try another.",
    shown: (san: string) => `The answer is ${san}`,
    others: (sans: string[]) => `Just as good: ${sans.join(", ")}.`,
    played: (san: string) => `In the game you played ${san}`,
    back: (ms: number) => `This card comes back in ${duration(ms)}.`,
    giveUp: "Show the answer",
    next: "Next card",
    toReview: "See it in the review",
    finished: "All done for now",
  },
};
