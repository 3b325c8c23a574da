event-intro = Suizo, liga o arena, en pantallas y tableros físicos a la vez.
event-new = Nuevo torneo
event-none = Aún no hay torneos. Crear uno lleva un minuto.
event-yours = Tuyo
event-needs-account = Necesitas una cuenta para organizar un torneo. Tus jugadores no.
event-create = Crear el torneo
event-usual-name = Torneo del club
event-stage-upcoming = Sin empezar
event-stage-running = En curso
event-stage-finished = Terminado
event-count-players =
    { $count ->
        [one] { $count } jugador
       *[other] { $count } jugadores
    }
event-swiss-of =
    { $rounds ->
        [one] Suizo, { $rounds } ronda
       *[other] Suizo, { $rounds } rondas
    }
event-arena-of =
    { $minutes ->
        [one] Arena, { $minutes } minuto
       *[other] Arena, { $minutes } minutos
    }
event-double-round-robin = Liga a doble vuelta
event-run-by = Organiza { $name }

event-settings = Ajustes
event-name = Nombre
event-format = Formato
event-format-swiss = Suizo
event-format-roundRobin = Liga
event-format-arena = Arena
event-rounds = Rondas
event-swiss-hint = Todos juegan cada ronda, contra alguien con los mismos puntos. Conviene que las rondas no pasen de la mitad del número de jugadores.
event-double = Dos partidas contra cada jugador
event-double-hint = En una liga juegan todos contra todos; aquí, una vez con cada color.
event-minutes = Minutos
event-arena-hint = En pantalla. Quien termina una partida pasa a la siguiente, y tras dos victorias seguidas los puntos valen doble.
event-berserk = Berserk
event-berserk-hint = Un jugador puede reducir su tiempo a la mitad a cambio de un punto más.
event-admission = Quién juega
event-admission-invited = Los de mi lista
event-admission-everyone = Quien se una
event-admission-invited-hint = Solo la organización, los administradores y las cuentas de la lista pueden abrir este torneo.
event-admission-everyone-hint = Cualquiera en este sitio puede ver el torneo y sus nombres, y unirse desde un teléfono.
event-players = Jugadores
event-list-hint = Uno por línea, con rating si quieres: Ana Ruiz 1450. Escribe @ana para una cuenta, que puede jugar en pantalla.
event-list-hint-arena = Una cuenta por línea, como @ana. Cada una se empareja cuando se une.
event-more-options = Más opciones
event-rated-hint = Las partidas en pantalla cambian el rating de los jugadores.
event-code = Código de inscripción
event-code-hint = Si pones uno, los jugadores lo necesitan para unirse.
event-starts-at = Inicio automático
event-starts-at-hint = Déjalo vacío para empezar a mano.
event-pause = Segundos entre rondas
event-pause-hint = Si pones un número, cada ronda empieza sola tras el último resultado. Déjalo vacío para emparejar y empezar tú cada una.
event-round-minutes = Minutos por ronda
event-round-minutes-hint = El reloj del proyector cuenta hacia atrás desde aquí. No pone fin a ninguna partida.
event-on-screens = Jugar en pantalla cuando se pueda
event-on-screens-hint = Si los dos jugadores se han unido, juegan en sus pantallas. Puedes pasar cualquier mesa a un tablero físico.
event-half-points = Descansos de medio punto
event-half-points-hint = Quien se incorpora tarde recibe medio punto, y cada jugador puede descansar una ronda por medio punto.
event-nth-tie-break = Desempate { $number }
event-usual-tie-breaks = Los habituales
event-no-tie-break = Ninguno
event-tie-break-bh = Buchholz, los puntos de los rivales
event-tie-break-bh-c1 = Buchholz sin el peor
event-tie-break-bh-c2 = Buchholz sin los dos peores
event-tie-break-sb = Sonneborn-Berger, los puntos de cada rival por el resultado
event-tie-break-sb-c1 = Sonneborn-Berger sin el peor
event-tie-break-de = Encuentro directo
event-tie-break-win = Victorias, con descansos e incomparecencias
event-tie-break-won = Partidas ganadas en el tablero
event-tie-break-ps = Progresivo, la suma de los puntos acumulados
event-tie-break-bpg = Partidas con negras
event-tie-break-bwg = Victorias con negras

event-sections = Secciones del torneo
event-tab-boards = Mesas
event-tab-standings = Posiciones
event-tab-players = Jugadores
event-tab-room = Compartir
event-tab-record = Historial
event-round = Ronda { $round }
event-round-of = Ronda { $round } de { $rounds }
event-round-board = Ronda { $round }, mesa { $board }
event-previous-round = Ronda anterior
event-next-round = Ronda siguiente
event-clock-next = Empieza en
event-clock-left = Tiempo restante
event-clock-spent = Tiempo de juego
event-standings-after =
    { $round ->
        [0] Antes de la primera ronda
       *[other] Tras la ronda { $round }
    }
event-rank = Puesto
event-player = Jugador
event-games = Partidas
event-points = Puntos
event-board = Mesa
event-result = Resultado
event-bye = Descanso
event-absent = Ausente
event-paused = En pausa
event-withdrawn = Se retiró
event-on-fire = La próxima partida vale doble
event-has-bye = Descansa { $name }.
event-screens = En pantalla
event-wood = En tablero
event-watch = Mirar
event-about-board = Más sobre la mesa { $board }
event-draft = Esta ronda no ha empezado, así que las mesas aún pueden cambiar.
event-term-adjusted = * Las rondas que este rival no jugó al final cuentan como tablas.
event-term-unplayed = † La ronda no se jugó, así que se usan los puntos del propio jugador, hasta un tope.
event-term-encounter = Las partidas entre los empatados dan este puesto entre ellos; 0 si no desempatan a nadie.

event-you = Tu participación
event-join = Unirme
event-sign-in-to-join = Inicia sesión para unirte a este torneo puntuable
event-your-name = Tu nombre
event-your-name-hint = Aparece en los emparejamientos y en las posiciones.
event-come-back = Volver
event-withdraw = Retirarse
event-withdraw-player = Retirar
event-player-name = Nombre
event-pause-self = Pausa
event-skip-zero = No jugar la ronda { $round }
event-skip-half = Descansar en la ronda { $round } por ½ punto
event-skip-none = Sí jugar la ronda { $round }
event-you-entered = Ya estás en el torneo. Tu mesa aparecerá aquí.
event-you-invited = Estás en la lista. Únete para jugar en esta pantalla.
event-you-waiting = Buscando a tu próximo rival. La partida se abrirá sola.
event-you-paused = Estás en pausa y conservas tus puntos.
event-you-withdrawn = Te retiraste, y ya no se te emparejará.
event-you-bye = Descansas en la ronda { $round }.
event-you-play = Juegas con { color-small } contra { $opponent }.
event-wait-on-screen = Tu partida se abrirá aquí cuando empiece la ronda.
event-wait-on-wood = Busca tu mesa y espera a que empiece la ronda.
event-result-is = El resultado es { $score }.
event-report-ask = Cuando termine la partida, cada jugador indica aquí el resultado.
event-report-sent = Contará cuando lo confirme { $name } o la organización.
event-report-theirs = { $name } dice { $score }. Indica tu resultado para confirmarlo.
event-report-differs = { $name } dice { $score }. Uno de los dos debe cambiarlo, o decidirá la organización.
event-report-won = Gané
event-report-drew = Tablas
event-report-lost = Perdí
event-back = Volver al torneo

event-organiser = Organización
event-pair-round = Emparejar la ronda { $round }
event-pair-again = Volver a emparejar
event-start-round = Empezar la ronda { $round }
event-start-now = Empezar ya
event-results-missing =
    { $count ->
        [one] Falta { $count } resultado.
       *[other] Faltan { $count } resultados.
    }
event-games-running =
    { $count ->
        [one] Hay { $count } partida en juego.
       *[other] Hay { $count } partidas en juego.
    }
event-undo = Deshacer la ronda { $round }
event-undo-warning = Se borran los emparejamientos y resultados de esta ronda, y se anulan sus partidas en pantalla.
event-finish = Terminar el torneo
event-finish-warning = No se emparejan más rondas. Una mesa sin resultado no da puntos a ningún jugador, y su partida se anula.
event-finish-arena-warning = Las posiciones pasan a ser definitivas. Las partidas en juego no contarán.
event-reopen = Reabrir
event-print-standings = Imprimir las posiciones
event-draft-organiser = La ronda no ha empezado. Abre una mesa para cambiarla, o para ver por qué se emparejó así.
event-outdated = Los jugadores o los resultados cambiaron desde que se emparejó esta ronda. Vuelve a emparejar para tenerlo en cuenta.
event-unseated = Sin mesa: { $names }.
event-seat = Darles mesa
event-give-bye = Dar el descanso
event-take-bye = Quitar el descanso
event-reports-differ = Los jugadores dan resultados distintos.
event-deadlock = La ronda { $round } no tiene ningún emparejamiento válido
event-deadlock-left = En el mejor de los casos, se deja fuera a { $names }.
event-deadlock-else = También puedes asignar tú las mesas, o terminar aquí el torneo.
event-deadlock-ended = Por eso terminó el torneo. Reábrelo para elegir una salida.
event-waive-keptApart = Dejar que se enfrenten
event-waive-colors = Ignorar los colores
event-waive-secondBye = Permitir un segundo descanso
event-waive-rematch = Permitir repetir rival
event-waive-all = Permitir todo esto
event-pair-by-hand = Emparejar a mano
event-breach-rematch = { $one } y { $other } se enfrentaron en la ronda { $round }.
event-breach-kept-apart = { $one } y { $other } no deben enfrentarse.
event-breach-colors = Tanto { $one } como { $other } deben llevar { color-small }.
event-breach-second-bye = { $name } ya recibió un punto sin jugar, así que no puede descansar.

event-forfeit = Incomparecencia: + se presentó, − no
event-calls-off = Si pones un resultado, se anula la partida en pantalla.
event-clear-result = Borrar el resultado
event-open-game = Abrir la partida
event-to-wood = Pasar a tablero
event-to-screens = Pasar a pantalla
event-swap-colors = Invertir colores
event-dissolve = Deshacer la mesa
event-exchange-title = Cambiar un rival
event-exchange-with = Se intercambia con
event-exchange = Intercambiar
event-add-moves = Añadir las jugadas
event-replace-moves = Sustituir las jugadas
event-moves = Jugadas
event-moves-hint = Las de la planilla, como 1. e4 e5 2. Cf3, o un PGN completo.
event-review = Revisar la partida

event-play-too = Yo también juego
event-joined = Se unió
event-invited = Con invitación
event-absent-in = No juega la ronda { $round }
event-more-players = Más jugadores
event-add = Añadir
event-kept-apart = Jugadores separados ({ $count })
event-keep-apart-hint = Los que marques no se emparejarán entre sí; por ejemplo, hermanos o compañeros de escuela.
event-keep-apart = Separar
event-reunite = Dejar de separarlos
event-rename = Cambiar el nombre o el rating
event-rating = Rating
event-bring-back = Reincorporar
event-absence-title = Ausencia o descanso
event-which-round = Ronda
event-counts-as = Cuenta como
event-absence-zero = Ausente, sin puntos
event-absence-half = Descanso de medio punto
event-absence-full = Descanso de un punto
event-absence-none = Presente

event-projector = Proyector
event-print = Imprimir
event-link = Enlace al torneo
event-live = Mesas en directo
event-delete = Eliminar el torneo
event-delete-warning = Sus jugadores, resultados e historial se eliminan para siempre. Cada jugador conserva las partidas que jugó en pantalla.
event-what-to-print = Qué imprimir
event-places = Puestos
event-sheet-pairings = Emparejamientos
event-sheet-slips = Hojas de resultado
event-sheet-standings = Posiciones
event-sheet-crossTable = Cuadro cruzado
event-sheet-certificates = Diplomas
event-no-slips = Todas las mesas de esta ronda juegan en pantalla, así que no hacen falta hojas.
event-signature = Firma
event-line = N.º
event-cell =
    { $color ->
        [white] { $opponent }b{ $result }
       *[black] { $opponent }n{ $result }
    }
event-cell-bye = desc. 1
event-certificate = Diploma
event-certificate-place = Puesto { $rank } de { $count }, con una puntuación de { $points }

why-title = ¿Por qué este emparejamiento?
why-swiss = La organización formó esta mesa.
why-roundRobin = Juegan todos contra todos, en el orden de las tablas de Berger.
why-arena = Los dos estaban esperando, y cerca en puesto y rating. Las blancas fueron para quien menos las había llevado.
why-group = Puntuación { $points }, puesto { $place } de { $count } en el grupo
why-no-preference = Sin preferencia de color
why-due-mild = Le tocan { color-small }, para alternar
why-due-strong = Le tocan { color-small }, para igualar
why-due-absolute = Debe llevar { color-small }
why-same-group = Los dos están en el mismo grupo de puntuación.
why-float-alone = Nadie más tenía los puntos de { $name }, que bajó de grupo.
why-float-oddGroup = { $name } bajó de grupo, porque el suyo era impar.
why-float-noOpponent = { $name } no podía enfrentarse a nadie con sus mismos puntos, y bajó de grupo.
why-float-noFullPairing = { $name } bajó de grupo, porque si no, no se podían emparejar todos los grupos.
why-as-expected = La mitad superior se enfrenta en orden a la inferior, y así sale esta pareja.
why-as-expected-below = Quienes bajan de grupo se enfrentan a los primeros del grupo inferior.
why-expected = Por simple orden, { $name } se habría enfrentado a { $opponent }.
why-would-strand = Eso habría dejado una pareja no permitida: { $cause }
why-same-preference = Pero a los dos les tocaban { color-small }.
why-taken = Pero { $name } hacía falta para { $rival }, que va por delante.
why-floatedUpLately = Pero { $name } subió de grupo en una de las dos últimas rondas.
why-left = Pero { $name } era la mejor opción para dejar el grupo, y bajar a otro o descansar.
why-better-for-group = Pero así el grupo en conjunto recibe más colores de los que le tocan, o repite menos subidas y bajadas.
why-colors-granted = A nadie se le niega el color que le toca.
why-colors-stronger = A los dos les tocaba el mismo color, y fue para quien tenía la preferencia más fuerte.
why-colors-alternation = Los dos tenían la misma preferencia por un color, así que se invierte la última ronda en que llevaron colores distintos.
why-colors-higherRanked = Los dos han llevado los mismos colores, así que quien va por delante recibe el que le toca.
why-colors-lot = Ninguno ha jugado todavía, así que los colores se alternan a lo largo de la lista.

record-board = { $players }, ronda { $round }
record-board-gone = Una mesa que luego cambió
record-created = Creó el torneo
record-deadlocked = No encontró ningún emparejamiento válido
record-entered = Inscribió a { $name }
record-paired =
    { $count ->
        [0] Abrió una ronda para emparejarla a mano
        [one] Emparejó { $count } mesa
       *[other] Emparejó { $count } mesas
    }
record-paired-waiving =
    { $count ->
        [one] Emparejó { $count } mesa, sin aplicar una regla
       *[other] Emparejó { $count } mesas, sin aplicar una regla
    }
record-to-screens = { $board }: pasó a pantalla
record-to-wood = { $board }: pasó a tablero
record-moves = { $board }: añadió las jugadas
record-game-ended = { $board }: la partida terminó { $score }
record-called-off = { $board }: la partida se anuló
record-revise = Cambió los ajustes
record-finish = Terminó el torneo
record-reopen = Reabrió el torneo
record-join = { $name } se unió
record-withdraw = { $name } se retiró
record-rename = Cambió el nombre o el rating de { $name }
record-unmatch = Dejó sin mesa a { $name }
record-absent = { $name } no juega la ronda { $round } y suma { $points }
record-present = { $name } está presente en la ronda { $round }
record-keepApart = Separó a { $names }
record-reunite = Dejó de separar a { $names }
record-swap = { $one } y { $other } se intercambiaron
record-match = Emparejó a { $white } con { $black }
record-bye = Dio el descanso a { $name }
record-start = Empezó la ronda { $round }
record-undo = Deshizo la ronda { $round }
record-report = { $board }: comunicó { $score }
record-setScore = { $board }: anotó { $score }
record-no-score = { $board }: borró el resultado
