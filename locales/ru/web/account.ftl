account-name = Имя
account-password = Пароль
account-show-password = Показать
account-hide-password = Скрыть
sign-in-title = Войти
sign-in-intro = С возвращением!
sign-in-other = Впервые здесь?
sign-in-other-link = Создать аккаунт
sign-in-forgotten = Забыли пароль? Администратор сайта может задать новый.
sign-up-title = Новый аккаунт
sign-up-intro = Получите рейтинг и сохраняйте свои партии. Почта не нужна.
sign-up-action = Создать аккаунт
sign-up-other = Уже есть аккаунт?
sign-up-name-hint = От 2 до 20 букв, цифр, - или _. Имя видят другие игроки.
sign-up-password-hint = Не меньше 8 символов.
sign-up-keeps-games = Ваши гостевые партии и успехи сохранятся.
sign-up-closed = Регистрация на этом сайте закрыта. Попросите аккаунт у администратора.
account-needs-account = Чтобы играть на этом сайте, нужен аккаунт.
account-private-site = Этот сайт только для тех, у кого есть аккаунт.
belongings-runningGames = { $count ->
    [one] { $count } текущая партия
    [few] { $count } текущие партии
   *[other] { $count } текущих партий
  }
belongings-games = { $count ->
    [one] { $count } сыгранная партия
    [few] { $count } сыгранные партии
   *[other] { $count } сыгранных партий
  }
belongings-stars = { $count ->
    [one] { $count } звезда
    [few] { $count } звезды
   *[other] { $count } звёзд
  } за уроки
belongings-puzzles = { $count ->
    [one] { $count } задача
    [few] { $count } задачи
   *[other] { $count } задач
  } с попытками решения
belongings-reviews = { $count ->
    [one] { $count } партия
    [few] { $count } партии
   *[other] { $count } партий
  } у тренера
belongings-cards = { $count ->
    [one] { $count } карточка
    [few] { $count } карточки
   *[other] { $count } карточек
  } для тренировки
belongings-studies = { $count ->
    [one] { $count } учебная доска
    [few] { $count } учебные доски
   *[other] { $count } учебных досок
  }
take-along-title = Это ваше?
take-along-intro = У гостя в этом браузере есть:
take-along-question = Заберите это с собой в аккаунт { $name }. Иначе всё будет удалено, а текущие партии — сданы.
take-along-question-card = Заберите это с собой в аккаунт — всё, кроме партий с людьми. Иначе всё будет удалено.
take-along-take = Забрать с собой
take-along-leave = Удалить
guest-sign-out-title = Выход для гостя
guest-sign-out-loses = Гость не может войти снова, поэтому навсегда пропадёт вот что:
guest-sign-out-nothing = Партий и успехов у вас пока нет, терять нечего. Настройки будут сброшены.
guest-sign-out-resigns = Ваши текущие партии будут сданы.
guest-sign-out-keep = Чтобы всё сохранить, лучше войдите в аккаунт.
guest-sign-out-action = Выйти и удалить
