learn-title = Уроки шахмат
learn-intro = Посмотрите, как это делается, и попробуйте сами.
learn-sign-in-for-stars = Войдите, чтобы получать звёзды и сохранять свои успехи.
learn-solved = Решено!
learn-begin = Начать первый урок
learn-resume = Продолжить: { $stage }
learn-play-computer = Играть с компьютером
learn-stars-of = { $earned } из { $most ->
    [one] { $most } звезды
   *[other] { $most } звёзд
  }
learn-solved-of = Решено: { $solved } из { $all ->
    [one] { $all } упражнения
   *[other] { $all } упражнений
  }
learn-explorer = Кто как ходит?
topic-king = Король
topic-queen = Ферзь
topic-rook = Ладья
topic-bishop = Слон
topic-knight = Конь
topic-pawn = Пешка
topic-castling = Рокировка
topic-en-passant = На проходе
topic-promotion = Превращение
learn-try-it = Попробуйте сами
learn-all-lessons = Все уроки
learn-steps = Шаги урока
learn-watch = Смотреть
learn-exercise = Упражнение { $number }
learn-exercise-title = { $stage }: упражнение { $number }
learn-exercise-done = Упражнение { $number }, { $stars ->
    [one] { $stars } звезда
    [few] { $stars } звезды
   *[other] { $stars } звёзд
  }
learn-play = Запустить показ
learn-pause = Остановить показ
learn-stars-at = { $count ->
    [1] Звезда на { $squares }.
   *[other] Звёзды на { $squares }.
  }
learn-aim = Уложитесь в { $par ->
    [one] { $par } ход
    [few] { $par } хода
   *[other] { $par } ходов
  }.
learn-made = Сделано ходов: { $made }. Уложитесь в { $par }.
learn-remember = Запомните
learn-hint = Подсказка
learn-show-move = Показать ход
learn-suggestion = Попробуйте { $move }.
learn-no-suggestion = Вы забрели далеко. Начните заново и посмотрите свежим взглядом.
learn-restart = Заново
praise-1 = Получилось!
praise-2 = Здорово!
praise-3 = Отлично!
learn-over-par = Вы сделали { $made ->
    [one] { $made } ход
    [few] { $made } хода
   *[other] { $made } ходов
  }. Уложитесь в { $par } и получите ещё звезду.
learn-helped = Решите с первой попытки и без подсказки — получите ещё звезду.
learn-next = Дальше
learn-stage-done = Урок пройден!
learn-next-stage = Дальше: { $stage }
learn-open-exercise = К упражнению { $number }
