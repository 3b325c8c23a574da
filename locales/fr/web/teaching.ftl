lesson-tab = Séance
lesson-wall = Projecteur
lesson-full-screen = Plein écran
lesson-boards = Échiquiers
lesson-no-boards = Toutes les parties de la classe apparaissent ici en direct.
lesson-round = Une ronde
lesson-who-plays = Qui joue
lesson-present = Présents : { $present } sur { $all }
lesson-playing = { $playing } en train de jouer
lesson-odd = L’élève sans adversaire joue contre l’ordinateur
lesson-pair =
    { $pupils ->
        [one] Apparier { $pupils } élève
       *[other] Apparier { $pupils } élèves
    }
lesson-pause = Arrêter les pendules
lesson-paused = En pause
lesson-resume = Continuer
lesson-end-games = Terminer les parties
lesson-end-games-text = Les parties de la ronde encore en cours se termineront sans résultat. Pour les finir à la prochaine séance, arrête plutôt les pendules.
lesson-ask = Interroger la classe
lesson-ask-this = Demander le coup suivant
lesson-question = Que jouerais-tu ?
lesson-to-move = Trait aux { color-name }
lesson-answered = Réponses : { $answered } sur { $present }
lesson-answers = Les réponses
lesson-show-answers = Afficher les réponses
lesson-hide-answers = Masquer les réponses
lesson-end-question = Terminer la question
lesson-make-your-move = Joue ton coup sur l’échiquier.
lesson-your-answer = Tu as choisi { $san }
lesson-no-names = Personne ne verra de qui vient la réponse.
lesson-change-answer = Changer ma réponse
lesson-no-question = Il n’y a pas de question pour l’instant. La prochaine apparaîtra toute seule.
lesson-to-class = Retour à ma classe

position-mode = Mode de l’échiquier
position-set-up = Placer les pièces
position-play = Jouer des coups
position-play-hint = Joue les coups des deux camps pour atteindre la position, ou place les pièces.
position-answer = La solution
position-answer-hint = Joue le coup à trouver. Pour une variante plus longue, continue avec les réponses et les coups suivants.
position-to-answer = Jouer la solution
position-needs-answer = Joue le coup que les élèves doivent trouver.
position-undo = Reprendre
position-use = Utiliser cette position
position-change = Modifier la position

homework-title = Devoirs
homework-new = Nouveau devoir
homework-set = Donner le devoir
homework-class = Classe
homework-name = Titre
homework-date = Pour le
homework-due = Pour le { $day }
homework-overdue = En retard
homework-late = en retard
homework-tasks =
    { $tasks ->
        [one] { $tasks } tâche
       *[other] { $tasks } tâches
    }
homework-finished = Terminé par { $finished } sur { $all }
homework-count = { $finished } sur { $of }
homework-clean = { $clean } au premier essai
homework-none-set = Donne des leçons, des problèmes, une partie ou tes propres positions. Le tableau de suivi se remplit tout seul.
homework-none-due = Tu n’as pas de devoirs à faire.
homework-earlier = Devoirs terminés ou passés
homework-needs-class = Un devoir se donne à une classe, et tu n’en as pas encore.
homework-to-classes = Créer une classe
homework-pupil = Élève
homework-csv = Tableau (CSV)
homework-csv-all = Tout en tableau (CSV)
homework-change = Modifier le titre ou la date
homework-delete = Supprimer le devoir
homework-delete-text = Son tableau et les coups essayés disparaîtront aussi. Les élèves gardent leurs parties et leurs étoiles.
homework-back = Retour au devoir
homework-step-start = Commencer
homework-step-go-on = Continuer
homework-step-again = Revoir
homework-play = Jouer
homework-next = Position suivante
homework-give-up = Voir la solution
homework-also-right = C’est bon aussi. La variante continue après { $san }.
homework-result-none = Non jouée
homework-result-unfinished = Inachevée
homework-result-win = Gagnée
homework-result-draw = Nulle
homework-result-loss = Perdue
homework-item-open = { $number } : inachevé
homework-item-clean = { $number } : réussi au premier essai
homework-item-slipped = { $number } : réussi après plusieurs essais
homework-item-shown = { $number } : solution consultée
homework-right = Juste
homework-wrong = Faux

task-add = Ajouter
task-add-one = Ajouter une tâche
task-add-lesson = Une leçon
task-add-puzzles = Des problèmes
task-add-game = Une partie
task-add-position = Une position
task-add-study = Depuis une étude
task-add-file = Depuis un PGN
task-title = Titre de la tâche
task-remove = Retirer « { $task } »
task-remove-position = Retirer la position { $number }
task-stage = Leçon
task-lesson-title = Leçon : { $stage }
task-theme = Thème
task-any-theme = Un mélange
task-level = Difficulté
task-level-first = Débutants
task-level-easy = Facile
task-level-medium = Moyen
task-level-hard = Difficile
task-count = Nombre
task-must-win = Il faut la gagner
task-must-win-hint = Les élèves peuvent réessayer autant qu’ils veulent, sans indices ni reprise de coup.
task-from-position = Partir d’une position
task-opponent-level = l’ordinateur niveau { $level }
task-opponent-rated = l’ordinateur coté { $rating }
task-game-title = Joue une partie contre { $opponent }
task-win-title = Gagne une partie contre { $opponent }
task-own-title = Trouve le coup
task-prompt = Consigne pour les élèves (facultative)
task-study = Étude
task-all-chapters = Tous les chapitres
task-study-hint = Les élèves cherchent les coups de la variante principale, pour le camp qui est de ton côté dans le chapitre.
task-no-study = Tu n’as pas encore d’étude.
task-to-studies = Créer une étude
task-file-hint = Chaque partie devient une position, et sa variante principale donne les coups à trouver. Une variante marquée « ! » est acceptée aussi.
task-file-placeholder = Colle le PGN ici

mistakes-tab = Erreurs
mistakes-title = Où ma classe se trompe-t-elle ?
mistakes-period = Période
mistakes-last-week = Semaine
mistakes-last-month = Mois
mistakes-last-year = Année
mistakes-none = Le coach examine chaque partie de la classe dès qu’elle est finie. Les erreurs les plus coûteuses apparaîtront ici.
mistakes-games =
    { $games ->
        [one] D’après { $games } bilan de partie d’élève
       *[other] D’après { $games } bilans de parties d’élèves
    }
mistakes-waiting = encore { $games } à examiner
mistakes-pupils =
    { $pupils ->
        [one] { $pupils } élève
       *[other] { $pupils } élèves
    }
mistakes-share = { $share } des chances perdues
mistakes-set = Donner en devoir
mistakes-homework-title = Dans nos parties : { $name }

sheet-title = Fiche d’exercices
sheet-back = Retour
sheet-name = Nom :
sheet-exercise = { $number }. Trait aux { color-name }
sheet-answers = Solutions : { $title }
sheet-others = Également juste : { $moves }.
sheet-mistake = Dans la partie, on a joué { $san }.
