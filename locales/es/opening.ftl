opening-bad-move = La apertura falla en la jugada { $number } de { $color-the }. { $reason }
opening-too-long = Una apertura puede tener como máximo { $most } medias jugadas.
opening-ends-game = Con esa apertura termina la partida, así que no queda nada por jugar.
