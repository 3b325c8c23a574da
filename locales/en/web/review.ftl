review-title = Review: { $white } against { $black }
review-heading = Game review
review-to-game = Back to the game
review-to-coach = Back to the coach
review-download = Download the annotated PGN
review-explore = Explore on the practice board
review-side-title = Change your side
review-side-you = You played { color-name }
review-side-intro = { $white } had White and { $black } had Black. The mistakes of your side become your cards.
review-side-label = You played
review-side-neither = Neither
review-clock = { $time } left on the clock
review-status-idle = This game is not in the queue.
review-status-next = The coach is about to start.
review-status-waiting =
    { $ahead ->
        [one] Waiting for the coach: { $ahead } review before this one.
       *[other] Waiting for the coach: { $ahead } reviews before this one.
    }
review-status-running = The coach is going through the game.
review-status-leave = You can leave this page. The review will be kept.
review-status-progress = Progress of the review
review-status-start = Review it
review-player = Player
review-accuracy = Accuracy
judgement-inaccuracy = inaccuracy
judgement-inaccuracy-heading = inaccuracies
verdict-inaccuracy = { $move } is an inaccuracy
show-next-inaccuracy =
    { $count ->
        [one] { color-name }: { $count } inaccuracy. Show the next.
       *[other] { color-name }: { $count } inaccuracies. Show the next.
    }
judgement-mistake = mistake
judgement-mistake-heading = mistakes
verdict-mistake = { $move } is a mistake
show-next-mistake =
    { $count ->
        [one] { color-name }: { $count } mistake. Show the next.
       *[other] { color-name }: { $count } mistakes. Show the next.
    }
judgement-blunder = blunder
judgement-blunder-heading = blunders
verdict-blunder = { $move } is a blunder
show-next-blunder =
    { $count ->
        [one] { color-name }: { $count } blunder. Show the next.
       *[other] { color-name }: { $count } blunders. Show the next.
    }
judgement-praise = well found
verdict-praise = { $move } is well found
level-moments = Most to learn from
level-praised = Well found
level-rating = For a player rated
review-graph = White's winning chances start at { $start }%, range from { $least }% to { $most }%, and end at { $end }%.
review-chances = White's winning chances: { $percent }% ({ $score })
review-swing = { color-name }'s chances fall from { $before }% to { $after }%.
review-ready = The review is ready.
review-intro = Step through the game, or go straight to what went wrong.
arrow-better = The better move
arrow-reply = The opponent's answer
arrow-attack = What is then attacked
review-flawless = The coach found nothing to mark.
verdict-best = { $move } is the engine's own choice
verdict-sound = { $move } is sound
review-preferred = The engine preferred { $san }, by too little to matter.
line-better = Better
line-refutation = Refutation
review-leave-line = Back to the game's moves
review-lesson = Lesson: { $title }
review-first-fault = First mistake
review-next-fault = Next mistake
review-drill =
    { $cards ->
        [one] Drill { $cards } card
       *[other] Drill { $cards } cards
    }
