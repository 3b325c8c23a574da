practice-title = Práctica
practice-start-here = Mueve las piezas de los dos bandos. Retrocede y haz otra jugada para crear una variante.
practice-to-move = Juegan
practice-unnamed-start = Posición inicial
practice-unnamed-set-up = Desde una posición preparada
practice-unnamed-chess960 = Ajedrez 960
practice-take-back = Deshacer esta jugada
practice-promote = Convertir en línea principal
practice-draw = Dibujar flechas tocando dos casillas
practice-at-start = Posición inicial.
practice-alternatives =
    { $others ->
        [one] Aquí hay { $others } jugada más; pulsa V.
       *[other] Aquí hay { $others } jugadas más; pulsa V.
    }
practice-claim = Se pueden reclamar tablas.
practice-claim-draw = Reclamarlas
practice-undo = Deshacer
practice-cut = Se quitaron las jugadas.
practice-waiting = { $reason } Tu cambio se guardará en cuanto responda.
boards-title = Tus tableros
boards-none = Aquí se guarda cada tablero en el que trabajas.
boards-in-tab = Hasta que inicies sesión, solo duran mientras esta pestaña siga abierta.
boards-sign-in = Inicia sesión para conservar este tablero al cerrar la pestaña
boards-kept = Tu último tablero está guardado.
boards-back = Volver a él
boards-is-open = Abierto ahora
boards-remove = Eliminar { $title }
boards-really-remove = ¿Eliminar { $title } para siempre?
practice-tools-label = Herramientas
practice-tools-fresh = Nuevo
practice-tools-boards = Tableros
practice-tools-open = Importar
practice-tools-save = Exportar
practice-tools-edit = Editor
practice-tools-clocks = Relojes
practice-tools-computer = Máquina
practice-tools-computer-hint = Seguir desde aquí contra la máquina
comment-open = Comentar
comment-title = Comentar { $move }
comment-title-start = Comentar el inicio
comment-text = Comentario
comment-mark = Signo
comment-no-mark = Ninguno
engine-name = Motor
engine-exact = Exacto, según las tablas de finales
engine-depth = Profundidad { $depth }
engine-thinking = Pensando…
engine-over = La partida terminó.
engine-bar = Evaluación { $score }
engine-arrows = Mostrar las flechas del motor
engine-lines = Mejores líneas
people-ask = ¿Qué jugaría aquí la gente?
people-rated = Gente con rating
people-play-on = Seguir desde aquí
clocks-title = Relojes para dos jugadores
clocks-minutes = Minutos por jugador
clocks-increment = Segundos extra por jugada
clocks-turn-board = Girar el tablero tras cada jugada
clocks-start = Poner los relojes
clocks-remove = Quitar los relojes
clocks-pause = Parar los relojes
clocks-resume = Iniciar los relojes
clocks-play-on = Seguir jugando
practice-import-title = Importar una partida o una posición
practice-import-text = PGN o FEN
practice-import-placeholder = Pégalo aquí, o suelta un archivo en cualquier parte de la página.
practice-import-submit = Abrir
practice-import-drop = Suelta un archivo PGN para abrirlo
practice-import-found = { count-games }.
practice-import-found-failed =
    { $failed ->
        [one] { count-games }; no se pudo leer { $failed }.
       *[other] { count-games }; no se pudieron leer { $failed }.
    }
practice-import-more = El archivo contiene más de las que caben en la lista.
practice-import-search = Buscar
practice-import-show = Mostrar
practice-import-all = Todas
practice-import-failed-only = Con errores
practice-import-game = Partida { $number }
practice-import-no-match = Ninguna partida coincide.
practice-import-warnings =
    { $warnings ->
        [one] La partida se leyó con { $warnings } aviso
       *[other] La partida se leyó con { $warnings } avisos
    }
practice-export-title = Exportar
practice-export-fen = FEN de esta posición
practice-export-pgn = PGN con variantes y comentarios
practice-export-empty = Aún no hay PGN que exportar: el tablero no tiene jugadas.
practice-export-copy = Copiar el PGN
practice-export-download = Descargar
