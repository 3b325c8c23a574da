account-name = Name
account-password = Passwort
account-show-password = Zeigen
account-hide-password = Verbergen
sign-in-title = Anmelden
sign-in-intro = Willkommen zurück.
sign-in-other = Neu hier?
sign-in-other-link = Konto erstellen
sign-in-forgotten = Passwort vergessen? Der Admin dieser Website kann dir ein neues geben.
sign-up-title = Konto erstellen
sign-up-intro = Hol dir eine Wertung und behalte deine Partien. Du brauchst keine E-Mail-Adresse.
sign-up-action = Konto erstellen
sign-up-other = Du hast schon ein Konto?
sign-up-name-hint = 2 bis 20 Buchstaben, Ziffern, - oder _. Andere sehen den Namen.
sign-up-password-hint = Mindestens 8 Zeichen.
sign-up-keeps-games = Deine Partien und Fortschritte als Gast nimmst du mit.
sign-up-closed = Hier kann man kein Konto selbst erstellen. Frag den Admin danach.
account-needs-account = Zum Spielen brauchst du hier ein Konto.
account-private-site = Diese Website kann man nur mit einem Konto nutzen.
belongings-runningGames =
    { $count ->
        [one] { $count } laufende Partie
       *[other] { $count } laufende Partien
    }
belongings-games =
    { $count ->
        [one] { $count } beendete Partie
       *[other] { $count } beendete Partien
    }
belongings-stars =
    { $count ->
        [one] { $count } Stern aus Lektionen
       *[other] { $count } Sterne aus Lektionen
    }
belongings-puzzles =
    { $count ->
        [one] { $count } versuchte Aufgabe
       *[other] { $count } versuchte Aufgaben
    }
belongings-reviews =
    { $count ->
        [one] { $count } Partie beim Trainer
       *[other] { $count } Partien beim Trainer
    }
belongings-cards =
    { $count ->
        [one] { $count } Trainingskarte
       *[other] { $count } Trainingskarten
    }
belongings-studies =
    { $count ->
        [one] { $count } Übungsbrett
       *[other] { $count } Übungsbretter
    }
take-along-title = Gehört das dir?
take-along-intro = Einem Gast in diesem Browser gehört:
take-along-question = Nimm es mit, dann kommt es zum Konto { $name }. Sonst wird es gelöscht, und laufende Partien werden aufgegeben.
take-along-question-card = Nimm es mit, dann kommt es zu deinem Konto, außer den Partien gegen Menschen. Sonst wird es gelöscht.
take-along-take = Mitnehmen
take-along-leave = Löschen
guest-sign-out-title = Als Gast abmelden
guest-sign-out-loses = Ein Gast kann sich nicht wieder anmelden. Darum wird das hier für immer gelöscht:
guest-sign-out-nothing = Du verlierst keine Partien und keine Fortschritte. Deine Einstellungen werden gelöscht.
guest-sign-out-resigns = Deine laufenden Partien werden aufgegeben.
guest-sign-out-keep = Willst du alles behalten, melde dich stattdessen mit einem Konto an.
guest-sign-out-action = Abmelden und löschen
