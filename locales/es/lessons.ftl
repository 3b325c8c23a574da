lesson-moves-do-not-fit = Estas jugadas no encajan en el ejercicio. { $refusal }
lesson-out-of-turn = Después de estas jugadas no le toca a quien hace el ejercicio.
lesson-too-long = Son demasiadas jugadas para un ejercicio. Empieza de nuevo.
lesson-checkmate = ¡Jaque mate!
lesson-stalemate-only-draws = ¡Ahogado! El rey no está en jaque y no puede moverse, así que solo son tablas.

lesson-wrong-square = Esa casilla es { $square }. Busca { $wanted }.
lesson-caught = { $hunter-capital } captura tu { $prey }.
lesson-stars-collected = Ya tienes todas las estrellas.
lesson-all-captured = Capturaste todas las piezas.
lesson-square-found = Sí, esa es { $square }.
lesson-all-home = Todas las piezas están en casa.
lesson-no-way = Desde aquí no hay forma de terminar.
lesson-home-already = Esa pieza ya estaba en casa.

lesson-no-attack = Esa jugada no ataca al rey.
lesson-check = ¡Jaque!
lesson-safe-check = Jaque, y tu pieza está a salvo.
lesson-attacker-captured = Capturaste la pieza atacante.
lesson-king-ran = Tu rey huyó y está a salvo.
lesson-check-blocked = Tapaste el jaque.

lesson-still-has-move = { $side-capital } todavía tienen una jugada.
lesson-king-captures = El rey captura tu { $piece }.
lesson-no-mate-in-time = Con esta respuesta ya no hay mate a tiempo.
lesson-not-check = Eso ni siquiera es jaque. ¡Ataca al rey!
lesson-checker-captured = Es jaque, pero no mate: pueden capturar tu pieza.
lesson-king-runs = Es jaque, pero no mate: el rey puede huir.
lesson-check-can-be-blocked = Es jaque, pero no mate: se puede tapar.
lesson-check-is-no-stalemate = Eso es jaque. En un ahogado nada ataca al rey.
lesson-stalemate = Ahogado: no hay jaque ni jugadas. La partida termina en tablas.
lesson-repetition = La misma posición se dio tres veces, y eso son tablas.
lesson-fifty-moves = Cincuenta jugadas sin capturas ni movimientos de peón son tablas. Empieza de nuevo.

lesson-castled = Tu rey está en su refugio y tu torre, lista para jugar.
lesson-castling-lost = Un rey o una torre que ya se movió no puede enrocar nunca más.
lesson-not-castling = Eso no es enrocar. Mueve el rey dos casillas hacia la torre.
lesson-cannot-wait = Tu rival no puede esperar si está en jaque. Solo despeja el camino.
lesson-no-nearer = Esa jugada no te acerca al enroque.
lesson-en-passant = ¡Capturado al paso!
lesson-not-en-passant = Eso no es capturar al paso, y ya pasó la ocasión.

lesson-allows-mate = Así { $opponent-the } pueden forzar el mate.
lesson-loses-piece = { $opponent-capital } capturan tu { $piece } y salen ganando.
lesson-loses-points = { $points ->
    [one] Con esta respuesta pierdes { $points } punto.
   *[other] Con esta respuesta pierdes { $points } puntos.
  }
lesson-wins-points = { $points ->
    [one] Ganas { $points } punto.
   *[other] Ganas { $points } puntos.
  }
lesson-can-win-more = { $points ->
    [one] Así ganas { $points } punto, pero puedes ganar más.
   *[other] Así ganas { $points } puntos, pero puedes ganar más.
  }
lesson-safe = Ya estás a salvo.
lesson-wins-nothing = Así no ganas nada. Mira otra vez.

lesson-centre = Tu peón ocupa su parte del centro.
lesson-not-centre = Esa jugada no pone otro peón en una de las cuatro casillas centrales.
lesson-developed = Ya tienes una pieza más en juego.
lesson-not-developing = Esa jugada no saca ningún caballo ni alfil.
lesson-queen-too-early = La dama puede esperar. Primero van los caballos y los alfiles.
lesson-moved-twice = Esa pieza ya salió. Saca una que siga en casa.
lesson-knight-on-rim = En el borde, un caballo pierde la mitad de sus casillas. Llévalo hacia el centro.
lesson-blocks-pawn = Ahí tu pieza le cierra el paso a tu propio peón central.

lesson-converted = Ya tienes ventaja suficiente. Lo que falta es un mate que ya conoces.
lesson-win-gone = Así se te escapa la victoria. Con esta respuesta ya no puedes forzarla.
lesson-no-win-in-sight = Con esta respuesta, la máquina no ve cómo puedes ganar. Prueba otra jugada o empieza de nuevo.
lesson-draw-gone = Esa jugada pierde. Con esta respuesta tu rival puede forzar la victoria.
lesson-no-draw-in-sight = Con esta respuesta, la máquina no ve cómo puedes salvarte. Prueba otra jugada o empieza de nuevo.
lesson-nothing-to-win-with = No quedan peones, y tu rival no puede forzar la victoria. Conseguiste las tablas.
lesson-held = Conseguiste las tablas.
