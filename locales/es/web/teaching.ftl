lesson-tab = En clase
lesson-wall = Proyector
lesson-full-screen = Pantalla completa
lesson-boards = Tableros
lesson-no-boards = Aquí aparecen todas las partidas de la clase mientras se juegan.
lesson-round = Una ronda de partidas
lesson-who-plays = Quiénes juegan
lesson-present = Presentes: { $present } de { $all }
lesson-playing = { $playing } jugando
lesson-odd = Quien quede sin pareja juega contra la máquina
lesson-pair =
    { $pupils ->
        [one] Emparejar a { $pupils } alumno
       *[other] Emparejar a { $pupils } alumnos
    }
lesson-pause = Parar todos los relojes
lesson-paused = En pausa
lesson-resume = Seguir jugando
lesson-end-games = Terminar las partidas
lesson-end-games-text = Las partidas emparejadas que sigan en juego terminarán sin resultado. Si quieres continuarlas en la próxima clase, ponlas en pausa.
lesson-ask = Preguntar a la clase
lesson-ask-this = Preguntar qué jugar aquí
lesson-question = ¿Qué jugarías?
lesson-to-move = Juegan las { color-small }
lesson-answered = Respuestas: { $answered } de { $present }
lesson-answers = Las respuestas
lesson-show-answers = Mostrar las respuestas
lesson-hide-answers = Ocultar las respuestas
lesson-end-question = Cerrar la pregunta
lesson-make-your-move = Haz tu jugada en el tablero.
lesson-your-answer = Elegiste { $san }
lesson-no-names = Nadie verá de quién es cada respuesta.
lesson-change-answer = Cambiar mi respuesta
lesson-no-question = Ahora no hay ninguna pregunta. La próxima aparecerá sola.
lesson-to-class = Volver a mi clase

position-mode = Uso del tablero
position-set-up = Colocar piezas
position-play = Hacer jugadas
position-play-hint = Juega con los dos bandos hasta llegar a la posición, o coloca las piezas.
position-answer = La solución
position-answer-hint = Haz la jugada que hay que encontrar. Para una línea más larga, sigue con las respuestas y las jugadas siguientes.
position-to-answer = Ahora juega la solución
position-needs-answer = Haz la jugada que deben encontrar los alumnos.
position-undo = Deshacer
position-use = Usar esta posición
position-change = Cambiar la posición

homework-title = Tareas
homework-new = Nueva tarea
homework-set = Asignar la tarea
homework-class = Clase
homework-name = Título
homework-date = Fecha de entrega
homework-due = Entrega: { $day }
homework-overdue = Atrasada
homework-late = con retraso
homework-tasks =
    { $tasks ->
        [one] { $tasks } actividad
       *[other] { $tasks } actividades
    }
homework-finished = Terminada por { $finished } de { $all }
homework-count = { $finished } de { $of }
homework-clean = { $clean } bien al primer intento
homework-none-set = Asigna lecciones, problemas, una partida o tus propias posiciones. La tabla de quién hizo qué se completa sola.
homework-none-due = No tienes tareas pendientes.
homework-earlier = Tareas terminadas y anteriores
homework-needs-class = Las tareas se asignan a una clase, y aún no tienes ninguna.
homework-to-classes = Crear una clase
homework-pupil = Alumno
homework-csv = Hoja de cálculo (CSV)
homework-csv-all = Todas en hoja de cálculo (CSV)
homework-change = Cambiar el título o la fecha
homework-delete = Eliminar la tarea
homework-delete-text = También se eliminan su tabla y las jugadas intentadas. Los alumnos conservan sus partidas y sus estrellas.
homework-back = Volver a la tarea
homework-step-start = Empezar
homework-step-go-on = Seguir
homework-step-again = Volver a ver
homework-play = Jugar
homework-next = Siguiente posición
homework-give-up = Ver la solución
homework-also-right = Esa también es buena. La línea sigue a partir de { $san }.
homework-result-none = Sin jugar
homework-result-unfinished = Sin terminar
homework-result-win = Victoria
homework-result-draw = Tablas
homework-result-loss = Derrota
homework-item-open = { $number }: sin terminar
homework-item-clean = { $number }: bien al primer intento
homework-item-slipped = { $number }: bien tras varios intentos
homework-item-shown = { $number }: con la solución a la vista
homework-right = Correcta
homework-wrong = Incorrecta

task-add = Añadir
task-add-one = Añadir una actividad
task-add-lesson = Una lección
task-add-puzzles = Problemas
task-add-game = Una partida
task-add-position = Una posición
task-add-study = De un estudio
task-add-file = De un archivo PGN
task-title = Título de la actividad
task-remove = Quitar «{ $task }»
task-remove-position = Quitar la posición { $number }
task-stage = Lección
task-lesson-title = Lección: { $stage }
task-theme = Tema
task-any-theme = Variados
task-level = Dificultad
task-level-first = Iniciación
task-level-easy = Fácil
task-level-medium = Media
task-level-hard = Difícil
task-count = Cantidad
task-must-win = Hay que ganarla
task-must-win-hint = Los alumnos pueden intentarlo cuantas veces quieran. No hay pistas ni se pueden deshacer jugadas.
task-from-position = Empezar desde una posición
task-opponent-level = el nivel { $level }
task-opponent-rated = la máquina con rating { $rating }
task-game-title = Juega una partida contra { $opponent }
task-win-title = Gana una partida contra { $opponent }
task-own-title = Encuentra la jugada
task-prompt = Enunciado para los alumnos (opcional)
task-study = Estudio
task-all-chapters = Todos los capítulos
task-study-hint = Los alumnos buscan las jugadas de la línea principal, con el bando desde el que ves el capítulo.
task-no-study = Aún no tienes estudios.
task-to-studies = Crear un estudio
task-file-hint = Cada partida se convierte en una posición, y su línea principal, en las jugadas que hay que encontrar. Una variante marcada con ! también se da por buena.
task-file-placeholder = Pega aquí el PGN

mistakes-tab = Errores
mistakes-title = ¿En qué falla mi clase?
mistakes-period = Periodo
mistakes-last-week = Semana
mistakes-last-month = Mes
mistakes-last-year = Año
mistakes-none = El entrenador revisa cada partida de la clase cuando termina. Aquí aparecerán los errores que salen más caros.
mistakes-games =
    { $games ->
        [one] Según { $games } revisión de una partida de un alumno
       *[other] Según { $games } revisiones de partidas de alumnos
    }
mistakes-waiting = { $games } por revisar
mistakes-pupils =
    { $pupils ->
        [one] { $pupils } alumno
       *[other] { $pupils } alumnos
    }
mistakes-share = { $share } de las opciones perdidas
mistakes-set = Asignar como tarea
mistakes-homework-title = De nuestras partidas: { $name }

sheet-title = Hoja de ejercicios
sheet-back = Volver
sheet-name = Nombre:
sheet-exercise = { $number }. Juegan las { color-small }
sheet-answers = Soluciones: { $title }
sheet-others = También vale: { $moves }.
sheet-mistake = En la partida se jugó { $san }.
