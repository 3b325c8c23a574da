command-error = erreur : { $text }
command-warning = avertissement : { $text }
command-error-at = { $place }: erreur : { $text }
command-warning-at = { $place }: avertissement : { $text }
command-error-in = erreur : { $place } : { $text }
command-line-of = { $file }, ligne { $line }
command-game-of = { $file } : partie { $number }

command-cannot-read = impossible de lire { $file }
command-cannot-open = Impossible d’ouvrir le fichier : { $cause }.
command-cannot-write-to = impossible d’écrire dans { $folder }
command-no-games = Le fichier ne contient aucune partie.
command-zero-bytes = il est plein d’octets nuls. Si c’est de l’UTF-16 sans indicateur d’ordre des octets, ajoute --encoding utf-16le
command-guessed-encoding = Le texte a été lu en { $encoding }. S’il s’affiche mal, indique son encodage avec --encoding.
command-further-faults = il contient d’autres défauts, qui sont seulement comptés

command-games = { $count ->
    [one] { $count } partie
   *[other] { $count } parties
}
command-half-moves = { $count ->
    [one] { $count } demi-coup
   *[other] { $count } demi-coups
}
command-warnings = { $count ->
    [one] { $count } avertissement
   *[other] { $count } avertissements
}
command-errors = { $count ->
    [one] { $count } erreur
   *[other] { $count } erreurs
}
command-puzzles = { $count ->
    [one] { $count } problème
   *[other] { $count } problèmes
}
command-left-out = { $count } hors des filtres

command-time-left = { $done }, encore { $time }
command-part-read = { $done }, lecture à { $percent } %
command-reviewing = Bilan de la partie { $number }

command-review-stopped = le bilan a été interrompu
command-review-no-moves = { $color } : aucun coup
command-review-side = { $color } : { $accuracy } % de précision, { $inaccuracies ->
    [one] { $inaccuracies } imprécision
   *[other] { $inaccuracies } imprécisions
}, { $mistakes ->
    [one] { $mistakes } erreur
   *[other] { $mistakes } erreurs
}, { $blunders ->
    [one] { $blunders } gaffe
   *[other] { $blunders } gaffes
}
command-review-fault = { $judgement ->
    [inaccuracy] { $played } (imprécision, de { $before } à { $after })
    [mistake] { $played } (erreur, de { $before } à { $after })
   *[blunder] { $played } (gaffe, de { $before } à { $after })
}
command-review-moments = { $color-capital } ont le plus à apprendre en revoyant { $moves }
command-review-praise = { $played }! (bien vu)
command-review-refutation = Réfutation :
command-review-better = Mieux :

command-puzzles-added = Ajout : { $puzzles } ; déjà connus : { $known } ; { $errors }.
command-puzzles-so-far = { $puzzles } dans { $games }
command-puzzles-found = Résultat : { $puzzles } dans { $games } ; { $errors }.

command-endgame-needs-position = indique un fichier ou --fen
command-endgame-beyond = Cette position dépasse les tables de finales, qui couvrent jusqu’à { $most } pièces, sans droit de roque.
command-endgame-checkmated = { $mover-capital } sont mat.
command-endgame-stalemated = { $mover-capital } sont pat.
command-endgame-wins = { $mover-capital } jouent et gagnent : mat en { $moves }.
command-endgame-draws = { $mover-capital } jouent et font nulle.
command-endgame-loses = { $mover-capital } jouent et perdent : matés en { $moves }.
command-endgame-best-play = Meilleure suite : { $line }
command-endgame-move-wins = gagne, mat en { $moves }
command-endgame-move-draws = fait nulle
command-endgame-move-loses = perd, mat subi en { $moves }

command-choose-tiebreaks = choisis les départages avec --tiebreaks

command-serving-at = Tabiya est à l’adresse { $url }
command-others-open = Les autres peuvent ouvrir { $url }
command-no-network = Cet ordinateur n’est encore sur aucun réseau. Les autres pourront venir dès qu’il le sera.
command-already-at = Tabiya est déjà en marche à l’adresse { $url }
command-set-up = Pour animer une classe ou un club ici, deviens administrateur à l’adresse { $url }
command-enter-to-close = Appuie sur Entrée pour fermer cette fenêtre.
command-how-to-stop = Laisse cette fenêtre ouverte. Appuie sur Ctrl-C pour arrêter. Les parties en cours reprendront au prochain lancement.
command-bad-lan = TABIYA_LAN vaut « { $value } » ; écris true ou false
command-listen-and-lan = définis TABIYA_LISTEN ou TABIYA_LAN, pas les deux
command-bad-listen = TABIYA_LISTEN vaut « { $value } » ; écris une adresse et un port, comme { $example }
command-no-home = il n’y a pas de dossier personnel ; indique un dossier avec --data

command-no-database = il n’y a pas de base de données à l’emplacement { $database } ; indique celle du serveur avec --data ou --database
command-row-left-out = { $place }: ligne laissée de côté : { $text }
command-user-added = Compte { $name } créé.
command-user-added-without-password = Compte { $name } créé, sans mot de passe : `tabiya user password` en définit un.
command-no-terminal = il n’y a pas de terminal pour demander le mot de passe ; utilise --password-stdin
command-password = Mot de passe :
command-password-again = Encore une fois :
command-passwords-differ = les deux mots de passe sont différents

command-backup-to-terminal = une sauvegarde n’est pas du texte ; indique un fichier, ou utilise un tube
command-backup-cannot-send = impossible d’écrire la sauvegarde
command-backup-cannot-receive = impossible de recevoir la sauvegarde
command-no-temporary-folder = impossible de créer un dossier temporaire
command-interrupted = interrompu
command-backed-up = Base { $database } sauvegardée.
command-backup-whole = La sauvegarde est intacte.
command-restored = Sauvegarde restaurée dans { $database }.
command-moved = Base { $from } transférée vers { $to }.
command-backup-contents = Utilisateurs : { $users }, parties : { $games }, lignes vérifiées : { $rows }.
command-backup-left-out = { $name } n’appartient pas à Tabiya et a été laissé de côté
command-transfer-undone = La base { $database } est de nouveau utilisable, dans son état au moment du transfert.
