class-for-teachers = Esta página es para docentes. El administrador del sitio puede nombrarte docente.
class-new = Nueva clase
class-new-intro = Solo la clase y sus docentes pueden ver a sus alumnos.
class-name = Nombre de la clase
class-name-example = 5B
class-create = Crear la clase
class-archive = Archivadas
class-is-archived = Archivada
class-attendance = Presentes: { $present } de { $pupils }
class-taught-by = A cargo de { $names }
class-sections = Secciones de la página de la clase
class-pupils = Alumnos
class-classmates = Compañeros
class-settings = Ajustes
class-private = Solo tu clase y tus profes pueden verte y ver tus partidas.
class-present = Presente
class-tournament = Crear un torneo
class-tournament-intro = Los alumnos presentes quedan inscritos al momento. Solo la clase puede verlo y participar.
class-more-about = Más sobre { $name }
class-add-pupils = Añadir alumnos
class-add-intro = Pega sus nombres, o suelta aquí el archivo CSV de la hoja de cálculo.
class-list = Lista de nombres
class-list-example = Un nombre por línea
class-read-list = Comprobar la lista
class-names-read = Desmarca los que no sean alumnos
class-line-remark = Línea { $line }: { $text }
class-line-left-out = La línea { $line } queda fuera. { $text }
class-add-these =
    { $count ->
        [one] Añadir { $count } alumno
       *[other] Añadir { $count } alumnos
    }
class-change-list = Cambiar la lista
class-print-cards = Imprimir las tarjetas
class-cards-waiting =
    { $count ->
        [one] Puedes imprimir { $count } tarjeta nueva mientras esta pestaña siga abierta.
       *[other] Puedes imprimir { $count } tarjetas nuevas mientras esta pestaña siga abierta.
    }
class-new-card = Nueva tarjeta
class-new-card-text = La tarjeta anterior ya no sirve. El alumno puede escanear esta desde tu pantalla.
class-new-cards = Renovar todas las tarjetas
class-new-cards-warning = Las tarjetas anteriores dejan de servir, y se cierra la sesión de todos los alumnos.
class-real-name = Nombre real
class-export-pupil = Descargar todos sus datos
class-delete-pupil = Eliminar de forma definitiva
class-delete-pupil-warning = Se eliminan para siempre la cuenta, el nombre, los ratings, el chat y el trabajo de { $name }. Sus rivales conservan las partidas, sin el nombre.
class-move = Pasar a otra clase
class-move-text = Los alumnos conservan sus tarjetas, sus partidas y su progreso. A partir de entonces solo los ve la nueva clase.
class-move-to = Nueva clase
class-move-nowhere = No tienes otra clase. Crea una, o pídele a un colega que te añada a la suya.
class-all = Marcar todos
class-this = Esta clase
class-chat = Chat
class-chat-hint = Los alumnos pueden escribir a su rival durante la partida.
class-language = Idioma de los alumnos
class-no-language = El de cada navegador
class-move-up-text = En un nuevo año escolar, la clase cambia de nombre y conserva sus tarjetas y partidas.
class-move-up = Pasar de curso
class-rename = Cambiar el nombre
class-archive-text = Cuando la clase deje de reunirse, archívala.
class-do-archive = Archivar la clase
class-archive-warning = Los alumnos ya no podrán iniciar sesión, y sus partidas en juego se dan por perdidas. Todo lo demás se conserva, y puedes recuperar la clase.
class-archived-text = La clase está archivada, así que sus alumnos no pueden iniciar sesión.
class-bring-back = Recuperarla
class-delete = Eliminar la clase
class-delete-warning =
    { $count ->
        [0] La clase se elimina para siempre.
        [one] Se eliminan para siempre la clase, su alumno y todo su trabajo.
       *[other] Se eliminan para siempre la clase, sus { $count } alumnos y todo su trabajo.
    }
class-teachers = Docentes
class-teachers-intro = Todos ven los nombres reales de los alumnos y pueden hacer lo mismo que tú.
class-colleague = Cuenta de un colega
class-add-teacher = Añadir como docente
class-remove-teacher = Quitar
class-remove-teacher-warning = { $name } ya no verá esta clase.
card-title = Tarjetas de acceso
card-intro = Imprímelas antes de cerrar esta pestaña, y recórtalas.
card-print = Imprimir
card-back = Volver a la clase
card-forget = Retirar de la pantalla
card-forget-warning = Las tarjetas siguen sirviendo, pero ya no se podrán ver ni imprimir.
card-none = No hay tarjetas pendientes. Una tarjeta solo se muestra al crearla, así que dale una nueva a quien haya perdido la suya.
card-qr = Código QR de { $name }
card-how = Escanea esto, o escribe el código en { $address }
card-open-room = La dirección de estas tarjetas solo funciona en este equipo. Abre Tabiya a la sala en { $link }, y luego vuelve para imprimirlas.
card-local-only = La dirección de estas tarjetas solo funciona en este equipo. Antes de imprimir, pídele al administrador que abra Tabiya a la sala.
card-sign-in = Entra con tu tarjeta
card-sign-in-intro = Escribe el código de tu tarjeta, o escanéala con la cámara.
card-code = Código
card-no-card = Entrar con nombre y contraseña
card-have-card = Tengo una tarjeta de mi profe
