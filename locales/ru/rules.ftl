verbatim = { $text }
sentences = { $first } { $next }
list-and-more = { $rest }, { $next }
list-or-more = { $rest }, { $next }
list-and = { $rest } и { $last }
list-or = { $rest } или { $last }

side = { $color ->
    [white] Белые
   *[black] Чёрные
  }
    .small = { $color ->
        [white] белые
       *[black] чёрные
      }
    .genitive = { $color ->
        [white] белых
       *[black] чёрных
      }
    .instrumental = { $color ->
        [white] белыми
       *[black] чёрными
      }
piece = { $role ->
    [pawn] пешка
    [knight] конь
    [bishop] слон
    [rook] ладья
    [queen] ферзь
   *[king] король
  }
    .capital = { $role ->
        [pawn] Пешка
        [knight] Конь
        [bishop] Слон
        [rook] Ладья
        [queen] Ферзь
       *[king] Король
      }
    .genitive = { $role ->
        [pawn] пешки
        [knight] коня
        [bishop] слона
        [rook] ладьи
        [queen] ферзя
       *[king] короля
      }
    .accusative = { $role ->
        [pawn] пешку
        [knight] коня
        [bishop] слона
        [rook] ладью
        [queen] ферзя
       *[king] короля
      }
    .instrumental = { $role ->
        [pawn] пешкой
        [knight] конём
        [bishop] слоном
        [rook] ладьёй
        [queen] ферзём
       *[king] королём
      }
    .plural = { $role ->
        [pawn] пешки
        [knight] кони
        [bishop] слоны
        [rook] ладьи
        [queen] ферзи
       *[king] короли
      }
    .your = { $role ->
        [pawn] вашу пешку
        [rook] вашу ладью
       *[other] вашего { piece.accusative }
      }
    .gender = { $role ->
        [pawn] feminine
        [rook] feminine
       *[other] masculine
      }
piece-at = { piece } на { $square }
    .capital = { piece.capital } на { $square }
    .genitive = { piece.genitive } на { $square }
    .accusative = { piece.accusative } на { $square }
    .instrumental = { piece.instrumental } на { $square }
    .plural = { piece.plural } на { $square }
    .your = { piece.your } на { $square }
    .gender = { piece.gender }
move = { $san }

refusal-empty = Введите ход, например e4, Кf3, exd5, O-O или e2e4.
refusal-pass = Пропустить ход нельзя: в шахматах ходить обязательно.
refusal-not-a-move = «{ $text }» — это не ход. { refusal-empty }
refusal-must-promote = На { $to } пешка должна превратиться в ферзя, ладью, слона или коня. Выберите { $choices }.
refusal-ambiguous = Под эту запись подходит несколько ходов. Выберите { $choices }.
refusal-choice = { $san } (с { $from })
refusal-false-mark = В записи хода с { $from } на { $to } { $mark }. Чтобы всё же сделать этот ход, введите { $san }.
false-capture = знак «x» лишний: брать нечего
false-en-passant = пометка «e.p.» лишняя: это не взятие на проходе
false-check = знак «+» лишний: это не шах
false-mate = знак «#» лишний: это не мат
refusal-empty-square = На { $square } нет фигуры: это поле пустое.
refusal-opponents-piece = { $owner-color ->
    [white] { $piece-capital } — фигура белых, а сейчас ход чёрных.
   *[black] { $piece-capital } — фигура чёрных, а сейчас ход белых.
  }
refusal-which-could = { $piece-gender ->
    [feminine] которая могла бы
   *[masculine] который мог бы
  }
refusal-no-such-piece = У вас нет { $piece-genitive }, { refusal-which-could } пойти на { $to }.
refusal-none-on-file = На вертикали { $file } у вас нет { $piece-genitive }, { refusal-which-could } пойти на { $to }.
refusal-none-on-rank = На { $rank }-й горизонтали у вас нет { $piece-genitive }, { refusal-which-could } пойти на { $to }.
refusal-none-reaches = Ваши { $piece-plural } на { $squares } не могут пойти на { $to }: { refusal-rule }.
refusal-shape = { $piece-capital } не может пойти на { $to }: { refusal-rule }.
refusal-rule = { $piece-role ->
    [pawn] пешка ходит на одно поле вперёд, первым ходом может пойти на два, а бьёт наискосок
    [knight] конь ходит буквой «Г» — на два поля прямо и на одно вбок
    [bishop] слон ходит только по диагонали
    [rook] ладья ходит только по прямой — по вертикали или горизонтали
    [queen] ферзь ходит только по вертикали, горизонтали или диагонали
   *[king] король ходит на одно поле в любую сторону
  }
refusal-stays-put = { $piece-capital } уже стоит на этом поле, а пропустить ход нельзя.
refusal-own-piece = На { $square } стоит { $piece-gender ->
    [feminine] ваша
   *[masculine] ваш
  } { $piece }, а свои фигуры брать нельзя.
refusal-blocked = { $piece-capital } не может пойти на { $to }: путь закрывает { $blocker }.
refusal-pawn-backwards = Пешка на { $from } не может пойти на { $to }: пешки назад не ходят.
refusal-pawn-double-step = Пешка на { $from } не может пойти на { $to }: на два поля пешка идёт только своим первым ходом.
refusal-pawn-captures-ahead = Пешке на { $from } мешает { $blocker }: пешка бьёт наискосок, а не прямо.
refusal-pawn-captures-nothing = Пешка на { $from } идёт наискосок только при взятии, а на { $to } брать нечего.
refusal-en-passant-expired = Пешка на { $from } не может бить на { $to }: взять на проходе можно только сразу после двойного хода пешки на { $victim }.
refusal-cannot-promote = { $piece-capital } не может превратиться на { $to }: превращается только пешка, которая дошла до последней горизонтали.
refusal-promotion-role = На { $to } пешка не может быть { $piece-instrumental }: превратите её в ферзя, ладью, слона или коня.
refusal-pinned = { $piece-capital } { $piece-gender ->
    [feminine] связана
   *[masculine] связан
  }: после этого хода { $pinner } нападёт на вашего короля.
refusal-in-check = Вашему королю на { $king } шах от { $checker-genitive }, а этот ход от шаха не защищает.
refusal-double-check = Вашему королю на { $king } двойной шах — от { $first-genitive } и от { $second-genitive }, поэтому ходить может только король.
refusal-into-check = { $attacker-role ->
    [king] На { $to } ваш король окажется под шахом, рядом с { $attacker-instrumental }: короли не могут стоять вплотную.
   *[other] На { $to } ваш король окажется под шахом: на это поле нападает { $attacker }.
  }
refusal-protected = { $victim-capital } под защитой { $protector-genitive }: ваш король окажется там под шахом.
refusal-en-passant-exposes-king = После взятия на проходе с { $from } и { $victim } исчезнут пешки, и ваш король на { $king } окажется под шахом от { $attacker-genitive }.
refusal-castling-as-step = С { $from } на { $to } король может попасть только при рокировке. Она записывается так: { $san }.

castling-refused = { $side ->
    [king] Короткая рокировка невозможна
   *[queen] Длинная рокировка невозможна
  }
castling-king-moved = { castling-refused }: ваш король уже ходил (теперь он на { $king }) и потерял право на рокировку.
castling-rook-gone = { castling-refused }: на { $home } нет вашей ладьи — она ушла или её взяли.
castling-no-rook = { castling-refused }: с этой стороны от короля на { $king } у вас нет ладьи.
castling-right-lost = { castling-refused }: ваш король на { $king } или ладья на { $rook } уже ходили, и право на эту рокировку потеряно.
castling-in-check = { castling-refused }: вашему королю на { $king } шах от { $checker-genitive }.
castling-blocked = { castling-refused }: путь закрывает { $blocker }.
castling-through-check = { castling-refused }: король прошёл бы через битое поле { $square }, на него нападает { $attacker }.
castling-into-check = { castling-refused }: на { $square } король окажется под шахом, на это поле нападает { $attacker }.

outcome-win = { $cause ->
    [checkmate] { $winner } поставили мат и выиграли.
    [resignation] { $winner } выиграли: соперник сдался.
    [timeout] { $winner } выиграли по времени.
    [abandonment] { $winner } выиграли: соперник покинул партию.
    [agreement] { $winner } выиграли по соглашению сторон.
   *[other] { $winner } выиграли.
  }
outcome-draw = { $cause ->
    [stalemate] Ничья: пат.
    [insufficient] Ничья: обеим сторонам не хватает фигур для мата.
    [dead] Ничья: ни одна сторона уже не может поставить мат.
    [seventyfive] Ничья: 75 ходов без взятий и ходов пешками.
    [fivefold] Ничья: позиция повторилась пять раз.
    [fifty] Ничья: 50 ходов без взятий и ходов пешками.
    [threefold] Ничья: позиция повторилась три раза.
    [agreement] Ничья по соглашению сторон.
    [resignation] Ничья: одна сторона сдалась, но другая не могла поставить мат.
    [timeout] Ничья: время истекло, но другая сторона не могла поставить мат.
    [abandonment] Ничья: игрок покинул партию.
   *[other] Ничья.
  }

rules-game-over = Партия окончена. { $outcome }
rules-out-of-time = Ход сделан, когда время уже истекло.
rules-nothing-to-claim = Потребовать ничью можно, только если позиция повторилась три раза или сделано 50 ходов без взятий и ходов пешками.
rules-too-few-moves = В партии всего { $played ->
    [one] { $played } полуход
    [few] { $played } полухода
   *[other] { $played } полуходов
  }, поэтому вернуть { $asked } нельзя.

notation-illegal = ход { $written } в этой позиции невозможен
notation-ambiguous = под запись { $written } в этой позиции подходит несколько ходов
notation-not-san = «{ $text }» — не ход в английской краткой нотации (SAN), как Nf3 или exd5
notation-not-uci = «{ $text }» — не ход в нотации UCI, как e2e4 или e7e8q

position-no-king = У { $side-genitive } нет короля.
position-several-kings = У { $side-genitive } больше одного короля.
position-too-many-pieces = У { $side-genitive } больше 16 фигур.
position-too-many-pawns = У { $side-genitive } больше 8 пешек.
position-pawn-on-back-rank = Пешка на { $square } не может стоять на первой или последней горизонтали.
position-kings-touch = Короли не могут стоять вплотную.
position-waiting-side-in-check = Король { $side-genitive } под шахом, но ход у другой стороны.
position-too-many-checkers = Королю { $side-genitive } шах сразу от трёх или более фигур, а в партии так не бывает.

fen-empty = Строка FEN пуста.
fen-rank-count = В FEN должно быть 8 горизонталей, разделённых «/», а здесь их { $count }.
fen-rank-length = В { $rank }-й горизонтали FEN («{ $text }») должно быть ровно 8 полей.
fen-piece = { $letter } в FEN — не буква фигуры (KQRBNP, kqrbnp) и не цифра от 1 до 8.
fen-turn = Очередь хода в FEN — это «w» или «b», а не «{ $text }».
fen-castling = Права на рокировку в FEN — это «-», буквы KQkq или буквы вертикалей, а не «{ $text }».
fen-en-passant = Взятие на проходе в FEN — это «-» или поле, а не «{ $text }».
fen-counter = Счётчики ходов в FEN — это целые числа от 0 до 4294967295, а не «{ $text }».
fen-trailing = После шести частей FEN стоит лишнее: «{ $text }».

control-syntax = «{ $text }» — не контроль времени. Пишите минуты+секунды, например 5+3; 15d5 — с задержкой; 40/90,30 — с периодами; 5+0:3+0 — для белых и чёрных отдельно.
control-no-time = В контроле нужно основное время или добавление.
control-too-long = Время в контроле не может быть больше года.
control-period-count = В контроле времени может быть от 1 до { $limit } периодов.
control-endless-period = Для каждого периода, кроме последнего, нужно число ходов, например 40/90,30.
