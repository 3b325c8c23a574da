coach-title = Coach
coach-intro = Fais le bilan d’une partie pour voir pourquoi un coup était mauvais. Chaque erreur qui a une solution claire revient en révision.
coach-drills = Révisions
coach-due =
    { $cards ->
        [one] **{ $cards }** carte à réviser
       *[other] **{ $cards }** cartes à réviser
    }
coach-held =
    { $cards ->
        [one] Tu as { $cards } carte tirée de tes parties.
       *[other] Tu as { $cards } cartes tirées de tes parties.
    }
coach-start = Réviser
coach-nothing-due = Rien à réviser. Ta prochaine carte revient { $when }.
coach-no-cards = Pas encore de cartes. Elles sont tirées de tes erreurs, lors du bilan d’une partie.
coach-against = Contre { $name }
coach-play-computer = Jouer contre l’ordinateur
coach-solve-puzzles = Résoudre des problèmes
weakness-title = Ce qui te coûte le plus
weakness-intro =
    { $games ->
        [one] Chances de gain perdues par des erreurs et des gaffes, d’après le bilan de { $games } partie.
       *[other] Chances de gain perdues par des erreurs et des gaffes, d’après le bilan de { $games } parties.
    }
weakness-none = Fais le bilan de quelques parties, et tu verras ici les erreurs qui te coûtent le plus.
weakness-to-coach = Voir le coach
weakness-other = Sans cause précise
weakness-missed =
    { $count ->
        [one] { $count } occasion manquée
       *[other] { $count } occasions manquées
    }
weakness-allowed =
    { $count ->
        [one] { $count } occasion offerte
       *[other] { $count } occasions offertes
    }
weakness-times = { $count } fois
weakness-lesson = Leçon
weakness-puzzles = Problèmes
coach-games-title = Tes parties
coach-games-none = Termine une partie ici et choisis « Faire le bilan », ou importe les parties que tu as jouées ailleurs.
coach-games-accuracy = { $percent } % de précision
review-state-idle = Pas encore de bilan
review-state-waiting = En attente
review-state-running = Bilan en cours
review-state-done = Bilan prêt
coach-games-progress =
    { $all ->
        [one] Bilans prêts : { $done } sur { $all } partie
       *[other] Bilans prêts : { $done } sur { $all } parties
    }
coach-games-more = Plus de bilans
coach-games-remove = Supprimer ce bilan
coach-games-remove-text = Ses erreurs ne compteront plus, et ses cartes disparaîtront, sauf celles qui viennent aussi d’une autre partie.
coach-import-open = Importer des parties
coach-import-title = Importe tes parties
coach-import-intro = Exporte tes parties de Lichess ou de chess.com en PGN. Une partie déjà présente n’est pas ajoutée deux fois.
coach-import-text = PGN
coach-import-placeholder = Colle-les ici, ou dépose un fichier n’importe où sur la page.
coach-import-submit = Importer
coach-import-who = Qui es-tu parmi ces joueurs ?
coach-import-who-text = Les erreurs de ce joueur deviendront tes révisions.
coach-import-nobody = Aucun d’eux
coach-import-added =
    { $games ->
        [0] Aucune nouvelle partie.
        [one] { $games } partie ajoutée.
       *[other] { $games } parties ajoutées.
    }
coach-import-added-of =
    { $games ->
        [0] Aucune nouvelle partie.
        [one] { $games } partie ajoutée pour { $player }.
       *[other] { $games } parties ajoutées pour { $player }.
    }
coach-import-known =
    { $games ->
        [one] { $games } partie était déjà là.
       *[other] { $games } parties étaient déjà là.
    }
coach-import-without-room =
    { $games ->
        [one] { $games } partie a été laissée de côté, car il y en a trop.
       *[other] { $games } parties ont été laissées de côté, car il y en a trop.
    }
coach-import-cut = Le fichier dépasse 4 Mo : seules les parties du début ont été lues.
coach-import-failed =
    { $games ->
        [one] { $games } partie n’a pas pu être importée :
       *[other] { $games } parties n’ont pas pu être importées :
    }
coach-import-failure = Partie { $number }.
coach-import-untold = Et { $games } de plus.
coach-import-not-me = Je ne suis pas { $player }
coach-import-choose-name = Choisir mon nom
coach-import-warnings = Ces parties ont été importées avec des avertissements :
drill-left = { $cards } à réviser
drill-is-new = Nouvelle
drill-ask = Fais mieux cette fois
drill-ask-text = Tu as fait une erreur ici. Trouve un bon coup pour les { color-name }.
drill-right = Oui, { $san } est juste
drill-wrong = Pas { $san }
drill-again = Essaie un autre coup.
drill-repeated = C’est le coup que tu as joué dans la partie. Essaies-en un autre.
drill-shown = La solution est { $san }
drill-others = Tout aussi bon : { $moves }.
drill-played = Dans la partie, tu as joué { $san }
drill-back = Cette carte revient { $when }.
drill-give-up = Voir la solution
drill-next = Carte suivante
drill-to-review = Voir dans le bilan
drill-finished = C’est tout pour l’instant
ask-title = Demander au coach
ask-intro = Essaie un coup des { color-name } sur cet échiquier : si quelque chose ne va pas, le coach te le dira.
ask-why-not = Pourquoi pas ce coup ?
ask-threat = Quelle est la menace ?
ask-last = Le dernier coup était-il bon ?
ask-again = Essayer un autre coup
ask-thinking = Le coach réfléchit…
ask-line = Voir
insights-title = Tendances
insights-intro = D’après le bilan de tes { $games } parties. Le trait sur chaque barre indique la marge d’erreur.
insights-too-few = Pour voir tes tendances, il faut le bilan de { $least } parties où tu avais un camp. Pour l’instant, tu en as { $games }.
insights-findings = Ce qui ressort
insights-no-findings = Pour l’instant, tout pourrait venir du hasard. D’autres parties en diront plus.
insights-next = À travailler
insights-no-habit = Aucun type d’erreur ne revient assez souvent pour parler d’habitude.
insights-trend = Au fil du temps
insights-trend-intro = La part d’erreurs et de gaffes parmi tes coups, dans les parties jouées jusqu’à chaque date.
insights-kinds = Par type d’erreur
insights-kinds-intro = La part de tes coups où tu as fait ce type d’erreur.
insights-phases = Par phase
insights-time = Par gestion du temps
insights-mistakes = La part d’erreurs et de gaffes parmi tes coups.
insights-openings = Par ouverture
insights-openings-intro = La part des points que tu as marqués.
insights-range =
    { $games ->
        [one] Probablement entre { $low } et { $high }, d’après { $games } partie
       *[other] Probablement entre { $low } et { $high }, d’après { $games } parties
    }
insights-more-games = Il faut plus de parties.
insights-no-clocks = Il faut plus de parties avec les temps de la pendule.
insights-no-openings = Tu n’as encore joué aucune ouverture assez souvent.
