event-intro = Suisse, toutes rondes ou arène, sur écran et sur échiquier à la fois.
event-new = Nouveau tournoi
event-none = Pas encore de tournoi. Une minute suffit pour en créer un.
event-yours = Les tiens
event-needs-account = Il te faut un compte pour organiser un tournoi. Tes joueurs n’en ont pas besoin.
event-create = Créer le tournoi
event-usual-name = Tournoi du club
event-stage-upcoming = À venir
event-stage-running = En cours
event-stage-finished = Terminé
event-count-players =
    { $count ->
        [one] { $count } joueur
       *[other] { $count } joueurs
    }
event-swiss-of =
    { $rounds ->
        [one] Suisse, { $rounds } ronde
       *[other] Suisse, { $rounds } rondes
    }
event-arena-of =
    { $minutes ->
        [one] Arène, { $minutes } minute
       *[other] Arène, { $minutes } minutes
    }
event-double-round-robin = Toutes rondes aller-retour
event-run-by = Organisé par { $name }

event-settings = Réglages
event-name = Nom
event-format = Formule
event-format-swiss = Suisse
event-format-roundRobin = Toutes rondes
event-format-arena = Arène
event-rounds = Rondes
event-swiss-hint = Tout le monde joue à chaque ronde, contre quelqu’un qui a autant de points. Prévois au plus environ une ronde pour deux joueurs.
event-double = Deux parties contre chaque joueur
event-double-hint = Dans un toutes rondes, tout le monde se rencontre, ici une fois avec chaque couleur.
event-minutes = Minutes
event-arena-hint = Sur écran. Dès qu’une partie finit, une autre commence, et après deux victoires de suite les points comptent double.
event-berserk = Berserk
event-berserk-hint = Un joueur peut diviser son temps par deux pour un point de plus.
event-admission = Qui joue
event-admission-invited = Ceux de ma liste
event-admission-everyone = Ouvert à tous
event-admission-invited-hint = Seuls l’organisateur, les administrateurs et les comptes de la liste peuvent ouvrir ce tournoi.
event-admission-everyone-hint = Sur ce site, tout le monde peut voir le tournoi et ses noms, et le rejoindre depuis un téléphone.
event-players = Joueurs
event-list-hint = Un par ligne, avec une cote si tu veux : Anna Martin 1450. Écris @anna pour un compte, qui peut jouer sur écran.
event-list-hint-arena = Un compte par ligne, comme @anna. Chacun est apparié dès qu’il a rejoint le tournoi.
event-more-options = Plus d’options
event-rated-hint = Les parties sur écran changent la cote des joueurs.
event-code = Code d’accès
event-code-hint = Si tu en choisis un, il le faudra pour rejoindre le tournoi.
event-starts-at = Début automatique
event-starts-at-hint = Laisse vide pour lancer le tournoi à la main.
event-pause = Secondes entre les rondes
event-pause-hint = Avec un nombre ici, chaque ronde démarre toute seule après le dernier résultat. Laisse vide pour apparier et lancer chaque ronde toi-même.
event-round-minutes = Minutes par ronde
event-round-minutes-hint = C’est le compte à rebours du projecteur. Il n’arrête aucune partie.
event-on-screens = Jouer sur écran si possible
event-on-screens-hint = Deux joueurs qui ont rejoint le tournoi jouent sur leurs écrans. Tu peux faire passer n’importe quelle table sur échiquier.
event-half-points = Exemptions à un demi-point
event-half-points-hint = Un retardataire reçoit un demi-point, et chaque joueur peut sauter une ronde pour un demi-point.
event-nth-tie-break = Départage { $number }
event-usual-tie-breaks = Comme d’habitude
event-no-tie-break = Aucun
event-tie-break-bh = Buchholz, les scores des adversaires
event-tie-break-bh-c1 = Buchholz sans le plus faible
event-tie-break-bh-c2 = Buchholz sans les deux plus faibles
event-tie-break-sb = Sonneborn-Berger, le score de chaque adversaire multiplié par le résultat
event-tie-break-sb-c1 = Sonneborn-Berger sans le plus faible
event-tie-break-de = Confrontation directe
event-tie-break-win = Victoires, exemptions et forfaits compris
event-tie-break-won = Parties jouées et gagnées
event-tie-break-ps = Cumulatif, la somme des scores après chaque ronde
event-tie-break-bpg = Parties avec les Noirs
event-tie-break-bwg = Victoires avec les Noirs

event-sections = Rubriques du tournoi
event-tab-boards = Tables
event-tab-standings = Classement
event-tab-players = Joueurs
event-tab-room = Partager
event-tab-record = Journal
event-round = Ronde { $round }
event-round-of = Ronde { $round } sur { $rounds }
event-round-board = Ronde { $round }, table { $board }
event-previous-round = Ronde précédente
event-next-round = Ronde suivante
event-clock-next = Début dans
event-clock-left = Temps restant
event-clock-spent = Temps écoulé
event-standings-after =
    { $round ->
        [0] Avant la première ronde
       *[other] Après la ronde { $round }
    }
event-rank = Place
event-player = Joueur
event-games = Parties
event-points = Points
event-board = Table
event-result = Résultat
event-bye = Exempt
event-absent = Absent
event-paused = En pause
event-withdrawn = Retiré
event-on-fire = La prochaine partie compte double
event-has-bye = Exemption pour { $name }.
event-screens = Sur écran
event-wood = Sur échiquier
event-watch = Regarder
event-about-board = Détails de la table { $board }
event-draft = Cette ronde n’a pas commencé : les tables peuvent encore changer.
event-term-adjusted = * Les rondes que cet adversaire a manquées à la fin comptent comme des nulles.
event-term-unplayed = † La ronde n’a pas été jouée : on compte à la place le score du joueur lui-même, jusqu’à un plafond.
event-term-encounter = Les parties entre ex æquo donnent cette place parmi eux ; 0 si elles ne départagent personne.

event-you = Ta participation
event-join = Rejoindre
event-sign-in-to-join = Connecte-toi pour rejoindre ce tournoi classé
event-your-name = Ton nom
event-your-name-hint = Il figure dans les appariements et le classement.
event-come-back = Revenir
event-withdraw = Se retirer
event-withdraw-player = Retirer
event-player-name = Nom
event-pause-self = Pause
event-skip-zero = Sauter la ronde { $round }
event-skip-half = Sauter la ronde { $round } pour ½ point
event-skip-none = Jouer finalement la ronde { $round }
event-you-entered = Tu es dans le tournoi. Ta table s’affichera ici.
event-you-invited = Tu es sur la liste. Rejoins le tournoi pour jouer sur cet écran.
event-you-waiting = On cherche ton prochain adversaire. La partie s’ouvrira toute seule.
event-you-paused = Tu es en pause, et tu gardes tes points.
event-you-withdrawn = Tu as quitté le tournoi : tu n’auras plus d’adversaire.
event-you-bye = Tu as l’exemption à la ronde { $round }.
event-you-play = Tu as les { color-name } contre { $opponent }.
event-wait-on-screen = Ta partie s’ouvrira ici au début de la ronde.
event-wait-on-wood = Trouve ta table, et attends le début de la ronde.
event-result-is = Le résultat est { $score }.
event-report-ask = À la fin de la partie, ton adversaire et toi donnez le résultat ici.
event-report-sent = Il comptera une fois confirmé par { $name } ou par l’organisateur.
event-report-theirs = { $name } annonce { $score }. Donne ton résultat pour confirmer.
event-report-differs = { $name } annonce { $score }. L’un de vous doit corriger, sinon l’organisateur décide.
event-report-won = J’ai gagné
event-report-drew = Nulle
event-report-lost = J’ai perdu
event-back = Retour au tournoi

event-organiser = Organisateur
event-pair-round = Apparier la ronde { $round }
event-pair-again = Réapparier
event-start-round = Lancer la ronde { $round }
event-start-now = Lancer maintenant
event-results-missing =
    { $count ->
        [one] On attend { $count } résultat.
       *[other] On attend { $count } résultats.
    }
event-games-running =
    { $count ->
        [one] { $count } partie est en cours.
       *[other] { $count } parties sont en cours.
    }
event-undo = Annuler la ronde { $round }
event-undo-warning = Les appariements et les résultats de cette ronde seront effacés, et ses parties sur écran annulées.
event-finish = Terminer le tournoi
event-finish-warning = Il n’y aura plus de ronde. Une table encore sans résultat ne rapportera rien aux deux joueurs, et sa partie sera annulée.
event-finish-arena-warning = Le classement devient définitif. Les parties en cours ne compteront pas.
event-reopen = Rouvrir
event-print-standings = Imprimer le classement
event-draft-organiser = La ronde n’a pas commencé. Ouvre une table pour la modifier, ou pour comprendre son appariement.
event-outdated = Des joueurs ou des résultats ont changé depuis l’appariement de cette ronde. Réapparie-la pour en tenir compte.
event-unseated = Sans table : { $names }.
event-seat = Les placer
event-give-bye = Exempter
event-take-bye = Retirer l’exemption
event-reports-differ = Les joueurs donnent des résultats différents.
event-deadlock = La ronde { $round } n’a pas d’appariement valable
event-deadlock-left = Au mieux, il reste sans adversaire : { $names }.
event-deadlock-else = Sinon, place les joueurs toi-même, ou termine le tournoi ici.
event-deadlock-ended = Le tournoi est donc terminé. Rouvre-le pour choisir une solution.
event-waive-keptApart = Permettre leur rencontre
event-waive-colors = Ignorer les couleurs
event-waive-secondBye = Permettre une 2e exemption
event-waive-rematch = Permettre une revanche
event-waive-all = Permettre tout cela
event-pair-by-hand = Apparier à la main
event-breach-rematch = { $one } et { $other } ont déjà joué ensemble à la ronde { $round }.
event-breach-kept-apart = { $one } et { $other } ne doivent pas se rencontrer.
event-breach-colors = { $one } et { $other } doivent avoir la même couleur : les { color-name }.
event-breach-second-bye = { $name } a déjà eu un point sans jouer, et ne peut donc pas avoir l’exemption.

event-forfeit = Forfait : + présent, − absent
event-calls-off = Si tu saisis un résultat, la partie sur écran est annulée.
event-clear-result = Effacer le résultat
event-open-game = Ouvrir la partie
event-to-wood = Passer sur échiquier
event-to-screens = Passer sur écran
event-swap-colors = Inverser les couleurs
event-dissolve = Libérer la table
event-exchange-title = Changer un adversaire
event-exchange-with = Change de place avec
event-exchange = Permuter
event-add-moves = Ajouter les coups
event-replace-moves = Remplacer les coups
event-moves = Coups
event-moves-hint = D’après la feuille de partie, comme 1. e4 e5 2. Cf3, ou un PGN entier.
event-review = Faire le bilan

event-play-too = Je joue aussi
event-joined = A rejoint
event-invited = Invité
event-absent-in = Saute la ronde { $round }
event-more-players = Autres joueurs
event-add = Ajouter
event-kept-apart = Joueurs séparés ({ $count })
event-keep-apart-hint = Les joueurs que tu coches ne se rencontreront pas : frères et sœurs ou élèves d’une même école, par exemple.
event-keep-apart = Séparer
event-reunite = Ne plus les séparer
event-rename = Changer le nom ou la cote
event-rating = Cote
event-bring-back = Réintégrer
event-absence-title = Absence ou exemption
event-which-round = Ronde
event-counts-as = Compte comme
event-absence-zero = Absence, aucun point
event-absence-half = Exemption à un demi-point
event-absence-full = Exemption à un point
event-absence-none = Présence

event-projector = Projecteur
event-print = Imprimer
event-link = Lien du tournoi
event-live = Parties en direct
event-delete = Supprimer le tournoi
event-delete-warning = Ses joueurs, ses résultats et son journal seront effacés pour de bon. Les joueurs gardent leurs parties jouées sur écran.
event-what-to-print = À imprimer
event-places = Places
event-sheet-pairings = Appariements
event-sheet-slips = Fiches de résultat
event-sheet-standings = Classement
event-sheet-crossTable = Grille américaine
event-sheet-certificates = Diplômes
event-no-slips = Toutes les tables de cette ronde jouent sur écran : aucune n’a besoin de fiche.
event-signature = Signature
event-line = N°
event-cell =
    { $color ->
        [white] { $opponent }B{ $result }
       *[black] { $opponent }N{ $result }
    }
event-cell-bye = exe 1
event-certificate = Diplôme
event-certificate-place = Place { $rank } sur { $count }, avec un score de { $points }

why-title = Pourquoi cet appariement ?
why-swiss = L’organisateur a formé cette table.
why-roundRobin = Tout le monde se rencontre, dans l’ordre des tables de Berger.
why-arena = Les deux attendaient, avec une place et une cote proches. Les Blancs sont allés à qui les avait eus le moins souvent.
why-group = Score { $points }, place { $place } sur { $count } dans le groupe
why-no-preference = Aucune couleur due
why-due-mild = Attend les { color-name }, pour alterner
why-due-strong = Attend les { color-name }, pour équilibrer
why-due-absolute = Doit avoir les { color-name }
why-same-group = Les deux sont dans le même groupe de points.
why-float-alone = { $name } flotte vers le bas, car personne d’autre n’avait ce score.
why-float-oddGroup = { $name } flotte vers le bas, car son groupe de points était impair.
why-float-noOpponent = { $name } flotte vers le bas, faute d’adversaire possible avec le même score.
why-float-noFullPairing = { $name } flotte vers le bas, car sinon les groupes ne pouvaient pas tous être appariés.
why-as-expected = Sa première moitié rencontre la seconde dans l’ordre, ce qui donne cette paire.
why-as-expected-below = Ceux qui flottent vers le bas rencontrent les premiers du groupe inférieur.
why-expected = Dans l’ordre normal, { $name } aurait rencontré { $opponent }.
why-would-strand = Il serait alors resté une paire interdite : { $cause }
why-same-preference = Mais les deux attendaient les { color-name }.
why-taken = Mais il fallait { $name } pour { $rival }, qui a un meilleur rang.
why-floatedUpLately = Mais { $name } a flotté vers le haut à l’une des deux dernières rondes.
why-left = Mais { $name } était le meilleur choix pour quitter le groupe, vers un groupe inférieur ou l’exemption.
why-better-for-group = Mais ainsi, l’ensemble du groupe obtient plus de couleurs dues, ou répète moins de flottements.
why-colors-granted = Personne n’est privé d’une couleur due.
why-colors-stronger = Les deux attendaient la même couleur, et la préférence la plus forte l’a emporté.
why-colors-alternation = Les deux avaient autant droit à la même couleur : on inverse donc la dernière ronde où leurs couleurs différaient.
why-colors-higherRanked = Les deux ont eu les mêmes couleurs : la couleur due revient donc au meilleur rang.
why-colors-lot = Aucun des deux n’a encore joué : les couleurs alternent donc le long de la liste.

record-board = { $players }, ronde { $round }
record-board-gone = Une table modifiée depuis
record-created = Tournoi créé
record-deadlocked = Aucun appariement valable trouvé
record-entered = Inscription : { $name }
record-paired =
    { $count ->
        [0] Ronde ouverte pour un appariement à la main
        [one] { $count } table appariée
       *[other] { $count } tables appariées
    }
record-paired-waiving =
    { $count ->
        [one] { $count } table appariée, en écartant une règle
       *[other] { $count } tables appariées, en écartant une règle
    }
record-to-screens = { $board } : passage sur écran
record-to-wood = { $board } : passage sur échiquier
record-moves = { $board } : coups ajoutés
record-game-ended = { $board } : partie terminée sur { $score }
record-called-off = { $board } : partie annulée
record-revise = Réglages modifiés
record-finish = Tournoi terminé
record-reopen = Tournoi rouvert
record-join = { $name } a rejoint le tournoi
record-withdraw = { $name } a quitté le tournoi
record-rename = Changement de nom ou de cote pour { $name }
record-unmatch = { $name } n’a plus de table
record-absent = { $name } saute la ronde { $round } et marque { $points }
record-present = { $name } joue la ronde { $round }
record-keepApart = Joueurs séparés : { $names }
record-reunite = { $names } peuvent de nouveau se rencontrer
record-swap = { $one } et { $other } ont échangé leurs places
record-match = Table formée : { $white } contre { $black }
record-bye = Exemption donnée à { $name }
record-start = Ronde { $round } lancée
record-undo = Ronde { $round } annulée
record-report = { $board } : résultat annoncé, { $score }
record-setScore = { $board } : résultat saisi, { $score }
record-no-score = { $board } : résultat effacé
