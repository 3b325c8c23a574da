terminal-command = { $command ->
    [abort] anular
    [accept] aceptar
    [autoclaim] autotablas
    [back] volver
    [board] tablero
    [claim] reclamar
    [decline] rechazar
    [draw] tablas
    [end] final
    [eval] evaluar
    [fen] fen
    [flip] girar
    [forward] avanzar
    [goto] ir
    [here] retomar
    [hint] pista
    [load] cargar
    [moves] jugadas
    [new] nueva
    [off] off
    [on] on
    [pause] pausa
    [quit] salir
    [resign] rendirse
    [resume] seguir
    [review] revisar
    [save] guardar
    [say] decir
    [threat] amenaza
    [undo] deshacer
    [why] explicar
   *[help] ayuda
}

terminal-help =
    e4, Cf3, e2e4, O-O    hacer una jugada
    jugadas [CASILLA]     ver las jugadas legales, o las de una pieza
    deshacer [N]          deshacer una jugada, o N jugadas
    volver, avanzar [N]   ver posiciones anteriores y posteriores
    ir N                  ver la jugada N (12; 12... negras; 0; final)
    girar, tablero, fen   girar el tablero; mostrarlo; dar su FEN
    tablas                reclamar, ofrecer o aceptar tablas
    aceptar, rechazar     responder a una oferta
    rendirse              dar la partida por perdida
terminal-help-local =
    retomar               jugar desde la posición que estás viendo
    pista                 pedir una buena jugada a la máquina
    evaluar, amenaza      ver quién está mejor; ver qué se amenaza
    explicar [JUGADA]     ver qué falla en la última jugada, o en JUGADA
    revisar               pedir al entrenador que revise la partida
    pausa, seguir         parar y poner en marcha los relojes
    autotablas on|off     reclamar por mí repetición y 50 jugadas
    guardar [ARCHIVO]     guardar en PGN (ya se hace en cada jugada)
    cargar [ARCHIVO [N]]  abrir una partida guardada, o la N del archivo
    nueva [RELOJ]         empezar otra partida
    salir                 salir; la partida se puede continuar
terminal-help-online =
    decir TEXTO           hablar con tu rival
    anular                anular una partida recién empezada
    reclamar              reclamar la partida si tu rival se fue
    guardar ARCHIVO       guardar una copia en PGN
    salir                 salir; la partida se puede continuar
terminal-help-keys =
    clic o arrastrar      mover una pieza; clic en una jugada para verla
    ← → ↑ ↓               recorrer la partida; ir al inicio o al final
    Esc                   borrar la línea y volver a la partida
terminal-help-title = Ayuda
terminal-help-footer = Esc cierra
terminal-help-tip = Para ver los comandos, escribe ayuda.

terminal-say-what = ¿Decir qué? Escribe decir hola.
terminal-bare-command = Escribe { $command } sin nada detrás.
terminal-no-square = «{ $text }» no es una casilla. Las casillas van de a1 a h8.
terminal-no-count = «{ $text }» no es un número de jugadas. Indica 1 o más.
terminal-autoclaim-usage = Escribe autotablas on o autotablas off.
terminal-goto-usage = Escribe ir 12 para la jugada 12 de las blancas, ir 12... para la de las negras, ir 0 o ir final.
terminal-long-line = Una línea de la entrada ocupa más de 64 KiB.
terminal-not-text = La entrada no es texto. Pon una jugada o un comando por línea, en UTF-8.

terminal-over = Partida terminada
terminal-paused = En pausa
terminal-thinking = Piensan { $turn-the }
terminal-in-check = { $turn } en jaque
terminal-to-move = Juegan { $turn-the }
terminal-connecting = Conectando
terminal-reconnecting = Reconectando
terminal-waiting-for = Esperando a { $name }
terminal-seeking = Buscando rival
terminal-awaiting-challenge = Esperando un desafío

terminal-side = { $color }
terminal-player = Jugador
terminal-human = Persona
terminal-anonymous = Anónimo
terminal-our-level = Tabiya nivel { $level }
terminal-our-rating = Tabiya { $rating }
terminal-our-classic = Tabiya clásica
terminal-server-level = Máquina nivel { $level }
terminal-no-clock = sin reloj
terminal-chess960 = Ajedrez 960
terminal-rated = puntuable
terminal-casual = amistosa

terminal-no-moves = { $turn-capital } no tienen jugadas legales.
terminal-moves = { $turn-capital } pueden jugar: { $moves }
terminal-empty-square = No hay ninguna pieza en { $square }.
terminal-others-piece = { $piece-capital } es de { $owner-the }, y juegan { $turn-the }.
terminal-piece-no-moves = { $piece-capital } no tiene jugadas legales.
terminal-piece-moves = { $piece-capital } puede jugar: { $moves }
terminal-eval = Las blancas tienen un { $percent }% de opciones ({ $score }). Mejor continuación: { $line }
terminal-why-no-move = Aún no hay ninguna jugada que explicar.
terminal-reviewing = El entrenador está revisando la partida...
terminal-review-title = Revisión
terminal-review-footer = ↑ ↓ desplazan · Esc cierra
terminal-hint = Pista: { $san } ({ $role } de { $from } a { $to }).
terminal-looking-at = { $is_current ->
    [true] Estás viendo { $place }, la posición actual.
   *[false] Estás viendo { $place }.
}
terminal-looking-at-start = { $is_current ->
    [true] Estás viendo el inicio, la posición actual.
   *[false] Estás viendo el inicio.
}
terminal-escape-returns = Esc vuelve a la partida.
terminal-no-such-move = En esta partida no hay jugada { $number } de { $color-the }.
terminal-queued = Después jugarás { $moves }. Esc cancela.
terminal-first-move = Escribe una jugada, como { $example }, o haz clic en una pieza.
terminal-confirm = Pulsa Enter para confirmar, o Esc.
terminal-small-window = El tablero no cabe en la ventana. Agrándala o pulsa Ctrl-C.

terminal-new-game = Nueva partida.
terminal-online-only = Eso es para las partidas en línea.
terminal-no-person = La máquina juega con los dos bandos.
terminal-computers-move = Le toca a la máquina. Escribe seguir para que juegue.
terminal-wait-for-computer = Espera primero a que juegue la máquina.
terminal-nothing-to-undo = No hay ninguna jugada que deshacer.
terminal-undo-limit = { $count ->
    [one] Solo se puede deshacer { $count } jugada.
   *[other] Solo se pueden deshacer { $count } jugadas.
}
terminal-look-back-first = Esta es la posición actual. Mira antes una anterior, con volver o ir.
terminal-took-back = { $count ->
    [one] Se deshizo { $count } media jugada. Juegan { $turn-the }.
   *[other] Se deshicieron { $count } medias jugadas. Juegan { $turn-the }.
}
terminal-can-claim = Ya se pueden reclamar tablas: escribe tablas.
terminal-offers-draw = { $offerer-capital } ofrecen tablas. { $other }: escribe aceptar o rechazar.
terminal-no-offer = No hay ninguna oferta.
terminal-side-declines-draw = { $color-capital } rechazan las tablas.
terminal-accepts-draw = { $name } acepta las tablas.
terminal-declines-draw = { $name } rechaza las tablas.
terminal-not-paused = La partida no está en pausa.
terminal-pausing = En pausa. Para continuar, mueve o escribe seguir.
terminal-goes-on = La partida continúa.
terminal-autoclaim-on = Las tablas por repetición y por la regla de las 50 jugadas se reclaman automáticamente.
terminal-autoclaim-off = Las tablas por repetición y por la regla de las 50 jugadas se reclaman escribiendo tablas.
terminal-clocks-wait = Los relojes esperan hasta que muevas o escribas seguir.
terminal-stand-in = Con { $color-the } jugaba un motor externo; jugará { $name } hasta que indiques { $flag } uci:PROGRAMA.
terminal-cannot-move = { $turn-capital } no pueden mover: { $cause }. Escribe seguir para reintentarlo.

terminal-search-broke-off = el cálculo se interrumpió
terminal-engine-has-no-move = no hay ninguna jugada
terminal-engine-crashed = el motor falló
terminal-engine-no-chess960 = { $name } no juega Ajedrez 960
terminal-engine-illegal = { $name } jugó { $text }, que no es legal

terminal-setup-title = Tabiya · Nueva partida
terminal-setup-footer = ↑ ↓ elegir · ← → cambiar · Enter
terminal-setup-minutes = Tiempo (minutos)
terminal-setup-increment = Incremento (s)
terminal-setup-start = Inicio
terminal-setup-standard = Estándar
terminal-setup-position = Tu posición
terminal-setup-opening = Tu apertura
terminal-setup-play = Jugar
terminal-setup-tip = Escribe el tiempo: 10, 0.5, 15d5 (retardo), 40/90,30 (periodos), 5+0:3+0 (ventaja).
terminal-bad-increment = El incremento es un número de segundos.
terminal-promotion-title = Coronar
terminal-promotion-footer = Esc cancela
terminal-promotion-choice = { $role }

terminal-saved = Guardada en { $file }
terminal-saved-unfinished = Guardada. Para continuar: { $command }
terminal-no-file = Esta partida no se guarda en ningún archivo. Escribe guardar ARCHIVO.
terminal-try-save = (Prueba con guardar ARCHIVO).
terminal-rescue = Para que la partida no se pierda, aquí la tienes:
terminal-cannot-save = No se puede guardar en { $file }
terminal-cannot-save-in = No se puede guardar en { $folder }

terminal-file-no-folder = su carpeta no existe.
terminal-file-is-folder = es una carpeta. Indica un archivo dentro de ella.
terminal-file-special = no es un archivo normal.
terminal-file-read-only = es de solo lectura.
terminal-file-too-large = ocupa más de { $mebibytes } MiB.
terminal-file-not-pgn = contiene algo que no son simples partidas en PGN, así que se dejó como estaba.

terminal-loaded = { $moves ->
    [one] Se cargó { $players }, { $result }, { $moves } jugada.
   *[other] Se cargó { $players }, { $result }, { $moves } jugadas.
}
terminal-loaded-one-of = { $moves ->
    [one] Se cargó la partida { $number } de { $count }: { $players }, { $result }, { $moves } jugada.
   *[other] Se cargó la partida { $number } de { $count }: { $players }, { $result }, { $moves } jugadas.
}
terminal-unfinished = sin terminar
terminal-input-in-use = Indica un archivo: la entrada estándar está en uso.
terminal-cannot-read = No se puede leer { $file }
terminal-no-game-in = No hay ninguna partida en { $file }.
terminal-no-readable-game = No se puede leer ninguna partida de { $file }: { $cause }
terminal-none-saved = Todavía no hay partidas guardadas en { $folder }.
terminal-all-finished = Todas las partidas guardadas están terminadas.
terminal-no-such-game = { $count ->
    [one] No existe la partida { $number }: en { $title } hay { $count } partida.
   *[other] No existe la partida { $number }: en { $title } hay { $count } partidas.
}
terminal-unreadable-game = No se puede leer la partida { $number }: { $cause }
terminal-unreadable-row = (ilegible: { $cause })
terminal-file-changed = { $file } cambió mientras tanto.
terminal-newer-version = Esta partida se guardó con una versión más nueva de Tabiya, que hace falta para continuarla.
terminal-cannot-play-on = Esta partida no se puede continuar
terminal-saved-games = Partidas guardadas
terminal-choose-game = Elige una de las { $count } partidas con: cargar { $file }NÚMERO
terminal-picker-title = { $count ->
    [one] { $title } · { $count } partida
   *[other] { $title } · { $count } partidas
}
terminal-picker-footer = ↑ ↓ elegir · Enter abre · Esc cierra
terminal-picker-search = Nombre, año o número
terminal-picker-players = Blancas - Negras
terminal-picker-columns = Resul. Jug.  Fecha

terminal-needs-token = Para jugar en línea hace falta un token de API: indica --token o define TABIYA_TOKEN. Quien administra el servidor puede crear uno con: tabiya user token NOMBRE
terminal-one-opponent = Elige un solo rival: una persona o la máquina.
terminal-one-side = En línea, tú llevas un bando, y una persona o la máquina del servidor lleva el otro.
terminal-bad-address = { $url } no es una dirección de servidor, como http://192.168.1.20:8064
terminal-bad-token = Un token es una sola palabra.
terminal-token-refused = { $url } no acepta este token.
terminal-answered = { $url } respondió { $status }.
terminal-no-chess-server = { $url } no responde como un servidor de ajedrez.
terminal-unreachable = No se puede conectar con { $url }: { $cause }
terminal-connection-lost = Se perdió la conexión.
terminal-connection-closed = Se cerró la conexión.
terminal-no-certificates = HTTPS necesita certificados de confianza, y no se encontró ninguno. Indica en SSL_CERT_FILE un archivo que los contenga.
terminal-unreadable-certificates = HTTPS necesita certificados de confianza, y no se encontró ninguno ({ $cause }). Indica en SSL_CERT_FILE un archivo que los contenga.
terminal-untrusted = { $url } tiene un certificado en el que este equipo no confía. Si es el de tu club, indica su archivo en SSL_CERT_FILE.
terminal-faulty-certificate = { $url } tiene un certificado defectuoso: { $cause }.
terminal-no-https = { $url } no usa HTTPS. Prueba con http://.

terminal-none-in-progress = Ahí no tienes ninguna partida en juego.
terminal-seek-from-fen = Una oferta de partida no puede empezar desde un FEN. Desafía a alguien.
terminal-challenged = { $rated ->
    [true] { $name } te desafía (puntuable, { $clock }). Escribe aceptar o rechazar.
   *[false] { $name } te desafía (amistosa, { $clock }). Escribe aceptar o rechazar.
}
terminal-no-challenge = No tienes ningún desafío.
terminal-challenge-not-taken = { $name } no aceptó el desafío.
terminal-cannot-join = No se puede entrar en la partida { $game }: { $cause }
terminal-cannot-show = No se puede mostrar esta partida: { $cause }
terminal-not-your-game = no juegas en ella.
terminal-unknown-variant = Aquí no se juega la modalidad { $variant }.
terminal-you-play = Juegas con { $color-the } contra { $name }.
terminal-not-begun = La partida no ha empezado.
terminal-sending-again = Tu jugada se enviará de nuevo.
terminal-opponent-connected = Tu rival está en línea.
terminal-opponent-away = Tu rival no está en línea.
terminal-opponent-left = Tu rival se fue. Escribe reclamar para terminar la partida.
terminal-claim-in = Tu rival no está en línea. Podrás reclamar en { $seconds } s.
terminal-they-propose = { $offer ->
    [takeback] { $name } pide deshacer una jugada. Escribe aceptar o rechazar.
   *[draw] { $name } ofrece tablas. Escribe aceptar o rechazar.
}
terminal-you-propose = { $offer ->
    [takeback] Pides deshacer una jugada.
   *[draw] Ofreces tablas.
}
terminal-they-decline = { $offer ->
    [takeback] { $name } no acepta deshacer la jugada.
   *[draw] { $name } rechaza las tablas.
}
terminal-takeback-agreed = Se acordó deshacer la jugada.
terminal-undo-one = En línea, deshacer pide deshacer una sola jugada.
terminal-no-hints = En las partidas en línea no hay pistas.
terminal-local-only = Eso es para las partidas en este equipo.
terminal-no-new-game = Para jugar otra partida en línea, escribe salir y vuelve a ejecutar tabiya play.
terminal-server-keeps = El servidor guarda la partida. Para tener una copia, escribe guardar ARCHIVO.
terminal-called-off = La partida se anuló.
terminal-to-return = La partida continúa. Para volver: { $command }
