### The terminal game. $turn, $color and the like are White or Black; $cause is why something failed, perhaps in English.

## Commands

# What a player types. The English word always works too. Each must be one word in small letters that is no move,
# and the sentences below must name it in the same way.
terminal-command = { $command ->
    [abort] abort
    [accept] accept
    [autoclaim] autoclaim
    [back] back
    [board] board
    [claim] claim
    [decline] decline
    [draw] draw
    [end] end
    [eval] eval
    [fen] fen
    [flip] flip
    [forward] forward
    [goto] goto
    [here] here
    [hint] hint
    [load] load
    [moves] moves
    [new] new
    [off] off
    [on] on
    [pause] pause
    [quit] quit
    [resign] resign
    [resume] resume
    [review] review
    [save] save
    [say] say
    [threat] threat
    [undo] undo
    [why] why
   *[help] help
}

# In these lists, two or more spaces part what is typed from what it does.
terminal-help =
    e4, Nf3, e2e4, O-O  play a move
    moves [SQUARE]      list the legal moves, or those of one piece
    undo [N]            take back a move, or N moves
    back, forward [N]   look at earlier and later positions
    goto N              look at move N (12, or 12b for Black's; 0; end)
    flip, board, fen    turn the board; show it; give its FEN
    draw                claim, offer or accept a draw
    accept, decline     answer an offer
    resign              give up the game
terminal-help-local =
    here                play on from the position you are looking at
    hint                ask the computer for a good move
    eval, threat        ask who is better; ask what is threatened
    why [MOVE]          ask what is wrong with the last move, or with MOVE
    review              have the coach go through the whole game
    pause, resume       stop and start the clocks
    autoclaim on|off    claim repetition and fifty-move draws for me
    save [FILE]         save as PGN (done after each move anyway)
    load [FILE [N]]     open a saved game, or game N of a file
    new [CLOCK]         start another game
    quit                leave; the game can be resumed
terminal-help-online =
    say TEXT            chat with your opponent
    abort               call off a game that has hardly begun
    claim               claim the game from an opponent who has left
    save FILE           save a copy as PGN
    quit                leave; the game can be resumed
terminal-help-keys =
    click or drag       move a piece; click a listed move to look at it
    ← → ↑ ↓             step through the game; go to its start or end
    Esc                 clear the line and return to the game
terminal-help-title = Help
terminal-help-footer = Esc closes
terminal-help-tip = For commands, type help.

terminal-say-what = Say what? Type say hello.
terminal-bare-command = Type { $command } with nothing after it.
terminal-no-square = "{ $text }" is not a square. Squares run from a1 to h8.
terminal-no-count = "{ $text }" is not a number of moves. Give 1 or more.
terminal-autoclaim-usage = Type autoclaim on or autoclaim off.
terminal-goto-usage = Type goto 12 for White's move 12, goto 12b for Black's, goto 0 or goto end.
terminal-long-line = A line of input is longer than 64 KiB.
terminal-not-text = The input is not text. Give one move or command a line, in UTF-8.

## The state of the game, as a label without a full stop

terminal-over = Game over
terminal-paused = Paused
terminal-thinking = { $turn } is thinking
terminal-in-check = { $turn } is in check
terminal-to-move = { $turn } to move
terminal-connecting = Connecting
terminal-reconnecting = Reconnecting
terminal-waiting-for = Waiting for { $name }
terminal-seeking = Looking for an opponent
terminal-awaiting-challenge = Waiting for a challenge

## Players and terms

terminal-side = { $color }
terminal-player = Player
terminal-human = Human
terminal-anonymous = Anonymous
terminal-our-level = Tabiya level { $level }
terminal-our-rating = Tabiya { $rating }
terminal-our-classic = Tabiya classic
terminal-server-level = Computer level { $level }
terminal-no-clock = no clock
terminal-chess960 = Chess960
terminal-rated = rated
terminal-casual = casual

## Moves, and looking back. $move and $moves are written as in a score sheet.

terminal-no-moves = { $turn } has no legal move.
terminal-moves = { $turn } can play: { $moves }
terminal-empty-square = There is no piece on { $square }.
terminal-others-piece = The { $piece } is { $owner }'s, and { $turn } is to move.
terminal-piece-no-moves = The { $piece } has no legal move.
terminal-piece-moves = The { $piece } can play: { $moves }
# $score is for White: +0.35 in pawns, or #3 for a mate.
terminal-eval = White's chances are { $percent }% ({ $score }). Best play: { $line }
terminal-why-no-move = There is no move to ask about yet.
terminal-reviewing = The coach is going through the game...
terminal-review-title = Review
terminal-review-footer = ↑ ↓ scroll · Esc closes
terminal-hint = Hint: { $san } ({ $role } from { $from } to { $to }).
terminal-looking-at = { $is_current ->
    [true] Looking at { $place }, the current position.
   *[false] Looking at { $place }.
}
terminal-looking-at-start = { $is_current ->
    [true] Looking at the start, the current position.
   *[false] Looking at the start.
}
terminal-escape-returns = Esc returns to the game.
terminal-no-such-move = { $color } has no move { $number } in this game.
terminal-queued = Next you play { $moves }. Esc cancels.
terminal-first-move = Type a move, such as { $example }, or click a piece.
terminal-confirm = Press Enter to confirm, or Esc.
terminal-small-window = The window is too small for the board. Make it larger, or press Ctrl-C.

## A game on this machine

terminal-new-game = New game.
terminal-online-only = That is for online games.
terminal-no-person = The computer plays both sides.
terminal-computers-move = It is the computer's move. Type resume to let it play.
terminal-wait-for-computer = Wait for the computer's move first.
terminal-nothing-to-undo = There is no move to take back.
terminal-undo-limit = { $count ->
    [one] Only { $count } move can be taken back.
   *[other] Only { $count } moves can be taken back.
}
terminal-look-back-first = This is the current position. Look back first, with back or goto.
terminal-took-back = { $count ->
    [one] Took back { $count } half-move. { $turn } to move.
   *[other] Took back { $count } half-moves. { $turn } to move.
}
terminal-can-claim = A draw can be claimed now: type draw.
terminal-offers-draw = { $offerer } offers a draw. { $other }: type accept or decline.
terminal-no-offer = Nothing has been offered.
terminal-side-declines-draw = { $color } declines the draw.
terminal-accepts-draw = { $name } accepts the draw.
terminal-declines-draw = { $name } declines the draw.
terminal-not-paused = The game is not paused.
terminal-pausing = Paused. Move, or type resume, to go on.
terminal-goes-on = The game goes on.
terminal-autoclaim-on = Draws by repetition and the fifty-move rule are claimed automatically.
terminal-autoclaim-off = Draws by repetition and the fifty-move rule must be claimed with draw.
terminal-clocks-wait = The clocks wait until you move or type resume.
terminal-stand-in = { $color } was an outside engine; { $name } plays until you give { $flag } uci:PROGRAM.
terminal-cannot-move = { $turn } cannot move: { $cause }. Type resume to try again.

## Why an engine cannot move

terminal-search-broke-off = the search broke off
terminal-engine-has-no-move = there is no move
terminal-engine-crashed = the engine crashed
terminal-engine-no-chess960 = { $name } does not play Chess960
terminal-engine-illegal = { $name } played { $text }, which is not legal

## Setting a game up

terminal-setup-title = Tabiya · New game
terminal-setup-footer = ↑ ↓ choose · ← → change · Enter
terminal-setup-minutes = Time (minutes)
terminal-setup-increment = Increment (seconds)
terminal-setup-start = Start
terminal-setup-standard = Standard
terminal-setup-position = Your position
terminal-setup-opening = Your opening
terminal-setup-play = Play
terminal-setup-tip = Type any time: 10, 0.5, 15d5 for a delay, 40/90,30 for periods, 5+0:3+0 for odds.
terminal-bad-increment = The increment is a number of seconds.
terminal-promotion-title = Promote to
terminal-promotion-footer = Esc cancels
terminal-promotion-choice = { $role }

## Saving

terminal-saved = Saved to { $file }
terminal-saved-unfinished = Saved. To go on: { $command }
terminal-no-file = This game is kept in no file. Type save FILE.
terminal-try-save = (Try save FILE.)
terminal-rescue = So that the game is not lost, here it is:
terminal-cannot-save = Cannot save to { $file }
terminal-cannot-save-in = Cannot save in { $folder }

## Why a file cannot be saved to. Each follows terminal-cannot-save and a colon.

terminal-file-no-folder = its folder does not exist.
terminal-file-is-folder = it is a folder. Name a file in it.
terminal-file-special = it is not an ordinary file.
terminal-file-read-only = it is read-only.
terminal-file-too-large = it is over { $mebibytes } MiB.
terminal-file-not-pgn = it holds something other than plain PGN games, so it was left as it is.

## Loading

# $players is two names, and $result is such as 1-0, or terminal-unfinished.
terminal-loaded = { $moves ->
    [one] Loaded { $players }, { $result }, { $moves } move.
   *[other] Loaded { $players }, { $result }, { $moves } moves.
}
terminal-loaded-one-of = { $moves ->
    [one] Loaded game { $number } of { $count }: { $players }, { $result }, { $moves } move.
   *[other] Loaded game { $number } of { $count }: { $players }, { $result }, { $moves } moves.
}
terminal-unfinished = unfinished
terminal-input-in-use = Name a file: standard input is in use.
terminal-cannot-read = Cannot read { $file }
terminal-no-game-in = There is no game in { $file }.
terminal-no-readable-game = Cannot read a game from { $file }: { $cause }
terminal-none-saved = No game has been saved in { $folder } yet.
terminal-all-finished = Every saved game is finished.
terminal-no-such-game = { $count ->
    [one] There is no game { $number }: { $title } holds { $count } game.
   *[other] There is no game { $number }: { $title } holds { $count } games.
}
terminal-unreadable-game = Game { $number } cannot be read: { $cause }
terminal-unreadable-row = (unreadable: { $cause })
terminal-file-changed = { $file } has changed meanwhile.
terminal-newer-version = This game was saved by a newer Tabiya, which is needed to go on with it.
terminal-cannot-play-on = This game cannot be played on
terminal-saved-games = Saved games
terminal-choose-game = Choose one of the { $count } games with: load { $file }NUMBER
terminal-picker-title = { $count ->
    [one] { $title } · { $count } game
   *[other] { $title } · { $count } games
}
terminal-picker-footer = ↑ ↓ choose · Enter opens · Esc closes
terminal-picker-search = Name, year or number
terminal-picker-players = White - Black
# Above columns that are 7, 6 and 10 letters wide.
terminal-picker-columns = Result Moves Date

## Connecting to a server. $url is its address.

terminal-needs-token = Playing online needs an API token: give --token, or set TABIYA_TOKEN. The server's owner can make one with: tabiya user token NAME
terminal-one-opponent = Choose one opponent: a person or the computer.
terminal-one-side = Online, you play one side, and a person or the server's computer the other.
terminal-bad-address = { $url } is not a server's address, such as http://192.168.1.20:8064
terminal-bad-token = A token is a single word.
terminal-token-refused = { $url } does not accept this token.
terminal-answered = { $url } answered { $status }.
terminal-no-chess-server = { $url } does not answer as a chess server.
terminal-unreachable = Cannot reach { $url }: { $cause }
terminal-connection-lost = The connection is lost.
terminal-connection-closed = The connection is closed.
terminal-no-certificates = HTTPS needs trusted certificates, and none were found. Name a file of them in SSL_CERT_FILE.
terminal-unreadable-certificates = HTTPS needs trusted certificates, and none were found ({ $cause }). Name a file of them in SSL_CERT_FILE.
terminal-untrusted = { $url } has a certificate that this computer does not trust. If it is your club's own, name its file in SSL_CERT_FILE.
terminal-faulty-certificate = { $url } has a faulty certificate: { $cause }.
terminal-no-https = { $url } does not speak HTTPS. Try http:// instead.

## A game on a server

terminal-none-in-progress = You have no game in progress there.
terminal-seek-from-fen = A seek cannot start from a FEN. Challenge someone instead.
terminal-challenged = { $rated ->
    [true] { $name } challenges you (rated, { $clock }). Type accept or decline.
   *[false] { $name } challenges you (casual, { $clock }). Type accept or decline.
}
terminal-no-challenge = Nobody has challenged you.
terminal-challenge-not-taken = { $name } did not take up the challenge.
terminal-cannot-join = Cannot join game { $game }: { $cause }
terminal-cannot-show = This game cannot be shown: { $cause }
terminal-not-your-game = you do not play in it.
terminal-unknown-variant = The variant { $variant } is not played here.
terminal-you-play = You play { $color } against { $name }.
terminal-not-begun = The game has not begun.
terminal-sending-again = Your move will be sent again.
terminal-opponent-connected = Your opponent is connected.
terminal-opponent-away = Your opponent is not connected.
terminal-opponent-left = Your opponent has left. Type claim to end the game.
terminal-claim-in = Your opponent is not connected. You can claim in { $seconds } s.
terminal-they-propose = { $offer ->
    [takeback] { $name } proposes a takeback. Type accept or decline.
   *[draw] { $name } proposes a draw. Type accept or decline.
}
terminal-you-propose = { $offer ->
    [takeback] You propose a takeback.
   *[draw] You propose a draw.
}
terminal-they-decline = { $offer ->
    [takeback] { $name } declines a takeback.
   *[draw] { $name } declines a draw.
}
terminal-takeback-agreed = The takeback is agreed.
terminal-undo-one = Online, undo asks to take back one move.
terminal-no-hints = There are no hints in online games.
terminal-local-only = That is for games on this machine.
terminal-no-new-game = Online, quit and run tabiya play again for another game.
terminal-server-keeps = The server keeps the game. For a copy, type save FILE.
terminal-called-off = The game was called off.
terminal-to-return = The game goes on. To return: { $command }
