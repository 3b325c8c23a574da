### Why a move is bad. "This" is the move. The sentences name sides by colour, so that they suit either player and a bystander.
### Each states only what was proved on the board, so a translation must assert no more and no less.
###
### $kind is `allowed` if the chance is the opponent's, after the move, and `missed` if it was the player's, in its place.
### A mate or a tactic may also be a `threat`, or the `answer` to a defence that the sentence before has named.
### $line, $better, $later and $threat are moves, such as "Nc7+" or "2. Rxd5 Rxd5 3. Rxd5".
### $gain is one of the phrases under "What is won", and every piece with a square is `coach-piece`.

## No cause was proved

coach-unproved = { $better } was better; after this move, best play is { $line }.
coach-draw = This lets the game end in a draw; { $better } was better.

## Stalemate and checkmate. $moves counts the winner's moves, and is two or more.

coach-stalemate = This is stalemate, a draw: { $stuck } is not in check and has no legal move, so { $better } was better.
coach-stalemate-line = { $kind ->
    [allowed] This allows { $line }, a draw by stalemate.
   *[missed] This misses { $line }, a draw by stalemate.
}
coach-stalemate-later = { $kind ->
    [allowed] This allows { $line }, which leads to a draw by stalemate.
   *[missed] This misses { $line }, which leads to a draw by stalemate.
}
coach-mate-at-once = { $kind ->
    [allowed] This allows checkmate with { $line }.
    [threat] The threat is checkmate with { $line }.
    [answer] Then comes checkmate with { $line }.
   *[missed] This misses checkmate with { $line }.
}
coach-mate-line = { $kind ->
    [allowed] This allows checkmate in { $moves } moves: { $line }.
    [threat] The threat is checkmate in { $moves } moves: { $line }.
    [answer] Then comes checkmate in { $moves } moves: { $line }.
   *[missed] This misses checkmate in { $moves } moves: { $line }.
}
coach-mate-later = { $kind ->
    [allowed] This allows checkmate in { $moves } moves, starting with { $line }.
    [threat] The threat is checkmate in { $moves } moves, starting with { $line }.
    [answer] Then comes checkmate in { $moves } moves, starting with { $line }.
   *[missed] This misses checkmate in { $moves } moves, starting with { $line }.
}
coach-back-rank-at-once = { $kind ->
    [allowed] This allows a back-rank mate with { $line }: the king is shut in by its own pieces.
    [threat] The threat is a back-rank mate with { $line }: the king is shut in by its own pieces.
    [answer] Then comes a back-rank mate with { $line }: the king is shut in by its own pieces.
   *[missed] This misses a back-rank mate with { $line }: the king is shut in by its own pieces.
}
coach-back-rank-line = { $kind ->
    [allowed] This allows a back-rank mate in { $moves } moves: { $line }.
    [threat] The threat is a back-rank mate in { $moves } moves: { $line }.
    [answer] Then comes a back-rank mate in { $moves } moves: { $line }.
   *[missed] This misses a back-rank mate in { $moves } moves: { $line }.
}
coach-back-rank-later = { $kind ->
    [allowed] This allows a back-rank mate in { $moves } moves, starting with { $line }.
    [threat] The threat is a back-rank mate in { $moves } moves, starting with { $line }.
    [answer] Then comes a back-rank mate in { $moves } moves, starting with { $line }.
   *[missed] This misses a back-rank mate in { $moves } moves, starting with { $line }.
}

## A piece can simply be taken. $is_all is true if the gain is that piece and nothing else; $piece-role gives "it" its gender.

coach-costly-capture = This capture costs more than it takes: { $line } wins { $gain }.
coach-left-undefended = { $is_all ->
    [true] This leaves { $piece } undefended: { $line } wins it.
   *[false] This leaves { $piece } undefended: { $line } wins { $gain }.
}
coach-put-undefended = { $is_all ->
    [true] This puts { $piece }, where it is undefended: { $line } wins it.
   *[false] This puts { $piece }, where it is undefended: { $line } wins { $gain }.
}
coach-left-attacked = { $is_all ->
    [true] This leaves { $piece } attacked by a { $taker }: { $line } wins it.
   *[false] This leaves { $piece } attacked by a { $taker }: { $line } wins { $gain }.
}
coach-put-attacked = { $is_all ->
    [true] This puts { $piece }, where a { $taker } attacks it: { $line } wins it.
   *[false] This puts { $piece }, where a { $taker } attacks it: { $line } wins { $gain }.
}
coach-left-outnumbered = { $is_all ->
    [true] This leaves { $piece } with too few defenders: { $line } wins it.
   *[false] This leaves { $piece } with too few defenders: { $line } wins { $gain }.
}
coach-undefended-missed = { $is_all ->
    [true] This overlooks that { $piece } is undefended: { $line } wins it.
   *[false] This overlooks that { $piece } is undefended: { $line } wins { $gain }.
}
coach-recapture-missed = This misses taking back { $piece } with { $line }.
coach-exchange-missed = This misses { $line }, which wins { $gain }.

## Tactics. The last move of $line makes the tactic.

# Stands for $line where that move is far off.
coach-and-later = { $first } and later { $later }
coach-fork = { $kind ->
    [allowed] This allows { $line }, forking { $targets }; { $winner } wins { $gain }.
    [threat] The threat is { $line }, forking { $targets }; { $winner } would win { $gain }.
    [answer] Then comes { $line }, forking { $targets }; { $winner } would win { $gain }.
   *[missed] This misses { $line }, forking { $targets }; { $winner } would win { $gain }.
}
coach-double-attack = { $kind ->
    [allowed] This allows { $line }, with { $targets } attacked at once; { $winner } wins { $gain }.
    [threat] The threat is { $line }, with { $targets } attacked at once; { $winner } would win { $gain }.
    [answer] Then comes { $line }, with { $targets } attacked at once; { $winner } would win { $gain }.
   *[missed] This misses { $line }, with { $targets } attacked at once; { $winner } would win { $gain }.
}
coach-mate-threat = { $kind ->
    [allowed] This allows { $line }, threatening checkmate with { $threat }; { $winner } wins { $gain }.
    [threat] The threat is { $line }, threatening checkmate with { $threat }; { $winner } would win { $gain }.
    [answer] Then comes { $line }, threatening checkmate with { $threat }; { $winner } would win { $gain }.
   *[missed] This misses { $line }, threatening checkmate with { $threat }; { $winner } would win { $gain }.
}
coach-pin = { $kind ->
    [allowed] This allows { $line }, pinning { $front } to { $back }; { $winner } wins { $gain }.
    [threat] The threat is { $line }, pinning { $front } to { $back }; { $winner } would win { $gain }.
    [answer] Then comes { $line }, pinning { $front } to { $back }; { $winner } would win { $gain }.
   *[missed] This misses { $line }, pinning { $front } to { $back }; { $winner } would win { $gain }.
}
coach-attack-on-pinned = { $kind ->
    [allowed] This allows { $line }, attacking { $front }, which is pinned to { $back }; { $winner } wins { $gain }.
    [threat] The threat is { $line }, attacking { $front }, which is pinned to { $back }; { $winner } would win { $gain }.
    [answer] Then comes { $line }, attacking { $front }, which is pinned to { $back }; { $winner } would win { $gain }.
   *[missed] This misses { $line }, attacking { $front }, which is pinned to { $back }; { $winner } would win { $gain }.
}
coach-standing-pin = { $kind ->
    [allowed] This allows { $line }, while { $front } is pinned to { $back }; { $winner } wins { $gain }.
    [threat] The threat is { $line }, while { $front } is pinned to { $back }; { $winner } would win { $gain }.
    [answer] Then comes { $line }, while { $front } is pinned to { $back }; { $winner } would win { $gain }.
   *[missed] This misses { $line }, while { $front } is pinned to { $back }; { $winner } would win { $gain }.
}
coach-pinned-guard = { $kind ->
    [allowed] This allows { $line }, which { $guard } cannot take, as it is pinned to the king; { $winner } wins { $gain }.
    [threat] The threat is { $line }, which { $guard } cannot take, as it is pinned to the king; { $winner } would win { $gain }.
    [answer] Then comes { $line }, which { $guard } cannot take, as it is pinned to the king; { $winner } would win { $gain }.
   *[missed] This misses { $line }, which { $guard } cannot take, as it is pinned to the king; { $winner } would win { $gain }.
}
coach-skewer = { $kind ->
    [allowed] This allows { $line }, skewering { $front } and { $back } behind it; { $winner } wins { $gain }.
    [threat] The threat is { $line }, skewering { $front } and { $back } behind it; { $winner } would win { $gain }.
    [answer] Then comes { $line }, skewering { $front } and { $back } behind it; { $winner } would win { $gain }.
   *[missed] This misses { $line }, skewering { $front } and { $back } behind it; { $winner } would win { $gain }.
}
coach-discovered-check = { $kind ->
    [allowed] This allows { $line }, uncovering a check from { $slider }; { $winner } wins { $gain }.
    [threat] The threat is { $line }, uncovering a check from { $slider }; { $winner } would win { $gain }.
    [answer] Then comes { $line }, uncovering a check from { $slider }; { $winner } would win { $gain }.
   *[missed] This misses { $line }, uncovering a check from { $slider }; { $winner } would win { $gain }.
}
# $slider is a kind of piece, without a square.
coach-discovered-attack = { $kind ->
    [allowed] This allows { $line }, uncovering the { $slider }'s attack on { $target }; { $winner } wins { $gain }.
    [threat] The threat is { $line }, uncovering the { $slider }'s attack on { $target }; { $winner } would win { $gain }.
    [answer] Then comes { $line }, uncovering the { $slider }'s attack on { $target }; { $winner } would win { $gain }.
   *[missed] This misses { $line }, uncovering the { $slider }'s attack on { $target }; { $winner } would win { $gain }.
}
coach-double-check = { $kind ->
    [allowed] This allows { $line }, a double check; { $winner } wins { $gain }.
    [threat] The threat is { $line }, a double check; { $winner } would win { $gain }.
    [answer] Then comes { $line }, a double check; { $winner } would win { $gain }.
   *[missed] This misses { $line }, a double check; { $winner } would win { $gain }.
}
coach-trap = { $kind ->
    [allowed] This allows { $line }, trapping { $victim }; { $winner } wins { $gain }.
    [threat] The threat is { $line }, trapping { $victim }; { $winner } would win { $gain }.
    [answer] Then comes { $line }, trapping { $victim }; { $winner } would win { $gain }.
   *[missed] This misses { $line }, trapping { $victim }; { $winner } would win { $gain }.
}
coach-captured-defender = { $kind ->
    [allowed] This allows { $line }, taking a defender of { $victim }; { $winner } wins { $gain }.
    [threat] The threat is { $line }, taking a defender of { $victim }; { $winner } would win { $gain }.
    [answer] Then comes { $line }, taking a defender of { $victim }; { $winner } would win { $gain }.
   *[missed] This misses { $line }, taking a defender of { $victim }; { $winner } would win { $gain }.
}
coach-deflection = { $kind ->
    [allowed] This allows { $line }, drawing { $defender } away from guarding { $victim }; { $winner } wins { $gain }.
    [threat] The threat is { $line }, drawing { $defender } away from guarding { $victim }; { $winner } would win { $gain }.
    [answer] Then comes { $line }, drawing { $defender } away from guarding { $victim }; { $winner } would win { $gain }.
   *[missed] This misses { $line }, drawing { $defender } away from guarding { $victim }; { $winner } would win { $gain }.
}
coach-intermezzo = { $kind ->
    [allowed] This allows { $line }, with no time to save { $victim }; { $winner } wins { $gain }.
    [threat] The threat is { $line }, with no time to save { $victim }; { $winner } would win { $gain }.
    [answer] Then comes { $line }, with no time to save { $victim }; { $winner } would win { $gain }.
   *[missed] This misses { $line }, with no time to save { $victim }; { $winner } would win { $gain }.
}
coach-overload = { $kind ->
    [allowed] This allows { $line }, attacking { $victim }, which cannot leave without loss; { $winner } wins { $gain }.
    [threat] The threat is { $line }, attacking { $victim }, which cannot leave without loss; { $winner } would win { $gain }.
    [answer] Then comes { $line }, attacking { $victim }, which cannot leave without loss; { $winner } would win { $gain }.
   *[missed] This misses { $line }, attacking { $victim }, which cannot leave without loss; { $winner } would win { $gain }.
}
coach-pressure = { $kind ->
    [allowed] This allows { $line }, going after { $victim }; { $winner } wins { $gain }.
   *[missed] This misses { $line }, going after { $victim }; { $winner } would win { $gain }.
}
coach-promotion-threat = { $kind ->
    [allowed] This allows { $line }, threatening to promote; { $winner } wins { $gain }.
    [threat] The threat is { $line }, threatening to promote; { $winner } would win { $gain }.
    [answer] Then comes { $line }, threatening to promote; { $winner } would win { $gain }.
   *[missed] This misses { $line }, threatening to promote; { $winner } would win { $gain }.
}
coach-promotion = { $kind ->
    [allowed] This allows { $line }, promoting a pawn; { $winner } wins { $gain }.
    [threat] The threat is { $line }, promoting a pawn; { $winner } would win { $gain }.
    [answer] Then comes { $line }, promoting a pawn; { $winner } would win { $gain }.
   *[missed] This misses { $line }, promoting a pawn; { $winner } would win { $gain }.
}
# The way has no name.
coach-wins = { $kind ->
    [allowed] This allows { $line }, and { $winner } wins { $gain }.
    [threat] The threat is { $line }, and { $winner } would win { $gain }.
    [answer] Then comes { $line }, and { $winner } would win { $gain }.
   *[missed] This misses { $line }, and { $winner } would win { $gain }.
}
# The way has no name, and $line is only its first move.
coach-wins-later = { $kind ->
    [allowed] This allows { $line }, after which { $winner } wins { $gain }.
    [threat] The threat is { $line }, after which { $winner } would win { $gain }.
    [answer] Then comes { $line }, after which { $winner } would win { $gain }.
   *[missed] This misses { $line }, after which { $winner } would win { $gain }.
}

## Best play gives way before the tactic appears. A `threat` follows, or a defence and its `answer`.

coach-line = { $kind ->
    [allowed] This allows { $line }.
   *[missed] This misses { $line }.
}
coach-defence-fails = Suppose the reply is the tempting { $defence }.

## A draw by checks

coach-perpetual = { $kind ->
    [allowed] This allows { $line }, and { $checker } draws by giving check again and again.
   *[missed] This misses { $line }, when { $checker } would draw by giving check again and again.
}

## A piece on the board

coach-piece = { $role ->
    [pawn] the pawn on { $square }
    [knight] the knight on { $square }
    [bishop] the bishop on { $square }
    [rook] the rook on { $square }
    [queen] the queen on { $square }
   *[king] the king
}

## What is won

coach-pawns = { $count ->
    [one] a pawn
    [2] two pawns
    [3] three pawns
   *[other] { $count } pawns
}
coach-knights = { $count ->
    [one] a knight
    [2] two knights
    [3] three knights
   *[other] { $count } knights
}
coach-bishops = { $count ->
    [one] a bishop
    [2] two bishops
    [3] three bishops
   *[other] { $count } bishops
}
coach-rooks = { $count ->
    [one] a rook
    [2] two rooks
    [3] three rooks
   *[other] { $count } rooks
}
coach-queens = { $count ->
    [one] a queen
    [2] two queens
    [3] three queens
   *[other] { $count } queens
}
# Knights or bishops.
coach-minor-pieces = { $count ->
    [one] a piece
    [2] two pieces
    [3] three pieces
   *[other] { $count } pieces
}
coach-trade = { $won } for { $paid }
coach-points = { $points ->
    [one] { $points } point of material
   *[other] { $points } points of material
}

## Notes in a game. $why is one of the sentences above.

coach-comment = { $judgement ->
    [inaccuracy] Inaccuracy. { $why }
    [mistake] Mistake. { $why }
   *[blunder] Blunder. { $why }
}
coach-sequel = Best play goes on { $line }.

## A heading for a player's mistakes of one kind

coach-motif = { $motif ->
    [hangingPiece] Hanging pieces
    [losingExchange] Losing exchanges
    [fork] Forks
    [pin] Pins
    [skewer] Skewers
    [discoveredAttack] Discovered attacks
    [doubleCheck] Double checks
    [trappedPiece] Trapped pieces
    [capturingDefender] Captured defenders
    [deflection] Deflections
    [intermezzo] In-between moves
    [doubleAttack] Double attacks
    [mateThreat] Threats of mate
    [overloading] Overloaded pieces
    [advancedPawn] Threats to promote
    [promotion] Promotions
    [backRankMate] Back-rank mates
    [mate] Checkmates
    [stalemate] Stalemates
    [pressure] Attacks that win material
    [failedDefence] Traps
    [threat] Threats
    [perpetualCheck] Perpetual checks
    [lostWin] Won endings thrown away
    [lostDraw] Drawn endings thrown away
    [pawnSquare] The square of the pawn
    [keySquare] Key squares
    [opposition] The opposition
    [lostEnding] Trades into a lost ending
    [runningPawn] Pawns near promotion
    [passedPawn] Passed pawns
    [exposedKing] Open kings
    [lostCastling] Lost castling
    [doubledPawns] Doubled pawns
    [isolatedPawn] Isolated pawns
    [bishopPair] The pair of bishops
    [shutInPiece] Pieces shut in
    [development] Development
   *[advantage] Other tactics
}

## Faults in a file of puzzles. A file's name stands before each.

puzzle-file-unreadable = it cannot be read: { $cause }
puzzle-file-no-header = it is no table of puzzles: no row at its top names the columns FEN and Moves
puzzle-file-not-text = it is not text, or is UTF-16 without a byte-order mark, which needs --encoding utf-16le
puzzle-file-long-row = it has a row of over a megabyte, or a quotation mark that is never closed
# $cause is one of those below.
puzzle-file-row = line { $line } is no puzzle: { $cause }

## Why a row is no puzzle

puzzle-no-fen = its FEN is missing
puzzle-no-solution = its solution is missing
puzzle-bad-number = { $column ->
    [deviation] its rating deviation, "{ $text }", is not a number from { $least } to { $most }
   *[rating] its rating, "{ $text }", is not a number from { $least } to { $most }
}
puzzle-bad-theme = "{ $text }" is not a theme, which is a short word of letters and digits
puzzle-too-many-themes = it has { $count } themes, far more than any puzzle
puzzle-too-many-cells = it has more cells than the table has columns; put quotes round those with commas
puzzle-open-quote = a quotation mark in it is never closed, and takes in the rows below
puzzle-repeated-column = the header names one of its columns twice
puzzle-bad-fen = its FEN is wrong: { $cause }
puzzle-bad-move = its move { $number }, "{ $text }", is not a legal move in UCI notation
puzzle-unpaired-moves = its moves must start with the opponent's and end with the solver's, but there are { $count }
puzzle-too-long = it has more than { $most } moves
