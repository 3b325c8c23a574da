export const words = {
  name: "Name",
  password: "Password",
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
    keepsGames: "The games you played as a guest come with you.",
    closed: "This site takes no new accounts. Ask its administrator for one.",
  },
  needsAccount: "This site needs an account to play.",
};
