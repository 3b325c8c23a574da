shell-skip = Saltar al contenido
shell-sections = Secciones
shell-menu = Menú
shell-play = Jugar
shell-learn = Aprender
shell-analyse = Analizar
shell-lessons = Lecciones
shell-puzzles = Problemas
shell-coach = Entrenador
shell-practice = Tablero de práctica
shell-studies = Estudios
shell-editor = Preparar una posición
shell-library = Biblioteca
shell-computer = Máquina
shell-online = En línea
shell-tournaments = Torneos
shell-leaderboard = Ranking
shell-my-class = Mi clase
shell-settings = Ajustes
shell-sign-in = Entrar
shell-admin = Administración
shell-my-games = Mis partidas
shell-notices = Avisos
shell-challenges-you = { $player } te desafía.
shell-more-challenges =
    { $more ->
        [one] { $more } desafío más en espera
       *[other] { $more } desafíos más en espera
    }
shell-game-begun = Empezó tu partida contra { $name }.
shell-go-to-game = Ir a la partida
shell-not-found = Esta página no existe
shell-not-found-detail = Esta casilla está vacía. Puede que el enlace esté mal escrito o sea antiguo.
class-classes = Clases
