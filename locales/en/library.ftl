## Collections and imports

library-no-collection = There is no such collection.
library-no-import = There is no such import. It may have been cancelled.
library-bad-name = A name needs 1 to { $limit } characters, on one line.
library-name-taken = Another collection has that name.
library-too-many-collections = You have { $limit } collections, which is the most. Add these games to one of them, or delete one.
library-too-many-imports = { $limit } files are on their way already. Wait for one, or cancel it.
library-no-room = Your library has room for { $limit } MB, and not for all of this file. Compress it with gzip, delete a collection, or ask the host to add it for everybody.
library-game-too-large = With its notes, the game is larger than { $limit } KB.
library-guessed-encoding = The text was taken to be in { $encoding }. If names look wrong, delete the collection and add the file again, with its encoding chosen.
library-damaged = The games of this collection are damaged. Restore a backup, or delete the collection and add its files again.

## Searching

library-bad-date = “{ $text }” is no date. Write the year first, as in 2024, 2024-05 or 2024-05-17.
library-bad-material = Write each side’s pieces with the letters Q, R, B, N and P, as in RP v R. A star stands for any number of pawns.
library-bad-result = A result is 1-0, 0-1 or 1/2-1/2.
library-color-needs-player = Name the player who had that colour.
library-no-opening = No opening has that name or code. Try a part of its English name, such as Najdorf, or a code, such as B90.
library-name-too-common = More than { $limit } games have that name. Write more of it.
api-explorer-no-filters = The statistics that ship cannot be filtered. Add games with `tabiya library add` first.
api-explorer-unknown-value = The parameter `{ $parameter }` has no value “{ $word }”.

## tabiya library

library-unknown-collection = No reference collection is named “{ $name }”. `tabiya library list` shows them.
library-bad-game = game { $number }: { $reason }
library-added = Added { $games } to { $name }; { $known } known already; { $errors }.
library-move = Move
library-games = Games
library-all = All
