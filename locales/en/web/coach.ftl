coach-title = Coach
coach-intro = Review a game to see why a move was bad. Each mistake with a clear answer comes back as a drill.
coach-drills = Drills
coach-due =
    { $cards ->
        [one] **{ $cards }** card is due
       *[other] **{ $cards }** cards are due
    }
coach-held =
    { $cards ->
        [one] You have { $cards } card from your own games.
       *[other] You have { $cards } cards from your own games.
    }
coach-start = Start drilling
# $when is like “in 3 days”.
coach-nothing-due = Nothing is due. Your next card comes back { $when }.
coach-no-cards = No cards yet. They are made of your mistakes when a game is reviewed.
coach-against = Against { $name }
coach-play-computer = Play the computer
coach-solve-puzzles = Solve puzzles
weakness-title = What costs you most
weakness-intro =
    { $games ->
        [one] Winning chances lost to mistakes and blunders, in { $games } reviewed game.
       *[other] Winning chances lost to mistakes and blunders, in { $games } reviewed games.
    }
weakness-none = Review some of your games, and the mistakes that cost you most will show here.
weakness-to-coach = Go to the coach
weakness-other = No single cause
# These follow the name of a tactic.
weakness-missed =
    { $count ->
        [one] missed once
       *[other] missed { $count } times
    }
weakness-allowed =
    { $count ->
        [one] allowed once
       *[other] allowed { $count } times
    }
weakness-times =
    { $count ->
        [one] once
       *[other] { $count } times
    }
weakness-lesson = Lesson
weakness-puzzles = Puzzles
coach-games-title = Your games
coach-games-none = Finish a game here and choose “Review the game”, or import the games that you played elsewhere.
coach-games-accuracy = { $percent }% accuracy
review-state-idle = Not reviewed yet
review-state-waiting = Waiting
review-state-running = Being reviewed
review-state-done = Reviewed
coach-games-progress =
    { $all ->
        [one] { $done } of { $all } game reviewed
       *[other] { $done } of { $all } games reviewed
    }
coach-games-more = Review more
coach-games-remove = Delete this review
coach-games-remove-text = Its mistakes no longer count, and its cards go unless another game shares them.
coach-import-open = Import games
coach-import-title = Import your games
coach-import-intro = Export your games from Lichess or chess.com as PGN. A game that is here already is not added twice.
coach-import-text = PGN
coach-import-placeholder = Paste them here, or drop a file anywhere on the page.
coach-import-submit = Import
coach-import-who = Which player are you?
coach-import-who-text = That player's mistakes become your drills.
coach-import-nobody = None of these
coach-import-added =
    { $games ->
        [0] No new games.
        [one] Added { $games } game.
       *[other] Added { $games } games.
    }
coach-import-added-of =
    { $games ->
        [0] No new games.
        [one] Added { $games } game of { $player }.
       *[other] Added { $games } games of { $player }.
    }
coach-import-known =
    { $games ->
        [one] { $games } game was here already.
       *[other] { $games } games were here already.
    }
coach-import-without-room =
    { $games ->
        [one] { $games } game was left out, because there are too many.
       *[other] { $games } games were left out, because there are too many.
    }
coach-import-cut = The file is larger than 4 MB, so only the games at its start were read.
coach-import-failed =
    { $games ->
        [one] { $games } game could not be imported:
       *[other] { $games } games could not be imported:
    }
coach-import-failure = Game { $number }.
coach-import-untold = And { $games } more.
coach-import-not-me = I am not { $player }
coach-import-choose-name = Choose my name
coach-import-warnings = These games were imported with warnings:
drill-left = { $cards } due
drill-is-new = New
drill-ask = Do better this time
drill-ask-text = You went wrong here. Find a good move for { color-name }.
drill-right = { $san } is right
drill-wrong = Not { $san }
drill-again = Try another move.
drill-repeated = That is the move you played in the game. Try another.
drill-shown = The answer is { $san }
drill-others = Just as good: { $moves }.
drill-played = In the game you played { $san }
drill-back = This card comes back { $when }.
drill-give-up = Show the answer
drill-next = Next card
drill-to-review = See it in the review
drill-finished = All done for now
ask-title = Ask the coach
ask-intro = Try a move for { color-name } on this board, and the coach says what is wrong with it, if anything.
ask-why-not = Why not this move?
ask-threat = What is the threat?
ask-last = Was the last move good?
ask-again = Try another move
ask-thinking = The coach is looking…
ask-line = Show
insights-title = Insights
insights-intro = From your { $games } reviewed games. The line on each bar shows how far the figure may be off.
insights-too-few = Insights need { $least } reviewed games in which you had a side. So far you have { $games }.
insights-findings = What stands out
insights-no-findings = Nothing yet that could not be chance. More games will tell.
insights-next = Practise next
insights-no-habit = No kind of mistake has come up often enough to call it a habit.
insights-trend = Over time
insights-trend-intro = The share of your moves that were mistakes or blunders, in the games up to each date.
insights-kinds = By kind of mistake
insights-kinds-intro = The share of your moves that went wrong in this way.
insights-phases = By phase
insights-time = By use of time
insights-mistakes = The share of your moves that were mistakes or blunders.
insights-openings = By opening
insights-openings-intro = The share of the points that you scored.
insights-range = Likely from { $low } to { $high }, by { $games } games
insights-more-games = This needs more games.
insights-no-clocks = This needs more games with clock times.
insights-no-openings = You have not played any one opening often enough yet.
