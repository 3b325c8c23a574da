command-error = error: { $text }
command-warning = aviso: { $text }
command-error-at = { $place }: error: { $text }
command-warning-at = { $place }: aviso: { $text }
command-error-in = error: { $place }: { $text }
command-line-of = { $file }, línea { $line }
command-game-of = { $file }: partida { $number }

command-cannot-read = no se puede leer { $file }
command-cannot-open = No se puede abrir el archivo: { $cause }.
command-cannot-write-to = no se puede escribir en { $folder }
command-no-games = El archivo no contiene partidas.
command-zero-bytes = está lleno de bytes nulos. Si es UTF-16 sin marca de orden de bytes, indica --encoding utf-16le
command-guessed-encoding = El texto se leyó como { $encoding }. Si se ve mal, indica su codificación con --encoding.
command-further-faults = tiene más errores, que solo se cuentan

command-games = { $count ->
    [one] { $count } partida
   *[other] { $count } partidas
}
command-half-moves = { $count ->
    [one] { $count } media jugada
   *[other] { $count } medias jugadas
}
command-warnings = { $count ->
    [one] { $count } aviso
   *[other] { $count } avisos
}
command-errors = { $count ->
    [one] { $count } error
   *[other] { $count } errores
}
command-puzzles = { $count ->
    [one] { $count } problema
   *[other] { $count } problemas
}
command-left-out = { $count } fuera por los filtros

command-time-left = { $done }, tiempo restante: { $time }
command-part-read = { $done }, { $percent }% leído
command-reviewing = Revisando la partida { $number }

command-review-stopped = la revisión se detuvo
command-review-no-moves = { $color }: sin jugadas
command-review-side = { $color }: { $accuracy }% de precisión, { $inaccuracies ->
    [one] { $inaccuracies } imprecisión
   *[other] { $inaccuracies } imprecisiones
}, { $mistakes ->
    [one] { $mistakes } error
   *[other] { $mistakes } errores
}, { $blunders ->
    [one] { $blunders } error grave
   *[other] { $blunders } errores graves
}
command-review-fault = { $judgement ->
    [inaccuracy] { $played } (imprecisión, de { $before } a { $after })
    [mistake] { $played } (error, de { $before } a { $after })
   *[blunder] { $played } (error grave, de { $before } a { $after })
}
command-review-moments = { $color }: donde más se puede aprender es en { $moves }
command-review-praise = { $played }! (bien visto)
command-review-refutation = Refutación:
command-review-better = Mejor:

command-puzzles-added = Se añadió un total de { $puzzles }; ya conocidos: { $known }; { $errors }.
command-puzzles-so-far = { $puzzles } en { $games }
command-puzzles-found = Se encontró un total de { $puzzles } en { $games }; { $errors }.

command-endgame-needs-position = indica un archivo o usa --fen
command-endgame-beyond = Esto queda fuera de las tablas de finales, que cubren hasta { $most } piezas sin derecho a enroque.
command-endgame-checkmated = { $mover-capital } están en jaque mate.
command-endgame-stalemated = { $mover-capital } están ahogadas.
command-endgame-wins = Juegan { $mover-the } y ganan: mate en { $moves }.
command-endgame-draws = Juegan { $mover-the } y hacen tablas.
command-endgame-loses = Juegan { $mover-the } y pierden: reciben mate en { $moves }.
command-endgame-best-play = Mejor continuación: { $line }
command-endgame-move-wins = gana, mate en { $moves }
command-endgame-move-draws = tablas
command-endgame-move-loses = pierde, recibe mate en { $moves }

command-choose-tiebreaks = elige los desempates con --tiebreaks

command-serving-at = Tabiya está en { $url }
command-others-open = Los demás pueden abrir { $url }
command-no-network = Este equipo aún no está en ninguna red. Los demás podrán entrar cuando lo esté.
command-already-at = Tabiya ya está en marcha en { $url }
command-set-up = Para llevar aquí una clase o un club, crea la cuenta de administrador en { $url }
command-enter-to-close = Pulsa Enter para cerrar esta ventana.
command-how-to-stop = Deja esta ventana abierta. Pulsa Ctrl-C para detener el programa. Las partidas sin terminar continúan en el próximo inicio.
command-bad-lan = TABIYA_LAN es «{ $value }»; escribe true o false
command-listen-and-lan = define TABIYA_LISTEN o TABIYA_LAN, no las dos
command-bad-listen = TABIYA_LISTEN es «{ $value }»; escribe una dirección y un puerto, como { $example }
command-no-home = no hay carpeta personal; indica una con --data

command-no-database = no hay ninguna base de datos en { $database }; indica la del servidor con --data o --database
command-row-left-out = { $place }: se omite: { $text }
command-user-added = Se creó la cuenta { $name }.
command-user-added-without-password = Se creó la cuenta { $name }, sin contraseña: `tabiya user password` le pone una.
command-no-terminal = no hay ninguna terminal donde pedir la contraseña; usa --password-stdin
command-password = Contraseña:
command-password-again = Otra vez:
command-passwords-differ = las dos contraseñas no coinciden

command-backup-to-terminal = una copia de seguridad no es texto; indica un archivo o usa una tubería
command-backup-cannot-send = no se puede escribir la copia de seguridad
command-backup-cannot-receive = no se puede recibir la copia de seguridad
command-no-temporary-folder = no se puede crear una carpeta temporal
command-interrupted = interrumpido
command-backed-up = Se hizo una copia de seguridad de { $database }.
command-backup-whole = La copia de seguridad está íntegra.
command-restored = Se restauró en { $database }.
command-moved = Se trasladó { $from } a { $to }.
command-backup-contents = Usuarios: { $users }, partidas: { $games }, filas comprobadas: { $rows }.
command-backup-left-out = se omitió { $name }, que no es de Tabiya
command-transfer-undone = { $database } se puede volver a usar, tal como estaba en el momento del traslado.
