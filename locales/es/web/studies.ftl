study-intro = Guarda partidas y aperturas en capítulos, con tus propios comentarios. Compártelas, o repásalas como repertorio.
study-none = Aún no tienes estudios. Empieza uno aquí, o guarda como estudio tu tablero de práctica.
study-new = Nuevo estudio
study-name = Nombre
study-create = Crear el estudio
study-keep = Guardar como estudio
study-or-existing = O añádelo a uno de tus estudios
study-copy-into = Añadir como capítulo
study-list-own = Tus estudios
study-list-shared = Compartidos contigo
study-by = De { $name }
study-count-chapters =
    { $count ->
        [one] { $count } capítulo
       *[other] { $count } capítulos
    }
study-leave = Quitar { $name } de mi lista
study-to-list = Todos los estudios
study-back = Volver al estudio
study-settings = Nombre y repertorio
study-delete = Eliminar el estudio
study-delete-text = { $name } se eliminará para siempre, con sus capítulos y versiones anteriores, también para quienes lo comparten.
study-read-only = Solo lectura
study-not-in-chapter = Esa jugada no está en el capítulo.
study-try-own = Probar en mi tablero
study-homework = Tarea
study-download = Descargar todo el estudio
study-import = Importar capítulos
study-imported =
    { $count ->
        [0] No se añadió ningún capítulo.
        [one] Se añadió { $count } capítulo.
       *[other] Se añadieron { $count } capítulos.
    }

study-chapter = Capítulo
study-chapters = Capítulos
study-chapter-number = Capítulo { $number }
study-chapter-unnamed = Capítulo sin nombre
study-chapter-new = Nombre del nuevo capítulo
study-chapter-add = Añadir un capítulo
study-chapter-name-of = Nombre del capítulo { $number }
study-chapter-up = Mover { $name } hacia arriba
study-chapter-remove = Quitar { $name }
study-chapters-removed = Capítulos quitados
study-chapter-erase = Eliminar para siempre
study-bring-back = Recuperar

study-history = Historial
study-history-title = Versiones anteriores
study-history-intro = Si recuperas una, la versión actual del capítulo pasa a esta lista.
study-history-none = Este capítulo aún no tiene versiones anteriores.
study-version-size =
    { $plies ->
        [one] { $plies } media jugada
       *[other] { $plies } medias jugadas
    }, { $comments ->
        [one] { $comments } comentario
       *[other] { $comments } comentarios
    }

study-share = Compartir
study-anyone = Cualquiera con el enlace
study-class = Clase { $name }
study-right-none = Sin acceso
study-right-read = Puede leer
study-right-edit = Puede editar
study-link = Enlace del estudio
study-link-local = Este enlace solo funciona en este equipo, porque el servidor no está abierto a la red.
study-person = Nombre de un jugador
study-add-person = Añadir a este jugador

study-present = Dejar que sigan mi tablero
study-presenting = Los demás pueden seguir tu tablero.
study-somebody = Alguien
study-following = Estás siguiendo a { $name }.
study-presents = { $name } está mostrando un tablero.
study-follow = Seguir

find-title = Encuentra la jugada
find-ask = Encuentra la jugada
find-ask-text = Juegas con { color-small }.
find-go-on = Ahora encuentra la jugada siguiente.
find-done = Capítulo terminado
find-score =
    { $asked ->
        [one] Encontraste { $found } de { $asked } jugada al primer intento.
       *[other] Encontraste { $found } de { $asked } jugadas al primer intento.
    }
find-nothing = No tiene jugadas que encontrar.
find-again = Otra vez
find-next = Siguiente capítulo

repertoire-list = Tus repertorios
repertoire-for = Repertorio para
repertoire-none = Ningún bando
repertoire-of = Repertorio con { color-small }
repertoire-rating = Rating de tus rivales
repertoire-drill = Repasar
repertoire-ask = ¿Qué juegas aquí?
repertoire-again = Esa no está en tu repertorio. Prueba otra jugada.
repertoire-others = Tu repertorio también incluye { $moves }.
repertoire-no-cards = Aún no hay nada que repasar. Cada jugada de tu bando en el estudio se convierte en una tarjeta.
repertoire-chance = Te encontrarás con esto en cerca del { $percent } de las partidas.
repertoire-chance-rare = Te encontrarás con esto en menos del { $percent } de las partidas.
repertoire-holes = Lagunas
repertoire-holes-intro = Estas son las respuestas más probables para las que no tienes jugada. Elige una para prepararla.
repertoire-holes-none = Tienes respuesta para todas las jugadas probables.
repertoire-left-you = Te saliste de tu repertorio con **{ $move }**. Tenías previsto jugar { $expected }.
repertoire-left-opponent = Tu rival se salió de tu repertorio con **{ $move }**. Contabas con { $expected }.
repertoire-left-ended = Los dos bandos siguieron tu repertorio hasta el final. La partida continuó con **{ $move }**.
repertoire-left-nobody = Toda la partida estaba en tu repertorio.
repertoire-open = Verlo en { $name }
repertoire-prepare = Preparar una respuesta en { $name }
