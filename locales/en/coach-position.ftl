### Why a move is bad, where no line wins material. The arguments are as in coach.ftl.

## A flaw that best play leaves $side with. It follows `coach-line`, unless the move itself makes it.
## $other is the other side, $squares a list of squares, and $pieces a list of `coach-piece`.

coach-better = { $better } was better.
coach-lost-ending = After the trades, { $side } is in a losing endgame.
coach-running-pawn = { $kind ->
    [allowed] { $other } gets a passed pawn as far as { $squares }, close to becoming a queen.
   *[missed] { $other } would get a passed pawn as far as { $squares }, close to becoming a queen.
}
coach-passed-pawn = { $kind ->
    [allowed] { $other } gets a passed pawn on { $squares }, which no enemy pawn can stop.
   *[missed] { $other } would get a passed pawn on { $squares }, which no enemy pawn can stop.
}
coach-exposed-king = { $kind ->
    [allowed] { $side }'s king ends up with fewer pawns to shelter it.
   *[missed] { $side }'s king would end up with fewer pawns to shelter it.
}
coach-lost-castling = { $kind ->
    [allowed] { $side } loses the right to castle.
   *[missed] { $side } would lose the right to castle.
}
coach-doubled-pawns = { $kind ->
    [allowed] { $side } ends up with doubled pawns on { $squares }, one in the way of the other.
   *[missed] { $side } would end up with doubled pawns on { $squares }, one in the way of the other.
}
coach-isolated-pawn = { $kind ->
    [allowed] { $side } ends up with an isolated pawn on { $squares }, which no other pawn can protect.
   *[missed] { $side } would end up with an isolated pawn on { $squares }, which no other pawn can protect.
}
coach-isolated-pawns = { $kind ->
    [allowed] { $side } ends up with isolated pawns on { $squares }, which no other pawn can protect.
   *[missed] { $side } would end up with isolated pawns on { $squares }, which no other pawn can protect.
}
coach-bishop-pair = { $kind ->
    [allowed] { $side } loses the pair of bishops, which together can reach squares of both colours.
   *[missed] { $side } would lose the pair of bishops, which together can reach squares of both colours.
}
coach-shut-in = { $kind ->
    [allowed] { $side } ends up with { $pieces } shut in, with hardly a square to go to.
   *[missed] { $side } would end up with { $pieces } shut in, with hardly a square to go to.
}
coach-development = { $kind ->
    [allowed] { $side } falls behind in bringing pieces out, with { $pieces } on the back rank.
   *[missed] { $side } would fall behind in bringing pieces out, with { $pieces } on the back rank.
}

## Endings that are known exactly. $moves is one move or a list of them, and $count is over three.

coach-win-to-draw = This throws away a win: with best play it is now a draw.
coach-win-to-loss = This turns a win into a loss.
coach-draw-to-loss = This throws away a draw: with best play the game is now lost.
coach-only-moves = { $result ->
    [win] Only { $moves } would win.
   *[draw] Only { $moves } would hold the draw.
}
coach-many-moves = { $result ->
    [win] { $count } moves would win, such as { $moves }.
   *[draw] { $count } moves would hold the draw, such as { $moves }.
}
coach-outruns-king = { $kind ->
    [allowed] It allows { $line }: the king is outside the pawn's square, too far away to catch it.
   *[missed] It misses { $line }: the other king is outside the pawn's square, too far away to catch it.
}
coach-enters-square = { $kind ->
    [allowed] It allows { $line }, which steps into the square of { $pawn }, near enough to catch it.
   *[missed] It misses { $line }, which steps into the square of { $pawn }, near enough to catch it.
}
coach-key-square = { $kind ->
    [allowed] It allows { $line }, reaching a key square: from there the king can lead { $pawn } to promotion.
   *[missed] It misses { $line }, reaching a key square: from there the king can lead { $pawn } to promotion.
}
coach-opposition = { $kind ->
    [allowed] It allows { $line }, taking the opposition: the kings face each other, and the other side has to move.
   *[missed] It misses { $line }, taking the opposition: the kings face each other, and the other side has to move.
}
