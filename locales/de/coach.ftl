coach-lead = { $kind ->
    [allowed] Das erlaubt ein
    [threat] Es droht ein
    [answer] Dann folgt ein
   *[missed] Möglich war stattdessen ein
}
coach-chance = { $kind ->
    [allowed] Das erlaubt { $line }
    [threat] Es droht { $line }
    [answer] Dann folgt { $line }
   *[missed] Möglich war stattdessen { $line }
}
coach-profit = { $kind ->
    [allowed] { $winner } gewinnt { $gain }
    [threat] { $winner } würde { $gain } gewinnen
    [answer] { $winner } würde { $gain } gewinnen
   *[missed] { $winner } hätte { $gain } gewonnen
}
coach-taking = { $is_all ->
    [true] { $line } gewinnt { $piece-pronoun }
   *[false] { $line } gewinnt { $gain }
}

coach-unproved = Besser war { $better }. Nach dem gespielten Zug folgt bei bestem Spiel { $line }.
coach-draw = Damit kann die Partie remis enden; besser war { $better }.

coach-stalemate = Das ist Patt, also remis: { $stuck } steht nicht im Schach und hat keinen erlaubten Zug. Besser war { $better }.
coach-stalemate-line = { coach-chance } mit Remis durch Patt.
coach-stalemate-later = { coach-chance }, was zum Remis durch Patt führt.
coach-mate-at-once = { coach-lead } Matt durch { $line }.
coach-mate-line = { coach-lead } Matt in { $moves } Zügen: { $line }.
coach-mate-later = { coach-lead } Matt in { $moves } Zügen, das mit { $line } beginnt.
coach-back-rank-at-once = { coach-lead } Grundreihenmatt durch { $line }: Der König ist von den eigenen Figuren eingesperrt.
coach-back-rank-line = { coach-lead } Grundreihenmatt in { $moves } Zügen: { $line }.
coach-back-rank-later = { coach-lead } Grundreihenmatt in { $moves } Zügen, das mit { $line } beginnt.

coach-costly-capture = Dieser Schlagzug kostet mehr, als er einbringt: Die Antwort { $line } gewinnt { $gain }.
coach-left-undefended = Nach diesem Zug ist { $piece-nominative } ungedeckt: { coach-taking }.
coach-put-undefended = Jetzt steht { $piece-nominative } ungedeckt: { coach-taking }.
coach-left-attacked = Nach diesem Zug greift { $taker-one } { $piece } an: { coach-taking }.
coach-put-attacked = Jetzt steht { $piece-nominative }, und { $taker-one } greift { $piece-pronoun } dort an: { coach-taking }.
coach-left-outnumbered = Nach diesem Zug hat { $piece-nominative } zu wenige Verteidiger: { coach-taking }.
coach-undefended-missed = Dieser Zug nutzt nicht aus, dass { $piece-nominative } ungedeckt ist: { coach-taking }.
coach-recapture-missed = Möglich war stattdessen, mit { $line } zurückzuschlagen und { $piece } zu nehmen.
coach-exchange-missed = Möglich war stattdessen { $line }. Das hätte { $gain } gewonnen.

coach-and-later = { $first } und später { $later }
coach-fork = { coach-chance } mit einer Gabel gegen { $targets }. { coach-profit }.
coach-double-attack = { coach-chance } mit einem Doppelangriff auf { $targets }. { coach-profit }.
coach-mate-threat = { coach-chance } mit der Mattdrohung { $threat }. { coach-profit }.
coach-pin = { coach-chance }. Das fesselt { $front } an { $back }. { coach-profit }.
coach-attack-on-pinned = { coach-chance } mit Angriff auf { $front }, { $front-relative } an { $back } gefesselt ist. { coach-profit }.
coach-standing-pin = { coach-chance }. Dabei ist { $front-nominative } an { $back } gefesselt. { coach-profit }.
coach-pinned-guard = { coach-chance }, denn { $guard-nominative } ist an den König gefesselt und darf nicht schlagen. { coach-profit }.
coach-skewer = { coach-chance } mit einem Spieß gegen { $front } und { $back } dahinter. { coach-profit }.
coach-discovered-check = { coach-chance } mit Abzugsschach durch { $slider }. { coach-profit }.
coach-discovered-attack = { coach-chance } mit einem Abzugsangriff { $slider-genitive } auf { $target }. { coach-profit }.
coach-double-check = { coach-chance } mit Doppelschach. { coach-profit }.
coach-trap = { coach-chance }. Danach sitzt { $victim-nominative } in der Falle. { coach-profit }.
coach-captured-defender = { coach-chance }. Damit wird ein Verteidiger { $victim-genitive } geschlagen. { coach-profit }.
coach-deflection = { coach-chance }. Das lenkt { $defender } von der Deckung { $victim-genitive } ab. { coach-profit }.
coach-intermezzo = { coach-chance }, und es bleibt keine Zeit, { $victim } zu retten. { coach-profit }.
coach-overload = { coach-chance } mit Angriff auf { $victim }, { $victim-relative } nicht ohne Verlust wegziehen kann. { coach-profit }.
coach-pressure = { coach-chance } mit Druck auf { $victim }. { coach-profit }.
coach-promotion-threat = { coach-chance }. Danach droht eine Umwandlung. { coach-profit }.
coach-promotion = { coach-chance } mit einer Bauernumwandlung. { coach-profit }.
coach-wins = { coach-chance }, und { coach-profit }.
coach-wins-later = { coach-chance }. { $kind ->
    [allowed] Danach gewinnt { $winner } { $gain }.
    [threat] Danach würde { $winner } { $gain } gewinnen.
    [answer] Danach würde { $winner } { $gain } gewinnen.
   *[missed] Danach hätte { $winner } { $gain } gewonnen.
}

coach-line = { coach-chance }.
coach-defence-fails = Angenommen, darauf kommt die verlockende Antwort { $defence }.

coach-perpetual = { coach-chance }, und { $checker } { $kind ->
    [allowed] hält durch Dauerschach remis.
   *[missed] hätte durch Dauerschach remis gehalten.
}

# The value is the accusative, because lists of pieces pass on no attributes.
coach-piece = { $role ->
        [king] den König
       *[other] { piece-at.accusative }
    }
    .nominative = { $role ->
        [king] der König
        [queen] die { piece-at }
       *[other] der { piece-at }
    }
    .genitive = { $role ->
        [king] des Königs
       *[other] { piece-at.genitive }
    }
    .relative = { $role ->
        [queen] die
       *[other] der
    }
    .pronoun = { $role ->
        [queen] sie
       *[other] ihn
    }

coach-pawns = { $count ->
    [one] einen Bauern
    [2] zwei Bauern
    [3] drei Bauern
   *[other] { $count } Bauern
}
coach-knights = { $count ->
    [one] einen Springer
    [2] zwei Springer
    [3] drei Springer
   *[other] { $count } Springer
}
coach-bishops = { $count ->
    [one] einen Läufer
    [2] zwei Läufer
    [3] drei Läufer
   *[other] { $count } Läufer
}
coach-rooks = { $count ->
    [one] einen Turm
    [2] zwei Türme
    [3] drei Türme
   *[other] { $count } Türme
}
coach-queens = { $count ->
    [one] eine Dame
    [2] zwei Damen
    [3] drei Damen
   *[other] { $count } Damen
}
coach-minor-pieces = { $count ->
    [one] eine Figur
    [2] zwei Figuren
    [3] drei Figuren
   *[other] { $count } Figuren
}
coach-trade = { $won } für { $paid }
coach-points = { $points ->
    [one] { $points } Punkt an Material
   *[other] { $points } Punkte an Material
}

coach-comment = { $judgement ->
    [inaccuracy] Ungenauigkeit. { $why }
    [mistake] Fehler. { $why }
   *[blunder] Patzer. { $why }
}
coach-sequel = Bei bestem Spiel folgt { $line }.

coach-motif = { $motif ->
    [hangingPiece] Hängende Figuren
    [losingExchange] Schlechter Abtausch
    [fork] Gabeln
    [pin] Fesselungen
    [skewer] Spieße
    [discoveredAttack] Abzugsangriffe
    [doubleCheck] Doppelschachs
    [trappedPiece] Gefangene Figuren
    [capturingDefender] Geschlagene Verteidiger
    [deflection] Ablenkungen
    [intermezzo] Zwischenzüge
    [doubleAttack] Doppelangriffe
    [mateThreat] Mattdrohungen
    [overloading] Überlastete Figuren
    [advancedPawn] Drohende Umwandlungen
    [promotion] Umwandlungen
    [backRankMate] Grundreihenmatt
    [mate] Matt
    [stalemate] Patt
    [pressure] Angriffe mit Materialgewinn
    [failedDefence] Fallen
    [threat] Drohungen
    [perpetualCheck] Dauerschach
    [lostWin] Verschenkte Siege im Endspiel
    [lostDraw] Verschenkte Remisen im Endspiel
    [pawnSquare] Das Quadrat des Bauern
    [keySquare] Schlüsselfelder
    [opposition] Die Opposition
    [lostEnding] Abtausch in ein verlorenes Endspiel
    [runningPawn] Bauern kurz vor der Umwandlung
    [passedPawn] Freibauern
    [exposedKing] Offene Königsstellung
    [lostCastling] Verlorenes Rochaderecht
    [doubledPawns] Doppelbauern
    [isolatedPawn] Isolierte Bauern
    [bishopPair] Das Läuferpaar
    [shutInPiece] Eingesperrte Figuren
    [development] Entwicklung
   *[advantage] Andere Taktik
}

puzzle-file-unreadable = Die Datei lässt sich nicht lesen: { $cause }
puzzle-file-no-header = Die Datei ist keine Aufgabentabelle: Keine Kopfzeile nennt die Spalten FEN und Moves
puzzle-file-not-text = Die Datei ist kein Text, oder sie ist in UTF-16 ohne Byte-Order-Mark gespeichert; dann ist --encoding utf-16le nötig
puzzle-file-long-row = Die Datei hat eine Zeile von über einem Megabyte oder ein Anführungszeichen, das nie geschlossen wird
puzzle-file-row = Zeile { $line } ist keine Aufgabe: { $cause }

puzzle-no-fen = Die FEN fehlt
puzzle-no-solution = Die Lösung fehlt
puzzle-bad-number = { $column ->
    [deviation] Die Wertungsabweichung „{ $text }“ ist keine Zahl von { $least } bis { $most }
   *[rating] Die Wertung „{ $text }“ ist keine Zahl von { $least } bis { $most }
}
puzzle-bad-theme = „{ $text }“ ist kein Thema; ein Thema ist ein kurzes Wort aus Buchstaben und Ziffern
puzzle-too-many-themes = Sie hat { $count } Themen, weit mehr als jede Aufgabe
puzzle-too-many-cells = Sie hat mehr Zellen als die Tabelle Spalten; setze Zellen mit Kommas in Anführungszeichen
puzzle-open-quote = Ein Anführungszeichen darin wird nie geschlossen und verschluckt die folgenden Zeilen
puzzle-repeated-column = Die Kopfzeile nennt eine Spalte doppelt
puzzle-bad-fen = Die FEN ist falsch: { $cause }
puzzle-bad-move = Zug { $number }, „{ $text }“, ist kein erlaubter Zug in UCI-Notation
puzzle-unpaired-moves = Die Züge müssen mit dem des Gegners beginnen und mit dem der lösenden Seite enden, ihre Anzahl ist aber { $count }
puzzle-too-long = Sie hat mehr als { $most } Züge
