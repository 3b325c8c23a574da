account-name = Nombre
account-password = Contraseña
account-show-password = Mostrar
account-hide-password = Ocultar
sign-in-title = Iniciar sesión
sign-in-intro = Qué bueno verte de nuevo.
sign-in-other = ¿Es tu primera vez?
sign-in-other-link = Crea una cuenta
sign-in-forgotten = ¿Olvidaste tu contraseña? El administrador de este sitio puede ponerte una nueva.
sign-up-title = Crear una cuenta
sign-up-intro = Consigue un rating y guarda tus partidas. No hace falta correo electrónico.
sign-up-action = Crear la cuenta
sign-up-other = ¿Ya tienes una cuenta?
sign-up-name-hint = De 2 a 20 letras, cifras, - o _. Lo verán los demás jugadores.
sign-up-password-hint = Al menos 8 caracteres.
sign-up-keeps-games = Conservas tus partidas y tu progreso de invitado.
sign-up-closed = Este sitio no admite cuentas nuevas. Pídele una a su administrador.
account-needs-account = En este sitio hace falta una cuenta para jugar.
account-private-site = Este sitio es solo para quienes tienen cuenta.
belongings-runningGames =
    { $count ->
        [one] { $count } partida en juego
       *[other] { $count } partidas en juego
    }
belongings-games =
    { $count ->
        [one] { $count } partida terminada
       *[other] { $count } partidas terminadas
    }
belongings-stars =
    { $count ->
        [one] { $count } estrella de las lecciones
       *[other] { $count } estrellas de las lecciones
    }
belongings-puzzles =
    { $count ->
        [one] { $count } problema intentado
       *[other] { $count } problemas intentados
    }
belongings-reviews =
    { $count ->
        [one] { $count } partida con el entrenador
       *[other] { $count } partidas con el entrenador
    }
belongings-cards =
    { $count ->
        [one] { $count } tarjeta de repaso
       *[other] { $count } tarjetas de repaso
    }
belongings-studies =
    { $count ->
        [one] { $count } tablero de práctica
       *[other] { $count } tableros de práctica
    }
take-along-title = ¿Esto es tuyo?
take-along-intro = Un invitado tiene en este navegador:
take-along-question = Consérvalo para añadirlo a la cuenta { $name }. Si no, se elimina, y las partidas en juego se dan por perdidas.
take-along-question-card = Consérvalo para añadirlo a tu cuenta, salvo las partidas contra personas. Si no, se elimina.
take-along-take = Conservarlo
take-along-leave = Eliminarlo
guest-sign-out-title = Cerrar la sesión de invitado
guest-sign-out-loses = Un invitado no puede volver a iniciar sesión, así que esto se elimina para siempre:
guest-sign-out-nothing = No tienes partidas ni progreso que perder. Tus ajustes se borran.
guest-sign-out-resigns = Tus partidas en juego se dan por perdidas.
guest-sign-out-keep = Para conservarlo todo, inicia sesión con una cuenta.
guest-sign-out-action = Salir y eliminar
