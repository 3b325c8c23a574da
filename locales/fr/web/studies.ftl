study-intro = Range tes parties et tes ouvertures en chapitres, avec tes annotations. Partage-les, ou révise-les comme un répertoire.
study-none = Tu n’as pas encore d’étude. Commences-en une ici, ou enregistre ton échiquier libre comme étude.
study-new = Nouvelle étude
study-name = Nom
study-create = Créer l’étude
study-keep = En faire une étude
study-or-existing = Ou l’ajouter à l’une de tes études
study-copy-into = Ajouter comme chapitre
study-list-own = Tes études
study-list-shared = Partagées avec toi
study-by = Par { $name }
study-count-chapters =
    { $count ->
        [one] { $count } chapitre
       *[other] { $count } chapitres
    }
study-leave = Retirer { $name } de ma liste
study-to-list = Toutes les études
study-back = Retour à l’étude
study-settings = Nom et répertoire
study-delete = Supprimer l’étude
study-delete-text = L’étude « { $name } » disparaîtra pour de bon, avec ses chapitres et ses anciennes versions, y compris pour les personnes avec qui elle est partagée.
study-read-only = Lecture seule
study-not-in-chapter = Ce coup n’est pas dans le chapitre.
study-try-own = Essayer sur mon échiquier
study-homework = Devoir
study-download = Télécharger toute l’étude
study-import = Importer des chapitres
study-imported =
    { $count ->
        [0] Aucun chapitre n’a été ajouté.
        [one] { $count } chapitre ajouté.
       *[other] { $count } chapitres ajoutés.
    }

study-chapter = Chapitre
study-chapters = Chapitres
study-chapter-number = Chapitre { $number }
study-chapter-unnamed = Chapitre sans nom
study-chapter-new = Nom du nouveau chapitre
study-chapter-add = Ajouter un chapitre
study-chapter-name-of = Nom du chapitre { $number }
study-chapter-up = Monter { $name }
study-chapter-remove = Retirer { $name }
study-chapters-removed = Chapitres retirés
study-chapter-erase = Supprimer pour de bon
study-bring-back = Rétablir

study-history = Historique
study-history-title = Anciennes versions
study-history-intro = Si tu en rétablis une, la version actuelle du chapitre rejoint cette liste.
study-history-none = Ce chapitre n’a pas encore d’ancienne version.
study-version-size =
    { $plies ->
        [one] { $plies } demi-coup
       *[other] { $plies } demi-coups
    }, { $comments ->
        [one] { $comments } commentaire
       *[other] { $comments } commentaires
    }

study-share = Partager
study-anyone = Toute personne qui a le lien
study-class = Classe { $name }
study-right-none = Aucun accès
study-right-read = Peut lire
study-right-edit = Peut modifier
study-link = Lien de l’étude
study-link-local = Ce lien ne marche que sur cet ordinateur, car le serveur n’est pas ouvert au réseau.
study-person = Nom d’un joueur
study-add-person = Ajouter ce joueur

study-present = Montrer mon échiquier aux autres
study-presenting = Les autres peuvent suivre ton échiquier.
study-somebody = Quelqu’un
study-following = { $name } te montre son échiquier.
study-presents = { $name } montre un échiquier.
study-follow = Suivre

find-title = Trouve le coup
find-ask = Trouve le coup
find-ask-text = Tu as les { color-name }.
find-go-on = Trouve maintenant le coup suivant.
find-done = Chapitre terminé
find-score =
    { $found ->
        [one] Tu as trouvé { $found } coup sur { $asked } au premier essai.
       *[other] Tu as trouvé { $found } coups sur { $asked } au premier essai.
    }
find-nothing = Il ne contient aucun coup à trouver.
find-again = Recommencer
find-next = Chapitre suivant

repertoire-list = Tes répertoires
repertoire-for = Répertoire pour
repertoire-none = Aucun camp
repertoire-of = Répertoire des { color-name }
repertoire-rating = Cote de tes adversaires
repertoire-drill = Réviser
repertoire-ask = Que joues-tu ici ?
repertoire-again = Ce n’est pas dans ton répertoire. Essaie un autre coup.
repertoire-others = Ton répertoire contient aussi { $moves }.
repertoire-no-cards = Il n’y a encore rien à réviser. Chaque coup de ton camp dans l’étude devient une carte.
repertoire-chance = Tu rencontreras cette position dans environ { $percent } des parties.
repertoire-chance-rare = Tu rencontreras cette position dans moins de { $percent } des parties.
repertoire-holes = Lacunes
repertoire-holes-intro = Voici les coups adverses les plus probables auxquels tu n’as pas de réponse. Choisis-en un pour le préparer.
repertoire-holes-none = Tu as une réponse à tous les coups probables.
repertoire-left-you = Tu as quitté ton répertoire avec **{ $move }**. Il prévoit { $expected }.
repertoire-left-opponent = Ton adversaire a quitté ton répertoire avec **{ $move }**. Le répertoire prévoit { $expected }.
repertoire-left-ended = Les deux camps ont suivi ton répertoire jusqu’au bout. La partie a continué par **{ $move }**.
repertoire-left-nobody = Toute la partie était dans ton répertoire.
repertoire-open = Voir dans { $name }
repertoire-prepare = Préparer une réponse dans { $name }
