puzzles-title = Задачи
puzzles-title-themed = Задачи: { $theme }
puzzles-themes = Темы задач
puzzles-themes-intro = Отрабатывайте один приём, пока не начнёте видеть его сразу. Задачи подбираются по вашему рейтингу.
puzzles-more-themes = Другие темы
puzzles-play-mixed = Всё вперемешку: { $puzzles ->
    [one] { $puzzles } задача
    [few] { $puzzles } задачи
   *[other] { $puzzles } задач
  }
puzzles-change-theme = Выбрать тему
puzzles-rating = Ваш рейтинг
puzzles-ask = Ваш ход
puzzles-ask-text = Найдите лучший ход за { color-genitive }.
puzzles-onward-title = Верно
puzzles-onward-text = Продолжайте.
puzzles-wrong = Не { $san }
puzzles-wrong-text = Попробуйте другой ход.
puzzles-solved-title = Решено
puzzles-solved-text = С первой попытки.
puzzles-finished-text = Не сразу, но получилось.
puzzles-shown-title = Решение
puzzles-shown-text = Листайте его стрелками.
puzzles-hint-title = Подсказка
puzzles-hint-piece = Пойдите фигурой с { $square }.
puzzles-hint-move = Сыграйте { $san }.
puzzles-hint = Подсказка
puzzles-show-move = Показать ход
puzzles-solution = Решение
puzzles-next = Следующая
puzzles-explore = Открыть на учебной доске
puzzles-unrated = Вы уже решали эту задачу, поэтому рейтинг не изменится.
puzzles-hinted = С подсказкой задача не идёт в рейтинг.
puzzles-rated = Рейтинг этой задачи — { $rating }.
puzzles-source = Посмотреть партию

puzzles-review = Работа над ошибками
puzzles-review-left = { $puzzles ->
    [one] Осталась { $puzzles } задача
    [few] Остались { $puzzles } задачи
   *[other] Осталось { $puzzles } задач
  }. Решите задачу без ошибок и подсказок, и она уйдёт из списка.
puzzles-review-none = Повторять нечего. Задача, в которой вы ошиблись, будет ждать здесь, пока вы её не решите.

puzzles-run = Забег на время
puzzles-run-intro = Решите как можно больше задач за три минуты. Они становятся всё труднее, а третья ошибка завершает забег. Рейтинг не меняется.
puzzles-run-start = Начать забег
puzzles-run-solved = Решено
puzzles-run-time = Осталось
puzzles-run-score = Вы решили { $puzzles ->
    [one] { $puzzles } задачу
    [few] { $puzzles } задачи
   *[other] { $puzzles } задач
  }
puzzles-run-record = Ваш рекорд — { $puzzles }.
puzzles-run-new-record = Это ваш новый рекорд.
puzzles-run-was-solved = Задача { $number }: решена
puzzles-run-was-missed = Задача { $number }: не решена

theme-group-tactics = Тактика
theme-hangingPiece = Фигура без защиты
theme-hangingPiece-text = Что-то можно взять даром.
theme-fork = Вилка
theme-fork-text = Одна фигура нападает на две.
theme-pin = Связка
theme-pin-text = Фигуре не отойти: за ней более ценная.
theme-skewer = Сквозной удар
theme-skewer-text = Одна фигура отходит, а та, что за ней, гибнет.
theme-discoveredAttack = Вскрытое нападение
theme-discoveredAttack-text = Одна фигура открывает путь другой.
theme-trappedPiece = Ловля фигуры
theme-trappedPiece-text = У неё не осталось безопасных полей.
theme-promotion = Превращение
theme-promotion-text = Пешка прорывается.
theme-sacrifice = Жертва
theme-sacrifice-text = Отдайте сейчас, чтобы потом получить больше.
theme-deflection = Отвлечение
theme-deflection-text = Уведите защитника с его поста.
theme-attraction = Завлечение
theme-attraction-text = Заманите фигуру на плохое поле.
theme-doubleCheck = Двойной шах
theme-doubleCheck-text = Два шаха сразу: король обязан уйти.
theme-quietMove = Тихий ход
theme-quietMove-text = Не шах и не взятие, а защиты нет.
theme-capturingDefender = Уничтожение защиты
theme-capturingDefender-text = Возьмите защитника, а потом то, что он защищал.
theme-intermezzo = Промежуточный ход
theme-intermezzo-text = Сначала другой ход, а взятие в ответ — потом.
theme-discoveredCheck = Вскрытый шах
theme-discoveredCheck-text = Ходит одна фигура, а шах объявляет другая.
theme-attackingF2F7 = Атака на f7 или f2
theme-attackingF2F7-text = Слабое поле рядом с королём.

theme-group-special = Особые ходы
theme-underPromotion = Слабое превращение
theme-underPromotion-text = Ферзь не всегда лучше всех.
theme-enPassant = Взятие на проходе
theme-enPassant-text = Поймайте пешку на бегу.
theme-castling = Рокировка
theme-castling-text = Она тоже может быть нападением.
theme-advancedPawn = Продвинутая пешка
theme-advancedPawn-text = Решает пешка, близкая к превращению.

theme-group-checkmates = Маты
theme-mate = Мат
theme-mate-text = Закончите партию.
theme-mateIn1 = Мат в 1 ход
theme-mateIn1-text = Всё решает один ход.
theme-mateIn2 = Мат в 2 хода
theme-mateIn2-text = После первого хода спасения нет.
theme-mateIn3 = Мат в 3 хода
theme-mateIn3-text = Считайте на три хода вперёд.
theme-mateIn4 = Мат в 4 хода
theme-mateIn4-text = Долгая охота на короля.
theme-mateIn5 = Мат в 5 и более ходов
theme-mateIn5-text = Самая долгая охота.
theme-backRankMate = Мат по последней горизонтали
theme-backRankMate-text = Король заперт своими же фигурами.
theme-smotheredMate = Спёртый мат
theme-smotheredMate-text = Конь ставит мат королю, которому некуда пойти.

theme-group-phases = Стадии партии
theme-opening = Дебют
theme-opening-text = Ловушки на первых ходах.
theme-middlegame = Миттельшпиль
theme-middlegame-text = Почти все фигуры в игре.
theme-endgame = Эндшпиль
theme-endgame-text = Фигур осталось мало.

theme-group-length = Длина
theme-oneMove = Один ход
theme-oneMove-text = Увидеть и сыграть.
theme-short = Два хода
theme-short-text = Удар и его продолжение.
theme-long = Три хода
theme-long-text = Удержите в уме короткий вариант.
theme-veryLong = Четыре хода и больше
theme-veryLong-text = Досчитайте до конца.

theme-advantage = Перевес
theme-crushing = Разгром
theme-equality = Уравнение
theme-defensiveMove = Защитный ход
theme-pawnEndgame = Пешечный эндшпиль
theme-knightEndgame = Коневой эндшпиль
theme-bishopEndgame = Слоновый эндшпиль
theme-rookEndgame = Ладейный эндшпиль
theme-queenEndgame = Ферзевый эндшпиль
theme-queenRookEndgame = Эндшпиль с ферзями и ладьями
theme-doubleAttack = Двойной удар
theme-losingExchange = Невыгодный размен
theme-mateThreat = Угроза мата
theme-overloading = Перегрузка
theme-stalemate = Пат
