app-name = Tabiya
save = Guardar
delete = Eliminar
done = Listo
show-more = Ver más
choose-file = Elegir un archivo
count-games =
    { $count ->
        [one] { $count } partida
       *[other] { $count } partidas
    }
count-moves =
    { $count ->
        [one] { $count } jugada
       *[other] { $count } jugadas
    }
players = { $white } – { $black }
go-home = Ir al inicio
loading = Cargando
retry = Reintentar
close = Cerrar
cancel = Cancelar
accept = Aceptar
decline = Rechazar
previous = Anterior
next = Siguiente
page = Página { $number }
qr-code = El enlace como código QR
copy = Copiar
copied = Copiado.
copy-failed = Este navegador no dejó copiarlo. Selecciona el texto y cópialo tú.
nothing-to-download = No hay partidas que descargar.
unreachable = No se puede conectar con el servidor. Comprueba que esté en marcha y que tengas conexión.
reconnecting = Se perdió la conexión. Reconectando…
needs-account = En este sitio hace falta una cuenta para jugar. Inicia sesión.
unexpected = Algo salió mal. Inténtalo de nuevo.
file-unreadable = No se pudo leer el archivo.
file-read-as = Las letras se leyeron como «{ $sample }». Si no es correcto, elige la codificación del archivo.
file-encoding = Codificación
encoding-detect = Detectarla
encoding-utf-8 = Unicode (UTF-8)
encoding-windows-1252 = Europa occidental (Windows-1252)
encoding-windows-1250 = Europa central (Windows-1250)
encoding-iso-8859-2 = Europa central (ISO 8859-2)
encoding-windows-1251 = Cirílico (Windows-1251)
encoding-koi8-r = Cirílico (KOI8-R)
encoding-ibm866 = Cirílico (DOS)
encoding-windows-1253 = Griego (Windows-1253)
encoding-windows-1254 = Turco (Windows-1254)
encoding-windows-1255 = Hebreo (Windows-1255)
encoding-windows-1256 = Árabe (Windows-1256)
encoding-windows-1257 = Báltico (Windows-1257)
encoding-windows-1258 = Vietnamita (Windows-1258)
encoding-macintosh = Europa occidental (Mac)
encoding-gbk = Chino (GBK)
encoding-big5 = Chino (Big5)
encoding-shift_jis = Japonés (Shift JIS)
encoding-euc-kr = Coreano (EUC-KR)
color-name =
    { $color ->
        [white] Blancas
       *[black] Negras
    }
color-small =
    { $color ->
        [white] blancas
       *[black] negras
    }
role-name =
    { $role ->
        [pawn] peón
        [knight] caballo
        [bishop] alfil
        [rook] torre
        [queen] dama
       *[king] rey
    }
