terminal-command = { $command ->
    [abort] annuler
    [accept] accepter
    [autoclaim] autonulle
    [back] reculer
    [board] échiquier
    [claim] réclamer
    [decline] refuser
    [draw] nulle
    [end] fin
    [eval] évaluer
    [fen] fen
    [flip] tourner
    [forward] avancer
    [goto] aller
    [here] ici
    [hint] indice
    [load] ouvrir
    [moves] coups
    [new] nouvelle
    [off] off
    [on] on
    [pause] pause
    [quit] quitter
    [resign] abandonner
    [resume] continuer
    [review] bilan
    [save] enregistrer
    [say] dire
    [threat] menace
    [undo] reprendre
    [why] pourquoi
   *[help] aide
}

terminal-help =
    e4, Cf3, e2e4, O-O       jouer un coup
    coups [CASE]             lister les coups légaux, ou ceux d’une pièce
    reprendre [N]            reprendre un coup, ou N coups
    reculer, avancer [N]     voir les positions d’avant et d’après
    aller N                  voir le coup N (12 ; 12... Noirs ; 0 ; fin)
    tourner, échiquier, fen  tourner l’échiquier ; l’afficher ; son FEN
    nulle                    réclamer, proposer ou accepter la nulle
    accepter, refuser        répondre à une proposition
    abandonner               abandonner la partie
terminal-help-local =
    ici                      jouer depuis la position affichée
    indice                   demander un bon coup à l’ordinateur
    évaluer, menace          savoir qui est mieux ; voir la menace
    pourquoi [COUP]          savoir ce qui cloche : dernier coup ou COUP
    bilan                    faire examiner toute la partie par le coach
    pause, continuer         arrêter et relancer les pendules
    autonulle on|off         réclamer pour moi répétition et 50 coups
    enregistrer [FICHIER]    enregistrer en PGN (déjà fait à chaque coup)
    ouvrir [FICHIER [N]]     ouvrir une partie, ou la partie N d’un fichier
    nouvelle [CADENCE]       commencer une autre partie
    quitter                  partir ; la partie pourra continuer
terminal-help-online =
    dire TEXTE               écrire à ton adversaire
    annuler                  annuler une partie à peine commencée
    réclamer                 réclamer le gain si l’adversaire est parti
    enregistrer FICHIER      enregistrer une copie en PGN
    quitter                  partir ; la partie pourra continuer
terminal-help-keys =
    cliquer ou glisser       jouer une pièce ; voir un coup de la liste
    ← → ↑ ↓                  parcourir la partie ; début ou fin
    Échap                    effacer la ligne et revenir à la partie
terminal-help-title = Aide
terminal-help-footer = Échap ferme
terminal-help-tip = Pour voir les commandes, tape aide.

terminal-say-what = Dire quoi ? Tape dire bonjour.
terminal-bare-command = Tape { $command } sans rien après.
terminal-no-square = « { $text } » n’est pas une case. Les cases vont de a1 à h8.
terminal-no-count = « { $text } » n’est pas un nombre de coups. Indique 1 ou plus.
terminal-autoclaim-usage = Tape autonulle on ou autonulle off.
terminal-goto-usage = Tape aller 12 pour le 12e coup des Blancs, aller 12... pour celui des Noirs, aller 0 ou aller fin.
terminal-long-line = Une ligne de l’entrée dépasse 64 Kio.
terminal-not-text = L’entrée n’est pas du texte. Donne un coup ou une commande par ligne, en UTF-8.

terminal-over = Partie terminée
terminal-paused = En pause
terminal-thinking = { $turn-capital } réfléchissent
terminal-in-check = { $turn-capital } sont en échec
terminal-to-move = Trait { $turn-to }
terminal-connecting = Connexion
terminal-reconnecting = Reconnexion
terminal-waiting-for = On attend { $name }
terminal-seeking = Recherche d’un adversaire
terminal-awaiting-challenge = En attente d’un défi

terminal-side = { $color }
terminal-player = Joueur
terminal-human = Humain
terminal-anonymous = Anonyme
terminal-our-level = Tabiya niveau { $level }
terminal-our-rating = Tabiya { $rating }
terminal-our-classic = Tabiya classique
terminal-server-level = Ordinateur niveau { $level }
terminal-no-clock = sans pendule
terminal-chess960 = Échecs 960
terminal-rated = classée
terminal-casual = amicale

terminal-no-moves = { $turn-capital } n’ont aucun coup légal.
terminal-moves = { $turn-capital } peuvent jouer : { $moves }
terminal-empty-square = Il n’y a pas de pièce en { $square }.
terminal-others-piece = { $piece-capital } est { $owner-to }, et c’est { $turn-to } de jouer.
terminal-piece-no-moves = { $piece-capital } n’a aucun coup légal.
terminal-piece-moves = { $piece-capital } peut jouer : { $moves }
terminal-eval = Les chances des Blancs sont de { $percent } % ({ $score }). Meilleure suite : { $line }
terminal-why-no-move = Il n’y a pas encore de coup à expliquer.
terminal-reviewing = Le coach examine la partie...
terminal-review-title = Bilan
terminal-review-footer = ↑ ↓ défiler · Échap ferme
terminal-hint = Indice : { $san } ({ $role } de { $from } à { $to }).
terminal-looking-at = { $is_current ->
    [true] Tu regardes { $place }, la position actuelle.
   *[false] Tu regardes { $place }.
}
terminal-looking-at-start = { $is_current ->
    [true] Tu regardes le début, la position actuelle.
   *[false] Tu regardes le début.
}
terminal-escape-returns = Échap ramène à la partie.
terminal-no-such-move = { $color-capital } n’ont pas de coup { $number } dans cette partie.
terminal-queued = Tu joueras ensuite { $moves }. Échap annule.
terminal-first-move = Tape un coup, comme { $example }, ou clique sur une pièce.
terminal-confirm = Appuie sur Entrée pour confirmer, ou sur Échap.
terminal-small-window = La fenêtre est trop petite pour l’échiquier. Agrandis-la, ou appuie sur Ctrl-C.

terminal-new-game = Nouvelle partie.
terminal-online-only = C’est réservé aux parties en ligne.
terminal-no-person = L’ordinateur joue les deux camps.
terminal-computers-move = C’est à l’ordinateur. Tape continuer pour le laisser jouer.
terminal-wait-for-computer = Attends d’abord le coup de l’ordinateur.
terminal-nothing-to-undo = Il n’y a pas de coup à reprendre.
terminal-undo-limit = { $count ->
    [one] On ne peut reprendre que { $count } coup.
   *[other] On ne peut reprendre que { $count } coups.
}
terminal-look-back-first = C’est la position actuelle. Reviens d’abord en arrière, avec reculer ou aller.
terminal-took-back = { $count ->
    [one] { $count } demi-coup repris. Trait { $turn-to }.
   *[other] { $count } demi-coups repris. Trait { $turn-to }.
}
terminal-can-claim = On peut maintenant réclamer la nulle : tape nulle.
terminal-offers-draw = { $offerer-capital } proposent la nulle. { $other } : tape accepter ou refuser.
terminal-no-offer = Rien n’a été proposé.
terminal-side-declines-draw = { $color-capital } refusent la nulle.
terminal-accepts-draw = { $name } accepte la nulle.
terminal-declines-draw = { $name } refuse la nulle.
terminal-not-paused = La partie n’est pas en pause.
terminal-pausing = En pause. Pour repartir, joue un coup ou tape continuer.
terminal-goes-on = La partie continue.
terminal-autoclaim-on = La nulle par répétition ou par la règle des 50 coups est réclamée automatiquement.
terminal-autoclaim-off = Pour réclamer la nulle par répétition ou par la règle des 50 coups, tape nulle.
terminal-clocks-wait = Les pendules attendent que tu joues ou que tu tapes continuer.
terminal-stand-in = Un moteur externe avait { $color-the } ; { $name } le remplace jusqu’à ce que tu indiques { $flag } uci:PROGRAMME.
terminal-cannot-move = { $turn-capital } ne peuvent pas jouer : { $cause }. Tape continuer pour réessayer.

terminal-search-broke-off = la recherche s’est interrompue
terminal-engine-has-no-move = il n’y a aucun coup
terminal-engine-crashed = le moteur a planté
terminal-engine-no-chess960 = { $name } ne joue pas aux échecs 960
terminal-engine-illegal = { $name } a joué { $text }, qui n’est pas légal

terminal-setup-title = Tabiya · Nouvelle partie
terminal-setup-footer = ↑ ↓ choisir · ← → changer · Entrée
terminal-setup-minutes = Temps (minutes)
terminal-setup-increment = Incrément (s)
terminal-setup-start = Départ
terminal-setup-standard = Standard
terminal-setup-position = Ta position
terminal-setup-opening = Ton ouverture
terminal-setup-play = Jouer
terminal-setup-tip = Tape un temps : 10, 0.5, 15d5 (délai), 40/90,30 (périodes), 5+0:3+0 (handicap).
terminal-bad-increment = L’incrément est un nombre de secondes.
terminal-promotion-title = Promotion en
terminal-promotion-footer = Échap annule
terminal-promotion-choice = { $role }

terminal-saved = Partie enregistrée dans { $file }
terminal-saved-unfinished = Partie enregistrée. Pour continuer : { $command }
terminal-no-file = Cette partie n’est dans aucun fichier. Tape enregistrer FICHIER.
terminal-try-save = (Essaie enregistrer FICHIER.)
terminal-rescue = Pour ne pas perdre la partie, la voici :
terminal-cannot-save = Impossible d’enregistrer dans { $file }
terminal-cannot-save-in = Impossible d’enregistrer dans { $folder }

terminal-file-no-folder = son dossier n’existe pas.
terminal-file-is-folder = c’est un dossier. Indique un fichier de ce dossier.
terminal-file-special = ce n’est pas un fichier ordinaire.
terminal-file-read-only = il est en lecture seule.
terminal-file-too-large = il dépasse { $mebibytes } Mio.
terminal-file-not-pgn = il contient autre chose que de simples parties en PGN, il n’a donc pas été modifié.

terminal-loaded = { $moves ->
    [one] Partie ouverte : { $players }, { $result }, { $moves } coup.
   *[other] Partie ouverte : { $players }, { $result }, { $moves } coups.
}
terminal-loaded-one-of = { $moves ->
    [one] Partie { $number } sur { $count } ouverte : { $players }, { $result }, { $moves } coup.
   *[other] Partie { $number } sur { $count } ouverte : { $players }, { $result }, { $moves } coups.
}
terminal-unfinished = inachevée
terminal-input-in-use = Indique un fichier : l’entrée standard est déjà utilisée.
terminal-cannot-read = Impossible de lire { $file }
terminal-no-game-in = Il n’y a aucune partie dans { $file }.
terminal-no-readable-game = Impossible de lire une partie dans { $file } : { $cause }
terminal-none-saved = Aucune partie n’a encore été enregistrée dans { $folder }.
terminal-all-finished = Toutes les parties enregistrées sont terminées.
terminal-no-such-game = { $count ->
    [one] Il n’y a pas de partie { $number } : { $count } partie dans { $title }.
   *[other] Il n’y a pas de partie { $number } : { $count } parties dans { $title }.
}
terminal-unreadable-game = Impossible de lire la partie { $number } : { $cause }
terminal-unreadable-row = (illisible : { $cause })
terminal-file-changed = { $file } a changé entre-temps.
terminal-newer-version = Cette partie vient d’une version plus récente de Tabiya, nécessaire pour la continuer.
terminal-cannot-play-on = Impossible de continuer cette partie
terminal-saved-games = Parties enregistrées
terminal-choose-game = Choisis l’une des { $count } parties avec : ouvrir { $file }NUMÉRO
terminal-picker-title = { $count ->
    [one] { $title } · { $count } partie
   *[other] { $title } · { $count } parties
}
terminal-picker-footer = ↑ ↓ choisir · Entrée ouvre · Échap ferme
terminal-picker-search = Nom, année ou numéro
terminal-picker-players = Blancs - Noirs
terminal-picker-columns = Score  Coups Date

terminal-needs-token = Pour jouer en ligne, il faut un jeton d’API : indique --token, ou définis TABIYA_TOKEN. La personne qui gère le serveur peut en créer un avec : tabiya user token NOM
terminal-one-opponent = Choisis un seul adversaire : une personne ou l’ordinateur.
terminal-one-side = En ligne, tu joues un camp, et une personne ou l’ordinateur du serveur joue l’autre.
terminal-bad-address = { $url } n’est pas une adresse de serveur, comme http://192.168.1.20:8064
terminal-bad-token = Un jeton s’écrit en un seul mot.
terminal-token-refused = { $url } n’accepte pas ce jeton.
terminal-answered = { $url } a répondu { $status }.
terminal-no-chess-server = { $url } ne répond pas comme un serveur d’échecs.
terminal-unreachable = Impossible de joindre { $url } : { $cause }
terminal-connection-lost = La connexion est perdue.
terminal-connection-closed = La connexion est fermée.
terminal-no-certificates = HTTPS demande des certificats de confiance, et aucun n’a été trouvé. Indique leur fichier dans SSL_CERT_FILE.
terminal-unreadable-certificates = HTTPS demande des certificats de confiance, et aucun n’a été trouvé ({ $cause }). Indique leur fichier dans SSL_CERT_FILE.
terminal-untrusted = { $url } a un certificat auquel cet ordinateur ne fait pas confiance. Si c’est celui de ton club, indique son fichier dans SSL_CERT_FILE.
terminal-faulty-certificate = { $url } a un certificat défectueux : { $cause }.
terminal-no-https = { $url } ne répond pas en HTTPS. Essaie plutôt http://.

terminal-none-in-progress = Tu n’as aucune partie en cours sur ce serveur.
terminal-seek-from-fen = Une offre de partie ne peut pas partir d’un FEN. Défie plutôt quelqu’un.
terminal-challenged = { $rated ->
    [true] { $name } te défie (partie classée, { $clock }). Tape accepter ou refuser.
   *[false] { $name } te défie (partie amicale, { $clock }). Tape accepter ou refuser.
}
terminal-no-challenge = Personne ne t’a lancé de défi.
terminal-challenge-not-taken = { $name } n’a pas relevé le défi.
terminal-cannot-join = Impossible de rejoindre la partie { $game } : { $cause }
terminal-cannot-show = Impossible d’afficher cette partie : { $cause }
terminal-not-your-game = tu n’y joues pas.
terminal-unknown-variant = Le type de jeu { $variant } ne se joue pas ici.
terminal-you-play = Tu as { $color-the } contre { $name }.
terminal-not-begun = La partie n’a pas commencé.
terminal-sending-again = Ton coup va être renvoyé.
terminal-opponent-connected = Ton adversaire est en ligne.
terminal-opponent-away = Ton adversaire est hors ligne.
terminal-opponent-left = Ton adversaire a quitté la partie. Tape réclamer pour la terminer.
terminal-claim-in = Ton adversaire est hors ligne. Tu pourras réclamer dans { $seconds } s.
terminal-they-propose = { $offer ->
    [takeback] { $name } demande à reprendre un coup. Tape accepter ou refuser.
   *[draw] { $name } propose la nulle. Tape accepter ou refuser.
}
terminal-you-propose = { $offer ->
    [takeback] Tu demandes à reprendre un coup.
   *[draw] Tu proposes la nulle.
}
terminal-they-decline = { $offer ->
    [takeback] { $name } refuse la reprise du coup.
   *[draw] { $name } refuse la nulle.
}
terminal-takeback-agreed = La reprise du coup est acceptée.
terminal-undo-one = En ligne, reprendre ne demande la reprise que d’un seul coup.
terminal-no-hints = Il n’y a pas d’indices dans les parties en ligne.
terminal-local-only = C’est réservé aux parties sur cet ordinateur.
terminal-no-new-game = En ligne, pour une autre partie, tape quitter puis relance tabiya play.
terminal-server-keeps = Le serveur garde la partie. Pour en avoir une copie, tape enregistrer FICHIER.
terminal-called-off = La partie a été annulée.
terminal-to-return = La partie continue. Pour y revenir : { $command }
