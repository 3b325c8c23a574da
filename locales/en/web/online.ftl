online-title = Play online
online-presence =
    { $players ->
        [one] { $players } player online,
       *[other] { $players } players online,
    } { $games ->
        [one] { $games } game in play
       *[other] { $games } games in play
    }
online-connecting = Looking around…
online-quick = Quick game
online-quick-text = Pick a clock, and meet the next player who picks the same.
online-searching = Waiting
way-invite-title = Invite a friend
way-invite-text = Send a link, or let them scan a code.
way-invite-action = Make the link
way-challenge-title = Challenge a player
way-challenge-text = Ask somebody here by name.
way-challenge-action = Send the challenge
way-seek-title = Offer a game
way-seek-text = Set your own terms, for anyone to take.
way-seek-action = Offer the game
online-opponent = Player's name
online-open = Open games
online-no-open = Nobody is waiting for a game. Offer one, and it appears here for everybody.
online-you = You
online-play = Play
online-play-against = Play against { $name }
online-invitation-link = Your invitation link
online-challenge-to = Your challenge to { $name }
online-challenge-from = Challenge from { $name }
online-seek-ended = You are no longer waiting for a game. { $reason }
online-show = Show
online-live = Watch a game
online-no-live = No games are being played just now.
invite-title = Invite a friend
invite-share = The first person to accept this link plays you.
invite-link = Invitation link
invite-qr = QR code of the invitation link
invite-local-only = This link works on this computer only. To invite other devices, open it to the room under { $page }.
invite-waiting-for-anyone = Waiting for your friend to accept.
invite-challenge-title = Challenge sent
invite-waiting-for = Waiting for { $name } to answer.
invite-from = { $name } invites you to a game
invite-for-other = This challenge is for { $name }.
invite-closed-title = Invitation closed
invite-declined = The challenge was declined.
invite-cancelled = This invitation was withdrawn.
invite-used = This link has been used, and its game has begun without you.
invite-watch = Watch the game
invite-lobby = Find another game
