profile-since = Juega aquí desde el { $date }
profile-online = En línea
profile-guest = Invitado
profile-challenge = Desafiar
profile-keep-games = Crea una cuenta para conservar estas partidas
profile-playing-now = Jugando ahora
profile-watch = Mirar
profile-resume = Continuar
profile-rating = Rating
profile-speed = Ritmo
profile-no-rating = Aún no hay partidas puntuables.
profile-chart =
    { $games ->
        [one] { $speed }: rating en { $games } partida, de { $first } a { $last }
       *[other] { $speed }: rating en { $games } partidas, de { $first } a { $last }
    }
profile-start = al principio
profile-results = Resultados
profile-as = Con { color-small }
tally-wins =
    { $count ->
        [one] **{ $count }** victoria
       *[other] **{ $count }** victorias
    }
tally-draws = **{ $count }** en tablas
tally-losses =
    { $count ->
        [one] **{ $count }** derrota
       *[other] **{ $count }** derrotas
    }
profile-review = Revisar
profile-history = Partidas
profile-download = Descargar
profile-opponent = Rival
profile-opponent-example = Parte de un nombre
profile-result = Resultado
profile-color = Bando
profile-kind = Tipo
profile-any = Todos
outcome-win = Victoria
outcome-draw = Tablas
outcome-loss = Derrota
profile-no-games = Aún no hay partidas terminadas.
profile-no-match-yet = Ninguna de estas partidas coincide. La página siguiente busca entre las más antiguas.
profile-no-match = Ninguna partida coincide con esta búsqueda.
