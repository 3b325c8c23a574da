## The page

library-title = Library
library-intro = Your games and the site’s, to search and to learn from.
library-source-all = All games
library-source-mine = My games
library-source-here = Played on this site
library-source-masters = Masters
library-source-amateurs = Amateurs
library-source-player = One player
library-as =
    { $color ->
        [white] As White
       *[black] As Black
    }
library-outcomes = White wins { $white }, draws { $draws }, Black wins { $black }

## Adding games

library-add = Add games
library-collection = Collection
library-collection-hint = Leave it empty to name a collection after the file.
library-for-all = For everybody
library-for-all-hint = Everybody on this site can search a reference collection. Otherwise only you see these games.
library-paste = Paste games in PGN, or choose a file, such as your export from Lichess or Chess.com
library-add-pasted = Add
library-add-file = Add “{ $file }”
library-pasted = Pasted games
library-imports = Imports
library-import-uploading = Uploading: { $share }
library-import-stalled = { $share } has arrived. If no other tab is sending the file, add it again to go on from there.
library-import-waiting = Reading: { $share }
library-import-added =
    { $count ->
        [one] { $count } game added
       *[other] { $count } games added
    }
library-import-known = { $count } known already
library-import-failed =
    { $count ->
        [one] { $count } game could not be read
       *[other] { $count } games could not be read
    }
library-import-fault = Game { $number }. { $reason }
library-import-more = And { $count } more.
library-import-cancel = Stop adding { $file }
library-import-dismiss = Dismiss the report on { $file }

## Collections

library-collections = Collections
library-no-collections = Add your export from another site, or any PGN file. Only you will see it.
library-public = For everybody
library-private = Private
library-you-are = You are { $player }
library-download = Download { $name }
library-edit = Edit { $name }
library-delete = Delete { $name }
library-delete-warning =
    { $count ->
        [one] Its game will be deleted, with its notes. This cannot be undone.
       *[other] Its { $count } games will be deleted, with their notes. This cannot be undone.
    }
library-name = Name
library-own-name = Your name in these games
library-own-name-hint = Spell it as the games do. They then count as your own, in the explorer and in your openings.

## The viewer's openings

library-openings = Your openings
library-openings-intro = Those that have cost you most come first.
library-score = { $wins } won, { $draws } drawn, { $losses } lost
library-explore = Explore
library-build-repertoire = Build a repertoire

## Searching

library-games = Games
library-source = Look in
library-player = Player
library-opponent = Opponent
library-color = Player’s colour
library-opening = Opening
library-opening-example = Najdorf, or B90
library-result = Result
library-won =
    { $color ->
        [white] White won
       *[black] Black won
    }
library-drawn = Drawn
library-since = From
library-until = Until
library-lowest = Lowest rating
library-highest = Highest rating
library-material = Material
# The letters stay English. A star stands for any number of pawns.
library-material-example = RP v R, or Q* v Q*
library-position = Position, as FEN
library-position-hint = Or find it on the practice board, and follow the explorer’s link to its games.
library-order = Order
library-newest = Newest first
library-strongest = Strongest first
library-any = Any
library-search = Search
library-more-filters = More filters
library-clear = Clear the search
library-no-match = No game fits this search.
library-no-games = There are no games yet. Play one, or add some.

## The explorer

explorer-title = Opening explorer
explorer-source = Games to count
explorer-name-player = Type a name and press Enter, to see what that player has played here.
explorer-none = No finished game has reached this position.
explorer-rare = Too few of these games have reached this position.
explorer-total = All
explorer-rating = Average rating: { $rating }
explorer-all-games = All games with this position
explorer-credit-masters = Counted from the player collections of PGN Mentor.
explorer-credit-amateurs = Counted from rated games on Lichess.
