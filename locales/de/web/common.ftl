app-name = Tabiya
save = Speichern
delete = Löschen
done = Fertig
show-more = Mehr zeigen
choose-file = Datei wählen
count-games =
    { $count ->
        [one] { $count } Partie
       *[other] { $count } Partien
    }
count-moves =
    { $count ->
        [one] { $count } Zug
       *[other] { $count } Züge
    }
players = { $white } – { $black }
go-home = Zur Startseite
loading = Wird geladen
retry = Noch einmal
close = Schließen
cancel = Abbrechen
accept = Annehmen
decline = Ablehnen
previous = Zurück
next = Weiter
page = Seite { $number }
qr-code = Der Link als QR-Code
copy = Kopieren
copied = Kopiert.
copy-failed = Dieser Browser hat es nicht kopiert. Markiere den Text und kopiere ihn selbst.
nothing-to-download = Es gibt keine Partien zum Herunterladen.
unreachable = Der Server ist nicht erreichbar. Prüfe, ob er läuft und ob du verbunden bist.
reconnecting = Verbindung verloren. Neuer Versuch …
needs-account = Zum Spielen brauchst du hier ein Konto. Bitte melde dich an.
unexpected = Etwas ist schiefgegangen. Bitte versuche es noch einmal.
file-unreadable = Die Datei ließ sich nicht lesen.
file-read-as = Die Buchstaben wurden als „{ $sample }“ gelesen. Ist das falsch, wähle die Kodierung der Datei.
file-encoding = Kodierung
encoding-detect = Automatisch erkennen
encoding-utf-8 = Unicode (UTF-8)
encoding-windows-1252 = Westeuropäisch (Windows-1252)
encoding-windows-1250 = Mitteleuropäisch (Windows-1250)
encoding-iso-8859-2 = Mitteleuropäisch (ISO 8859-2)
encoding-windows-1251 = Kyrillisch (Windows-1251)
encoding-koi8-r = Kyrillisch (KOI8-R)
encoding-ibm866 = Kyrillisch (DOS)
encoding-windows-1253 = Griechisch (Windows-1253)
encoding-windows-1254 = Türkisch (Windows-1254)
encoding-windows-1255 = Hebräisch (Windows-1255)
encoding-windows-1256 = Arabisch (Windows-1256)
encoding-windows-1257 = Baltisch (Windows-1257)
encoding-windows-1258 = Vietnamesisch (Windows-1258)
encoding-macintosh = Westeuropäisch (Mac)
encoding-gbk = Chinesisch (GBK)
encoding-big5 = Chinesisch (Big5)
encoding-shift_jis = Japanisch (Shift JIS)
encoding-euc-kr = Koreanisch (EUC-KR)
color-name =
    { $color ->
        [white] Weiß
       *[black] Schwarz
    }
role-name =
    { $role ->
        [pawn] Bauer
        [knight] Springer
        [bishop] Läufer
        [rook] Turm
        [queen] Dame
       *[king] König
    }
