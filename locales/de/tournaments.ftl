tournament-missing = Dieses Turnier gibt es nicht, oder nur seine Spieler dürfen es sehen. Wenn du mitspielst, melde dich bitte an.

tournament-needs-account = Um ein Turnier zu leiten, brauchst du ein Konto.
tournament-too-many-open = Du hast { $limit } offene Turniere. Beende oder lösche zuerst eines.
tournament-not-organiser = Das darf nur die Turnierleitung.
tournament-not-entered = Du spielst in diesem Turnier nicht mit.
tournament-wrong-code = Das ist nicht der Zugangscode dieses Turniers.
tournament-removed = Die Turnierleitung hat dich aus dem Turnier genommen. Nur sie kann dich zurückholen.
tournament-too-many-changes = Im Protokoll des Turniers ist kein Platz für weitere solche Änderungen.

tournament-bad-name = Ein Name ist eine Zeile mit 1 bis { $limit } Zeichen.
tournament-round-count = Ein Turnier im Schweizer System hat 1 bis { $limit } Runden.
tournament-duration = Eine Arena oder Runde dauert zwischen einer Minute und { $hours } Stunden, und auch keine Pause dauert länger.
tournament-too-many-tie-breaks = Das sind zu viele Feinwertungen.
tournament-arena-needs-clock = Eine Arena braucht eine Uhr.
tournament-settings-fixed = Der Modus und ob die Partien gewertet werden, lässt sich nicht ändern. Ausgeloste Runden können nicht wegfallen.
tournament-wrong-format = In diesem Turniermodus geht das nicht.

tournament-no-such-account = Es gibt kein Konto namens { $name }. Lass das @ weg, um nur den Namen einzutragen.
tournament-name-taken = { $name } steht schon auf der Liste. Sind es zwei Personen, ergänze etwas, das sie unterscheidet.
tournament-arena-needs-account = Eine Arena wird am Bildschirm gespielt. Trage Konten ein, etwa @anna, oder lass die Spieler über den Link beitreten.
tournament-full = In diesem Turnier ist Platz für { $limit } Spieler.
tournament-entry-closed = Es ist zu spät, um in dieses Turnier einzusteigen.
tournament-no-such-player = Diese Person spielt in diesem Turnier nicht mit.
tournament-group-too-small = Wähle mindestens zwei Spieler, die nicht gegeneinander spielen sollen.
tournament-no-half-point = Für diese Runde kann dir nur die Turnierleitung einen halben Punkt geben.
tournament-not-present = Diese Person ist ausgestiegen oder in dieser Runde abwesend.

tournament-finished = Dieses Turnier ist zu Ende.
tournament-not-finished = Dieses Turnier ist noch nicht zu Ende.
tournament-no-such-round = Das Turnier ist schon weiter oder hat diese Runde nicht. Bitte schau noch einmal.
tournament-already-paired = Diese Person ist in dieser Runde schon ausgelost. Trage für eine nicht gespielte Partie ein kampfloses Ergebnis ein.
tournament-no-draft = Keine Runde wartet auf den Start. Bitte schau noch einmal.
tournament-unseated = { $count ->
    [one] Eine Person hat kein Brett. Setze sie an eines, trage sie als abwesend ein oder lose die Runde neu aus.
   *[other] { $count } Personen haben kein Brett. Setze sie an Bretter, trage sie als abwesend ein oder lose die Runde neu aus.
  }
tournament-no-boards = Eine Runde braucht mindestens ein Brett.
tournament-not-started = Diese Runde hat noch nicht begonnen.
tournament-results-missing = { $count ->
    [one] An einem Brett fehlt noch das Ergebnis.
   *[other] An { $count } Brettern fehlt noch das Ergebnis.
  }
tournament-cannot-pair = Es wurde keine Runde ausgelost: { $cause }.
tournament-games-running = Es laufen noch Partien. Beende zuerst das Turnier.

tournament-no-such-board = Dieses Brett gibt es nicht mehr, weil seine Runde zurückgenommen oder neu ausgelost wurde.
tournament-has-result = Dieses Brett hat schon ein Ergebnis. Die Turnierleitung kann es korrigieren.
tournament-needs-result = Dieses Ergebnis lässt sich korrigieren, aber nicht löschen.
tournament-needs-screens = Um am Bildschirm zu spielen, müssen beide zuerst auf ihrem eigenen Gerät beitreten.
tournament-not-on-wood = Diese Partie wird am Bildschirm gespielt. Züge und Ergebnis werden dort von selbst festgehalten.
tournament-no-berserk = Berserk geht nur einmal, vor deinem ersten Zug, und nur in einer Arena, die es erlaubt.
tournament-moves-unreadable = Die Züge lassen sich nicht lesen: { $cause }
tournament-moves-of-one-game = Gib die Züge einer einzigen Partie ein.
tournament-moves-count = Gib 1 bis { $limit } Züge ein.

tournament-csv-rank = Platz
tournament-csv-name = Name
tournament-csv-rating = Wertung
tournament-csv-points = Punkte
tournament-csv-performance = Turnierleistung
tournament-csv-games = Partien
