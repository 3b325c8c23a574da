study-intro = Keep games and openings in chapters, with your own notes. Share them, or drill them as a repertoire.
study-none = You have no study yet. Begin one here, or save your practice board as one.
study-new = New study
study-name = Name
study-create = Create the study
study-keep = Save as a study
study-or-existing = Or add it to a study that you have
study-copy-into = Add it as a chapter
study-list-own = Your studies
study-list-shared = Shared with you
study-by = By { $name }
study-count-chapters =
    { $count ->
        [one] { $count } chapter
       *[other] { $count } chapters
    }
study-leave = Remove { $name } from my list
study-to-list = All studies
study-back = Back to the study
study-settings = Name and repertoire
study-delete = Delete the study
study-delete-text = { $name } will be gone for good, with its chapters and earlier versions, also for those who share it.
study-read-only = Read only
study-not-in-chapter = The chapter does not have that move.
study-try-own = Try it on my board
study-homework = Homework
study-download = Download the whole study
study-import = Import chapters
study-imported =
    { $count ->
        [0] No chapter was added.
        [one] Added { $count } chapter.
       *[other] Added { $count } chapters.
    }

study-chapter = Chapter
study-chapters = Chapters
study-chapter-number = Chapter { $number }
study-chapter-unnamed = A chapter without a name
study-chapter-new = Name of a new chapter
study-chapter-add = Add a chapter
study-chapter-name-of = Name of chapter { $number }
study-chapter-up = Move { $name } up
study-chapter-remove = Remove { $name }
study-chapters-removed = Removed chapters
study-chapter-erase = Delete for good
study-bring-back = Bring back

study-history = History
study-history-title = Earlier versions
study-history-intro = If you bring one back, the chapter as it is now joins this list.
study-history-none = This chapter has no earlier version yet.
study-version-size =
    { $plies ->
        [one] { $plies } half-move
       *[other] { $plies } half-moves
    }, { $comments ->
        [one] { $comments } comment
       *[other] { $comments } comments
    }

study-share = Share
study-anyone = Anyone with the link
study-class = Class { $name }
study-right-none = No access
study-right-read = Can read
study-right-edit = Can edit
study-link = The study's link
study-link-local = This link works only on this computer, since the server is not open to the network.
study-person = A player's name
study-add-person = Add this player

study-present = Let the others follow my board
study-presenting = The others can follow your board.
# In place of a name that the reader may not know.
study-somebody = Somebody
study-following = You are following { $name }.
study-presents = { $name } is showing a board.
study-follow = Follow

find-title = Find the move
find-ask = Find the move
find-ask-text = You play { color-name }.
find-go-on = Now find the next move.
find-done = Chapter finished
find-score =
    { $asked ->
        [one] You found { $found } of { $asked } move at the first try.
       *[other] You found { $found } of { $asked } moves at the first try.
    }
find-nothing = It has no move for you to find.
find-again = Once more
find-next = Next chapter

repertoire-list = Your repertoires
repertoire-for = A repertoire for
repertoire-none = Neither side
repertoire-of = Repertoire for { color-name }
repertoire-rating = Your opponents' rating
repertoire-drill = Drill
repertoire-ask = What do you play here?
repertoire-again = That is not in your repertoire. Try another move.
repertoire-others = Your repertoire also has { $moves }.
repertoire-no-cards = There is nothing to drill yet. Each of your own moves in the study becomes a card.
repertoire-chance = You will meet this in about { $percent } of games.
repertoire-chance-rare = You will meet this in under { $percent } of games.
repertoire-holes = Holes
repertoire-holes-intro = These are the likeliest replies for which you have no move. Choose one to prepare it.
repertoire-holes-none = No likely reply is without an answer.
# $move is like “4… Nf6”, and $expected a list of moves.
repertoire-left-you = You left your repertoire with **{ $move }**. It has { $expected }.
repertoire-left-opponent = Your opponent left your repertoire with **{ $move }**. It expects { $expected }.
repertoire-left-ended = Both sides followed your repertoire to its end. The game went on with **{ $move }**.
repertoire-left-nobody = The whole game was in your repertoire.
repertoire-open = See it in { $name }
repertoire-prepare = Prepare an answer in { $name }
