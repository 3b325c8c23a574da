coach-chance = { $kind ->
    [allowed] Ce coup permet
    [threat] La menace est
    [answer] Vient alors
   *[missed] Il fallait voir
}
coach-profit = { $kind ->
    [allowed] { $winner-the } gagnent { $gain }
   *[missed] { $winner-the } gagneraient { $gain }
}
coach-taking = { $is_all ->
    [true] { $line } { $piece-pronoun } gagne
   *[false] { $line } gagne { $gain }
}

coach-unproved = { $better } était meilleur ; après le coup joué, la meilleure suite est { $line }.
coach-draw = Ce coup laisse la partie se terminer par une nulle ; { $better } était meilleur.

coach-stalemate = C’est pat, la partie est donc nulle : { $stuck-the } ne sont pas en échec et n’ont aucun coup légal ; { $better } était meilleur.
coach-stalemate-line = { coach-chance } { $line }, avec une nulle par pat.
coach-stalemate-later = { coach-chance } { $line }, qui mène à la nulle par pat.
coach-mate-at-once = { coach-chance } le mat par { $line }.
coach-mate-line = { coach-chance } un mat en { $moves } coups : { $line }.
coach-mate-later = { coach-chance } un mat en { $moves } coups, qui commence par { $line }.
coach-back-rank-at-once = { coach-chance } le mat du couloir par { $line } : le roi est enfermé par ses propres pièces.
coach-back-rank-line = { coach-chance } un mat du couloir en { $moves } coups : { $line }.
coach-back-rank-later = { coach-chance } un mat du couloir en { $moves } coups, qui commence par { $line }.

coach-costly-capture = Cette prise coûte plus qu’elle ne rapporte : { $line } gagne { $gain }.
coach-left-undefended = Ce coup laisse { $piece } sans protection : { coach-taking }.
coach-put-undefended = Ce coup place { $piece }, où rien ne { $piece-pronoun } protège : { coach-taking }.
coach-left-attacked = Ce coup laisse { $piece } attaqué{ $piece-ending } par { $taker-one } : { coach-taking }.
coach-put-attacked = Ce coup place { $piece }, où { $taker-one } l’attaque : { coach-taking }.
coach-left-outnumbered = Ce coup laisse { $piece } avec trop peu de défenseurs : { coach-taking }.
coach-undefended-missed = Il fallait voir que { $piece } était sans protection : { coach-taking }.
coach-recapture-missed = Il fallait reprendre { $piece } par { $line }.
coach-exchange-missed = Il fallait voir { $line }, qui gagne { $gain }.

coach-and-later = { $first } et plus tard { $later }
coach-fork = { coach-chance } { $line }, une fourchette sur { $targets } ; { coach-profit }.
coach-double-attack = { coach-chance } { $line }, avec une attaque simultanée sur { $targets } ; { coach-profit }.
coach-mate-threat = { $kind ->
    [threat] La menace est { $line }, avec l’idée de mater par { $threat } ; { coach-profit }.
   *[other] { coach-chance } { $line }, qui menace de mater par { $threat } ; { coach-profit }.
}
coach-pin = { coach-chance } { $line }, qui cloue { $front } sur { $back } ; { coach-profit }.
coach-attack-on-pinned = { coach-chance } { $line }, qui attaque { $front }, cloué{ $front-ending } sur { $back } ; { coach-profit }.
coach-standing-pin = { coach-chance } { $line }, alors que { $front } est cloué{ $front-ending } sur { $back } ; { coach-profit }.
coach-pinned-guard = { coach-chance } { $line }, et { $guard }, cloué{ $guard-ending } sur le roi, ne peut pas prendre ; { coach-profit }.
coach-skewer = { coach-chance } { $line }, qui prend en enfilade { $front } et, derrière, { $back } ; { coach-profit }.
coach-discovered-check = { coach-chance } { $line }, avec un échec à la découverte donné par { $slider } ; { coach-profit }.
coach-discovered-attack = { coach-chance } { $line }, qui démasque l’attaque { $slider-of } sur { $target } ; { coach-profit }.
coach-double-check = { coach-chance } { $line }, un échec double ; { coach-profit }.
coach-trap = { coach-chance } { $line }, qui enferme { $victim } ; { coach-profit }.
coach-captured-defender = { coach-chance } { $line }, qui élimine un défenseur { $victim-of } ; { coach-profit }.
coach-deflection = { coach-chance } { $line }, qui dévie { $defender } de la défense { $victim-of } ; { coach-profit }.
coach-intermezzo = { coach-chance } { $line }, sans laisser le temps de sauver { $victim } ; { coach-profit }.
coach-overload = { coach-chance } { $line }, qui attaque { $victim }, incapable de partir sans perte ; { coach-profit }.
coach-pressure = { coach-chance } { $line }, qui met la pression sur { $victim } ; { coach-profit }.
coach-promotion-threat = { coach-chance } { $line }, avec une menace de promotion ; { coach-profit }.
coach-promotion = { coach-chance } { $line }, avec la promotion d’un pion ; { coach-profit }.
coach-wins = { coach-chance } { $line }, et { coach-profit }.
coach-wins-later = { coach-chance } { $line }, après quoi { coach-profit }.

coach-line = { coach-chance } { $line }.
coach-defence-fails = Il est tentant de répondre { $defence }.

coach-perpetual = { $kind ->
    [allowed] Ce coup permet { $line }, et { $checker-the } font nulle par échec perpétuel.
   *[missed] Il fallait voir { $line }, et { $checker-the } feraient nulle par échec perpétuel.
}

coach-piece = { $role ->
    [king] le roi
   *[other] { piece.the } en { $square }
}
    .of = { $role ->
        [king] du roi
       *[other] { piece.of } en { $square }
    }
    .pronoun = { piece.pronoun }
    .ending = { piece.ending }

coach-pawns = { $count ->
    [one] un pion
    [2] deux pions
    [3] trois pions
   *[other] { $count } pions
}
coach-knights = { $count ->
    [one] un cavalier
    [2] deux cavaliers
    [3] trois cavaliers
   *[other] { $count } cavaliers
}
coach-bishops = { $count ->
    [one] un fou
    [2] deux fous
    [3] trois fous
   *[other] { $count } fous
}
coach-rooks = { $count ->
    [one] une tour
    [2] deux tours
    [3] trois tours
   *[other] { $count } tours
}
coach-queens = { $count ->
    [one] une dame
    [2] deux dames
    [3] trois dames
   *[other] { $count } dames
}
coach-minor-pieces = { $count ->
    [one] une pièce
    [2] deux pièces
    [3] trois pièces
   *[other] { $count } pièces
}
coach-trade = { $won } contre { $paid }
coach-points = { $points ->
    [one] { $points } point de matériel
   *[other] { $points } points de matériel
}

coach-comment = { $judgement ->
    [inaccuracy] Imprécision. { $why }
    [mistake] Erreur. { $why }
   *[blunder] Gaffe. { $why }
}
coach-sequel = La meilleure suite est { $line }.

coach-motif = { $motif ->
    [hangingPiece] Pièces en prise
    [losingExchange] Mauvais échanges
    [fork] Fourchettes
    [pin] Clouages
    [skewer] Enfilades
    [discoveredAttack] Attaques à la découverte
    [doubleCheck] Échecs doubles
    [trappedPiece] Pièces enfermées
    [capturingDefender] Défenseurs éliminés
    [deflection] Déviations
    [intermezzo] Coups intermédiaires
    [doubleAttack] Attaques doubles
    [mateThreat] Menaces de mat
    [overloading] Pièces surchargées
    [advancedPawn] Menaces de promotion
    [promotion] Promotions
    [backRankMate] Mats du couloir
    [mate] Mats
    [stalemate] Pats
    [pressure] Attaques qui gagnent du matériel
    [failedDefence] Pièges
    [threat] Menaces
    [perpetualCheck] Échecs perpétuels
    [lostWin] Finales gagnantes gâchées
    [lostDraw] Finales nulles gâchées
    [pawnSquare] La règle du carré
    [keySquare] Cases clés
    [opposition] L’opposition
    [lostEnding] Échanges vers une finale perdante
    [runningPawn] Pions proches de la promotion
    [passedPawn] Pions passés
    [exposedKing] Rois exposés
    [lostCastling] Perte du roque
    [doubledPawns] Pions doublés
    [isolatedPawn] Pions isolés
    [bishopPair] La paire de fous
    [shutInPiece] Pièces hors jeu
    [development] Développement
   *[advantage] Autres tactiques
}

puzzle-file-unreadable = il est illisible : { $cause }
puzzle-file-no-header = ce n’est pas un tableau de problèmes : aucune ligne du début ne nomme les colonnes FEN et Moves
puzzle-file-not-text = ce n’est pas du texte, ou c’est de l’UTF-16 sans indicateur d’ordre des octets, qui demande --encoding utf-16le
puzzle-file-long-row = il contient une ligne de plus d’un mégaoctet, ou un guillemet jamais refermé
puzzle-file-row = la ligne { $line } n’est pas un problème : { $cause }

puzzle-no-fen = il lui manque le FEN
puzzle-no-solution = il lui manque la solution
puzzle-bad-number = { $column ->
    [deviation] l’écart type de sa cote, « { $text } », n’est pas un nombre de { $least } à { $most }
   *[rating] sa cote, « { $text } », n’est pas un nombre de { $least } à { $most }
}
puzzle-bad-theme = « { $text } » n’est pas un thème, c’est-à-dire un mot court fait de lettres et de chiffres
puzzle-too-many-themes = elle a { $count } thèmes, bien plus qu’aucun problème
puzzle-too-many-cells = elle a plus de cellules que le tableau n’a de colonnes ; mets entre guillemets celles qui contiennent des virgules
puzzle-open-quote = un de ses guillemets n’est jamais refermé et englobe les lignes suivantes
puzzle-repeated-column = l’en-tête nomme deux fois l’une de ses colonnes
puzzle-bad-fen = son FEN est incorrect : { $cause }
puzzle-bad-move = son coup { $number }, « { $text } », n’est pas un coup légal en notation UCI
puzzle-unpaired-moves = ses coups doivent commencer par celui de l’adversaire et finir par celui du joueur, mais il y en a { $count }
puzzle-too-long = elle a plus de { $most } coups
