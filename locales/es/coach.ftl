coach-chance = { $kind ->
    [allowed] Esta jugada permite
    [threat] La amenaza es
    [answer] Pero entonces llega
   *[missed] Esta jugada pasa por alto
}
coach-profit = { $kind ->
    [allowed] { $winner-the } ganan { $gain }
   *[missed] { $winner-the } ganarían { $gain }
}
coach-taking = { $is_all ->
    [true] { $line } l{ $piece-ending } gana
   *[false] { $line } gana { $gain }
}

coach-unproved = Tras esta jugada, la mejor continuación es { $line }. Era mejor { $better }.
coach-draw = Esta jugada deja que la partida termine en tablas; era mejor { $better }.

coach-stalemate = Es ahogado, o sea, tablas: { $stuck-the } no están en jaque y no tienen jugadas legales. Era mejor { $better }.
coach-stalemate-line = { coach-chance } { $line }, con tablas por ahogado.
coach-stalemate-later = { coach-chance } { $line }, que lleva a tablas por ahogado.
coach-mate-at-once = { coach-chance } un jaque mate con { $line }.
coach-mate-line = { coach-chance } un mate en { $moves } jugadas: { $line }.
coach-mate-later = { coach-chance } un mate en { $moves } jugadas, que empieza con { $line }.
coach-back-rank-at-once = { coach-chance } un mate del pasillo con { $line }: el rey está encerrado por sus propias piezas.
coach-back-rank-line = { coach-chance } un mate del pasillo en { $moves } jugadas: { $line }.
coach-back-rank-later = { coach-chance } un mate del pasillo en { $moves } jugadas, que empieza con { $line }.

coach-costly-capture = Con esta captura se pierde más de lo que se gana: la respuesta { $line } gana { $gain }.
coach-left-undefended = Esta jugada deja sin defensa { $piece }: { coach-taking }.
coach-put-undefended = Esta jugada pone { $piece-placed }, donde no tiene defensa: { coach-taking }.
coach-left-attacked = Esta jugada deja { $piece } bajo el ataque de { $taker-one }: { coach-taking }.
coach-put-attacked = Esta jugada pone { $piece-placed }, donde l{ $piece-ending } ataca { $taker-one }: { coach-taking }.
coach-left-outnumbered = Esta jugada deja { $piece } sin defensores suficientes: { coach-taking }.
coach-undefended-missed = Esta jugada pasa por alto que { $piece } no tiene defensa: { coach-taking }.
coach-recapture-missed = Esta jugada deja pasar la ocasión de recapturar { $piece } con { $line }.
coach-exchange-missed = Esta jugada pasa por alto { $line }, que gana { $gain }.

coach-and-later = { $first } y más tarde { $later }
coach-fork = { coach-chance } { $line }, una horquilla contra { $targets }; { coach-profit }.
coach-double-attack = { coach-chance } { $line }, con un ataque simultáneo contra { $targets }; { coach-profit }.
coach-mate-threat = { coach-chance } { $line }, { $kind ->
    [threat] con idea de dar mate
   *[other] que amenaza mate
} con { $threat }; { coach-profit }.
coach-pin = { coach-chance } { $line }, que clava { $front } contra { $back }; { coach-profit }.
coach-attack-on-pinned = { coach-chance } { $line }, que ataca { $front }, clavad{ $front-ending } contra { $back }; { coach-profit }.
coach-standing-pin = { coach-chance } { $line }, con { $front } clavad{ $front-ending } contra { $back }; { coach-profit }.
coach-pinned-guard = { coach-chance } { $line }, y { $guard } no puede capturar, porque está clavad{ $guard-ending } contra el rey; { coach-profit }.
coach-skewer = { coach-chance } { $line }, una enfilada contra { $front } y { $back }, que está detrás; { coach-profit }.
coach-discovered-check = { coach-chance } { $line }, que descubre un jaque { $slider-of }; { coach-profit }.
coach-discovered-attack = { coach-chance } { $line }, que descubre el ataque { $slider-of } contra { $target }; { coach-profit }.
coach-double-check = { coach-chance } { $line }, un jaque doble; { coach-profit }.
coach-trap = { coach-chance } { $line }, que atrapa { $victim }; { coach-profit }.
coach-captured-defender = { coach-chance } { $line }, que elimina un defensor { $victim-of }; { coach-profit }.
coach-deflection = { coach-chance } { $line }, que desvía { $defender } para que deje de defender { $victim }; { coach-profit }.
coach-intermezzo = { coach-chance } { $line }, sin que dé tiempo a salvar { $victim }; { coach-profit }.
coach-overload = { coach-chance } { $line }, con un ataque contra { $victim }, que no puede retirarse sin perder algo; { coach-profit }.
coach-pressure = { coach-chance } { $line }, con presión sobre { $victim }; { coach-profit }.
coach-promotion-threat = { coach-chance } { $line }, { $kind ->
    [threat] con idea de coronar
   *[other] que amenaza coronar
}; { coach-profit }.
coach-promotion = { coach-chance } { $line }, que corona un peón; { coach-profit }.
coach-wins = { coach-chance } { $line }, y { coach-profit }.
coach-wins-later = { coach-chance } { $line }, y después { coach-profit }.

coach-line = { coach-chance } { $line }.
coach-defence-fails = Es tentador responder { $defence }.

coach-perpetual = { coach-chance } { $line }, y { $checker-the } { $kind ->
    [allowed] hacen
   *[missed] harían
} tablas por jaque perpetuo.

coach-piece = { $role ->
    [king] el rey
   *[other] { piece.the } de { $square }
}
    .of = { $role ->
        [king] del rey
       *[other] { piece.of } de { $square }
    }
    .placed = { piece.the } en { $square }
    .ending = { piece.ending }

coach-pawns = { $count ->
    [one] un peón
    [2] dos peones
    [3] tres peones
   *[other] { $count } peones
}
coach-knights = { $count ->
    [one] un caballo
    [2] dos caballos
    [3] tres caballos
   *[other] { $count } caballos
}
coach-bishops = { $count ->
    [one] un alfil
    [2] dos alfiles
    [3] tres alfiles
   *[other] { $count } alfiles
}
coach-rooks = { $count ->
    [one] una torre
    [2] dos torres
    [3] tres torres
   *[other] { $count } torres
}
coach-queens = { $count ->
    [one] una dama
    [2] dos damas
    [3] tres damas
   *[other] { $count } damas
}
coach-minor-pieces = { $count ->
    [one] una pieza
    [2] dos piezas
    [3] tres piezas
   *[other] { $count } piezas
}
coach-trade = { $won } a cambio de { $paid }
coach-points = { $points ->
    [one] { $points } punto de material
   *[other] { $points } puntos de material
}

coach-comment = { $judgement ->
    [inaccuracy] Imprecisión. { $why }
    [mistake] Error. { $why }
   *[blunder] Error grave. { $why }
}
coach-sequel = La mejor continuación es { $line }.

coach-motif = { $motif ->
    [hangingPiece] Piezas colgadas
    [losingExchange] Malos cambios
    [fork] Horquillas
    [pin] Clavadas
    [skewer] Enfiladas
    [discoveredAttack] Ataques a la descubierta
    [doubleCheck] Jaques dobles
    [trappedPiece] Piezas atrapadas
    [capturingDefender] Capturas del defensor
    [deflection] Desviaciones
    [intermezzo] Jugadas intermedias
    [doubleAttack] Ataques dobles
    [mateThreat] Amenazas de mate
    [overloading] Piezas sobrecargadas
    [advancedPawn] Amenazas de coronar
    [promotion] Coronaciones
    [backRankMate] Mates del pasillo
    [mate] Mates
    [stalemate] Ahogados
    [pressure] Ataques que ganan material
    [failedDefence] Celadas
    [threat] Amenazas
    [perpetualCheck] Jaques perpetuos
    [lostWin] Finales ganados que se escapan
    [lostDraw] Finales de tablas que se pierden
    [pawnSquare] La regla del cuadrado
    [keySquare] Casillas clave
    [opposition] La oposición
    [lostEnding] Cambios hacia un final perdido
    [runningPawn] Peones cerca de coronar
    [passedPawn] Peones pasados
    [exposedKing] Reyes expuestos
    [lostCastling] Pérdida del enroque
    [doubledPawns] Peones doblados
    [isolatedPawn] Peones aislados
    [bishopPair] La pareja de alfiles
    [shutInPiece] Piezas encerradas
    [development] Desarrollo
   *[advantage] Otras tácticas
}

puzzle-file-unreadable = no se puede leer: { $cause }
puzzle-file-no-header = no es una tabla de problemas: ninguna fila del principio nombra las columnas FEN y Moves
puzzle-file-not-text = no es texto, o es UTF-16 sin marca de orden de bytes, que necesita --encoding utf-16le
puzzle-file-long-row = tiene una fila de más de un megabyte, o unas comillas que no se cierran
puzzle-file-row = la línea { $line } no es un problema: { $cause }

puzzle-no-fen = le falta el FEN
puzzle-no-solution = le falta la solución
puzzle-bad-number = { $column ->
    [deviation] la desviación de su rating, «{ $text }», no es un número de { $least } a { $most }
   *[rating] su rating, «{ $text }», no es un número de { $least } a { $most }
}
puzzle-bad-theme = «{ $text }» no es un tema, que es una palabra corta de letras y cifras
puzzle-too-many-themes = tiene { $count } temas, muchos más que cualquier problema
puzzle-too-many-cells = tiene más celdas que columnas tiene la tabla; pon entre comillas las que lleven comas
puzzle-open-quote = tiene unas comillas que no se cierran y abarcan las filas siguientes
puzzle-repeated-column = el encabezado nombra dos veces una de sus columnas
puzzle-bad-fen = su FEN está mal: { $cause }
puzzle-bad-move = su jugada { $number }, «{ $text }», no es una jugada legal en notación UCI
puzzle-unpaired-moves = sus jugadas deben empezar con la del rival y terminar con la de quien resuelve, pero hay { $count }
puzzle-too-long = tiene más de { $most } jugadas
