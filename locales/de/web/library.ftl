library-title = Bibliothek
library-intro = Deine Partien und die der Website, zum Durchsuchen und Lernen.
library-source-all = Alle Partien
library-source-mine = Meine Partien
library-source-here = Hier gespielt
library-source-masters = Meister
library-source-amateurs = Amateure
library-source-player = Ein Spieler
library-as =
    { $color ->
        [white] Mit Weiß
       *[black] Mit Schwarz
    }
library-outcomes = Weiß gewinnt: { $white }, remis: { $draws }, Schwarz gewinnt: { $black }

library-add = Partien hinzufügen
library-collection = Sammlung
library-collection-hint = Bleibt das Feld leer, heißt die Sammlung wie die Datei.
library-for-all = Für alle
library-for-all-hint = Eine Referenzsammlung können alle auf dieser Website durchsuchen. Sonst siehst nur du diese Partien.
library-paste = Füge Partien als PGN ein oder wähle eine Datei, etwa deinen Export von Lichess oder Chess.com
library-add-pasted = Hinzufügen
library-add-file = „{ $file }“ hinzufügen
library-pasted = Eingefügte Partien
library-imports = Importe
library-import-uploading = Wird hochgeladen: { $share }
library-import-stalled = Angekommen: { $share }. Sendet kein anderer Tab die Datei, füge sie noch einmal hinzu. Dann geht es dort weiter.
library-import-waiting = Wird gelesen: { $share }
library-import-added =
    { $count ->
        [one] { $count } Partie hinzugefügt
       *[other] { $count } Partien hinzugefügt
    }
library-import-known = { $count } schon bekannt
library-import-failed =
    { $count ->
        [one] { $count } Partie ließ sich nicht lesen
       *[other] { $count } Partien ließen sich nicht lesen
    }
library-import-fault = Partie { $number }. { $reason }
library-import-more = Und { $count } weitere.
library-import-cancel = Import von { $file } abbrechen
library-import-dismiss = Bericht zu { $file } schließen

library-collections = Sammlungen
library-no-collections = Füge deinen Export von einer anderen Website oder irgendeine PGN-Datei hinzu. Nur du siehst diese Partien.
library-public = Für alle
library-private = Privat
library-you-are = Du bist { $player }
library-download = { $name } herunterladen
library-edit = { $name } bearbeiten
library-delete = { $name } löschen
library-delete-warning =
    { $count ->
        [one] Die Partie darin wird samt Kommentaren gelöscht. Das lässt sich nicht rückgängig machen.
       *[other] Die { $count } Partien darin werden samt Kommentaren gelöscht. Das lässt sich nicht rückgängig machen.
    }
library-name = Name
library-own-name = Dein Name in diesen Partien
library-own-name-hint = Schreibe ihn genau wie in den Partien. Dann zählen sie als deine, im Eröffnungsbaum und bei deinen Eröffnungen.

library-openings = Deine Eröffnungen
library-openings-intro = Oben stehen die, die dich am meisten gekostet haben.
library-score = { $wins } gewonnen, { $draws } remis, { $losses } verloren
library-explore = Erkunden
library-build-repertoire = Repertoire aufbauen

library-games = Partien
library-source = Suchen in
library-player = Spieler
library-opponent = Gegner
library-color = Farbe des Spielers
library-opening = Eröffnung
library-opening-example = Najdorf oder B90
library-result = Ergebnis
library-won =
    { $color ->
        [white] Sieg für Weiß
       *[black] Sieg für Schwarz
    }
library-drawn = Remis
library-since = Von
library-until = Bis
library-lowest = Wertung ab
library-highest = Wertung bis
library-material = Material
library-material-example = RP v R oder Q* v Q* (englische Buchstaben)
library-position = Stellung als FEN
library-position-hint = Oder spiele sie auf dem Übungsbrett nach und folge im Eröffnungsbaum dem Link zu ihren Partien.
library-order = Reihenfolge
library-newest = Neueste zuerst
library-strongest = Stärkste zuerst
library-any = Beliebig
library-search = Suchen
library-more-filters = Mehr Filter
library-clear = Suche zurücksetzen
library-no-match = Keine Partie passt zu dieser Suche.
library-no-games = Es gibt noch keine Partien. Spiele eine oder füge welche hinzu.

explorer-title = Eröffnungsbaum
explorer-source = Gezählte Partien
explorer-name-player = Gib einen Namen ein und drücke Enter. Dann siehst du, was diese Person hier gespielt hat.
explorer-none = Diese Stellung kam in keiner beendeten Partie vor.
explorer-rare = Diese Stellung kam in zu wenigen dieser Partien vor.
explorer-total = Alle
explorer-rating = Durchschnittliche Wertung: { $rating }
explorer-all-games = Alle Partien mit dieser Stellung
explorer-credit-masters = Gezählt in den Spielersammlungen von PGN Mentor.
explorer-credit-amateurs = Gezählt in gewerteten Partien auf Lichess.
