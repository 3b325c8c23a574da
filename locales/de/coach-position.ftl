coach-better = Besser war { $better }.
coach-lost-ending = Nach dem Abtausch steht { $side } in einem verlorenen Endspiel.
coach-running-pawn = { $kind ->
    [allowed] { $other } bringt einen Freibauern bis nach { $squares }, kurz vor die Umwandlung.
   *[missed] { $other } hätte einen Freibauern bis nach { $squares } gebracht, kurz vor die Umwandlung.
}
coach-passed-pawn = { $kind ->
    [allowed] { $other } bekommt auf { $squares } einen Freibauern, den kein gegnerischer Bauer aufhalten kann.
   *[missed] { $other } hätte auf { $squares } einen Freibauern bekommen, den kein gegnerischer Bauer aufhalten kann.
}
coach-king-colour = { $side-color ->
    [white] weißen
   *[black] schwarzen
}
coach-exposed-king = { $kind ->
    [allowed] Danach schützen weniger Bauern den { coach-king-colour } König.
   *[missed] Danach würden weniger Bauern den { coach-king-colour } König schützen.
}
coach-lost-castling = { $kind ->
    [allowed] { $side } verliert das Rochaderecht.
   *[missed] { $side } hätte das Rochaderecht verloren.
}
coach-doubled-pawns = { $kind ->
    [allowed] { $side } bekommt einen Doppelbauern auf { $squares }: Ein Bauer steht dem anderen im Weg.
   *[missed] { $side } hätte einen Doppelbauern auf { $squares } bekommen: Ein Bauer stünde dem anderen im Weg.
}
coach-isolated-pawn = { $kind ->
    [allowed] { $side } bekommt auf { $squares } einen isolierten Bauern, den kein anderer Bauer decken kann.
   *[missed] { $side } hätte auf { $squares } einen isolierten Bauern bekommen, den kein anderer Bauer decken kann.
}
coach-isolated-pawns = { $kind ->
    [allowed] { $side } bekommt auf { $squares } isolierte Bauern, die kein anderer Bauer decken kann.
   *[missed] { $side } hätte auf { $squares } isolierte Bauern bekommen, die kein anderer Bauer decken kann.
}
coach-bishop-pair = { $kind ->
    [allowed] { $side } verliert das Läuferpaar. Zusammen erreichen die Läufer Felder beider Farben.
   *[missed] { $side } hätte das Läuferpaar verloren. Zusammen erreichen die Läufer Felder beider Farben.
}
coach-shut-in = { $kind ->
    [allowed] { $side } kann danach { $pieces } kaum noch bewegen: Fast alle Wege sind versperrt.
   *[missed] { $side } könnte danach { $pieces } kaum noch bewegen: Fast alle Wege wären versperrt.
}
coach-development = { $kind ->
    [allowed] { $side } bleibt in der Entwicklung zurück und hat { $pieces } noch auf der Grundreihe stehen.
   *[missed] { $side } wäre in der Entwicklung zurückgeblieben und hätte { $pieces } noch auf der Grundreihe stehen.
}

coach-win-to-draw = Das verschenkt den Sieg: Bei bestem Spiel ist es jetzt remis.
coach-win-to-loss = Damit wird aus einer Gewinnstellung eine Verluststellung.
coach-draw-to-loss = Das verschenkt das Remis: Bei bestem Spiel ist die Partie jetzt verloren.
coach-only-moves = { $result ->
    [win] Nur { $moves } hätte gewonnen.
   *[draw] Nur { $moves } hätte das Remis gehalten.
}
coach-many-moves = { $result ->
    [win] { $count } Züge hätten gewonnen, zum Beispiel { $moves }.
   *[draw] { $count } Züge hätten das Remis gehalten, zum Beispiel { $moves }.
}
coach-outruns-king = { $kind ->
    [allowed] Jetzt geht { $line }: Der König steht außerhalb des Quadrats und holt den Bauern nicht mehr ein.
   *[missed] Nach { $line } stünde der andere König außerhalb des Quadrats und könnte den Bauern nicht mehr einholen.
}
coach-enters-square = { $kind ->
    [allowed] Jetzt geht { $line }: Der König betritt das Quadrat { $pawn-genitive } und kann ihn einholen.
   *[missed] Nach { $line } stünde der König im Quadrat { $pawn-genitive } und könnte ihn einholen.
}
coach-key-square = { $kind ->
    [allowed] Jetzt geht { $line }: Der König erreicht ein Schlüsselfeld und kann von dort { $pawn } zur Umwandlung führen.
   *[missed] Nach { $line } stünde der König auf einem Schlüsselfeld und könnte von dort { $pawn } zur Umwandlung führen.
}
coach-opposition = { $kind ->
    [allowed] Jetzt nimmt { $line } die Opposition ein: Die Könige stehen sich gegenüber, und die andere Seite muss ziehen.
   *[missed] { $line } hätte die Opposition eingenommen: Die Könige stehen sich gegenüber, und die andere Seite muss ziehen.
}
