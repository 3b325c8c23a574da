export const words = {
  title: "Leaderboard",
  intro: "The best ratings on this site, for each speed.",
  rank: "Rank",
  player: "Player",
  you: "You",
  games: "Games",
  rating: "Rating",
  provisional:
    "A rating with a question mark needs more games to settle. Until then it ranks below every settled one, however high it is.",
  empty: "Nobody has a rating yet. Play a rated game and take first place.",
  play: "Play online",
};
