coach-title = Trainer
coach-intro = Lass eine Partie auswerten und sieh, warum ein Zug schlecht war. Jeder Fehler mit klarer Lösung kommt als Trainingskarte wieder.
coach-drills = Training
coach-due =
    { $cards ->
        [one] **{ $cards }** Karte ist dran
       *[other] **{ $cards }** Karten sind dran
    }
coach-held =
    { $cards ->
        [one] Du hast { $cards } Karte aus deinen eigenen Partien.
       *[other] Du hast { $cards } Karten aus deinen eigenen Partien.
    }
coach-start = Training starten
coach-nothing-due = Gerade ist nichts dran. Deine nächste Karte kommt { $when } wieder.
coach-no-cards = Noch keine Karten. Sie entstehen aus deinen Fehlern, wenn eine Partie ausgewertet wird.
coach-against = Gegen { $name }
coach-play-computer = Gegen den Computer
coach-solve-puzzles = Aufgaben lösen
weakness-title = Was dich am meisten kostet
weakness-intro =
    { $games ->
        [one] Gewinnchancen, die du durch Fehler und Patzer verloren hast, in { $games } ausgewerteten Partie.
       *[other] Gewinnchancen, die du durch Fehler und Patzer verloren hast, in { $games } ausgewerteten Partien.
    }
weakness-none = Lass ein paar deiner Partien auswerten. Dann stehen hier die Fehler, die dich am meisten kosten.
weakness-to-coach = Zum Trainer
weakness-other = Keine einzelne Ursache
weakness-missed =
    { $count ->
        [one] einmal verpasst
       *[other] { $count }-mal verpasst
    }
weakness-allowed =
    { $count ->
        [one] einmal zugelassen
       *[other] { $count }-mal zugelassen
    }
weakness-times =
    { $count ->
        [one] einmal
       *[other] { $count }-mal
    }
weakness-lesson = Lektion
weakness-puzzles = Aufgaben
coach-games-title = Deine Partien
coach-games-none = Spiele hier eine Partie zu Ende und wähle „Partie auswerten“, oder importiere Partien, die du woanders gespielt hast.
coach-games-accuracy = { $percent } % Genauigkeit
review-state-idle = Nicht ausgewertet
review-state-waiting = Wartet
review-state-running = Wird ausgewertet
review-state-done = Ausgewertet
coach-games-progress =
    { $all ->
        [one] { $done } von { $all } Partie ausgewertet
       *[other] { $done } von { $all } Partien ausgewertet
    }
coach-games-more = Mehr auswerten
coach-games-remove = Auswertung löschen
coach-games-remove-text = Ihre Fehler zählen nicht mehr. Ihre Karten verschwinden, wenn sie nicht auch zu einer anderen Partie gehören.
coach-import-open = Importieren
coach-import-title = Deine Partien importieren
coach-import-intro = Exportiere deine Partien von Lichess oder chess.com als PGN. Was schon hier ist, kommt nicht doppelt dazu.
coach-import-text = PGN
coach-import-placeholder = Füge sie hier ein oder ziehe eine Datei irgendwo auf die Seite.
coach-import-submit = Importieren
coach-import-who = Welcher Name ist deiner?
coach-import-who-text = Aus den Fehlern unter diesem Namen werden deine Trainingskarten.
coach-import-nobody = Keiner davon
coach-import-added =
    { $games ->
        [0] Keine neuen Partien.
        [one] { $games } Partie hinzugefügt.
       *[other] { $games } Partien hinzugefügt.
    }
coach-import-added-of =
    { $games ->
        [0] Keine neuen Partien.
        [one] { $games } Partie von { $player } hinzugefügt.
       *[other] { $games } Partien von { $player } hinzugefügt.
    }
coach-import-known =
    { $games ->
        [one] { $games } Partie war schon hier.
       *[other] { $games } Partien waren schon hier.
    }
coach-import-without-room =
    { $games ->
        [one] { $games } Partie wurde ausgelassen, weil es zu viele sind.
       *[other] { $games } Partien wurden ausgelassen, weil es zu viele sind.
    }
coach-import-cut = Die Datei ist größer als 4 MB. Darum wurden nur die Partien am Anfang gelesen.
coach-import-failed =
    { $games ->
        [one] { $games } Partie ließ sich nicht importieren:
       *[other] { $games } Partien ließen sich nicht importieren:
    }
coach-import-failure = Partie { $number }.
coach-import-untold = Und { $games } weitere.
coach-import-not-me = Ich bin nicht { $player }
coach-import-choose-name = Meinen Namen wählen
coach-import-warnings = Diese Partien wurden mit Warnungen importiert:
drill-left = Noch { $cards }
drill-is-new = Neu
drill-ask = Mach es diesmal besser
drill-ask-text = Hier hast du danebengegriffen. Finde einen guten Zug für { color-name }.
drill-right = { $san } ist richtig
drill-wrong = Nicht { $san }
drill-again = Versuche einen anderen Zug.
drill-repeated = Diesen Zug hast du in der Partie gespielt. Versuche einen anderen.
drill-shown = Die Lösung ist { $san }
drill-others = Genauso gut: { $moves }.
drill-played = In der Partie hast du { $san } gespielt
drill-back = Diese Karte kommt { $when } wieder.
drill-give-up = Lösung zeigen
drill-next = Nächste Karte
drill-to-review = Zur Auswertung
drill-finished = Fürs Erste geschafft
ask-title = Frag den Trainer
ask-intro = Probiere auf diesem Brett einen Zug für { color-name } aus. Der Trainer sagt dir, ob etwas dagegen spricht, und was.
ask-why-not = Warum nicht dieser Zug?
ask-threat = Was droht?
ask-last = War der letzte Zug gut?
ask-again = Anderen Zug probieren
ask-thinking = Der Trainer überlegt …
ask-line = Zeigen
insights-title = Einblicke
insights-intro = Aus deinen { $games } ausgewerteten Partien. Der Strich an jedem Balken zeigt, wie weit der Wert danebenliegen kann.
insights-too-few = Für Einblicke braucht es { $least } ausgewertete Partien, in denen du mitgespielt hast. Bisher hast du { $games }.
insights-findings = Was auffällt
insights-no-findings = Bisher könnte alles Zufall sein. Mit mehr Partien wird es klarer.
insights-next = Als Nächstes üben
insights-no-habit = Keine Fehlerart kam so oft vor, dass man sie eine Angewohnheit nennen könnte.
insights-trend = Im Lauf der Zeit
insights-trend-intro = Der Anteil der Fehler und Patzer an deinen Zügen, in den Partien bis zum jeweiligen Datum.
insights-kinds = Nach Fehlerart
insights-kinds-intro = Der Anteil deiner Züge, die auf diese Art schiefgingen.
insights-phases = Nach Partiephase
insights-time = Nach Zeiteinteilung
insights-mistakes = Der Anteil der Fehler und Patzer an deinen Zügen.
insights-openings = Nach Eröffnung
insights-openings-intro = Der Anteil der Punkte, die du geholt hast.
insights-range = Wahrscheinlich zwischen { $low } und { $high }, nach { $games } Partien
insights-more-games = Dafür braucht es mehr Partien.
insights-no-clocks = Dafür braucht es mehr Partien mit Zeitangaben.
insights-no-openings = Du hast noch keine Eröffnung oft genug gespielt.
