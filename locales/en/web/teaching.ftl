## The lesson

lesson-tab = Lesson
lesson-wall = Projector
lesson-full-screen = Full screen
lesson-boards = Boards
lesson-no-boards = Every game of the class appears here as it is played.
lesson-round = A round of games
lesson-who-plays = Who plays
lesson-present = { $present } of { $all } here
lesson-playing = { $playing } playing
lesson-odd = The odd one plays the computer
lesson-pair =
    { $pupils ->
        [one] Pair { $pupils } pupil
       *[other] Pair { $pupils } pupils
    }
lesson-pause = Pause every clock
lesson-paused = Paused
lesson-resume = Play on
lesson-end-games = End the games
lesson-end-games-text = The paired games that are not over will end without a result. To finish them in the next lesson, pause them instead.
lesson-ask = Ask the class
lesson-ask-this = Ask for the next move
lesson-question = What would you play?
lesson-to-move = { color-name } to move
lesson-answered = Answers: { $answered } of { $present }
lesson-answers = The answers
lesson-show-answers = Show the answers
lesson-hide-answers = Hide the answers
lesson-end-question = End the question
lesson-make-your-move = Make your move on the board.
lesson-your-answer = You chose { $san }
lesson-no-names = Nobody will see whose answer it is.
lesson-change-answer = Change my answer
lesson-no-question = There is no question just now. The next one will appear by itself.
lesson-to-class = Back to my class

## Choosing a position

position-mode = What the board does
position-set-up = Set up pieces
position-play = Play moves
position-play-hint = Play moves for both sides to reach the position, or set the pieces up.
position-answer = The answer
position-answer-hint = Play the move to find. For a longer line, go on with the replies and the next moves.
position-to-answer = Now play the answer
position-needs-answer = Play the move that the pupils must find.
position-undo = Take back
position-use = Use this position
position-change = Change the position

## Homework

homework-title = Homework
homework-new = New homework
homework-set = Set the homework
homework-class = Class
homework-name = Title
homework-date = Due on
homework-due = Due on { $day }
homework-overdue = Overdue
homework-late = late
homework-tasks =
    { $tasks ->
        [one] { $tasks } task
       *[other] { $tasks } tasks
    }
homework-finished = Finished by { $finished } of { $all }
homework-count = { $finished } of { $of }
homework-clean = { $clean } right first time
homework-none-set = Set lessons, puzzles, a game or positions of your own. The table of who has done what fills in by itself.
homework-none-due = You have no homework to do.
homework-earlier = Finished and earlier homework
homework-needs-class = Homework is set for a class, and you have none yet.
homework-to-classes = Make a class
homework-pupil = Pupil
homework-csv = Spreadsheet (CSV)
homework-csv-all = All as a spreadsheet (CSV)
homework-change = Change the title or the date
homework-delete = Delete the homework
homework-delete-text = Its table and the moves tried go with it. The pupils keep their games and their stars.
homework-back = Back to the homework
homework-step-start = Start
homework-step-go-on = Go on
homework-step-again = Look again
homework-play = Play
homework-next = Next position
homework-give-up = Show me the answer
homework-also-right = That is good too. The line goes on from { $san }.
homework-result-none = Not played
homework-result-unfinished = Not finished
homework-result-win = Won
homework-result-draw = Drawn
homework-result-loss = Lost
homework-item-open = { $number }: not finished
homework-item-clean = { $number }: right first time
homework-item-slipped = { $number }: right in the end
homework-item-shown = { $number }: looked at the answer
homework-right = Right
homework-wrong = Wrong

## Its tasks

task-add = Add
task-add-one = Add a task
task-add-lesson = A lesson
task-add-puzzles = Puzzles
task-add-game = A game
task-add-position = A position
task-add-study = From a study
task-add-file = From a PGN file
task-title = The task's title
task-remove = Remove “{ $task }”
task-remove-position = Remove position { $number }
task-stage = Lesson
task-lesson-title = Lesson: { $stage }
task-theme = Theme
task-any-theme = A mixture
task-level = Difficulty
task-level-first = Beginners
task-level-easy = Easy
task-level-medium = Medium
task-level-hard = Hard
task-count = How many
task-must-win = It must be won
task-must-win-hint = Pupils may try again as often as they like. There are no hints and no takebacks.
task-from-position = Start from a position
task-opponent-level = level { $level }
task-opponent-rated = the computer at { $rating }
task-game-title = Play a game against { $opponent }
task-win-title = Win a game against { $opponent }
task-own-title = Find the move
task-prompt = Words for the pupils, if any
task-study = Study
task-all-chapters = All chapters
task-study-hint = Pupils find the moves of the main line, for the side from which you look at the chapter.
task-no-study = You have no study yet.
task-to-studies = Make a study
task-file-hint = Each game becomes a position, and its main line the moves to find. A variation marked with ! counts as right too.
task-file-placeholder = Paste PGN here

## The class's mistakes

mistakes-tab = Mistakes
mistakes-title = What is my class getting wrong?
mistakes-period = Period
mistakes-last-week = Week
mistakes-last-month = Month
mistakes-last-year = Year
mistakes-none = The coach looks through every game of the class when it ends. The costliest mistakes will stand here.
mistakes-games =
    { $games ->
        [one] From { $games } review of a pupil's game
       *[other] From { $games } reviews of pupils' games
    }
mistakes-waiting = { $games } still to be reviewed
mistakes-pupils =
    { $pupils ->
        [one] { $pupils } pupil
       *[other] { $pupils } pupils
    }
mistakes-share = { $share } of the chances lost
mistakes-set = Set as homework
mistakes-homework-title = From our games: { $name }

## On paper

sheet-title = Worksheet
sheet-back = Back
sheet-name = Name:
sheet-exercise = { $number }. { color-name } to move
sheet-answers = Answers: { $title }
sheet-others = Also right: { $moves }.
sheet-mistake = In the game, { $san } was played.
