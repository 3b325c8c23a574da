tournament-missing = Такого турнира нет, или он открыт только участникам. Если вы участвуете, войдите.

tournament-needs-account = Чтобы проводить турнир, нужен аккаунт.
tournament-too-many-open = У вас { $limit ->
    [one] { $limit } неоконченный турнир
    [few] { $limit } неоконченных турнира
   *[other] { $limit } неоконченных турниров
  }. Сначала закончите или удалите один.
tournament-not-organiser = Это может только организатор.
tournament-not-entered = Вы не играете в этом турнире.
tournament-wrong-code = У этого турнира другой код участия.
tournament-removed = Организатор снял вас с турнира, и только он может вас вернуть.
tournament-too-many-changes = В протоколе турнира больше нет места для таких изменений.

tournament-bad-name = Имя или название — это одна строка от 1 до { $limit } символов.
tournament-round-count = В швейцарской системе от 1 до { $limit } туров.
tournament-duration = Арена или тур длится от минуты до { $hours ->
    [one] { $hours } часа
   *[other] { $hours } часов
  }, перерыв — тоже не дольше.
tournament-too-many-tie-breaks = Слишком много дополнительных показателей.
tournament-arena-needs-clock = Для арены нужны часы.
tournament-settings-fixed = Систему и обсчёт рейтинга менять нельзя, как и убирать туры, для которых уже была жеребьёвка.
tournament-wrong-format = В турнире такого вида это невозможно.

tournament-no-such-account = Аккаунта { $name } нет. Уберите @, чтобы записать просто имя.
tournament-name-taken = { $name } уже есть в списке. Если это разные люди, допишите что-нибудь, чтобы их различать.
tournament-arena-needs-account = Арену играют на экранах, поэтому записывайте аккаунты, например @anna, или дайте игрокам ссылку.
tournament-full = В этом турнире только { $limit ->
    [one] { $limit } место
    [few] { $limit } места
   *[other] { $limit } мест
  }.
tournament-entry-closed = Запись на этот турнир уже закрыта.
tournament-no-such-player = В этом турнире нет такого игрока.
tournament-group-too-small = Выберите хотя бы двух игроков, которые не должны встречаться.
tournament-no-half-point = Пол-очка за этот тур может дать только организатор.
tournament-not-present = Этот игрок выбыл или пропускает тур.

tournament-finished = Турнир окончен.
tournament-not-finished = Турнир ещё не окончен.
tournament-no-such-round = Турнир ушёл вперёд, или такого тура нет. Посмотрите ещё раз.
tournament-already-paired = У этого игрока в этом туре уже есть пара. Если партия не сыграна, поставьте неявку.
tournament-no-draft = Нет тура, который ждёт начала. Посмотрите ещё раз.
tournament-unseated = Без доски { $count ->
    [one] { $count } игрок
    [few] { $count } игрока
   *[other] { $count } игроков
  }. Рассадите всех, отметьте отсутствующих или повторите жеребьёвку.
tournament-no-boards = В туре нужна хотя бы одна доска.
tournament-not-started = Этот тур ещё не начался.
tournament-results-missing = На { $count ->
    [one] { $count } доске
   *[other] { $count } досках
  } ещё нет результата.
tournament-cannot-pair = Жеребьёвка не проведена: { $cause }.
tournament-games-running = Партии ещё идут. Сначала закончите турнир.

tournament-no-such-board = Этой доски больше нет: тур отменили или повторили жеребьёвку.
tournament-has-result = На этой доске уже есть результат. Исправить его может организатор.
tournament-needs-result = Этот результат можно исправить, но нельзя убрать.
tournament-needs-screens = Чтобы играть на экранах, оба игрока должны сначала войти в турнир со своих устройств.
tournament-not-on-wood = Эта партия играется на экранах, ходы и результат там записываются сами.
tournament-no-berserk = Берсерк можно включить один раз, до своего первого хода, если на арене он разрешён.
tournament-moves-unreadable = Не удаётся прочитать ходы: { $cause }
tournament-moves-of-one-game = Нужны ходы одной партии.
tournament-moves-count = Нужно от 1 до { $limit } ходов.

tournament-csv-rank = Место
tournament-csv-name = Имя
tournament-csv-rating = Рейтинг
tournament-csv-points = Очки
tournament-csv-performance = Перформанс
tournament-csv-games = Партии
