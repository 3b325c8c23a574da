learn-title = Apprendre les échecs
learn-intro = Regarde comment on fait, puis essaie à ton tour.
learn-sign-in-for-stars = Connecte-toi pour gagner des étoiles et garder tes progrès.
learn-solved = Réussi !
learn-begin = Commencer la première leçon
learn-resume = Continuer : { $stage }
learn-play-computer = Jouer contre l’ordinateur
learn-stars-of = Étoiles : { $earned } sur { $most }
learn-solved-of = Exercices réussis : { $solved } sur { $all }
learn-explorer = Comment ça se déplace ?
topic-king = Roi
topic-queen = Dame
topic-rook = Tour
topic-bishop = Fou
topic-knight = Cavalier
topic-pawn = Pion
topic-castling = Roque
topic-en-passant = En passant
topic-promotion = Promotion
learn-try-it = À toi d’essayer
learn-all-lessons = Toutes les leçons
learn-steps = Étapes de la leçon
learn-watch = Regarder
learn-exercise = Exercice { $number }
learn-exercise-title = { $stage } : exercice { $number }
learn-exercise-done =
    { $stars ->
        [one] Exercice { $number }, { $stars } étoile
       *[other] Exercice { $number }, { $stars } étoiles
    }
learn-play = Lancer l’animation
learn-pause = Mettre l’animation en pause
learn-stars-at =
    { $count ->
        [one] Étoile en { $squares }.
       *[other] Étoiles en { $squares }.
    }
learn-aim =
    { $par ->
        [one] Objectif : { $par } coup.
       *[other] Objectif : { $par } coups.
    }
learn-made =
    { $made ->
        [one] { $made } coup joué. Objectif : { $par }.
       *[other] { $made } coups joués. Objectif : { $par }.
    }
learn-remember = À retenir
learn-hint = Indice
learn-show-move = Voir un coup
learn-suggestion = Essaie { $move }.
learn-no-suggestion = Tu as fait un long détour. Recommence pour y voir plus clair.
learn-restart = Recommencer
praise-1 = Tu as réussi !
praise-2 = Bravo !
praise-3 = Parfait !
learn-over-par = Il t’a fallu { $made } coups. Réussis en { $par } pour gagner une étoile de plus.
learn-helped = Réussis du premier coup et sans indice pour gagner une étoile de plus.
learn-next = Exercice suivant
learn-stage-done = Leçon terminée !
learn-next-stage = Suite : { $stage }
learn-open-exercise = Retour à l’exercice { $number }
