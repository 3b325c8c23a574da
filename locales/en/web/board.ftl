# King, queen, rook, bishop, knight and pawn, as moves show them.
# After a slash come spellings that are only read, as in ♘/ح.
piece-letters = K Q R B N P
board-describe = Chess board. White: { $white }. Black: { $black }.
board-no-pieces = no pieces
board-piece = { role-name } { $square }
board-promote-to = Promote to { role-name }
board-cancel-promotion = Cancel the promotion
board-type-move = Type a move
board-type-move-example = Type a move, like e4 or Nf3
board-illegal = Not a legal move
board-failure = Not sent
board-moves = Moves
board-no-moves = No moves yet.
board-first = Starting position
board-previous = Previous move
board-next = Next move
board-last = Latest move
board-flip = Flip the board
board-clock = { color-name }'s clock
board-ahead = Ahead by { $points } in material

## Moves as a screen reader says them. $from is empty unless it is needed to tell pieces apart.

spoken-move = { role-name } { $from } { $to }
spoken-capture = { role-name } { $from } takes { $to }
spoken-promotion = { $move } promotes to { role-name }
spoken-short-castle = castles kingside
spoken-long-castle = castles queenside
spoken-check = { $move }, check
spoken-mate = { $move }, checkmate
spoken-turn = { color-name }: { $move }
