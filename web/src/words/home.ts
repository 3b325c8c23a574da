export const words = {
  headline: "Your move.",
  intro: "Learn the game, try out an idea, or sit down to play.",
  noAccountNeeded: "You need no account.",
  signInToPlay: "Sign in to play and to keep your progress.",
  learn: {
    title: "Learn",
    text: "From how the pieces move to your first checkmates, one small step at a time.",
  },
  practice: {
    title: "Practice",
    text: "Move both sides, set up a position, or go through a game with the engine.",
  },
  computer: {
    title: "Play the computer",
    text: "Twelve levels, from a gentle first opponent to full strength.",
  },
  online: {
    title: "Play a friend",
    text: "Send a link, take up a challenge, or watch the games being played.",
  },
  puzzles: { title: "Puzzles", text: "Find the winning move, by theme and at your own level." },
  coach: { title: "Coach", text: "See why a move was bad, and drill it until it sticks." },
  resume: "Continue",
  yourGames: "Your games in play",
};
