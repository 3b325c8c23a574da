editor-title = Editor de posiciones
editor-back = Volver al tablero de práctica
editor-tool = Herramienta
editor-move = Mover piezas
editor-erase = Quitar piezas
editor-piece =
    { $role ->
        [rook] Torre { editor-color-stem }a
        [queen] Dama { editor-color-stem }a
        [pawn] Peón { editor-color-stem }o
        [knight] Caballo { editor-color-stem }o
        [bishop] Alfil { editor-color-stem }o
       *[king] Rey { editor-color-stem }o
    }
editor-color-stem =
    { $color ->
        [white] blanc
       *[black] negr
    }
editor-turn = Juegan
editor-castling = Enroques posibles
castling-right-K = Blancas O-O
castling-right-Q = Blancas O-O-O
castling-right-k = Negras O-O
castling-right-q = Negras O-O-O
editor-en-passant = Captura al paso
editor-no-en-passant = Ninguna
editor-fen = FEN
editor-start = Posición inicial
editor-clear = Vaciar
editor-type = Colocar una pieza
editor-type-example = Re1 (rey blanco), re8 (negro) o -e4
editor-type-fault = Escribe la letra de una pieza (R, D, T, A, C, P) y una casilla, como Re1 para las blancas o re8 para las negras. Un signo menos vacía la casilla.
editor-placed = { editor-piece } en { $square }.
editor-cleared = La casilla { $square } está vacía.
editor-practise = Practicar desde aquí
editor-computer = Jugar contra la máquina
