lesson-moves-do-not-fit = Эти ходы не подходят к упражнению. { $refusal }
lesson-out-of-turn = После этих ходов очередь ходить не у ученика.
lesson-too-long = Слишком много ходов для одного упражнения. Начните заново.
lesson-checkmate = Мат!
lesson-stalemate-only-draws = Пат! Шаха нет, а ходить королю некуда, так что это всего лишь ничья.

lesson-wrong-square = Это поле { $square }. Найдите { $wanted }.
lesson-caught = { $hunter-capital } берёт { $prey-your }.
lesson-stars-collected = Вы собрали все звёзды.
lesson-all-captured = Вы взяли все фигуры.
lesson-square-found = Да, это { $square }.
lesson-all-home = Все фигуры на своих местах.
lesson-no-way = Отсюда до цели уже не дойти.
lesson-home-already = Эта фигура уже стояла на своём месте.

lesson-no-attack = После этого хода на короля никто не нападает.
lesson-check = Шах!
lesson-safe-check = Шах, и ваша фигура в безопасности.
lesson-attacker-captured = Вы взяли фигуру, которая нападала.
lesson-king-ran = Ваш король ушёл на безопасное поле.
lesson-check-blocked = Вы закрылись от шаха.

lesson-still-has-move = У { $side-genitive } ещё есть ход.
lesson-king-captures = Король берёт { $piece-your }.
lesson-no-mate-in-time = После этого ответа вы уже не успеете поставить мат.
lesson-not-check = Это даже не шах. Нападите на короля!
lesson-checker-captured = Шах, но не мат: вашу фигуру можно взять.
lesson-king-runs = Шах, но не мат: король может уйти.
lesson-check-can-be-blocked = Шах, но не мат: от него можно закрыться.
lesson-check-is-no-stalemate = Это шах. А при пате на короля никто не нападает.
lesson-stalemate = Пат: шаха нет и ходов нет. Это ничья.
lesson-repetition = Позиция повторилась три раза, а это ничья.
lesson-fifty-moves = Пятьдесят ходов без взятий и ходов пешками — это ничья. Начните заново.

lesson-castled = Король в укрытии, а ладья готова к игре.
lesson-castling-lost = Король или ладья, которые уже ходили, рокировать больше не могут.
lesson-not-castling = Это не рокировка. Передвиньте короля на два поля в сторону ладьи.
lesson-cannot-wait = Под шахом соперник ждать не может. Просто освободите путь.
lesson-no-nearer = Этот ход не приближает рокировку.
lesson-en-passant = Пешка поймана на проходе!
lesson-not-en-passant = Это не взятие на проходе, и теперь взять уже нельзя.

lesson-allows-mate = Теперь { $opponent-small } могут поставить мат, и защиты нет.
lesson-loses-piece = { $opponent } берут { $piece-your } и выигрывают материал.
lesson-loses-points = После этого ответа вы теряете { $points ->
    [one] { $points } очко
    [few] { $points } очка
   *[other] { $points } очков
  }.
lesson-wins-points = Вы выигрываете { $points ->
    [one] { $points } очко
    [few] { $points } очка
   *[other] { $points } очков
  }.
lesson-can-win-more = Так вы выигрываете { $points ->
    [one] { $points } очко
    [few] { $points } очка
   *[other] { $points } очков
  }, но можно больше.
lesson-safe = Теперь опасности нет.
lesson-wins-nothing = Так ничего не выиграть. Посмотрите ещё раз.

lesson-centre = Ваша пешка заняла место в центре.
lesson-not-centre = Этот ход не ставит новую пешку ни на одно из четырёх центральных полей.
lesson-developed = Ещё одна фигура в игре.
lesson-not-developing = Этот ход не выводит ни коня, ни слона.
lesson-queen-too-early = Ферзь подождёт. Сначала кони и слоны.
lesson-moved-twice = Эта фигура уже вышла. Выведите ту, что ещё стоит дома.
lesson-knight-on-rim = На краю доски у коня вдвое меньше ходов. Стремитесь к центру.
lesson-blocks-pawn = Там фигура мешает вашей же центральной пешке.

lesson-converted = Такого перевеса достаточно. Остался мат, который вы уже умеете ставить.
lesson-win-gone = Выигрыш упущен. После этого ответа соперник может спастись.
lesson-no-win-in-sight = После этого ответа компьютер не видит, как вам выиграть. Попробуйте другой ход или начните заново.
lesson-draw-gone = Этот ход проигрывает. После такого ответа соперник победит, как бы вы ни защищались.
lesson-no-draw-in-sight = После этого ответа компьютер не видит, как вам спастись. Попробуйте другой ход или начните заново.
lesson-nothing-to-win-with = Пешек не осталось, и при верной защите сопернику не выиграть. Вы удержали ничью.
lesson-held = Вы удержали ничью.
