command-error = ошибка: { $text }
command-warning = предупреждение: { $text }
command-error-at = { $place }: ошибка: { $text }
command-warning-at = { $place }: предупреждение: { $text }
command-error-in = ошибка: { $place }: { $text }
command-line-of = { $file }, строка { $line }
command-game-of = { $file }: партия { $number }

command-cannot-read = не удаётся прочитать { $file }
command-cannot-open = Не удаётся открыть файл: { $cause }.
command-cannot-write-to = не удаётся записать в { $folder }
command-no-games = В файле нет партий.
command-zero-bytes = в файле много нулевых байтов. Если это UTF-16 без метки порядка байтов, укажите --encoding utf-16le
command-guessed-encoding = Текст прочитан в кодировке { $encoding }. Если он выглядит неправильно, укажите кодировку через --encoding.
command-further-faults = есть и другие ошибки, они только подсчитываются

command-games = { $count ->
    [one] { $count } партия
    [few] { $count } партии
   *[other] { $count } партий
  }
    .prepositional = { $count ->
        [one] { $count } партии
       *[other] { $count } партиях
      }
command-half-moves = { $count ->
    [one] { $count } полуход
    [few] { $count } полухода
   *[other] { $count } полуходов
  }
command-warnings = { $count ->
    [one] { $count } предупреждение
    [few] { $count } предупреждения
   *[other] { $count } предупреждений
  }
command-errors = { $count ->
    [one] { $count } ошибка
    [few] { $count } ошибки
   *[other] { $count } ошибок
  }
command-puzzles = { $count ->
    [one] { $count } задача
    [few] { $count } задачи
   *[other] { $count } задач
  }
command-left-out = отсеяно фильтрами: { $count }

command-time-left = { $done }, осталось { $time }
command-part-read = { $done }, прочитано { $percent }%
command-reviewing = Разбор партии { $number }

command-review-stopped = разбор остановлен
command-review-no-moves = { $color }: ходов нет
command-review-side = { $color }: точность { $accuracy }%, { $inaccuracies ->
    [one] { $inaccuracies } неточность
    [few] { $inaccuracies } неточности
   *[other] { $inaccuracies } неточностей
  }, { $mistakes ->
    [one] { $mistakes } ошибка
    [few] { $mistakes } ошибки
   *[other] { $mistakes } ошибок
  }, { $blunders ->
    [one] { $blunders } зевок
    [few] { $blunders } зевка
   *[other] { $blunders } зевков
  }
command-review-fault = { $judgement ->
    [inaccuracy] { $played } (неточность, с { $before } до { $after })
    [mistake] { $played } (ошибка, с { $before } до { $after })
   *[blunder] { $played } (зевок, с { $before } до { $after })
  }
command-review-moments = { $color }: поучительнее всего { $moves }
command-review-praise = { $played }! (отличная находка)
command-review-refutation = Опровержение:
command-review-better = Лучше:

command-puzzles-added = Добавлено: { $puzzles }; уже было: { $known }; { $errors }.
command-puzzles-so-far = { $puzzles } в { $games-prepositional }
command-puzzles-found = Найдено: { $puzzles } в { $games-prepositional }; { $errors }.

command-endgame-needs-position = укажите файл или --fen
command-endgame-beyond = Такой позиции нет в таблицах: в них до { $most } фигур и нет прав на рокировку.
command-endgame-checkmated = { $mover } получили мат.
command-endgame-stalemated = У { $mover-genitive } нет ходов: пат.
command-endgame-in-moves = в { $moves ->
    [one] { $moves } ход
    [few] { $moves } хода
   *[other] { $moves } ходов
  }
command-endgame-wins = Ход { $mover-genitive }: выигрыш, мат { command-endgame-in-moves }.
command-endgame-draws = Ход { $mover-genitive }: ничья.
command-endgame-loses = Ход { $mover-genitive }: проигрыш, мат { command-endgame-in-moves }.
command-endgame-best-play = Лучшая игра: { $line }
command-endgame-move-wins = выигрыш, мат { command-endgame-in-moves }
command-endgame-move-draws = ничья
command-endgame-move-loses = проигрыш, мат { command-endgame-in-moves }

command-choose-tiebreaks = выберите дополнительные показатели через --tiebreaks

command-serving-at = Tabiya работает по адресу { $url }
command-others-open = Адрес для остальных: { $url }
command-no-network = Этот компьютер пока не в сети. Остальные смогут зайти, когда он подключится.
command-already-at = Tabiya уже работает по адресу { $url }
command-set-up = Чтобы вести здесь класс или клуб, станьте администратором: { $url }
command-enter-to-close = Нажмите Enter, чтобы закрыть это окно.
command-how-to-stop = Не закрывайте это окно. Чтобы остановить, нажмите Ctrl-C. Неоконченные партии продолжатся при следующем запуске.
command-bad-lan = В TABIYA_LAN стоит «{ $value }»; напишите true или false
command-listen-and-lan = задайте либо TABIYA_LISTEN, либо TABIYA_LAN, но не обе сразу
command-bad-listen = В TABIYA_LISTEN стоит «{ $value }»; напишите адрес и порт, например { $example }
command-no-home = домашней папки нет; укажите папку через --data

command-no-database = базы данных { $database } нет; укажите базу сервера через --data или --database
command-row-left-out = { $place }: пропущено: { $text }
command-user-added = Аккаунт { $name } добавлен.
command-user-added-without-password = Аккаунт { $name } добавлен без пароля: задать его можно командой `tabiya user password`.
command-no-terminal = нет терминала, чтобы спросить пароль; используйте --password-stdin
command-password = Пароль:
command-password-again = Ещё раз:
command-passwords-differ = пароли не совпадают

command-backup-to-terminal = резервная копия — не текст; укажите файл или перенаправьте вывод
command-backup-cannot-send = не удаётся записать резервную копию
command-backup-cannot-receive = не удаётся принять резервную копию
command-no-temporary-folder = не удаётся создать временную папку
command-interrupted = прервано
command-backed-up = Создана резервная копия базы { $database }.
command-backup-whole = Резервная копия цела.
command-restored = Данные восстановлены в { $database }.
command-moved = Данные перенесены из { $from } в { $to }.
command-backup-contents = Пользователей: { $users }, партий: { $games }, проверено строк: { $rows }.
command-backup-left-out = пропущено { $name }: это не данные Tabiya
command-transfer-undone = Базой { $database } снова можно пользоваться, она такая же, как в момент переноса.
