pgn-remark = Zeile { $line }, Spalte { $column }: { $reason }

pgn-unreadable = Die Datei lässt sich nicht lesen: { $fault }.
pgn-unreadable-further = Die Datei lässt sich nicht weiter lesen: { $fault }.
input-other-format = { $format ->
    [zip] Sie ist ein ZIP-Archiv oder ein Office-Dokument. Entpacke sie oder speichere sie als reinen Text
    [bzip2] Sie ist ein bzip2-Archiv. Entpacke sie zuerst
    [xz] Sie ist ein xz-Archiv. Entpacke sie zuerst
    [seven-zip] Sie ist ein 7z-Archiv. Entpacke sie zuerst
    [rar] Sie ist ein RAR-Archiv. Entpacke sie zuerst
    [pdf] Sie ist ein PDF-Dokument. Speichere den Inhalt als reinen Text
    [rtf] Sie ist ein RTF-Dokument. Speichere sie als reinen Text
    [office] Sie ist ein Office-Dokument. Speichere sie als reinen Text
   *[utf-32] Sie enthält Text in UTF-32. Speichere sie als UTF-8
  }
input-cut-short = Das { $format }-Archiv ist unvollständig
input-damaged = Das { $format }-Archiv ist beschädigt ({ $detail })
input-unknown-encoding = „{ $name }“ ist keine bekannte Kodierung. Möglich sind etwa utf-8, utf-16le, windows-1250, windows-1251 oder windows-1252.
pgn-zero-bytes = Hier stehen Nullbytes: Die Datei ist beschädigt, kein Text oder UTF-16 ohne Byte-Order-Mark am Anfang. Speichere sie als UTF-8 oder gib ihre Kodierung an, etwa mit --encoding utf-16le.
pgn-no-game = Es wurde keine Partie gefunden, nur „{ $text }“.
pgn-text-skipped = Text außerhalb der Partie wurde übersprungen: „{ $text }“.

pgn-game-too-long = Die Partie hat mehr als die erlaubten { $limit } Bytes.
pgn-comment-too-long = Der Kommentar hat mehr als die erlaubten { $limit } Bytes.
pgn-tag-too-long = Das Tag hat mehr als die erlaubten { $limit } Bytes.
pgn-too-many-tags = Die Partie hat mehr als die erlaubten { $limit } Tags.
pgn-too-many-plies = Die Partie hat mehr als die erlaubten { $limit } Halbzüge.
pgn-too-many-variations = Die Partie hat mehr als die erlaubten { $limit } Varianten.
pgn-nested-too-deep = Die Partie hat mehr als die erlaubten { $limit } ineinander verschachtelten Varianten.

pgn-ends-in-tag = Die Datei endet mitten in einem Tag, sie ist also unvollständig.
pgn-tag-repeated = Das Tag „{ $name }“ kommt noch einmal vor und ersetzt „{ $earlier }“.
pgn-tag-unclosed = Dem Tag „{ $name }“ fehlt die schließende Klammer ].
pgn-other-variant = Die Schachvariante „{ $name }“ wird nicht unterstützt, nur Normalschach und Schach960.
pgn-castling-dropped = Die Rochaderechte der FEN passen nur zu Schach960 und wurden verworfen. Ist es eine Schach960-Partie, ergänze [Variant "Chess960"].
pgn-results-differ = Im Tag Result steht { $tag }, aber die Züge enden mit { $marker }; es gilt { $result }.
pgn-result-missing = Die Datei endet ohne das Ergebnis der Partie. Vielleicht ist sie unvollständig.
pgn-result-unknown = „{ $text }“ ist in PGN kein Ergebnis und wurde zu { $result }.
pgn-result-but-mate = Das Ergebnis lautet { $result }, aber { $side } ist matt.
pgn-result-but-stalemate = Das Ergebnis lautet { $result }, aber die Partie endet mit Patt.
pgn-result-but-no-mate = Das Ergebnis lautet { $result }, aber keine Seite hat genug Figuren zum Mattsetzen.

pgn-about-move = { $number } { $written }: { $remark }
pgn-not-a-move = „{ $text }“ ist kein Zug. Kommentare gehören in {"{"}geschweifte Klammern{"}"}.
pgn-no-pawn-captures = Kein Bauer kann von dieser Linie auf die andere schlagen.
pgn-several-pawns-capture = Mehrere Bauern können von dieser Linie auf die andere schlagen.
pgn-false-mark = Das Zeichen { $mark }.
pgn-bishop-for-pawn = Dort kann kein Bauer schlagen, darum wurde der Läufer gezogen.
pgn-foreign-letter = „{ $text }“ verwendet wohl die Figurenbuchstaben einer anderen Sprache{ $letter ->
    [A] {" "}(A ist der Läufer im Spanischen und Italienischen)
    [C] {" "}(C ist der Springer im Französischen, Spanischen und Italienischen)
    [D] {" "}(D ist die Dame im Deutschen, Französischen und Spanischen)
    [F] {" "}(F ist der Läufer im Französischen)
    [G] {" "}(G ist der Läufer im Polnischen)
    [H] {" "}(H ist die Dame im Polnischen)
    [L] {" "}(L ist der Läufer im Deutschen und Niederländischen)
    [P] {" "}(P ist der Springer im Niederländischen)
    [S] {" "}(S ist der Springer im Deutschen)
    [T] {" "}(T ist der Turm im Deutschen, Französischen und Spanischen)
    [W] {" "}(W ist der Turm im Polnischen)
   *[other] {""}
  }. PGN braucht die englischen: K, Q, R, B und N.
pgn-likely-language = Die Partie ist wohl auf { $languages } notiert: Wähle diese Sprache, um sie zu lesen ({ $flags }).
pgn-language = { $code ->
    [de] Deutsch
    [es] Spanisch
    [fr] Französisch
    [ru] Russisch
   *[ar] Arabisch
  }
pgn-descriptive = „{ $text }“ ist wohl beschreibende Notation. PGN braucht algebraische Notation wie e4 oder Nf3.
pgn-drop = „{ $text }“ setzt eine Figur ein wie in der Schachvariante Crazyhouse, die nicht unterstützt wird.
pgn-not-a-glyph = „{ $text }“ ist kein Kommentarzeichen; diese reichen von $0 bis $255.
pgn-starts-late = Diese Züge beginnen mit Nummer { $written }, aber kein FEN-Tag gibt die Stellung an.
pgn-misnumbered = Zug { $due } trägt die Nummer { $written }. Vielleicht fehlen Züge oder stehen doppelt da.
pgn-has-pass = Unter den Zügen ist ein Nullzug. Aussetzen erlauben die Schachregeln nicht.
pgn-pass-in-check = Wer im Schach steht, kann nicht aussetzen.

pgn-comment-unclosed = Der Kommentar „{ $text }“ wird nie geschlossen.
pgn-stray-brace = „{"}"}“ schließt keinen Kommentar.
pgn-moves-after-semicolon = Ein „;“ macht den Rest der Zeile zum Kommentar, darum wurden diese Züge nicht gespielt.
pgn-first-brace-closes = Dieser Kommentar enthält ein weiteres „{"{"}“ und endet beim ersten „{"}"}“. Falls ein „{"}"}“ fehlt, wurden Züge als Kommentar gelesen.
pgn-braces-balance = Dieser Kommentar enthält ein weiteres „{"{"}“ und endet erst, wo alle Klammern geschlossen sind. Die Züge darin wurden nicht gespielt.
pgn-comment-prolonged = Dieses „{"}"}“ wurde als Ende des Kommentars davor gelesen, obwohl er schon eines hat.

pgn-variation-continues = Diese Züge schließen an den letzten Zug an, obwohl eine Variante ihn ersetzen müsste.
pgn-variation-became-comment = { $fault } Der Rest der Variante wurde zum Kommentar.
pgn-variation-without-move = „(“ öffnet eine Variante, aber davor steht kein Zug, den sie ersetzen könnte.
pgn-stray-bracket = „)“ schließt keine Variante.
pgn-variation-unclosed = Die Variante, die hier mit „(“ beginnt, wird nie geschlossen.
pgn-variation-misplaced = Eine Variante braucht einen Zug aus der Stellung vor dem Zug, den sie ersetzt.
pgn-variation-too-deep = Varianten dürfen höchstens { $limit } Ebenen tief verschachtelt sein.
