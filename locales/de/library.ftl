library-no-collection = Diese Sammlung gibt es nicht.
library-no-import = Diesen Import gibt es nicht. Vielleicht wurde er abgebrochen.
library-bad-name = Ein Name braucht 1 bis { $limit } Zeichen in einer Zeile.
library-name-taken = So heißt schon eine andere Sammlung.
library-too-many-collections = Du hast { $limit } Sammlungen, mehr geht nicht. Füge diese Partien zu einer davon hinzu oder lösche eine.
library-too-many-imports = Es sind schon { $limit } Dateien unterwegs. Warte, bis eine fertig ist, oder brich eine ab.
library-no-room = Deine Bibliothek fasst { $limit } MB, und diese Datei passt nicht mehr ganz hinein. Komprimiere sie mit gzip, lösche eine Sammlung oder bitte den Admin, sie für alle hinzuzufügen.
library-game-too-large = Mit ihren Kommentaren ist die Partie größer als { $limit } KB.
library-guessed-encoding = Der Text wurde als { $encoding } gelesen. Sehen Namen falsch aus, lösche die Sammlung, füge die Datei noch einmal hinzu und wähle dabei ihre Kodierung.
library-damaged = Die Partien dieser Sammlung sind beschädigt. Stelle eine Sicherung wieder her, oder lösche die Sammlung und füge ihre Dateien noch einmal hinzu.

library-bad-date = „{ $text }“ ist kein Datum. Schreibe das Jahr zuerst, etwa 2024, 2024-05 oder 2024-05-17.
library-bad-material = Schreibe die Figuren jeder Seite mit den englischen Buchstaben Q (Dame), R (Turm), B (Läufer), N (Springer) und P (Bauer), etwa RP v R. Ein Stern steht für beliebig viele Bauern.
library-bad-result = Ein Ergebnis ist 1-0, 0-1 oder 1/2-1/2.
library-color-needs-player = Gib an, wer diese Farbe hatte.
library-no-opening = Keine Eröffnung hat diesen Namen oder Code. Versuche einen Teil ihres englischen Namens, etwa Najdorf, oder einen Code wie B90.
library-name-too-common = Dieser Name kommt in mehr als { $limit } Partien vor. Gib ihn genauer an.

library-unknown-collection = Keine Referenzsammlung heißt „{ $name }“. `tabiya library list` zeigt alle.
library-bad-game = Partie { $number }: { $reason }
library-added = { $games } zu { $name } hinzugefügt; { $known } schon bekannt; { $errors }.
library-move = Zug
library-games = Partien
library-all = Alle
