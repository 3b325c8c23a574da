### The server's tournaments.

tournament-missing = There is no such tournament, or it is only for its players. If you are one, please sign in.

## Who may do what

tournament-needs-account = You need an account to run a tournament.
tournament-too-many-open = You have { $limit } unfinished tournaments. End or delete one first.
tournament-not-organiser = Only the organiser can do this.
tournament-not-entered = You are not playing in this tournament.
tournament-wrong-code = That is not this tournament's entry code.
tournament-removed = The organiser has withdrawn you, and only the organiser can bring you back.
tournament-too-many-changes = The tournament's record has no room for more such changes.

## Settings

tournament-bad-name = A name is one line of 1 to { $limit } characters.
tournament-round-count = A Swiss has 1 to { $limit } rounds.
tournament-duration = An arena or a round lasts from a minute to { $hours } hours, and no pause lasts longer.
tournament-too-many-tie-breaks = That is too many tie-breaks.
tournament-arena-needs-clock = An arena needs a clock.
tournament-settings-fixed = The format and whether games are rated cannot change, and rounds that have been paired cannot be left out.
tournament-wrong-format = This kind of tournament does not allow that.
api-tournament-field-missing = Give "{ $field }".
api-tournament-field-unsupported = This server does not offer "{ $field }" here. Leave it out.

## Players

tournament-no-such-account = There is no account called { $name }. Leave out the @ to enter just the name.
tournament-name-taken = { $name } is in the list already. If these are two people, add something that tells them apart.
tournament-arena-needs-account = An arena is played on screens, so enter accounts, as in @anna, or let players join by the link.
tournament-full = This tournament has room for { $limit } players.
tournament-entry-closed = It is too late to enter this tournament.
tournament-no-such-player = There is no such player in this tournament.
tournament-group-too-small = Choose at least two players to keep apart.
tournament-no-half-point = Only the organiser can give you half a point for that round.
tournament-not-present = That player has withdrawn, or is absent in this round.

## Rounds

tournament-finished = This tournament is over.
tournament-not-finished = This tournament is not over.
tournament-no-such-round = The tournament has moved on, or has no such round. Please look again.
tournament-already-paired = That player has been paired in that round. For a game that was not played, enter a forfeit.
tournament-no-draft = No round is waiting to start. Please look again.
tournament-unseated = { $count ->
    [one] One player has no board.
   *[other] { $count } players have no board.
  } Seat them, mark them absent, or pair the round again.
tournament-no-boards = A round needs at least one board.
tournament-not-started = This round has not started.
tournament-results-missing = { $count ->
    [one] One board has no result yet.
   *[other] { $count } boards have no result yet.
  }
tournament-cannot-pair = No round was paired: { $cause }.
tournament-games-running = Games are still going on. End the tournament first.

## Boards

tournament-no-such-board = That board is gone, because its round was undone or paired again.
tournament-has-result = This board has a result already. The organiser can correct it.
tournament-needs-result = This result can be corrected, but not taken away.
tournament-needs-screens = To play on screens, both players must first join on their own devices.
tournament-not-on-wood = This game is played on screens, where it keeps its own moves and result.
tournament-no-berserk = You can go berserk once, before your first move, in an arena that allows it.
tournament-moves-unreadable = The moves cannot be read: { $cause }
tournament-moves-of-one-game = Give the moves of one game.
tournament-moves-count = Give 1 to { $limit } moves.

## Columns of the CSV file

tournament-csv-rank = Rank
tournament-csv-name = Name
tournament-csv-rating = Rating
tournament-csv-points = Points
tournament-csv-performance = Performance
tournament-csv-games = Games
