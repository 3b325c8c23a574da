puzzles-title = Problèmes
puzzles-title-themed = Problèmes : { $theme }
puzzles-themes = Thèmes des problèmes
puzzles-themes-intro = Travaille une idée jusqu’à la voir d’un coup d’œil. Chaque problème est choisi selon ta cote.
puzzles-more-themes = Autres thèmes
puzzles-play-mixed =
    { $puzzles ->
        [one] { $puzzles } problème, tous thèmes mêlés
       *[other] Un mélange des { $puzzles } problèmes
    }
puzzles-change-theme = Choisir un thème
puzzles-rating = Ta cote
puzzles-ask = À toi de jouer
puzzles-ask-text = Trouve le meilleur coup pour les { color-name }.
puzzles-onward-title = C’est ça
puzzles-onward-text = Continue.
puzzles-wrong = Pas { $san }
puzzles-wrong-text = Essaie un autre coup.
puzzles-solved-title = Réussi
puzzles-solved-text = Et dès le premier essai.
puzzles-finished-text = Tu as fini par trouver.
puzzles-shown-title = La solution
puzzles-shown-text = Parcours-la avec les flèches.
puzzles-hint-title = Un indice
puzzles-hint-piece = Joue la pièce qui est en { $square }.
puzzles-hint-move = Joue { $san }.
puzzles-hint = Indice
puzzles-show-move = Voir le coup
puzzles-solution = Solution
puzzles-next = Problème suivant
puzzles-explore = Explorer sur l’échiquier libre
puzzles-unrated = Tu as déjà essayé ce problème : il ne compte pas pour ta cote.
puzzles-hinted = Avec un indice, ce problème ne compte pas pour ta cote.
puzzles-rated = Ce problème est coté { $rating }.
puzzles-source = Voir sa partie

puzzles-review = Problèmes ratés
puzzles-review-left =
    { $puzzles ->
        [one] Il reste { $puzzles } problème. Résous-le sans erreur ni indice, et il quittera la liste.
       *[other] Il reste { $puzzles } problèmes. Chaque problème résolu sans erreur ni indice quitte la liste.
    }
puzzles-review-none = Il n’y a rien à revoir. Un problème raté t’attend ici jusqu’à ce que tu le réussisses.

puzzles-run = Sprint
puzzles-run-intro = Résous le plus de problèmes possible en trois minutes. Ils sont de plus en plus durs, et le sprint s’arrête à la troisième erreur. Ta cote ne change pas.
puzzles-run-start = Lancer un sprint
puzzles-run-solved = Réussis
puzzles-run-time = Temps restant
puzzles-run-score =
    { $puzzles ->
        [one] Tu as résolu { $puzzles } problème
       *[other] Tu as résolu { $puzzles } problèmes
    }
puzzles-run-record = Ton record est de { $puzzles }.
puzzles-run-new-record = C’est ton meilleur sprint jusqu’ici.
puzzles-run-was-solved = Problème { $number } : réussi
puzzles-run-was-missed = Problème { $number } : raté

theme-group-tactics = Tactique
theme-hangingPiece = Pièce en prise
theme-hangingPiece-text = Il y a quelque chose à prendre gratuitement.
theme-fork = Fourchette
theme-fork-text = Une pièce en attaque deux.
theme-pin = Clouage
theme-pin-text = Une pièce ne peut pas bouger sans en exposer une plus importante.
theme-skewer = Enfilade
theme-skewer-text = Une pièce doit bouger, et celle de derrière tombe.
theme-discoveredAttack = Attaque à la découverte
theme-discoveredAttack-text = Une pièce s’écarte devant une autre.
theme-trappedPiece = Pièce enfermée
theme-trappedPiece-text = Elle n’a plus aucune case sûre.
theme-promotion = Promotion
theme-promotion-text = Un pion va jusqu’au bout.
theme-sacrifice = Sacrifice
theme-sacrifice-text = Donne maintenant pour gagner plus ensuite.
theme-deflection = Déviation
theme-deflection-text = Éloigne un défenseur de son poste.
theme-attraction = Attraction
theme-attraction-text = Attire une pièce sur la mauvaise case.
theme-doubleCheck = Échec double
theme-doubleCheck-text = Deux échecs à la fois : le roi doit bouger.
theme-quietMove = Coup calme
theme-quietMove-text = Ni échec, ni prise, et pourtant imparable.
theme-capturingDefender = Élimination du défenseur
theme-capturingDefender-text = Prends le défenseur, puis ce qu’il protégeait.
theme-intermezzo = Coup intermédiaire
theme-intermezzo-text = Il y a mieux à faire avant de reprendre.
theme-discoveredCheck = Échec à la découverte
theme-discoveredCheck-text = Une pièce bouge, et une autre fait échec.
theme-attackingF2F7 = Attaque sur f7 ou f2
theme-attackingF2F7-text = La case faible à côté du roi.

theme-group-special = Coups spéciaux
theme-underPromotion = Sous-promotion
theme-underPromotion-text = La dame n’est pas toujours le meilleur choix.
theme-enPassant = Prise en passant
theme-enPassant-text = Attrape un pion au passage.
theme-castling = Roque
theme-castling-text = Il peut aussi servir à attaquer.
theme-advancedPawn = Pion avancé
theme-advancedPawn-text = Un pion proche de la promotion fait la différence.

theme-group-checkmates = Mats
theme-mate = Échec et mat
theme-mate-text = Termine la partie.
theme-mateIn1 = Mat en 1
theme-mateIn1-text = Un coup, et c’est fini.
theme-mateIn2 = Mat en 2
theme-mateIn2-text = Un premier coup qui ne laisse aucune issue.
theme-mateIn3 = Mat en 3
theme-mateIn3-text = Vois trois coups à l’avance.
theme-mateIn4 = Mat en 4
theme-mateIn4-text = Une longue chasse au roi.
theme-mateIn5 = Mat en 5 ou plus
theme-mateIn5-text = Les chasses les plus longues.
theme-backRankMate = Mat du couloir
theme-backRankMate-text = Le roi est enfermé par ses propres pièces.
theme-smotheredMate = Mat à l’étouffée
theme-smotheredMate-text = Un cavalier mate un roi qui ne peut pas bouger.

theme-group-phases = Phases de la partie
theme-opening = Ouverture
theme-opening-text = Les pièges des premiers coups.
theme-middlegame = Milieu de partie
theme-middlegame-text = La plupart des pièces sont en jeu.
theme-endgame = Finale
theme-endgame-text = Il reste peu de pièces.

theme-group-length = Longueur
theme-oneMove = Un coup
theme-oneMove-text = Vois-le et joue-le.
theme-short = Deux coups
theme-short-text = Un coup fort, puis sa suite.
theme-long = Trois coups
theme-long-text = Garde une courte variante en tête.
theme-veryLong = Quatre coups ou plus
theme-veryLong-text = Calcule jusqu’au bout.

theme-advantage = Avantage
theme-crushing = Avantage écrasant
theme-equality = Égalité
theme-defensiveMove = Coup défensif
theme-pawnEndgame = Finale de pions
theme-knightEndgame = Finale de cavaliers
theme-bishopEndgame = Finale de fous
theme-rookEndgame = Finale de tours
theme-queenEndgame = Finale de dames
theme-queenRookEndgame = Finale de dames et tours
theme-doubleAttack = Attaque double
theme-losingExchange = Mauvais échange
theme-mateThreat = Menace de mat
theme-overloading = Surcharge
theme-stalemate = Pat
