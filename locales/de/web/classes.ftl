class-for-teachers = Diese Seite ist für Lehrkräfte. Der Admin der Website kann dich zur Lehrkraft machen.
class-new = Neue Klasse
class-new-intro = Nur die Klasse und ihre Lehrkräfte können die Schüler sehen.
class-name = Name der Klasse
class-name-example = 5b
class-create = Klasse anlegen
class-archive = Archiv
class-is-archived = Archiviert
class-attendance = { $present } von { $pupils } da
class-taught-by = Unterrichtet von { $names }
class-sections = Bereiche der Klassenseite
class-pupils = Schüler
class-classmates = Mitschüler
class-settings = Einstellungen
class-private = Nur deine Klasse und deine Lehrkräfte können dich und deine Partien sehen.
class-present = Da
class-tournament = Turnier starten
class-tournament-intro = Wer da ist, wird sofort eingetragen. Nur die Klasse kann das Turnier sehen und mitspielen.
class-more-about = Mehr zu { $name }
class-add-pupils = Schüler hinzufügen
class-add-intro = Füge die Namen ein oder ziehe die CSV-Datei deiner Tabelle hierher.
class-list = Namensliste
class-list-example = Ein Name pro Zeile
class-read-list = Liste prüfen
class-names-read = Entferne den Haken bei allem, was kein Schüler ist
class-line-remark = Zeile { $line }: { $text }
class-line-left-out = Zeile { $line } wird ausgelassen. { $text }
class-add-these = { $count } Schüler hinzufügen
class-change-list = Liste ändern
class-print-cards = Karten drucken
class-cards-waiting =
    { $count ->
        [one] { $count } neue Karte lässt sich drucken, solange dieser Tab offen ist.
       *[other] { $count } neue Karten lassen sich drucken, solange dieser Tab offen ist.
    }
class-new-card = Neue Karte
class-new-card-text = Die alte Karte gilt nicht mehr. Die neue lässt sich von deinem Bildschirm scannen.
class-new-cards = Neue Karten für alle
class-new-cards-warning = Alle alten Karten werden ungültig, und alle Schüler werden abgemeldet.
class-real-name = Echter Name
class-export-pupil = Alle Daten herunterladen
class-delete-pupil = Schülerkonto löschen
class-delete-pupil-warning = Das löscht Konto, Namen, Wertungen, Chat und Arbeiten von { $name } endgültig. Die Gegner behalten ihre Partien, ohne den Namen.
class-move = In andere Klasse verschieben
class-move-text = Die Schüler behalten ihre Karten, Partien und Fortschritte. Von da an sieht sie nur noch die neue Klasse.
class-move-to = Neue Klasse
class-move-nowhere = Du unterrichtest keine andere Klasse. Lege eine an oder bitte eine andere Lehrkraft, dich zu ihrer hinzuzufügen.
class-all = Alle auswählen
class-this = Diese Klasse
class-chat = Chat
class-chat-hint = Schüler dürfen ihrem Gegner während der Partie schreiben.
class-language = Sprache der Schüler
class-no-language = Wie im jeweiligen Browser
class-move-up-text = Im neuen Schuljahr bekommt die Klasse einen neuen Namen und behält ihre Karten und Partien.
class-move-up = Ins nächste Schuljahr
class-rename = Umbenennen
class-archive-text = Wenn es die Klasse nicht mehr gibt, lege sie ins Archiv.
class-do-archive = Klasse archivieren
class-archive-warning = Die Schüler können sich nicht mehr anmelden, und ihre laufenden Partien werden aufgegeben. Alles andere bleibt, und du kannst die Klasse zurückholen.
class-archived-text = Die Klasse ist im Archiv. Darum können sich ihre Schüler nicht anmelden.
class-bring-back = Zurückholen
class-delete = Klasse löschen
class-delete-warning =
    { $count ->
        [0] Das löscht die Klasse endgültig.
        [one] Das löscht die Klasse, ihr Schülerkonto und alle Arbeiten endgültig.
       *[other] Das löscht die Klasse, ihre { $count } Schülerkonten und alle Arbeiten endgültig.
    }
class-teachers = Lehrkräfte
class-teachers-intro = Jede sieht die echten Namen der Schüler und darf alles, was du darfst.
class-colleague = Konto einer anderen Lehrkraft
class-add-teacher = Als Lehrkraft hinzufügen
class-remove-teacher = Entfernen
class-remove-teacher-warning = { $name } sieht diese Klasse dann nicht mehr.
card-title = Anmeldekarten
card-intro = Drucke sie, bevor du diesen Tab schließt, und schneide sie auseinander.
card-print = Drucken
card-back = Zurück zur Klasse
card-forget = Karten weglegen
card-forget-warning = Sie gelten weiter, lassen sich aber nicht mehr anzeigen oder drucken.
card-none = Es warten keine Karten. Eine Karte ist nur zu sehen, wenn sie erstellt wird. Wer seine verloren hat, braucht also eine neue.
card-qr = QR-Code von { $name }
card-how = Scanne das Bild oder gib den Code unter { $address } ein
card-open-room = Die Adresse auf diesen Karten funktioniert nur auf diesem Computer. Gib Tabiya unter { $link } für den Raum frei, komm dann zurück und drucke.
card-local-only = Die Adresse auf diesen Karten funktioniert nur auf diesem Computer. Bitte den Admin vor dem Drucken, Tabiya für den Raum freizugeben.
card-sign-in = Mit deiner Karte anmelden
card-sign-in-intro = Gib den Code von deiner Karte ein oder scanne die Karte mit der Kamera.
card-code = Code
card-no-card = Mit Name und Passwort anmelden
card-have-card = Ich habe eine Anmeldekarte
