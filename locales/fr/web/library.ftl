library-title = Bibliothèque
library-intro = Tes parties et celles du site, pour chercher et apprendre.
library-source-all = Toutes les parties
library-source-mine = Mes parties
library-source-here = Jouées sur ce site
library-source-masters = Maîtres
library-source-amateurs = Amateurs
library-source-player = Un joueur
library-as =
    { $color ->
        [white] Avec les Blancs
       *[black] Avec les Noirs
    }
library-outcomes = Victoires des Blancs { $white }, nulles { $draws }, victoires des Noirs { $black }

library-add = Ajouter des parties
library-collection = Collection
library-collection-hint = Laisse ce champ vide pour donner à la collection le nom du fichier.
library-for-all = Pour tout le monde
library-for-all-hint = Sur ce site, tout le monde peut chercher dans une collection de référence. Sinon, ces parties ne sont visibles que par toi.
library-paste = Colle des parties en PGN, ou choisis un fichier, par exemple ton export de Lichess ou de Chess.com
library-add-pasted = Ajouter
library-add-file = Ajouter « { $file } »
library-pasted = Parties collées
library-imports = Imports
library-import-uploading = Envoi : { $share }
library-import-stalled = Fichier reçu à { $share }. Si aucun autre onglet ne l’envoie, ajoute-le de nouveau pour continuer à partir de là.
library-import-waiting = Lecture : { $share }
library-import-added =
    { $count ->
        [one] { $count } partie ajoutée
       *[other] { $count } parties ajoutées
    }
library-import-known =
    { $count ->
        [one] { $count } déjà connue
       *[other] { $count } déjà connues
    }
library-import-failed =
    { $count ->
        [one] { $count } partie illisible
       *[other] { $count } parties illisibles
    }
library-import-fault = Partie { $number }. { $reason }
library-import-more = Et { $count } de plus.
library-import-cancel = Arrêter d’ajouter { $file }
library-import-dismiss = Fermer le rapport sur { $file }

library-collections = Collections
library-no-collections = Ajoute ton export d’un autre site, ou n’importe quel fichier PGN. Il ne sera visible que par toi.
library-public = Pour tout le monde
library-private = Privée
library-you-are = Tu es { $player }
library-download = Télécharger { $name }
library-edit = Modifier { $name }
library-delete = Supprimer { $name }
library-delete-warning =
    { $count ->
        [0] La collection sera supprimée. C’est définitif.
        [one] Sa partie sera supprimée, avec ses annotations. C’est définitif.
       *[other] Ses { $count } parties seront supprimées, avec leurs annotations. C’est définitif.
    }
library-name = Nom
library-own-name = Ton nom dans ces parties
library-own-name-hint = Écris-le comme dans les parties. Elles compteront alors comme les tiennes, dans l’explorateur et dans tes ouvertures.

library-openings = Tes ouvertures
library-openings-intro = Celles qui t’ont coûté le plus viennent en premier.
library-score =
    { $wins ->
        [one] { $wins } victoire
       *[other] { $wins } victoires
    }, { $draws ->
        [one] { $draws } nulle
       *[other] { $draws } nulles
    }, { $losses ->
        [one] { $losses } défaite
       *[other] { $losses } défaites
    }
library-explore = Explorer
library-build-repertoire = Créer un répertoire

library-games = Parties
library-source = Chercher dans
library-player = Joueur
library-opponent = Adversaire
library-color = Couleur du joueur
library-opening = Ouverture
library-opening-example = Najdorf, ou B90
library-result = Résultat
library-won =
    { $color ->
        [white] Victoire des Blancs
       *[black] Victoire des Noirs
    }
library-drawn = Nulle
library-since = Depuis
library-until = Jusqu’à
library-lowest = Cote minimale
library-highest = Cote maximale
library-material = Matériel
library-material-example = En anglais : RP v R, ou Q* v Q*
library-position = Position, en FEN
library-position-hint = Tu peux aussi la jouer sur l’échiquier libre, puis suivre le lien de l’explorateur vers ses parties.
library-order = Tri
library-newest = Les plus récentes
library-strongest = Les mieux cotées
library-any = Peu importe
library-search = Chercher
library-more-filters = Plus de filtres
library-clear = Effacer la recherche
library-no-match = Aucune partie ne correspond à cette recherche.
library-no-games = Pas encore de parties. Joues-en une, ou ajoutes-en.

explorer-title = Explorateur d’ouvertures
explorer-source = Parties à compter
explorer-name-player = Tape un nom et appuie sur Entrée pour voir ce que cette personne a joué ici.
explorer-none = Aucune partie terminée n’a atteint cette position.
explorer-rare = Trop peu de ces parties ont atteint cette position.
explorer-total = Total
explorer-rating = Cote moyenne : { $rating }
explorer-all-games = Toutes les parties avec cette position
explorer-credit-masters = D’après les collections par joueur de PGN Mentor.
explorer-credit-amateurs = D’après des parties classées de Lichess.
