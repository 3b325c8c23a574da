pgn-remark = ligne { $line }, colonne { $column } : { $reason }

pgn-unreadable = Impossible de lire le fichier : { $fault }.
pgn-unreadable-further = Impossible de lire la suite du fichier : { $fault }.
input-other-format = { $format ->
    [zip] c’est une archive zip ou un document bureautique. Décompresse-le, ou enregistre-le en texte brut
    [bzip2] c’est une archive bzip2. Décompresse-la d’abord
    [xz] c’est une archive xz. Décompresse-la d’abord
    [seven-zip] c’est une archive 7z. Décompresse-la d’abord
    [rar] c’est une archive RAR. Décompresse-la d’abord
    [pdf] c’est un document PDF. Enregistre son contenu en texte brut
    [rtf] c’est un document en texte enrichi. Enregistre-le en texte brut
    [office] c’est un document bureautique. Enregistre-le en texte brut
   *[utf-32] c’est du texte UTF-32. Enregistre-le en UTF-8
  }
input-cut-short = l’archive { $format } est tronquée
input-damaged = l’archive { $format } est endommagée ({ $detail })
input-unknown-encoding = « { $name } » n’est pas un encodage connu. Indique par exemple utf-8, utf-16le, windows-1250, windows-1251 ou windows-1252.
pgn-zero-bytes = Il y a ici des octets nuls : le fichier est endommagé, n’est pas du texte, ou est en UTF-16 sans indicateur d’ordre des octets au début. Enregistre-le en UTF-8, ou indique son encodage, par exemple avec --encoding utf-16le.
pgn-no-game = Aucune partie n’a été trouvée, seulement « { $text } ».
pgn-text-skipped = Du texte hors de la partie a été ignoré : « { $text } ».

pgn-game-too-long = La partie dépasse la limite de { $limit } octets.
pgn-comment-too-long = Le commentaire dépasse la limite de { $limit } octets.
pgn-tag-too-long = La balise dépasse la limite de { $limit } octets.
pgn-too-many-tags = La partie dépasse la limite de { $limit } balises.
pgn-too-many-plies = La partie dépasse la limite de { $limit } demi-coups.
pgn-too-many-variations = La partie dépasse la limite de { $limit } variantes.
pgn-nested-too-deep = La partie dépasse la limite de { $limit } variantes imbriquées.

pgn-ends-in-tag = Le fichier s’arrête au milieu d’une balise : il est tronqué.
pgn-tag-repeated = La balise « { $name } » est répétée et remplace « { $earlier } ».
pgn-tag-unclosed = Il manque le ] à la fin de la balise « { $name } ».
pgn-other-variant = Le type de jeu « { $name } » n’est pas pris en charge : seuls les échecs standard et les échecs 960 le sont.
pgn-castling-dropped = Les roques du FEN ne conviennent qu’aux échecs 960 et ont été ignorés. Si c’est une partie d’échecs 960, ajoute [Variant "Chess960"].
pgn-results-differ = La balise Result indique { $tag }, mais les coups se terminent par { $marker } ; { $result } a été retenu.
pgn-result-missing = Le fichier se termine sans le résultat de la partie : il est peut-être tronqué.
pgn-result-unknown = « { $text } » n’est pas un résultat connu en PGN et a été remplacé par { $result }.
pgn-result-but-mate = Le résultat est { $result }, mais { $side-the } sont mat.
pgn-result-but-stalemate = Le résultat est { $result }, mais la partie se termine par un pat.
pgn-result-but-no-mate = Le résultat est { $result }, mais aucun camp n’a assez de pièces pour mater.

pgn-about-move = { $number } { $written } : { $remark }
pgn-not-a-move = « { $text } » n’est pas un coup. Les commentaires se mettent entre {"{"}accolades{"}"}.
pgn-no-pawn-captures = Aucun pion ne peut prendre de cette colonne vers l’autre.
pgn-several-pawns-capture = Plusieurs pions peuvent prendre de cette colonne vers l’autre.
pgn-false-mark = Le signe { $mark }.
pgn-bishop-for-pawn = Aucun pion ne peut prendre sur cette case : c’est donc le fou qui a été joué.
pgn-foreign-letter = « { $text } » semble utiliser les lettres de pièces d’une autre langue{ $letter ->
    [A] {" "}(A est le fou en espagnol et en italien)
    [C] {" "}(C est le cavalier en français, en espagnol et en italien)
    [D] {" "}(D est la dame en français, en allemand et en espagnol)
    [F] {" "}(F est le fou en français)
    [G] {" "}(G est le fou en polonais)
    [H] {" "}(H est la dame en polonais)
    [L] {" "}(L est le fou en allemand et en néerlandais)
    [P] {" "}(P est le cavalier en néerlandais)
    [S] {" "}(S est le cavalier en allemand)
    [T] {" "}(T est la tour en français, en allemand et en espagnol)
    [W] {" "}(W est la tour en polonais)
   *[other] {""}
  }. Le PGN demande les lettres anglaises : K, Q, R, B et N.
pgn-likely-language = La partie semble écrite en { $languages } : pour la lire, choisis cette langue ({ $flags }).
pgn-language = { $code ->
    [de] allemand
    [es] espagnol
    [fr] français
    [ru] russe
   *[ar] arabe
  }
pgn-descriptive = « { $text } » semble être en notation descriptive. Le PGN demande la notation algébrique, comme e4 ou Nf3.
pgn-drop = « { $text } » parachute une pièce, comme au Crazyhouse, qui n’est pas pris en charge.
pgn-not-a-glyph = « { $text } » n’est pas un code d’annotation ; ils vont de $0 à $255.
pgn-starts-late = Ces coups commencent au numéro { $written }, sans balise FEN pour donner la position.
pgn-misnumbered = Le coup { $due } porte le numéro { $written } : des coups sont peut-être oubliés ou répétés.
pgn-has-pass = Un camp passe son tour, ce que les règles des échecs ne permettent pas.
pgn-pass-in-check = Un camp en échec ne peut pas passer son tour.

pgn-comment-unclosed = Le commentaire « { $text } » n’est jamais refermé.
pgn-stray-brace = « {"}"} » ne ferme aucun commentaire.
pgn-moves-after-semicolon = Un « ; » transforme le reste de la ligne en commentaire : ces coups n’ont donc pas été joués.
pgn-first-brace-closes = Ce commentaire contient une autre « {"{"} » et s’arrête à la première « {"}"} ». S’il manque une « {"}"} », des coups ont été pris pour du commentaire.
pgn-braces-balance = Ce commentaire contient une autre « {"{"} » et s’arrête là où ses accolades s’équilibrent : les coups qu’il contient n’ont donc pas été joués.
pgn-comment-prolonged = Cette « {"}"} » a été prise pour la fin du commentaire précédent, qui en a déjà une.

pgn-variation-continues = Ces coups font suite au dernier coup, alors qu’une variante le remplace.
pgn-variation-became-comment = { $fault } Le reste de la variante est devenu un commentaire.
pgn-variation-without-move = « ( » ouvre une variante, mais il n’y a pas de coup à remplacer avant elle.
pgn-stray-bracket = « ) » ne ferme aucune variante.
pgn-variation-unclosed = La variante ouverte ici par « ( » n’est jamais refermée.
pgn-variation-misplaced = Une variante doit avoir un coup, joué depuis la position qui précède le coup remplacé.
pgn-variation-too-deep = Les variantes peuvent s’imbriquer sur { $limit } niveaux au plus.
