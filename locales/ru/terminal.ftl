terminal-command = { $command ->
    [abort] прервать
    [accept] принять
    [autoclaim] автоничья
    [back] назад
    [board] доска
    [claim] потребовать
    [decline] отклонить
    [draw] ничья
    [end] конец
    [eval] оценка
    [fen] fen
    [flip] повернуть
    [forward] дальше
    [goto] перейти
    [here] отсюда
    [hint] подсказка
    [load] открыть
    [moves] ходы
    [new] новая
    [off] выкл
    [on] вкл
    [pause] пауза
    [quit] выйти
    [resign] сдаться
    [resume] продолжить
    [review] разбор
    [save] сохранить
    [say] сказать
    [threat] угроза
    [undo] вернуть
    [why] почему
   *[help] помощь
  }

terminal-help =
    e4, Кf3, e2e4, O-O     сделать ход
    ходы [ПОЛЕ]            возможные ходы: все или одной фигуры
    вернуть [N]            вернуть ход или N ходов
    назад, дальше [N]      смотреть позиции раньше и позже
    перейти N              смотреть ход N (12; 12b — чёрных; 0; конец)
    повернуть, доска, fen  повернуть доску; показать её; вывести FEN
    ничья                  потребовать, предложить или принять ничью
    принять, отклонить     ответить на предложение
    сдаться                сдать партию
terminal-help-local =
    отсюда                 играть дальше с показанной позиции
    подсказка              спросить у компьютера хороший ход
    оценка, угроза         узнать, у кого лучше; узнать, что грозит
    почему [ХОД]           узнать, чем плох последний или этот ХОД
    разбор                 разобрать всю партию с тренером
    пауза, продолжить      остановить и пустить часы
    автоничья вкл|выкл     требовать ничью за меня (повторение, 50 ходов)
    сохранить [ФАЙЛ]       записать PGN (и так пишется после хода)
    открыть [ФАЙЛ [N]]     открыть сохранённую партию или N-ю из файла
    новая [КОНТРОЛЬ]       начать новую партию
    выйти                  выйти; партию можно будет продолжить
terminal-help-online =
    сказать ТЕКСТ          написать сопернику
    прервать               прервать едва начатую партию
    потребовать            потребовать победу, если соперник ушёл
    сохранить ФАЙЛ         сохранить копию в PGN
    выйти                  выйти; партию можно будет продолжить
terminal-help-keys =
    щелчок, перенос        ход фигурой; щелчок по ходу покажет его
    ← → ↑ ↓                листать партию; в начало, в конец
    Esc                    очистить строку и вернуться к партии
terminal-help-title = Помощь
terminal-help-footer = Esc: закрыть
terminal-help-tip = Чтобы увидеть команды, введите «помощь».

terminal-say-what = Что сказать? Введите, например, «сказать привет».
terminal-bare-command = После команды «{ $command }» ничего писать не нужно.
terminal-no-square = «{ $text }» — не поле. Поля бывают от a1 до h8.
terminal-no-count = «{ $text }» — не число ходов. Укажите 1 или больше.
terminal-autoclaim-usage = Введите «автоничья вкл» или «автоничья выкл».
terminal-goto-usage = Введите «перейти 12» для 12-го хода белых, «перейти 12b» для хода чёрных, «перейти 0» или «перейти конец».
terminal-long-line = Введённая строка длиннее 64 КиБ.
terminal-not-text = На входе не текст. Нужен один ход или одна команда в строке, в UTF-8.

terminal-over = Партия окончена
terminal-paused = Пауза
terminal-thinking = { $turn } думают
terminal-in-check = { $turn } под шахом
terminal-to-move = Ход { $turn-genitive }
terminal-connecting = Подключение
terminal-reconnecting = Восстановление связи
terminal-waiting-for = Ждём игрока { $name }
terminal-seeking = Ищем соперника
terminal-awaiting-challenge = Ждём вызова

terminal-side = { $color }
terminal-player = Игрок
terminal-human = Человек
terminal-anonymous = Аноним
terminal-our-level = Tabiya, уровень { $level }
terminal-our-rating = Tabiya { $rating }
terminal-our-classic = Tabiya, классика
terminal-server-level = Компьютер, уровень { $level }
terminal-no-clock = без часов
terminal-chess960 = Шахматы-960
terminal-rated = на рейтинг
terminal-casual = без рейтинга

terminal-no-moves = У { $turn-genitive } нет возможных ходов.
terminal-moves = Ходы { $turn-genitive }: { $moves }
terminal-empty-square = На { $square } нет фигуры.
terminal-others-piece = { $piece-capital } — фигура { $owner-genitive }, а сейчас ход { $turn-genitive }.
terminal-piece-no-moves = У { $piece-genitive } нет возможных ходов.
terminal-piece-moves = Ходы { $piece-genitive }: { $moves }
terminal-eval = Шансы белых: { $percent }% ({ $score }). Лучшая игра: { $line }
terminal-why-no-move = Спрашивать пока не о чем: ходов ещё не было.
terminal-reviewing = Тренер разбирает партию...
terminal-review-title = Разбор
terminal-review-footer = ↑ ↓ листать · Esc закрыть
terminal-hint = Подсказка: { $san } ({ $role } с { $from } на { $to }).
terminal-looking-at = { $is_current ->
    [true] Показан ход { $place }, это текущая позиция.
   *[false] Показан ход { $place }.
  }
terminal-looking-at-start = { $is_current ->
    [true] Показано начало партии, это текущая позиция.
   *[false] Показано начало партии.
  }
terminal-escape-returns = Esc вернёт к партии.
terminal-no-such-move = В этой партии нет { $number }-го хода { $color-genitive }.
terminal-queued = Дальше вы играете { $moves }. Esc — отмена.
terminal-first-move = Введите ход, например { $example }, или щёлкните по фигуре.
terminal-confirm = Enter — подтвердить, Esc — отменить.
terminal-small-window = Доска не помещается в окне. Увеличьте его или нажмите Ctrl-C.

terminal-new-game = Новая партия.
terminal-online-only = Это только для партий по сети.
terminal-no-person = Компьютер играет за обе стороны.
terminal-computers-move = Сейчас ход компьютера. Введите «продолжить», чтобы он пошёл.
terminal-wait-for-computer = Сначала дождитесь хода компьютера.
terminal-nothing-to-undo = Нет хода, который можно вернуть.
terminal-undo-limit = Можно вернуть только { $count ->
    [one] { $count } ход
    [few] { $count } хода
   *[other] { $count } ходов
  }.
terminal-look-back-first = Это текущая позиция. Сначала выберите более раннюю: «назад» или «перейти».
terminal-took-back = Вернулись на { $count ->
    [one] { $count } полуход
    [few] { $count } полухода
   *[other] { $count } полуходов
  }. Ход { $turn-genitive }.
terminal-can-claim = Сейчас можно потребовать ничью: введите «ничья».
terminal-offers-draw = { $offerer } предлагают ничью. { $other }, введите «принять» или «отклонить».
terminal-no-offer = Никто ничего не предлагал.
terminal-side-declines-draw = { $color } отклоняют ничью.
terminal-accepts-draw = { $name } принимает ничью.
terminal-declines-draw = { $name } отклоняет ничью.
terminal-not-paused = Партия не на паузе.
terminal-pausing = Пауза. Чтобы играть дальше, сделайте ход или введите «продолжить».
terminal-goes-on = Партия продолжается.
terminal-autoclaim-on = Ничья при повторении и по правилу 50 ходов засчитывается автоматически.
terminal-autoclaim-off = Ничью при повторении и по правилу 50 ходов нужно требовать командой «ничья».
terminal-clocks-wait = Часы стоят, пока вы не сделаете ход или не введёте «продолжить».
terminal-stand-in = За { $color-genitive } играл внешний движок; пока вы не укажете { $flag } uci:ПРОГРАММА, играет { $name }.
terminal-cannot-move = { $turn } не могут пойти: { $cause }. Введите «продолжить», чтобы попробовать снова.

terminal-search-broke-off = расчёт прервался
terminal-engine-has-no-move = хода нет
terminal-engine-crashed = движок завершился со сбоем
terminal-engine-no-chess960 = { $name } не играет в шахматы-960
terminal-engine-illegal = движок { $name } сделал невозможный ход { $text }

terminal-setup-title = Tabiya · Новая партия
terminal-setup-footer = ↑ ↓ выбрать · ← → изменить · Enter
terminal-setup-minutes = Время (минуты)
terminal-setup-increment = Добавление (секунды)
terminal-setup-start = Начальная позиция
terminal-setup-standard = Обычная
terminal-setup-position = Ваша позиция
terminal-setup-opening = Ваш дебют
terminal-setup-play = Играть
terminal-setup-tip = Введите любое время: 10, 0.5, 15d5 (задержка), 40/90,30 (периоды), 5+0:3+0 (фора).
terminal-bad-increment = Добавление — это число секунд.
terminal-promotion-title = Превращение
terminal-promotion-footer = Esc: отмена
terminal-promotion-choice = { $role }

terminal-saved = Сохранено в { $file }
terminal-saved-unfinished = Сохранено. Чтобы продолжить: { $command }
terminal-no-file = Эта партия не записана в файл. Введите «сохранить ФАЙЛ».
terminal-try-save = (Попробуйте «сохранить ФАЙЛ».)
terminal-rescue = Чтобы партия не пропала, вот её запись:
terminal-cannot-save = Не удаётся сохранить в { $file }
terminal-cannot-save-in = Не удаётся сохранить в папке { $folder }

terminal-file-no-folder = такой папки нет.
terminal-file-is-folder = это папка. Укажите файл в ней.
terminal-file-special = это не обычный файл.
terminal-file-read-only = файл только для чтения.
terminal-file-too-large = файл больше { $mebibytes } МиБ.
terminal-file-not-pgn = в файле не только обычные партии PGN, поэтому он не изменён.

terminal-loaded = Открыта партия { $players }, { $result }, { $moves ->
    [one] { $moves } ход
    [few] { $moves } хода
   *[other] { $moves } ходов
  }.
terminal-loaded-one-of = Открыта партия { $number } из { $count }: { $players }, { $result }, { $moves ->
    [one] { $moves } ход
    [few] { $moves } хода
   *[other] { $moves } ходов
  }.
terminal-unfinished = не окончена
terminal-input-in-use = Укажите файл: стандартный ввод занят.
terminal-cannot-read = Не удаётся прочитать { $file }
terminal-no-game-in = В { $file } нет партий.
terminal-no-readable-game = Не удаётся прочитать партию из { $file }: { $cause }
terminal-none-saved = В папке { $folder } пока нет сохранённых партий.
terminal-all-finished = Все сохранённые партии окончены.
terminal-no-such-game = Партии { $number } нет: в списке «{ $title }» { $count ->
    [one] { $count } партия
    [few] { $count } партии
   *[other] { $count } партий
  }.
terminal-unreadable-game = Не удаётся прочитать партию { $number }: { $cause }
terminal-unreadable-row = (не читается: { $cause })
terminal-file-changed = Файл { $file } за это время изменился.
terminal-newer-version = Партия сохранена в более новой версии Tabiya, и продолжить её можно только там.
terminal-cannot-play-on = Эту партию нельзя продолжить
terminal-saved-games = Сохранённые партии
terminal-choose-game = Выберите одну из { $count ->
    [one] { $count } партии
   *[other] { $count } партий
  } командой: открыть { $file }НОМЕР
terminal-picker-title = { $title } · { $count ->
    [one] { $count } партия
    [few] { $count } партии
   *[other] { $count } партий
  }
terminal-picker-footer = ↑ ↓ выбрать · Enter открыть · Esc закрыть
terminal-picker-search = Имя, год или номер
terminal-picker-players = Белые - Чёрные
terminal-picker-columns = Итог   Ходы  Дата

terminal-needs-token = Для игры по сети нужен токен API: укажите --token или задайте TABIYA_TOKEN. Владелец сервера может создать его командой: tabiya user token ИМЯ
terminal-one-opponent = Выберите одного соперника: человека или компьютер.
terminal-one-side = По сети за одну сторону играете вы, а за другую — человек или компьютер сервера.
terminal-bad-address = { $url } — не адрес сервера. Пример адреса: http://192.168.1.20:8064
terminal-bad-token = Токен пишется одним словом.
terminal-token-refused = Сервер { $url } не принимает этот токен.
terminal-answered = Сервер { $url } ответил { $status }.
terminal-no-chess-server = { $url } отвечает не как шахматный сервер.
terminal-unreachable = Нет связи с { $url }: { $cause }
terminal-connection-lost = Связь потеряна.
terminal-connection-closed = Соединение закрыто.
terminal-no-certificates = Для HTTPS нужны доверенные сертификаты, но они не найдены. Укажите файл с ними в SSL_CERT_FILE.
terminal-unreadable-certificates = Для HTTPS нужны доверенные сертификаты, но они не найдены ({ $cause }). Укажите файл с ними в SSL_CERT_FILE.
terminal-untrusted = Этот компьютер не доверяет сертификату { $url }. Если это сертификат вашего клуба, укажите его файл в SSL_CERT_FILE.
terminal-faulty-certificate = У { $url } неисправный сертификат: { $cause }.
terminal-no-https = { $url } не поддерживает HTTPS. Попробуйте http://.

terminal-none-in-progress = У вас там нет текущих партий.
terminal-seek-from-fen = Заявку на игру нельзя подать с позицией FEN. Вызовите кого-нибудь лично.
terminal-challenged = { $rated ->
    [true] { $name } вызывает вас (на рейтинг, { $clock }). Введите «принять» или «отклонить».
   *[false] { $name } вызывает вас (без рейтинга, { $clock }). Введите «принять» или «отклонить».
  }
terminal-no-challenge = Вас никто не вызывал.
terminal-challenge-not-taken = { $name } не принимает вызов.
terminal-cannot-join = Не удаётся войти в партию { $game }: { $cause }
terminal-cannot-show = Эту партию нельзя показать: { $cause }
terminal-not-your-game = вы в ней не играете.
terminal-unknown-variant = В разновидность { $variant } здесь не играют.
terminal-you-play = Вы играете { $color-instrumental }. Соперник: { $name }.
terminal-not-begun = Партия ещё не началась.
terminal-sending-again = Ваш ход будет отправлен снова.
terminal-opponent-connected = Соперник на связи.
terminal-opponent-away = Соперник не на связи.
terminal-opponent-left = Соперник ушёл. Введите «потребовать», чтобы закончить партию.
terminal-claim-in = Соперник не на связи. Потребовать победу можно через { $seconds } с.
terminal-they-propose = { $offer ->
    [takeback] { $name } просит вернуть ход. Введите «принять» или «отклонить».
   *[draw] { $name } предлагает ничью. Введите «принять» или «отклонить».
  }
terminal-you-propose = { $offer ->
    [takeback] Вы просите вернуть ход.
   *[draw] Вы предлагаете ничью.
  }
terminal-they-decline = { $offer ->
    [takeback] { $name } не разрешает вернуть ход.
   *[draw] { $name } отклоняет ничью.
  }
terminal-takeback-agreed = Возврат хода принят.
terminal-undo-one = По сети команда «вернуть» просит вернуть один ход.
terminal-no-hints = В партиях по сети подсказок нет.
terminal-local-only = Это только для партий на этом компьютере.
terminal-no-new-game = Для новой партии по сети выйдите и снова запустите tabiya play.
terminal-server-keeps = Партия хранится на сервере. Чтобы получить копию, введите «сохранить ФАЙЛ».
terminal-called-off = Партия прервана.
terminal-to-return = Партия продолжается. Чтобы вернуться: { $command }
