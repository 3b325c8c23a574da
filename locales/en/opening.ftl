### Why a game against the computer cannot begin with the moves that were asked for.

# $reason is a whole sentence.
opening-bad-move = The opening goes wrong at { $color }'s move { $number }. { $reason }
opening-too-long = An opening may have at most { $most } half-moves.
opening-ends-game = That opening ends the game, so there is nothing left to play.
