coach-title = Тренер
coach-intro = Разберите партию и узнайте, чем был плох ход. Каждая ошибка с ясным ответом вернётся на тренировке.
coach-drills = Тренировка
coach-due = Пора повторить **{ $cards }** { $cards ->
    [one] карточку
    [few] карточки
   *[other] карточек
  }
coach-held = У вас { $cards ->
    [one] { $cards } карточка
    [few] { $cards } карточки
   *[other] { $cards } карточек
  } из ваших партий.
coach-start = Начать тренировку
coach-nothing-due = Повторять пока нечего. Следующая карточка вернётся { $when }.
coach-no-cards = Карточек пока нет. Они получаются из ваших ошибок при разборе партии.
coach-against = Соперник: { $name }
coach-play-computer = Играть с компьютером
coach-solve-puzzles = Решать задачи
weakness-title = На чём вы теряете больше всего
weakness-intro = Шансы на победу, потерянные из-за ошибок и зевков в { $games ->
    [one] { $games } разобранной партии
   *[other] { $games } разобранных партиях
  }.
weakness-none = Разберите несколько своих партий, и здесь появятся ошибки, которые обходятся вам дороже всего.
weakness-to-coach = К тренеру
weakness-other = Без одной явной причины
weakness-missed = упущено { $count ->
    [one] { $count } раз
    [few] { $count } раза
   *[other] { $count } раз
  }
weakness-allowed = допущено { $count ->
    [one] { $count } раз
    [few] { $count } раза
   *[other] { $count } раз
  }
weakness-times = { $count ->
    [one] { $count } раз
    [few] { $count } раза
   *[other] { $count } раз
  }
weakness-lesson = Урок
weakness-puzzles = Задачи
coach-games-title = Ваши партии
coach-games-none = Сыграйте здесь партию и нажмите «Разобрать партию» или импортируйте партии, сыгранные в другом месте.
coach-games-accuracy = точность { $percent }%
review-state-idle = Не разобрана
review-state-waiting = В очереди
review-state-running = Идёт разбор
review-state-done = Разобрана
coach-games-progress = Разобрано: { $done } из { $all ->
    [one] { $all } партии
   *[other] { $all } партий
  }
coach-games-more = Разобрать ещё
coach-games-remove = Удалить этот разбор
coach-games-remove-text = Его ошибки перестанут учитываться, а карточки исчезнут, если их нет в других партиях.
coach-import-open = Импорт партий
coach-import-title = Импорт ваших партий
coach-import-intro = Скачайте свои партии с Lichess или chess.com в формате PGN. Партии, которые здесь уже есть, второй раз не добавятся.
coach-import-text = PGN
coach-import-placeholder = Вставьте их сюда или перетащите файл в любое место страницы.
coach-import-submit = Импортировать
coach-import-who = Кто из игроков вы?
coach-import-who-text = Ошибки этого игрока станут вашими карточками.
coach-import-nobody = Никто из них
coach-import-added = { $games ->
    [0] Новых партий нет.
    [one] Добавлена { $games } партия.
    [few] Добавлены { $games } партии.
   *[other] Добавлено { $games } партий.
  }
coach-import-added-of = { $games ->
    [0] Новых партий нет.
    [one] Добавлена { $games } партия игрока { $player }.
    [few] Добавлены { $games } партии игрока { $player }.
   *[other] Добавлено { $games } партий игрока { $player }.
  }
coach-import-known = { $games ->
    [one] { $games } партия здесь уже была
    [few] { $games } партии здесь уже были
   *[other] { $games } партий здесь уже было
  }.
coach-import-without-room = { $games ->
    [one] { $games } партия пропущена
    [few] { $games } партии пропущены
   *[other] { $games } партий пропущено
  }: их слишком много.
coach-import-cut = Файл больше 4 МБ, поэтому прочитаны только партии в его начале.
coach-import-failed = Не удалось импортировать { $games ->
    [one] { $games } партию
    [few] { $games } партии
   *[other] { $games } партий
  }:
coach-import-failure = Партия { $number }.
coach-import-untold = И ещё { $games }.
coach-import-not-me = Я не { $player }
coach-import-choose-name = Выбрать своё имя
coach-import-warnings = Эти партии импортированы с предупреждениями:
drill-left = Осталось: { $cards }
drill-is-new = Новая
drill-ask = Сыграйте лучше
drill-ask-text = Здесь вы ошиблись. Найдите хороший ход за { color-genitive }.
drill-right = { $san } — верно
drill-wrong = Не { $san }
drill-again = Попробуйте другой ход.
drill-repeated = Так вы сыграли в партии. Попробуйте другой ход.
drill-shown = Ответ: { $san }
drill-others = Ничуть не хуже: { $moves }.
drill-played = В партии вы сыграли { $san }
drill-back = Эта карточка вернётся { $when }.
drill-give-up = Показать ответ
drill-next = Следующая
drill-to-review = Открыть в разборе
drill-finished = Пока всё
ask-title = Спросить тренера
ask-intro = Сделайте на этой доске ход за { color-genitive }, и тренер скажет, есть ли в нём ошибка и какая.
ask-why-not = А если так?
ask-threat = Что грозит?
ask-last = Хорош ли последний ход?
ask-again = Попробовать другой ход
ask-thinking = Тренер думает…
ask-line = Показать
insights-title = Статистика
insights-intro = По { $games ->
    [one] { $games } разобранной партии
   *[other] { $games } разобранным партиям
  }. Черта на каждой полосе показывает возможную погрешность.
insights-too-few = Для статистики нужно не меньше { $least ->
    [one] { $least } разобранной партии
   *[other] { $least } разобранных партий
  } с вашим участием. Пока их у вас { $games }.
insights-findings = Что бросается в глаза
insights-no-findings = Пока всё может оказаться случайностью. Новые партии покажут больше.
insights-next = Над чем поработать
insights-no-habit = Ни одна ошибка не повторялась так часто, чтобы считать её привычкой.
insights-trend = Как идут дела
insights-trend-intro = Доля ошибок и зевков среди ваших ходов в партиях до каждой даты.
insights-kinds = По видам ошибок
insights-kinds-intro = Доля ваших ходов с такой ошибкой.
insights-phases = По стадиям партии
insights-time = По расходу времени
insights-mistakes = Доля ошибок и зевков среди ваших ходов.
insights-openings = По дебютам
insights-openings-intro = Доля набранных вами очков.
insights-range = Вероятно, от { $low } до { $high }, судя по { $games ->
    [one] { $games } партии
   *[other] { $games } партиям
  }
insights-more-games = Нужно больше партий.
insights-no-clocks = Нужно больше партий с записью времени.
insights-no-openings = Пока ни один дебют не встречался у вас достаточно часто.
