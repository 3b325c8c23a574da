ask-best = { $played } — хороший ход: тренер не находит ничего лучше.
ask-sound = Тренер не видит в ходе { $played } ничего плохого. Ему больше нравится { $best }, но шансы почти те же.
ask-already-decided = Тренеру больше нравится { $best }, но { $played } почти не меняет шансов: { $winner-small } выигрывают в любом случае.
ask-fault = { $judgement ->
    [inaccuracy] { $played } — неточность. { $why }
    [mistake] { $played } — ошибка. { $why }
   *[blunder] { $played } — зевок. { $why }
  }
ask-no-threat = Тренер не видит прямой угрозы. Будь сейчас ход { $opponent-genitive }, они сыграли бы { $best }.
ask-no-move = Угрозы нет: у { $opponent-genitive } не было бы ни одного хода.
ask-in-check = Королю { $turn-genitive } шах, и сначала нужно от него защититься.
ask-game-over = Партия окончена.

level-finders = { $percent ->
    [0] Ход { $best } не нашёл бы почти никто из игроков с рейтингом { $rating }.
    [100] Ход { $best } нашли бы почти все игроки с рейтингом { $rating }.
   *[other] Ход { $best } нашли бы примерно { $percent } из 100 игроков с рейтингом { $rating }.
  }
level-common = { $percent ->
    [100] Почти все ошиблись бы так же.
   *[other] Примерно { $percent } из 100 ошиблись бы так же.
  }
level-usual = Самый заманчивый ход, { $usual }, явно хуже.
level-hasty = Ход сделан { $seconds ->
    [0] меньше чем за секунду
    [one] за { $seconds } секунду
    [few] за { $seconds } секунды
   *[other] за { $seconds } секунд
  }, хотя на часах оставалось { $left }. Перед ходом проверяйте все шахи и взятия — свои и соперника.
level-long = На этот ход ушло { $spent }, так что дело не в спешке: к этой позиции стоит вернуться.
level-short-of-time = На часах оставалось всего { $left }. Старайтесь беречь время для этой части партии.

insight-phase = { $phase ->
    [opening] Дебют
    [middlegame] Миттельшпиль
   *[ending] Эндшпиль
  }
insight-tempo = { $tempo ->
    [hasty] В спешке
    [steady] В ровном темпе
    [long] После долгих раздумий
   *[short] В цейтноте
  }
insight-opening = { $name }, { $side-instrumental }
insight-change = Вы стали ошибаться { $is_better ->
    [true] реже
   *[false] чаще
  }: за { $games ->
    [one] { $games } последнюю партию
    [few] { $games } последние партии
   *[other] { $games } последних партий
  } — { $now ->
    [one] { $now } ошибка
    [few] { $now } ошибки
   *[other] { $now } ошибок
  } на 100 ходов, а раньше было { $before }.
insight-kind-change = { $kind }: за { $games ->
    [one] { $games } последнюю партию
    [few] { $games } последние партии
   *[other] { $games } последних партий
  } таких ошибок стало { $is_better ->
    [true] меньше
   *[false] больше
  }.
insight-worst-phase = Чаще всего вы ошибаетесь { $phase ->
    [opening] в дебюте
    [middlegame] в миттельшпиле
   *[ending] в эндшпиле
  }: { $own ->
    [one] { $own } ошибка
    [few] { $own } ошибки
   *[other] { $own } ошибок
  } на 100 ходов, а в остальной части партии — { $rest }.
insight-worst-tempo = { $tempo ->
    [hasty] В спешке
   *[short] В цейтноте
  } вы делаете { $own ->
    [one] { $own } ошибку
    [few] { $own } ошибки
   *[other] { $own } ошибок
  } на 100 ходов, а в ровном темпе — { $rest }.
insight-worst-opening = В дебюте «{ $name }» вы набираете { $side-instrumental } { $own }% очков, а в остальных партиях тем же цветом — { $rest }%.
insight-next = Такая ошибка встретилась в { $games ->
    [one] { $games } партии
   *[other] { $games } партиях
  } из { $recent } последних и обошлась вам дороже любой другой привычки.
