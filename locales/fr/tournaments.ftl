tournament-missing = Ce tournoi n’existe pas, ou il est réservé à ses joueurs. Si tu en fais partie, connecte-toi.

tournament-needs-account = Il te faut un compte pour organiser un tournoi.
tournament-too-many-open = Tu as { $limit } tournois non terminés. Termines-en ou supprimes-en un d’abord.
tournament-not-organiser = Seul l’organisateur peut faire cela.
tournament-not-entered = Tu ne joues pas dans ce tournoi.
tournament-wrong-code = Ce n’est pas le code d’accès de ce tournoi.
tournament-removed = L’organisateur a retiré ton nom du tournoi, et lui seul peut te réintégrer.
tournament-too-many-changes = Le journal du tournoi n’a plus de place pour ce genre de modifications.

tournament-bad-name = Un nom tient sur une ligne de 1 à { $limit } caractères.
tournament-round-count = Un tournoi suisse compte de 1 à { $limit } rondes.
tournament-duration = Une arène ou une ronde dure d’une minute à { $hours } heures, et aucune pause ne dure plus.
tournament-too-many-tie-breaks = Cela fait trop de départages.
tournament-arena-needs-clock = Une arène se joue à la pendule.
tournament-settings-fixed = On ne peut changer ni la formule ni le fait que les parties soient classées, ni retirer des rondes déjà appariées.
tournament-wrong-format = Ce type de tournoi ne le permet pas.

tournament-no-such-account = Aucun compte ne s’appelle { $name }. Enlève le @ pour inscrire seulement le nom.
tournament-name-taken = { $name } est déjà sur la liste. S’il s’agit de deux personnes, ajoute de quoi les distinguer.
tournament-arena-needs-account = Une arène se joue sur écran : inscris des comptes, comme @anna, ou laisse les joueurs la rejoindre par le lien.
tournament-full = Ce tournoi est limité à { $limit } joueurs.
tournament-entry-closed = Il est trop tard pour s’inscrire à ce tournoi.
tournament-no-such-player = Ce joueur n’est pas dans ce tournoi.
tournament-group-too-small = Choisis au moins deux joueurs à séparer.
tournament-no-half-point = Seul l’organisateur peut te donner un demi-point pour cette ronde.
tournament-not-present = Ce joueur s’est retiré, ou il est absent à cette ronde.

tournament-finished = Ce tournoi est terminé.
tournament-not-finished = Ce tournoi n’est pas terminé.
tournament-no-such-round = Le tournoi a avancé, ou cette ronde n’existe pas. Regarde à nouveau.
tournament-already-paired = Ce joueur a été apparié à cette ronde. Pour une partie non jouée, saisis un forfait.
tournament-no-draft = Aucune ronde n’attend d’être lancée. Regarde à nouveau.
tournament-unseated = { $count ->
    [one] Un joueur n’a pas de table. Place-le, note-le absent ou refais l’appariement.
   *[other] { $count } joueurs n’ont pas de table. Place-les, note-les absents ou refais l’appariement.
}
tournament-no-boards = Une ronde doit avoir au moins une table.
tournament-not-started = Cette ronde n’a pas commencé.
tournament-results-missing = { $count ->
    [one] Une table n’a pas encore de résultat.
   *[other] { $count } tables n’ont pas encore de résultat.
}
tournament-cannot-pair = Aucune ronde n’a été appariée : { $cause }.
tournament-games-running = Des parties sont encore en cours. Termine d’abord le tournoi.

tournament-no-such-board = Cette table n’existe plus, car sa ronde a été annulée ou appariée à nouveau.
tournament-has-result = Cette table a déjà un résultat. L’organisateur peut le corriger.
tournament-needs-result = Ce résultat peut être corrigé, mais pas effacé.
tournament-needs-screens = Pour jouer sur écran, les deux joueurs doivent d’abord rejoindre le tournoi sur leur propre appareil.
tournament-not-on-wood = Cette partie se joue sur écran, où ses coups et son résultat s’enregistrent tout seuls.
tournament-no-berserk = Tu peux passer en berserk une seule fois, avant ton premier coup, dans une arène qui le permet.
tournament-moves-unreadable = Impossible de lire les coups : { $cause }
tournament-moves-of-one-game = Indique les coups d’une seule partie.
tournament-moves-count = Indique de 1 à { $limit } coups.

tournament-csv-rank = Place
tournament-csv-name = Nom
tournament-csv-rating = Cote
tournament-csv-points = Points
tournament-csv-performance = Performance
tournament-csv-games = Parties
