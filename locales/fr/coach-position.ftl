coach-ends-up = { $kind ->
    [allowed] { $side-capital } se retrouvent
   *[missed] { $side-capital } se retrouveraient
}
coach-loses = { $kind ->
    [allowed] { $side-capital } perdent
   *[missed] { $side-capital } perdraient
}
coach-obtains = { $kind ->
    [allowed] { $other-capital } obtiennent
   *[missed] { $other-capital } obtiendraient
}

coach-better = { $better } était meilleur.
coach-lost-ending = Après les échanges, { $side-the } ont une finale perdante.
coach-running-pawn = { $kind ->
    [allowed] { $other-capital } amènent un pion passé jusqu’en { $squares }, tout près de la promotion.
   *[missed] { $other-capital } amèneraient un pion passé jusqu’en { $squares }, tout près de la promotion.
}
coach-passed-pawn = { coach-obtains } un pion passé en { $squares }, qu’aucun pion adverse ne peut arrêter.
coach-exposed-king = { coach-ends-up } avec moins de pions pour abriter leur roi.
coach-lost-castling = { coach-loses } le droit de roquer.
coach-doubled-pawns = { coach-ends-up } avec des pions doublés en { $squares }, qui se gênent.
coach-isolated-pawn = { coach-ends-up } avec un pion isolé en { $squares }, qu’aucun autre pion ne peut protéger.
coach-isolated-pawns = { coach-ends-up } avec des pions isolés en { $squares }, qu’aucun autre pion ne peut protéger.
coach-bishop-pair = { coach-loses } la paire de fous, qui contrôle les cases des deux couleurs.
coach-shut-in = { coach-ends-up } avec { $pieces } hors jeu, presque sans case où aller.
coach-development = { $kind ->
    [allowed] { $side-capital } prennent du retard dans leur développement, avec { $pieces } sur leur première rangée.
   *[missed] { $side-capital } prendraient du retard dans leur développement, avec { $pieces } sur leur première rangée.
}

coach-win-to-draw = Ce coup laisse échapper le gain : avec le meilleur jeu, la partie est maintenant nulle.
coach-win-to-loss = Ce coup transforme une position gagnante en position perdante.
coach-draw-to-loss = Ce coup laisse échapper la nulle : avec le meilleur jeu, la partie est maintenant perdue.
coach-only-moves = { $result ->
    [win] On ne pouvait gagner que par { $moves }.
   *[draw] On ne pouvait tenir la nulle que par { $moves }.
}
coach-many-moves = { $result ->
    [win] { $count } coups gagnaient, par exemple { $moves }.
   *[draw] { $count } coups tenaient la nulle, par exemple { $moves }.
}
coach-outruns-king = { $kind ->
    [allowed] Il permet { $line } : le roi est hors du carré du pion, trop loin pour le rattraper.
   *[missed] Il fallait voir { $line } : le roi adverse est hors du carré du pion, trop loin pour le rattraper.
}
coach-also = { $kind ->
    [allowed] Il permet
   *[missed] Il fallait voir
}
coach-enters-square = { coach-also } { $line } : le roi entre dans le carré { $pawn-of }, assez près pour le rattraper.
coach-key-square = { coach-also } { $line }, qui atteint une case clé : de là, le roi peut conduire { $pawn } à la promotion.
coach-opposition = { coach-also } { $line }, qui prend l’opposition : les rois se font face, et c’est à l’autre camp de jouer.
