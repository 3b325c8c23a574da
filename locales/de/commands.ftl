command-error = Fehler: { $text }
command-warning = Warnung: { $text }
command-error-at = { $place }: Fehler: { $text }
command-warning-at = { $place }: Warnung: { $text }
command-error-in = Fehler: { $place }: { $text }
command-line-of = { $file }, Zeile { $line }
command-game-of = { $file }: Partie { $number }

command-cannot-read = { $file } lässt sich nicht lesen
command-cannot-open = Die Datei lässt sich nicht öffnen: { $cause }.
command-cannot-write-to = Schreiben in { $folder } ist nicht möglich
command-no-games = Die Datei enthält keine Partien.
command-zero-bytes = Die Datei ist voller Nullbytes. Ist sie UTF-16 ohne Byte-Order-Mark, gib --encoding utf-16le an
command-guessed-encoding = Der Text wurde als { $encoding } gelesen. Sieht er falsch aus, gib seine Kodierung mit --encoding an.
command-further-faults = Es gibt weitere Fehler, die nur noch gezählt werden

command-games = { $count ->
    [one] { $count } Partie
   *[other] { $count } Partien
}
command-half-moves = { $count ->
    [one] { $count } Halbzug
   *[other] { $count } Halbzüge
}
command-warnings = { $count ->
    [one] { $count } Warnung
   *[other] { $count } Warnungen
}
command-errors = { $count } Fehler
command-puzzles = { $count ->
    [one] { $count } Aufgabe
   *[other] { $count } Aufgaben
}
command-left-out = { $count } ausgefiltert

command-time-left = { $done }, noch { $time }
command-part-read = { $done }, { $percent } % gelesen
command-reviewing = Partie { $number } wird ausgewertet

command-review-stopped = Die Auswertung wurde abgebrochen
command-review-no-moves = { $color }: keine Züge
command-review-side = { $color }: { $accuracy } % Genauigkeit, { $inaccuracies ->
    [one] { $inaccuracies } Ungenauigkeit
   *[other] { $inaccuracies } Ungenauigkeiten
}, { $mistakes } Fehler, { $blunders } Patzer
command-review-fault = { $judgement ->
    [inaccuracy] { $played } (Ungenauigkeit, von { $before } auf { $after })
    [mistake] { $played } (Fehler, von { $before } auf { $after })
   *[blunder] { $played } (Patzer, von { $before } auf { $after })
}
command-review-moments = { $color } kann am meisten lernen aus { $moves }
command-review-praise = { $played }! (gut gefunden)
command-review-refutation = Widerlegung:
command-review-better = Besser:

command-puzzles-added = { $puzzles } hinzugefügt; { $known } schon bekannt; { $errors }.
command-puzzles-so-far = { $puzzles } in { $games }
command-puzzles-found = { $puzzles } in { $games } gefunden; { $errors }.

command-endgame-needs-position = Gib eine Datei oder --fen an
command-endgame-beyond = Das steht nicht in den Endspieltabellen. Sie reichen bis { $most } Steine ohne Rochaderechte.
command-endgame-checkmated = { $mover } ist matt.
command-endgame-stalemated = { $mover } ist patt.
command-endgame-wins = { $mover } am Zug gewinnt, Matt in { $moves }.
command-endgame-draws = { $mover } am Zug: Remis.
command-endgame-loses = { $mover } am Zug verliert, Matt in { $moves }.
command-endgame-best-play = Bei bestem Spiel: { $line }
command-endgame-move-wins = gewinnt, Matt in { $moves }
command-endgame-move-draws = remis
command-endgame-move-loses = verliert, Matt in { $moves }

command-choose-tiebreaks = Wähle die Feinwertungen mit --tiebreaks

command-serving-at = Tabiya läuft unter { $url }
command-others-open = Andere können { $url } öffnen
command-no-network = Dieser Computer ist noch in keinem Netzwerk. Sobald er es ist, können andere mitmachen.
command-already-at = Tabiya läuft schon unter { $url }
command-set-up = Für eine Klasse oder einen Verein wirst du hier Admin: { $url }
command-enter-to-close = Drücke Enter, um dieses Fenster zu schließen.
command-how-to-stop = Lass dieses Fenster offen. Beenden mit Ctrl-C. Laufende Partien gehen beim nächsten Start weiter.
command-bad-lan = TABIYA_LAN ist „{ $value }“; schreibe true oder false
command-listen-and-lan = Setze TABIYA_LISTEN oder TABIYA_LAN, nicht beides
command-bad-listen = TABIYA_LISTEN ist „{ $value }“; schreibe eine Adresse mit Port, etwa { $example }
command-no-home = Es gibt keinen Benutzerordner; gib einen Ordner mit --data an

command-no-database = Unter { $database } liegt keine Datenbank; gib die des Servers mit --data oder --database an
command-row-left-out = { $place }: ausgelassen: { $text }
command-user-added = { $name } wurde angelegt.
command-user-added-without-password = { $name } wurde ohne Passwort angelegt: `tabiya user password` setzt eines.
command-no-terminal = Es gibt kein Terminal für die Passwortabfrage; verwende --password-stdin
command-password = Passwort:
command-password-again = Noch einmal:
command-passwords-differ = Die beiden Passwörter sind verschieden

command-backup-to-terminal = Eine Sicherung ist kein Text; gib eine Datei an oder verwende eine Pipe
command-backup-cannot-send = Die Sicherung lässt sich nicht ausgeben
command-backup-cannot-receive = Die Sicherung lässt sich nicht einlesen
command-no-temporary-folder = Es lässt sich kein temporärer Ordner anlegen
command-interrupted = Unterbrochen
command-backed-up = { $database } wurde gesichert.
command-backup-whole = Die Sicherung ist vollständig.
command-restored = Wiederhergestellt in { $database }.
command-moved = { $from } wurde nach { $to } übertragen.
command-backup-contents = Benutzer: { $users }, Partien: { $games }, geprüfte Zeilen: { $rows }.
command-backup-left-out = { $name } gehört nicht zu Tabiya und wurde ausgelassen
command-transfer-undone = { $database } lässt sich wieder verwenden, mit dem Stand bei der Übertragung.
