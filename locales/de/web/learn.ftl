learn-title = Schach lernen
learn-intro = Schau zu, wie es geht, und probiere es dann selbst.
learn-sign-in-for-stars = Melde dich an, um Sterne zu sammeln und deine Fortschritte zu behalten.
learn-solved = Gelöst!
learn-begin = Erste Lektion starten
learn-resume = Weiter: { $stage }
learn-play-computer = Gegen den Computer
learn-stars-of =
    { $most ->
        [one] { $earned } von { $most } Stern
       *[other] { $earned } von { $most } Sternen
    }
learn-solved-of =
    { $all ->
        [one] { $solved } von { $all } Übung geschafft
       *[other] { $solved } von { $all } Übungen geschafft
    }
learn-explorer = Wer zieht wie?
topic-king = König
topic-queen = Dame
topic-rook = Turm
topic-bishop = Läufer
topic-knight = Springer
topic-pawn = Bauer
topic-castling = Rochade
topic-en-passant = En passant
topic-promotion = Umwandlung
learn-try-it = Selbst probieren
learn-all-lessons = Alle Lektionen
learn-steps = Schritte dieser Lektion
learn-watch = Zuschauen
learn-exercise = Übung { $number }
learn-exercise-title = { $stage }: Übung { $number }
learn-exercise-done =
    { $stars ->
        [one] Übung { $number }, { $stars } Stern
       *[other] Übung { $number }, { $stars } Sterne
    }
learn-play = Animation abspielen
learn-pause = Animation anhalten
learn-stars-at =
    { $count ->
        [one] Stern auf { $squares }.
       *[other] Sterne auf { $squares }.
    }
learn-aim =
    { $par ->
        [one] Ziel: { $par } Zug.
       *[other] Ziel: { $par } Züge.
    }
learn-made =
    { $made ->
        [one] { $made } Zug gemacht. Ziel: { $par }.
       *[other] { $made } Züge gemacht. Ziel: { $par }.
    }
learn-remember = Merke dir
learn-hint = Tipp
learn-show-move = Zug zeigen
learn-suggestion = Versuche { $move }.
learn-no-suggestion = Du bist weit vom Weg abgekommen. Fang noch einmal von vorn an.
learn-restart = Von vorn
praise-1 = Geschafft!
praise-2 = Gut gemacht!
praise-3 = Perfekt!
learn-over-par = Du hast { $made } Züge gebraucht. Schaffst du es mit { $par ->
        [one] einem
       *[other] { $par }
    }, gibt es noch einen Stern.
learn-helped = Löst du es im ersten Versuch und ohne Tipp, gibt es noch einen Stern.
learn-next = Nächste Übung
learn-stage-done = Lektion geschafft!
learn-next-stage = Weiter: { $stage }
learn-open-exercise = Zurück zu Übung { $number }
