event-intro = Schweizer System, Rundenturnier oder Arena, am Bildschirm und am Holzbrett zugleich.
event-new = Neues Turnier
event-none = Noch keine Turniere. In einer Minute hast du eines erstellt.
event-yours = Deins
event-needs-account = Um ein Turnier zu leiten, brauchst du ein Konto. Deine Spieler brauchen keines.
event-create = Turnier erstellen
event-usual-name = Vereinsturnier
event-stage-upcoming = Nicht begonnen
event-stage-running = Läuft
event-stage-finished = Beendet
event-count-players = { $count } Spieler
event-swiss-of =
    { $rounds ->
        [one] Schweizer System, { $rounds } Runde
       *[other] Schweizer System, { $rounds } Runden
    }
event-arena-of =
    { $minutes ->
        [one] Arena, { $minutes } Minute
       *[other] Arena, { $minutes } Minuten
    }
event-double-round-robin = Doppelrundenturnier
event-run-by = Leitung: { $name }

event-settings = Einstellungen
event-name = Name
event-format = Modus
event-format-swiss = Schweizer
event-format-roundRobin = Rundenturnier
event-format-arena = Arena
event-rounds = Runden
event-swiss-hint = Alle spielen jede Runde, gegen jemanden mit gleich vielen Punkten. Plane höchstens etwa halb so viele Runden wie Spieler.
event-double = Zwei Partien gegen jeden
event-double-hint = Im Rundenturnier spielt jeder gegen jeden, hier einmal mit jeder Farbe.
event-minutes = Minuten
event-arena-hint = Am Bildschirm. Wer fertig ist, bekommt die nächste Partie. Nach zwei Siegen in Folge zählen die Punkte doppelt.
event-berserk = Berserk
event-berserk-hint = Wer die eigene Bedenkzeit halbiert, kann einen Punkt mehr holen.
event-admission = Wer spielt mit?
event-admission-invited = Nur meine Liste
event-admission-everyone = Alle, die beitreten
event-admission-invited-hint = Nur die Turnierleitung, Admins und die Konten auf der Liste können dieses Turnier öffnen.
event-admission-everyone-hint = Alle auf dieser Website sehen das Turnier mit seinen Namen und können mit dem Handy beitreten.
event-players = Spieler
event-list-hint = Ein Name pro Zeile, gern mit Wertung: Anna Berg 1450. Schreibe @anna für ein Konto, das am Bildschirm spielen kann.
event-list-hint-arena = Ein Konto pro Zeile, etwa @anna. Ausgelost wird, wer beigetreten ist.
event-more-options = Mehr Optionen
event-rated-hint = Partien am Bildschirm ändern die Wertung der Spieler.
event-code = Zugangscode
event-code-hint = Legst du einen fest, braucht man ihn zum Beitreten.
event-starts-at = Automatischer Start
event-starts-at-hint = Lass das Feld leer, um von Hand zu starten.
event-pause = Sekunden zwischen den Runden
event-pause-hint = Steht hier eine Zahl, startet jede Runde nach dem letzten Ergebnis von selbst. Lass das Feld leer, um jede selbst auszulosen und zu starten.
event-round-minutes = Minuten pro Runde
event-round-minutes-hint = Die Uhr am Beamer zählt von hier herunter. Sie beendet keine Partie.
event-on-screens = Möglichst am Bildschirm spielen
event-on-screens-hint = Sind beide beigetreten, spielen sie am Bildschirm. Du kannst jede Partie ans Holzbrett verlegen.
event-half-points = Freilose mit halbem Punkt
event-half-points-hint = Wer später einsteigt, bekommt einen halben Punkt. Alle dürfen eine Runde für einen halben Punkt aussetzen.
event-nth-tie-break = Feinwertung { $number }
event-usual-tie-breaks = Die üblichen
event-no-tie-break = Keine
event-tie-break-bh = Buchholz, die Punkte der Gegner
event-tie-break-bh-c1 = Buchholz ohne den niedrigsten Wert
event-tie-break-bh-c2 = Buchholz ohne die zwei niedrigsten Werte
event-tie-break-sb = Sonneborn-Berger, Punkte jedes Gegners mal Ergebnis
event-tie-break-sb-c1 = Sonneborn-Berger ohne den niedrigsten Wert
event-tie-break-de = Direkter Vergleich
event-tie-break-win = Siege, auch kampflose und Freilose
event-tie-break-won = Am Brett gewonnene Partien
event-tie-break-ps = Fortschrittswertung, Summe der Zwischenstände
event-tie-break-bpg = Partien mit Schwarz
event-tie-break-bwg = Siege mit Schwarz

event-sections = Bereiche des Turniers
event-tab-boards = Bretter
event-tab-standings = Tabelle
event-tab-players = Spieler
event-tab-room = Teilen
event-tab-record = Protokoll
event-round = Runde { $round }
event-round-of = Runde { $round } von { $rounds }
event-round-board = Runde { $round }, Brett { $board }
event-previous-round = Vorige Runde
event-next-round = Nächste Runde
event-clock-next = Beginnt in
event-clock-left = Restzeit
event-clock-spent = Läuft seit
event-standings-after =
    { $round ->
        [0] Vor der ersten Runde
       *[other] Nach Runde { $round }
    }
event-rank = Platz
event-player = Name
event-games = Partien
event-points = Punkte
event-board = Brett
event-result = Ergebnis
event-bye = Freilos
event-absent = Abwesend
event-paused = Pausiert
event-withdrawn = Ausgestiegen
event-on-fire = Die nächste Partie zählt doppelt
event-has-bye = { $name } hat das Freilos.
event-screens = Am Bildschirm
event-wood = Am Holzbrett
event-watch = Zuschauen
event-about-board = Mehr zu Brett { $board }
event-draft = Diese Runde hat noch nicht begonnen. Die Paarungen können sich noch ändern.
event-term-adjusted = * Die Runden, die dieser Gegner am Ende verpasst hat, zählen als Remis.
event-term-unplayed = † Die Runde wurde nicht gespielt. Dafür zählt die eigene Punktzahl, bis zu einer Obergrenze.
event-term-encounter = Die Partien gegen die Punktgleichen ergeben diesen Platz unter ihnen; 0, wenn sie nichts entscheiden.

event-you = Deine Teilnahme
event-join = Beitreten
event-sign-in-to-join = Melde dich an, um diesem gewerteten Turnier beizutreten
event-your-name = Dein Name
event-your-name-hint = Er steht in den Paarungen und in der Tabelle.
event-come-back = Wieder einsteigen
event-withdraw = Aussteigen
event-withdraw-player = Herausnehmen
event-player-name = Name
event-pause-self = Pausieren
event-skip-zero = Runde { $round } aussetzen
event-skip-half = Runde { $round } für ½ Punkt aussetzen
event-skip-none = Runde { $round } doch spielen
event-you-entered = Du bist dabei. Dein Brett erscheint hier.
event-you-invited = Du stehst auf der Liste. Tritt bei, um an diesem Bildschirm zu spielen.
event-you-waiting = Dein nächster Gegner wird gesucht. Die Partie öffnet sich von selbst.
event-you-paused = Du pausierst und behältst deine Punkte.
event-you-withdrawn = Du bist ausgestiegen und wirst nicht mehr ausgelost.
event-you-bye = Du hast in Runde { $round } das Freilos.
event-you-play = Du hast { color-name } gegen { $opponent }.
event-wait-on-screen = Deine Partie öffnet sich hier, wenn die Runde beginnt.
event-wait-on-wood = Suche dein Brett und warte, bis die Runde beginnt.
event-result-is = Das Ergebnis ist { $score }.
event-report-ask = Nach der Partie meldet ihr beide hier das Ergebnis.
event-report-sent = Es zählt, sobald { $name } oder die Turnierleitung es bestätigt.
event-report-theirs = { $name } meldet { $score }. Melde dein Ergebnis, um es zu bestätigen.
event-report-differs = { $name } meldet { $score }. Jemand von euch muss die Meldung ändern, sonst entscheidet die Turnierleitung.
event-report-won = Gewonnen
event-report-drew = Remis
event-report-lost = Verloren
event-back = Zurück zum Turnier

event-organiser = Turnierleitung
event-pair-round = Runde { $round } auslosen
event-pair-again = Neu auslosen
event-start-round = Runde { $round } starten
event-start-now = Jetzt starten
event-results-missing =
    { $count ->
        [one] Es fehlt noch { $count } Ergebnis.
       *[other] Es fehlen noch { $count } Ergebnisse.
    }
event-games-running =
    { $count ->
        [one] { $count } Partie läuft.
       *[other] { $count } Partien laufen.
    }
event-undo = Runde { $round } zurücknehmen
event-undo-warning = Die Paarungen und Ergebnisse dieser Runde werden zurückgenommen und ihre Partien am Bildschirm abgebrochen.
event-finish = Turnier beenden
event-finish-warning = Es wird keine Runde mehr ausgelost. An einem Brett ohne Ergebnis bekommt niemand Punkte, und die Partie wird abgebrochen.
event-finish-arena-warning = Die Tabelle wird endgültig. Laufende Partien zählen nicht mehr.
event-reopen = Wieder öffnen
event-print-standings = Tabelle drucken
event-draft-organiser = Die Runde hat noch nicht begonnen. Öffne ein Brett, um die Paarung zu ändern oder ihren Grund zu sehen.
event-outdated = Seit der Auslosung haben sich Spieler oder Ergebnisse geändert. Lose neu aus, um das zu berücksichtigen.
event-unseated = Ohne Brett: { $names }.
event-seat = Ans Brett setzen
event-give-bye = Freilos geben
event-take-bye = Freilos entziehen
event-reports-differ = Die Spieler melden verschiedene Ergebnisse.
event-deadlock = Für Runde { $round } gibt es keine zulässige Auslosung
event-deadlock-left = Im besten Fall ohne Gegner: { $names }.
event-deadlock-else = Oder setze die Spieler selbst, oder beende das Turnier hier.
event-deadlock-ended = Darum ist das Turnier beendet. Öffne es wieder, um einen Ausweg zu wählen.
event-waive-keptApart = Paarung erlauben
event-waive-colors = Farbregeln aussetzen
event-waive-secondBye = Zweites Freilos erlauben
event-waive-rematch = Wiederholung erlauben
event-waive-all = All das erlauben
event-pair-by-hand = Von Hand setzen
event-breach-rematch = { $one } und { $other } haben schon in Runde { $round } gegeneinander gespielt.
event-breach-kept-apart = { $one } und { $other } sollen nicht gegeneinander spielen.
event-breach-colors = { $one } und { $other } müssen beide { color-name } bekommen.
event-breach-second-bye = { $name } hat schon einen Punkt ohne Partie bekommen und darf das Freilos nicht haben.

event-forfeit = Kampflos: + erschienen, − nicht
event-calls-off = Ein Ergebnis von dir bricht die Partie am Bildschirm ab.
event-clear-result = Ergebnis löschen
event-open-game = Partie öffnen
event-to-wood = Ans Holzbrett
event-to-screens = An den Bildschirm
event-swap-colors = Farben tauschen
event-dissolve = Paarung auflösen
event-exchange-title = Gegner tauschen
event-exchange-with = Tauscht den Platz mit
event-exchange = Plätze tauschen
event-add-moves = Züge eintragen
event-replace-moves = Züge ersetzen
event-moves = Züge
event-moves-hint = Vom Partieformular, etwa 1. e4 e5 2. Sf3, oder ein ganzes PGN.
event-review = Partie auswerten

event-play-too = Ich spiele mit
event-joined = Beigetreten
event-invited = Eingeladen
event-absent-in = Fehlt in Runde { $round }
event-more-players = Weitere Spieler
event-add = Hinzufügen
event-kept-apart = Gesperrte Paarungen ({ $count })
event-keep-apart-hint = Die Angekreuzten werden nie gegeneinander gelost, etwa Geschwister oder Kinder einer Schule.
event-keep-apart = Paarung sperren
event-reunite = Wieder erlauben
event-rename = Name oder Wertung ändern
event-rating = Wertung
event-bring-back = Zurückholen
event-absence-title = Abwesenheit oder Freilos
event-which-round = Runde
event-counts-as = Zählt als
event-absence-zero = Abwesend, kein Punkt
event-absence-half = Freilos, ½ Punkt
event-absence-full = Freilos, 1 Punkt
event-absence-none = Anwesend

event-projector = Beamer
event-print = Drucken
event-link = Link zum Turnier
event-live = Live-Bretter
event-delete = Turnier löschen
event-delete-warning = Spieler, Ergebnisse und Protokoll sind dann für immer weg. Partien am Bildschirm bleiben bei ihren Spielern.
event-what-to-print = Was drucken?
event-places = Plätze
event-sheet-pairings = Paarungen
event-sheet-slips = Ergebniszettel
event-sheet-standings = Tabelle
event-sheet-crossTable = Kreuztabelle
event-sheet-certificates = Urkunden
event-no-slips = Alle Partien dieser Runde laufen am Bildschirm. Keine braucht einen Zettel.
event-signature = Unterschrift
event-line = Nr.
event-cell =
    { $color ->
        [white] { $opponent }w{ $result }
       *[black] { $opponent }s{ $result }
    }
event-cell-bye = frei 1
event-certificate = Urkunde
event-certificate-place = Platz { $rank } von { $count }, Punkte: { $points }

why-title = Warum diese Paarung?
why-swiss = Die Turnierleitung hat diese Paarung gesetzt.
why-roundRobin = Jeder spielt gegen jeden, in der Reihenfolge der Berger-Tabellen.
why-arena = Beide haben gewartet und lagen in Platz und Wertung nah beieinander. Weiß bekam, wer es seltener hatte.
why-group = Punkte: { $points }, Platz { $place } von { $count } in der Gruppe
why-no-preference = Keine Farbe fällig
why-due-mild = { color-name } fällig, zum Abwechseln
why-due-strong = { color-name } fällig, zum Ausgleich
why-due-absolute = Muss { color-name } bekommen
why-same-group = Beide sind in derselben Punktgruppe.
why-float-alone = { $name } war mit dieser Punktzahl allein und wurde heruntergelost.
why-float-oddGroup = { $name } wurde heruntergelost, weil die Punktgruppe eine ungerade Spielerzahl hatte.
why-float-noOpponent = { $name } konnte gegen niemanden mit gleicher Punktzahl spielen und wurde heruntergelost.
why-float-noFullPairing = { $name } wurde heruntergelost, weil sich sonst nicht alle Gruppen auslosen ließen.
why-as-expected = Ihre obere Hälfte spielt der Reihe nach gegen die untere. Das ergibt diese Paarung.
why-as-expected-below = Wer heruntergelost wird, trifft auf die Spitze der unteren Gruppe.
why-expected = Der Reihe nach hätte { $name } gegen { $opponent } gespielt.
why-would-strand = Dann wäre eine unzulässige Paarung übrig geblieben: { $cause }
why-same-preference = Aber für beide war { color-name } fällig.
why-taken = Aber { $name } wurde für { $rival } gebraucht, und { $rival } steht weiter oben.
why-floatedUpLately = Aber { $name } wurde in einer der letzten beiden Runden hochgelost.
why-left = Aber { $name } war am besten geeignet, die Gruppe zu verlassen, für eine tiefere oder das Freilos.
why-better-for-group = Aber so bekommen in der Gruppe mehr Spieler ihre Farbe, oder weniger werden erneut hoch- oder heruntergelost.
why-colors-granted = Niemandem wird eine fällige Farbe verwehrt.
why-colors-stronger = Für beide war dieselbe Farbe fällig. Der stärkere Anspruch hat entschieden.
why-colors-alternation = Beide hatten den gleichen Anspruch auf eine Farbe. Darum wird die letzte Runde umgekehrt, in der sie verschiedene Farben hatten.
why-colors-higherRanked = Beide hatten bisher dieselben Farben. Darum bekommt die fällige Farbe, wer weiter oben steht.
why-colors-lot = Beide haben noch nicht gespielt. Darum wechseln die Farben die Liste hinunter ab.

record-board = { $players }, Runde { $round }
record-board-gone = Ein inzwischen geändertes Brett
record-created = Turnier erstellt
record-deadlocked = Keine zulässige Auslosung gefunden
record-entered = { $name } eingetragen
record-paired =
    { $count ->
        [0] Runde zum Setzen von Hand geöffnet
        [one] { $count } Brett ausgelost
       *[other] { $count } Bretter ausgelost
    }
record-paired-waiving =
    { $count ->
        [one] { $count } Brett ausgelost, dabei eine Regel ausgesetzt
       *[other] { $count } Bretter ausgelost, dabei eine Regel ausgesetzt
    }
record-to-screens = { $board }: an den Bildschirm verlegt
record-to-wood = { $board }: ans Holzbrett verlegt
record-moves = { $board }: Züge eingetragen
record-game-ended = { $board }: Die Partie endete { $score }
record-called-off = { $board }: Die Partie wurde abgebrochen
record-revise = Einstellungen geändert
record-finish = Turnier beendet
record-reopen = Turnier wieder geöffnet
record-join = { $name } ist beigetreten
record-withdraw = { $name } ist ausgestiegen
record-rename = Name oder Wertung von { $name } geändert
record-unmatch = Paarung von { $name } aufgelöst
record-absent = { $name } fehlt in Runde { $round }, Punkte: { $points }
record-present = { $name } ist in Runde { $round } anwesend
record-keepApart = Paarungen zwischen { $names } gesperrt
record-reunite = Paarungen zwischen { $names } wieder erlaubt
record-swap = { $one } und { $other } haben die Plätze getauscht
record-match = { $white } gegen { $black } gesetzt
record-bye = Freilos an { $name } vergeben
record-start = Runde { $round } gestartet
record-undo = Runde { $round } zurückgenommen
record-report = { $board }: { $score } gemeldet
record-setScore = { $board }: { $score } eingetragen
record-no-score = { $board }: Ergebnis gelöscht
