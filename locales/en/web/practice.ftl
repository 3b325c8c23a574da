practice-title = Practice
practice-start-here = Move the pieces for both sides. Go back and play another move to make a variation.
practice-to-move = To move
practice-unnamed-start = Starting position
practice-unnamed-set-up = From a set position
practice-unnamed-chess960 = Chess960
practice-take-back = Take back this move
practice-promote = Make this the main line
practice-at-start = Starting position.
practice-alternatives =
    { $others ->
        [one] { $others } other move here; press V.
       *[other] { $others } other moves here; press V.
    }
practice-claim = A draw can be claimed.
practice-claim-draw = Claim it
practice-undo = Undo
practice-cut = The moves were removed.
practice-waiting = { $reason } Your change will be saved as soon as it answers.
boards-title = Your boards
boards-none = Each board that you work on is kept here.
boards-in-tab = Until you sign in, these last only as long as this tab.
boards-sign-in = Sign in to keep this board when the tab closes
boards-kept = Your last board is kept.
boards-back = Go back to it
boards-is-open = Open now
boards-remove = Delete { $title }
boards-really-remove = Delete { $title } for good?
practice-tools-label = Tools
practice-tools-fresh = New
practice-tools-boards = Boards
practice-tools-open = Import
practice-tools-save = Export
practice-tools-edit = Editor
practice-tools-clocks = Clocks
practice-tools-computer = Computer
practice-tools-computer-hint = Play on from here against the computer
comment-open = Comment
comment-title = Comment on { $move }
comment-title-start = Comment on the start
comment-text = Comment
comment-mark = Mark
comment-no-mark = None
engine-name = Engine
engine-exact = Exact, from the tables
engine-depth = Depth { $depth }
engine-thinking = Thinking…
engine-over = The game is over.
engine-bar = Evaluation { $score }
engine-arrows = Show the engine's arrows
engine-lines = Best lines
people-ask = What would people play here?
people-rated = People rated
people-play-on = Play on from here
clocks-title = Clocks for two players
clocks-minutes = Minutes each
clocks-increment = Seconds added per move
clocks-turn-board = Turn the board after each move
clocks-start = Set the clocks
clocks-remove = Remove the clocks
clocks-pause = Pause the clocks
clocks-resume = Start the clocks
clocks-play-on = Play on
practice-import-title = Import a game or a position
practice-import-text = PGN or FEN
practice-import-placeholder = Paste it here, or drop a file anywhere on the page.
practice-import-submit = Open
practice-import-drop = Drop a PGN file to open it
practice-import-found = { count-games }.
practice-import-found-failed = { count-games }, of which { $failed } could not be read.
practice-import-more = The file holds more than can be listed.
practice-import-search = Search
practice-import-show = Show
practice-import-all = All games
practice-import-failed-only = Failed
practice-import-game = Game { $number }
practice-import-no-match = No game matches.
practice-import-warnings =
    { $warnings ->
        [one] The game was read with { $warnings } warning
       *[other] The game was read with { $warnings } warnings
    }
practice-export-title = Export
practice-export-fen = FEN of this position
practice-export-pgn = PGN with variations and comments
practice-export-empty = There is no PGN to export yet: the board has no moves.
practice-export-copy = Copy the PGN
practice-export-download = Download
