coach-chance = { $kind ->
    [allowed] Этот ход допускает { $line }
    [threat] Грозит { $line }
    [answer] Но тогда следует { $line }
   *[missed] Упущена возможность сыграть { $line }
  }
coach-mate-chance = { $kind ->
    [allowed] Этот ход допускает мат
    [threat] Грозит мат
    [answer] Но тогда следует мат
   *[missed] Упущен мат
  }
coach-in-moves = в { $moves ->
    [one] { $moves } ход
    [few] { $moves } хода
   *[other] { $moves } ходов
  }
coach-profit = { $kind ->
    [allowed] { $winner-small } выигрывают { $gain }
    [threat] { $winner-small } выиграли бы { $gain }
    [answer] { $winner-small } выигрывают { $gain }
   *[missed] { $winner-small } выиграли бы { $gain }
  }
coach-with-threat = { $kind ->
    [threat] с идеей
   *[other] с угрозой
  }
coach-taking = { $is_all ->
    [true] { $line } забирает { $piece-pronoun }
   *[false] { $line } выигрывает { $gain }
  }

coach-unproved = Лучше было { $better }. А теперь при лучшей игре следует { $line }.
coach-draw = После этого хода партия может закончиться вничью; лучше было { $better }.

coach-stalemate = Это пат, то есть ничья: у { $stuck-genitive } нет ходов, а их король не под шахом. Лучше было { $better }.
coach-stalemate-line = { coach-chance } — пат и ничья.
coach-stalemate-later = { coach-chance }, что ведёт к пату и ничьей.
coach-mate-at-once = { coach-mate-chance }: { $line }.
coach-mate-line = { coach-mate-chance } { coach-in-moves }: { $line }.
coach-mate-later = { coach-mate-chance } { coach-in-moves }, который начинается с { $line }.
coach-back-rank-at-once = { coach-mate-chance } по последней горизонтали: { $line }. Король заперт своими же фигурами.
coach-back-rank-line = { coach-mate-chance } по последней горизонтали { coach-in-moves }: { $line }.
coach-back-rank-later = { coach-mate-chance } по последней горизонтали { coach-in-moves }, который начинается с { $line }.

coach-costly-capture = Это невыгодное взятие: { $line } выигрывает { $gain }.
coach-left-undefended = Этот ход оставляет { $piece } без защиты: { coach-taking }.
coach-put-undefended = Этот ход ставит { $piece-onto }, где { $piece-pronoun } никто не защищает: { coach-taking }.
coach-left-attacked = Этот ход оставляет { $piece } под ударом { $taker-genitive }: { coach-taking }.
coach-put-attacked = Этот ход ставит { $piece-onto } под удар { $taker-genitive }: { coach-taking }.
coach-left-outnumbered = После этого хода у { $piece-genitive } слишком мало защитников: { coach-taking }.
coach-undefended-missed = Осталось незамеченным, что { $piece-nominative } стоит без защиты: { coach-taking }.
coach-recapture-missed = Упущена возможность взять в ответ { $piece }: { $line }.
coach-exchange-missed = Упущена возможность сыграть { $line } и выиграть { $gain }.

coach-and-later = { $first }, а позже { $later }
coach-fork = { coach-chance } с вилкой на { $targets }; { coach-profit }.
coach-double-attack = { coach-chance } с нападением сразу на { $targets }; { coach-profit }.
coach-mate-threat = { coach-chance } { coach-with-threat } дать мат ходом { $threat }; { coach-profit }.
coach-pin = { coach-chance } со связкой: { $front-nominative } прикрывает { $back }; { coach-profit }.
coach-attack-on-pinned = { coach-chance } с нападением на { $front }: { $front-he } { $front-pinned }, так как прикрывает { $back }; { coach-profit }.
coach-standing-pin = { coach-chance }, пока { $front-nominative } { $front-pinned } и прикрывает { $back }; { coach-profit }.
coach-pinned-guard = { coach-chance }: { $guard-nominative } не может взять на этом поле, так как { $guard-pinned } и прикрывает короля; { coach-profit }.
coach-skewer = { coach-chance } со сквозным ударом: под боем { $front-nominative }, а позади стоит { $back-nominative }; { coach-profit }.
coach-discovered-check = { coach-chance } со вскрытым шахом от { $slider-genitive }; { coach-profit }.
coach-discovered-attack = { coach-chance } со вскрытым нападением { $slider-genitive } на { $target }; { coach-profit }.
coach-double-check = { coach-chance } с двойным шахом; { coach-profit }.
coach-trap = { coach-chance } с ловлей { $victim-genitive }; { coach-profit }.
coach-captured-defender = { coach-chance } со взятием защитника { $victim-genitive }; { coach-profit }.
coach-deflection = { coach-chance } с отвлечением { $defender-genitive } от защиты { $victim-genitive }; { coach-profit }.
coach-intermezzo = { coach-chance }: на спасение { $victim-genitive } { $kind ->
    [allowed] не остаётся
    [answer] не остаётся
   *[other] не осталось бы
  } времени; { coach-profit }.
coach-overload = { coach-chance } с нападением на { $victim }: { $victim-he } не может уйти без потерь; { coach-profit }.
coach-pressure = { coach-chance } с давлением на { $victim }; { coach-profit }.
coach-promotion-threat = { coach-chance } { coach-with-threat } превратить пешку; { coach-profit }.
coach-promotion = { coach-chance } с превращением пешки; { coach-profit }.
coach-wins = { $kind ->
    [allowed] { coach-chance }, и { coach-profit }.
    [answer] { coach-chance }, и { coach-profit }.
   *[other] { coach-chance }: { coach-profit }.
  }
coach-wins-later = { coach-chance }, после чего { coach-profit }.

coach-line = { coach-chance }.
coach-defence-fails = В ответ напрашивается { $defence }.

coach-perpetual = { $kind ->
    [allowed] { coach-chance }, и { $checker-small } делают ничью вечным шахом.
   *[missed] { coach-chance }: { $checker-small } сделали бы ничью вечным шахом.
  }

# The value is the accusative, because lists of pieces pass on no attributes.
coach-piece = { $role ->
    [king] короля
   *[other] { piece.accusative } { $square }
  }
    .nominative = { $role ->
        [king] король
       *[other] { piece } { $square }
      }
    .genitive = { $role ->
        [king] короля
       *[other] { piece.genitive } { $square }
      }
    .onto = { $role ->
        [king] короля
       *[other] { piece-at.accusative }
      }
    .he = { $role ->
        [pawn] она
        [rook] она
       *[other] он
      }
    .pronoun = { $role ->
        [pawn] её
        [rook] её
       *[other] его
      }
    .pinned = { $role ->
        [pawn] связана
        [rook] связана
       *[other] связан
      }

coach-pawns = { $count ->
    [1] пешку
    [2] две пешки
    [3] три пешки
    [4] четыре пешки
   *[other] { $count } пешек
  }
coach-knights = { $count ->
    [1] коня
    [2] двух коней
    [3] трёх коней
   *[other] { $count } коней
  }
coach-bishops = { $count ->
    [1] слона
    [2] двух слонов
    [3] трёх слонов
   *[other] { $count } слонов
  }
coach-rooks = { $count ->
    [1] ладью
    [2] две ладьи
    [3] три ладьи
    [4] четыре ладьи
   *[other] { $count } ладей
  }
coach-queens = { $count ->
    [1] ферзя
    [2] двух ферзей
    [3] трёх ферзей
   *[other] { $count } ферзей
  }
coach-minor-pieces = { $count ->
    [1] фигуру
    [2] две фигуры
    [3] три фигуры
    [4] четыре фигуры
   *[other] { $count } фигур
  }
coach-trade = { $won } за { $paid }
coach-points = материал на { $points ->
    [one] { $points } очко
    [few] { $points } очка
   *[other] { $points } очков
  }

coach-comment = { $judgement ->
    [inaccuracy] Неточность. { $why }
    [mistake] Ошибка. { $why }
   *[blunder] Зевок. { $why }
  }
coach-sequel = Дальше при лучшей игре следует { $line }.

coach-motif = { $motif ->
    [hangingPiece] Фигуры без защиты
    [losingExchange] Невыгодные размены
    [fork] Вилки
    [pin] Связки
    [skewer] Сквозные удары
    [discoveredAttack] Вскрытые нападения
    [doubleCheck] Двойные шахи
    [trappedPiece] Ловля фигур
    [capturingDefender] Уничтожение защиты
    [deflection] Отвлечение
    [intermezzo] Промежуточные ходы
    [doubleAttack] Двойные удары
    [mateThreat] Угрозы мата
    [overloading] Перегрузка фигур
    [advancedPawn] Угрозы превращения
    [promotion] Превращение пешки
    [backRankMate] Мат по последней горизонтали
    [mate] Мат
    [stalemate] Пат
    [pressure] Атаки с выигрышем материала
    [failedDefence] Ловушки
    [threat] Угрозы
    [perpetualCheck] Вечный шах
    [lostWin] Упущенный выигрыш в эндшпиле
    [lostDraw] Упущенная ничья в эндшпиле
    [pawnSquare] Правило квадрата
    [keySquare] Ключевые поля
    [opposition] Оппозиция
    [lostEnding] Переход в проигранный эндшпиль
    [runningPawn] Далеко продвинутые пешки
    [passedPawn] Проходные пешки
    [exposedKing] Раскрытый король
    [lostCastling] Потеря рокировки
    [doubledPawns] Сдвоенные пешки
    [isolatedPawn] Изолированные пешки
    [bishopPair] Пара слонов
    [shutInPiece] Запертые фигуры
    [development] Развитие
   *[advantage] Другая тактика
  }

puzzle-file-unreadable = файл не удаётся прочитать: { $cause }
puzzle-file-no-header = это не таблица задач: вверху нет строки с названиями столбцов FEN и Moves
puzzle-file-not-text = это не текст или это UTF-16 без метки порядка байтов, для которого нужно указать --encoding utf-16le
puzzle-file-long-row = в файле есть строка длиннее мегабайта или незакрытая кавычка
puzzle-file-row = строка { $line } — не задача: { $cause }

puzzle-no-fen = нет FEN
puzzle-no-solution = нет решения
puzzle-bad-number = { $column ->
    [deviation] отклонение рейтинга «{ $text }» — не число от { $least } до { $most }
   *[rating] рейтинг «{ $text }» — не число от { $least } до { $most }
  }
puzzle-bad-theme = «{ $text }» — не тема: тема записывается коротким словом из букв и цифр
puzzle-too-many-themes = в ней { $count ->
    [one] { $count } тема
    [few] { $count } темы
   *[other] { $count } тем
  } — намного больше, чем бывает у задачи
puzzle-too-many-cells = ячеек в ней больше, чем столбцов в таблице; возьмите в кавычки ячейки с запятыми
puzzle-open-quote = кавычка в ней не закрыта и захватывает строки ниже
puzzle-repeated-column = в заголовке один из столбцов назван дважды
puzzle-bad-fen = ошибка в FEN: { $cause }
puzzle-bad-move = ход { $number }, «{ $text }», невозможен или записан не в нотации UCI
puzzle-unpaired-moves = первым должен идти ход соперника, а последним — ход решающего, но ходов здесь { $count }
puzzle-too-long = в ней больше { $most } ходов
