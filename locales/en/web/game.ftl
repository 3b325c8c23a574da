game-title = { $white } against { $black }
game-your-turn = Your move
game-your-turn-in-check = Your move. You are in check.
game-to-move = { color-name } to move
game-thinking = The computer is thinking
game-waiting = Waiting for { $name }
game-first-move =
    { $seconds ->
        [one] { $seconds } second for the first move
       *[other] { $seconds } seconds for the first move
    }
game-looking-back = You are looking at an earlier position.
game-back-to-game = Back to the game
game-away = Away
game-left = Your opponent has left.
game-claim-in =
    { $seconds ->
        [one] They have left. You can claim the game in { $seconds } second.
       *[other] They have left. You can claim the game in { $seconds } seconds.
    }
game-claim-win = Claim the win
game-call-draw = Call it a draw
game-draw-claimable = You may claim a draw.
game-claim-draw = Claim the draw
offer-draw-received = Your opponent offers a draw.
offer-draw-sent = You offered a draw.
offer-draw-declined = Your opponent declined the draw.
offer-takeback-received = Your opponent asks to take a move back.
offer-takeback-sent = You asked to take a move back.
offer-takeback-declined = Your opponent declined the takeback.
offer-rematch-received = Your opponent wants a rematch.
offer-rematch-sent = You offered a rematch.
offer-rematch-declined = Your opponent declined the rematch.
game-withdraw = Withdraw
game-hint = Hint
game-hint-piece = Look at the piece on { $square }. Ask again to see the move.
game-hint-move = Try { $san }.
game-takeback = Take back
game-took-back = The move was taken back.
game-draw = Offer draw
game-abort = Abort
game-resign = Resign
game-confirm-resign = Resign this game?
game-really-resign = Yes, resign
game-keep-playing = Keep playing
game-spectators = { $watching } watching
game-download = Download as PGN

## Why a game ended. $color is the loser, and “none” in a draw.

end-aborted = The game ended before it began.
end-forfeit = { color-name } did not play.
end-checkmate = { color-name } is checkmated.
end-resignation =
    { $color ->
        [none] One side resigned, but the other could not have mated.
       *[other] { color-name } resigned.
    }
end-timeout =
    { $color ->
        [none] Time ran out, but the other side could not have won.
       *[other] { color-name } ran out of time.
    }
end-abandoned =
    { $color ->
        [none] A player left the game.
       *[other] { color-name } left the game.
    }
end-agreement = Both players agreed.
end-stalemate = Stalemate: no legal move, and no check.
end-insufficientMaterial = Too few pieces are left to give mate.
end-deadPosition = Neither side can ever give mate.
end-threefold = The same position came up three times.
end-fivefold = The same position came up five times.
end-fiftyMoves = Fifty moves without a capture or a pawn move.
end-seventyFiveMoves = Seventy-five moves without a capture or a pawn move.

## After the game

game-result = Result
game-you-won = You won
game-you-lost = You lost
game-wins = { color-name } wins
game-drawn = Draw
game-aborted = Aborted
game-your-rating = Your rating **{ $rating }** { $change }
game-rematch = Rematch
game-to-rematch = Go to the rematch
game-new-game = New game
game-review = Review the game
advice-mode = Coach mode
advice-on = Coach mode is on. The coach will stop you before a blunder.
advice-off = Coach mode is off.
advice-wait = { $judgement ->
    [mistake] Wait: { $san } is a mistake.
   *[blunder] Wait: { $san } is a blunder.
}
advice-retry = Take it back
advice-insist = Play it anyway
advice-absent = The coach could not look at { $move }.
advice-slow = It is taking a long time. You can go on waiting, or decide for yourself.
advice-ask-again = Ask again
game-analyse = Analyse
game-chat = Chat
game-chat-empty = Say hello, and be kind.
game-chat-message = Chat message
game-send = Send
game-unsent = Not sent yet
