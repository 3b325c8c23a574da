### What the coach says besides why a move is bad.

## Questions. $played, $best and $usual are moves.

ask-best = { $played } is good: the coach finds no better move.
ask-sound = The coach finds nothing wrong with { $played }. It likes { $best } best, but the chances are nearly the same.
ask-already-decided = The coach likes { $best } best, but { $played } hardly changes the chances, as { $winner } is winning either way.
# $why is a sentence of coach.ftl.
ask-fault = { $judgement ->
    [inaccuracy] { $played } is an inaccuracy. { $why }
    [mistake] { $played } is a mistake. { $why }
   *[blunder] { $played } is a blunder. { $why }
}
ask-no-threat = The coach finds no direct threat. Given a free move, { $opponent } would play { $best }.
ask-no-move = There is no threat: { $opponent } would have no legal move.
ask-in-check = { $turn } is in check, and must answer that first.
ask-game-over = The game is over.

## At the player's level. $percent is in steps of five.

level-finders = { $percent ->
    [0] Hardly any player rated { $rating } would find { $best }.
    [100] Nearly every player rated { $rating } would find { $best }.
   *[other] About { $percent } in 100 players rated { $rating } would find { $best }.
}
level-common = { $percent ->
    [100] Nearly all would make the same mistake.
   *[other] About { $percent } in 100 would make the same mistake.
}
level-usual = The most tempting move, { $usual }, is clearly worse.
# $left and $spent are like 9:40.
level-hasty = { $seconds ->
    [0] The move took under a second, with { $left } on the clock. Before you move, look at every check and capture for both sides.
    [one] The move took { $seconds } second, with { $left } on the clock. Before you move, look at every check and capture for both sides.
   *[other] The move took { $seconds } seconds, with { $left } on the clock. Before you move, look at every check and capture for both sides.
}
level-long = The move took { $spent } on the clock, so it was not haste: this position is worth another look.
level-short-of-time = Only { $left } was left on the clock. Try to save some time for this part of the game.

## Insights. $own, $rest, $now and $before are counts in a hundred.

insight-phase = { $phase ->
    [opening] Opening
    [middlegame] Middlegame
   *[ending] Ending
}
insight-tempo = { $tempo ->
    [hasty] Moving quickly
    [steady] At an even pace
    [long] After a long think
   *[short] Short of time
}
insight-opening = { $name }, as { $side }
insight-change = { $is_better ->
    [true] You make fewer mistakes than you did: { $now } in 100 moves in your last { $games } games, against { $before } before.
   *[false] You make more mistakes than you did: { $now } in 100 moves in your last { $games } games, against { $before } before.
}
# $kind is a heading such as "Forks".
insight-kind-change = { $is_better ->
    [true] { $kind }: this kind of mistake has become rarer in your last { $games } games.
   *[false] { $kind }: this kind of mistake has become more common in your last { $games } games.
}
insight-worst-phase = { $phase ->
    [opening] You go wrong most often in the opening: { $own } moves in 100, against { $rest } in the rest of the game.
    [middlegame] You go wrong most often in the middlegame: { $own } moves in 100, against { $rest } in the rest of the game.
   *[ending] You go wrong most often in the ending: { $own } moves in 100, against { $rest } in the rest of the game.
}
insight-worst-tempo = { $tempo ->
    [hasty] When you move quickly, { $own } moves in 100 are mistakes, against { $rest } at an even pace.
   *[short] When you are short of time, { $own } moves in 100 are mistakes, against { $rest } at an even pace.
}
insight-worst-opening = In the { $name } as { $side } you score { $own }%, against { $rest }% in your other games with that colour.
insight-next = This kind of mistake was in { $games } of your last { $recent } games, and cost you more than any other habit.
