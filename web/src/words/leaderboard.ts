export const words = {
  title: "Leaderboard",
  intro: "The best ratings on this site, for each speed.",
  rank: "Rank",
  player: "Player",
  you: "You",
  games: "Games",
  rating: "Rating",
  provisional: "A question mark means that a rating needs more games to settle.",
  empty: "Nobody has a rating yet. Play a rated game and take first place.",
  play: "Play online",
};
