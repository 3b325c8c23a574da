opening-bad-move = L’ouverture est incorrecte au coup { $number } { $color-of }. { $reason }
opening-too-long = Une ouverture peut compter { $most } demi-coups au plus.
opening-ends-game = Cette ouverture termine la partie : il ne reste rien à jouer.
