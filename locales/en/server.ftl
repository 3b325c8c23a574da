### What the server says to a person. A $detail comes from a library or a damaged record, and is English.

## The server and its database

server-failed = The server failed at this.
server-failed-because = The server failed at this: { $detail }
server-stopping = The server is stopping.
server-busy = The server is too busy for this just now. Please try again in a moment.
server-full = The server is full. Please try again later.
server-no-random = The server has no source of random numbers.
server-unknown-name = This server does not go by that name. Open it by its address, or start it with the name in --public-url or --allowed-hosts.
database-unreachable = The server cannot reach its database. Please try again in a moment.
database-interruption = The server cannot reach its database. The clocks stand still until it can.
database-disk = The server's disk is full or cannot be written, so this was not saved.
database-failed = The server's database failed, so nothing was changed.
database-lost = The server's database was deleted or replaced, so nothing can be saved. Please tell whoever runs the server: its log says what to do.
database-conflict = Somebody else was quicker. Please look again.

## Requests and sockets

request-no-rule = This route is open to nobody.
request-no-route = There is no such route.
request-not-found = There is nothing at this address.
request-no-host = The request names no host.
request-no-caller = This route does not know who asks.
request-cross-site = Requests from other sites are refused.
request-too-large = That is more than the server takes in one request.
request-too-slow = The request took too long to arrive.
request-nul = Text cannot hold the character NUL.
request-unreadable = The request cannot be read: { $detail }
request-bad-cursor = That is not a cursor from this list.
request-bad-page = That is not a page of games.
socket-too-large = A message is text of at most { $limit } bytes.
socket-not-text = Messages are JSON text.
socket-unreadable = Unreadable message: { $detail }
socket-too-many = You have { $limit } connections open. Please close some tabs.
socket-fell-behind = The reader fell behind.

## Too quickly

rate-requests = Too many requests. Please slow down.
rate-messages = Too many messages. Please slow down.
rate-new-users = Too many new players from this address. Please wait a minute.
rate-passwords = Too many passwords from this address. Please wait a minute.
rate-new-games = You are starting games too quickly. Please wait a moment.
rate-chat = You are writing too quickly. Please wait a moment.
rate-exports = Too many exports. Please wait a minute.
rate-imports = Too many imports. Please wait a minute.

## Files

file-too-large = That file is larger than { $limit } MB. Split it, and open one part.
file-incomplete = The file did not arrive whole, or not in time.
file-remark = Line { $line }: { $reason }
file-fault = Line { $line }, column { $column }: { $reason }

## Who may ask

sign-in-first = Please sign in first.
signed-out = You have been signed out.
needs-account = This needs an account. Please sign up first.
needs-admin = Only an administrator can do this.
needs-session = An API token cannot do this. Please sign in.
site-is-private = This site is only for those who have an account. Please sign in.

## Accounts

account-no-guests = Playing as a guest is switched off here. Please sign in.
account-no-registration = Registration is closed here. Please ask the administrator for an account.
account-name-form = A name is 2 to 20 letters, digits, hyphens or underscores.
account-name-mixed = A name keeps to one alphabet, because letters of several can look alike.
account-name-reserved = That name is reserved. Please choose another.
account-name-taken = That name is taken, or one that looks just like it.
account-password-form = A password is 8 to 128 characters long.
account-wrong-credentials = The name or the password is wrong.
account-wrong-password = That is not your password.
account-guessing = { $seconds ->
    [one] Too many wrong passwords. Please wait { $seconds } second.
   *[other] Too many wrong passwords. Please wait { $seconds } seconds.
  }
account-suspended = This account is suspended.
account-guest-has-no-password = A guest has no password.
account-suspends-self = You cannot suspend yourself.
account-last-admin = This is the site's only administrator. Make another first, with `tabiya user admin NAME`.
account-unknown = There is no account called { $name }.
player-unknown = There is no player of that name.
token-label-form = A token's label is one line of 1 to 60 characters.
token-too-many = An account has at most { $limit } tokens. Please delete one first.
token-unknown = You have no such token.
value-key-form = A key is at most 64 ASCII characters, without spaces.
value-too-many = At most { $limit } values, of { $size } characters in all, are kept.

## Players without a name

player-level = Computer level { $level }
player-rated = Computer { $rating }
player-classic = Classic computer
player-deleted = Deleted player

## Finding a game

challenge-too-many = You have { $limit } open challenges. Please cancel one first.
challenge-self = You cannot challenge yourself.
challenge-not-accepted-by = { $name } does not accept challenges.
challenge-for-another = This challenge is for somebody else to accept.
challenge-not-to-you = This challenge was not sent to you.
challenge-not-yours = Only whoever made a challenge can cancel it.
challenge-unknown = There is no such challenge. It may have expired.
challenge-accepted = This challenge has already been accepted.
challenge-declined = This challenge has already been declined.
challenge-cancelled = This challenge has already been cancelled.
challenge-color-taken = The other player has { $side } in this game.
seek-own = That is your own seek.
seek-not-yours = That is not your seek.
seek-out-of-range = That game is for players rated { $low } to { $high }.
seek-lobby-full = The lobby is full. Please take one of the games on offer.
seek-taken = That game has been taken or withdrawn.

## Starting a game

start-busy = { $name } is playing another game now. Please try again when it is over.
start-suspended = { $name } cannot play here at present.
start-no-guests = Playing as a guest is switched off here.
start-rated-needs-accounts = Both players of a rated game need an account.
start-too-many-games = { $name } has { $limit } unfinished games, and must end one first.
start-no-room = The server has no room for another game. Please try again later.
start-nothing-to-play = There is nothing to play in that position. { $outcome }
start-rated-needs-even-clock = A rated game needs a clock that is the same for both players.
start-rated-needs-standard = A rated game is standard chess from the usual start.
start-computer-unrated = Games against the computer are not rated.
start-unknown-opponent = The computer's levels run from 1 to 12, and ratings from 400 to 2400.
rating-out-of-range = Give a rating from { $lowest } to { $highest }.

## In a game

game-unknown = There is no such game.
game-unreachable = The game could not be reached. Please try again.
game-damaged = This game's record is damaged: { $detail }
game-private = Only its players may see this game until it is over.
game-no-room-to-watch = This game has no room for more spectators.
game-not-playing = You are not playing in this game.
game-over = The game is over.
game-paused = The teacher has paused the game. The clocks stand still.
game-not-over = The game is not over yet.
game-moved-on = The game has moved on since you sent that.
game-not-your-turn = It is not your turn.
game-out-of-time = The move came after your time had run out.
game-no-move-now = There is no move to make now.
game-no-abort = This game cannot be aborted.
game-too-late-to-abort = A game cannot be aborted once both sides have moved.
game-nothing-to-claim = A draw can be claimed when a position has stood three times, or after 50 moves without a capture or a pawn move.
game-opponent-here = Your opponent has not left the game.
game-opponent-gone = Your opponent has left for good.
offer-stands = Your offer already stands.
offer-too-many = This game has had too many offers.
offer-cooldown = { $seconds ->
    [one] Please wait { $seconds } second before you ask again.
   *[other] Please wait { $seconds } seconds before you ask again.
  }
offer-none-to-accept = There is no such offer to accept.
offer-none-to-decline = There is no such offer to decline.
draw-before-moves = A draw can be offered once both sides have moved.
draw-not-allowed = A draw cannot be offered in this game.
draw-too-early = It is too early in this game to offer a draw.
draw-offered-lately = You can offer a draw again ten moves after your last offer.
takeback-not-allowed = Moves cannot be taken back in this game.
takeback-no-move = You have no move to take back.
takeback-before-moves = Both sides must have moved first.
rematch-not-allowed = This game has no rematch.
rematch-begun = The rematch has already begun.
chat-off = There is no chat in this game.
chat-full = This game's chat is full.
chat-line-form = A line of chat is 1 to { $limit } characters long.

## The engine's help

help-only-against-computer = Hints and the coach are for your own games against the computer.
help-during-rated-game = The engine cannot help you until your rated game is over.
help-during-game = The engine cannot help you until your game is over.
help-not-in-this-game = This game is played without the engine's help.
help-position-in-play = This position is on the board of a rated game or another without help, so it cannot be analysed now.

## Reviews, lessons and puzzles

review-unknown = You have no such review.
review-damaged = This review is damaged: { $detail }.
review-not-done = This game has not been reviewed yet.
review-before-end = A game can be reviewed once it is over.
review-no-moves = The game has no moves.
review-too-long = A review takes at most { $limit } moves.
review-too-many = You have { $limit } reviews. Please delete one first.
review-others-waiting = Your other reviews are not ready yet. Please try again in a moment.
review-many-waiting = Many reviews are waiting just now. Please try again in a few minutes.
review-queue-full = The queue of reviews is full. Please try again later.
review-sides-known = This game was played here, so its sides are known.
import-no-game = That text holds no game in PGN.
import-unfinished = The game is still being played.
import-game-too-large = A game may take { $limit } KB, comments and variations included.
card-unknown = You have no such card.
lesson-unknown = There is no such lesson.
exercise-unknown = There is no such exercise.
puzzle-unknown = There is no such puzzle.
puzzle-run-moved-on = The run is past this puzzle.
puzzle-no-theme = There is no puzzle with this theme.
puzzle-damaged = This puzzle is damaged: { $detail }.
puzzle-other-moves = Those moves are not the beginning of the solution.

## The practice board

board-deleted = This board has been deleted. Export it to keep what you see.
board-changed-elsewhere = This board was changed in another tab or by somebody else. It is now up to date here, so please look again.
board-too-many = One person can keep { $limit } boards and studies, with { $megabytes } MB in all. Some must be deleted first.
board-is-study = This board has become a study. You can delete it under Studies.
board-too-large = The board takes a game of at most { $limit } MB.
board-too-many-plies = The board takes at most { $limit } half-moves, variations included.
board-line-too-long = A line may have at most { $limit } half-moves.
board-too-many-tags = A game may have at most { $limit } tags.
board-nothing-found = That text holds neither a FEN nor a game in PGN.
board-no-game = The board has no game.
board-no-such-game = The file has no such game.
board-no-such-move = The game has no such move.
board-nothing-to-undo = There is nothing to undo.
board-nothing-to-claim = No draw can be claimed here.
board-clocks-form = Clocks take up to { $minutes } minutes, and up to { $seconds } seconds a move.
board-id-form = An id is at most { $limit } letters and digits.
board-path-form = A path is at most { $limit } moves in UCI.
board-tree-size = A game needs a start and at most { $limit } half-moves.
board-tree-order = A move must follow an earlier one.
