shell-skip = Перейти к содержимому
shell-sections = Разделы
shell-menu = Меню
shell-play = Игра
shell-learn = Учёба
shell-analyse = Анализ
shell-lessons = Уроки
shell-puzzles = Задачи
shell-coach = Тренер
shell-practice = Учебная доска
shell-studies = Студии
shell-editor = Редактор позиции
shell-library = Библиотека
shell-computer = Компьютер
shell-online = По сети
shell-tournaments = Турниры
shell-leaderboard = Рейтинг-лист
shell-my-class = Мой класс
shell-settings = Настройки
shell-sign-in = Войти
shell-admin = Управление
shell-my-games = Мои партии
shell-notices = Уведомления
shell-challenges-you = { $player } вызывает вас.
shell-more-challenges = Ещё { $more ->
    [one] { $more } вызов ждёт
    [few] { $more } вызова ждут
   *[other] { $more } вызовов ждут
  } ответа
shell-game-begun = Ваша партия началась. Соперник: { $name }.
shell-go-to-game = К партии
shell-not-found = Такой страницы нет
shell-not-found-detail = Это поле пустое. Возможно, в ссылке опечатка или она устарела.
class-classes = Классы
