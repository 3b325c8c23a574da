## The lesson

lesson-nobody-to-pair = There is nobody to pair: these pupils are all playing.
lesson-no-move = Nobody has a move in this position.
lesson-question-over = This question is over.

## Homework

homework-unknown = There is no such homework. The teacher may have deleted it.
homework-too-much = A class can have { $limit } pieces of homework. Delete some old ones first.
homework-task-count = Homework needs at least one task, and can have { $limit }.
homework-position-count = A task needs at least one position, and can have { $limit }.
homework-bad-title = A title needs at least one character, and can have { $limit }.
homework-bad-date = That is not a date.
homework-no-move = There is no move to find.
homework-long-line = The line is longer than { $limit } moves.
homework-long-words = The comments on one position can have { $limit } characters.
homework-game-left-out = Game { $number } was left out. { $reason }
homework-rest-left-out = Only the first { $limit } games were read.
homework-no-clear-mistakes = None of these positions has a clear best move, so they would not be fair to set.

## Its table as a spreadsheet

homework-csv-name = Name
homework-csv-username = Username
homework-csv-finished = { $homework }: { $task }: done, of { $of }
homework-csv-clean = { $homework }: { $task }: right first time
homework-csv-result = { $homework }: { $task }: best result
homework-csv-state = { $homework }: all tasks
homework-csv-won = won
homework-csv-drawn = drawn
homework-csv-lost = lost
homework-csv-done = done
homework-csv-late = done late
homework-csv-open = not done
