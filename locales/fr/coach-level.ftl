ask-best = { $played } est un bon coup : le coach n’en trouve pas de meilleur.
ask-sound = Le coach n’a rien à reprocher à { $played }. Il préfère { $best }, mais les chances sont presque les mêmes.
ask-already-decided = Le coach préfère { $best }, mais { $played } ne change presque rien aux chances : { $winner-the } ont une position gagnante dans les deux cas.
ask-fault = { $judgement ->
    [inaccuracy] { $played } est une imprécision. { $why }
    [mistake] { $played } est une erreur. { $why }
   *[blunder] { $played } est une gaffe. { $why }
}
ask-no-threat = Le coach ne trouve pas de menace directe. S’ils avaient le trait, { $opponent-the } joueraient { $best }.
ask-no-move = Il n’y a pas de menace : { $opponent-the } n’auraient aucun coup légal.
ask-in-check = { $turn-capital } doivent d’abord parer l’échec.
ask-game-over = La partie est terminée.

level-finders = { $percent ->
    [0] Presque aucun joueur coté { $rating } ne trouverait { $best }.
    [100] Presque tous les joueurs cotés { $rating } trouveraient { $best }.
   *[other] Sur 100 joueurs cotés { $rating }, environ { $percent } trouveraient { $best }.
}
level-common = { $percent ->
    [100] Presque tous feraient la même erreur.
   *[other] Environ { $percent } sur 100 feraient la même erreur.
}
level-usual = Le coup le plus tentant, { $usual }, est nettement moins bon.
level-hasty = { $seconds ->
    [0] Ce coup a été joué en moins d’une seconde, avec { $left } à la pendule. Avant de jouer, regarde tous les échecs et toutes les prises des deux camps.
    [one] Ce coup a été joué en { $seconds } seconde, avec { $left } à la pendule. Avant de jouer, regarde tous les échecs et toutes les prises des deux camps.
   *[other] Ce coup a été joué en { $seconds } secondes, avec { $left } à la pendule. Avant de jouer, regarde tous les échecs et toutes les prises des deux camps.
}
level-long = Ce coup a demandé { $spent } de réflexion : ce n’était donc pas de la précipitation, et la position mérite d’être revue.
level-short-of-time = Il ne restait que { $left } à la pendule. Essaie de garder du temps pour cette phase de la partie.

insight-phase = { $phase ->
    [opening] Ouverture
    [middlegame] Milieu de partie
   *[ending] Finale
}
insight-tempo = { $tempo ->
    [hasty] En jouant vite
    [steady] À un rythme régulier
    [long] Après une longue réflexion
   *[short] En manque de temps
}
insight-opening = { $name }, avec { $side-the }
insight-change = { $is_better ->
    [true] Tu fais moins d’erreurs : { $now } % de tes coups dans tes { $games } dernières parties, contre { $before } % avant.
   *[false] Tu fais plus d’erreurs : { $now } % de tes coups dans tes { $games } dernières parties, contre { $before } % avant.
}
insight-kind-change = { $is_better ->
    [true] { $kind } : ce type d’erreur est devenu plus rare dans tes { $games } dernières parties.
   *[false] { $kind } : ce type d’erreur est devenu plus fréquent dans tes { $games } dernières parties.
}
insight-worst-phase = { $phase ->
    [opening] C’est dans l’ouverture que tu te trompes le plus : { $own } % de tes coups, contre { $rest } % dans le reste de la partie.
    [middlegame] C’est en milieu de partie que tu te trompes le plus : { $own } % de tes coups, contre { $rest } % dans le reste de la partie.
   *[ending] C’est en finale que tu te trompes le plus : { $own } % de tes coups, contre { $rest } % dans le reste de la partie.
}
insight-worst-tempo = { $tempo ->
    [hasty] Quand tu joues vite, { $own } % de tes coups sont des erreurs, contre { $rest } % à un rythme régulier.
   *[short] Quand tu manques de temps, { $own } % de tes coups sont des erreurs, contre { $rest } % à un rythme régulier.
}
insight-worst-opening = Dans l’ouverture « { $name } », avec { $side-the }, tu marques { $own } % des points, contre { $rest } % dans tes autres parties avec cette couleur.
insight-next = Ce type d’erreur apparaît dans { $games } de tes { $recent } dernières parties. C’est l’habitude qui t’a coûté le plus cher.
