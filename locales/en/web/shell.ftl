shell-skip = Skip to the content
shell-sections = Sections
shell-menu = Menu
shell-play = Play
shell-learn = Learn
shell-analyse = Analyse
shell-lessons = Lessons
shell-puzzles = Puzzles
shell-coach = Coach
shell-practice = Practice board
shell-studies = Studies
shell-editor = Set up a position
shell-library = Library
shell-computer = Computer
shell-online = Online
shell-tournaments = Tournaments
shell-leaderboard = Leaderboard
shell-my-class = My class
shell-settings = Settings
shell-sign-in = Sign in
shell-admin = Administration
shell-my-games = My games
shell-notices = Notices
shell-challenges-you = { $player } challenges you.
shell-more-challenges =
    { $more ->
        [one] { $more } more challenge waiting
       *[other] { $more } more challenges waiting
    }
shell-game-begun = Your game against { $name } has begun.
shell-go-to-game = Go to the game
shell-not-found = No such page
shell-not-found-detail = This square is empty. The link may be mistyped, or out of date.
class-classes = Classes
