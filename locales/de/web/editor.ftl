editor-title = Stellungseditor
editor-back = Zurück zum Übungsbrett
editor-tool = Werkzeug
editor-move = Figuren bewegen
editor-erase = Figuren entfernen
editor-piece =
    { $color ->
        [white] Weiße
       *[black] Schwarze
    }{ $role ->
        [queen] {""}
       *[other] r
    } { role-name }
editor-turn = Am Zug
editor-castling = Darf noch rochieren
castling-right-K = Weiß O-O
castling-right-Q = Weiß O-O-O
castling-right-k = Schwarz O-O
castling-right-q = Schwarz O-O-O
editor-en-passant = En passant
editor-no-en-passant = Nein
editor-fen = FEN
editor-start = Grundstellung
editor-clear = Leeren
editor-type = Figur setzen
editor-type-example = Ke1 (Weiß), ke8 (Schwarz) oder -e4
editor-type-fault = Gib einen Figurenbuchstaben (K, D, T, L, S oder B) und ein Feld ein, etwa Ke1 für Weiß oder ke8 für Schwarz. Ein Minus leert ein Feld.
editor-placed = { editor-piece } auf { $square }.
editor-cleared = { $square } ist leer.
editor-practise = Ab hier üben
editor-computer = Gegen den Computer
