verbatim = { $text }
sentences = { $first } { $next }
list-and-more = { $rest }, { $next }
list-or-more = { $rest }, { $next }
list-and = { $rest } und { $last }
list-or = { $rest } oder { $last }

side = { $color ->
    [white] Weiß
   *[black] Schwarz
  }
piece = { piece-plain }
    .capital = { $role ->
        [queen] Die Dame
       *[other] Der { piece-plain }
      }
    .accusative = { $role ->
        [queen] die Dame
       *[other] den { piece-oblique }
      }
    .dative = { $role ->
        [queen] der Dame
       *[other] dem { piece-oblique }
      }
    .by = { $role ->
        [queen] von der Dame
       *[other] vom { piece-oblique }
      }
    .genitive = { $role ->
        [pawn] des Bauern
        [queen] der Dame
       *[other] des { piece-plain }s
      }
    .one = { $role ->
        [queen] eine Dame
       *[other] ein { piece-plain }
      }
    .none = { $role ->
        [queen] keine Dame
       *[other] keinen { piece-oblique }
      }
    .your = { $role ->
        [queen] deine Dame
       *[other] deinen { piece-oblique }
      }
    .plural = { $role ->
        [pawn] Bauern
        [knight] Springer
        [bishop] Läufer
        [rook] Türme
        [queen] Damen
       *[king] Könige
      }
piece-at = { piece } auf { $square }
    .capital = { piece.capital } auf { $square }
    .accusative = { piece.accusative } auf { $square }
    .dative = { piece.dative } auf { $square }
    .by = { piece.by } auf { $square }
    .genitive = { piece.genitive } auf { $square }
    .one = { piece.one } auf { $square }
    .none = { piece.none } auf { $square }
    .your = { piece.your } auf { $square }
    .plural = { piece.plural } auf { $square }
piece-plain = { $role ->
    [pawn] Bauer
    [knight] Springer
    [bishop] Läufer
    [rook] Turm
    [queen] Dame
   *[king] König
  }
piece-oblique = { $role ->
    [pawn] Bauern
   *[other] { piece-plain }
  }
move = { $san }

refusal-empty = Gib einen Zug ein, zum Beispiel e4, Sf3, exd5, O-O oder e2e4.
refusal-pass = Aussetzen geht nicht: Wer dran ist, muss ziehen.
refusal-not-a-move = „{ $text }“ ist kein Zug. { refusal-empty }
refusal-must-promote = Der Bauer muss auf { $to } in Dame, Turm, Läufer oder Springer umgewandelt werden. Wähle { $choices }.
refusal-ambiguous = Das passt zu mehreren Zügen. Wähle { $choices }.
refusal-choice = { $san } (von { $from })
refusal-false-mark = Beim Zug von { $from } nach { $to } stimmt etwas nicht: { $mark }. Willst du ihn trotzdem spielen, gib { $san } ein.
false-capture = „x“ ist falsch, denn es gibt nichts zu schlagen
false-en-passant = „e.p.“ ist falsch, denn kein Bauer wird en passant geschlagen
false-check = „+“ ist falsch, denn der Zug gibt kein Schach
false-mate = „#“ ist falsch, denn der Zug setzt nicht matt
refusal-empty-square = Auf { $square } steht keine Figur: Das Feld ist leer.
refusal-opponents-piece = { $owner-color ->
    [white] { $piece-capital } gehört Weiß, aber Schwarz ist am Zug.
   *[black] { $piece-capital } gehört Schwarz, aber Weiß ist am Zug.
  }
refusal-relative = { $piece-role ->
    [queen] die
   *[other] der
  }
refusal-no-such-piece = Du hast { $piece-none }, { refusal-relative } nach { $to } ziehen könnte.
refusal-none-on-file = Du hast auf der { $file }-Linie { $piece-none }, { refusal-relative } nach { $to } ziehen könnte.
refusal-none-on-rank = Du hast auf der { $rank }. Reihe { $piece-none }, { refusal-relative } nach { $to } ziehen könnte.
refusal-none-reaches = Deine { $piece-plural } auf { $squares } kommen nicht nach { $to }: { refusal-rule }.
refusal-shape = { $piece-capital } kommt nicht nach { $to }: { refusal-rule }.
refusal-rule = { $piece-role ->
    [pawn] Ein Bauer zieht ein Feld vor, im ersten Zug auch zwei, und schlägt schräg
    [knight] Ein Springer springt wie ein L, zwei Felder geradeaus und eins zur Seite
    [bishop] Ein Läufer zieht nur auf Diagonalen
    [rook] Ein Turm zieht nur gerade, auf einer Reihe oder Linie
    [queen] Eine Dame zieht nur auf einer Reihe, Linie oder Diagonale
   *[king] Ein König zieht ein Feld weit, egal in welche Richtung
  }
refusal-stays-put = { $piece-capital } steht schon dort, und aussetzen darfst du nicht.
refusal-own-piece = Auf { $square } steht schon { $piece-one } von dir. Eigene Figuren darfst du nicht schlagen.
refusal-blocked = { $piece-capital } kommt nicht nach { $to }: { $blocker-capital } steht im Weg.
refusal-pawn-backwards = Der Bauer auf { $from } kann nicht nach { $to }: Ein Bauer zieht nie rückwärts.
refusal-pawn-double-step = Der Bauer auf { $from } kommt nicht nach { $to }: Zwei Felder darf ein Bauer nur in seinem ersten Zug gehen.
refusal-pawn-captures-ahead = Der Bauer auf { $from } wird { $blocker-by } blockiert: Ein Bauer schlägt schräg, nicht geradeaus.
refusal-pawn-captures-nothing = Der Bauer auf { $from } zieht nur schräg, wenn er schlägt, und auf { $to } steht nichts.
refusal-en-passant-expired = Der Bauer auf { $from } kann nicht auf { $to } schlagen: En passant geht nur direkt nach dem Doppelschritt des Bauern auf { $victim }.
refusal-cannot-promote = { $piece-capital } kann auf { $to } nicht umgewandelt werden: Das geht nur mit einem Bauern, der die letzte Reihe erreicht.
refusal-promotion-role = { $piece-role ->
    [pawn] Auf { $to } darf der Bauer kein Bauer bleiben
   *[other] Auf { $to } darf der Bauer kein { $piece } werden
  }: Wandle ihn in Dame, Turm, Läufer oder Springer um.
refusal-pinned = { $piece-capital } wird { $pinner-by } an deinen König gefesselt.
refusal-in-check = { $checker-capital } gibt deinem König auf { $king } Schach, und dieser Zug wehrt das Schach nicht ab.
refusal-double-check = Dein König auf { $king } steht im Doppelschach, { $first-by } und { $second-by }. Darum darf nur der König ziehen.
refusal-into-check = { $attacker-role ->
    [king] Auf { $to } stünde dein König im Schach, direkt neben { $attacker-dative }: Könige dürfen nie nebeneinanderstehen.
   *[other] Auf { $to } stünde dein König im Schach: { $attacker-capital } greift das Feld an.
  }
refusal-protected = { $victim-capital } wird { $protector-by } gedeckt. Dein König stünde dort im Schach.
refusal-en-passant-exposes-king = En passant würde die Bauern von { $from } und { $victim } entfernen. Dann bekäme dein König auf { $king } Schach { $attacker-by }.
refusal-castling-as-step = Der König auf { $from } kommt nur mit der Rochade nach { $to }. Man schreibt sie { $san }.

castling-refused = { $side ->
    [king] Du darfst nicht kurz rochieren
   *[queen] Du darfst nicht lang rochieren
  }
castling-king-moved = { castling-refused }: Dein König steht auf { $king } und hat schon gezogen. Damit hat er das Rochaderecht verloren.
castling-rook-gone = { castling-refused }: Auf { $home } steht kein Turm von dir. Er hat gezogen oder wurde geschlagen.
castling-no-rook = { castling-refused }: Auf dieser Seite deines Königs auf { $king } hast du keinen Turm.
castling-right-lost = { castling-refused }: Dein König auf { $king } oder dein Turm auf { $rook } hat schon gezogen. Damit ist dieses Rochaderecht verloren.
castling-in-check = { castling-refused }: { $checker-capital } gibt deinem König auf { $king } Schach.
castling-blocked = { castling-refused }: { $blocker-capital } steht im Weg.
castling-through-check = { castling-refused }: Dein König müsste über { $square } ziehen, und dieses Feld wird { $attacker-by } angegriffen.
castling-into-check = { castling-refused }: Dein König stünde auf { $square } im Schach, denn dieses Feld wird { $attacker-by } angegriffen.

outcome-win = { $cause ->
    [checkmate] { $winner } gewinnt durch Schachmatt.
    [resignation] { $winner } gewinnt durch Aufgabe.
    [timeout] { $winner } gewinnt auf Zeit.
    [abandonment] { $winner } gewinnt: Der Gegner hat die Partie verlassen.
    [agreement] { $winner } gewinnt nach Vereinbarung.
   *[other] { $winner } gewinnt.
  }
outcome-draw = { $cause ->
    [stalemate] Remis durch Patt.
    [insufficient] Remis: Keine Seite hat genug Figuren zum Mattsetzen.
    [dead] Remis: Keine Seite kann noch mattsetzen.
    [seventyfive] Remis nach 75 Zügen ohne Schlagen und ohne Bauernzug.
    [fivefold] Remis: Dieselbe Stellung kam fünfmal vor.
    [fifty] Remis nach 50 Zügen ohne Schlagen und ohne Bauernzug.
    [threefold] Remis: Dieselbe Stellung kam dreimal vor.
    [agreement] Remis nach Vereinbarung.
    [resignation] Remis: Eine Seite hat aufgegeben, aber die andere konnte nicht mattsetzen.
    [timeout] Remis: Die Zeit ist abgelaufen, aber die andere Seite konnte nicht mattsetzen.
    [abandonment] Remis: Eine Seite hat die Partie verlassen.
   *[other] Remis.
  }

rules-game-over = Die Partie ist zu Ende. { $outcome }
rules-out-of-time = Der Zug kam erst nach Ablauf der Zeit.
rules-nothing-to-claim = Remis kann man nur beanspruchen, wenn eine Stellung dreimal vorkam, oder nach 50 Zügen ohne Schlagen und ohne Bauernzug.
rules-too-few-moves = { $played ->
    [one] Es wurde erst { $played } Halbzug gespielt, also lassen sich nicht { $asked } zurücknehmen.
   *[other] Es wurden erst { $played } Halbzüge gespielt, also kann man nicht { $asked } zurücknehmen.
  }

notation-illegal = { $written } ist in dieser Stellung kein erlaubter Zug
notation-ambiguous = { $written } passt in dieser Stellung zu mehreren Zügen
notation-not-san = „{ $text }“ ist kein Zug in englischer Kurznotation (SAN) wie Nf3 oder exd5
notation-not-uci = „{ $text }“ ist kein Zug in UCI-Notation wie e2e4 oder e7e8q

position-no-king = { $side } hat keinen König.
position-several-kings = { $side } hat mehr als einen König.
position-too-many-pieces = { $side } hat mehr als 16 Figuren.
position-too-many-pawns = { $side } hat mehr als 8 Bauern.
position-pawn-on-back-rank = Der Bauer auf { $square } darf nicht auf der ersten oder letzten Reihe stehen.
position-kings-touch = Die Könige dürfen nicht nebeneinanderstehen.
position-waiting-side-in-check = { $side } steht im Schach, aber die andere Seite ist am Zug.
position-too-many-checkers = { $side } bekommt von drei oder mehr Figuren Schach. Das schafft kein Zug.

fen-empty = Die FEN ist leer.
fen-rank-count = Das Brett der FEN braucht 8 Reihen mit „/“ dazwischen, hat aber { $count }.
fen-rank-length = Reihe { $rank } der FEN, „{ $text }“, beschreibt nicht genau 8 Felder.
fen-piece = { $letter } in der FEN ist weder ein Figurenbuchstabe (KQRBNP, kqrbnp) noch eine Ziffer von 1 bis 8.
fen-turn = Die Seite am Zug muss in der FEN „w“ oder „b“ sein, nicht „{ $text }“.
fen-castling = Die Rochaderechte der FEN müssen „-“ sein oder aus KQkq oder Linienbuchstaben bestehen, nicht „{ $text }“.
fen-en-passant = Die En-passant-Angabe der FEN muss „-“ oder ein Feld sein, nicht „{ $text }“.
fen-counter = Die Zugzähler der FEN müssen ganze Zahlen von 0 bis 4294967295 sein, nicht „{ $text }“.
fen-trailing = Nach den sechs Angaben der FEN steht noch „{ $text }“.

control-syntax = „{ $text }“ ist keine Bedenkzeit. Schreibe Minuten+Sekunden, etwa 5+3; 15d5 für eine Verzögerung; 40/90,30 für Zeitperioden; oder 5+0:3+0 für Weiß und Schwarz.
control-no-time = Eine Bedenkzeit braucht eine Grundzeit oder einen Zuschlag.
control-too-long = Keine Zeitangabe einer Bedenkzeit darf länger als ein Jahr sein.
control-period-count = Eine Bedenkzeit hat 1 bis { $limit } Zeitperioden.
control-endless-period = Jede Zeitperiode außer der letzten braucht eine Zügezahl, etwa 40/90,30.
