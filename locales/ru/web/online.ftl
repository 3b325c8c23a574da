online-title = Игра по сети
online-presence = { $players ->
    [one] { $players } игрок
    [few] { $players } игрока
   *[other] { $players } игроков
  } в сети, { $games ->
    [one] { $games } текущая партия
    [few] { $games } текущие партии
   *[other] { $games } текущих партий
  }
online-connecting = Осматриваемся…
online-quick = Быстрый старт
online-quick-text = Выберите контроль и сыграйте с первым, кто выберет такой же.
online-searching = Ждём
way-invite-title = Пригласить друга
way-invite-text = Отправьте ссылку или покажите QR-код.
way-invite-action = Создать ссылку
way-challenge-title = Вызвать игрока
way-challenge-text = Позовите кого-нибудь по имени.
way-challenge-action = Отправить вызов
way-seek-title = Подать заявку
way-seek-text = Задайте свои условия, а принять их сможет любой.
way-seek-action = Подать заявку
online-opponent = Имя игрока
online-open = Заявки на игру
online-no-open = Партию никто не ждёт. Подайте заявку, и здесь её увидят все.
online-you = Вы
online-play = Играть
online-play-against = Играть с игроком { $name }
online-invitation-link = Ваша ссылка-приглашение
online-challenge-to = Ваш вызов игроку { $name }
online-challenge-from = Вызов от игрока { $name }
online-seek-ended = Вы больше не ждёте партию. { $reason }
online-show = Показать
online-live = Смотреть партии
online-no-live = Сейчас никто не играет.
invite-title = Пригласить друга
invite-share = С вами сыграет первый, кто примет приглашение по этой ссылке.
invite-link = Ссылка-приглашение
invite-qr = QR-код ссылки-приглашения
invite-local-only = Эта ссылка работает только на этом компьютере. Чтобы приглашать с других устройств, откройте доступ по сети в разделе «{ $page }».
invite-waiting-for-anyone = Ждём, когда друг примет приглашение.
invite-challenge-title = Вызов отправлен
invite-waiting-for = Ждём, что ответит { $name }.
invite-from = { $name } приглашает вас сыграть
invite-for-other = Этот вызов для игрока { $name }.
invite-closed-title = Приглашение закрыто
invite-declined = Вызов отклонён.
invite-cancelled = Это приглашение отозвано.
invite-used = Этой ссылкой уже воспользовались, и партия началась без вас.
invite-watch = Смотреть партию
invite-lobby = Найти другую партию
