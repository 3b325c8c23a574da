app-name = Tabiya
save = Сохранить
delete = Удалить
done = Готово
show-more = Показать ещё
choose-file = Выбрать файл
count-games = { $count ->
    [one] { $count } партия
    [few] { $count } партии
   *[other] { $count } партий
  }
count-moves = { $count ->
    [one] { $count } ход
    [few] { $count } хода
   *[other] { $count } ходов
  }
players = { $white } – { $black }
go-home = На главную
loading = Загрузка
retry = Повторить
close = Закрыть
cancel = Отмена
accept = Принять
decline = Отклонить
previous = Назад
next = Дальше
page = Страница { $number }
qr-code = QR-код ссылки
copy = Копировать
copied = Скопировано.
copy-failed = Браузер не дал скопировать. Выделите текст и скопируйте его сами.
nothing-to-download = Нет партий для скачивания.
unreachable = Нет связи с сервером. Проверьте, что он запущен, а вы подключены к сети.
reconnecting = Связь потеряна. Подключаемся…
needs-account = Чтобы играть на этом сайте, нужен аккаунт. Пожалуйста, войдите.
unexpected = Что-то пошло не так. Попробуйте ещё раз.
file-unreadable = Не удалось прочитать файл.
file-read-as = Буквы прочитаны так: «{ $sample }». Если это неверно, выберите кодировку файла.
file-encoding = Кодировка
encoding-detect = Определить
encoding-utf-8 = Юникод (UTF-8)
encoding-windows-1252 = Западноевропейская (Windows-1252)
encoding-windows-1250 = Центральноевропейская (Windows-1250)
encoding-iso-8859-2 = Центральноевропейская (ISO 8859-2)
encoding-windows-1251 = Кириллица (Windows-1251)
encoding-koi8-r = Кириллица (KOI8-R)
encoding-ibm866 = Кириллица (DOS)
encoding-windows-1253 = Греческая (Windows-1253)
encoding-windows-1254 = Турецкая (Windows-1254)
encoding-windows-1255 = Иврит (Windows-1255)
encoding-windows-1256 = Арабская (Windows-1256)
encoding-windows-1257 = Балтийская (Windows-1257)
encoding-windows-1258 = Вьетнамская (Windows-1258)
encoding-macintosh = Западноевропейская (Mac)
encoding-gbk = Китайская (GBK)
encoding-big5 = Китайская (Big5)
encoding-shift_jis = Японская (Shift JIS)
encoding-euc-kr = Корейская (EUC-KR)
color-name = { $color ->
    [white] Белые
   *[black] Чёрные
  }
color-genitive = { $color ->
    [white] белых
   *[black] чёрных
  }
color-instrumental = { $color ->
    [white] белыми
   *[black] чёрными
  }
role-name = { $role ->
    [pawn] пешка
    [knight] конь
    [bishop] слон
    [rook] ладья
    [queen] ферзь
   *[king] король
  }
role-accusative = { $role ->
    [pawn] пешку
    [knight] коня
    [bishop] слона
    [rook] ладью
    [queen] ферзя
   *[king] короля
  }
