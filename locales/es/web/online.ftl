online-title = Jugar en línea
online-presence =
    { $players ->
        [one] { $players } jugador en línea,
       *[other] { $players } jugadores en línea,
    } { $games ->
        [one] { $games } partida en juego
       *[other] { $games } partidas en juego
    }
online-connecting = Echando un vistazo…
online-quick = Jugar ya
online-quick-text = Elige un ritmo y juega con la próxima persona que elija el mismo.
online-searching = Esperando
way-invite-title = Invitar a alguien
way-invite-text = Envía un enlace, o muestra un código para escanear.
way-invite-action = Crear el enlace
way-challenge-title = Desafiar a un jugador
way-challenge-text = Elige a alguien de aquí por su nombre.
way-challenge-action = Enviar el desafío
way-seek-title = Ofrecer una partida
way-seek-text = Pon tus condiciones, para quien quiera aceptarlas.
way-seek-action = Ofrecer la partida
online-opponent = Nombre del jugador
online-open = Partidas abiertas
online-no-open = Nadie espera partida. Ofrece una y aparecerá aquí para todos.
online-you = Tú
online-play = Jugar
online-play-against = Jugar contra { $name }
online-invitation-link = Tu enlace de invitación
online-challenge-to = Tu desafío a { $name }
online-challenge-from = Desafío de { $name }
online-seek-ended = Ya no estás esperando partida. { $reason }
online-show = Ver
online-live = Mirar una partida
online-no-live = Ahora no se está jugando ninguna partida.
invite-title = Invitar a alguien
invite-share = La primera persona que acepte este enlace jugará contigo.
invite-link = Enlace de invitación
invite-qr = Código QR del enlace de invitación
invite-local-only = Este enlace solo funciona en este equipo. Para invitar a otros dispositivos, abre Tabiya a la sala en { $page }.
invite-waiting-for-anyone = Esperando a que acepten tu invitación.
invite-challenge-title = Desafío enviado
invite-waiting-for = Esperando la respuesta de { $name }.
invite-from = { $name } te invita a una partida
invite-for-other = Este desafío es para { $name }.
invite-closed-title = Invitación cerrada
invite-declined = El desafío fue rechazado.
invite-cancelled = Esta invitación fue retirada.
invite-used = Este enlace ya se usó, y su partida empezó sin ti.
invite-watch = Mirar la partida
invite-lobby = Buscar otra partida
