practice-title = Échiquier libre
practice-start-here = Joue les pièces des deux camps. Reviens en arrière et joue un autre coup pour créer une variante.
practice-to-move = Au trait
practice-unnamed-start = Position initiale
practice-unnamed-set-up = Depuis une position
practice-unnamed-chess960 = Échecs 960
practice-take-back = Reprendre ce coup
practice-promote = En faire la variante principale
practice-draw = Tracer des flèches en touchant deux cases
practice-at-start = Position de départ.
practice-alternatives =
    { $others ->
        [one] { $others } autre coup ici ; appuie sur V.
       *[other] { $others } autres coups ici ; appuie sur V.
    }
practice-claim = On peut réclamer la nulle.
practice-claim-draw = Réclamer
practice-undo = Annuler
practice-cut = Les coups ont été supprimés.
practice-waiting = { $reason } Ta modification sera enregistrée dès qu’il répondra.
boards-title = Tes échiquiers
boards-none = Chaque échiquier sur lequel tu travailles est gardé ici.
boards-in-tab = Tant que tu ne te connectes pas, ils disparaissent avec cet onglet.
boards-sign-in = Connecte-toi pour garder cet échiquier après la fermeture de l’onglet
boards-kept = Ton dernier échiquier est gardé.
boards-back = Y retourner
boards-is-open = Ouvert
boards-remove = Supprimer { $title }
boards-really-remove = Supprimer { $title } pour de bon ?
practice-tools-label = Outils
practice-tools-fresh = Nouveau
practice-tools-boards = Échiquiers
practice-tools-open = Importer
practice-tools-save = Exporter
practice-tools-edit = Éditeur
practice-tools-clocks = Pendules
practice-tools-computer = Ordinateur
practice-tools-computer-hint = Continuer d’ici contre l’ordinateur
comment-open = Commenter
comment-title = Commenter { $move }
comment-title-start = Commenter le début
comment-text = Commentaire
comment-mark = Symbole
comment-no-mark = Aucun
engine-name = Moteur
engine-exact = Exact, d’après les tables de finales
engine-depth = Profondeur { $depth }
engine-thinking = Calcul…
engine-over = La partie est terminée.
engine-bar = Évaluation { $score }
engine-arrows = Afficher les flèches du moteur
engine-lines = Meilleures variantes
people-ask = Que joueraient les humains ici ?
people-rated = Joueurs cotés
people-play-on = Continuer d’ici
clocks-title = Pendules pour deux joueurs
clocks-minutes = Minutes par joueur
clocks-increment = Secondes ajoutées par coup
clocks-turn-board = Tourner l’échiquier après chaque coup
clocks-start = Régler les pendules
clocks-remove = Enlever les pendules
clocks-pause = Arrêter les pendules
clocks-resume = Lancer les pendules
clocks-play-on = Continuer
practice-import-title = Importer une partie ou une position
practice-import-text = PGN ou FEN
practice-import-placeholder = Colle-le ici, ou dépose un fichier n’importe où sur la page.
practice-import-submit = Ouvrir
practice-import-drop = Dépose un fichier PGN pour l’ouvrir
practice-import-found = { count-games }.
practice-import-found-failed =
    { $failed ->
        [one] { count-games }, dont { $failed } illisible.
       *[other] { count-games }, dont { $failed } illisibles.
    }
practice-import-more = Le fichier en contient plus que la liste ne peut en afficher.
practice-import-search = Chercher
practice-import-show = Afficher
practice-import-all = Toutes
practice-import-failed-only = Illisibles
practice-import-game = Partie { $number }
practice-import-no-match = Aucune partie ne correspond.
practice-import-warnings =
    { $warnings ->
        [one] La partie a été lue avec { $warnings } avertissement
       *[other] La partie a été lue avec { $warnings } avertissements
    }
practice-export-title = Exporter
practice-export-fen = FEN de cette position
practice-export-pgn = PGN avec variantes et commentaires
practice-export-empty = Pas encore de PGN à exporter : aucun coup n’a été joué.
practice-export-copy = Copier le PGN
practice-export-download = Télécharger
