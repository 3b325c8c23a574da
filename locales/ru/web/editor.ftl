editor-title = Редактор позиции
editor-back = К учебной доске
editor-tool = Инструмент
editor-move = Двигать фигуры
editor-erase = Убирать фигуры
editor-color-feminine = { $color ->
    [white] Белая
   *[black] Чёрная
  }
editor-color-masculine = { $color ->
    [white] Белый
   *[black] Чёрный
  }
editor-piece = { $role ->
    [pawn] { editor-color-feminine } пешка
    [rook] { editor-color-feminine } ладья
   *[other] { editor-color-masculine } { role-name }
  }
editor-turn = Чей ход
editor-castling = Право на рокировку
castling-right-K = Белые O-O
castling-right-Q = Белые O-O-O
castling-right-k = Чёрные O-O
castling-right-q = Чёрные O-O-O
editor-en-passant = Взятие на проходе
editor-no-en-passant = Нет
editor-fen = FEN
editor-start = Начальная позиция
editor-clear = Очистить
editor-type = Поставить фигуру
editor-type-example = Крe1 (белые), крe8 (чёрные) или -e4
editor-type-fault = Введите обозначение фигуры (Кр, Ф, Л, С, К, П) и поле латиницей: Крe1 для белых или крe8 для чёрных. Минус очищает поле.
editor-placed = { editor-piece } на { $square }.
editor-cleared = Поле { $square } пусто.
editor-practise = На учебную доску
editor-computer = Играть с компьютером
