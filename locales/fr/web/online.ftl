online-title = Jouer en ligne
online-presence =
    { $players ->
        [one] { $players } joueur en ligne,
       *[other] { $players } joueurs en ligne,
    } { $games ->
        [one] { $games } partie en cours
       *[other] { $games } parties en cours
    }
online-connecting = Voyons qui est là…
online-quick = Jouer tout de suite
online-quick-text = Choisis une cadence, et affronte la prochaine personne qui choisit la même.
online-searching = En attente
way-invite-title = Inviter quelqu’un
way-invite-text = Envoie un lien, ou fais scanner un code.
way-invite-action = Créer le lien
way-challenge-title = Défier un joueur
way-challenge-text = Défie quelqu’un d’ici par son nom.
way-challenge-action = Envoyer le défi
way-seek-title = Proposer une partie
way-seek-text = Fixe tes conditions : tout le monde peut accepter.
way-seek-action = Proposer la partie
online-opponent = Nom du joueur
online-open = Parties proposées
online-no-open = Personne n’attend de partie. Proposes-en une : tout le monde la verra ici.
online-you = Toi
online-play = Jouer
online-play-against = Jouer contre { $name }
online-invitation-link = Ton lien d’invitation
online-challenge-to = Ton défi à { $name }
online-challenge-from = Défi lancé par { $name }
online-seek-ended = Tu n’attends plus de partie. { $reason }
online-show = Voir
online-live = Regarder une partie
online-no-live = Aucune partie ne se joue en ce moment.
invite-title = Inviter quelqu’un
invite-share = La première personne qui accepte ce lien joue contre toi.
invite-link = Lien d’invitation
invite-qr = Code QR du lien d’invitation
invite-local-only = Ce lien ne marche que sur cet ordinateur. Pour inviter d’autres appareils, ouvre Tabiya à la salle dans { $page }.
invite-waiting-for-anyone = On attend que ton invitation soit acceptée.
invite-challenge-title = Défi envoyé
invite-waiting-for = { $name } n’a pas encore répondu.
invite-from = { $name } t’invite à jouer
invite-for-other = Ce défi est pour { $name }.
invite-closed-title = Invitation fermée
invite-declined = Le défi a été refusé.
invite-cancelled = Cette invitation a été retirée.
invite-used = Ce lien a déjà servi, et la partie a commencé sans toi.
invite-watch = Regarder la partie
invite-lobby = Trouver une autre partie
