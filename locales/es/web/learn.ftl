learn-title = Aprende ajedrez
learn-intro = Mira cómo se hace y luego inténtalo tú.
learn-sign-in-for-stars = Inicia sesión para ganar estrellas y guardar tu progreso.
learn-solved = ¡Resuelto!
learn-begin = Empezar la primera lección
learn-resume = Continuar: { $stage }
learn-play-computer = Jugar contra la máquina
learn-stars-of =
    { $most ->
        [one] { $earned } de { $most } estrella
       *[other] { $earned } de { $most } estrellas
    }
learn-solved-of =
    { $all ->
        [one] { $solved } de { $all } ejercicio hecho
       *[other] { $solved } de { $all } ejercicios hechos
    }
learn-explorer = ¿Cómo se mueve?
topic-king = Rey
topic-queen = Dama
topic-rook = Torre
topic-bishop = Alfil
topic-knight = Caballo
topic-pawn = Peón
topic-castling = Enroque
topic-en-passant = Al paso
topic-promotion = Coronación
learn-try-it = Inténtalo tú
learn-all-lessons = Todas las lecciones
learn-steps = Pasos de esta lección
learn-watch = Mirar
learn-exercise = Ejercicio { $number }
learn-exercise-title = { $stage }: ejercicio { $number }
learn-exercise-done =
    { $stars ->
        [one] Ejercicio { $number }, { $stars } estrella
       *[other] Ejercicio { $number }, { $stars } estrellas
    }
learn-play = Reproducir la animación
learn-pause = Pausar la animación
learn-stars-at =
    { $count ->
        [one] Estrella en { $squares }.
       *[other] Estrellas en { $squares }.
    }
learn-aim =
    { $par ->
        [one] Intenta hacerlo en { $par } jugada.
       *[other] Intenta hacerlo en { $par } jugadas.
    }
learn-made =
    { $made ->
        [one] Llevas { $made } jugada. Intenta hacerlo en { $par }.
       *[other] Llevas { $made } jugadas. Intenta hacerlo en { $par }.
    }
learn-remember = Recuerda
learn-hint = Pista
learn-show-move = Ver una jugada
learn-suggestion = Prueba { $move }.
learn-no-suggestion = Te alejaste mucho. Empieza de nuevo para verlo más claro.
learn-restart = Empezar de nuevo
praise-1 = ¡Lo lograste!
praise-2 = ¡Muy bien!
praise-3 = ¡Perfecto!
learn-over-par = Usaste { $made } jugadas. Hazlo en { $par } para ganar otra estrella.
learn-helped = Resuélvelo al primer intento y sin pistas para ganar otra estrella.
learn-next = Siguiente ejercicio
learn-stage-done = ¡Lección completada!
learn-next-stage = Siguiente: { $stage }
learn-open-exercise = Volver al ejercicio { $number }
