event-intro = Швейцарская система, круговая или арена — на экранах и за обычными досками одновременно.
event-new = Новый турнир
event-none = Турниров пока нет. Создать турнир можно за минуту.
event-yours = Ваш
event-needs-account = Чтобы проводить турнир, нужен аккаунт. Игрокам он не нужен.
event-create = Создать турнир
event-usual-name = Клубный турнир
event-stage-upcoming = Не начат
event-stage-running = Идёт
event-stage-finished = Окончен
event-count-players = { $count ->
    [one] { $count } игрок
    [few] { $count } игрока
   *[other] { $count } игроков
  }
event-swiss-of = Швейцарская система, { $rounds ->
    [one] { $rounds } тур
    [few] { $rounds } тура
   *[other] { $rounds } туров
  }
event-arena-of = Арена, { $minutes ->
    [one] { $minutes } минута
    [few] { $minutes } минуты
   *[other] { $minutes } минут
  }
event-double-round-robin = Круговая система, два круга
event-run-by = Проводит { $name }

event-settings = Настройки
event-name = Имя или название
event-format = Система
event-format-swiss = Швейцарская
event-format-roundRobin = Круговая
event-format-arena = Арена
event-rounds = Число туров
event-swiss-hint = В каждом туре играют все, с соперником, у которого столько же очков. Туров лучше брать не больше половины от числа игроков.
event-double = По две партии с каждым
event-double-hint = В круговом турнире каждый играет с каждым, а здесь — по разу каждым цветом.
event-minutes = Минуты
event-arena-hint = На экранах. Кто закончил партию, сразу получает следующую, а после двух побед подряд очки удваиваются.
event-berserk = Берсерк
event-berserk-hint = Игрок может отдать половину своего времени ради лишнего очка.
event-admission = Кто играет
event-admission-invited = По моему списку
event-admission-everyone = Все желающие
event-admission-invited-hint = Открыть этот турнир могут только организатор, администраторы и аккаунты из списка.
event-admission-everyone-hint = Все на этом сайте видят турнир и имена участников и могут записаться с телефона.
event-players = Игроки
event-list-hint = По одному в строке, можно с рейтингом: Анна Белова 1450. Аккаунт пишите как @anna — с ним можно играть на экране.
event-list-hint-arena = По одному аккаунту в строке, например @anna. Игрок получит пару, когда войдёт в турнир.
event-more-options = Другие настройки
event-rated-hint = Партии на экранах меняют рейтинг игроков.
event-code = Код участия
event-code-hint = Если его задать, без кода записаться будет нельзя.
event-starts-at = Время автозапуска
event-starts-at-hint = Оставьте пустым, чтобы начать вручную.
event-pause = Секунд между турами
event-pause-hint = Если указать число, каждый тур начнётся сам после последнего результата. Оставьте пустым, чтобы проводить жеребьёвку и начинать туры вручную.
event-round-minutes = Минут на тур
event-round-minutes-hint = От этого времени идёт отсчёт на проекторе. Партии он не заканчивает.
event-on-screens = По возможности играть на экранах
event-on-screens-hint = Если оба игрока вошли в турнир, партия откроется у них на экранах. Любую партию можно перенести на обычную доску.
event-half-points = Пол-очка за пропуск тура
event-half-points-hint = Опоздавший получает пол-очка, и каждый может один раз пропустить тур за пол-очка.
event-nth-tie-break = Доп. показатель { $number }
event-usual-tie-breaks = Как обычно
event-no-tie-break = Нет
event-tie-break-bh = Бухгольц: сумма очков соперников
event-tie-break-bh-c1 = Бухгольц без худшего результата
event-tie-break-bh-c2 = Бухгольц без двух худших результатов
event-tie-break-sb = Зоннеборн — Бергер: очки каждого соперника, умноженные на результат
event-tie-break-sb-c1 = Зоннеборн — Бергер без худшего результата
event-tie-break-de = Личная встреча
event-tie-break-win = Победы, включая очки без игры
event-tie-break-won = Победы за доской
event-tie-break-ps = Сумма нарастающих очков
event-tie-break-bpg = Партии чёрными
event-tie-break-bwg = Победы чёрными

event-sections = Разделы турнира
event-tab-boards = Доски
event-tab-standings = Таблица
event-tab-players = Игроки
event-tab-room = Показ
event-tab-record = Протокол
event-round = Тур { $round }
event-round-of = Тур { $round } из { $rounds }
event-round-board = Тур { $round }, доска { $board }
event-previous-round = Предыдущий тур
event-next-round = Следующий тур
event-clock-next = До начала
event-clock-left = Осталось
event-clock-spent = Игра идёт
event-standings-after = { $round ->
    [0] Перед первым туром
   *[other] После { $round }-го тура
  }
event-rank = Место
event-player = Игрок
event-games = Партии
event-points = Очки
event-board = Доска
event-result = Результат
event-bye = Без пары
event-absent = Отсутствует
event-paused = На паузе
event-withdrawn = Вне турнира
event-on-fire = За следующую партию очки удваиваются
event-has-bye = { $name } в этом туре без пары.
event-screens = На экранах
event-wood = За доской
event-watch = Смотреть
event-about-board = Подробнее о доске { $board }
event-draft = Тур ещё не начался, поэтому пары могут измениться.
event-term-adjusted = * Туры, которые этот соперник пропустил в конце, считаются ничьими.
event-term-unplayed = † Тур не сыгран, поэтому берутся очки самого игрока, но не выше предела.
event-term-encounter = Место среди игроков с равными показателями по партиям между ними; 0, если эти партии никого не разделяют.

event-you = Ваше участие
event-join = Участвовать
event-sign-in-to-join = Войдите, чтобы играть в этом турнире на рейтинг
event-your-name = Ваше имя
event-your-name-hint = Оно будет в списке пар и в таблице.
event-come-back = Вернуться
event-withdraw = Выход из турнира
event-withdraw-player = Снять с турнира
event-player-name = Имя
event-pause-self = Пауза
event-skip-zero = Пропустить тур { $round }
event-skip-half = Пропустить тур { $round } за ½ очка
event-skip-none = Всё же сыграть тур { $round }
event-you-entered = Вы в турнире. Здесь появится ваша доска.
event-you-invited = Вы в списке. Нажмите «Участвовать», чтобы играть на этом экране.
event-you-waiting = Ищем вам следующего соперника. Партия откроется сама.
event-you-paused = Вы на паузе, ваши очки сохраняются.
event-you-withdrawn = Вы выбыли из турнира и в жеребьёвке не участвуете.
event-you-bye = В { $round }-м туре вы без пары.
event-you-play = Вы играете { color-instrumental }. Соперник: { $opponent }.
event-wait-on-screen = Партия откроется здесь, когда начнётся тур.
event-wait-on-wood = Найдите свою доску и ждите начала тура.
event-result-is = Результат: { $score }.
event-report-ask = После партии оба укажите здесь результат.
event-report-sent = Он будет засчитан, когда его подтвердит { $name } или организатор.
event-report-theirs = { $name } сообщает: { $score }. Укажите свой результат, чтобы подтвердить.
event-report-differs = { $name } сообщает: { $score }. Кто-то из вас должен исправить результат, иначе решит организатор.
event-report-won = Победа
event-report-drew = Ничья
event-report-lost = Поражение
event-back = К турниру

event-organiser = Организатор
event-pair-round = Жеребьёвка тура { $round }
event-pair-again = Новая жеребьёвка
event-start-round = Начать тур { $round }
event-start-now = Начать сейчас
event-results-missing = Ждём ещё { $count ->
    [one] { $count } результат
    [few] { $count } результата
   *[other] { $count } результатов
  }.
event-games-running = { $count ->
    [one] Идёт { $count } партия.
    [few] Идут { $count } партии.
   *[other] Идёт { $count } партий.
  }
event-undo = Отменить тур { $round }
event-undo-warning = Пары и результаты этого тура будут отменены, а его партии на экранах — прерваны.
event-finish = Закончить турнир
event-finish-warning = Новых туров не будет. На досках без результата никто не получит очков, а партии будут прерваны.
event-finish-arena-warning = Таблица станет итоговой. Партии, которые ещё идут, не засчитаются.
event-reopen = Возобновить
event-print-standings = Печать таблицы
event-draft-organiser = Тур ещё не начался. Откройте доску, чтобы изменить пару или узнать, почему она такая.
event-outdated = После жеребьёвки изменились игроки или результаты. Повторите жеребьёвку, чтобы это учесть.
event-unseated = Без доски: { $names }.
event-seat = Рассадить
event-give-bye = Дать очко без игры
event-take-bye = Убрать очко без игры
event-reports-differ = Игроки указали разные результаты.
event-deadlock = Для тура { $round } нет жеребьёвки по правилам
event-deadlock-left = В лучшем случае без пары: { $names }.
event-deadlock-else = Можно также рассадить игроков вручную или закончить турнир.
event-deadlock-ended = Поэтому турнир окончен. Возобновите его, чтобы выбрать выход.
event-waive-keptApart = Разрешить встречу
event-waive-colors = Не учитывать цвета
event-waive-secondBye = Разрешить второй тур без пары
event-waive-rematch = Разрешить повторную встречу
event-waive-all = Разрешить всё это
event-pair-by-hand = Составить пары вручную
event-breach-rematch = { $one } и { $other } уже встречались в { $round }-м туре.
event-breach-kept-apart = { $one } и { $other } не должны встречаться.
event-breach-colors = И { $one }, и { $other } должны играть { color-instrumental }.
event-breach-second-bye = { $name } уже имеет очко без игры и не может остаться без пары.

event-forfeit = Неявка: + на месте, − нет
event-calls-off = Если вы укажете результат, партия на экранах будет прервана.
event-clear-result = Убрать результат
event-open-game = Открыть партию
event-to-wood = На обычную доску
event-to-screens = На экраны
event-swap-colors = Поменять цвета
event-dissolve = Разбить пару
event-exchange-title = Заменить соперника
event-exchange-with = С кем поменять местами
event-exchange = Поменять местами
event-add-moves = Добавить ходы
event-replace-moves = Заменить ходы
event-moves = Ходы
event-moves-hint = С бланка, например 1. e4 e5 2. Кf3, или целиком PGN.
event-review = Разобрать партию

event-play-too = Я тоже играю
event-joined = В турнире
event-invited = В списке
event-absent-in = Пропускает тур { $round }
event-more-players = Ещё игроки
event-add = Добавить
event-kept-apart = Запрещённые пары ({ $count })
event-keep-apart-hint = Отмеченные игроки не встретятся друг с другом: например, братья и сёстры или ученики одной школы.
event-keep-apart = Запретить встречи
event-reunite = Снова разрешить встречи
event-rename = Изменить имя или рейтинг
event-rating = Рейтинг
event-bring-back = Вернуть
event-absence-title = Пропуск тура
event-which-round = Тур
event-counts-as = Как засчитать
event-absence-zero = Пропуск, 0 очков
event-absence-half = Пропуск, пол-очка
event-absence-full = Пропуск, целое очко
event-absence-none = Играет

event-projector = Проектор
event-print = Печать
event-link = Ссылка на турнир
event-live = Трансляция партий
event-delete = Удалить турнир
event-delete-warning = Его список игроков, результаты и протокол пропадут навсегда. Партии, сыгранные на экранах, останутся у игроков.
event-what-to-print = Что печатать
event-places = Число мест
event-sheet-pairings = Пары
event-sheet-slips = Бланки результатов
event-sheet-standings = Таблица
event-sheet-crossTable = Кросс-таблица
event-sheet-certificates = Грамоты
event-no-slips = Все партии этого тура идут на экранах, поэтому бланки не нужны.
event-signature = Подпись
event-line = №
event-cell = { $color ->
    [white] { $opponent }б{ $result }
   *[black] { $opponent }ч{ $result }
  }
event-cell-bye = своб. 1
event-certificate = Грамота
event-certificate-place = { $rank }-е место из { $count }, набрано очков: { $points }

why-title = Почему такая пара?
why-swiss = Эту пару составил организатор.
why-roundRobin = Каждый играет с каждым, по таблицам Бергера.
why-arena = Оба игрока ждали партию и близки по месту и рейтингу. Белые достались тому, кто реже ими играл.
why-group = Очки: { $points }, место в группе: { $place } из { $count }
why-no-preference = Подходит любой цвет
why-due-mild = Очередь играть { color-instrumental }, для чередования
why-due-strong = Очередь играть { color-instrumental }, чтобы выровнять цвета
why-due-absolute = Обязательно играет { color-instrumental }
why-same-group = Оба игрока в одной очковой группе.
why-float-alone = { $name } спускается в группу ниже: больше ни у кого нет столько же очков.
why-float-oddGroup = { $name } спускается в группу ниже: в этой очковой группе нечётное число игроков.
why-float-noOpponent = { $name } спускается в группу ниже: в своей группе нет допустимого соперника.
why-float-noFullPairing = { $name } спускается в группу ниже: иначе не составить пары во всех группах.
why-as-expected = Верхняя половина группы по порядку играет с нижней, так и получилась эта пара.
why-as-expected-below = Спустившиеся игроки встречаются с первыми в нижней группе.
why-expected = По обычному порядку встретились бы { $name } и { $opponent }.
why-would-strand = Но тогда осталась бы недопустимая пара: { $cause }
why-same-preference = Но у обоих была очередь играть { color-instrumental }.
why-taken = Но { $name } требуется для другой пары: там играет { $rival }, чьё место выше.
why-floatedUpLately = Но у игрока { $name } уже был подъём в одном из двух последних туров.
why-left = Но { $name } лучше всех подходит, чтобы уйти из группы: спуститься ниже или остаться без пары.
why-better-for-group = Но так во всей группе больше игроков получают свой цвет или реже повторяются спуски и подъёмы.
why-colors-granted = Каждый получил положенный цвет.
why-colors-stronger = Обоим полагался один цвет, и он достался тому, у кого больше оснований.
why-colors-alternation = У обоих равные права на один цвет, поэтому цвета обратны последнему туру, в котором они различались.
why-colors-higherRanked = У обоих цвета всегда совпадали, поэтому положенный цвет получает тот, кто стоит выше.
why-colors-lot = Оба ещё не играли, поэтому цвета чередуются по списку.

record-board = { $players }, тур { $round }
record-board-gone = Доска, которая потом изменилась
record-created = Турнир создан
record-deadlocked = Жеребьёвка по правилам не найдена
record-entered = Запись в турнир: { $name }
record-paired = { $count ->
    [0] Открыт тур для ручной жеребьёвки
    [one] Жеребьёвка: { $count } доска
    [few] Жеребьёвка: { $count } доски
   *[other] Жеребьёвка: { $count } досок
  }
record-paired-waiving = Жеребьёвка с отступлением от правила: { $count ->
    [one] { $count } доска
    [few] { $count } доски
   *[other] { $count } досок
  }
record-to-screens = { $board }: перенос на экраны
record-to-wood = { $board }: перенос на обычную доску
record-moves = { $board }: добавлены ходы
record-game-ended = { $board }: партия окончена, { $score }
record-called-off = { $board }: партия прервана
record-revise = Настройки изменены
record-finish = Турнир окончен
record-reopen = Турнир возобновлён
record-join = { $name } входит в турнир
record-withdraw = { $name } выбывает из турнира
record-rename = Изменены имя или рейтинг: { $name }
record-unmatch = { $name } остаётся без доски
record-absent = { $name } пропускает тур { $round }, очки: { $points }
record-present = { $name } играет в туре { $round }
record-keepApart = Не должны встречаться: { $names }
record-reunite = Снова могут встречаться: { $names }
record-swap = { $one } и { $other } поменялись местами
record-match = Составлена пара: { $white } – { $black }
record-bye = { $name } получает очко без игры
record-start = Начат тур { $round }
record-undo = Отменён тур { $round }
record-report = { $board }: заявлен результат { $score }
record-setScore = { $board }: внесён результат { $score }
record-no-score = { $board }: результат убран
