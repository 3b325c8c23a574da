server-failed = На сервере произошёл сбой.
server-failed-because = На сервере произошёл сбой: { $detail }
server-stopping = Сервер останавливается.
server-busy = Сервер сейчас слишком занят. Попробуйте чуть позже.
server-full = На сервере нет мест. Попробуйте позже.
server-no-random = У сервера нет источника случайных чисел.
server-unknown-name = У этого сервера другое имя. Откройте его по адресу или запустите, указав имя в --public-url или --allowed-hosts.
database-unreachable = У сервера нет связи с базой данных. Попробуйте чуть позже.
database-interruption = У сервера нет связи с базой данных. Пока она не появится, часы стоят.
database-disk = Диск сервера заполнен или недоступен для записи, поэтому сохранить не удалось.
database-failed = В базе данных сервера произошёл сбой, поэтому ничего не изменилось.
database-lost = Базу данных сервера удалили или заменили, поэтому ничего не сохраняется. Сообщите тому, кто отвечает за сервер: в журнале сервера сказано, что делать.
database-conflict = Кто-то успел раньше. Посмотрите ещё раз.

request-no-rule = Этот адрес закрыт для всех.

request-no-route = Такого маршрута нет.
request-not-found = По этому адресу ничего нет.
request-no-host = В запросе не указан хост.
request-no-caller = Этот маршрут не знает, от кого запрос.
request-cross-site = Запросы с других сайтов не принимаются.
request-too-large = Это больше, чем сервер принимает за один запрос.
request-too-slow = Запрос шёл слишком долго.
request-nul = В тексте не может быть символа NUL.
request-unreadable = Не удаётся прочитать запрос: { $detail }
request-bad-cursor = Этот курсор не из этого списка.
request-bad-page = Такой страницы партий нет.
socket-too-large = Сообщение — это текст не больше { $limit } байт.
socket-not-text = Сообщения должны быть текстом JSON.
socket-unreadable = Не удаётся прочитать сообщение: { $detail }
socket-too-many = У вас уже { $limit ->
    [one] { $limit } соединение
    [few] { $limit } соединения
   *[other] { $limit } соединений
  }. Закройте несколько вкладок.
socket-fell-behind = Получатель не успевает читать сообщения.

rate-requests = Слишком много запросов. Не торопитесь.
rate-messages = Слишком много сообщений. Не торопитесь.
rate-new-users = Слишком много новых игроков с этого адреса. Подождите минуту.
rate-passwords = Слишком много попыток ввести пароль с этого адреса. Подождите минуту.
rate-new-games = Вы слишком часто начинаете партии. Подождите немного.
rate-chat = Вы пишете слишком часто. Подождите немного.
rate-exports = Слишком частый экспорт. Подождите минуту.
rate-imports = Слишком частый импорт. Подождите минуту.

file-too-large = Файл больше { $limit } МБ. Разделите его и откройте одну часть.
file-incomplete = Файл пришёл не целиком или шёл слишком долго.
file-remark = Строка { $line }: { $reason }
file-fault = Строка { $line }, столбец { $column }: { $reason }

sign-in-first = Сначала войдите.
signed-out = Вы вышли из аккаунта.
needs-account = Для этого нужен аккаунт. Сначала создайте его.
needs-admin = Это может только администратор.
needs-session = С токеном API этого сделать нельзя. Войдите в аккаунт.
site-is-private = Этот сайт только для тех, у кого есть аккаунт. Пожалуйста, войдите.

account-no-guests = Гостям здесь играть нельзя. Пожалуйста, войдите.
account-no-registration = Регистрация закрыта. Попросите администратора создать вам аккаунт.
account-name-form = В имени должно быть от 2 до 20 букв, цифр, дефисов или подчёркиваний.
account-name-mixed = Пишите имя буквами одного алфавита: буквы разных алфавитов легко перепутать.
account-name-reserved = Это служебное имя. Выберите другое.
account-name-taken = Это имя или неотличимое от него уже занято.
account-password-form = В пароле должно быть от 8 до 128 символов.
account-wrong-credentials = Неверное имя или пароль.
account-wrong-password = Это не ваш пароль.
account-guessing = Слишком много неверных паролей. Подождите { $seconds ->
    [one] { $seconds } секунду
    [few] { $seconds } секунды
   *[other] { $seconds } секунд
  }.
account-suspended = Этот аккаунт заблокирован.
account-guest-has-no-password = У гостя нет пароля.
account-suspends-self = Нельзя заблокировать себя.
account-last-admin = Это единственный администратор сайта. Сначала назначьте другого: `tabiya user admin ИМЯ`.
account-unknown = Аккаунта { $name } нет.
player-unknown = Игрока с таким именем нет.
token-label-form = Название токена — это одна строка от 1 до 60 символов.
token-too-many = У аккаунта может быть не больше { $limit } токенов. Сначала удалите один.
token-unknown = У вас нет такого токена.
value-key-form = Ключ — это не больше 64 символов ASCII без пробелов.
value-too-many = Хранится не больше { $limit } значений общей длиной до { $size } символов.

player-level = Компьютер, уровень { $level }
player-rated = Компьютер { $rating }
player-classic = Компьютер, классика
player-deleted = Удалённый игрок

challenge-too-many = У вас { $limit ->
    [one] { $limit } открытый вызов
    [few] { $limit } открытых вызова
   *[other] { $limit } открытых вызовов
  }. Сначала отмените один.
challenge-self = Нельзя вызвать себя.
challenge-not-accepted-by = { $name } не принимает вызовы.
challenge-for-another = Этот вызов должен принять другой игрок.
challenge-not-to-you = Этот вызов отправлен не вам.
challenge-not-yours = Отменить вызов может только его автор.
challenge-unknown = Такого вызова нет. Возможно, его срок истёк.
challenge-accepted = Этот вызов уже принят.
challenge-declined = Этот вызов уже отклонён.
challenge-cancelled = Этот вызов уже отменён.
challenge-color-taken = В этой партии { $side-instrumental } играет соперник.
seek-own = Это ваша собственная заявка.
seek-not-yours = Это не ваша заявка.
seek-out-of-range = Эта партия для игроков с рейтингом от { $low } до { $high }.
seek-lobby-full = Заявок слишком много. Выберите одну из предложенных партий.
seek-taken = Эту заявку уже приняли или отозвали.

start-busy = { $name } сейчас играет другую партию. Попробуйте, когда она закончится.
start-suspended = { $name } сейчас не может здесь играть.
start-no-guests = Гостям здесь играть нельзя.
start-rated-needs-accounts = Для партии на рейтинг обоим игрокам нужен аккаунт.
start-too-many-games = У игрока { $name } { $limit ->
    [one] { $limit } неоконченная партия
    [few] { $limit } неоконченные партии
   *[other] { $limit } неоконченных партий
  }: сначала нужно закончить одну.
start-no-room = На сервере нет места для новой партии. Попробуйте позже.
start-nothing-to-play = В этой позиции играть уже нечего. { $outcome }
start-rated-needs-even-clock = Для партии на рейтинг нужны часы с одинаковым временем у обоих игроков.
start-rated-needs-standard = На рейтинг играют только в обычные шахматы с начальной позиции.
start-computer-unrated = С компьютером не играют на рейтинг.
start-unknown-opponent = Уровни компьютера — от 1 до 12, рейтинги — от 400 до 2400.
rating-out-of-range = Укажите рейтинг от { $lowest } до { $highest }.

game-unknown = Такой партии нет.
game-unreachable = Не удалось связаться с партией. Попробуйте ещё раз.
game-damaged = Запись этой партии повреждена: { $detail }
game-private = Пока партия идёт, её видят только её игроки.
game-no-room-to-watch = В этой партии больше нет мест для зрителей.
game-not-playing = Вы не играете в этой партии.
game-over = Партия окончена.
game-paused = Учитель приостановил партию. Часы стоят.
game-not-over = Партия ещё не окончена.
game-moved-on = Пока шло ваше сообщение, партия ушла вперёд.
game-not-your-turn = Сейчас не ваш ход.
game-out-of-time = Ход сделан, когда ваше время уже истекло.
game-no-move-now = Сейчас ходить не нужно.
game-no-abort = Эту партию нельзя прервать.
game-too-late-to-abort = Когда обе стороны сделали ход, прервать партию нельзя.
game-nothing-to-claim = Потребовать ничью можно, если позиция повторилась три раза или сделано 50 ходов без взятий и ходов пешками.
game-opponent-here = Соперник не покидал партию.
game-opponent-gone = Соперник ушёл и не вернётся.
offer-stands = Ваше предложение уже отправлено.
offer-too-many = В этой партии было слишком много предложений.
offer-cooldown = Подождите { $seconds ->
    [one] { $seconds } секунду
    [few] { $seconds } секунды
   *[other] { $seconds } секунд
  }, прежде чем просить снова.
offer-none-to-accept = Такого предложения нет, принимать нечего.
offer-none-to-decline = Такого предложения нет, отклонять нечего.
draw-before-moves = Ничью можно предложить, когда обе стороны сделают ход.
draw-not-allowed = В этой партии нельзя предлагать ничью.
draw-too-early = В этой партии ещё рано предлагать ничью.
draw-offered-lately = Снова предложить ничью можно через десять ходов после прошлого предложения.
takeback-not-allowed = В этой партии нельзя возвращать ходы.
takeback-no-move = У вас нет хода, который можно вернуть.
takeback-before-moves = Сначала обе стороны должны сделать ход.
rematch-not-allowed = У этой партии не бывает реванша.
rematch-begun = Реванш уже начался.
chat-off = В этой партии нет чата.
chat-full = Чат этой партии заполнен.
chat-line-form = В сообщении должно быть от 1 до { $limit } символов.

help-only-against-computer = Подсказки и тренер доступны только в ваших партиях с компьютером.
help-during-rated-game = Пока идёт ваша партия на рейтинг, движок помогать не может.
help-during-game = Пока идёт ваша партия, движок помогать не может.
help-not-in-this-game = Эта партия играется без помощи движка.
help-position-in-play = Эта позиция сейчас стоит в партии на рейтинг или в другой партии без подсказок, поэтому анализировать её нельзя.

review-unknown = У вас нет такого разбора.
review-damaged = Этот разбор повреждён: { $detail }.
review-not-done = Эта партия ещё не разобрана.
review-before-end = Разобрать партию можно, когда она закончится.
review-no-moves = В партии нет ходов.
review-too-long = Для разбора в партии должно быть не больше { $limit } ходов.
review-too-many = У вас { $limit ->
    [one] { $limit } разбор
    [few] { $limit } разбора
   *[other] { $limit } разборов
  }. Сначала удалите один.
review-others-waiting = Другие ваши разборы ещё не готовы. Попробуйте чуть позже.
review-many-waiting = Сейчас в очереди много разборов. Попробуйте через несколько минут.
review-queue-full = Очередь на разбор заполнена. Попробуйте позже.
review-sides-known = Эта партия сыграна здесь, поэтому известно, кто каким цветом играл.
import-no-game = В этом тексте нет партии в PGN.
import-unfinished = Партия ещё идёт.
import-game-too-large = Партия вместе с комментариями и вариантами может занимать до { $limit } КБ.
card-unknown = У вас нет такой карточки.
lesson-unknown = Такого урока нет.
exercise-unknown = Такого упражнения нет.
puzzle-unknown = Такой задачи нет.
puzzle-run-moved-on = Эта задача в забеге уже позади.
puzzle-no-theme = На эту тему задач нет.
puzzle-damaged = Эта задача повреждена: { $detail }.
puzzle-other-moves = Решение начинается не с этих ходов.

board-deleted = Эта доска удалена. Чтобы сохранить то, что вы видите, сделайте экспорт.
board-changed-elsewhere = Эту доску изменили в другой вкладке, или это сделал кто-то ещё. Здесь она уже обновилась, посмотрите ещё раз.
board-too-many = Один человек может хранить до { $limit } досок и студий общим объёмом до { $megabytes } МБ. Сначала нужно удалить лишние.
board-is-study = Эта доска стала студией. Удалить её можно в разделе «Студии».
board-too-large = На доску помещается партия не больше { $limit } МБ.
board-too-many-plies = На доску помещается не больше { $limit } полуходов вместе с вариантами.
board-line-too-long = В варианте может быть не больше { $limit } полуходов.
board-too-many-tags = У партии может быть не больше { $limit } тегов.
board-nothing-found = В этом тексте нет ни FEN, ни партии в PGN.
board-no-game = На доске нет партии.
board-no-such-game = В файле нет такой партии.
board-no-such-move = В партии нет такого хода.
board-nothing-to-undo = Отменять нечего.
board-nothing-to-claim = Здесь нельзя потребовать ничью.
board-clocks-form = На часах может быть до { $minutes } минут и до { $seconds } секунд добавления на ход.
board-id-form = Идентификатор — это не больше { $limit } букв и цифр.
board-path-form = Путь — это не больше { $limit } ходов в нотации UCI.
board-tree-size = У партии должно быть начало и не больше { $limit } полуходов.
board-tree-order = Ход должен идти после одного из предыдущих.
