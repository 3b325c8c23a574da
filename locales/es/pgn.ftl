pgn-remark = línea { $line }, columna { $column }: { $reason }

pgn-unreadable = No se puede leer el archivo: { $fault }.
pgn-unreadable-further = No se puede seguir leyendo el archivo: { $fault }.
input-other-format = { $format ->
    [zip] es un archivo zip o un documento de oficina. Descomprímelo o guárdalo como texto sin formato
    [bzip2] es un archivo bzip2. Descomprímelo primero
    [xz] es un archivo xz. Descomprímelo primero
    [seven-zip] es un archivo 7z. Descomprímelo primero
    [rar] es un archivo RAR. Descomprímelo primero
    [pdf] es un documento PDF. Guarda su texto en un archivo sin formato
    [rtf] es un documento de texto enriquecido. Guárdalo como texto sin formato
    [office] es un documento de oficina. Guárdalo como texto sin formato
   *[utf-32] es texto en UTF-32. Guárdalo como UTF-8
  }
input-cut-short = el archivo { $format } está incompleto
input-damaged = el archivo { $format } está dañado ({ $detail })
input-unknown-encoding = «{ $name }» no es una codificación conocida. Indica una como utf-8, utf-16le, windows-1250, windows-1251 o windows-1252.
pgn-zero-bytes = Aquí hay bytes nulos: el archivo está dañado, no es texto o es UTF-16 sin marca de orden de bytes al principio. Guárdalo como UTF-8 o indica su codificación, por ejemplo con --encoding utf-16le.
pgn-no-game = No se encontró ninguna partida, solo «{ $text }».
pgn-text-skipped = Se omitió texto que estaba fuera de la partida: «{ $text }».

pgn-game-too-long = La partida supera el límite de { $limit } bytes.
pgn-comment-too-long = El comentario supera el límite de { $limit } bytes.
pgn-tag-too-long = La etiqueta supera el límite de { $limit } bytes.
pgn-too-many-tags = La partida supera el límite de { $limit } etiquetas.
pgn-too-many-plies = La partida supera el límite de { $limit } medias jugadas.
pgn-too-many-variations = La partida supera el límite de { $limit } variantes.
pgn-nested-too-deep = La partida supera el límite de { $limit } variantes una dentro de otra.

pgn-ends-in-tag = El archivo termina dentro de una etiqueta, así que está incompleto.
pgn-tag-repeated = La etiqueta «{ $name }» está repetida y sustituye a «{ $earlier }».
pgn-tag-unclosed = A la etiqueta «{ $name }» le falta el ] de cierre.
pgn-other-variant = No se admite la modalidad «{ $name }», solo ajedrez estándar y Ajedrez 960.
pgn-castling-dropped = Los enroques del FEN solo valen en Ajedrez 960 y se descartaron. Si la partida es de Ajedrez 960, añade [Variant "Chess960"].
pgn-results-differ = La etiqueta Result dice { $tag }, pero las jugadas terminan con { $marker }; se conservó { $result }.
pgn-result-missing = El archivo termina sin el resultado de la partida, así que puede estar incompleto.
pgn-result-unknown = «{ $text }» no es un resultado válido en PGN y se cambió por { $result }.
pgn-result-but-mate = El resultado es { $result }, pero { $side-the } reciben mate.
pgn-result-but-stalemate = El resultado es { $result }, pero la partida termina en ahogado.
pgn-result-but-no-mate = El resultado es { $result }, pero ningún bando tiene piezas suficientes para dar mate.

pgn-about-move = { $number } { $written }: { $remark }
pgn-not-a-move = «{ $text }» no es una jugada. Los comentarios van entre {"{"}llaves{"}"}.
pgn-no-pawn-captures = Ningún peón puede capturar de esa columna a la otra.
pgn-several-pawns-capture = Más de un peón puede capturar de esa columna a la otra.
pgn-false-mark = El signo { $mark }.
pgn-bishop-for-pawn = Ningún peón puede capturar ahí, así que se movió el alfil.
pgn-foreign-letter = «{ $text }» parece usar letras de piezas que no son las inglesas{ $letter ->
    [A] {" "}(A es el alfil en español e italiano)
    [C] {" "}(C es el caballo en español, francés e italiano)
    [D] {" "}(D es la dama en español, alemán y francés)
    [F] {" "}(F es el alfil en francés)
    [G] {" "}(G es el alfil en polaco)
    [H] {" "}(H es la dama en polaco)
    [L] {" "}(L es el alfil en alemán y neerlandés)
    [P] {" "}(P es el caballo en neerlandés)
    [S] {" "}(S es el caballo en alemán)
    [T] {" "}(T es la torre en español, alemán y francés)
    [W] {" "}(W es la torre en polaco)
   *[other] {""}
  }. El PGN necesita las inglesas: K, Q, R, B y N.
pgn-likely-language = La partida parece estar escrita en { $languages }: para leerla, elige ese idioma ({ $flags }).
pgn-language = { $code ->
    [de] alemán
    [es] español
    [fr] francés
    [ru] ruso
   *[ar] árabe
  }
pgn-descriptive = «{ $text }» parece notación descriptiva. El PGN necesita notación algebraica, como e4 o Nf3.
pgn-drop = «{ $text }» introduce una pieza en el tablero, como en la modalidad Crazyhouse, que no se admite.
pgn-not-a-glyph = «{ $text }» no es un símbolo de anotación; esos van de $0 a $255.
pgn-starts-late = Estas jugadas empiezan en la número { $written }, sin una etiqueta FEN que dé la posición.
pgn-misnumbered = La jugada { $due } lleva el número { $written }, así que puede haber jugadas omitidas o repetidas.
pgn-has-pass = En una de las jugadas se pasa el turno, y las reglas del ajedrez no lo permiten.
pgn-pass-in-check = Un bando que está en jaque no puede pasar.

pgn-comment-unclosed = El comentario «{ $text }» no se cierra.
pgn-stray-brace = «{"}"}» no cierra ningún comentario.
pgn-moves-after-semicolon = Un «;» convierte el resto de su línea en comentario, así que estas jugadas no se hicieron.
pgn-first-brace-closes = Este comentario contiene otra «{"{"}» y termina en la primera «{"}"}». Si falta una «{"}"}», hay jugadas que se tomaron por comentario.
pgn-braces-balance = Este comentario contiene otra «{"{"}» y termina donde se cierran todas sus llaves, así que sus jugadas no se hicieron.
pgn-comment-prolonged = Esta «{"}"}» se tomó como cierre del comentario anterior, que ya tenía uno.

pgn-variation-continues = Estas jugadas siguen tras la última, cuando una variante debería sustituirla.
pgn-variation-became-comment = { $fault } El resto de la variante pasó a ser un comentario.
pgn-variation-without-move = «(» abre una variante, pero antes no hay ninguna jugada que sustituir.
pgn-stray-bracket = «)» no cierra ninguna variante.
pgn-variation-unclosed = La variante que «(» abre aquí no se cierra.
pgn-variation-misplaced = Una variante necesita una jugada, hecha desde la posición anterior a la jugada que sustituye.
pgn-variation-too-deep = Puede haber como máximo { $limit } variantes una dentro de otra.
