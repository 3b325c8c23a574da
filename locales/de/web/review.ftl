review-title = Auswertung: { $white } gegen { $black }
review-heading = Auswertung
review-to-game = Zurück zur Partie
review-to-coach = Zurück zum Trainer
review-download = Kommentiertes PGN herunterladen
review-explore = Auf dem Übungsbrett ansehen
review-side-title = Deine Farbe ändern
review-side-you = Du hattest { color-name }
review-side-intro = { $white } hatte Weiß und { $black } Schwarz. Aus den Fehlern deiner Seite werden deine Karten.
review-side-label = Deine Farbe
review-side-neither = Keine
review-clock = Noch { $time } auf der Uhr
review-status-idle = Diese Partie ist nicht in der Warteschlange.
review-status-next = Der Trainer fängt gleich an.
review-status-waiting =
    { $ahead ->
        [one] Warten auf den Trainer: Vorher ist noch { $ahead } Auswertung dran.
       *[other] Warten auf den Trainer: Vorher sind noch { $ahead } Auswertungen dran.
    }
review-status-running = Der Trainer geht die Partie durch.
review-status-leave = Du kannst diese Seite verlassen. Die Auswertung bleibt erhalten.
review-status-progress = Fortschritt der Auswertung
review-status-start = Auswerten
review-player = Name
review-accuracy = Genauigkeit
judgement-inaccuracy = Ungenauigkeit
judgement-inaccuracy-heading = Ungenauigkeiten
verdict-inaccuracy = { $move } ist eine Ungenauigkeit
show-next-inaccuracy =
    { $count ->
        [one] { color-name }: { $count } Ungenauigkeit. Die nächste zeigen.
       *[other] { color-name }: { $count } Ungenauigkeiten. Die nächste zeigen.
    }
judgement-mistake = Fehler
judgement-mistake-heading = Fehler
verdict-mistake = { $move } ist ein Fehler
show-next-mistake = { color-name }: { $count } Fehler. Den nächsten zeigen.
judgement-blunder = Patzer
judgement-blunder-heading = Patzer
verdict-blunder = { $move } ist ein Patzer
show-next-blunder = { color-name }: { $count } Patzer. Den nächsten zeigen.
judgement-praise = gut gefunden
verdict-praise = { $move } ist gut gefunden
level-moments = Am lehrreichsten
level-praised = Gut gefunden
level-rating = Für eine Wertung von
review-graph = Die Gewinnchancen von Weiß beginnen bei { $start } %, liegen zwischen { $least } % und { $most } % und enden bei { $end } %.
review-chances = Gewinnchancen von Weiß: { $percent } % ({ $score })
review-swing = Die Chancen von { color-name } fallen von { $before } % auf { $after } %.
review-ready = Die Auswertung ist fertig.
review-intro = Geh die Partie Zug für Zug durch oder spring gleich zu den Fehlern.
arrow-better = Der bessere Zug
arrow-reply = Die Antwort des Gegners
arrow-attack = Was dann angegriffen ist
review-flawless = Der Trainer hat nichts zu bemängeln.
verdict-best = { $move } spielt auch die Engine
verdict-sound = { $move } ist in Ordnung
review-preferred = Die Engine fand { $san } besser, aber der Unterschied ist winzig.
line-better = Besser
line-refutation = Widerlegung
review-leave-line = Zurück zu den Partiezügen
review-lesson = Lektion: { $title }
review-first-fault = Erster Fehler
review-next-fault = Nächster Fehler
review-drill =
    { $cards ->
        [one] { $cards } Karte trainieren
       *[other] { $cards } Karten trainieren
    }
