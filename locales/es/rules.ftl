verbatim = { $text }
sentences = { $first } { $next }
list-and-more = { $rest }, { $next }
list-or-more = { $rest }, { $next }
list-and = { $rest } y { $last }
list-or = { $rest } o { $last }

side = { $color ->
    [white] Blancas
   *[black] Negras
  }
    .the = { $color ->
        [white] las blancas
       *[black] las negras
      }
    .capital = { $color ->
        [white] Las blancas
       *[black] Las negras
      }
piece = { $role ->
    [pawn] peón
    [knight] caballo
    [bishop] alfil
    [rook] torre
    [queen] dama
   *[king] rey
  }
    .the = { $role ->
        [rook] la torre
        [queen] la dama
       *[other] el { piece }
      }
    .capital = { $role ->
        [rook] La torre
        [queen] La dama
       *[other] El { piece }
      }
    .of = { $role ->
        [rook] de la torre
        [queen] de la dama
       *[other] del { piece }
      }
    .one = { $role ->
        [rook] una torre
        [queen] una dama
       *[other] un { piece }
      }
    .none = { $role ->
        [rook] ninguna torre
        [queen] ninguna dama
       *[other] ningún { piece }
      }
    .plural = { $role ->
        [pawn] peones
        [knight] caballos
        [bishop] alfiles
        [rook] torres
        [queen] damas
       *[king] reyes
      }
    .ending = { $role ->
        [rook] a
        [queen] a
       *[other] o
      }
piece-at = { piece } de { $square }
    .the = { piece.the } de { $square }
    .capital = { piece.capital } de { $square }
    .of = { piece.of } de { $square }
    .one = { piece.one } en { $square }
    .none = { piece.none } en { $square }
    .plural = { piece.plural } de { $square }
    .ending = { piece.ending }
move = { $san }

refusal-empty = Escribe una jugada, como e4, Cf3, exd5, O-O o e2e4.
refusal-pass = No puedes pasar: en ajedrez hay que mover cuando te toca.
refusal-not-a-move = «{ $text }» no es una jugada. { refusal-empty }
refusal-must-promote = En { $to } el peón tiene que coronar: dama, torre, alfil o caballo. Elige { $choices }.
refusal-ambiguous = Eso vale para más de una jugada. Elige { $choices }.
refusal-choice = { $san } (desde { $from })
refusal-false-mark = En la jugada de { $from } a { $to }, el signo { $mark }. Para hacerla de todos modos, escribe { $san }.
false-capture = «x» sobra, porque no hay nada que capturar
false-en-passant = «e.p.» sobra, porque no se captura ningún peón al paso
false-check = «+» sobra, porque no es jaque
false-mate = «#» sobra, porque no es jaque mate
refusal-empty-square = No hay ninguna pieza en { $square }: la casilla está vacía.
refusal-opponents-piece = { $owner-color ->
    [white] { $piece-capital } es de las blancas, y juegan las negras.
   *[black] { $piece-capital } es de las negras, y juegan las blancas.
  }
refusal-no-such-piece = No tienes { $piece-none } que pueda ir a { $to }.
refusal-none-on-file = En la columna { $file } no tienes { $piece-none } que pueda ir a { $to }.
refusal-none-on-rank = En la fila { $rank } no tienes { $piece-none } que pueda ir a { $to }.
refusal-none-reaches = Tus { $piece-plural } de { $squares } no llegan a { $to }: { refusal-rule }.
refusal-shape = { $piece-capital } no llega a { $to }: { refusal-rule }.
refusal-rule = { $piece-role ->
    [pawn] el peón avanza una casilla, o dos en su primera jugada, y captura en diagonal
    [knight] el caballo salta en forma de L, dos casillas en línea recta y una hacia un lado
    [bishop] el alfil solo se mueve en diagonal
    [rook] la torre solo se mueve en línea recta, por filas y columnas
    [queen] la dama solo se mueve por filas, columnas y diagonales
   *[king] el rey se mueve una casilla en cualquier dirección
  }
refusal-stays-put = { $piece-capital } ya está ahí, y no puedes pasar.
refusal-own-piece = En { $square } está tu { $piece }, y no puedes capturar tus propias piezas.
refusal-blocked = { $piece-capital } no llega a { $to }: { $blocker-the } le cierra el paso.
refusal-pawn-backwards = El peón de { $from } no puede ir a { $to }: los peones nunca retroceden.
refusal-pawn-double-step = El peón de { $from } no llega a { $to }: un peón solo puede avanzar dos casillas en su primera jugada.
refusal-pawn-captures-ahead = El peón de { $from } está bloqueado por { $blocker-the }: los peones capturan en diagonal, no de frente.
refusal-pawn-captures-nothing = El peón de { $from } solo va en diagonal para capturar, y en { $to } no hay nada.
refusal-en-passant-expired = El peón de { $from } no puede capturar en { $to }: la captura al paso solo vale justo después de que el peón de { $victim } avance dos casillas.
refusal-cannot-promote = { $piece-capital } no puede coronar en { $to }: solo corona un peón que llega a la última fila.
refusal-promotion-role = En { $to } el peón no puede ser { $piece-one }: conviértelo en dama, torre, alfil o caballo.
refusal-pinned = { $piece-capital } está clavad{ $piece-ending }: protege a tu rey del ataque { $pinner-of }.
refusal-in-check = { $checker-capital } da jaque a tu rey en { $king }, y esta jugada no lo salva del jaque.
refusal-double-check = Tu rey en { $king } recibe un jaque doble, { $first-of } y { $second-of }, así que solo puedes mover el rey.
refusal-into-check = { $attacker-role ->
    [king] En { $to } tu rey estaría en jaque, al lado { $attacker-of }: los reyes nunca pueden tocarse.
   *[other] En { $to } tu rey estaría en jaque: { $attacker-the } ataca esa casilla.
  }
refusal-protected = { $victim-capital } está defendid{ $victim-ending } por { $protector-the }, así que ahí tu rey estaría en jaque.
refusal-en-passant-exposes-king = La captura al paso quitaría los peones de { $from } y { $victim }, y { $attacker-the } daría jaque a tu rey en { $king }.
refusal-castling-as-step = El rey de { $from } solo llega a { $to } con el enroque, que se escribe { $san }.

castling-refused = { $side ->
    [king] No puedes hacer el enroque corto
   *[queen] No puedes hacer el enroque largo
  }
castling-king-moved = { castling-refused }: tu rey ya se movió, a { $king }, y perdió el derecho a enrocar.
castling-rook-gone = { castling-refused }: no tienes torre en { $home }; se movió o la capturaron.
castling-no-rook = { castling-refused }: tu rey en { $king } no tiene torre por ese lado.
castling-right-lost = { castling-refused }: tu rey en { $king } o tu torre en { $rook } ya se movió antes, así que perdiste ese enroque.
castling-in-check = { castling-refused }: { $checker-the } da jaque a tu rey en { $king }.
castling-blocked = { castling-refused }: { $blocker-the } cierra el paso.
castling-through-check = { castling-refused }: tu rey pasaría por { $square }, y { $attacker-the } ataca esa casilla.
castling-into-check = { castling-refused }: tu rey quedaría en jaque en { $square }, porque { $attacker-the } ataca esa casilla.

outcome-win = { $cause ->
    [checkmate] Ganan { $winner-the } por jaque mate.
    [resignation] Ganan { $winner-the }: su rival se rindió.
    [timeout] Ganan { $winner-the } por tiempo.
    [abandonment] Ganan { $winner-the }: su rival se fue de la partida.
    [agreement] Ganan { $winner-the } por acuerdo.
   *[other] Ganan { $winner-the }.
  }
outcome-draw = { $cause ->
    [stalemate] Tablas por ahogado.
    [insufficient] Tablas: ningún bando tiene piezas suficientes para dar mate.
    [dead] Tablas: ningún bando puede ya dar mate.
    [seventyfive] Tablas tras 75 jugadas sin capturas ni movimientos de peón.
    [fivefold] Tablas: la misma posición se dio cinco veces.
    [fifty] Tablas tras 50 jugadas sin capturas ni movimientos de peón.
    [threefold] Tablas: la misma posición se dio tres veces.
    [agreement] Tablas por acuerdo.
    [resignation] Tablas: un bando se rindió, pero el otro no podía dar mate.
    [timeout] Tablas: se acabó el tiempo, pero el otro bando no podía dar mate.
    [abandonment] Tablas: un jugador se fue de la partida.
   *[other] Tablas.
  }

rules-game-over = La partida terminó. { $outcome }
rules-out-of-time = La jugada llegó cuando ya se había acabado el tiempo.
rules-nothing-to-claim = Solo se pueden reclamar tablas cuando una posición se da tres veces, o tras 50 jugadas sin capturas ni movimientos de peón.
rules-too-few-moves = { $played ->
    [one] Solo va { $played } media jugada, así que no se pueden deshacer { $asked }.
   *[other] Solo van { $played } medias jugadas, así que no es posible deshacer { $asked }.
  }

notation-illegal = { $written } no es una jugada legal en esta posición
notation-ambiguous = { $written } vale para más de una jugada en esta posición
notation-not-san = «{ $text }» no es una jugada en notación algebraica inglesa (SAN), como Nf3 o exd5
notation-not-uci = «{ $text }» no es una jugada en notación UCI, como e2e4 o e7e8q

position-no-king = { $side-capital } no tienen rey.
position-several-kings = { $side-capital } tienen más de un rey.
position-too-many-pieces = { $side-capital } tienen más de 16 piezas.
position-too-many-pawns = { $side-capital } tienen más de 8 peones.
position-pawn-on-back-rank = El peón de { $square } no puede estar en la primera fila ni en la última.
position-kings-touch = Los reyes no pueden estar uno junto al otro.
position-waiting-side-in-check = { $side-capital } están en jaque, pero le toca al otro bando.
position-too-many-checkers = { $side-capital } reciben jaque de tres piezas o más, y eso no se logra con ninguna jugada.

fen-empty = El FEN está vacío.
fen-rank-count = El tablero del FEN necesita 8 filas separadas por «/», pero tiene { $count }.
fen-rank-length = La fila { $rank } del FEN, «{ $text }», no describe exactamente 8 casillas.
fen-piece = En el FEN, { $letter } no es una letra de pieza (KQRBNP, kqrbnp) ni una cifra del 1 al 8.
fen-turn = El turno del FEN debe ser «w» o «b», no «{ $text }».
fen-castling = Los enroques del FEN deben ser «-», o estar formados por KQkq o letras de columna, no «{ $text }».
fen-en-passant = El campo de captura al paso del FEN debe ser «-» o una casilla, no «{ $text }».
fen-counter = Los contadores de jugadas del FEN deben ser números enteros de 0 a 4294967295, no «{ $text }».
fen-trailing = El FEN tiene «{ $text }» después de sus seis campos.

control-syntax = «{ $text }» no es un ritmo de juego. Escribe minutos+segundos, como 5+3; 15d5 para un retardo; 40/90,30 para periodos; o 5+0:3+0 para blancas y negras.
control-no-time = Un ritmo de juego necesita algo de tiempo o un incremento.
control-too-long = En un ritmo de juego, ningún tiempo puede pasar de un año.
control-period-count = Un ritmo de juego tiene de 1 a { $limit } periodos.
control-endless-period = Todos los periodos menos el último necesitan un número de jugadas, como 40/90,30.
