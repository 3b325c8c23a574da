profile-since = Inscription : { $date }
profile-online = En ligne
profile-guest = Invité
profile-challenge = Défier
profile-keep-games = Crée un compte pour garder ces parties
profile-playing-now = En train de jouer
profile-watch = Regarder
profile-resume = Continuer
profile-rating = Cote
profile-speed = Cadence
profile-no-rating = Pas encore de partie classée.
profile-chart =
    { $games ->
        [one] Cote ({ $speed }) sur { $games } partie, de { $first } à { $last }
       *[other] Cote ({ $speed }) sur { $games } parties, de { $first } à { $last }
    }
profile-start = au départ
profile-results = Résultats
profile-as = Avec les { color-name }
tally-wins =
    { $count ->
        [one] **{ $count }** victoire
       *[other] **{ $count }** victoires
    }
tally-draws =
    { $count ->
        [one] **{ $count }** nulle
       *[other] **{ $count }** nulles
    }
tally-losses =
    { $count ->
        [one] **{ $count }** défaite
       *[other] **{ $count }** défaites
    }
profile-review = Bilan
profile-history = Parties
profile-download = Télécharger
profile-opponent = Adversaire
profile-opponent-example = Un bout du nom suffit
profile-result = Résultat
profile-color = Camp
profile-kind = Type
profile-any = Tout
outcome-win = Victoire
outcome-draw = Nulle
outcome-loss = Défaite
profile-no-games = Pas encore de partie terminée.
profile-no-match-yet = Aucune de ces parties ne correspond. La page suivante cherche parmi les plus anciennes.
profile-no-match = Aucune partie ne correspond à cette recherche.
