game-title = { $white } contre { $black }
game-your-turn = À toi de jouer
game-your-turn-in-check = À toi de jouer. Tu es en échec.
game-to-move = Trait aux { color-name }
game-thinking = L’ordinateur réfléchit
game-waiting = On attend { $name }
game-first-move =
    { $seconds ->
        [one] { $seconds } seconde pour le premier coup
       *[other] { $seconds } secondes pour le premier coup
    }
game-looking-back = Tu regardes une position précédente.
game-back-to-game = Retour à la partie
game-away = Hors ligne
game-left = Ton adversaire a quitté la partie.
game-claim-in =
    { $seconds ->
        [one] Ton adversaire n’est plus là. Tu pourras réclamer le gain dans { $seconds } seconde.
       *[other] Ton adversaire n’est plus là. Tu pourras réclamer le gain dans { $seconds } secondes.
    }
game-claim-win = Réclamer le gain
game-call-draw = Déclarer nulle
game-draw-claimable = Tu peux réclamer la nulle.
game-claim-draw = Réclamer la nulle
offer-draw-received = Ton adversaire propose la nulle.
offer-draw-sent = Tu as proposé la nulle.
offer-draw-declined = Ton adversaire a refusé la nulle.
offer-takeback-received = Ton adversaire demande à reprendre un coup.
offer-takeback-sent = Tu as demandé à reprendre un coup.
offer-takeback-declined = Ton adversaire a refusé la reprise du coup.
offer-rematch-received = Ton adversaire veut une revanche.
offer-rematch-sent = Tu as proposé une revanche.
offer-rematch-declined = Ton adversaire a refusé la revanche.
game-withdraw = Retirer
game-hint = Indice
game-hint-piece = Regarde la pièce en { $square }. Redemande pour voir le coup.
game-hint-move = Essaie { $san }.
game-takeback = Reprendre
game-took-back = Le coup a été repris.
game-draw = Nulle ?
game-abort = Annuler
game-resign = Abandonner
game-confirm-resign = Abandonner cette partie ?
game-really-resign = Oui, abandonner
game-keep-playing = Continuer
game-spectators =
    { $watching ->
        [one] { $watching } spectateur
       *[other] { $watching } spectateurs
    }
game-download = Télécharger en PGN

end-aborted = La partie s’est arrêtée avant de commencer.
end-forfeit = Les { color-name } n’ont pas joué.
end-checkmate = Les { color-name } sont échec et mat.
end-resignation =
    { $color ->
        [none] Un camp a abandonné, mais l’autre ne pouvait pas mater.
       *[other] Les { color-name } ont abandonné.
    }
end-timeout =
    { $color ->
        [none] Le temps est écoulé, mais l’autre camp ne pouvait pas gagner.
       *[other] Les { color-name } ont perdu au temps.
    }
end-abandoned =
    { $color ->
        [none] Un joueur a quitté la partie.
       *[other] Les { color-name } ont quitté la partie.
    }
end-agreement = Les deux joueurs se sont mis d’accord.
end-stalemate = Pat : aucun coup légal, et pas d’échec.
end-insufficientMaterial = Il reste trop peu de pièces pour mater.
end-deadPosition = Aucun camp ne pourra jamais mater.
end-threefold = La même position est apparue trois fois.
end-fivefold = La même position est apparue cinq fois.
end-fiftyMoves = Cinquante coups sans prise ni coup de pion.
end-seventyFiveMoves = Soixante-quinze coups sans prise ni coup de pion.

game-result = Résultat
game-you-won = Tu as gagné
game-you-lost = Tu as perdu
game-wins = Les { color-name } gagnent
game-drawn = Partie nulle
game-aborted = Partie annulée
game-your-rating = Ta cote : **{ $rating }** { $change }
game-rematch = Revanche
game-to-rematch = Aller à la revanche
game-new-game = Nouvelle partie
game-review = Faire le bilan
advice-mode = Mode coach
advice-on = Le mode coach est activé. Le coach t’arrêtera avant une gaffe.
advice-off = Le mode coach est désactivé.
advice-wait = { $judgement ->
    [mistake] Attends : { $san } est une erreur.
   *[blunder] Attends : { $san } est une gaffe.
}
advice-retry = Reprendre
advice-insist = Jouer quand même
advice-absent = Le coach n’a pas pu examiner { $move }.
advice-slow = C’est un peu long. Tu peux attendre encore, ou décider toi-même.
advice-ask-again = Redemander
game-analyse = Analyser
game-chat = Tchat
game-chat-empty = Dis bonjour, et reste aimable.
game-chat-message = Message du tchat
game-send = Envoyer
game-unsent = Pas encore envoyé
