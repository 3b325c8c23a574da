profile-since = Играет здесь с { $date }
profile-online = В сети
profile-guest = Гость
profile-challenge = Вызвать
profile-keep-games = Создайте аккаунт, чтобы сохранить партии
profile-playing-now = Сейчас играет
profile-watch = Смотреть
profile-resume = Продолжить
profile-rating = Рейтинг
profile-speed = Темп игры
profile-no-rating = Партий на рейтинг пока нет.
profile-chart = { $speed }: рейтинг за { $games ->
    [one] { $games } партию
    [few] { $games } партии
   *[other] { $games } партий
  }, с { $first } до { $last }
profile-start = в начале
profile-results = Результаты
profile-as = За { color-genitive }
tally-wins = **{ $count }** { $count ->
    [one] победа
    [few] победы
   *[other] побед
  }
tally-draws = **{ $count }** { $count ->
    [one] ничья
    [few] ничьи
   *[other] ничьих
  }
tally-losses = **{ $count }** { $count ->
    [one] поражение
    [few] поражения
   *[other] поражений
  }
profile-review = Разбор
profile-history = Партии
profile-download = Скачать
profile-opponent = Соперник
profile-opponent-example = Любая часть имени
profile-result = Результат
profile-color = Цвет
profile-kind = Вид
profile-any = Любой
outcome-win = Победа
outcome-draw = Ничья
outcome-loss = Поражение
profile-no-games = Сыгранных партий пока нет.
profile-no-match-yet = Среди этих партий подходящих нет. На следующей странице — поиск по более старым.
profile-no-match = Подходящих партий нет.
