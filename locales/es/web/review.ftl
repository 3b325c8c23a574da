review-title = Revisión: { $white } contra { $black }
review-heading = Revisión de la partida
review-to-game = Volver a la partida
review-to-coach = Volver al entrenador
review-download = Descargar el PGN comentado
review-explore = Explorar en el tablero de práctica
review-side-title = Cambiar tu bando
review-side-you = Jugaste con { color-small }
review-side-intro = { $white } llevaba las blancas y { $black }, las negras. Los errores de tu bando serán tus tarjetas.
review-side-label = Jugaste con
review-side-neither = Ninguno
review-clock = Tiempo en el reloj: { $time }
review-status-idle = Esta partida no está en la lista de espera.
review-status-next = El entrenador está a punto de empezar.
review-status-waiting =
    { $ahead ->
        [one] Esperando al entrenador: hay { $ahead } revisión antes de esta.
       *[other] Esperando al entrenador: hay { $ahead } revisiones antes de esta.
    }
review-status-running = El entrenador está revisando la partida.
review-status-leave = Puedes salir de esta página. La revisión se guardará.
review-status-progress = Progreso de la revisión
review-status-start = Revisarla
review-player = Jugador
review-accuracy = Precisión
judgement-inaccuracy = imprecisión
judgement-inaccuracy-heading = imprecisiones
verdict-inaccuracy = { $move } es una imprecisión
show-next-inaccuracy =
    { $count ->
        [one] { color-name }: { $count } imprecisión. Ver la siguiente.
       *[other] { color-name }: { $count } imprecisiones. Ver la siguiente.
    }
judgement-mistake = error
judgement-mistake-heading = errores
verdict-mistake = { $move } es un error
show-next-mistake =
    { $count ->
        [one] { color-name }: { $count } error. Ver el siguiente.
       *[other] { color-name }: { $count } errores. Ver el siguiente.
    }
judgement-blunder = error grave
judgement-blunder-heading = errores graves
verdict-blunder = { $move } es un error grave
show-next-blunder =
    { $count ->
        [one] { color-name }: { $count } error grave. Ver el siguiente.
       *[other] { color-name }: { $count } errores graves. Ver el siguiente.
    }
judgement-praise = bien visto
verdict-praise = { $move } es un gran hallazgo
level-moments = Donde más aprender
level-praised = Bien visto
level-rating = Para un rating de
review-graph = Las opciones de ganar de las blancas empiezan en un { $start }%, varían entre un { $least }% y un { $most }%, y terminan en un { $end }%.
review-chances = Opciones de ganar de las blancas: { $percent }% ({ $score })
review-swing = Las opciones de las { color-small } bajan del { $before }% al { $after }%.
review-ready = La revisión está lista.
review-intro = Recorre la partida, o ve directamente a lo que salió mal.
arrow-better = La jugada recomendada
arrow-reply = La respuesta del rival
arrow-attack = Lo que queda atacado
review-flawless = El entrenador no encontró nada que señalar.
verdict-best = { $move } es la jugada que elige el motor
verdict-sound = { $move } es correcta
review-preferred = El motor prefería { $san }, pero por tan poco que no importa.
line-better = Mejor
line-refutation = Refutación
review-leave-line = Volver a las jugadas de la partida
review-lesson = Lección: { $title }
review-first-fault = Primer error
review-next-fault = Siguiente error
review-drill =
    { $cards ->
        [one] Repasar { $cards } tarjeta
       *[other] Repasar { $cards } tarjetas
    }
