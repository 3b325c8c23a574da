setup-title = Configurar Tabiya
setup-intro = El administrador da acceso a otros dispositivos, crea clases y se ocupa de las copias de seguridad.
setup-password-hint = Al menos 8 caracteres. Guárdala bien: no se puede recuperar por correo.
setup-as = Tu cuenta, { $name }, pasa a ser la de administrador.
setup-action = Administrar este sitio
setup-done = Listo: ya administras este sitio.
room-title = Otros dispositivos
room-switch = Abrir a la sala
room-switch-hint = Puede entrar cualquier dispositivo de la red de este equipo. Sigue así después de reiniciar.
room-by-settings = Los ajustes de este servidor deciden quién puede conectarse.
room-no-network = Este equipo no está en ninguna red. Conéctate al wifi o crea un punto de acceso, y la dirección aparecerá aquí.
room-fault = No se pudo abrir una dirección: { $cause }
room-scan = Escanea el código, o escribe esto en un navegador:
room-local-name = La mayoría de los dispositivos también reconocen este nombre, que nunca cambia:
room-enlarge = Ver en grande
room-join = Únete
room-which-address = Este equipo tiene varias direcciones. Si los dispositivos no se conectan, prueba otra:
room-trouble = Si Windows lo pregunta, permite el acceso de Tabiya en el firewall. El wifi para invitados suele aislar los dispositivos; el punto de acceso de un teléfono, no.
backups-title = Copias de seguridad
backups-elsewhere = Con PostgreSQL, haz las copias con { $command }
backups-daily =
    { $count ->
        [0] Las copias diarias están desactivadas.
        [one] Cada día que Tabiya está en marcha se hace una copia, y se conserva la última.
       *[other] Cada día que Tabiya está en marcha se hace una copia, y se conservan las últimas { $count }.
    }
backups-advice = Descarga una de vez en cuando y guárdala en un lugar seguro, fuera de este equipo. Contiene los datos de todos.
backups-folder = Están en { $folder }
backups-make = Hacer una copia
backups-upload = Restaurar desde un archivo
backups-download = Descargar
backups-restore = Restaurar
backups-delete = Eliminar esta copia
backups-delete-warning = No se podrá recuperar. Lo que hay ahora en el sitio queda como está.
backups-kind-daily = Diaria
backups-kind-manual = Manual
backups-kind-uploaded = De un archivo
backups-kind-replaced = Antes de restaurar
backups-restore-title = Restaurar esta copia
backups-contents =
    Contiene { $users ->
        [one] { $users } jugador
       *[other] { $users } jugadores
    } y { $games ->
        [one] { $games } partida
       *[other] { $games } partidas
    }.
backups-restore-warning = Sustituye todo lo que hay en este sitio, y todos pierden la conexión un momento. Tú sigues administrándolo, con tu contraseña actual.
backups-restore-undo = Antes se hace una copia de lo que hay ahora, por si cambias de idea.
backups-restored = Se restauró la copia de seguridad.
