class-for-teachers = Эта страница для учителей. Права учителя даёт администратор сайта.
class-new = Новый класс
class-new-intro = Учеников видят только их одноклассники и учителя.
class-name = Название класса
class-name-example = 5Б
class-create = Создать класс
class-archive = Архив
class-is-archived = В архиве
class-attendance = На месте: { $present } из { $pupils }
class-taught-by = Преподаёт: { $names }
class-sections = Разделы страницы класса
class-pupils = Ученики
class-classmates = Одноклассники
class-settings = Настройки
class-private = Вас и ваши партии видят только ваш класс и учителя.
class-present = На месте
class-tournament = Создать турнир
class-tournament-intro = Ученики, которые сейчас на месте, будут записаны сразу. Видеть турнир и играть в нём может только класс.
class-more-about = { $name }: подробнее
class-add-pupils = Добавить учеников
class-add-intro = Вставьте их имена или перетащите сюда таблицу в формате CSV.
class-list = Список имён
class-list-example = По одному имени в строке
class-read-list = Проверить список
class-names-read = Снимите отметки с лишних строк
class-line-remark = Строка { $line }: { $text }
class-line-left-out = Строка { $line } пропущена. { $text }
class-add-these = Добавить { $count ->
    [one] { $count } ученика
   *[other] { $count } учеников
  }
class-change-list = Изменить список
class-print-cards = Печать карточек
class-cards-waiting = Пока открыта эта вкладка, можно напечатать { $count ->
    [one] { $count } новую карточку
    [few] { $count } новые карточки
   *[other] { $count } новых карточек
  }.
class-new-card = Новая карточка
class-new-card-text = Старая карточка больше не действует. Эту ученик может отсканировать с вашего экрана.
class-new-cards = Новые карточки всем
class-new-cards-warning = Все старые карточки перестанут действовать, а ученики выйдут из аккаунтов.
class-real-name = Настоящее имя
class-export-pupil = Скачать все данные
class-delete-pupil = Удалить ученика
class-delete-pupil-warning = { $name }: аккаунт, имя, рейтинги, переписка и работы будут удалены навсегда. У соперников партии останутся, но без этого имени.
class-move = Перевести в другой класс
class-move-text = Карточки, партии и успехи учеников сохранятся. После перевода их будет видеть только новый класс.
class-move-to = Новый класс
class-move-nowhere = Других классов у вас нет. Создайте класс или попросите коллегу добавить вас в свой.
class-all = Отметить всех
class-this = Этот класс
class-chat = Чат
class-chat-hint = Ученики могут писать сопернику во время партии.
class-language = Язык учеников
class-no-language = Как в браузере
class-move-up-text = В новом учебном году класс получает новое название, а карточки и партии сохраняются.
class-move-up = На следующий год
class-rename = Переименовать
class-archive-text = Когда занятия закончатся, отправьте класс в архив.
class-do-archive = В архив
class-archive-warning = Ученики больше не смогут войти, а их текущие партии будут сданы. Всё остальное сохранится, и класс можно будет вернуть.
class-archived-text = Класс в архиве, поэтому его ученики не могут войти.
class-bring-back = Вернуть
class-delete = Удалить класс
class-delete-warning = { $count ->
    [0] Класс будет удалён навсегда.
    [one] Класс, { $count } ученик и все работы будут удалены навсегда.
    [few] Класс, { $count } ученика и все их работы будут удалены навсегда.
   *[other] Класс, { $count } учеников и все их работы будут удалены навсегда.
  }
class-teachers = Учителя
class-teachers-intro = Каждый видит настоящие имена учеников и может всё то же, что и вы.
class-colleague = Аккаунт коллеги
class-add-teacher = Добавить учителя
class-remove-teacher = Убрать
class-remove-teacher-warning = { $name } больше не будет видеть этот класс.
card-title = Карточки для входа
card-intro = Напечатайте их, пока открыта эта вкладка, и разрежьте.
card-print = Печать
card-back = К классу
card-forget = Убрать карточки
card-forget-warning = Они будут действовать, но показать или напечатать их снова не получится.
card-none = Новых карточек нет. Карточка видна только при создании, поэтому вместо потерянной выдайте ученику новую.
card-qr = QR-код: { $name }
card-how = Отсканируйте или введите код на { $address }
card-open-room = Адрес на этих карточках работает только на этом компьютере. Откройте доступ по сети в разделе «{ $link }», а потом вернитесь и напечатайте их.
card-local-only = Адрес на этих карточках работает только на этом компьютере. Перед печатью попросите администратора открыть доступ по сети.
card-sign-in = Вход по карточке
card-sign-in-intro = Введите код с карточки или отсканируйте её камерой.
card-code = Код
card-no-card = Войти по имени и паролю
card-have-card = У меня карточка от учителя
