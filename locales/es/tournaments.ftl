tournament-missing = Ese torneo no existe, o es solo para sus jugadores. Si juegas en él, inicia sesión.

tournament-needs-account = Necesitas una cuenta para organizar un torneo.
tournament-too-many-open = Tienes { $limit } torneos sin terminar. Termina o elimina uno primero.
tournament-not-organiser = Solo la organización puede hacer esto.
tournament-not-entered = No juegas en este torneo.
tournament-wrong-code = Ese no es el código de inscripción de este torneo.
tournament-removed = La organización te retiró del torneo, y solo ella puede reincorporarte.
tournament-too-many-changes = En el historial del torneo no caben más cambios de este tipo.

tournament-bad-name = Un nombre es una línea de 1 a { $limit } caracteres.
tournament-round-count = Un suizo tiene de 1 a { $limit } rondas.
tournament-duration = Una arena o una ronda dura entre un minuto y { $hours } horas, y ninguna pausa puede durar más.
tournament-too-many-tie-breaks = Son demasiados desempates.
tournament-arena-needs-clock = Una arena necesita reloj.
tournament-settings-fixed = No se puede cambiar el formato ni si las partidas son puntuables, y no se pueden quitar rondas ya emparejadas.
tournament-wrong-format = Este tipo de torneo no lo permite.

tournament-no-such-account = No hay ninguna cuenta llamada { $name }. Quita la @ para inscribir solo el nombre.
tournament-name-taken = { $name } ya está en la lista. Si son dos personas, añade algo que las distinga.
tournament-arena-needs-account = Una arena se juega en pantalla, así que inscribe cuentas, como @ana, o deja que los jugadores se unan con el enlace.
tournament-full = En este torneo caben { $limit } jugadores.
tournament-entry-closed = Ya es tarde para inscribirse en este torneo.
tournament-no-such-player = Ese jugador no está en este torneo.
tournament-group-too-small = Elige al menos dos jugadores para separarlos.
tournament-no-half-point = Solo la organización puede darte medio punto en esa ronda.
tournament-not-present = Ese jugador se retiró, o está ausente en esta ronda.

tournament-finished = Este torneo terminó.
tournament-not-finished = Este torneo no ha terminado.
tournament-no-such-round = El torneo ya avanzó, o no tiene esa ronda. Vuelve a mirar.
tournament-already-paired = Ese jugador ya fue emparejado en esa ronda. Si la partida no se jugó, anota una incomparecencia.
tournament-no-draft = No hay ninguna ronda por empezar. Vuelve a mirar.
tournament-unseated = { $count ->
    [one] Un jugador no tiene mesa. Dale una, márcalo como ausente
   *[other] { $count } jugadores no tienen mesa. Dales una, márcalos como ausentes
  } o vuelve a emparejar la ronda.
tournament-no-boards = Una ronda necesita al menos una mesa.
tournament-not-started = Esta ronda no ha empezado.
tournament-results-missing = { $count ->
    [one] Una mesa aún no tiene resultado.
   *[other] { $count } mesas aún no tienen resultado.
  }
tournament-cannot-pair = No se emparejó ninguna ronda: { $cause }.
tournament-games-running = Todavía hay partidas en juego. Termina antes el torneo.

tournament-no-such-board = Esa mesa ya no existe, porque su ronda se deshizo o se volvió a emparejar.
tournament-has-result = Esta mesa ya tiene resultado. La organización puede corregirlo.
tournament-needs-result = Este resultado se puede corregir, pero no quitar.
tournament-needs-screens = Para jugar en pantalla, los dos jugadores deben unirse antes desde sus dispositivos.
tournament-not-on-wood = Esta partida se juega en pantalla, donde sus jugadas y su resultado se guardan solos.
tournament-no-berserk = Puedes activar el berserk una vez, antes de tu primera jugada, en una arena que lo permita.
tournament-moves-unreadable = No se pueden leer las jugadas: { $cause }
tournament-moves-of-one-game = Indica las jugadas de una sola partida.
tournament-moves-count = Indica de 1 a { $limit } jugadas.

tournament-csv-rank = Puesto
tournament-csv-name = Nombre
tournament-csv-rating = Rating
tournament-csv-points = Puntos
tournament-csv-performance = Rendimiento
tournament-csv-games = Partidas
