editor-title = Éditeur de position
editor-back = Retour à l’échiquier libre
editor-tool = Outil
editor-move = Déplacer des pièces
editor-erase = Enlever des pièces
editor-piece =
    { $role ->
        [pawn] Pion { editor-masculine }
        [knight] Cavalier { editor-masculine }
        [bishop] Fou { editor-masculine }
        [rook] Tour { editor-feminine }
        [queen] Dame { editor-feminine }
       *[king] Roi { editor-masculine }
    }
editor-masculine =
    { $color ->
        [white] blanc
       *[black] noir
    }
editor-feminine =
    { $color ->
        [white] blanche
       *[black] noire
    }
editor-turn = Trait
editor-castling = Roques possibles
castling-right-K = Blancs O-O
castling-right-Q = Blancs O-O-O
castling-right-k = Noirs O-O
castling-right-q = Noirs O-O-O
editor-en-passant = Prise en passant
editor-no-en-passant = Aucune
editor-fen = FEN
editor-start = Position initiale
editor-clear = Vider
editor-type = Placer une pièce
editor-type-example = Tape Re1 (blanc), re8 (noir) ou -e4
editor-type-fault = Tape la lettre d’une pièce et une case, comme Re1 pour les Blancs ou re8 pour les Noirs. Un signe moins vide la case.
editor-placed = { editor-piece } en { $square }.
editor-cleared = La case { $square } est vide.
editor-practise = S’entraîner d’ici
editor-computer = Jouer contre l’ordinateur
