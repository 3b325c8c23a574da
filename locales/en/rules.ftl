### The rules of chess. These are also the English of the `tabiya-rules` crate.

## Joints

verbatim = { $text }
sentences = { $first } { $next }
list-and-more = { $rest }, { $next }
list-or-more = { $rest }, { $next }
list-and = { $rest } and { $last }
list-or = { $rest } or { $last }

## Names. Give these the attributes that your language needs, such as `.genitive` or `.gender`:
## a sentence that gets one as `$piece` can then use `$piece-genitive`.

side = { $color ->
    [white] White
   *[black] Black
  }
piece = { $role ->
    [pawn] pawn
    [knight] knight
    [bishop] bishop
    [rook] rook
    [queen] queen
   *[king] king
  }
piece-at = { piece } on { $square }
# In standard algebraic notation.
move = { $san }

## Why a move cannot be played

refusal-empty = Type a move such as e4, Nf3, exd5, O-O or e2e4.
refusal-pass = You cannot pass: in chess you must move on your turn.
refusal-not-a-move = "{ $text }" is not a move. { refusal-empty }
refusal-must-promote = The pawn must promote on { $to } to a queen, rook, bishop or knight. Choose { $choices }.
refusal-ambiguous = That fits more than one move. Choose { $choices }.
refusal-choice = { $san } (from { $from })
refusal-false-mark = In the move from { $from } to { $to }, { $mark }. To play it anyway, type { $san }.
false-capture = "x" is wrong, as there is nothing to capture
false-en-passant = "e.p." is wrong, as no pawn is taken en passant
false-check = "+" is wrong, as it does not give check
false-mate = "#" is wrong, as it is not checkmate
refusal-empty-square = There is no piece on { $square }: it is empty.
refusal-opponents-piece = { $owner-color ->
    [white] The { $piece } is White's, and it is Black's turn.
   *[black] The { $piece } is Black's, and it is White's turn.
  }
refusal-no-such-piece = You have no { $piece } that could go to { $to }.
refusal-none-on-file = You have no { $piece } on the { $file }-file that could go to { $to }.
refusal-none-on-rank = You have no { $piece } on rank { $rank } that could go to { $to }.
refusal-none-reaches = Your { $piece }s on { $squares } cannot reach { $to }: { refusal-rule }.
refusal-shape = The { $piece } cannot reach { $to }: { refusal-rule }.
refusal-rule = { $piece-role ->
    [pawn] a pawn moves one square forward, or two on its first move, and captures diagonally
    [knight] a knight moves in an L shape, two squares one way and one to the side
    [bishop] a bishop moves only along diagonals
    [rook] a rook moves only in straight lines, along a rank or a file
    [queen] a queen moves only along a rank, a file or a diagonal
   *[king] a king moves one square in any direction
  }
refusal-stays-put = The { $piece } is already there, and you cannot pass.
refusal-own-piece = Your own { $piece } is on { $square }, and you cannot capture your own pieces.
refusal-blocked = The { $piece } cannot reach { $to }: its way is blocked by the { $blocker }.
refusal-pawn-backwards = The pawn on { $from } cannot go to { $to }: a pawn never moves backwards.
refusal-pawn-double-step = The pawn on { $from } cannot reach { $to }: a pawn may go two squares only on its first move.
refusal-pawn-captures-ahead = The pawn on { $from } is blocked by the { $blocker }: a pawn captures diagonally, not straight ahead.
refusal-pawn-captures-nothing = The pawn on { $from } moves diagonally only to capture, and there is nothing on { $to }.
refusal-en-passant-expired = The pawn on { $from } cannot capture on { $to }: en passant is allowed only straight after the pawn on { $victim } has moved two squares.
refusal-cannot-promote = The { $piece } cannot promote on { $to }: promotion is only for a pawn that reaches the last rank.
refusal-promotion-role = A pawn on { $to } cannot be a { $piece }: promote it to a queen, rook, bishop or knight.
refusal-pinned = The { $piece } is pinned to your king by the { $pinner }.
refusal-in-check = Your king on { $king } is in check from the { $checker }, and this move does not stop the check.
refusal-double-check = Your king on { $king } is in double check, from the { $first } and the { $second }, so only the king can move.
refusal-into-check = { $attacker-role ->
    [king] Your king would be in check on { $to }, next to the { $attacker }: kings can never touch.
   *[other] Your king would be in check on { $to }, which is attacked by the { $attacker }.
  }
refusal-protected = The { $victim } is protected by the { $protector }, so your king would be in check there.
refusal-en-passant-exposes-king = En passant would take the pawns off { $from } and { $victim }, and leave your king on { $king } in check from the { $attacker }.
refusal-castling-as-step = The king on { $from } can reach { $to } only by castling, which is written { $san }.

castling-refused = { $side ->
    [king] You cannot castle kingside
   *[queen] You cannot castle queenside
  }
castling-king-moved = { castling-refused }: your king has moved, to { $king }, and so has lost its castling rights.
castling-rook-gone = { castling-refused }: you have no rook on { $home }; it has moved or been captured.
castling-no-rook = { castling-refused }: you have no rook on that side of your king on { $king }.
castling-right-lost = { castling-refused }: your king on { $king } or your rook on { $rook } has moved before, so that castling right is lost.
castling-in-check = { castling-refused }: your king on { $king } is in check from the { $checker }.
castling-blocked = { castling-refused }: the way is blocked by the { $blocker }.
castling-through-check = { castling-refused }: your king would pass through check on { $square }, which is attacked by the { $attacker }.
castling-into-check = { castling-refused }: your king would land in check on { $square }, which is attacked by the { $attacker }.

## How a game ended

outcome-win = { $cause ->
    [checkmate] { $winner } wins by checkmate.
    [resignation] { $winner } wins by resignation.
    [timeout] { $winner } wins on time.
    [abandonment] { $winner } wins: the opponent left the game.
    [agreement] { $winner } wins by agreement.
   *[other] { $winner } wins.
  }
outcome-draw = { $cause ->
    [stalemate] Draw by stalemate.
    [insufficient] Draw: neither side has enough pieces to checkmate.
    [dead] Draw: neither side can checkmate any more.
    [seventyfive] Draw after 75 moves without a capture or a pawn move.
    [fivefold] Draw: the same position stood five times.
    [fifty] Draw after 50 moves without a capture or a pawn move.
    [threefold] Draw: the same position stood three times.
    [agreement] Draw by agreement.
    [resignation] Draw: one side resigned, but the other could not checkmate.
    [timeout] Draw: time ran out, but the other side could not checkmate.
    [abandonment] Draw: a player left the game.
   *[other] Draw.
  }

## What a game refuses

rules-game-over = The game is over. { $outcome }
rules-out-of-time = The move came after the time had run out.
rules-nothing-to-claim = A draw can be claimed only when a position has stood three times, or after 50 moves without a capture or a pawn move.
rules-too-few-moves = Only { $played } half-moves have been played, so { $asked } cannot be taken back.

## Notation. These stand inside other sentences.

notation-illegal = { $written } is not a legal move in this position
notation-ambiguous = { $written } fits more than one move in this position
notation-not-san = "{ $text }" is not a move in standard algebraic notation, such as Nf3 or exd5
notation-not-uci = "{ $text }" is not a move in UCI notation, such as e2e4 or e7e8q

## Positions

position-no-king = { $side } has no king.
position-several-kings = { $side } has more than one king.
position-too-many-pieces = { $side } has more than 16 pieces.
position-too-many-pawns = { $side } has more than 8 pawns.
position-pawn-on-back-rank = The pawn on { $square } cannot stand on the first or last rank.
position-kings-touch = The kings cannot stand next to each other.
position-waiting-side-in-check = { $side } is in check, but it is the other side's turn.
position-too-many-checkers = { $side } is in check from three pieces or more, which no move can bring about.

fen-empty = The FEN is empty.
fen-rank-count = The FEN's board needs 8 ranks with "/" between them, but has { $count }.
fen-rank-length = Rank { $rank } of the FEN, "{ $text }", does not describe exactly 8 squares.
fen-piece = { $letter } in the FEN is neither a piece letter (KQRBNP, kqrbnp) nor a digit from 1 to 8.
fen-turn = The FEN's side to move must be "w" or "b", not "{ $text }".
fen-castling = The FEN's castling rights must be "-", or made of KQkq or file letters, not "{ $text }".
fen-en-passant = The FEN's en-passant field must be "-" or a square, not "{ $text }".
fen-counter = The FEN's move counters must be whole numbers from 0 to 4294967295, not "{ $text }".
fen-trailing = The FEN has "{ $text }" after its six fields.

## Time controls

control-syntax = "{ $text }" is not a time control. Write minutes+seconds, such as 5+3; 15d5 for a delay; 40/90,30 for periods; or 5+0:3+0 for White and Black.
control-no-time = A time control needs some time or an increment.
control-too-long = No time in a time control may be longer than a year.
control-period-count = A time control has from 1 to { $limit } periods.
control-endless-period = Every period but the last needs a number of moves, such as 40/90,30.
