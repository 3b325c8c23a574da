### The stages of one chapter. Shows and exercises count from 1 in each file of crates/coach/src/lessons/stages.

chapter-winning = Winning the game

stage-back-rank-mate-title = Back-rank mate
stage-back-rank-mate-summary = Trapped behind his own pawns.
stage-back-rank-mate-remember = A king behind a wall of his own pawns can be mated by one check along the rank.
stage-back-rank-mate-show-1 = The pawns that shelter a king can also trap him. One check on the back rank is mate.
stage-back-rank-mate-show-2 = Do not let it happen to you. A small pawn move opens a window for your king.
stage-back-rank-mate-task-1 = Black's rook has left home. Give checkmate.
stage-back-rank-mate-hint-1 = Nothing guards the back rank.
stage-back-rank-mate-task-2 = The king has a window, but can he use it? Give checkmate.
stage-back-rank-mate-hint-2 = See where your bishop is pointing.
stage-back-rank-mate-task-3 = Now Black threatens to mate you on the back rank. Prevent it.
stage-back-rank-mate-hint-3 = Give your king a way out.
stage-back-rank-mate-task-4 = You have two attackers and Black has one defender. Mate in two moves.
stage-back-rank-mate-hint-4 = Let Black take the first rook.
stage-back-rank-mate-task-5 = You play Black. Mate in two moves, whatever it costs.
stage-back-rank-mate-hint-5 = Checkmate is worth more than a queen.

stage-mate-in-two-title = Mate in two
stage-mate-in-two-summary = Think one move ahead.
stage-mate-in-two-remember = Find a move, then work out every reply. Each one must allow checkmate.
stage-mate-in-two-show-1 = To mate in two, find a move that leaves no good reply. Try the checks first, then quiet moves like this one.
stage-mate-in-two-show-2 = Black has only this move…
stage-mate-in-two-show-3 = …and White had the answer ready.
stage-mate-in-two-task-1 = Push the king to the edge, then give checkmate.
stage-mate-in-two-hint-1 = Leave one rook as a fence and give check with the other.
stage-mate-in-two-task-2 = The first move need not be a check. Mate in two moves.
stage-mate-in-two-hint-2 = Bring your king closer, so that the black king has to face him.
stage-mate-in-two-task-3 = Find the famous smothered mate, in two moves.
stage-mate-in-two-hint-3 = Give up your queen to make the rook block its own king.
stage-mate-in-two-task-4 = Your knight guards g8 and g6. Break through and mate in two moves.
stage-mate-in-two-hint-4 = Open the h-file for your rook.

stage-basic-mates-title = Mating a lone king
stage-basic-mates-summary = Finish the game against the computer.
stage-basic-mates-remember = Drive the king to the edge, keep your pieces safe from him, and always leave him a move until it is mate.
stage-basic-mates-show-1 = A lone king is mated on the edge. One rook is a fence, and the other pushes him back.
stage-basic-mates-show-2 = He cannot cross the fence, so he has to retreat.
stage-basic-mates-show-3 = The rooks take turns, like feet on a ladder.
stage-basic-mates-show-4 = Now he is on the edge.
stage-basic-mates-show-5 = Checkmate. With only one rook or a queen, your king has to come and help.
stage-basic-mates-task-1 = Checkmate the computer with queen and rook.
stage-basic-mates-hint-1 = Make a fence with one piece, then give check on the next line with the other.
stage-basic-mates-task-2 = Climb the ladder with two rooks. The king will try to catch them.
stage-basic-mates-hint-2 = When the king comes near a rook, slide it to the far end of its line.
stage-basic-mates-task-3 = Checkmate with king and queen. Beware of stalemate!
stage-basic-mates-hint-3 = Keep your queen a knight's jump from the king until he is on the edge. Leave him two squares, and fetch your king.
stage-basic-mates-task-4 = Checkmate with king and rook. Take your time.
stage-basic-mates-hint-4 = Shut the king in a box with your rook. Bring your king to protect it, and shrink the box when you can.
