lesson-moves-do-not-fit = Ces coups ne correspondent pas à l’exercice. { $refusal }
lesson-out-of-turn = Après ces coups, ce n’est pas à l’élève de jouer.
lesson-too-long = Cela fait trop de coups pour un exercice. Recommence-le.
lesson-checkmate = Échec et mat !
lesson-stalemate-only-draws = Pat ! Le roi n’est pas en échec et ne peut pas bouger : ce n’est qu’une nulle.

lesson-wrong-square = Cette case, c’est { $square }. Cherche { $wanted }.
lesson-caught = { $hunter-capital } prend { $prey-your }.
lesson-stars-collected = Tu as ramassé toutes les étoiles.
lesson-all-captured = Tu as tout pris.
lesson-square-found = Oui, c’est bien { $square }.
lesson-all-home = Chaque pièce est à sa place.
lesson-no-way = D’ici, il n’y a plus moyen de finir.
lesson-home-already = Cette pièce était déjà à sa place.

lesson-no-attack = Ce coup n’attaque pas le roi.
lesson-check = Échec !
lesson-safe-check = Échec, et ta pièce ne risque rien.
lesson-attacker-captured = Tu as pris l’attaquant.
lesson-king-ran = Ton roi s’est mis à l’abri.
lesson-check-blocked = Tu as bloqué l’échec.

lesson-still-has-move = { $side-capital } ont encore un coup.
lesson-king-captures = Le roi prend { $piece-your }.
lesson-no-mate-in-time = Après cette réponse, tu ne peux plus mater à temps.
lesson-not-check = Ce n’est même pas un échec. Attaque le roi !
lesson-checker-captured = Échec, mais pas mat : ta pièce peut être prise.
lesson-king-runs = Échec, mais pas mat : le roi peut fuir.
lesson-check-can-be-blocked = Échec, mais pas mat : une pièce peut bloquer l’échec.
lesson-check-is-no-stalemate = C’est un échec. Dans un pat, rien n’attaque le roi.
lesson-stalemate = Pat : pas d’échec et aucun coup possible. La partie est nulle.
lesson-repetition = La même position est apparue trois fois : la partie est nulle.
lesson-fifty-moves = Cinquante coups sans prise ni coup de pion : la partie est nulle. Recommence.

lesson-castled = Ton roi est à l’abri, et ta tour est prête à jouer.
lesson-castling-lost = Un roi ou une tour qui a bougé ne peut plus jamais roquer.
lesson-not-castling = Ce n’est pas un roque. Déplace le roi de deux cases vers la tour.
lesson-cannot-wait = En échec, ton adversaire ne peut pas attendre. Dégage simplement le passage.
lesson-no-nearer = Ce coup ne te rapproche pas du roque.
lesson-en-passant = Attrapé au passage !
lesson-not-en-passant = Ce n’est pas une prise en passant, et maintenant il est trop tard.

lesson-allows-mate = Maintenant, { $opponent-the } peuvent forcer le mat.
lesson-loses-piece = { $opponent-capital } prennent { $piece-your } et gagnent du matériel.
lesson-loses-points = { $points ->
    [one] Après cette réponse, tu perds { $points } point.
   *[other] Après cette réponse, tu perds { $points } points.
}
lesson-wins-points = { $points ->
    [one] Tu gagnes { $points } point.
   *[other] Tu gagnes { $points } points.
}
lesson-can-win-more = { $points ->
    [one] Ce coup gagne { $points } point, mais tu peux gagner plus.
   *[other] Ce coup gagne { $points } points, mais tu peux gagner plus.
}
lesson-safe = Te voilà hors de danger.
lesson-wins-nothing = Ce coup ne gagne rien. Cherche encore.

lesson-centre = Ton pion prend sa part du centre.
lesson-not-centre = Ce coup ne place pas de nouveau pion sur l’une des quatre cases du centre.
lesson-developed = Une pièce de plus est en jeu.
lesson-not-developing = Ce coup ne sort ni cavalier ni fou.
lesson-queen-too-early = La dame peut attendre. D’abord les cavaliers et les fous.
lesson-moved-twice = Cette pièce est déjà sortie. Choisis-en une qui n’a pas encore bougé.
lesson-knight-on-rim = Au bord, un cavalier atteint deux fois moins de cases. Vise le centre.
lesson-blocks-pawn = Sur cette case, ta pièce barre la route à ton pion central.

lesson-converted = Ton avantage suffit. Il ne reste qu’un mat que tu connais.
lesson-win-gone = Ce coup laisse échapper le gain. Après cette réponse, tu ne peux plus le forcer.
lesson-no-win-in-sight = Après cette réponse, l’ordinateur ne voit plus de gain pour toi. Essaie un autre coup, ou recommence.
lesson-draw-gone = Ce coup perd. Après cette réponse, ton adversaire peut forcer le gain.
lesson-no-draw-in-sight = Après cette réponse, l’ordinateur ne voit plus comment te sauver. Essaie un autre coup, ou recommence.
lesson-nothing-to-win-with = Il n’y a plus de pions, et ton adversaire ne peut pas forcer le gain. Tu as tenu la nulle.
lesson-held = Tu as tenu la nulle.
