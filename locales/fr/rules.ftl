verbatim = { $text }
sentences = { $first } { $next }
list-and-more = { $rest }, { $next }
list-or-more = { $rest }, { $next }
list-and = { $rest } et { $last }
list-or = { $rest } ou { $last }

side = { $color ->
    [white] Blancs
   *[black] Noirs
  }
    .the = les { side }
    .capital = Les { side }
    .of = des { side }
    .to = aux { side }
piece = { $role ->
    [pawn] pion
    [knight] cavalier
    [bishop] fou
    [rook] tour
    [queen] dame
   *[king] roi
  }
    .the = { piece.pronoun } { piece }
    .capital = { $role ->
        [rook] La tour
        [queen] La dame
       *[other] Le { piece }
      }
    .of = { $role ->
        [rook] de la tour
        [queen] de la dame
       *[other] du { piece }
      }
    .your = { $role ->
        [rook] ta tour
        [queen] ta dame
       *[other] ton { piece }
      }
    .one = un{ piece.ending } { piece }
    .plural = { piece }s
    .pronoun = { $role ->
        [rook] la
        [queen] la
       *[other] le
      }
    .ending = { $role ->
        [rook] e
        [queen] e
       *[other] {""}
      }
piece-at = { piece } en { $square }
    .the = { piece.the } en { $square }
    .capital = { piece.capital } en { $square }
    .of = { piece.of } en { $square }
    .your = { piece.your } en { $square }
    .one = { piece.one } en { $square }
    .plural = { piece.plural } en { $square }
    .pronoun = { piece.pronoun }
    .ending = { piece.ending }
move = { $san }

refusal-empty = Tape un coup, comme e4, Cf3, exd5, O-O ou e2e4.
refusal-pass = Tu ne peux pas passer ton tour : aux échecs, il faut jouer.
refusal-not-a-move = « { $text } » n’est pas un coup. { refusal-empty }
refusal-must-promote = En { $to }, le pion doit être promu en dame, tour, fou ou cavalier. Choisis { $choices }.
refusal-ambiguous = Cela correspond à plusieurs coups. Choisis { $choices }.
refusal-choice = { $san } (depuis { $from })
refusal-false-mark = Dans le coup de { $from } à { $to }, le signe { $mark }. Pour le jouer quand même, tape { $san }.
false-capture = « x » est de trop, car il n’y a rien à prendre
false-en-passant = « e.p. » est de trop, car aucun pion n’est pris en passant
false-check = « + » est de trop, car il n’y a pas échec
false-mate = « # » est de trop, car il n’y a pas mat
refusal-empty-square = Il n’y a pas de pièce en { $square } : la case est vide.
refusal-opponents-piece = { $owner-color ->
    [white] { $piece-capital } est aux Blancs, et c’est aux Noirs de jouer.
   *[black] { $piece-capital } est aux Noirs, et c’est aux Blancs de jouer.
  }
refusal-no-such-piece = Tu n’as pas de { $piece } qui puisse aller en { $to }.
refusal-none-on-file = Sur la colonne { $file }, tu n’as pas de { $piece } qui puisse aller en { $to }.
refusal-none-on-rank = Sur la rangée { $rank }, tu n’as pas de { $piece } qui puisse aller en { $to }.
refusal-none-reaches = Tes { $piece-plural } en { $squares } ne peuvent pas aller en { $to } : { refusal-rule }.
refusal-shape = { $piece-capital } ne peut pas aller en { $to } : { refusal-rule }.
refusal-rule = { $piece-role ->
    [pawn] le pion avance d’une case, ou de deux à son premier coup, et prend en diagonale
    [knight] le cavalier saute en L, deux cases tout droit puis une sur le côté
    [bishop] le fou ne se déplace qu’en diagonale
    [rook] la tour ne se déplace qu’en ligne droite, sur une rangée ou une colonne
    [queen] la dame ne se déplace que sur une rangée, une colonne ou une diagonale
   *[king] le roi se déplace d’une case, dans n’importe quelle direction
  }
refusal-stays-put = { $piece-capital } est déjà là, et tu ne peux pas passer ton tour.
refusal-own-piece = Il y a déjà { $piece-your } en { $square }, et tu ne peux pas prendre tes propres pièces.
refusal-blocked = { $piece-capital } ne peut pas aller en { $to } : { $blocker-the } lui barre la route.
refusal-pawn-backwards = Le pion en { $from } ne peut pas aller en { $to } : un pion ne recule jamais.
refusal-pawn-double-step = Le pion en { $from } ne peut pas aller en { $to } : un pion ne peut avancer de deux cases qu’à son premier coup.
refusal-pawn-captures-ahead = Le pion en { $from } est bloqué par { $blocker-the } : un pion prend en diagonale, pas droit devant.
refusal-pawn-captures-nothing = Le pion en { $from } ne va en diagonale que pour prendre, et il n’y a rien en { $to }.
refusal-en-passant-expired = Le pion en { $from } ne peut pas prendre en { $to } : la prise en passant n’est permise que si le pion en { $victim } vient juste d’avancer de deux cases.
refusal-cannot-promote = { $piece-capital } ne peut pas être promu{ $piece-ending } en { $to } : la promotion est réservée au pion qui atteint la dernière rangée.
refusal-promotion-role = En { $to }, un pion ne peut pas être { $piece-one } : transforme-le en dame, tour, fou ou cavalier.
refusal-pinned = { $piece-capital } est cloué{ $piece-ending } sur ton roi par { $pinner-the }.
refusal-in-check = Ton roi en { $king } est mis en échec par { $checker-the }, et ce coup ne pare pas l’échec.
refusal-double-check = Ton roi en { $king } subit l’échec double { $first-of } et { $second-of } : seul le roi peut bouger.
refusal-into-check = { $attacker-role ->
    [king] En { $to }, ton roi serait en échec, à côté { $attacker-of } : les rois ne se touchent jamais.
   *[other] En { $to }, ton roi serait en échec : { $attacker-the } attaque cette case.
  }
refusal-protected = { $victim-capital } est protégé{ $victim-ending } par { $protector-the } : ton roi serait en échec sur cette case.
refusal-en-passant-exposes-king = La prise en passant enlèverait les pions de { $from } et de { $victim }, et { $attacker-the } ferait échec à ton roi en { $king }.
refusal-castling-as-step = Le roi en { $from } ne peut aller en { $to } que par le roque, qui s’écrit { $san }.

castling-refused = { $side ->
    [king] Tu ne peux pas faire le petit roque
   *[queen] Tu ne peux pas faire le grand roque
  }
castling-king-moved = { castling-refused } : ton roi est allé en { $king }, il a donc perdu le droit de roquer.
castling-rook-gone = { castling-refused } : tu n’as pas de tour en { $home } ; elle a bougé ou a été prise.
castling-no-rook = { castling-refused } : ton roi en { $king } n’a pas de tour de ce côté.
castling-right-lost = { castling-refused } : ton roi en { $king } ou ta tour en { $rook } a déjà bougé, ce roque n’est donc plus permis.
castling-in-check = { castling-refused } : ton roi en { $king } est mis en échec par { $checker-the }.
castling-blocked = { castling-refused } : { $blocker-the } barre la route.
castling-through-check = { castling-refused } : ton roi passerait par la case { $square }, attaquée par { $attacker-the }.
castling-into-check = { castling-refused } : ton roi serait en échec sur la case { $square }, attaquée par { $attacker-the }.

outcome-win = { $cause ->
    [checkmate] { $winner-capital } gagnent par échec et mat.
    [resignation] { $winner-capital } gagnent par abandon.
    [timeout] { $winner-capital } gagnent au temps.
    [abandonment] { $winner-capital } gagnent : l’adversaire a quitté la partie.
    [agreement] { $winner-capital } gagnent d’un commun accord.
   *[other] { $winner-capital } gagnent.
  }
outcome-draw = { $cause ->
    [stalemate] Nulle par pat.
    [insufficient] Nulle : aucun camp n’a assez de pièces pour mater.
    [dead] Nulle : aucun camp ne peut plus mater.
    [seventyfive] Nulle après 75 coups sans prise ni coup de pion.
    [fivefold] Nulle : la même position est apparue cinq fois.
    [fifty] Nulle après 50 coups sans prise ni coup de pion.
    [threefold] Nulle : la même position est apparue trois fois.
    [agreement] Nulle d’un commun accord.
    [resignation] Nulle : un camp a abandonné, mais l’autre ne pouvait pas mater.
    [timeout] Nulle : le temps est écoulé, mais l’autre camp ne pouvait pas mater.
    [abandonment] Nulle : un joueur a quitté la partie.
   *[other] Nulle.
  }

rules-game-over = La partie est terminée. { $outcome }
rules-out-of-time = Le coup est arrivé après la fin du temps.
rules-nothing-to-claim = On ne peut réclamer la nulle que si une position est apparue trois fois, ou après 50 coups sans prise ni coup de pion.
rules-too-few-moves = { $played ->
    [0] Aucun demi-coup n’a été joué : impossible d’en reprendre { $asked }.
    [one] Un seul demi-coup a été joué : impossible d’en reprendre { $asked }.
   *[other] Seuls { $played } demi-coups ont été joués : impossible d’en reprendre { $asked }.
  }

notation-illegal = { $written } n’est pas un coup légal dans cette position
notation-ambiguous = { $written } correspond à plusieurs coups dans cette position
notation-not-san = « { $text } » n’est pas un coup en notation algébrique anglaise (SAN), comme Nf3 ou exd5
notation-not-uci = « { $text } » n’est pas un coup en notation UCI, comme e2e4 ou e7e8q

position-no-king = { $side-capital } n’ont pas de roi.
position-several-kings = { $side-capital } ont plusieurs rois.
position-too-many-pieces = { $side-capital } ont plus de 16 pièces.
position-too-many-pawns = { $side-capital } ont plus de 8 pions.
position-pawn-on-back-rank = Le pion en { $square } ne peut être ni sur la première ni sur la dernière rangée.
position-kings-touch = Les rois ne peuvent pas être côte à côte.
position-waiting-side-in-check = { $side-capital } sont en échec, mais c’est à l’autre camp de jouer.
position-too-many-checkers = { $side-capital } sont mis en échec par trois pièces ou plus, ce qu’aucun coup ne peut produire.

fen-empty = Le FEN est vide.
fen-rank-count = L’échiquier du FEN doit avoir 8 rangées séparées par « / », mais il en a { $count }.
fen-rank-length = La rangée { $rank } du FEN, « { $text } », ne décrit pas exactement 8 cases.
fen-piece = Dans le FEN, { $letter } n’est ni une lettre de pièce (KQRBNP, kqrbnp) ni un chiffre de 1 à 8.
fen-turn = Dans le FEN, le trait doit être « w » ou « b », pas « { $text } ».
fen-castling = Dans le FEN, les roques s’écrivent « - », ou avec KQkq ou des lettres de colonne, pas « { $text } ».
fen-en-passant = Dans le FEN, la prise en passant doit être « - » ou une case, pas « { $text } ».
fen-counter = Dans le FEN, les compteurs de coups doivent être des entiers de 0 à 4294967295, pas « { $text } ».
fen-trailing = Le FEN contient « { $text } » après ses six champs.

control-syntax = « { $text } » n’est pas une cadence. Écris minutes+secondes, comme 5+3 ; 15d5 pour un délai ; 40/90,30 pour des périodes ; ou 5+0:3+0 pour les Blancs et les Noirs.
control-no-time = Une cadence doit avoir du temps ou un incrément.
control-too-long = Dans une cadence, aucun temps ne peut dépasser un an.
control-period-count = Une cadence compte de 1 à { $limit } périodes.
control-endless-period = Chaque période, sauf la dernière, doit avoir un nombre de coups, comme dans 40/90,30.
