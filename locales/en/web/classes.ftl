class-for-teachers = This page is for teachers. The site's administrator can make you one.
class-new = New class
class-new-intro = Only the class and its teachers can see its pupils.
class-name = Name of the class
class-name-example = 5b
class-create = Make the class
class-archive = Archive
class-is-archived = Archived
class-attendance = { $present } of { $pupils } here
class-taught-by = Taught by { $names }
class-sections = Parts of the class's page
class-pupils = Pupils
class-classmates = Classmates
class-settings = Settings
class-private = Only your class and your teachers can see you and your games.
class-present = Here
class-tournament = Start a tournament
class-tournament-intro = The pupils who are here are entered at once. Only the class can see it and join.
class-more-about = More about { $name }
class-add-pupils = Add pupils
class-add-intro = Paste their names, or drop the spreadsheet's CSV file here.
class-list = List of names
class-list-example = One name on each line
class-read-list = Check the list
class-names-read = Untick any that is not a pupil
class-line-remark = Line { $line }: { $text }
class-line-left-out = Line { $line } is left out. { $text }
class-add-these =
    { $count ->
        [one] Add { $count } pupil
       *[other] Add { $count } pupils
    }
class-change-list = Change the list
class-print-cards = Print the cards
class-cards-waiting =
    { $count ->
        [one] { $count } new card can be printed while this tab is open.
       *[other] { $count } new cards can be printed while this tab is open.
    }
class-new-card = New card
class-new-card-text = The old card no longer works. The pupil can scan this one from your screen.
class-new-cards = New cards for all
class-new-cards-warning = Every old card stops working, and all pupils are signed out.
class-real-name = Real name
class-export-pupil = Download all their data
class-delete-pupil = Delete this pupil
class-delete-pupil-warning = This deletes the account, name, ratings, chat and work of { $name } for good. Opponents keep their games, without the name.
class-move = Move to another class
class-move-text = Pupils keep their cards, games and progress. From then on only the new class sees them.
class-move-to = New class
class-move-nowhere = You teach no other class. Make one, or ask a colleague to add you to theirs.
class-all = Tick all
class-this = This class
class-chat = Chat
class-chat-hint = Pupils may write to their opponent during a game.
class-language = The pupils' language
class-no-language = That of each browser
class-move-up-text = In a new school year the class takes a new name, and keeps its cards and games.
class-move-up = Move up a year
class-rename = Rename
class-archive-text = When the class is over, put it in the archive.
class-do-archive = Archive the class
class-archive-warning = The pupils can no longer sign in, and their games in play are resigned. All else is kept, and you can bring the class back.
class-archived-text = The class is in the archive, so its pupils cannot sign in.
class-bring-back = Bring it back
class-delete = Delete the class
class-delete-warning =
    { $count ->
        [0] This deletes the class for good.
        [one] This deletes the class, its pupil and all their work for good.
       *[other] This deletes the class, its { $count } pupils and all their work for good.
    }
class-teachers = Teachers
class-teachers-intro = Each sees the pupils' real names and can do all that you can.
class-colleague = A colleague's account
class-add-teacher = Add as a teacher
class-remove-teacher = Remove
class-remove-teacher-warning = { $name } will no longer see this class.
card-title = Sign-in cards
card-intro = Print them before you close this tab, and cut them apart.
card-print = Print
card-back = Back to the class
card-forget = Put the cards away
card-forget-warning = They go on working, but cannot be shown or printed again.
card-none = No cards are waiting. A card is shown only when it is made, so give a pupil who has lost theirs a new one.
card-qr = QR code of { $name }
card-how = Scan this, or type the code at { $address }
card-open-room = The address on these cards works only on this computer. Open Tabiya to the room under { $link }, then come back and print.
card-local-only = The address on these cards works only on this computer. Ask the administrator to open Tabiya to the room before you print.
card-sign-in = Sign in with your card
card-sign-in-intro = Type the code from your card, or scan the card with the camera.
card-code = Code
card-no-card = Sign in with a name and password
card-have-card = I have a card from my teacher
