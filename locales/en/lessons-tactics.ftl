### The stages of one chapter. Shows and exercises count from 1 in each file of crates/coach/src/lessons/stages.

chapter-tactics = First tactics

stage-fork-title = The fork
stage-fork-summary = Attack two pieces at once.
stage-fork-remember = One piece attacks two. Look for pieces without a protector, and for checks.
stage-fork-show-1 = A fork attacks two pieces at once. This knight attacks the king and the rook.
stage-fork-show-2 = Black can save only one of them, and it has to be the king.
stage-fork-show-3 = So White wins the rook.
stage-fork-task-1 = Fork the king and the rook, then take your prize.
stage-fork-hint-1 = Find the square that is one jump from both.
stage-fork-task-2 = A pawn can fork too. Win a piece.
stage-fork-hint-2 = A pawn attacks two squares. Put a black piece on each.
stage-fork-task-3 = Win the rook with a bishop fork.
stage-fork-hint-3 = The king and the rook stand on the same diagonal.
stage-fork-task-4 = The rook has no protector. Win it with a queen fork.
stage-fork-hint-4 = Look at each check. Does it also attack the rook?
stage-fork-task-5 = You play Black. Win the queen with a royal fork.
stage-fork-hint-5 = Give check from a square where the knight is safe.

stage-pin-title = The pin
stage-pin-summary = A piece that dare not move.
stage-pin-remember = A pinned piece shields something bigger behind it. Look for two enemy pieces on one line.
stage-pin-show-1 = The bishop pins the rook. It cannot step aside, because its king stands behind it.
stage-pin-show-2 = All that Black can do is protect it.
stage-pin-show-3 = White wins a rook for a bishop.
stage-pin-task-1 = Pin the queen to her king, then win her for your rook.
stage-pin-hint-1 = The king and the queen stand on the same file.
stage-pin-task-2 = Win the queen with a pin on the diagonal.
stage-pin-hint-2 = Your pawn will protect the bishop.
stage-pin-task-3 = The knight is pinned and cannot run. Attack it again and win it.
stage-pin-hint-3 = It is protected, so attack it with something cheap.
stage-pin-task-4 = A pinned piece is no real protector. Win a piece for free.
stage-pin-hint-4 = Your rook pins the pawn on g7. What was that pawn protecting?

stage-skewer-title = The skewer
stage-skewer-summary = Chase one piece, take the next.
stage-skewer-remember = Attack the bigger piece. When it steps aside, take the one behind it.
stage-skewer-show-1 = A skewer is a pin the other way round: the bigger piece stands in front.
stage-skewer-show-2 = The king has to step aside…
stage-skewer-show-3 = …and White takes the piece behind him.
stage-skewer-task-1 = Skewer the king and win the queen.
stage-skewer-hint-1 = Give check on the file where they both stand.
stage-skewer-task-2 = Win the rook with a skewer.
stage-skewer-hint-2 = Look along the long diagonal.
stage-skewer-task-3 = Skewers work sideways, too. Win the rook.
stage-skewer-hint-3 = The king and the rook share a rank.
stage-skewer-task-4 = You play Black. You have several checks, but one wins the queen.
stage-skewer-hint-4 = Get the white king between the two queens.

stage-discovered-attack-title = Discovered attack
stage-discovered-attack-summary = Step aside and strike twice.
stage-discovered-attack-remember = Move one piece out of another's way, and make a threat with both.
stage-discovered-attack-show-1 = The bishop steps aside with check, and uncovers the rook's attack on the queen.
stage-discovered-attack-show-2 = Black has to answer the check…
stage-discovered-attack-show-3 = …and the rook takes the queen. One move made two attacks.
stage-discovered-attack-task-1 = Any knight move uncovers a check from your rook. Find one that wins the queen.
stage-discovered-attack-hint-1 = Jump to a square that attacks the queen.
stage-discovered-attack-task-2 = A tiny step can open a long line. Win the rook.
stage-discovered-attack-hint-2 = What stands between your bishop and the black king?
stage-discovered-attack-task-3 = Only your bishop stands between the queens. Win the black one.
stage-discovered-attack-hint-3 = Move the bishop with check, even if it will be captured.
stage-discovered-attack-task-4 = Give check with two pieces at once, and it is checkmate.
stage-discovered-attack-hint-4 = A double check cannot be blocked.
