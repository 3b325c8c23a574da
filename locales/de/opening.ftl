opening-bad-move = In der Eröffnung stimmt der { $number }. Zug von { $color } nicht. { $reason }
opening-too-long = Eine Eröffnung darf höchstens { $most } Halbzüge haben.
opening-ends-game = Mit dieser Eröffnung ist die Partie schon zu Ende. Es bleibt nichts zu spielen.
