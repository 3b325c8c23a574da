### Pairing, tie-breaks and TRF files. Each follows a file's name or a colon, so it starts in lower case.

pairing-finished = all { $rounds } rounds have been paired
pairing-too-few = fewer than two players are there for round { $round }
pairing-too-many = { $count } players are more than the { $limit } that can be paired
pairing-impossible = round { $round } has no legal pairing: at best, { $count ->
    [one] player { $players } is
   *[other] players { $players } are
  } left over. Rematches, a second bye, a colour three times running or three ahead, and players kept apart rule out the rest. Pair the round by hand, or end the tournament here
pairing-too-intricate = round { $round } has more score groups and exchanges than can be weighed; pair it by hand
pairing-not-berger = round { $round } is not as in Berger's tables, so they cannot give the next one
tie-break-unknown = the tie-break "{ $code }" is not one of { $codes }

## TRF files

trf-fault = line { $line }, column { $column }: { $fault }
trf-no-players = the file has no player lines, which begin with 001
trf-unexpected = "{ $found }" should be { $expected ->
    [StartNumber] a start number
    [Space] a space; the line's columns are out of place
    [Opponent] an opponent's start number
    [Result] a result such as 1, = or 0
    [GameResult] a game's result, as there is an opponent
    [Color] the colour w or b
    [ByeKind] the kind of bye: F, H or Z
    [Round] a round from 1 to 999
    [FirstColor] the first colour, W or B
   *[Points] points, such as 0.5
  }
trf-tab = the line has a tab, but its fields must be lined up with spaces
trf-too-many-rounds = there are more than { $limit } rounds
trf-twice = start number { $player } is used twice
trf-no-such-player = there is no player { $player }
trf-no-result = this game has no result yet
trf-disagreement = { $what ->
    [Players] the line of player { $player } tells this game's players otherwise
    [Colors] the line of player { $player } tells this game's colours otherwise
   *[Result] the line of player { $player } tells this game's result otherwise
  }
trf-absent-but-paired = player { $player } is absent here, but was paired in that round
trf-unsupported = { $feature ->
    [Acceleration] acceleration is not supported
    [ExtraPoints] giving extra points is not supported
    [RankByLine] ranking players by their lines is not supported
    [System] this pairing system is not supported
   *[PointsForAbsence] giving points for absence is not supported
  }
