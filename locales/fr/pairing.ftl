pairing-finished = { $rounds ->
    [one] l’unique ronde a été appariée
   *[other] les { $rounds } rondes ont toutes été appariées
}
pairing-too-few = moins de deux joueurs sont présents pour la ronde { $round }
pairing-too-many = { $count } joueurs, c’est plus que les { $limit } qui peuvent être appariés
pairing-impossible = la ronde { $round } n’a pas d’appariement valable : au mieux, il reste { $count ->
    [one] le joueur { $players }
   *[other] les joueurs { $players }
  }. Tout le reste est exclu par les rencontres déjà jouées, une deuxième exemption, une couleur trois fois de suite ou trois fois de plus que l’autre, ou les joueurs séparés. Apparie la ronde à la main, ou termine le tournoi ici
pairing-too-intricate = la ronde { $round } a trop de groupes de points et d’échanges à comparer ; apparie-la à la main
pairing-not-berger = la ronde { $round } ne suit pas les tables de Berger, qui ne peuvent donc pas donner la suivante
tie-break-unknown = le départage « { $code } » ne figure pas parmi { $codes }

trf-fault = ligne { $line }, colonne { $column } : { $fault }
trf-no-players = le fichier n’a aucune ligne de joueur, commençant par 001
trf-unexpected = « { $found } » devrait être { $expected ->
    [StartNumber] un numéro de départ
    [Space] une espace ; les colonnes de la ligne sont décalées
    [Opponent] le numéro de départ d’un adversaire
    [Result] un résultat, comme 1, = ou 0
    [GameResult] un résultat de partie, puisqu’il y a un adversaire
    [Color] la couleur w ou b
    [ByeKind] le type d’exemption : F, H ou Z
    [Round] une ronde de 1 à 999
    [FirstColor] la première couleur, W ou B
   *[Points] un nombre de points, comme 0.5
  }
trf-tab = la ligne contient une tabulation, mais ses champs doivent être alignés avec des espaces
trf-too-many-rounds = il y a plus de { $limit } rondes
trf-twice = le numéro de départ { $player } est utilisé deux fois
trf-no-such-player = il n’y a pas de joueur { $player }
trf-no-result = cette partie n’a pas encore de résultat
trf-disagreement = { $what ->
    [Players] la ligne du joueur { $player } donne d’autres joueurs pour cette partie
    [Colors] la ligne du joueur { $player } donne d’autres couleurs pour cette partie
   *[Result] la ligne du joueur { $player } donne un autre résultat pour cette partie
  }
trf-absent-but-paired = le joueur { $player } est noté absent ici, mais a été apparié à cette ronde
trf-unsupported = { $feature ->
    [Acceleration] le système accéléré n’est pas pris en charge
    [ExtraPoints] les points supplémentaires ne sont pas pris en charge
    [RankByLine] le classement des joueurs selon l’ordre des lignes n’est pas pris en charge
    [System] ce système d’appariement n’est pas pris en charge
   *[PointsForAbsence] les points pour absence ne sont pas pris en charge
  }
