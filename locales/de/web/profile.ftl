profile-since = Spielt hier seit { $date }
profile-online = Online
profile-guest = Gast
profile-challenge = Herausfordern
profile-keep-games = Konto erstellen und Partien behalten
profile-playing-now = Spielt gerade
profile-watch = Zuschauen
profile-resume = Weiter
profile-rating = Wertung
profile-speed = Tempo
profile-no-rating = Noch keine gewerteten Partien.
profile-chart =
    { $games ->
        [one] Wertung ({ $speed }) über { $games } Partie, von { $first } auf { $last }
       *[other] Wertung ({ $speed }) über { $games } Partien, von { $first } auf { $last }
    }
profile-start = zu Beginn
profile-results = Ergebnisse
profile-as = Mit { color-name }
tally-wins = **{ $count }** gewonnen
tally-draws = **{ $count }** remis
tally-losses = **{ $count }** verloren
profile-review = Auswerten
profile-history = Partien
profile-download = Herunterladen
profile-opponent = Gegner
profile-opponent-example = Teil eines Namens
profile-result = Ergebnis
profile-color = Farbe
profile-kind = Art
profile-any = Alle
outcome-win = Gewonnen
outcome-draw = Remis
outcome-loss = Verloren
profile-no-games = Noch keine beendeten Partien.
profile-no-match-yet = Keine dieser Partien passt. Die nächste Seite sucht in älteren.
profile-no-match = Zu dieser Suche passt keine Partie.
