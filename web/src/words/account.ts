import { count } from "./common";

export const words = {
  name: "Name",
  password: "Password",
  showPassword: "Show",
  hidePassword: "Hide",
  signIn: {
    title: "Sign in",
    intro: "Welcome back.",
    action: "Sign in",
    other: "New here?",
    otherLink: "Create an account",
    forgotten: "Forgotten your password? This site's administrator can set a new one.",
  },
  signUp: {
    title: "Create an account",
    intro: "Get a rating and keep your games. No e-mail address is needed.",
    action: "Create the account",
    other: "Already have an account?",
    otherLink: "Sign in",
    nameHint: "2 to 20 letters, digits, - or _. Other players see it.",
    passwordHint: "At least 8 characters.",
    keepsGames: "Your games and progress as a guest come with you.",
    closed: "This site takes no new accounts. Ask its administrator for one.",
  },
  needsAccount: "This site needs an account to play.",
  privateSite: "This site is only for those who have an account.",
  belongings: {
    runningGames: (amount: number) => `${count(amount, "game")} in play`,
    games: (amount: number) => count(amount, "finished game"),
    stars: (amount: number) => count(amount, "lesson star"),
    puzzles: (amount: number) => `${count(amount, "puzzle")} tried`,
    reviews: (amount: number) => `${count(amount, "game")} with the coach`,
    cards: (amount: number) => count(amount, "drill card"),
    studies: (amount: number) => count(amount, "practice board"),
  },
  takeAlong: {
    title: "Is this yours?",
    intro: "A guest at this browser has:",
    question: (name: string) =>
      `Take it along to add it to the account ${name}. Otherwise it is deleted, and any game in play is resigned.`,
    take: "Take it along",
    leave: "Delete it",
  },
  guestSignOut: {
    title: "Sign out as a guest",
    loses: "A guest cannot sign in again, so this is deleted for good:",
    nothing: "You have no games or progress to lose. Your settings are forgotten.",
    resigns: "Your games in play are resigned.",
    keep: "To keep it all, sign in to an account instead.",
    action: "Sign out and delete",
  },
};
