coach-better = Лучше было { $better }.
coach-lost-ending = После разменов у { $side-genitive } проигранный эндшпиль.
coach-running-pawn = Проходная пешка { $other-genitive } { $kind ->
    [allowed] доходит
   *[missed] дошла бы
  } до { $squares }, а оттуда недалеко до превращения в ферзя.
coach-passed-pawn = { $other } { $kind ->
    [allowed] получают
   *[missed] получили бы
  } проходную пешку на { $squares }: пешкам соперника её не остановить.
coach-exposed-king = Пешечное прикрытие короля { $side-genitive } { $kind ->
    [allowed] слабеет
   *[missed] ослабло бы
  }.
coach-lost-castling = { $side } { $kind ->
    [allowed] теряют
   *[missed] потеряли бы
  } право на рокировку.
coach-doubled-pawns = У { $side-genitive } { $kind ->
    [allowed] появляются
   *[missed] появились бы
  } сдвоенные пешки на { $squares }: одна мешает другой.
coach-isolated-pawn = У { $side-genitive } { $kind ->
    [allowed] появляется
   *[missed] появилась бы
  } изолированная пешка на { $squares }: её нельзя защитить другой пешкой.
coach-isolated-pawns = У { $side-genitive } { $kind ->
    [allowed] появляются
   *[missed] появились бы
  } изолированные пешки на { $squares }: их нельзя защитить другими пешками.
coach-bishop-pair = { $side } { $kind ->
    [allowed] лишаются
   *[missed] лишились бы
  } пары слонов, которой доступны и белые, и чёрные поля.
coach-shut-in = { $side } { $kind ->
    [allowed] вынуждены
   *[missed] были бы вынуждены
  } держать { $pieces } взаперти, почти без ходов.
coach-development = { $side } { $kind ->
    [allowed] отстают
   *[missed] отстали бы
  } в развитии, не успев вывести { $pieces }.

coach-win-to-draw = Этот ход упускает выигрыш: при лучшей игре теперь ничья.
coach-win-to-loss = Этот ход превращает выигранную позицию в проигранную.
coach-draw-to-loss = Этот ход упускает ничью: при лучшей игре партия теперь проиграна.
coach-only-moves = { $result ->
    [win] Выиграть можно было только ходом { $moves }.
   *[draw] Удержать ничью можно было только ходом { $moves }.
  }
coach-many-moves = { $result ->
    [win] К выигрышу
   *[draw] К ничьей
  } { $count ->
    [one] вёл { $count } ход
    [few] вели { $count } хода
   *[other] вели { $count } ходов
  }, например { $moves }.
coach-rule-chance = { $kind ->
    [allowed] Теперь возможно { $line }
   *[missed] Можно было сыграть { $line }
  }
coach-outruns-king = { $kind ->
    [allowed] Теперь возможно { $line }: король вне квадрата пешки и не успевает её догнать.
   *[missed] Можно было сыграть { $line }: король соперника вне квадрата пешки и не успевает её догнать.
  }
coach-enters-square = { coach-rule-chance }: король входит в квадрат { $pawn-genitive } и успевает её догнать.
coach-key-square = { coach-rule-chance }: король занимает ключевое поле, откуда может провести { $pawn } в ферзи.
coach-opposition = { coach-rule-chance } с захватом оппозиции: короли стоят друг против друга, а ходить должна другая сторона.
