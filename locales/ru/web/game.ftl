game-title = { $white } – { $black }
game-your-turn = Ваш ход
game-your-turn-in-check = Ваш ход. Вам шах.
game-to-move = Ход { color-genitive }
game-thinking = Компьютер думает
game-waiting = Ждём игрока { $name }
game-first-move = { $seconds ->
    [one] { $seconds } секунда
    [few] { $seconds } секунды
   *[other] { $seconds } секунд
  } на первый ход
game-looking-back = Вы смотрите одну из прошлых позиций.
game-back-to-game = К партии
game-away = Нет связи
game-left = Соперник ушёл.
game-claim-in = Соперник ушёл. Потребовать победу можно через { $seconds ->
    [one] { $seconds } секунду
    [few] { $seconds } секунды
   *[other] { $seconds } секунд
  }.
game-claim-win = Засчитать победу
game-call-draw = Засчитать ничью
game-draw-claimable = Вы можете потребовать ничью.
game-claim-draw = Потребовать ничью
offer-draw-received = Соперник предлагает ничью.
offer-draw-sent = Вы предложили ничью.
offer-draw-declined = Соперник отклонил ничью.
offer-takeback-received = Соперник просит вернуть ход.
offer-takeback-sent = Вы попросили вернуть ход.
offer-takeback-declined = Соперник не разрешил вернуть ход.
offer-rematch-received = Соперник предлагает реванш.
offer-rematch-sent = Вы предложили реванш.
offer-rematch-declined = Соперник отказался от реванша.
game-withdraw = Отозвать
game-hint = Подсказка
game-hint-piece = Посмотрите на фигуру на { $square }. Нажмите ещё раз, чтобы увидеть ход.
game-hint-move = Попробуйте { $san }.
game-takeback = Вернуть ход
game-took-back = Ход возвращён.
game-draw = Ничья?
game-abort = Прервать
game-resign = Сдаться
game-confirm-resign = Сдать эту партию?
game-really-resign = Да, сдаться
game-keep-playing = Играть дальше
game-spectators = { $watching ->
    [one] { $watching } зритель
    [few] { $watching } зрителя
   *[other] { $watching } зрителей
  }
game-download = Скачать PGN

end-aborted = Партия закончилась, не начавшись.
end-forfeit = { color-name } не явились на партию.
end-checkmate = { color-name } получили мат.
end-resignation = { $color ->
    [none] Одна сторона сдалась, но другая не могла поставить мат.
   *[other] { color-name } сдались.
  }
end-timeout = { $color ->
    [none] Время истекло, но другая сторона не могла выиграть.
   *[other] У { color-genitive } истекло время.
  }
end-abandoned = { $color ->
    [none] Игрок покинул партию.
   *[other] { color-name } покинули партию.
  }
end-agreement = По соглашению сторон.
end-stalemate = Пат: ходов нет, и шаха нет.
end-insufficientMaterial = Для мата осталось слишком мало фигур.
end-deadPosition = Ни одна сторона уже не может поставить мат.
end-threefold = Позиция повторилась три раза.
end-fivefold = Позиция повторилась пять раз.
end-fiftyMoves = Пятьдесят ходов без взятий и ходов пешками.
end-seventyFiveMoves = Семьдесят пять ходов без взятий и ходов пешками.

game-result = Результат
game-you-won = Вы выиграли
game-you-lost = Вы проиграли
game-wins = { color-name } выиграли
game-drawn = Ничья
game-aborted = Партия прервана
game-your-rating = Ваш рейтинг **{ $rating }** { $change }
game-rematch = Реванш
game-to-rematch = К реваншу
game-new-game = Новая партия
game-review = Разобрать партию
advice-mode = Режим тренера
advice-on = Режим тренера включён. Тренер остановит вас перед зевком.
advice-off = Режим тренера выключен.
advice-wait = { $judgement ->
    [mistake] Подождите: { $san } — ошибка.
   *[blunder] Подождите: { $san } — зевок.
}
advice-retry = Вернуть ход
advice-insist = Всё равно пойти
advice-absent = Тренер не смог проверить ход { $move }.
advice-slow = Проверка затянулась. Можно подождать ещё или решить самостоятельно.
advice-ask-again = Спросить снова
game-analyse = Анализ
game-chat = Чат
game-chat-empty = Поздоровайтесь и будьте вежливы.
game-chat-message = Сообщение в чат
game-send = Отправить
game-unsent = Ещё не отправлено
