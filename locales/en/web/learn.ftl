learn-title = Learn chess
learn-intro = Watch how it goes, then try it yourself.
learn-sign-in-for-stars = Sign in to earn stars and keep your progress.
learn-solved = Solved!
learn-begin = Start the first lesson
learn-resume = Continue: { $stage }
learn-play-computer = Play the computer
learn-stars-of =
    { $most ->
        [one] { $earned } of { $most } star
       *[other] { $earned } of { $most } stars
    }
learn-solved-of =
    { $all ->
        [one] { $solved } of { $all } exercise done
       *[other] { $solved } of { $all } exercises done
    }
learn-explorer = How does it move?
topic-king = King
topic-queen = Queen
topic-rook = Rook
topic-bishop = Bishop
topic-knight = Knight
topic-pawn = Pawn
topic-castling = Castling
topic-en-passant = En passant
topic-promotion = Promotion
learn-try-it = Try it yourself
learn-all-lessons = All lessons
learn-steps = Steps of this lesson
learn-watch = Watch
learn-exercise = Exercise { $number }
learn-exercise-title = { $stage }: Exercise { $number }
learn-exercise-done =
    { $stars ->
        [one] Exercise { $number }, { $stars } star
       *[other] Exercise { $number }, { $stars } stars
    }
learn-play = Play the animation
learn-pause = Pause the animation
learn-stars-at =
    { $count ->
        [one] Star on { $squares }.
       *[other] Stars on { $squares }.
    }
learn-aim =
    { $par ->
        [one] Aim for { $par } move.
       *[other] Aim for { $par } moves.
    }
learn-made =
    { $made ->
        [one] { $made } move made. Aim for { $par }.
       *[other] { $made } moves made. Aim for { $par }.
    }
learn-remember = Remember
learn-hint = Hint
learn-show-move = Show a move
learn-suggestion = Try { $move }.
learn-no-suggestion = You have wandered a long way. Start again for a fresh look.
learn-restart = Start again
praise-1 = You got there!
praise-2 = Well done!
praise-3 = Perfect!
learn-over-par = You took { $made } moves. Do it in { $par } for another star.
learn-helped = Solve it first time and without a hint for another star.
learn-next = Next exercise
learn-stage-done = Lesson complete!
learn-next-stage = Next: { $stage }
learn-open-exercise = Back to exercise { $number }
