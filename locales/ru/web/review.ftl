review-title = Разбор: { $white } – { $black }
review-heading = Разбор партии
review-to-game = К партии
review-to-coach = К тренеру
review-download = Скачать PGN с комментариями
review-explore = Открыть на учебной доске
review-side-title = Изменить свой цвет
review-side-you = Вы играли { color-instrumental }
review-side-intro = Белые — { $white }, чёрные — { $black }. Ошибки вашей стороны станут вашими карточками.
review-side-label = Ваш цвет
review-side-neither = Никакой
review-clock = На часах осталось { $time }
review-status-idle = Этой партии нет в очереди.
review-status-next = Тренер сейчас начнёт.
review-status-waiting = Ждём тренера: впереди ещё { $ahead ->
    [one] { $ahead } разбор
    [few] { $ahead } разбора
   *[other] { $ahead } разборов
  }.
review-status-running = Тренер разбирает партию.
review-status-leave = Со страницы можно уйти. Разбор сохранится.
review-status-progress = Ход разбора
review-status-start = Разобрать
review-player = Игрок
review-accuracy = Точность
judgement-inaccuracy = неточность
judgement-inaccuracy-heading = неточности
verdict-inaccuracy = { $move } — неточность
show-next-inaccuracy = { color-name }: { $count ->
    [one] { $count } неточность
    [few] { $count } неточности
   *[other] { $count } неточностей
  }. Показать следующую.
judgement-mistake = ошибка
judgement-mistake-heading = ошибки
verdict-mistake = { $move } — ошибка
show-next-mistake = { color-name }: { $count ->
    [one] { $count } ошибка
    [few] { $count } ошибки
   *[other] { $count } ошибок
  }. Показать следующую.
judgement-blunder = зевок
judgement-blunder-heading = зевки
verdict-blunder = { $move } — зевок
show-next-blunder = { color-name }: { $count ->
    [one] { $count } зевок
    [few] { $count } зевка
   *[other] { $count } зевков
  }. Показать следующий.
judgement-praise = отличная находка
verdict-praise = { $move } — отличная находка
level-moments = Самое поучительное
level-praised = Отличные находки
level-rating = Для игрока с рейтингом
review-graph = Шансы белых на победу: в начале { $start }%, по ходу партии от { $least }% до { $most }%, в конце { $end }%.
review-chances = Шансы белых на победу: { $percent }% ({ $score })
review-swing = Шансы { color-genitive } падают с { $before }% до { $after }%.
review-ready = Разбор готов.
review-intro = Листайте партию по ходам или сразу перейдите к ошибкам.
arrow-better = Ход получше
arrow-reply = Ответ соперника
arrow-attack = Что окажется под ударом
review-flawless = Тренер не нашёл, к чему придраться.
verdict-best = { $move } — так сыграл бы и движок
verdict-sound = { $move } — хороший ход
review-preferred = Движок предпочёл { $san }, но разница ничтожна.
line-better = Лучше
line-refutation = Опровержение
review-leave-line = К ходам партии
review-lesson = Урок: { $title }
review-first-fault = Первая ошибка
review-next-fault = Следующая ошибка
review-drill = Повторить { $cards ->
    [one] { $cards } карточку
    [few] { $cards } карточки
   *[other] { $cards } карточек
  }
