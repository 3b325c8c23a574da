study-intro = Sammle Partien und Eröffnungen in Kapiteln, mit deinen eigenen Kommentaren. Teile sie oder trainiere sie als Repertoire.
study-none = Du hast noch keine Studie. Beginne hier eine oder speichere dein Übungsbrett als Studie.
study-new = Neue Studie
study-name = Name
study-create = Studie anlegen
study-keep = Als Studie speichern
study-or-existing = Oder zu einer deiner Studien hinzufügen
study-copy-into = Als Kapitel hinzufügen
study-list-own = Deine Studien
study-list-shared = Mit dir geteilt
study-by = Von { $name }
study-count-chapters = { $count } Kapitel
study-leave = { $name } aus meiner Liste entfernen
study-to-list = Alle Studien
study-back = Zurück zur Studie
study-settings = Name und Repertoire
study-delete = Studie löschen
study-delete-text = { $name } wird mit allen Kapiteln und früheren Fassungen endgültig gelöscht, auch für alle, mit denen du die Studie teilst.
study-read-only = Nur lesen
study-not-in-chapter = Dieser Zug steht nicht im Kapitel.
study-try-own = Auf meinem Brett probieren
study-homework = Hausaufgabe
study-download = Ganze Studie herunterladen
study-import = Kapitel importieren
study-imported =
    { $count ->
        [0] Kein Kapitel hinzugefügt.
       *[other] { $count } Kapitel hinzugefügt.
    }

study-chapter = Kapitel
study-chapters = Kapitel
study-chapter-number = Kapitel { $number }
study-chapter-unnamed = Kapitel ohne Namen
study-chapter-new = Name des neuen Kapitels
study-chapter-add = Kapitel hinzufügen
study-chapter-name-of = Name von Kapitel { $number }
study-chapter-up = { $name } nach oben schieben
study-chapter-remove = { $name } entfernen
study-chapters-removed = Entfernte Kapitel
study-chapter-erase = Endgültig löschen
study-bring-back = Zurückholen

study-history = Verlauf
study-history-title = Frühere Fassungen
study-history-intro = Holst du eine zurück, kommt die jetzige Fassung des Kapitels in diese Liste.
study-history-none = Von diesem Kapitel gibt es noch keine frühere Fassung.
study-version-size =
    { $plies ->
        [one] { $plies } Halbzug
       *[other] { $plies } Halbzüge
    }, { $comments ->
        [one] { $comments } Kommentar
       *[other] { $comments } Kommentare
    }

study-share = Teilen
study-anyone = Alle mit dem Link
study-class = Klasse { $name }
study-right-none = Kein Zugriff
study-right-read = Darf lesen
study-right-edit = Darf ändern
study-link = Link zur Studie
study-link-local = Dieser Link funktioniert nur auf diesem Computer, denn der Server ist nicht im Netzwerk freigegeben.
study-person = Name eines Spielers
study-add-person = Person hinzufügen

study-present = Andere meinem Brett folgen lassen
study-presenting = Die anderen können deinem Brett folgen.
study-somebody = Jemand
study-following = { $name } zeigt ein Brett, und du folgst.
study-presents = { $name } zeigt ein Brett.
study-follow = Folgen

find-title = Finde den Zug
find-ask = Finde den Zug
find-ask-text = Du spielst mit { color-name }.
find-go-on = Finde jetzt den nächsten Zug.
find-done = Kapitel geschafft
find-score =
    { $asked ->
        [one] Du hast { $found } von { $asked } Zug auf Anhieb gefunden.
       *[other] Du hast { $found } von { $asked } Zügen auf Anhieb gefunden.
    }
find-nothing = Hier gibt es für dich keinen Zug zu finden.
find-again = Noch einmal
find-next = Nächstes Kapitel

repertoire-list = Deine Repertoires
repertoire-for = Ein Repertoire für
repertoire-none = Keine Seite
repertoire-of = Repertoire für { color-name }
repertoire-rating = Wertung deiner Gegner
repertoire-drill = Trainieren
repertoire-ask = Was spielst du hier?
repertoire-again = Das steht nicht in deinem Repertoire. Versuche einen anderen Zug.
repertoire-others = Auch in deinem Repertoire: { $moves }.
repertoire-no-cards = Noch gibt es nichts zu trainieren. Aus jedem deiner eigenen Züge in der Studie wird eine Karte.
repertoire-chance = Das begegnet dir in etwa { $percent } der Partien.
repertoire-chance-rare = Das begegnet dir in weniger als { $percent } der Partien.
repertoire-holes = Lücken
repertoire-holes-intro = Das sind die wahrscheinlichsten Antworten, auf die du noch keinen Zug hast. Wähle eine, um dich darauf vorzubereiten.
repertoire-holes-none = Auf jede wahrscheinliche Antwort hast du einen Zug.
repertoire-left-you = Mit **{ $move }** bist du von deinem Repertoire abgewichen. Dort steht { $expected }.
repertoire-left-opponent = Mit **{ $move }** ist dein Gegner von deinem Repertoire abgewichen. Es rechnet mit { $expected }.
repertoire-left-ended = Beide Seiten sind deinem Repertoire bis zum Ende gefolgt. Die Partie ging mit **{ $move }** weiter.
repertoire-left-nobody = Die ganze Partie stand in deinem Repertoire.
repertoire-open = In { $name } ansehen
repertoire-prepare = Antwort in { $name } vorbereiten
