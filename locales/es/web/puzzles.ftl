puzzles-title = Problemas
puzzles-title-themed = Problemas: { $theme }
puzzles-themes = Temas de problemas
puzzles-themes-intro = Practica una idea hasta verla de un vistazo. Cada problema se elige según tu rating.
puzzles-more-themes = Más temas
puzzles-play-mixed =
    { $puzzles ->
        [one] { $puzzles } problema en total
       *[other] Una mezcla de los { $puzzles } problemas
    }
puzzles-change-theme = Elegir un tema
puzzles-rating = Tu rating
puzzles-ask = Te toca
puzzles-ask-text = Encuentra la mejor jugada de las { color-small }.
puzzles-onward-title = Eso es
puzzles-onward-text = Sigue así.
puzzles-wrong = No es { $san }
puzzles-wrong-text = Prueba otra jugada.
puzzles-solved-title = Resuelto
puzzles-solved-text = Correcto al primer intento.
puzzles-finished-text = Al final lo lograste.
puzzles-shown-title = La solución
puzzles-shown-text = Recórrela con las flechas.
puzzles-hint-title = Una pista
puzzles-hint-piece = Mueve la pieza de { $square }.
puzzles-hint-move = Juega { $san }.
puzzles-hint = Pista
puzzles-show-move = Ver la jugada
puzzles-solution = Solución
puzzles-next = Otro problema
puzzles-explore = Explorar en el tablero de práctica
puzzles-unrated = Ya habías intentado este problema, así que no cuenta para tu rating.
puzzles-hinted = Con una pista, este problema no cuenta para tu rating.
puzzles-rated = Este problema tiene un rating de { $rating }.
puzzles-source = Ver su partida

puzzles-review = Problemas fallados
puzzles-review-left =
    { $puzzles ->
        [one] Queda { $puzzles } problema. Resuélvelo sin fallos ni pistas, y saldrá de la lista.
       *[other] Quedan { $puzzles } problemas. Cada uno que resuelvas sin fallos ni pistas saldrá de la lista.
    }
puzzles-review-none = No hay nada que repasar. Si fallas un problema, te espera aquí hasta que sepas resolverlo.

puzzles-run = Contrarreloj
puzzles-run-intro = Resuelve todos los que puedas en tres minutos. Cada vez son más difíciles, y al tercer fallo se acaba. Tu rating no cambia.
puzzles-run-start = Empezar
puzzles-run-solved = Resueltos
puzzles-run-time = Tiempo restante
puzzles-run-score =
    { $puzzles ->
        [one] Resolviste { $puzzles } problema
       *[other] Resolviste { $puzzles } problemas
    }
puzzles-run-record = Tu récord es { $puzzles }.
puzzles-run-new-record = Es tu mejor marca hasta ahora.
puzzles-run-was-solved = Problema { $number }: resuelto
puzzles-run-was-missed = Problema { $number }: fallado

theme-group-tactics = Táctica
theme-hangingPiece = Pieza colgada
theme-hangingPiece-text = Algo se puede capturar gratis.
theme-fork = Horquilla
theme-fork-text = Una pieza ataca a dos.
theme-pin = Clavada
theme-pin-text = Una pieza no puede moverse sin exponer otra más valiosa.
theme-skewer = Enfilada
theme-skewer-text = Una pieza tiene que apartarse, y cae la de detrás.
theme-discoveredAttack = Ataque a la descubierta
theme-discoveredAttack-text = Una pieza le abre paso a otra.
theme-trappedPiece = Pieza atrapada
theme-trappedPiece-text = No le queda ninguna casilla segura.
theme-promotion = Coronación
theme-promotion-text = Un peón llega hasta el final.
theme-sacrifice = Sacrificio
theme-sacrifice-text = Entrega algo ahora para ganar más después.
theme-deflection = Desviación
theme-deflection-text = Aleja a un defensor de su tarea.
theme-attraction = Atracción
theme-attraction-text = Atrae una pieza a una mala casilla.
theme-doubleCheck = Jaque doble
theme-doubleCheck-text = Dos jaques a la vez: el rey tiene que moverse.
theme-quietMove = Jugada tranquila
theme-quietMove-text = Sin jaque, sin captura y sin defensa posible.
theme-capturingDefender = Captura del defensor
theme-capturingDefender-text = Captura al guardián, y luego lo que defendía.
theme-intermezzo = Jugada intermedia
theme-intermezzo-text = Hay algo que hacer antes de recapturar.
theme-discoveredCheck = Jaque a la descubierta
theme-discoveredCheck-text = Una pieza se mueve, y otra da jaque.
theme-attackingF2F7 = Ataque a f7 o f2
theme-attackingF2F7-text = La casilla débil junto al rey.

theme-group-special = Jugadas especiales
theme-underPromotion = Coronación menor
theme-underPromotion-text = La dama no siempre es lo mejor.
theme-enPassant = Captura al paso
theme-enPassant-text = Atrapa un peón mientras pasa.
theme-castling = Enroque
theme-castling-text = También puede ser un ataque.
theme-advancedPawn = Peón avanzado
theme-advancedPawn-text = Decide un peón a punto de coronar.

theme-group-checkmates = Mates
theme-mate = Jaque mate
theme-mate-text = Remata la partida.
theme-mateIn1 = Mate en 1
theme-mateIn1-text = Una jugada y se acabó.
theme-mateIn2 = Mate en 2
theme-mateIn2-text = Una primera jugada que no deja salida.
theme-mateIn3 = Mate en 3
theme-mateIn3-text = Calcula tres jugadas.
theme-mateIn4 = Mate en 4
theme-mateIn4-text = Una larga caza del rey.
theme-mateIn5 = Mate en 5 o más
theme-mateIn5-text = Las cacerías más largas.
theme-backRankMate = Mate del pasillo
theme-backRankMate-text = El rey está encerrado por sus propias piezas.
theme-smotheredMate = Mate de la coz
theme-smotheredMate-text = Un caballo da mate a un rey que no puede moverse.

theme-group-phases = Fases de la partida
theme-opening = Apertura
theme-opening-text = Celadas en las primeras jugadas.
theme-middlegame = Medio juego
theme-middlegame-text = Con la mayoría de las piezas en juego.
theme-endgame = Final
theme-endgame-text = Cuando quedan pocas piezas.

theme-group-length = Duración
theme-oneMove = Una jugada
theme-oneMove-text = Encuéntrala y juégala.
theme-short = Dos jugadas
theme-short-text = Un golpe y su remate.
theme-long = Tres jugadas
theme-long-text = Sigue una línea corta con la mente.
theme-veryLong = Cuatro jugadas o más
theme-veryLong-text = Calcula hasta el final.

theme-advantage = Ventaja
theme-crushing = Ventaja decisiva
theme-equality = Igualdad
theme-defensiveMove = Jugada defensiva
theme-pawnEndgame = Final de peones
theme-knightEndgame = Final de caballos
theme-bishopEndgame = Final de alfiles
theme-rookEndgame = Final de torres
theme-queenEndgame = Final de damas
theme-queenRookEndgame = Final de damas y torres
theme-doubleAttack = Ataque doble
theme-losingExchange = Mal cambio
theme-mateThreat = Amenaza de mate
theme-overloading = Sobrecarga
theme-stalemate = Ahogado
