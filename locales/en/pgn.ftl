### Reading PGN. These are also the English of the `tabiya-pgn` crate.

pgn-remark = line { $line }, column { $column }: { $reason }

## Files

pgn-unreadable = The file cannot be read: { $fault }.
pgn-unreadable-further = The file cannot be read any further: { $fault }.
input-other-format = { $format ->
    [zip] it is a zip archive or an office document. Unpack it, or save it as plain text
    [bzip2] it is a bzip2 archive. Unpack it first
    [xz] it is an xz archive. Unpack it first
    [seven-zip] it is a 7z archive. Unpack it first
    [rar] it is a RAR archive. Unpack it first
    [pdf] it is a PDF document. Save its text as a plain file
    [rtf] it is a rich text document. Save it as plain text
    [office] it is an office document. Save it as plain text
   *[utf-32] it is UTF-32 text. Save it as UTF-8
  }
input-cut-short = the { $format } archive is cut short
input-damaged = the { $format } archive is damaged ({ $detail })
input-unknown-encoding = "{ $name }" is not a known encoding. Name one such as utf-8, utf-16le, windows-1250, windows-1251 or windows-1252.
pgn-zero-bytes = There are zero bytes here: the file is damaged, is not text, or is UTF-16 without a byte-order mark at its start. Save it as UTF-8, or name its encoding, such as with --encoding utf-16le.
pgn-no-game = No game was found, only "{ $text }".
pgn-text-skipped = Text outside the game was skipped: "{ $text }".

## Limits

pgn-game-too-long = The game has more than { $limit } bytes, which is the limit.
pgn-comment-too-long = The comment has more than { $limit } bytes, which is the limit.
pgn-tag-too-long = The tag has more than { $limit } bytes, which is the limit.
pgn-too-many-tags = The game has more than { $limit } tags, which is the limit.
pgn-too-many-plies = The game has more than { $limit } half-moves, which is the limit.
pgn-too-many-variations = The game has more than { $limit } variations, which is the limit.
pgn-nested-too-deep = The game has more than { $limit } variations within each other, which is the limit.

## Tags and results

pgn-ends-in-tag = The file ends within a tag, so it is cut short.
pgn-tag-repeated = The tag "{ $name }" is repeated, and replaces "{ $earlier }".
pgn-tag-unclosed = The tag "{ $name }" has no closing ].
pgn-other-variant = The variant "{ $name }" is not supported, only standard chess and Chess960.
pgn-castling-dropped = The FEN's castling rights fit only Chess960 and were dropped. If the game is Chess960, add [Variant "Chess960"].
pgn-results-differ = The Result tag says { $tag }, but the moves end with { $marker }; { $result } was kept.
pgn-result-missing = The file ends without the game's result, so it may be cut short.
pgn-result-unknown = "{ $text }" is not a result that PGN knows, and became { $result }.
pgn-result-but-mate = The result is { $result }, but { $side } is checkmated.
pgn-result-but-stalemate = The result is { $result }, but the game ends in stalemate.
pgn-result-but-no-mate = The result is { $result }, but neither side has enough pieces to checkmate.

## Moves

# The number is such as "12." or "12...".
pgn-about-move = { $number } { $written }: { $remark }
pgn-not-a-move = "{ $text }" is not a move. Comments belong in {"{"}braces{"}"}.
pgn-no-pawn-captures = No pawn can capture from that file to the other.
pgn-several-pawns-capture = More than one pawn can capture from that file to the other.
pgn-false-mark = The { $mark }.
pgn-bishop-for-pawn = No pawn can take there, so the bishop was moved.
pgn-foreign-letter = "{ $text }" seems to use another language's piece letters{ $letter ->
    [A] {" "}(A is a bishop in Spanish and Italian)
    [C] {" "}(C is a knight in French, Spanish and Italian)
    [D] {" "}(D is a queen in German, French and Spanish)
    [F] {" "}(F is a bishop in French)
    [G] {" "}(G is a bishop in Polish)
    [H] {" "}(H is a queen in Polish)
    [L] {" "}(L is a bishop in German and Dutch)
    [P] {" "}(P is a knight in Dutch)
    [S] {" "}(S is a knight in German)
    [T] {" "}(T is a rook in German, French and Spanish)
    [W] {" "}(W is a rook in Polish)
   *[other] {""}
  }. PGN needs the English ones: K, Q, R, B and N.
pgn-likely-language = The game seems to be written in { $languages }: to read it, choose that language ({ $flags }).
pgn-language = { $code ->
    [de] German
    [es] Spanish
    [fr] French
    [ru] Russian
   *[ar] Arabic
  }
pgn-descriptive = "{ $text }" seems to be descriptive notation. PGN needs algebraic notation, such as e4 or Nf3.
pgn-drop = "{ $text }" drops a piece, as in the variant Crazyhouse, which is not supported.
pgn-not-a-glyph = "{ $text }" is not a glyph; those run from $0 to $255.
pgn-starts-late = These moves start at number { $written }, with no FEN tag to give the position.
pgn-misnumbered = Move { $due } is numbered { $written }, so moves may be missing or repeated.
pgn-has-pass = The moves include a pass, which the rules of chess do not allow.
pgn-pass-in-check = A side that is in check cannot pass.

## Comments

pgn-comment-unclosed = The comment "{ $text }" is never closed.
pgn-stray-brace = "{"}"}" closes no comment.
pgn-moves-after-semicolon = A ";" makes the rest of its line a comment, so these moves were not played.
pgn-first-brace-closes = This comment holds another "{"{"}", and ends at the first "{"}"}". If a "{"}"}" is missing, moves were taken for comment.
pgn-braces-balance = This comment holds another "{"{"}", and ends where its braces balance, so the moves in it were not played.
pgn-comment-prolonged = This "{"}"}" was taken to close the comment before it, which has one already.

## Variations

pgn-variation-continues = These moves go on from the last move, where a variation replaces it.
pgn-variation-became-comment = { $fault } The rest of the variation became a comment.
pgn-variation-without-move = "(" opens a variation, but no move comes before it to be replaced.
pgn-stray-bracket = ")" closes no variation.
pgn-variation-unclosed = The variation that "(" opens here is never closed.
pgn-variation-misplaced = A variation needs a move, from the position before the move that it replaces.
pgn-variation-too-deep = Variations may lie at most { $limit } deep within each other.
