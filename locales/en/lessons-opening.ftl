### The stages of one chapter. Shows and exercises count from 1 in each file of crates/coach/src/lessons/stages.

chapter-opening = The opening

stage-centre-title = Take the centre
stage-centre-summary = Begin with the middle pawns.
stage-centre-remember = Put a pawn on d4, e4, d5 or e5 where it is safe. It takes squares from the enemy and opens lines for your pieces.
stage-centre-show-1 = The four squares in the middle are the centre. From there pieces reach the whole board. This pawn also frees the queen and a bishop.
stage-centre-show-2 = A move at the edge does nothing for the centre…
stage-centre-show-3 = …so White takes all of it. Now both bishops can come out.
stage-centre-task-1 = Begin the game with a pawn in the centre.
stage-centre-hint-1 = Move the pawn in front of your king or your queen two squares.
stage-centre-task-2 = You play Black. Claim your share of the centre without losing a pawn.
stage-centre-hint-2 = White's pawn attacks e5. Your queen protects the other square.
stage-centre-task-3 = Black has held back. Put a second pawn in the centre.
stage-centre-hint-3 = Two pawns side by side guard four squares in front of them.
stage-centre-task-4 = You play Black. White has two pawns in the centre. Challenge them.
stage-centre-hint-4 = Your first move prepared a square for a pawn.

stage-development-title = Bring out your pieces
stage-development-summary = Knights and bishops first.
stage-development-remember = Bring out a new knight or bishop with each move, towards the centre. The queen comes later.
stage-development-show-1 = A piece at home does nothing. Bringing it out is called developing. This knight comes out and attacks a pawn.
stage-development-show-2 = Black protects the pawn and develops with the same move.
stage-development-show-3 = Each move brings a new piece. White is ready to castle already.
stage-development-task-1 = Bring a knight or a bishop to a good square.
stage-development-hint-1 = Knights like f3 and c3.
stage-development-task-2 = You play Black, and your pawn is attacked. Develop without losing anything.
stage-development-hint-2 = A knight can protect the pawn.
stage-development-task-3 = Black's queen is out early. Develop a piece, best of all one that chases her.
stage-development-hint-3 = While she runs away, Black cannot develop.
stage-development-task-4 = Bring out a new piece, and look after your centre too.
stage-development-hint-4 = Black's last move attacks e4.
stage-development-task-5 = You play Black. Develop another piece.
stage-development-hint-5 = A pawn on e6 would shut your bishop in, so now is a good time to bring it out.

stage-king-safety-title = Castle early
stage-king-safety-summary = Get the king out of the middle.
stage-king-safety-remember = Castle before the centre opens, and leave the pawns in front of your king at home.
stage-king-safety-show-1 = The fight will be in the centre, so the king leaves it. Castling also wakes up a rook.
stage-king-safety-show-2 = Here White moved the pawns that shelter the king. This is the fool's mate, the shortest game of all.
stage-king-safety-task-1 = Your knight and bishop are out. Bring your king to safety.
stage-king-safety-hint-1 = Move the king two squares towards the rook.
stage-king-safety-task-2 = Castle in two moves. Black will wait.
stage-king-safety-hint-2 = On one side only a single piece is in the way.
stage-king-safety-task-3 = Black has moved the wrong pawns. Give checkmate.
stage-king-safety-hint-3 = Look at the diagonal that leads to the king.
stage-king-safety-task-4 = Black's king is still on the open e-file. Win the queen.
stage-king-safety-hint-4 = Any knight move gives check. Which one attacks the queen?

stage-opening-traps-title = Opening traps
stage-opening-traps-summary = Ask what the last move threatens.
stage-opening-traps-remember = Before you follow your own plan, look at what the last move attacks. At first only the king guards f7 and f2.
stage-opening-traps-show-1 = This is the scholar's mate. Queen and bishop attack f7, and Black did not notice.
stage-opening-traps-show-2 = It is easy to stop. This pawn blocks the queen and chases her away.
stage-opening-traps-show-3 = She aims at f7 again…
stage-opening-traps-show-4 = …and Black blocks with a new piece. White's queen moves have only lost time.
stage-opening-traps-task-1 = You play Black. What does the queen attack? Do not lose anything.
stage-opening-traps-hint-1 = Protect the pawn on e5 before you chase her.
stage-opening-traps-task-2 = You play Black. Stop the scholar's mate.
stage-opening-traps-hint-2 = Put a piece between the queen and f7.
stage-opening-traps-task-3 = Black's queen came out too early. Win her.
stage-opening-traps-hint-3 = She stands on one diagonal with her king.
stage-opening-traps-task-4 = Black took your queen without asking why. Find Légal's mate in two moves.
stage-opening-traps-hint-4 = Begin on f7. Three small pieces are enough.
