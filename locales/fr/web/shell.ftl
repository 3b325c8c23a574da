shell-skip = Aller au contenu
shell-sections = Rubriques
shell-menu = Menu
shell-play = Jouer
shell-learn = Apprendre
shell-analyse = Analyser
shell-lessons = Leçons
shell-puzzles = Problèmes
shell-coach = Coach
shell-practice = Échiquier libre
shell-studies = Études
shell-editor = Créer une position
shell-library = Bibliothèque
shell-computer = Ordinateur
shell-online = En ligne
shell-tournaments = Tournois
shell-leaderboard = Palmarès
shell-my-class = Ma classe
shell-settings = Réglages
shell-sign-in = Connexion
shell-admin = Administration
shell-my-games = Mes parties
shell-notices = Notifications
shell-challenges-you = { $player } te défie.
shell-more-challenges =
    { $more ->
        [one] { $more } autre défi en attente
       *[other] { $more } autres défis en attente
    }
shell-game-begun = Ta partie contre { $name } a commencé.
shell-go-to-game = Aller à la partie
shell-not-found = Page introuvable
shell-not-found-detail = Cette case est vide. Le lien est peut-être mal écrit, ou trop ancien.
class-classes = Classes
