library-title = Biblioteca
library-intro = Tus partidas y las del sitio, para buscar y aprender.
library-source-all = Todas las partidas
library-source-mine = Mis partidas
library-source-here = Jugadas en este sitio
library-source-masters = Maestros
library-source-amateurs = Aficionados
library-source-player = Un jugador
library-as = Con { color-small }
library-outcomes = Ganan las blancas: { $white }; tablas: { $draws }; ganan las negras: { $black }

library-add = Añadir partidas
library-collection = Colección
library-collection-hint = Si lo dejas vacío, la colección se llamará como el archivo.
library-for-all = Para todos
library-for-all-hint = Cualquiera en este sitio puede buscar en una colección de referencia. Si no lo marcas, solo tú ves estas partidas.
library-paste = Pega partidas en PGN o elige un archivo, como el que exportas de Lichess o Chess.com
library-add-pasted = Añadir
library-add-file = Añadir «{ $file }»
library-pasted = Partidas pegadas
library-imports = Importaciones
library-import-uploading = Subiendo: { $share }
library-import-stalled = Llegó el { $share }. Si ninguna otra pestaña está enviando el archivo, añádelo de nuevo para seguir desde ahí.
library-import-waiting = Leyendo: { $share }
library-import-added =
    { $count ->
        [one] { $count } partida añadida
       *[other] { $count } partidas añadidas
    }
library-import-known =
    { $count ->
        [one] { $count } ya estaba
       *[other] { $count } ya estaban
    }
library-import-failed =
    { $count ->
        [one] { $count } partida no se pudo leer
       *[other] { $count } partidas no se pudieron leer
    }
library-import-fault = Partida { $number }. { $reason }
library-import-more = Y { $count } más.
library-import-cancel = Dejar de añadir { $file }
library-import-dismiss = Cerrar el informe de { $file }

library-collections = Colecciones
library-no-collections = Añade las partidas que exportes de otro sitio, o cualquier archivo PGN. Solo tú las verás.
library-public = Para todos
library-private = Privada
library-you-are = Eres { $player }
library-download = Descargar { $name }
library-edit = Editar { $name }
library-delete = Eliminar { $name }
library-delete-warning =
    { $count ->
        [one] Se eliminará su partida, con sus comentarios. No se puede deshacer.
       *[other] Se eliminarán sus { $count } partidas, con sus comentarios. No se puede deshacer.
    }
library-name = Nombre
library-own-name = Tu nombre en estas partidas
library-own-name-hint = Escríbelo tal como aparece en ellas. Así contarán como tuyas en el explorador y en tus aperturas.

library-openings = Tus aperturas
library-openings-intro = Primero van las que más puntos te han costado.
library-score =
    { $wins ->
        [one] { $wins } victoria
       *[other] { $wins } victorias
    }, { $draws ->
        [one] { $draws } empate
       *[other] { $draws } empates
    }, { $losses ->
        [one] { $losses } derrota
       *[other] { $losses } derrotas
    }
library-explore = Explorar
library-build-repertoire = Crear un repertorio

library-games = Partidas
library-source = Buscar en
library-player = Jugador
library-opponent = Rival
library-color = Color del jugador
library-opening = Apertura
library-opening-example = Najdorf, o B90
library-result = Resultado
library-won = Ganaron las { color-small }
library-drawn = Tablas
library-since = Desde
library-until = Hasta
library-lowest = Rating mínimo
library-highest = Rating máximo
library-material = Material
library-material-example = En inglés: RP v R, o Q* v Q*
library-position = Posición, en FEN
library-position-hint = O llega a ella en el tablero de práctica y sigue el enlace del explorador a sus partidas.
library-order = Orden
library-newest = Más recientes
library-strongest = Mayor rating
library-any = Cualquiera
library-search = Buscar
library-more-filters = Más filtros
library-clear = Borrar la búsqueda
library-no-match = Ninguna partida coincide con la búsqueda.
library-no-games = Aún no hay partidas. Juega una, o añade algunas.

explorer-title = Explorador de aperturas
explorer-source = Partidas que se cuentan
explorer-name-player = Escribe un nombre y pulsa Enter para ver qué ha jugado aquí esa persona.
explorer-none = Ninguna partida terminada llegó a esta posición.
explorer-rare = Muy pocas de estas partidas llegaron a esta posición.
explorer-total = Total
explorer-rating = Rating medio: { $rating }
explorer-all-games = Todas las partidas con esta posición
explorer-credit-masters = Calculado con las colecciones de jugadores de PGN Mentor.
explorer-credit-amateurs = Calculado con partidas puntuables de Lichess.
