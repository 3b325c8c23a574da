ask-best = { $played } es buena: el entrenador no encuentra otra mejor.
ask-sound = El entrenador no ve nada malo en { $played }. Prefiere { $best }, pero las posibilidades son casi las mismas.
ask-already-decided = El entrenador prefiere { $best }, pero { $played } apenas cambia las cosas, porque { $winner-the } ganan de todos modos.
ask-fault = { $judgement ->
    [inaccuracy] { $played } es una imprecisión. { $why }
    [mistake] { $played } es un error. { $why }
   *[blunder] { $played } es un error grave. { $why }
}
ask-no-threat = El entrenador no ve ninguna amenaza directa. Si les tocara mover, { $opponent-the } jugarían { $best }.
ask-no-move = No hay amenaza: { $opponent-the } no tendrían jugadas legales.
ask-in-check = { $turn-capital } están en jaque, y primero tienen que salir de él.
ask-game-over = La partida terminó.

level-finders = { $percent ->
    [0] Casi nadie con un rating de { $rating } encontraría { $best }.
    [100] Casi todos los jugadores con un rating de { $rating } encontrarían { $best }.
   *[other] Unos { $percent } de cada 100 jugadores con un rating de { $rating } encontrarían { $best }.
}
level-common = { $percent ->
    [100] Casi todos cometerían el mismo error.
   *[other] Unos { $percent } de cada 100 cometerían el mismo error.
}
level-usual = La jugada más tentadora, { $usual }, es claramente peor.
level-hasty = La jugada se hizo en { $seconds ->
    [0] menos de un segundo
    [one] { $seconds } segundo
   *[other] { $seconds } segundos
}, con { $left } en el reloj. Antes de mover, mira todos los jaques y las capturas de los dos bandos.
level-long = La jugada consumió { $spent } en el reloj, así que no fue por prisa: vale la pena volver a mirar esta posición.
level-short-of-time = El reloj solo marcaba { $left }. Intenta guardar algo de tiempo para esta parte de la partida.

insight-phase = { $phase ->
    [opening] Apertura
    [middlegame] Medio juego
   *[ending] Final
}
insight-tempo = { $tempo ->
    [hasty] Al jugar rápido
    [steady] A ritmo normal
    [long] Tras pensar mucho
   *[short] En apuros de tiempo
}
insight-opening = { $name }, con { $side-the }
insight-change = Cometes { $is_better ->
    [true] menos
   *[false] más
} errores que antes: { $now } por cada 100 jugadas en tus últimas { $games } partidas, frente a { $before } en las anteriores.
insight-kind-change = { $kind }: este tipo de error es { $is_better ->
    [true] menos
   *[false] más
} frecuente en tus últimas { $games } partidas.
insight-worst-phase = Donde más te equivocas es en { $phase ->
    [opening] la apertura
    [middlegame] el medio juego
   *[ending] el final
}: { $own } de cada 100 jugadas, frente a { $rest } en el resto de la partida.
insight-worst-tempo = { $tempo ->
    [hasty] Cuando juegas rápido
   *[short] En apuros de tiempo
}, te equivocas en { $own } de cada 100 jugadas, frente a { $rest } a ritmo normal.
insight-worst-opening = En la apertura «{ $name }», con { $side-the }, sumas el { $own }% de los puntos, frente al { $rest }% en tus otras partidas con ese color.
insight-next = Este tipo de error apareció en { $games } de tus últimas { $recent } partidas, y te costó más que cualquier otro hábito.
