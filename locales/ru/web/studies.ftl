study-intro = Храните партии и дебюты по главам, со своими комментариями. Делитесь ими или учите как репертуар.
study-none = Студий у вас пока нет. Создайте новую или сохраните учебную доску как студию.
study-new = Новая студия
study-name = Название
study-create = Создать студию
study-keep = Сохранить как студию
study-or-existing = Или добавьте в одну из своих студий
study-copy-into = Добавить как главу
study-list-own = Ваши студии
study-list-shared = С вами поделились
study-by = Автор: { $name }
study-count-chapters = { $count ->
    [one] { $count } глава
    [few] { $count } главы
   *[other] { $count } глав
  }
study-leave = Убрать «{ $name }» из моего списка
study-to-list = Все студии
study-back = К студии
study-settings = Название и репертуар
study-delete = Удалить студию
study-delete-text = Студия «{ $name }» со всеми главами и прежними версиями исчезнет навсегда, в том числе у тех, с кем вы поделились.
study-read-only = Только просмотр
study-not-in-chapter = В главе нет такого хода.
study-try-own = Проверить на своей доске
study-homework = Задать на дом
study-download = Скачать всю студию
study-import = Импорт глав
study-imported = { $count ->
    [0] Ни одной главы не добавлено.
    [one] Добавлена { $count } глава.
    [few] Добавлены { $count } главы.
   *[other] Добавлено { $count } глав.
  }

study-chapter = Глава
study-chapters = Главы
study-chapter-number = Глава { $number }
study-chapter-unnamed = Глава без названия
study-chapter-new = Название новой главы
study-chapter-add = Добавить главу
study-chapter-name-of = Название главы { $number }
study-chapter-up = Поднять «{ $name }» выше
study-chapter-remove = Убрать «{ $name }»
study-chapters-removed = Убранные главы
study-chapter-erase = Удалить навсегда
study-bring-back = Вернуть

study-history = История
study-history-title = Прежние версии
study-history-intro = Если вернуть одну из них, нынешняя версия главы попадёт в этот список.
study-history-none = У этой главы пока нет прежних версий.
study-version-size = { $plies ->
    [one] { $plies } полуход
    [few] { $plies } полухода
   *[other] { $plies } полуходов
  }, { $comments ->
    [one] { $comments } комментарий
    [few] { $comments } комментария
   *[other] { $comments } комментариев
  }

study-share = Поделиться
study-anyone = Все, у кого есть ссылка
study-class = Класс { $name }
study-right-none = Нет доступа
study-right-read = Просмотр
study-right-edit = Правка
study-link = Ссылка на студию
study-link-local = Эта ссылка работает только на этом компьютере: доступ к серверу по сети закрыт.
study-person = Имя игрока
study-add-person = Добавить игрока

study-present = Показывать мою доску другим
study-presenting = Другие могут следить за вашей доской.
study-somebody = Кто-то
study-following = { $name } показывает, вы следите.
study-presents = { $name } показывает доску.
study-follow = Следить

find-title = Найдите ход
find-ask = Найдите ход
find-ask-text = Вы играете { color-instrumental }.
find-go-on = Теперь найдите следующий ход.
find-done = Глава пройдена
find-score = С первой попытки вы нашли { $found } из { $asked ->
    [one] { $asked } хода
   *[other] { $asked } ходов
  }.
find-nothing = В ней нет ходов, которые нужно найти.
find-again = Ещё раз
find-next = Следующая глава

repertoire-list = Ваши репертуары
repertoire-for = Чей это репертуар
repertoire-none = Не репертуар
repertoire-of = Репертуар за { color-genitive }
repertoire-rating = Рейтинг ваших соперников
repertoire-drill = Тренировка
repertoire-ask = Как вы здесь играете?
repertoire-again = Этого хода нет в вашем репертуаре. Попробуйте другой.
repertoire-others = В вашем репертуаре есть ещё { $moves }.
repertoire-no-cards = Повторять пока нечего. Каждый ваш ход в студии станет карточкой.
repertoire-chance = Это встретится вам примерно в { $percent } партий.
repertoire-chance-rare = Это встретится вам менее чем в { $percent } партий.
repertoire-holes = Пробелы
repertoire-holes-intro = Это самые вероятные ходы соперника, на которые у вас нет ответа. Выберите один и подготовьтесь к нему.
repertoire-holes-none = На все вероятные ходы есть ответ.
repertoire-left-you = Ходом **{ $move }** вы отклонились от репертуара. В нём записано { $expected }.
repertoire-left-opponent = Ходом **{ $move }** соперник отклонился от вашего репертуара. Ожидалось { $expected }.
repertoire-left-ended = Обе стороны следовали вашему репертуару до конца. Дальше в партии было **{ $move }**.
repertoire-left-nobody = Вся партия прошла по вашему репертуару.
repertoire-open = Посмотреть в студии «{ $name }»
repertoire-prepare = Подготовить ответ в студии «{ $name }»
