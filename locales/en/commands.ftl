### What the commands other than `play` say to people. Flags and the names of variables stay as they are.

## Faults. $text is a whole message, and $place a file's name, perhaps with a line and a column.

command-error = error: { $text }
command-warning = warning: { $text }
command-error-at = { $place }: error: { $text }
command-warning-at = { $place }: warning: { $text }
command-error-in = error: { $place }: { $text }
command-line-of = { $file }, line { $line }
command-game-of = { $file }: game { $number }

## Files. $cause is why something failed, perhaps in English.

command-cannot-read = cannot read { $file }
command-cannot-open = The file cannot be opened: { $cause }.
command-cannot-write-to = cannot write to { $folder }
command-no-games = The file holds no games.
command-zero-bytes = it is full of zero bytes. If it is UTF-16 without a byte-order mark, give --encoding utf-16le
command-guessed-encoding = The text was taken to be in { $encoding }. If it looks wrong, name its encoding with --encoding.
command-further-faults = it has further faults, which are only counted

## Counts, which stand alone or in a list

command-games = { $count ->
    [one] { $count } game
   *[other] { $count } games
}
command-half-moves = { $count ->
    [one] { $count } half-move
   *[other] { $count } half-moves
}
command-warnings = { $count ->
    [one] { $count } warning
   *[other] { $count } warnings
}
command-errors = { $count ->
    [one] { $count } error
   *[other] { $count } errors
}
command-puzzles = { $count ->
    [one] { $count } puzzle
   *[other] { $count } puzzles
}
command-left-out = { $count } left out by filters

## Progress. $done is a count from above.

command-time-left = { $done }, { $time } left
command-part-read = { $done }, { $percent }% read
command-reviewing = Reviewing game { $number }

## tabiya review

command-review-stopped = the review was stopped
command-review-no-moves = { $color }: no moves
command-review-side = { $color }: { $accuracy }% accuracy, { $inaccuracies ->
    [one] { $inaccuracies } inaccuracy
   *[other] { $inaccuracies } inaccuracies
}, { $mistakes ->
    [one] { $mistakes } mistake
   *[other] { $mistakes } mistakes
}, { $blunders ->
    [one] { $blunders } blunder
   *[other] { $blunders } blunders
}
# $before and $after are evaluations, such as +0.30.
command-review-fault = { $judgement ->
    [inaccuracy] { $played } (inaccuracy, { $before } to { $after })
    [mistake] { $played } (mistake, { $before } to { $after })
   *[blunder] { $played } (blunder, { $before } to { $after })
}
command-review-moments = { $color } can learn most from { $moves }
command-review-praise = { $played }! (well found)
command-review-refutation = Refutation:
command-review-better = Better:

## tabiya puzzles. $puzzles, $games and $errors are counts from above.

command-puzzles-added = Added { $puzzles }; { $known } known already; { $errors }.
command-puzzles-so-far = { $puzzles } in { $games }
command-puzzles-found = Found { $puzzles } in { $games }; { $errors }.

## tabiya endgame

command-endgame-needs-position = name a file or give --fen
command-endgame-beyond = This is beyond the tables, which cover up to { $most } men without castling rights.
command-endgame-checkmated = { $mover } is checkmated.
command-endgame-stalemated = { $mover } is stalemated.
command-endgame-wins = { $mover } to move: wins, mate in { $moves }.
command-endgame-draws = { $mover } to move: draws.
command-endgame-loses = { $mover } to move: loses, mated in { $moves }.
command-endgame-best-play = Best play: { $line }
# These three stand beside a move.
command-endgame-move-wins = wins, mate in { $moves }
command-endgame-move-draws = draws
command-endgame-move-loses = loses, mated in { $moves }

## tabiya tournament

command-choose-tiebreaks = choose the tie-breaks with --tiebreaks

## tabiya serve

command-serving-at = Tabiya is at { $url }
command-others-open = Others can open { $url }
command-no-network = This computer is on no network yet. Others can join once it is.
command-already-at = Tabiya is already running at { $url }
command-set-up = To run a class or a club here, become the administrator at { $url }
command-enter-to-close = Press Enter to close this window.
command-how-to-stop = Leave this window open. Press Ctrl-C to stop. Unfinished games go on at the next start.
command-bad-lan = TABIYA_LAN is "{ $value }"; write true or false
command-listen-and-lan = set TABIYA_LISTEN or TABIYA_LAN, not both
command-bad-listen = TABIYA_LISTEN is "{ $value }"; write an address and a port, such as { $example }
command-no-home = there is no home folder; name one with --data

## tabiya user

command-no-database = there is no database at { $database }; name the server's with --data or --database
command-row-left-out = { $place }: left out: { $text }
command-user-added = Added { $name }.
command-user-added-without-password = Added { $name }, without a password: `tabiya user password` sets one.
command-no-terminal = there is no terminal to ask for the password; use --password-stdin
command-password = Password:
command-password-again = Once more:
command-passwords-differ = the two passwords differ

## tabiya backup, restore and transfer

command-backup-to-terminal = a backup is not text; name a file, or use a pipe
command-backup-cannot-send = cannot write the backup out
command-backup-cannot-receive = cannot take the backup in
command-no-temporary-folder = cannot make a temporary folder
command-interrupted = interrupted
command-backed-up = Backed up { $database }.
command-backup-whole = The backup is whole.
command-restored = Restored to { $database }.
command-moved = Moved { $from } to { $to }.
command-backup-contents = Users: { $users }, games: { $games }, rows checked: { $rows }.
command-backup-left-out = left out { $name }, which is not Tabiya's
command-transfer-undone = { $database } can be used again, as it stood at the transfer.
