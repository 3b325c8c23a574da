pairing-finished = { $rounds ->
    [one] la única ronda ya está emparejada
   *[other] las { $rounds } rondas ya están emparejadas
  }
pairing-too-few = hay menos de dos jugadores para la ronda { $round }
pairing-too-many = hay { $count } jugadores, y solo se pueden emparejar { $limit }
pairing-impossible = la ronda { $round } no tiene ningún emparejamiento válido: en el mejor de los casos, { $count ->
    [one] queda fuera el jugador { $players }
   *[other] quedan fuera los jugadores { $players }
  }. Lo demás se descarta por repetir rival, dar un segundo descanso, dar un color tres veces seguidas o tres veces más que el otro, o juntar a jugadores separados. Empareja la ronda a mano o termina aquí el torneo
pairing-too-intricate = la ronda { $round } tiene más grupos de puntuación e intercambios de los que se pueden evaluar; emparéjala a mano
pairing-not-berger = la ronda { $round } no sigue las tablas de Berger, así que no sirven para la siguiente
tie-break-unknown = el desempate «{ $code }» no es ninguno de estos: { $codes }

trf-fault = línea { $line }, columna { $column }: { $fault }
trf-no-players = el archivo no tiene líneas de jugador, que empiezan por 001
trf-unexpected = «{ $found }» debería ser { $expected ->
    [StartNumber] un número inicial
    [Space] un espacio; las columnas de la línea están desplazadas
    [Opponent] el número inicial de un rival
    [Result] un resultado como 1, = o 0
    [GameResult] el resultado de una partida, ya que hay un rival
    [Color] el color w o b
    [ByeKind] el tipo de descanso: F, H o Z
    [Round] una ronda de 1 a 999
    [FirstColor] el primer color, W o B
   *[Points] un número de puntos, como 0.5
  }
trf-tab = la línea tiene un tabulador, pero sus campos deben alinearse con espacios
trf-too-many-rounds = hay más de { $limit } rondas
trf-twice = el número inicial { $player } se usa dos veces
trf-no-such-player = no existe el jugador { $player }
trf-no-result = esta partida aún no tiene resultado
trf-disagreement = { $what ->
    [Players] la línea del jugador { $player } da otros jugadores para esta partida
    [Colors] la línea del jugador { $player } da otros colores para esta partida
   *[Result] la línea del jugador { $player } da otro resultado para esta partida
  }
trf-absent-but-paired = el jugador { $player } figura aquí como ausente, pero fue emparejado en esa ronda
trf-unsupported = { $feature ->
    [Acceleration] no se admite el emparejamiento acelerado
    [ExtraPoints] no se admite dar puntos extra
    [RankByLine] no se admite ordenar a los jugadores por sus líneas
    [System] no se admite este sistema de emparejamiento
   *[PointsForAbsence] no se admite dar puntos por ausencia
  }
