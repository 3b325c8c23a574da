puzzles-title = Puzzles
puzzles-title-themed = Puzzles: { $theme }
puzzles-themes = Puzzle themes
puzzles-themes-intro = Practise one idea until you see it at a glance. Each puzzle is chosen to suit your rating.
puzzles-more-themes = More themes
puzzles-play-mixed =
    { $puzzles ->
        [one] A mix of all { $puzzles } puzzle
       *[other] A mix of all { $puzzles } puzzles
    }
puzzles-change-theme = Choose a theme
puzzles-rating = Your rating
puzzles-ask = Your move
puzzles-ask-text = Find the best move for { color-name }.
puzzles-onward-title = That's it
puzzles-onward-text = Keep going.
puzzles-wrong = Not { $san }
puzzles-wrong-text = Try another move.
puzzles-solved-title = Solved
puzzles-solved-text = Right at the first try.
puzzles-finished-text = You got there in the end.
puzzles-shown-title = The solution
puzzles-shown-text = Step through it with the arrows.
puzzles-hint-title = A hint
puzzles-hint-piece = Move the piece on { $square }.
puzzles-hint-move = Play { $san }.
puzzles-hint = Hint
puzzles-show-move = Show the move
puzzles-solution = Solution
puzzles-next = Next puzzle
puzzles-explore = Explore on the practice board
puzzles-unrated = You have tried this one before, so it is not rated.
puzzles-hinted = With a hint, this puzzle is not rated.
puzzles-rated = This puzzle is rated { $rating }.
puzzles-source = See its game

puzzles-review = Failed puzzles
puzzles-review-left =
    { $puzzles ->
        [one] { $puzzles } puzzle is left. Solve it without a slip or a hint, and it leaves the list.
       *[other] { $puzzles } puzzles are left. Solve one without a slip or a hint, and it leaves the list.
    }
puzzles-review-none = There is nothing to review. A puzzle that you get wrong waits here until you can solve it.

puzzles-run = Timed run
puzzles-run-intro = Solve as many as you can in three minutes. They get harder, and the third wrong move ends the run. Your rating stays as it is.
puzzles-run-start = Start a run
puzzles-run-solved = Solved
puzzles-run-time = Time left
puzzles-run-score =
    { $puzzles ->
        [one] You solved { $puzzles } puzzle
       *[other] You solved { $puzzles } puzzles
    }
puzzles-run-record = Your record is { $puzzles }.
puzzles-run-new-record = That is your best run so far.
puzzles-run-was-solved = Puzzle { $number }: solved
puzzles-run-was-missed = Puzzle { $number }: missed

theme-group-tactics = Tactics
theme-hangingPiece = Hanging piece
theme-hangingPiece-text = Something can be taken for nothing.
theme-fork = Fork
theme-fork-text = One piece attacks two.
theme-pin = Pin
theme-pin-text = A piece cannot move without exposing a better one.
theme-skewer = Skewer
theme-skewer-text = A piece must move, and the one behind it falls.
theme-discoveredAttack = Discovered attack
theme-discoveredAttack-text = One piece steps aside for another.
theme-trappedPiece = Trapped piece
theme-trappedPiece-text = It has no safe square left.
theme-promotion = Promotion
theme-promotion-text = A pawn gets through.
theme-sacrifice = Sacrifice
theme-sacrifice-text = Give something now for more later.
theme-deflection = Deflection
theme-deflection-text = Draw a defender away from its work.
theme-attraction = Attraction
theme-attraction-text = Lure a piece onto the wrong square.
theme-doubleCheck = Double check
theme-doubleCheck-text = Two checks at once: the king must move.
theme-quietMove = Quiet move
theme-quietMove-text = No check, no capture, and no defence.
theme-capturingDefender = Capture the defender
theme-capturingDefender-text = Take the guard, then what it guarded.
theme-intermezzo = In-between move
theme-intermezzo-text = Something comes before taking back.
theme-discoveredCheck = Discovered check
theme-discoveredCheck-text = One piece moves, and another gives check.
theme-attackingF2F7 = Attack on f7 or f2
theme-attackingF2F7-text = The weak square beside the king.

theme-group-special = Special moves
theme-underPromotion = Underpromotion
theme-underPromotion-text = A queen is not always best.
theme-enPassant = En passant
theme-enPassant-text = Catch a pawn in passing.
theme-castling = Castling
theme-castling-text = It can be an attack, too.
theme-advancedPawn = Advanced pawn
theme-advancedPawn-text = A pawn close to promotion decides.

theme-group-checkmates = Checkmates
theme-mate = Checkmate
theme-mate-text = Finish the game.
theme-mateIn1 = Mate in 1
theme-mateIn1-text = One move ends it.
theme-mateIn2 = Mate in 2
theme-mateIn2-text = A first move that leaves no way out.
theme-mateIn3 = Mate in 3
theme-mateIn3-text = See three moves ahead.
theme-mateIn4 = Mate in 4
theme-mateIn4-text = A long hunt for the king.
theme-mateIn5 = Mate in 5 or more
theme-mateIn5-text = The longest hunts.
theme-backRankMate = Back-rank mate
theme-backRankMate-text = The king is shut in by its own pieces.
theme-smotheredMate = Smothered mate
theme-smotheredMate-text = A knight mates a king that cannot move.

theme-group-phases = Parts of the game
theme-opening = Opening
theme-opening-text = Traps in the first moves.
theme-middlegame = Middlegame
theme-middlegame-text = With most pieces in play.
theme-endgame = Endgame
theme-endgame-text = With few pieces left.

theme-group-length = Length
theme-oneMove = One move
theme-oneMove-text = See it and play it.
theme-short = Two moves
theme-short-text = A blow and its follow-up.
theme-long = Three moves
theme-long-text = Hold a short line in your head.
theme-veryLong = Four moves or more
theme-veryLong-text = Calculate to the end.

## Themes without a card of their own. Any other is spelt out from its name in the file.

theme-advantage = Advantage
theme-crushing = Crushing
theme-equality = Equality
theme-defensiveMove = Defensive move
theme-pawnEndgame = Pawn endgame
theme-knightEndgame = Knight endgame
theme-bishopEndgame = Bishop endgame
theme-rookEndgame = Rook endgame
theme-queenEndgame = Queen endgame
theme-queenRookEndgame = Queen and rook endgame
theme-doubleAttack = Double attack
theme-losingExchange = Losing exchange
theme-mateThreat = Mate threat
theme-overloading = Overloading
theme-stalemate = Stalemate
