profile-since = Playing here since { $date }
profile-online = Online
profile-guest = Guest
profile-challenge = Challenge
profile-keep-games = Sign up to keep these games
profile-playing-now = Playing now
profile-watch = Watch
profile-resume = Continue
profile-rating = Rating
profile-speed = Speed
profile-no-rating = No rated games yet.
profile-chart =
    { $games ->
        [one] { $speed } rating over { $games } game, from { $first } to { $last }
       *[other] { $speed } rating over { $games } games, from { $first } to { $last }
    }
profile-start = at the start
profile-results = Results
profile-as = As { color-name }
tally-wins = **{ $count }** won
tally-draws = **{ $count }** drawn
tally-losses = **{ $count }** lost
profile-review = Review
profile-history = Games
profile-download = Download
profile-opponent = Opponent
profile-opponent-example = Any part of a name
profile-result = Result
profile-color = Side
profile-kind = Kind
profile-any = Any
outcome-win = Won
outcome-draw = Drawn
outcome-loss = Lost
profile-no-games = No finished games yet.
profile-no-match-yet = None of these games fits. The next page searches older ones.
profile-no-match = No game fits this search.
