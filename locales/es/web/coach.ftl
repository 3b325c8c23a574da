coach-title = Entrenador
coach-intro = Revisa una partida para ver por qué una jugada fue mala. Cada error con una solución clara vuelve como tarjeta de repaso.
coach-drills = Repaso
coach-due =
    { $cards ->
        [one] **{ $cards }** tarjeta pendiente
       *[other] **{ $cards }** tarjetas pendientes
    }
coach-held =
    { $cards ->
        [one] Tienes { $cards } tarjeta de tus propias partidas.
       *[other] Tienes { $cards } tarjetas de tus propias partidas.
    }
coach-start = Empezar el repaso
coach-nothing-due = No hay nada pendiente. Tu próxima tarjeta vuelve { $when }.
coach-no-cards = Aún no hay tarjetas. Se crean con tus errores al revisar una partida.
coach-against = Contra { $name }
coach-play-computer = Jugar contra la máquina
coach-solve-puzzles = Resolver problemas
weakness-title = Lo que más caro te sale
weakness-intro =
    { $games ->
        [one] Opciones de ganar perdidas por errores y errores graves, en { $games } partida revisada.
       *[other] Opciones de ganar perdidas por errores y errores graves, en { $games } partidas revisadas.
    }
weakness-none = Revisa algunas de tus partidas y aquí verás los errores que más caros te salen.
weakness-to-coach = Ir al entrenador
weakness-other = Sin una causa única
weakness-missed =
    { $count ->
        [one] se te escapó una vez
       *[other] se te escapó { $count } veces
    }
weakness-allowed =
    { $count ->
        [one] lo permitiste una vez
       *[other] lo permitiste { $count } veces
    }
weakness-times =
    { $count ->
        [one] una vez
       *[other] { $count } veces
    }
weakness-lesson = Lección
weakness-puzzles = Problemas
coach-games-title = Tus partidas
coach-games-none = Termina aquí una partida y elige «Revisar la partida», o importa las que jugaste en otro sitio.
coach-games-accuracy = { $percent }% de precisión
review-state-idle = Sin revisar
review-state-waiting = En espera
review-state-running = En revisión
review-state-done = Revisada
coach-games-progress =
    { $all ->
        [one] { $done } de { $all } partida revisada
       *[other] { $done } de { $all } partidas revisadas
    }
coach-games-more = Revisar más
coach-games-remove = Eliminar esta revisión
coach-games-remove-text = Sus errores dejan de contar, y sus tarjetas se eliminan, salvo las que comparta con otra partida.
coach-import-open = Importar partidas
coach-import-title = Importa tus partidas
coach-import-intro = Exporta tus partidas de Lichess o chess.com en PGN. Las que ya estén aquí no se añaden dos veces.
coach-import-text = PGN
coach-import-placeholder = Pégalas aquí, o suelta un archivo en cualquier parte de la página.
coach-import-submit = Importar
coach-import-who = ¿Quién eres tú?
coach-import-who-text = Los errores de ese jugador serán tus tarjetas de repaso.
coach-import-nobody = Nadie de la lista
coach-import-added =
    { $games ->
        [0] No hay partidas nuevas.
        [one] Se añadió { $games } partida.
       *[other] Se añadieron { $games } partidas.
    }
coach-import-added-of =
    { $games ->
        [0] No hay partidas nuevas.
        [one] Se añadió { $games } partida de { $player }.
       *[other] Se añadieron { $games } partidas de { $player }.
    }
coach-import-known =
    { $games ->
        [one] { $games } partida ya estaba aquí.
       *[other] { $games } partidas ya estaban aquí.
    }
coach-import-without-room =
    { $games ->
        [one] { $games } partida quedó fuera, porque hay demasiadas.
       *[other] { $games } partidas quedaron fuera, porque hay demasiadas.
    }
coach-import-cut = El archivo ocupa más de 4 MB, así que solo se leyeron las primeras partidas.
coach-import-failed =
    { $games ->
        [one] No se pudo importar { $games } partida:
       *[other] No se pudieron importar { $games } partidas:
    }
coach-import-failure = Partida { $number }.
coach-import-untold = Y { $games } más.
coach-import-not-me = No soy { $player }
coach-import-choose-name = Elegir mi nombre
coach-import-warnings = Estas partidas se importaron con avisos:
drill-left =
    { $cards ->
        [one] { $cards } pendiente
       *[other] { $cards } pendientes
    }
drill-is-new = Nueva
drill-ask = Esta vez hazlo mejor
drill-ask-text = Aquí te equivocaste. Busca una buena jugada para las { color-small }.
drill-right = { $san } es correcta
drill-wrong = No es { $san }
drill-again = Prueba otra jugada.
drill-repeated = Esa es la jugada que hiciste en la partida. Prueba otra.
drill-shown = La solución es { $san }
drill-others = También vale: { $moves }.
drill-played = En la partida jugaste { $san }
drill-back = Esta tarjeta vuelve { $when }.
drill-give-up = Ver la solución
drill-next = Siguiente tarjeta
drill-to-review = Verla en la revisión
drill-finished = Eso es todo por ahora
ask-title = Pregunta al entrenador
ask-intro = Prueba en este tablero una jugada de las { color-small }, y el entrenador te dirá si tiene algo de malo.
ask-why-not = ¿Por qué no esta jugada?
ask-threat = ¿Cuál es la amenaza?
ask-last = ¿Fue buena la última jugada?
ask-again = Probar otra jugada
ask-thinking = El entrenador está mirando…
ask-line = Ver
insights-title = Tendencias
insights-intro = Según tus { $games } partidas revisadas. La línea de cada barra indica el margen de error.
insights-too-few = Para ver tendencias hacen falta { $least } partidas revisadas que hayas jugado tú. Por ahora tienes { $games }.
insights-findings = Lo más llamativo
insights-no-findings = Por ahora, nada que no pueda ser casualidad. Con más partidas se verá.
insights-next = Qué practicar ahora
insights-no-habit = Ningún tipo de error se repite tanto como para ser un hábito.
insights-trend = Evolución
insights-trend-intro = El porcentaje de tus jugadas que fueron errores o errores graves, en las partidas hasta cada fecha.
insights-kinds = Por tipo de error
insights-kinds-intro = El porcentaje de tus jugadas con este tipo de error.
insights-phases = Por fase
insights-time = Por uso del tiempo
insights-mistakes = El porcentaje de tus jugadas que fueron errores o errores graves.
insights-openings = Por apertura
insights-openings-intro = El porcentaje de los puntos que conseguiste.
insights-range =
    { $games ->
        [one] Probablemente entre { $low } y { $high }, según { $games } partida
       *[other] Probablemente entre { $low } y { $high }, según { $games } partidas
    }
insights-more-games = Hacen falta más partidas.
insights-no-clocks = Hacen falta más partidas con tiempos de reloj.
insights-no-openings = Aún no has jugado ninguna apertura las veces suficientes.
