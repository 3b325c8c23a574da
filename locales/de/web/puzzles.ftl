puzzles-title = Aufgaben
puzzles-title-themed = Aufgaben: { $theme }
puzzles-themes = Aufgabenthemen
puzzles-themes-intro = Übe eine Idee, bis du sie auf einen Blick siehst. Jede Aufgabe passt zu deiner Wertung.
puzzles-more-themes = Mehr Themen
puzzles-play-mixed =
    { $puzzles ->
        [one] Gemischt aus { $puzzles } Aufgabe
       *[other] Gemischt aus allen { $puzzles } Aufgaben
    }
puzzles-change-theme = Thema wählen
puzzles-rating = Deine Wertung
puzzles-ask = Du bist am Zug
puzzles-ask-text = Finde den besten Zug für { color-name }.
puzzles-onward-title = Genau
puzzles-onward-text = Mach weiter.
puzzles-wrong = Nicht { $san }
puzzles-wrong-text = Versuche einen anderen Zug.
puzzles-solved-title = Gelöst
puzzles-solved-text = Gleich im ersten Versuch.
puzzles-finished-text = Am Ende hast du es geschafft.
puzzles-shown-title = Die Lösung
puzzles-shown-text = Geh sie mit den Pfeilen durch.
puzzles-hint-title = Ein Tipp
puzzles-hint-piece = Ziehe mit der Figur auf { $square }.
puzzles-hint-move = Spiele { $san }.
puzzles-hint = Tipp
puzzles-show-move = Zug zeigen
puzzles-solution = Lösung
puzzles-next = Nächste Aufgabe
puzzles-explore = Auf dem Übungsbrett ansehen
puzzles-unrated = Diese Aufgabe hast du schon versucht, darum wird sie nicht gewertet.
puzzles-hinted = Mit einem Tipp wird diese Aufgabe nicht gewertet.
puzzles-rated = Diese Aufgabe hat die Wertung { $rating }.
puzzles-source = Zur Partie

puzzles-review = Falsch gelöste Aufgaben
puzzles-review-left =
    { $puzzles ->
        [one] { $puzzles } Aufgabe ist übrig. Löse sie ohne Fehler und ohne Tipp, dann verschwindet sie aus der Liste.
       *[other] { $puzzles } Aufgaben sind übrig. Löse eine ohne Fehler und ohne Tipp, dann verschwindet sie aus der Liste.
    }
puzzles-review-none = Es gibt nichts zu wiederholen. Eine Aufgabe, die du falsch löst, wartet hier, bis du sie schaffst.

puzzles-run = Sprint
puzzles-run-intro = Löse in drei Minuten so viele Aufgaben, wie du kannst. Sie werden schwerer, und der dritte falsche Zug beendet den Sprint. Deine Wertung bleibt, wie sie ist.
puzzles-run-start = Sprint starten
puzzles-run-solved = Gelöst
puzzles-run-time = Restzeit
puzzles-run-score =
    { $puzzles ->
        [one] Du hast { $puzzles } Aufgabe gelöst
       *[other] Du hast { $puzzles } Aufgaben gelöst
    }
puzzles-run-record = Dein Rekord liegt bei { $puzzles }.
puzzles-run-new-record = Das ist dein bisher bester Sprint.
puzzles-run-was-solved = Aufgabe { $number }: gelöst
puzzles-run-was-missed = Aufgabe { $number }: nicht gelöst

theme-group-tactics = Taktik
theme-hangingPiece = Hängende Figur
theme-hangingPiece-text = Hier gibt es etwas umsonst.
theme-fork = Gabel
theme-fork-text = Eine Figur greift zwei an.
theme-pin = Fesselung
theme-pin-text = Eine Figur kann nicht ziehen, ohne eine wertvollere preiszugeben.
theme-skewer = Spieß
theme-skewer-text = Eine Figur muss weg, und die dahinter fällt.
theme-discoveredAttack = Abzugsangriff
theme-discoveredAttack-text = Eine Figur macht einer anderen den Weg frei.
theme-trappedPiece = Gefangene Figur
theme-trappedPiece-text = Sie hat kein sicheres Feld mehr.
theme-promotion = Umwandlung
theme-promotion-text = Ein Bauer kommt durch.
theme-sacrifice = Opfer
theme-sacrifice-text = Gib jetzt etwas her und bekomme später mehr.
theme-deflection = Ablenkung
theme-deflection-text = Lenke einen Verteidiger von seiner Arbeit ab.
theme-attraction = Hinlenkung
theme-attraction-text = Locke eine Figur auf das falsche Feld.
theme-doubleCheck = Doppelschach
theme-doubleCheck-text = Zweimal Schach auf einmal: Der König muss ziehen.
theme-quietMove = Stiller Zug
theme-quietMove-text = Kein Schach, kein Schlagen und keine Rettung.
theme-capturingDefender = Verteidiger schlagen
theme-capturingDefender-text = Schlage erst den Wächter und dann, was er bewacht hat.
theme-intermezzo = Zwischenzug
theme-intermezzo-text = Vor dem Zurückschlagen kommt noch etwas.
theme-discoveredCheck = Abzugsschach
theme-discoveredCheck-text = Eine Figur zieht, und eine andere gibt Schach.
theme-attackingF2F7 = Angriff auf f7 oder f2
theme-attackingF2F7-text = Das schwache Feld neben dem König.

theme-group-special = Besondere Züge
theme-underPromotion = Unterverwandlung
theme-underPromotion-text = Eine Dame ist nicht immer am besten.
theme-enPassant = En passant
theme-enPassant-text = Fang einen Bauern im Vorbeigehen.
theme-castling = Rochade
theme-castling-text = Auch sie kann ein Angriff sein.
theme-advancedPawn = Vorgerückter Bauer
theme-advancedPawn-text = Ein Bauer kurz vor der Umwandlung entscheidet.

theme-group-checkmates = Mattsetzen
theme-mate = Matt
theme-mate-text = Beende die Partie.
theme-mateIn1 = Matt in 1
theme-mateIn1-text = Ein Zug, und es ist vorbei.
theme-mateIn2 = Matt in 2
theme-mateIn2-text = Der erste Zug lässt keinen Ausweg.
theme-mateIn3 = Matt in 3
theme-mateIn3-text = Schau drei Züge voraus.
theme-mateIn4 = Matt in 4
theme-mateIn4-text = Eine lange Jagd auf den König.
theme-mateIn5 = Matt in 5 oder mehr
theme-mateIn5-text = Die längsten Jagden.
theme-backRankMate = Grundreihenmatt
theme-backRankMate-text = Der König ist von den eigenen Figuren eingesperrt.
theme-smotheredMate = Ersticktes Matt
theme-smotheredMate-text = Ein Springer setzt einen König matt, der nicht ziehen kann.

theme-group-phases = Phasen der Partie
theme-opening = Eröffnung
theme-opening-text = Fallen in den ersten Zügen.
theme-middlegame = Mittelspiel
theme-middlegame-text = Die meisten Figuren spielen noch mit.
theme-endgame = Endspiel
theme-endgame-text = Nur wenige Figuren sind übrig.

theme-group-length = Länge
theme-oneMove = Ein Zug
theme-oneMove-text = Sehen und ziehen.
theme-short = Zwei Züge
theme-short-text = Ein Schlag und seine Fortsetzung.
theme-long = Drei Züge
theme-long-text = Behalte eine kurze Variante im Kopf.
theme-veryLong = Vier Züge oder mehr
theme-veryLong-text = Rechne bis zum Ende.

theme-advantage = Vorteil
theme-crushing = Entscheidender Vorteil
theme-equality = Ausgleich
theme-defensiveMove = Verteidigungszug
theme-pawnEndgame = Bauernendspiel
theme-knightEndgame = Springerendspiel
theme-bishopEndgame = Läuferendspiel
theme-rookEndgame = Turmendspiel
theme-queenEndgame = Damenendspiel
theme-queenRookEndgame = Endspiel mit Dame und Turm
theme-doubleAttack = Doppelangriff
theme-losingExchange = Schlechter Abtausch
theme-mateThreat = Mattdrohung
theme-overloading = Überlastung
theme-stalemate = Patt
