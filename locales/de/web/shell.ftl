shell-skip = Zum Inhalt springen
shell-sections = Bereiche
shell-menu = Menü
shell-play = Spielen
shell-learn = Lernen
shell-analyse = Analyse
shell-lessons = Lektionen
shell-puzzles = Aufgaben
shell-coach = Trainer
shell-practice = Übungsbrett
shell-studies = Studien
shell-editor = Stellung aufbauen
shell-library = Bibliothek
shell-computer = Computer
shell-online = Online
shell-tournaments = Turniere
shell-leaderboard = Rangliste
shell-my-class = Meine Klasse
shell-settings = Einstellungen
shell-sign-in = Anmelden
shell-admin = Verwaltung
shell-my-games = Meine Partien
shell-notices = Mitteilungen
shell-challenges-you = { $player } fordert dich heraus.
shell-more-challenges =
    { $more ->
        [one] { $more } weitere Herausforderung wartet
       *[other] { $more } weitere Herausforderungen warten
    }
shell-game-begun = Deine Partie gegen { $name } hat begonnen.
shell-go-to-game = Zur Partie
shell-not-found = Diese Seite gibt es nicht
shell-not-found-detail = Dieses Feld ist leer. Vielleicht ist der Link vertippt oder veraltet.
class-classes = Klassen
