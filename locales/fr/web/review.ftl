review-title = Bilan : { $white } contre { $black }
review-heading = Bilan de la partie
review-to-game = Retour à la partie
review-to-coach = Retour au coach
review-download = Télécharger le PGN annoté
review-explore = Explorer sur l’échiquier libre
review-side-title = Changer ton camp
review-side-you = Tu avais les { color-name }
review-side-intro = { $white } avait les Blancs et { $black } les Noirs. Les erreurs de ton camp deviennent tes cartes.
review-side-label = Ton camp
review-side-neither = Aucun
review-clock = Temps restant à la pendule : { $time }
review-status-idle = Cette partie n’est pas dans la file d’attente.
review-status-next = Le coach va commencer.
review-status-waiting =
    { $ahead ->
        [one] On attend le coach : { $ahead } bilan avant celui-ci.
       *[other] On attend le coach : { $ahead } bilans avant celui-ci.
    }
review-status-running = Le coach examine la partie.
review-status-leave = Tu peux quitter cette page. Le bilan sera gardé.
review-status-progress = Avancement du bilan
review-status-start = Faire le bilan
review-player = Joueur
review-accuracy = Précision
judgement-inaccuracy = imprécision
judgement-inaccuracy-heading = imprécisions
verdict-inaccuracy = { $move } est une imprécision
show-next-inaccuracy =
    { $count ->
        [one] { color-name } : { $count } imprécision. Voir la suivante.
       *[other] { color-name } : { $count } imprécisions. Voir la suivante.
    }
judgement-mistake = erreur
judgement-mistake-heading = erreurs
verdict-mistake = { $move } est une erreur
show-next-mistake =
    { $count ->
        [one] { color-name } : { $count } erreur. Voir la suivante.
       *[other] { color-name } : { $count } erreurs. Voir la suivante.
    }
judgement-blunder = gaffe
judgement-blunder-heading = gaffes
verdict-blunder = { $move } est une gaffe
show-next-blunder =
    { $count ->
        [one] { color-name } : { $count } gaffe. Voir la suivante.
       *[other] { color-name } : { $count } gaffes. Voir la suivante.
    }
judgement-praise = bien vu
verdict-praise = { $move } est bien vu
level-moments = Les plus instructifs
level-praised = Bien vu
level-rating = Pour un joueur coté
review-graph = Les chances de gain des Blancs partent de { $start } %, varient entre { $least } % et { $most } %, et finissent à { $end } %.
review-chances = Chances de gain des Blancs : { $percent } % ({ $score })
review-swing = Les chances des { color-name } tombent de { $before } % à { $after } %.
review-ready = Le bilan est prêt.
review-intro = Parcours la partie, ou va tout droit aux erreurs.
arrow-better = Le meilleur coup
arrow-reply = La réponse adverse
arrow-attack = Ce qui est alors attaqué
review-flawless = Le coach n’a rien trouvé à signaler.
verdict-best = { $move } est le choix du moteur
verdict-sound = { $move } est correct
review-preferred = Le moteur préférait { $san }, mais l’écart est minime.
line-better = Mieux
line-refutation = Réfutation
review-leave-line = Retour aux coups de la partie
review-lesson = Leçon : { $title }
review-first-fault = Première erreur
review-next-fault = Erreur suivante
review-drill =
    { $cards ->
        [one] Réviser { $cards } carte
       *[other] Réviser { $cards } cartes
    }
