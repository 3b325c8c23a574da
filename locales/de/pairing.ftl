pairing-finished = { $rounds ->
    [one] Die einzige Runde ist schon ausgelost
   *[other] Alle { $rounds } Runden sind schon ausgelost
  }
pairing-too-few = Für Runde { $round } sind weniger als zwei Spieler da
pairing-too-many = { $count } Spieler sind zu viele; auslosen lassen sich höchstens { $limit }
pairing-impossible = Für Runde { $round } gibt es keine zulässige Auslosung: Im besten Fall { $count ->
    [one] bleibt Spieler { $players }
   *[other] bleiben die Spieler { $players }
  } übrig. Alles andere scheitert an wiederholten Paarungen, einem zweiten Freilos, einer Farbe dreimal in Folge oder dreimal öfter oder an gesperrten Paarungen. Setze die Runde von Hand oder beende das Turnier hier
pairing-too-intricate = Runde { $round } hat mehr Punktgruppen und Tauschmöglichkeiten, als sich prüfen lassen; setze sie von Hand
pairing-not-berger = Runde { $round } weicht von den Berger-Tabellen ab, darum können diese die nächste nicht liefern
tie-break-unknown = Die Feinwertung „{ $code }“ ist unbekannt; zur Wahl stehen { $codes }

trf-fault = Zeile { $line }, Spalte { $column }: { $fault }
trf-no-players = Die Datei hat keine Spielerzeilen; diese beginnen mit 001
trf-unexpected = Statt „{ $found }“ gehört hierher { $expected ->
    [StartNumber] eine Startnummer
    [Space] ein Leerzeichen; die Spalten der Zeile sind verrutscht
    [Opponent] die Startnummer eines Gegners
    [Result] ein Ergebnis wie 1, = oder 0
    [GameResult] ein Partieergebnis, denn es gibt einen Gegner
    [Color] die Farbe w oder b
    [ByeKind] die Art des Freiloses: F, H oder Z
    [Round] eine Runde von 1 bis 999
    [FirstColor] die erste Farbe, W oder B
   *[Points] eine Punktzahl wie 0.5
  }
trf-tab = Die Zeile enthält einen Tabulator, ihre Angaben müssen aber mit Leerzeichen ausgerichtet sein
trf-too-many-rounds = Es sind mehr als { $limit } Runden
trf-twice = Die Startnummer { $player } ist doppelt vergeben
trf-no-such-player = Es gibt keinen Spieler { $player }
trf-no-result = Diese Partie hat noch kein Ergebnis
trf-disagreement = { $what ->
    [Players] Die Zeile von Spieler { $player } nennt für diese Partie andere Spieler
    [Colors] Die Zeile von Spieler { $player } nennt für diese Partie andere Farben
   *[Result] Die Zeile von Spieler { $player } nennt für diese Partie ein anderes Ergebnis
  }
trf-absent-but-paired = Spieler { $player } ist hier abwesend, wurde in dieser Runde aber ausgelost
trf-unsupported = { $feature ->
    [Acceleration] Die beschleunigte Auslosung wird nicht unterstützt
    [ExtraPoints] Zusatzpunkte werden nicht unterstützt
    [RankByLine] Eine Rangfolge nach der Reihenfolge der Zeilen wird nicht unterstützt
    [System] Dieses Paarungssystem wird nicht unterstützt
   *[PointsForAbsence] Punkte für Abwesenheit werden nicht unterstützt
  }
