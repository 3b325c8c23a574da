lesson-nobody-to-pair = Пары составить не из кого: все эти ученики уже играют.
lesson-no-move = В этой позиции ходов нет.
lesson-question-over = Ответы на этот вопрос больше не принимаются.

homework-unknown = Такого домашнего задания нет. Возможно, учитель его удалил.
homework-too-much = У класса может быть не больше { $limit } домашних заданий. Сначала удалите старые.
homework-task-count = В домашнем задании должно быть от 1 до { $limit } частей.
homework-position-count = В одной части должно быть от 1 до { $limit } позиций.
homework-bad-title = В названии должно быть от 1 до { $limit } символов.
homework-bad-date = Это не дата.
homework-no-move = Здесь нет хода, который нужно найти.
homework-long-line = Вариант длиннее { $limit } ходов.
homework-long-words = В комментариях к одной позиции может быть не больше { $limit } символов.
homework-game-left-out = Партия { $number } пропущена. { $reason }
homework-rest-left-out = Прочитано только начало файла: { $limit ->
    [one] { $limit } партия
    [few] { $limit } партии
   *[other] { $limit } партий
  }.
homework-no-clear-mistakes = Ни в одной из этих позиций нет явно лучшего хода, так что задавать их было бы нечестно.

homework-csv-name = Имя
homework-csv-username = Аккаунт
homework-csv-finished = { $homework }: { $task }: сделано из { $of }
homework-csv-clean = { $homework }: { $task }: с первой попытки
homework-csv-result = { $homework }: { $task }: лучший результат
homework-csv-state = { $homework }: всё задание
homework-csv-won = победа
homework-csv-drawn = ничья
homework-csv-lost = поражение
homework-csv-done = сделано
homework-csv-late = сделано с опозданием
homework-csv-open = не сделано
