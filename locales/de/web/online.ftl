online-title = Online spielen
online-presence =
    { $players } Spieler online, { $games ->
        [one] { $games } laufende Partie
       *[other] { $games } laufende Partien
    }
online-connecting = Mal sehen, wer da ist …
online-quick = Schnellstart
online-quick-text = Wähle eine Bedenkzeit und spiele gegen die nächste Person, die dieselbe wählt.
online-searching = Warten
way-invite-title = Freunde einladen
way-invite-text = Schick einen Link oder lass einen Code scannen.
way-invite-action = Link erstellen
way-challenge-title = Jemanden herausfordern
way-challenge-text = Fordere hier jemanden mit Namen heraus.
way-challenge-action = Herausfordern
way-seek-title = Partie anbieten
way-seek-text = Du legst die Bedingungen fest, alle können annehmen.
way-seek-action = Partie anbieten
online-opponent = Name des Gegners
online-open = Partieangebote
online-no-open = Niemand wartet auf eine Partie. Biete eine an, dann sehen sie hier alle.
online-you = Du
online-play = Spielen
online-play-against = Gegen { $name } spielen
online-invitation-link = Dein Einladungslink
online-challenge-to = Deine Herausforderung an { $name }
online-challenge-from = Herausforderung von { $name }
online-seek-ended = Du wartest nicht mehr auf eine Partie. { $reason }
online-show = Zeigen
online-live = Zuschauen
online-no-live = Gerade laufen keine Partien.
invite-title = Freunde einladen
invite-share = Wer über diesen Link zuerst annimmt, spielt gegen dich.
invite-link = Einladungslink
invite-qr = QR-Code des Einladungslinks
invite-local-only = Dieser Link funktioniert nur auf diesem Computer. Um andere Geräte einzuladen, gib Tabiya unter { $page } für den Raum frei.
invite-waiting-for-anyone = Warten, bis jemand annimmt.
invite-challenge-title = Herausforderung gesendet
invite-waiting-for = Warten auf die Antwort von { $name }.
invite-from = { $name } lädt dich zu einer Partie ein
invite-for-other = Diese Herausforderung ist für { $name }.
invite-closed-title = Einladung gilt nicht mehr
invite-declined = Die Herausforderung wurde abgelehnt.
invite-cancelled = Diese Einladung wurde zurückgezogen.
invite-used = Dieser Link wurde schon benutzt. Die Partie hat ohne dich begonnen.
invite-watch = Zuschauen
invite-lobby = Andere Partie suchen
