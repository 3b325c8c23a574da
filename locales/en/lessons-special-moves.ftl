### The stages of one chapter. Shows and exercises count from 1 in each file of crates/coach/src/lessons/stages.

chapter-special-moves = Special moves

stage-castling-title = Castling
stage-castling-summary = King and rook move together.
stage-castling-remember = Neither king nor rook may have moved, and the squares between must be empty. Never castle out of, through or into check.
stage-castling-show-1 = To castle, move the king two squares towards a rook. The rook hops over him.
stage-castling-show-2 = It works on either side, if that rook and the king have never moved and nothing stands between them.
stage-castling-show-3 = You cannot castle out of check, through check or into check. Here the black rook forbids one side.
stage-castling-task-1 = Castle on the kingside, to tuck your king behind his pawns.
stage-castling-hint-1 = Move the king two squares to the right. The rook follows by itself.
stage-castling-task-2 = Castle on the queenside.
stage-castling-hint-2 = The king goes two squares here as well.
stage-castling-task-3 = Clear the way, then castle. Black will wait for you.
stage-castling-hint-3 = Your bishop stands between the king and the rook.
stage-castling-task-4 = Only one side is allowed here. Castle on that side.
stage-castling-hint-4 = The king may not cross a square that the bishop attacks.
stage-castling-task-5 = The bishop stops you from castling. Block it, then castle.
stage-castling-hint-5 = Put your knight on the bishop's diagonal.
stage-castling-task-6 = You play Black. Castle in three moves while White waits.
stage-castling-hint-6 = Bring out the two pieces on the kingside.

stage-en-passant-title = En passant
stage-en-passant-summary = Catch a pawn as it passes.
stage-en-passant-remember = When a pawn's double step lands beside your pawn, you may capture it on the square that it skipped. Do it at once or not at all.
stage-en-passant-show-1 = The black pawn uses its double step to slip past the white pawn.
stage-en-passant-show-2 = White may take it as if it had gone one square, but only on the very next move. That is en passant.
stage-en-passant-task-1 = The black pawn has just made a double step. Capture it en passant.
stage-en-passant-hint-1 = Move your pawn to the empty square that it skipped.
stage-en-passant-task-2 = Two black pawns stand beside yours. Only one can be taken en passant.
stage-en-passant-hint-2 = It must be the pawn that has just moved.
stage-en-passant-task-3 = Black can do it too. Capture en passant.
stage-en-passant-hint-3 = Land just behind the white pawn.
stage-en-passant-task-4 = Check! Get out of it without moving your king.
stage-en-passant-hint-4 = The pawn that gives check has just made a double step.

stage-promotion-title = Promotion
stage-promotion-summary = A pawn becomes a queen.
stage-promotion-remember = On the far side a pawn becomes a queen, rook, bishop or knight. You choose.
stage-promotion-show-1 = A pawn that reaches the far side is promoted. Most players choose a queen, even if they still have one.
stage-promotion-show-2 = You may choose a rook, a bishop or a knight instead. This knight attacks both king and queen!
stage-promotion-task-1 = Walk the pawn to the far side and promote it.
stage-promotion-hint-1 = When it arrives, choose the piece that you want.
stage-promotion-task-2 = A pawn can promote with a capture. Take both sleeping pieces in two moves.
stage-promotion-hint-2 = Capture the rook, and choose a piece that moves sideways.
stage-promotion-task-3 = The new piece attacks at once. Promote and give checkmate.
stage-promotion-hint-3 = You need a piece that attacks along the rank.
stage-promotion-task-4 = A queen is not always best. Promote so that you win Black's queen.
stage-promotion-hint-4 = Which piece would give check from e8?
stage-promotion-task-5 = Careful: a new queen would be stalemate! Give checkmate in two moves.
stage-promotion-hint-5 = Choose a piece that leaves the king one square.
