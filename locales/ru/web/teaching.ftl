lesson-tab = Занятие
lesson-wall = Проектор
lesson-full-screen = Во весь экран
lesson-boards = Доски
lesson-no-boards = Здесь видны все партии класса прямо во время игры.
lesson-round = Тур партий
lesson-who-plays = Кто играет
lesson-present = На месте: { $present } из { $all }
lesson-playing = играют: { $playing }
lesson-odd = Кто без пары, играет с компьютером
lesson-pair = Разбить на пары { $pupils ->
    [one] { $pupils } ученика
   *[other] { $pupils } учеников
  }
lesson-pause = Остановить все часы
lesson-paused = Пауза
lesson-resume = Играть дальше
lesson-end-games = Прервать партии
lesson-end-games-text = Неоконченные партии этих пар завершатся без результата. Чтобы доиграть их на следующем занятии, лучше остановите часы.
lesson-ask = Вопрос классу
lesson-ask-this = Спросить, какой ход
lesson-question = Как бы вы сыграли?
lesson-to-move = Ход { color-genitive }
lesson-answered = Ответов: { $answered } из { $present }
lesson-answers = Ответы
lesson-show-answers = Показать ответы
lesson-hide-answers = Скрыть ответы
lesson-end-question = Закрыть вопрос
lesson-make-your-move = Сделайте ход на доске.
lesson-your-answer = Вы выбрали { $san }
lesson-no-names = Никто не увидит, чей это ответ.
lesson-change-answer = Изменить ответ
lesson-no-question = Сейчас вопроса нет. Следующий появится сам.
lesson-to-class = В мой класс

position-mode = Режим доски
position-set-up = Расстановка
position-play = Ходы
position-play-hint = Дойдите до нужной позиции, делая ходы за обе стороны, или расставьте фигуры.
position-answer = Ответ
position-answer-hint = Сделайте ход, который нужно найти. Если вариант длиннее, добавьте ответы соперника и следующие ходы.
position-to-answer = Теперь покажите ответ
position-needs-answer = Сделайте ход, который должны найти ученики.
position-undo = Вернуть ход
position-use = Выбрать эту позицию
position-change = Изменить позицию

homework-title = Домашние задания
homework-new = Новое задание
homework-set = Задать на дом
homework-class = Класс
homework-name = Название
homework-date = Срок
homework-due = Срок: { $day }
homework-overdue = Срок прошёл
homework-late = с опозданием
homework-tasks = { $tasks ->
    [one] { $tasks } часть
    [few] { $tasks } части
   *[other] { $tasks } частей
  }
homework-finished = Сделали: { $finished } из { $all }
homework-count = { $finished } из { $of }
homework-clean = { $clean } с первой попытки
homework-none-set = Задайте уроки, задачи, партию или свои позиции. Таблица, где видно, кто что сделал, заполнится сама.
homework-none-due = На дом ничего не задано.
homework-earlier = Сделанные и прошлые задания
homework-needs-class = Домашнее задание дают классу, а у вас его пока нет.
homework-to-classes = Создать класс
homework-pupil = Ученик
homework-csv = Таблица (CSV)
homework-csv-all = Всё в одной таблице (CSV)
homework-change = Изменить название или срок
homework-delete = Удалить задание
homework-delete-text = Вместе с ним исчезнут таблица и попытки решения. Партии и звёзды у учеников останутся.
homework-back = К заданию
homework-step-start = Начать
homework-step-go-on = Продолжить
homework-step-again = Посмотреть
homework-play = Играть
homework-next = Следующая позиция
homework-give-up = Показать ответ
homework-also-right = Так тоже хорошо. Вариант продолжается после { $san }.
homework-result-none = Не сыграна
homework-result-unfinished = Не окончена
homework-result-win = Победа
homework-result-draw = Ничья
homework-result-loss = Поражение
homework-item-open = { $number }: не решено
homework-item-clean = { $number }: с первой попытки
homework-item-slipped = { $number }: решено не сразу
homework-item-shown = { $number }: показан ответ
homework-right = Верно
homework-wrong = Неверно

task-add = Добавить
task-add-one = Добавить в задание
task-add-lesson = Урок
task-add-puzzles = Задачи
task-add-game = Партия
task-add-position = Позиция
task-add-study = Из студии
task-add-file = Из файла PGN
task-title = Название части
task-remove = Убрать «{ $task }»
task-remove-position = Убрать позицию { $number }
task-stage = Урок
task-lesson-title = Урок: { $stage }
task-theme = Тема
task-any-theme = Вперемешку
task-level = Сложность
task-level-first = Новичкам
task-level-easy = Лёгкие
task-level-medium = Средние
task-level-hard = Трудные
task-count = Сколько
task-must-win = Нужно выиграть
task-must-win-hint = Пробовать можно сколько угодно раз. Подсказок нет, возвращать ходы нельзя.
task-from-position = Начать с позиции
task-opponent-level = компьютера уровня { $level }
task-opponent-rated = компьютера с рейтингом { $rating }
task-game-title = Сыграйте против { $opponent }
task-win-title = Выиграйте у { $opponent }
task-own-title = Найдите ход
task-prompt = Пояснение для учеников, если нужно
task-study = Студия
task-all-chapters = Все главы
task-study-hint = Ученики ищут ходы главного варианта за ту сторону, с которой вы смотрите на доску в этой главе.
task-no-study = Студий у вас пока нет.
task-to-studies = Создать студию
task-file-hint = Каждая партия станет позицией, а её главный вариант — ходами, которые нужно найти. Вариант со знаком ! тоже считается верным.
task-file-placeholder = Вставьте сюда PGN

mistakes-tab = Ошибки
mistakes-title = В чём ошибается мой класс?
mistakes-period = Период
mistakes-last-week = Неделя
mistakes-last-month = Месяц
mistakes-last-year = Год
mistakes-none = Тренер разбирает каждую партию класса, когда она заканчивается. Здесь появятся ошибки, которые обошлись дороже всего.
mistakes-games = По { $games ->
    [one] { $games } разбору
   *[other] { $games } разборам
  } партий учеников
mistakes-waiting = ждут разбора: { $games }
mistakes-pupils = { $pupils ->
    [one] { $pupils } ученик
    [few] { $pupils } ученика
   *[other] { $pupils } учеников
  }
mistakes-share = { $share } потерянных шансов
mistakes-set = Задать на дом
mistakes-homework-title = Из наших партий: { $name }

sheet-title = Рабочий лист
sheet-back = Назад
sheet-name = Имя:
sheet-exercise = { $number }. Ход { color-genitive }
sheet-answers = Ответы: { $title }
sheet-others = Тоже верно: { $moves }.
sheet-mistake = В партии было сыграно { $san }.
