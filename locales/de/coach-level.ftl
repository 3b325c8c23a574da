ask-best = { $played } ist gut: Der Trainer findet keinen besseren Zug.
ask-sound = An { $played } hat der Trainer nichts auszusetzen. Am besten gefällt ihm { $best }, aber die Chancen sind fast gleich.
ask-already-decided = Dem Trainer gefällt { $best } am besten. Aber { $played } ändert kaum etwas an den Chancen, denn { $winner } steht so oder so auf Gewinn.
ask-fault = { $judgement ->
    [inaccuracy] { $played } ist eine Ungenauigkeit. { $why }
    [mistake] { $played } ist ein Fehler. { $why }
   *[blunder] { $played } ist ein Patzer. { $why }
}
ask-no-threat = Der Trainer sieht keine direkte Drohung. Wäre { $opponent } noch einmal am Zug, käme { $best }.
ask-no-move = Es droht nichts: { $opponent } hätte keinen erlaubten Zug.
ask-in-check = { $turn } steht im Schach und muss es zuerst abwehren.
ask-game-over = Die Partie ist zu Ende.

level-finders = { $percent ->
    [0] Mit einer Wertung von { $rating } würde kaum jemand { $best } finden.
    [100] Mit einer Wertung von { $rating } würden fast alle { $best } finden.
   *[other] Etwa { $percent } von 100 Spielern mit einer Wertung von { $rating } würden { $best } finden.
}
level-common = { $percent ->
    [100] Fast alle würden denselben Fehler machen.
   *[other] Etwa { $percent } von 100 würden denselben Fehler machen.
}
level-usual = Der verlockendste Zug, { $usual }, ist deutlich schlechter.
level-hasty = { $seconds ->
    [0] Der Zug kam nach nicht einmal einer Sekunde
    [one] Der Zug kam nach { $seconds } Sekunde
   *[other] Der Zug kam nach { $seconds } Sekunden
}, bei noch { $left } auf der Uhr. Prüfe vor dem Ziehen jedes Schach und jeden Schlagzug beider Seiten.
level-long = Der Zug hat { $spent } an Bedenkzeit gekostet. An der Eile lag es also nicht: Diese Stellung lohnt einen zweiten Blick.
level-short-of-time = Auf der Uhr standen nur noch { $left }. Versuche, dir für diesen Teil der Partie etwas Zeit aufzusparen.

insight-phase = { $phase ->
    [opening] Eröffnung
    [middlegame] Mittelspiel
   *[ending] Endspiel
}
insight-tempo = { $tempo ->
    [hasty] Schnell gezogen
    [steady] In ruhigem Tempo
    [long] Nach langem Überlegen
   *[short] In Zeitnot
}
insight-opening = { $name }, mit { $side }
insight-change = { $is_better ->
    [true] Du machst weniger Fehler als früher:
   *[false] Du machst mehr Fehler als früher:
} In deinen letzten { $games } Partien waren es { $now } auf 100 Züge, davor { $before }.
insight-kind-change = { $is_better ->
    [true] { $kind }: Solche Fehler sind in deinen letzten { $games } Partien seltener geworden.
   *[false] { $kind }: Solche Fehler sind in deinen letzten { $games } Partien häufiger geworden.
}
insight-worst-phase = Am häufigsten greifst du { $phase ->
    [opening] in der Eröffnung
    [middlegame] im Mittelspiel
   *[ending] im Endspiel
} daneben: bei { $own } von 100 Zügen, im Rest der Partie bei { $rest }.
insight-worst-tempo = { $tempo ->
    [hasty] Wenn du schnell ziehst,
   *[short] In Zeitnot
} machst du { $own } Fehler auf 100 Züge, in ruhigem Tempo { $rest }.
insight-worst-opening = In der Eröffnung „{ $name }“ holst du mit { $side } { $own } % der Punkte, in deinen anderen Partien mit dieser Farbe { $rest } %.
insight-next = Solche Fehler gab es in { $games } deiner letzten { $recent } Partien. Sie haben dich mehr gekostet als jede andere Angewohnheit.
