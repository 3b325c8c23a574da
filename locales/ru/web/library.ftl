library-title = Библиотека
library-intro = Ваши партии и партии сайта: ищите и учитесь на них.
library-source-all = Все партии
library-source-mine = Мои партии
library-source-here = Сыгранные здесь
library-source-masters = Мастера
library-source-amateurs = Любители
library-source-player = Один игрок
library-as = { $color ->
    [white] Белыми
   *[black] Чёрными
  }
library-outcomes = Победы белых: { $white }, ничьи: { $draws }, победы чёрных: { $black }

library-add = Добавить партии
library-collection = Сборник
library-collection-hint = Оставьте пустым, и сборник получит имя файла.
library-for-all = Для всех
library-for-all-hint = В общем сборнике могут искать все на этом сайте. Иначе эти партии видите только вы.
library-paste = Вставьте партии в PGN или выберите файл, например скачанный с Lichess или Chess.com
library-add-pasted = Добавить
library-add-file = Добавить «{ $file }»
library-pasted = Вставленные партии
library-imports = Импорт
library-import-uploading = Загрузка: { $share }
library-import-stalled = Загружено { $share }. Если файл не загружается в другой вкладке, добавьте его снова, и загрузка продолжится.
library-import-waiting = Чтение: { $share }
library-import-added = { $count ->
    [one] Добавлена { $count } партия
    [few] Добавлены { $count } партии
   *[other] Добавлено { $count } партий
  }
library-import-known = уже было: { $count }
library-import-failed = не удалось прочитать { $count ->
    [one] { $count } партию
    [few] { $count } партии
   *[other] { $count } партий
  }
library-import-fault = Партия { $number }. { $reason }
library-import-more = И ещё { $count }.
library-import-cancel = Остановить импорт файла { $file }
library-import-dismiss = Скрыть отчёт о файле { $file }

library-collections = Сборники
library-no-collections = Добавьте свои партии с другого сайта или любой файл PGN. Видеть их будете только вы.
library-public = Для всех
library-private = Личный
library-you-are = Вы — { $player }
library-download = Скачать «{ $name }»
library-edit = Изменить «{ $name }»
library-delete = Удалить «{ $name }»
library-delete-warning = { $count ->
    [one] Будет удалена { $count } партия
    [few] Будут удалены { $count } партии
   *[other] Будет удалено { $count } партий
  } вместе с комментариями. Отменить это нельзя.
library-name = Название
library-own-name = Ваше имя в этих партиях
library-own-name-hint = Напишите его так же, как в партиях. Тогда они будут считаться вашими и в справочнике, и в ваших дебютах.

library-openings = Ваши дебюты
library-openings-intro = Сначала те, что обошлись вам дороже всего.
library-score = побед: { $wins }, ничьих: { $draws }, поражений: { $losses }
library-explore = Изучить
library-build-repertoire = Составить репертуар

library-games = Партии
library-source = Где искать
library-player = Игрок
library-opponent = Соперник
library-color = Цвет игрока
library-opening = Дебют
library-opening-example = Najdorf или B90
library-result = Результат
library-won = Победа { color-genitive }
library-drawn = Ничья
library-since = Не раньше
library-until = Не позже
library-lowest = Рейтинг от
library-highest = Рейтинг до
library-material = Материал
library-material-example = RP v R или Q* v Q*
library-position = Позиция в FEN
library-position-hint = Или найдите её на учебной доске и перейдите к партиям по ссылке в справочнике.
library-order = Порядок
library-newest = Сначала новые
library-strongest = Сначала сильнейшие
library-any = Любой
library-search = Найти
library-more-filters = Ещё фильтры
library-clear = Сбросить поиск
library-no-match = Подходящих партий нет.
library-no-games = Партий пока нет. Сыграйте или добавьте готовые.

explorer-title = Дебютный справочник
explorer-source = Какие партии учитывать
explorer-name-player = Введите имя и нажмите Enter, чтобы увидеть ходы этого игрока в этой позиции.
explorer-none = Эта позиция не встречалась ни в одной законченной партии.
explorer-rare = В этих партиях такая позиция встречалась слишком редко.
explorer-total = Всего
explorer-rating = Средний рейтинг: { $rating }
explorer-all-games = Все партии с этой позицией
explorer-credit-masters = Подсчитано по сборникам партий игроков с PGN Mentor.
explorer-credit-amateurs = Подсчитано по партиям на рейтинг с Lichess.
