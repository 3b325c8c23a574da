import type { ReviewAbout } from "../generated";
import { count, date } from "./common";

export const words = {
  title: (white: string, black: string) => `Review: ${white} against ${black}`,
  heading: "Game review",
  toGame: "Back to the game",
  toCoach: "Back to the coach",
  download: "Download the annotated PGN",
  explore: "Explore on the practice board",
  side: {
    title: "Change your side",
    you: (side: string) => `You played ${side}`,
    intro: (white: string, black: string) =>
      `${white} had White and ${black} had Black. The mistakes of your side become your cards.`,
    label: "You played",
    neither: "Neither",
    save: "Save",
  },
  clock: (time: string) => `${time} left on the clock`,
  status: {
    idle: "This game is not in the queue.",
    next: "The coach is about to start.",
    waiting: (ahead: number) => `Waiting for the coach: ${count(ahead, "review")} before this one.`,
    running: "The coach is going through the game.",
    leave: "You can leave this page. The review will be kept.",
    progress: "Progress of the review",
    start: "Review it",
  },
  player: "Player",
  accuracy: "Accuracy",
  judgements: {
    inaccuracy: { symbol: "?!", one: "inaccuracy", many: "inaccuracies", phrase: "is an inaccuracy" },
    mistake: { symbol: "?", one: "mistake", many: "mistakes", phrase: "is a mistake" },
    blunder: { symbol: "??", one: "blunder", many: "blunders", phrase: "is a blunder" },
  },
  showNext: (counted: string, side: string) => `${side}: ${counted}. Show the next.`,
  graph: (start: number, least: number, most: number, end: number) =>
    `White's winning chances start at ${start}%, range from ${least}% to ${most}%, and end at ${end}%.`,
  chances: (percent: number, score: string) => `White's winning chances: ${Math.round(percent)}% (${score})`,
  swing: (side: string, before: number, after: number) =>
    `${side}'s chances fall from ${Math.round(before)}% to ${Math.round(after)}%.`,
  ready: "The review is ready.",
  intro: "Step through the game, or go straight to what went wrong.",
  arrows: { better: "The better move", reply: "The opponent's answer", attack: "What is then attacked" },
  flawless: "The coach found nothing to mark.",
  isBest: "is the engine's own choice",
  isSound: "is sound",
  preferred: (san: string) => `The engine preferred ${san}, by too little to matter.`,
  lines: { better: "Better", refutation: "Refutation" },
  leaveLine: "Back to the game's moves",
  lesson: (title: string) => `Lesson: ${title}`,
  firstFault: "First mistake",
  nextFault: "Next mistake",
  drill: (cards: number) => `Drill ${count(cards, "card")}`,
};

/** "1–0 · 25 Dec 2026". */
export function describeGame({ result, date: day, playedAt }: ReviewAbout): string {
  const score = result === "*" ? "" : result.replaceAll("1/2", "½").replace("-", "–");
  const when = playedAt ?? (day && Date.parse(`${day}T12:00`));
  return [score, when && date(when)].filter(Boolean).join(" · ");
}
