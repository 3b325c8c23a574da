setup-title = Tabiya einrichten
setup-intro = Der Admin lässt andere Geräte herein, legt Klassen an und kümmert sich um die Sicherungen.
setup-password-hint = Mindestens 8 Zeichen. Bewahre es gut auf: Per E-Mail lässt es sich nicht zurücksetzen.
setup-as = Dein Konto { $name } wird zum Admin.
setup-action = Admin werden
setup-done = Fertig: Du bist jetzt Admin.
room-title = Andere Geräte
room-switch = Für den Raum freigeben
room-switch-hint = Jedes Gerät im Netzwerk dieses Computers kommt herein. Das bleibt auch nach einem Neustart so.
room-by-settings = Wer diesen Server erreicht, ist in seinen Einstellungen festgelegt.
room-no-network = Dieser Computer ist in keinem Netzwerk. Verbinde ihn mit dem WLAN oder starte einen Hotspot, dann erscheint hier die Adresse.
room-fault = Eine Adresse ließ sich nicht öffnen: { $cause }
room-scan = Scanne den Code oder gib das in einen Browser ein:
room-local-name = Die meisten Geräte kennen auch diesen Namen, der sich nie ändert:
room-enlarge = Groß zeigen
room-join = Mach mit
room-which-address = Dieser Computer hat mehrere Adressen. Können sich Geräte nicht verbinden, versuche eine andere:
room-trouble = Wenn Windows fragt, lass Tabiya durch die Firewall. Ein Gäste-WLAN trennt Geräte oft voneinander, der Hotspot eines Handys nicht.
backups-title = Sicherungen
backups-elsewhere = Mit PostgreSQL erstellst du Sicherungen mit { $command }
backups-daily =
    { $count ->
        [0] Tägliche Sicherungen sind ausgeschaltet.
        [one] An jedem Tag, an dem Tabiya läuft, entsteht eine Sicherung. Die letzte wird aufbewahrt.
       *[other] An jedem Tag, an dem Tabiya läuft, entsteht eine Sicherung. Die letzten { $count } werden aufbewahrt.
    }
backups-advice = Lade ab und zu eine herunter und bewahre sie sicher auf, getrennt von diesem Computer. Sie enthält die Daten aller.
backups-folder = Sie liegen in { $folder }
backups-make = Jetzt sichern
backups-upload = Aus Datei wiederherstellen
backups-download = Herunterladen
backups-restore = Wiederherstellen
backups-delete = Diese Sicherung löschen
backups-delete-warning = Sie lässt sich nicht zurückholen. Was jetzt auf der Website ist, bleibt, wie es ist.
backups-kind-daily = Täglich
backups-kind-manual = Von Hand erstellt
backups-kind-uploaded = Aus einer Datei
backups-kind-replaced = Vor einer Wiederherstellung
backups-restore-title = Diese Sicherung wiederherstellen
backups-contents =
    Sie enthält { $users } Spieler und { $games ->
        [one] { $games } Partie
       *[other] { $games } Partien
    }.
backups-restore-warning = Sie ersetzt alles auf dieser Website, und alle verlieren kurz die Verbindung. Du bleibst Admin, mit deinem jetzigen Passwort.
backups-restore-undo = Der jetzige Stand wird vorher gesichert. Du kannst es dir also noch anders überlegen.
backups-restored = Die Sicherung wurde wiederhergestellt.
