account-name = Nom
account-password = Mot de passe
account-show-password = Afficher
account-hide-password = Masquer
sign-in-title = Se connecter
sign-in-intro = Te revoilà !
sign-in-other = Première visite ?
sign-in-other-link = Créer un compte
sign-in-forgotten = Mot de passe oublié ? L’administrateur du site peut t’en donner un nouveau.
sign-up-title = Créer un compte
sign-up-intro = Obtiens une cote et garde tes parties. Pas besoin d’adresse e-mail.
sign-up-action = Créer le compte
sign-up-other = Tu as déjà un compte ?
sign-up-name-hint = De 2 à 20 lettres, chiffres, - ou _. Les autres joueurs le voient.
sign-up-password-hint = Au moins 8 caractères.
sign-up-keeps-games = Tu gardes tes parties et tes progrès du mode invité.
sign-up-closed = Ce site n’accepte pas de nouveaux comptes. Demandes-en un à son administrateur.
account-needs-account = Il faut un compte pour jouer sur ce site.
account-private-site = Ce site est réservé aux personnes qui ont un compte.
belongings-runningGames =
    { $count ->
        [one] { $count } partie en cours
       *[other] { $count } parties en cours
    }
belongings-games =
    { $count ->
        [one] { $count } partie terminée
       *[other] { $count } parties terminées
    }
belongings-stars =
    { $count ->
        [one] { $count } étoile de leçon
       *[other] { $count } étoiles de leçon
    }
belongings-puzzles =
    { $count ->
        [one] { $count } problème essayé
       *[other] { $count } problèmes essayés
    }
belongings-reviews =
    { $count ->
        [one] { $count } partie chez le coach
       *[other] { $count } parties chez le coach
    }
belongings-cards =
    { $count ->
        [one] { $count } carte de révision
       *[other] { $count } cartes de révision
    }
belongings-studies =
    { $count ->
        [one] { $count } échiquier libre
       *[other] { $count } échiquiers libres
    }
take-along-title = C’est à toi ?
take-along-intro = Sur ce navigateur, un invité a :
take-along-question = Garde le tout pour l’ajouter au compte { $name }. Sinon, tout est supprimé, et les parties en cours sont abandonnées.
take-along-question-card = Garde le tout pour l’ajouter à ton compte, sauf les parties contre des personnes. Sinon, tout est supprimé.
take-along-take = Tout garder
take-along-leave = Tout supprimer
guest-sign-out-title = Quitter le mode invité
guest-sign-out-loses = Un invité ne peut pas se reconnecter. Ceci sera donc supprimé pour de bon :
guest-sign-out-nothing = Tu n’as ni parties ni progrès à perdre. Tes réglages seront oubliés.
guest-sign-out-resigns = Tes parties en cours seront abandonnées.
guest-sign-out-keep = Pour tout garder, connecte-toi plutôt à un compte.
guest-sign-out-action = Quitter et supprimer
