terminal-command = { $command ->
    [abort] abbrechen
    [accept] annehmen
    [autoclaim] autoremis
    [back] zurück
    [board] brett
    [claim] beanspruchen
    [decline] ablehnen
    [draw] remis
    [end] ende
    [eval] bewertung
    [fen] fen
    [flip] drehen
    [forward] vor
    [goto] gehezu
    [here] hier
    [hint] tipp
    [load] laden
    [moves] züge
    [new] neu
    [off] aus
    [on] an
    [pause] pause
    [quit] beenden
    [resign] aufgeben
    [resume] weiter
    [review] auswerten
    [save] speichern
    [say] sag
    [threat] drohung
    [undo] rücknahme
    [why] warum
   *[help] hilfe
}

terminal-help =
    e4, Sf3, e2e4, O-O  einen Zug spielen
    züge [FELD]         erlaubte Züge zeigen, auch nur einer Figur
    rücknahme [N]       einen Zug oder N Züge zurücknehmen
    zurück, vor [N]     frühere und spätere Stellungen ansehen
    gehezu N            Zug N ansehen (12; 12b für Schwarz; 0; ende)
    drehen, brett, fen  Brett drehen; zeigen; als FEN ausgeben
    remis               Remis beanspruchen, anbieten oder annehmen
    annehmen, ablehnen  auf ein Angebot antworten
    aufgeben            die Partie aufgeben
terminal-help-local =
    hier                ab der gezeigten Stellung weiterspielen
    tipp                den Computer nach einem guten Zug fragen
    bewertung, drohung  fragen, wer besser steht; fragen, was droht
    warum [ZUG]         was gegen den letzten Zug oder ZUG spricht
    auswerten           den Trainer die ganze Partie durchgehen lassen
    pause, weiter       die Uhren anhalten und starten
    autoremis an|aus    Remis (Wiederholung, 50 Züge) beanspruchen
    speichern [DATEI]   als PGN speichern (geschieht nach jedem Zug)
    laden [DATEI [N]]   gespeicherte Partie oder Partie N öffnen
    neu [BEDENKZEIT]    eine neue Partie beginnen
    beenden             gehen; die Partie lässt sich fortsetzen
terminal-help-online =
    sag TEXT            mit dem Gegner chatten
    abbrechen           eine kaum begonnene Partie abbrechen
    beanspruchen        den Sieg beanspruchen, wenn der Gegner weg ist
    speichern DATEI     eine Kopie als PGN speichern
    beenden             gehen; die Partie lässt sich fortsetzen
terminal-help-keys =
    Klicken, Ziehen     Figur ziehen; Klick auf einen Zug zeigt ihn
    ← → ↑ ↓             durch die Partie blättern; zum Anfang, zum Ende
    Esc                 Zeile leeren und zur Partie zurückkehren
terminal-help-title = Hilfe
terminal-help-footer = Esc schließt
terminal-help-tip = Gib „hilfe“ ein, um die Befehle zu sehen.

terminal-say-what = Was willst du sagen? Gib etwa ein: sag Hallo
terminal-bare-command = Gib { $command } ohne etwas dahinter ein.
terminal-no-square = „{ $text }“ ist kein Feld. Die Felder heißen a1 bis h8.
terminal-no-count = „{ $text }“ ist keine Anzahl von Zügen. Gib 1 oder mehr an.
terminal-autoclaim-usage = Gib „autoremis an“ oder „autoremis aus“ ein.
terminal-goto-usage = Gib „gehezu 12“ für den 12. Zug von Weiß ein, „gehezu 12b“ für den von Schwarz, „gehezu 0“ oder „gehezu ende“.
terminal-long-line = Eine Eingabezeile ist länger als 64 KiB.
terminal-not-text = Die Eingabe ist kein Text. Gib pro Zeile einen Zug oder Befehl in UTF-8 ein.

terminal-over = Partie zu Ende
terminal-paused = Pause
terminal-thinking = { $turn } denkt nach
terminal-in-check = { $turn } steht im Schach
terminal-to-move = { $turn } am Zug
terminal-connecting = Verbinden
terminal-reconnecting = Neu verbinden
terminal-waiting-for = Warten auf { $name }
terminal-seeking = Gegner wird gesucht
terminal-awaiting-challenge = Warten auf Herausforderung

terminal-side = { $color }
terminal-player = Spieler
terminal-human = Mensch
terminal-anonymous = Anonym
terminal-our-level = Tabiya Stufe { $level }
terminal-our-rating = Tabiya { $rating }
terminal-our-classic = Tabiya Klassik
terminal-server-level = Computer Stufe { $level }
terminal-no-clock = ohne Uhr
terminal-chess960 = Schach960
terminal-rated = gewertet
terminal-casual = ungewertet

terminal-no-moves = { $turn } hat keinen erlaubten Zug.
terminal-moves = { $turn } kann ziehen: { $moves }
terminal-empty-square = Auf { $square } steht keine Figur.
terminal-others-piece = { $piece-capital } gehört { $owner }, aber { $turn } ist am Zug.
terminal-piece-no-moves = { $piece-capital } hat keinen erlaubten Zug.
terminal-piece-moves = { $piece-capital } kann ziehen: { $moves }
terminal-eval = Die Chancen von Weiß liegen bei { $percent } % ({ $score }). Bestes Spiel: { $line }
terminal-why-no-move = Es gibt noch keinen Zug, nach dem du fragen kannst.
terminal-reviewing = Der Trainer geht die Partie durch ...
terminal-review-title = Auswertung
terminal-review-footer = ↑ ↓ blättern · Esc schließt
terminal-hint = Tipp: { $san } ({ $role } von { $from } nach { $to }).
terminal-looking-at = { $is_current ->
    [true] Du siehst { $place }, die aktuelle Stellung.
   *[false] Du siehst { $place }.
}
terminal-looking-at-start = { $is_current ->
    [true] Du siehst die Startstellung; sie ist die aktuelle.
   *[false] Du siehst die Startstellung.
}
terminal-escape-returns = Esc führt zurück zur Partie.
terminal-no-such-move = { $color } hat in dieser Partie keinen { $number }. Zug.
terminal-queued = Als Nächstes spielst du { $moves }. Esc bricht ab.
terminal-first-move = Gib einen Zug wie { $example } ein oder klicke auf eine Figur.
terminal-confirm = Bestätige mit Enter oder drücke Esc.
terminal-small-window = Das Fenster ist zu klein für das Brett. Vergrößere es oder drücke Ctrl-C.

terminal-new-game = Neue Partie.
terminal-online-only = Das geht nur in Online-Partien.
terminal-no-person = Der Computer spielt beide Seiten.
terminal-computers-move = Der Computer ist am Zug. Gib „weiter“ ein, damit er zieht.
terminal-wait-for-computer = Warte zuerst den Zug des Computers ab.
terminal-nothing-to-undo = Es gibt keinen Zug zum Zurücknehmen.
terminal-undo-limit = { $count ->
    [one] Es lässt sich nur { $count } Zug zurücknehmen.
   *[other] Es lassen sich nur { $count } Züge zurücknehmen.
}
terminal-look-back-first = Das ist die aktuelle Stellung. Blättere zuerst mit „zurück“ oder „gehezu“.
terminal-took-back = { $count ->
    [one] { $count } Halbzug zurückgenommen. { $turn } am Zug.
   *[other] { $count } Halbzüge zurückgenommen. { $turn } am Zug.
}
terminal-can-claim = Jetzt kannst du Remis beanspruchen: Gib „remis“ ein.
terminal-offers-draw = { $offerer } bietet Remis an. { $other }: Gib „annehmen“ oder „ablehnen“ ein.
terminal-no-offer = Es wurde nichts angeboten.
terminal-side-declines-draw = { $color } lehnt das Remis ab.
terminal-accepts-draw = { $name } nimmt das Remis an.
terminal-declines-draw = { $name } lehnt das Remis ab.
terminal-not-paused = Die Partie ist nicht angehalten.
terminal-pausing = Pause. Mach einen Zug oder gib „weiter“ ein.
terminal-goes-on = Die Partie geht weiter.
terminal-autoclaim-on = Remis durch Stellungswiederholung und die 50-Züge-Regel wird automatisch beansprucht.
terminal-autoclaim-off = Remis durch Stellungswiederholung und die 50-Züge-Regel musst du mit „remis“ beanspruchen.
terminal-clocks-wait = Die Uhren warten, bis du ziehst oder „weiter“ eingibst.
terminal-stand-in = { $color } war eine externe Engine; { $name } spielt, bis du { $flag } uci:PROGRAMM angibst.
terminal-cannot-move = { $turn } kann nicht ziehen: { $cause }. Gib „weiter“ ein, um es noch einmal zu versuchen.

terminal-search-broke-off = Die Suche ist abgebrochen
terminal-engine-has-no-move = Es gibt keinen Zug
terminal-engine-crashed = Die Engine ist abgestürzt
terminal-engine-no-chess960 = { $name } spielt kein Schach960
terminal-engine-illegal = { $name } hat { $text } gespielt, was nicht erlaubt ist

terminal-setup-title = Tabiya · Neue Partie
terminal-setup-footer = ↑ ↓ wählen · ← → ändern · Enter
terminal-setup-minutes = Zeit (Minuten)
terminal-setup-increment = Zuschlag (Sekunden)
terminal-setup-start = Start
terminal-setup-standard = Grundstellung
terminal-setup-position = Deine Stellung
terminal-setup-opening = Deine Eröffnung
terminal-setup-play = Spielen
terminal-setup-tip = Freie Eingabe: 10, 0.5, 15d5 (Verzögerung), 40/90,30 (Perioden), 5+0:3+0 (Vorgabe).
terminal-bad-increment = Der Zuschlag ist eine Anzahl von Sekunden.
terminal-promotion-title = Umwandeln in
terminal-promotion-footer = Esc: Abbruch
terminal-promotion-choice = { $role }

terminal-saved = Gespeichert in { $file }
terminal-saved-unfinished = Gespeichert. Weiter geht es mit: { $command }
terminal-no-file = Diese Partie steht in keiner Datei. Gib „speichern DATEI“ ein.
terminal-try-save = (Versuche „speichern DATEI“.)
terminal-rescue = Damit die Partie nicht verloren geht, steht sie hier:
terminal-cannot-save = Speichern als { $file } ist nicht möglich
terminal-cannot-save-in = Speichern in { $folder } ist nicht möglich

terminal-file-no-folder = Den Ordner gibt es nicht.
terminal-file-is-folder = Das ist ein Ordner. Gib eine Datei darin an.
terminal-file-special = Das ist keine gewöhnliche Datei.
terminal-file-read-only = Die Datei ist schreibgeschützt.
terminal-file-too-large = Die Datei ist größer als { $mebibytes } MiB.
terminal-file-not-pgn = Die Datei enthält etwas anderes als reine PGN-Partien und bleibt darum unverändert.

terminal-loaded = { $moves ->
    [one] Geladen: { $players }, { $result }, { $moves } Zug.
   *[other] Geladen: { $players }, { $result }, { $moves } Züge.
}
terminal-loaded-one-of = { $moves ->
    [one] Partie { $number } von { $count } geladen: { $players }, { $result }, { $moves } Zug.
   *[other] Partie { $number } von { $count } geladen: { $players }, { $result }, { $moves } Züge.
}
terminal-unfinished = nicht beendet
terminal-input-in-use = Gib eine Datei an: Die Standardeingabe ist belegt.
terminal-cannot-read = { $file } lässt sich nicht lesen
terminal-no-game-in = In { $file } steht keine Partie.
terminal-no-readable-game = Aus { $file } lässt sich keine Partie lesen: { $cause }
terminal-none-saved = In { $folder } wurde noch keine Partie gespeichert.
terminal-all-finished = Alle gespeicherten Partien sind beendet.
terminal-no-such-game = { $count ->
    [one] Es gibt keine Partie { $number } ({ $title }: { $count } Partie).
   *[other] Es gibt keine Partie { $number } ({ $title }: { $count } Partien).
}
terminal-unreadable-game = Partie { $number } lässt sich nicht lesen: { $cause }
terminal-unreadable-row = (unlesbar: { $cause })
terminal-file-changed = { $file } wurde inzwischen geändert.
terminal-newer-version = Diese Partie wurde mit einem neueren Tabiya gespeichert und lässt sich nur damit fortsetzen.
terminal-cannot-play-on = Diese Partie lässt sich nicht fortsetzen
terminal-saved-games = Gespeicherte Partien
terminal-choose-game = Wähle eine der { $count } Partien mit: laden { $file }NUMMER
terminal-picker-title = { $count ->
    [one] { $title } · { $count } Partie
   *[other] { $title } · { $count } Partien
}
terminal-picker-footer = ↑ ↓ wählen · Enter öffnet · Esc schließt
terminal-picker-search = Name, Jahr oder Nummer
terminal-picker-players = Weiß - Schwarz
terminal-picker-columns = Ergeb. Züge  Datum

terminal-needs-token = Zum Online-Spielen brauchst du ein API-Token: Gib --token an oder setze TABIYA_TOKEN. Wer den Server betreibt, erstellt eines mit: tabiya user token NAME
terminal-one-opponent = Wähle einen Gegner: einen Menschen oder den Computer.
terminal-one-side = Online spielst du eine Seite und ein Mensch oder der Computer des Servers die andere.
terminal-bad-address = { $url } ist keine Serveradresse wie http://192.168.1.20:8064
terminal-bad-token = Ein Token ist ein einzelnes Wort.
terminal-token-refused = { $url } nimmt dieses Token nicht an.
terminal-answered = { $url } hat mit { $status } geantwortet.
terminal-no-chess-server = { $url } antwortet nicht wie ein Schachserver.
terminal-unreachable = { $url } ist nicht erreichbar: { $cause }
terminal-connection-lost = Die Verbindung ist abgerissen.
terminal-connection-closed = Die Verbindung ist geschlossen.
terminal-no-certificates = HTTPS braucht vertrauenswürdige Zertifikate, aber es wurden keine gefunden. Gib in SSL_CERT_FILE eine Datei mit Zertifikaten an.
terminal-unreadable-certificates = HTTPS braucht vertrauenswürdige Zertifikate, aber es wurden keine gefunden ({ $cause }). Gib in SSL_CERT_FILE eine Datei mit Zertifikaten an.
terminal-untrusted = { $url } hat ein Zertifikat, dem dieser Computer nicht vertraut. Gehört es deinem Verein, gib seine Datei in SSL_CERT_FILE an.
terminal-faulty-certificate = { $url } hat ein fehlerhaftes Zertifikat: { $cause }.
terminal-no-https = { $url } spricht kein HTTPS. Versuche es mit http://.

terminal-none-in-progress = Du hast dort keine laufende Partie.
terminal-seek-from-fen = Ein Partieangebot kann nicht mit einer FEN beginnen. Fordere stattdessen jemanden heraus.
terminal-challenged = { $rated ->
    [true] { $name } fordert dich heraus (gewertet, { $clock }). Gib „annehmen“ oder „ablehnen“ ein.
   *[false] { $name } fordert dich heraus (ungewertet, { $clock }). Gib „annehmen“ oder „ablehnen“ ein.
}
terminal-no-challenge = Niemand hat dich herausgefordert.
terminal-challenge-not-taken = { $name } hat die Herausforderung nicht angenommen.
terminal-cannot-join = Du kannst der Partie { $game } nicht beitreten: { $cause }
terminal-cannot-show = Diese Partie lässt sich nicht anzeigen: { $cause }
terminal-not-your-game = Du spielst darin nicht mit.
terminal-unknown-variant = Die Schachvariante { $variant } wird hier nicht gespielt.
terminal-you-play = Du spielst mit { $color } gegen { $name }.
terminal-not-begun = Die Partie hat noch nicht begonnen.
terminal-sending-again = Dein Zug wird noch einmal gesendet.
terminal-opponent-connected = Dein Gegner ist verbunden.
terminal-opponent-away = Dein Gegner ist nicht verbunden.
terminal-opponent-left = Dein Gegner ist gegangen. Gib „beanspruchen“ ein, um die Partie zu beenden.
terminal-claim-in = Dein Gegner ist nicht verbunden. In { $seconds } s kannst du den Sieg beanspruchen.
terminal-they-propose = { $offer ->
    [takeback] { $name } bittet um eine Rücknahme. Gib „annehmen“ oder „ablehnen“ ein.
   *[draw] { $name } bietet Remis an. Gib „annehmen“ oder „ablehnen“ ein.
}
terminal-you-propose = { $offer ->
    [takeback] Du bittest um eine Rücknahme.
   *[draw] Du bietest Remis an.
}
terminal-they-decline = { $offer ->
    [takeback] { $name } lehnt die Rücknahme ab.
   *[draw] { $name } lehnt das Remis ab.
}
terminal-takeback-agreed = Die Rücknahme ist angenommen.
terminal-undo-one = Online bittest du mit „rücknahme“ darum, einen einzigen Zug zurückzunehmen.
terminal-no-hints = In Online-Partien gibt es keine Tipps.
terminal-local-only = Das geht nur in Partien auf diesem Computer.
terminal-no-new-game = Für eine neue Online-Partie gib „beenden“ ein und starte tabiya play noch einmal.
terminal-server-keeps = Der Server speichert die Partie. Für eine Kopie gib „speichern DATEI“ ein.
terminal-called-off = Die Partie wurde abgebrochen.
terminal-to-return = Die Partie geht weiter. Zurück kommst du mit: { $command }
