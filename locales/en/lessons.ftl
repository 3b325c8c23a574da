### What the lessons say of a move. Each chapter's own words are in a file beside this one.

## Any goal

lesson-moves-do-not-fit = These moves do not fit the exercise. { $refusal }
lesson-out-of-turn = It is not the learner's turn after these moves.
lesson-too-long = That is too many moves for one exercise. Start it again.
lesson-checkmate = Checkmate!
lesson-stalemate-only-draws = Stalemate! The king is not in check and cannot move, so it is only a draw.

## Stars, captures and squares

lesson-wrong-square = That square is { $square }. Look for { $wanted }.
lesson-caught = The { $hunter } captures your { $prey }.
lesson-stars-collected = You collected every star.
lesson-all-captured = You captured them all.
lesson-square-found = Yes, that is { $square }.
lesson-all-home = Every piece is at home.
lesson-no-way = From here there is no way to finish.
lesson-home-already = That piece was at home already.

## Check

lesson-no-attack = That move does not attack the king.
lesson-check = Check!
lesson-safe-check = Check, and your piece is safe.
lesson-attacker-captured = You captured the attacker.
lesson-king-ran = Your king has run to safety.
lesson-check-blocked = You blocked the check.

## Mate and stalemate

lesson-still-has-move = { $side } still has a move.
lesson-king-captures = The king captures your { $piece }.
lesson-no-mate-in-time = After this reply there is no mate in time.
lesson-not-check = That is not even check. Attack the king!
lesson-checker-captured = Check, but not mate: your piece can be captured.
lesson-king-runs = Check, but not mate: the king can run away.
lesson-check-can-be-blocked = Check, but not mate: it can be blocked.
lesson-check-is-no-stalemate = That is check. In a stalemate nothing attacks the king.
lesson-stalemate = Stalemate: no check and no move. The game is a draw.
lesson-repetition = The same position has come three times, and that is a draw.
lesson-fifty-moves = Fifty moves without a capture or a pawn move are a draw. Start again.

## Special moves

lesson-castled = Your king is tucked away, and your rook is ready to play.
lesson-castling-lost = A king or a rook that has moved can never castle again.
lesson-not-castling = That is not castling. Move the king two squares towards the rook.
lesson-cannot-wait = Your opponent cannot wait while in check. Just clear the way.
lesson-no-nearer = That move brings you no nearer to castling.
lesson-en-passant = Caught in passing!
lesson-not-en-passant = That is not en passant, and now the chance has gone.

## Points

lesson-allows-mate = That lets { $opponent } force checkmate.
lesson-loses-piece = { $opponent } captures your { $piece } and comes out ahead.
lesson-loses-points = { $points ->
    [one] After this reply you lose { $points } point.
   *[other] After this reply you lose { $points } points.
  }
lesson-wins-points = { $points ->
    [one] You win { $points } point.
   *[other] You win { $points } points.
  }
lesson-can-win-more = { $points ->
    [one] That wins { $points } point, but you can win more.
   *[other] That wins { $points } points, but you can win more.
  }
lesson-safe = Now you are safe.
lesson-wins-nothing = That wins nothing. Look again.

## The opening

lesson-centre = Your pawn takes its share of the centre.
lesson-not-centre = That puts no new pawn on one of the four centre squares.
lesson-developed = One more piece is in the game.
lesson-not-developing = That brings out no knight or bishop.
lesson-queen-too-early = The queen can wait. Knights and bishops come first.
lesson-moved-twice = That piece is out already. Fetch one that is still at home.
lesson-knight-on-rim = On the edge a knight reaches only half as many squares. Aim for the centre.
lesson-blocks-pawn = There your piece stands in the way of your own centre pawn.

## Endings

lesson-converted = You are far enough ahead. The rest is a mate that you know.
lesson-win-gone = That lets the win slip. After this reply you cannot force it any more.
lesson-no-win-in-sight = After this reply the computer sees no win for you. Try another move, or start again.
lesson-draw-gone = That loses. After this reply your opponent can force the win.
lesson-no-draw-in-sight = After this reply the computer sees no way to save you. Try another move, or start again.
lesson-nothing-to-win-with = No pawns are left, and your opponent cannot force a win. You have held the draw.
lesson-held = You have held the draw.
