# Tournaments: the list, and making one
event-intro = Swiss, round robin or arena, on screens and wooden boards together.
event-new = New tournament
event-none = No tournaments yet. Making one takes a minute.
event-yours = Yours
event-needs-account = You need an account to run a tournament. Your players do not.
event-create = Create the tournament
event-usual-name = Club tournament
event-stage-upcoming = Not started
event-stage-running = Under way
event-stage-finished = Finished
event-count-players =
    { $count ->
        [one] { $count } player
       *[other] { $count } players
    }
event-swiss-of =
    { $rounds ->
        [one] Swiss, { $rounds } round
       *[other] Swiss, { $rounds } rounds
    }
event-arena-of =
    { $minutes ->
        [one] Arena, { $minutes } minute
       *[other] Arena, { $minutes } minutes
    }
event-double-round-robin = Double round robin
event-run-by = Run by { $name }

# Settings
event-settings = Settings
event-name = Name
event-format = Format
event-format-swiss = Swiss
event-format-roundRobin = Round robin
event-format-arena = Arena
event-rounds = Rounds
event-swiss-hint = Everyone plays each round, against someone on the same score. Keep the rounds to about half the number of players.
event-double = Two games against each player
event-double-hint = In a round robin everyone meets everyone, here once with each colour.
event-minutes = Minutes
event-arena-hint = On screens. Whoever finishes a game gets the next, and after two wins in a row points count double.
event-berserk = Berserk
event-berserk-hint = A player may halve their own clock for one more point.
event-admission = Who plays
event-admission-invited = Those on my list
event-admission-everyone = Anyone who joins
event-admission-invited-hint = Only the organiser, administrators and the accounts on the list can open this tournament.
event-admission-everyone-hint = Everyone on this site can see the tournament and its names, and join from a phone.
event-players = Players
event-list-hint = One a line, with a rating if you like: Anna Berg 1450. Write @anna for an account, which can play on a screen.
event-list-hint-arena = One account a line, such as @anna. Each is paired once they have joined.
event-more-options = More options
event-rated-hint = Games on screens change the players' ratings.
event-code = Entry code
event-code-hint = If you set one, players need it to join.
event-starts-at = Start by itself at
event-starts-at-hint = Leave it empty to start by hand.
event-pause = Seconds between rounds
event-pause-hint = With a number here, each round starts by itself after the last result. Leave it empty to pair and start each yourself.
event-round-minutes = Minutes a round
event-round-minutes-hint = The projector's clock counts down from this. It ends no game.
event-on-screens = Play on screens where possible
event-on-screens-hint = Two players who have both joined get a game on their screens. You can move any board to wood.
event-half-points = Half-point byes
event-half-points-hint = A latecomer gets half a point, and each player may take one round off for half a point.
event-nth-tie-break = Tie-break { $number }
event-usual-tie-breaks = The usual ones
event-no-tie-break = None
event-tie-break-bh = Buchholz, the opponents' scores
event-tie-break-bh-c1 = Buchholz without the lowest
event-tie-break-bh-c2 = Buchholz without the two lowest
event-tie-break-sb = Sonneborn-Berger, each opponent's score times the result
event-tie-break-sb-c1 = Sonneborn-Berger without the lowest
event-tie-break-de = Direct encounter
event-tie-break-win = Wins, with byes and forfeits
event-tie-break-won = Games won at the board
event-tie-break-ps = Sum of the running totals
event-tie-break-bpg = Games with Black
event-tie-break-bwg = Wins with Black

# A tournament's page
event-sections = Sections of the tournament
event-tab-boards = Boards
event-tab-standings = Standings
event-tab-players = Players
event-tab-room = Share
event-tab-record = Record
event-round = Round { $round }
event-round-of = Round { $round } of { $rounds }
event-round-board = Round { $round }, board { $board }
event-previous-round = Previous round
event-next-round = Next round
event-clock-next = Starts in
event-clock-left = Time left
event-clock-spent = Playing for
event-standings-after =
    { $round ->
        [0] Before the first round
       *[other] After round { $round }
    }
event-rank = Rank
event-player = Player
event-games = Games
event-points = Points
event-board = Board
event-result = Result
event-bye = Bye
event-absent = Absent
event-paused = Paused
event-withdrawn = Withdrawn
event-on-fire = The next game counts double
event-has-bye = { $name } has the bye.
event-screens = On screens
event-wood = On wood
event-watch = Watch
event-about-board = More about board { $board }
event-draft = This round has not started, so the boards may still change.
event-term-adjusted = * The rounds that this opponent missed at the end count as draws.
event-term-unplayed = † The round was not played, so the player's own score stands in, up to a cap.
event-term-encounter = The games against those who are level give this place among them; 0 if they part nobody.

# For a player
event-you = Your part
event-join = Join
event-sign-in-to-join = Sign in to join this rated tournament
event-your-name = Your name
event-your-name-hint = It stands in the pairings and the standings.
event-come-back = Come back
event-withdraw = Withdraw
# The organiser takes somebody else out.
event-withdraw-player = Withdraw
event-player-name = Name
event-pause-self = Pause
event-skip-zero = Sit out round { $round }
event-skip-half = Sit out round { $round } for ½ point
event-skip-none = Play round { $round } after all
event-you-entered = You are in. Your board will show here.
event-you-invited = You are on the list. Join to play on this screen.
event-you-waiting = Looking for your next opponent. The game will open by itself.
event-you-paused = You are paused, and keep your points.
event-you-withdrawn = You have withdrawn, and will not be paired.
event-you-bye = You have the bye in round { $round }.
event-you-play = You have { color-name } against { $opponent }.
event-wait-on-screen = Your game will open here when the round starts.
event-wait-on-wood = Find your board, and wait for the round to start.
event-result-is = The result is { $score }.
event-report-ask = When the game is over, both of you give the result here.
event-report-sent = It counts once { $name } or the organiser confirms it.
event-report-theirs = { $name } says { $score }. Give your result to confirm it.
event-report-differs = { $name } says { $score }. One of you must change it, or the organiser decides.
event-report-won = I won
event-report-drew = Draw
event-report-lost = I lost
event-back = Back to the tournament

# For the organiser: rounds
event-organiser = Organiser
event-pair-round = Pair round { $round }
event-pair-again = Pair again
event-start-round = Start round { $round }
event-start-now = Start now
event-results-missing =
    { $count ->
        [one] Waiting for { $count } result.
       *[other] Waiting for { $count } results.
    }
event-games-running =
    { $count ->
        [one] { $count } game is going on.
       *[other] { $count } games are going on.
    }
event-undo = Undo round { $round }
event-undo-warning = This round's pairings and results are taken back, and its games on screens are called off.
event-finish = End the tournament
event-finish-warning = No more rounds are paired. A board that has no result yet scores nothing for either player, and its game is called off.
event-finish-arena-warning = The standings become final. Games that are going on will not count.
event-reopen = Reopen
event-print-standings = Print the standings
event-draft-organiser = The round has not started. Open a board to change it, or to see why it was paired.
event-outdated = Players or results have changed since this round was paired. Pair again to take that in.
event-unseated = Without a board: { $names }.
event-seat = Seat them
event-give-bye = Give the bye
event-take-bye = Take the bye away
event-reports-differ = The players give different results.
event-deadlock = Round { $round } has no legal pairing
event-deadlock-left = At best, that leaves out { $names }.
event-deadlock-else = Or seat the players yourself, or end the tournament here.
event-deadlock-ended = So the tournament has ended. Reopen it to choose a way out.
event-waive-keptApart = Let them meet
event-waive-colors = Set the colours aside
event-waive-secondBye = Allow a second bye
event-waive-rematch = Allow a rematch
event-waive-all = Allow these
event-pair-by-hand = Pair by hand
event-breach-rematch = { $one } and { $other } met in round { $round }.
event-breach-kept-apart = { $one } and { $other } are kept apart.
event-breach-colors = { $one } and { $other } must both have { color-name }.
event-breach-second-bye = { $name } has had a point without playing, so may not have the bye.

# For the organiser: a board
event-forfeit = Forfeit: + came, − did not
event-calls-off = A result from you calls off the game on the screens.
event-clear-result = Clear the result
event-open-game = Open the game
event-to-wood = Move to wood
event-to-screens = Move to screens
event-swap-colors = Swap colours
event-dissolve = Unseat both
event-exchange-title = Change an opponent
event-exchange-with = Changes places with
event-exchange = Change places
event-add-moves = Add the moves
event-replace-moves = Replace the moves
event-moves = Moves
event-moves-hint = From the scoresheet, such as 1. e4 e5 2. Nf3, or a whole PGN.
event-review = Review the game

# For the organiser: players
event-play-too = I play too
event-joined = Joined
event-invited = Invited
event-absent-in = Out in round { $round }
event-more-players = More players
event-add = Add
event-kept-apart = Players kept apart ({ $count })
event-keep-apart-hint = No two of those you tick will be paired, such as siblings or schoolmates.
event-keep-apart = Keep apart
event-reunite = Let them meet again
event-rename = Change the name or rating
event-rating = Rating
event-bring-back = Bring back
event-absence-title = Absence or bye
event-which-round = Round
event-counts-as = Counts as
event-absence-zero = Absent, no points
event-absence-half = Half-point bye
event-absence-full = Full-point bye
event-absence-none = Present

# The room, paper and files
event-projector = Projector
event-print = Print
event-link = Link to the tournament
event-live = Live boards
event-delete = Delete the tournament
event-delete-warning = Its players, results and record are gone for good. Games played on screens stay with their players.
event-what-to-print = What to print
event-places = Places
event-sheet-pairings = Pairings
event-sheet-slips = Result slips
event-sheet-standings = Standings
event-sheet-crossTable = Cross table
event-sheet-certificates = Certificates
event-no-slips = Every board of this round is on screens, so none needs a slip.
event-signature = Signature
event-line = No.
# A round in the cross table: "7w1" is a win with White against line 7.
event-cell =
    { $color ->
        [white] { $opponent }w{ $result }
       *[black] { $opponent }b{ $result }
    }
event-cell-bye = bye 1
event-certificate = Certificate
event-certificate-place = Place { $rank } of { $count }, with a score of { $points }

# Why this pairing?
why-title = Why this pairing?
why-swiss = The organiser made this board.
why-roundRobin = Everyone meets everyone, in the order of Berger's tables.
why-arena = Both were waiting, and near each other in rank and rating. White went to the one who had had it less.
why-group = Score { $points }, place { $place } of { $count } in the group
why-no-preference = No colour due
why-due-mild = Due { color-name }, to alternate
why-due-strong = Due { color-name }, to even out
why-due-absolute = Must have { color-name }
why-same-group = Both are in the same score group.
why-float-alone = { $name } was alone on that score, and floated down.
why-float-oddGroup = { $name } floated down, because that score group was odd.
why-float-noOpponent = { $name } could meet nobody on the same score, and floated down.
why-float-noFullPairing = { $name } floated down, because the groups could not all be paired otherwise.
why-as-expected = Its top half meets its bottom half in order, which gives this pair.
why-as-expected-below = Those who float down meet the top of the lower group.
why-expected = In plain order, { $name } would have met { $opponent }.
why-would-strand = That would have left a pair that is not allowed: { $cause }
why-same-preference = But both were due { color-name }.
why-taken = But { $name } was needed for { $rival }, who ranks higher.
why-floatedUpLately = But { $name } floated up in one of the last two rounds.
why-left = But { $name } was the best choice to leave the group, for a lower one or the bye.
why-better-for-group = But this way the group as a whole gets more of its colours, or repeats fewer floats.
why-colors-granted = Nobody is denied a colour that is due.
why-colors-stronger = Both were due the same colour, and the stronger claim got it.
why-colors-alternation = Both had the same claim to one colour, so the last round in which their colours differed is reversed.
why-colors-higherRanked = Both have had the same colours, so the higher-ranked gets the one that is due.
why-colors-lot = Neither has played yet, so colours alternate down the list.

# The record of who did what
record-board = { $players }, round { $round }
record-board-gone = A board that has since changed
record-created = Created the tournament
record-deadlocked = Found no legal pairing
record-entered = Entered { $name }
record-paired =
    { $count ->
        [0] Opened a round to pair by hand
        [one] Paired { $count } board
       *[other] Paired { $count } boards
    }
record-paired-waiving =
    { $count ->
        [one] Paired { $count } board, setting a rule aside
       *[other] Paired { $count } boards, setting a rule aside
    }
record-to-screens = { $board }: moved to screens
record-to-wood = { $board }: moved to wood
record-moves = { $board }: added the moves
record-game-ended = { $board }: the game ended { $score }
record-called-off = { $board }: the game was called off
record-revise = Changed the settings
record-finish = Ended the tournament
record-reopen = Reopened the tournament
record-join = { $name } joined
record-withdraw = { $name } withdrew
record-rename = Changed the name or rating of { $name }
record-unmatch = Unseated { $name }
record-absent = { $name } is out in round { $round }, scoring { $points }
record-present = { $name } is present in round { $round }
record-keepApart = Kept { $names } apart
record-reunite = Let { $names } meet again
record-swap = { $one } and { $other } changed places
record-match = Seated { $white } against { $black }
record-bye = Gave { $name } the bye
record-start = Started round { $round }
record-undo = Undid round { $round }
record-report = { $board }: reported { $score }
record-setScore = { $board }: entered { $score }
record-no-score = { $board }: cleared the result
