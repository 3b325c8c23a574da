account-name = Name
account-password = Password
account-show-password = Show
account-hide-password = Hide
sign-in-title = Sign in
sign-in-intro = Welcome back.
sign-in-other = New here?
sign-in-other-link = Create an account
sign-in-forgotten = Forgotten your password? This site's administrator can set a new one.
sign-up-title = Create an account
sign-up-intro = Get a rating and keep your games. No e-mail address is needed.
sign-up-action = Create the account
sign-up-other = Already have an account?
sign-up-name-hint = 2 to 20 letters, digits, - or _. Other players see it.
sign-up-password-hint = At least 8 characters.
sign-up-keeps-games = Your games and progress as a guest come with you.
sign-up-closed = This site takes no new accounts. Ask its administrator for one.
account-needs-account = This site needs an account to play.
account-private-site = This site is only for those who have an account.
belongings-runningGames =
    { $count ->
        [one] { $count } game in play
       *[other] { $count } games in play
    }
belongings-games =
    { $count ->
        [one] { $count } finished game
       *[other] { $count } finished games
    }
belongings-stars =
    { $count ->
        [one] { $count } lesson star
       *[other] { $count } lesson stars
    }
belongings-puzzles =
    { $count ->
        [one] { $count } puzzle tried
       *[other] { $count } puzzles tried
    }
belongings-reviews =
    { $count ->
        [one] { $count } game with the coach
       *[other] { $count } games with the coach
    }
belongings-cards =
    { $count ->
        [one] { $count } drill card
       *[other] { $count } drill cards
    }
belongings-studies =
    { $count ->
        [one] { $count } practice board
       *[other] { $count } practice boards
    }
take-along-title = Is this yours?
take-along-intro = A guest at this browser has:
take-along-question = Take it along to add it to the account { $name }. Otherwise it is deleted, and any game in play is resigned.
take-along-question-card = Take it along to add it to your account, all but the games against people. Otherwise it is deleted.
take-along-take = Take it along
take-along-leave = Delete it
guest-sign-out-title = Sign out as a guest
guest-sign-out-loses = A guest cannot sign in again, so this is deleted for good:
guest-sign-out-nothing = You have no games or progress to lose. Your settings are forgotten.
guest-sign-out-resigns = Your games in play are resigned.
guest-sign-out-keep = To keep it all, sign in to an account instead.
guest-sign-out-action = Sign out and delete
