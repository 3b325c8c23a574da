lesson-moves-do-not-fit = Diese Züge passen nicht zur Übung. { $refusal }
lesson-out-of-turn = Nach diesen Zügen bist du nicht am Zug.
lesson-too-long = Das sind zu viele Züge für eine Übung. Fang noch einmal an.
lesson-checkmate = Schachmatt!
lesson-stalemate-only-draws = Patt! Der König steht nicht im Schach und kann nicht ziehen. Das ist nur remis.

lesson-wrong-square = Dieses Feld heißt { $square }. Suche { $wanted }.
lesson-caught = { $hunter-capital } schlägt { $prey-your }.
lesson-stars-collected = Du hast alle Sterne gesammelt.
lesson-all-captured = Du hast alle Figuren geschlagen.
lesson-square-found = Ja, das ist { $square }.
lesson-all-home = Alle Figuren sind zu Hause.
lesson-no-way = Von hier aus kommst du nicht mehr ans Ziel.
lesson-home-already = Diese Figur war schon zu Hause.

lesson-no-attack = Dieser Zug greift den König nicht an.
lesson-check = Schach!
lesson-safe-check = Schach, und deine Figur steht sicher.
lesson-attacker-captured = Du hast den Angreifer geschlagen.
lesson-king-ran = Dein König ist geflohen und in Sicherheit.
lesson-check-blocked = Du hast eine Figur dazwischengezogen.

lesson-still-has-move = { $side } kann noch ziehen.
lesson-king-captures = Der König schlägt { $piece-your }.
lesson-no-mate-in-time = Nach dieser Antwort klappt das Matt nicht mehr rechtzeitig.
lesson-not-check = Das ist noch nicht einmal Schach. Greif den König an!
lesson-checker-captured = Schach, aber kein Matt: Der Gegner kann deine Figur schlagen.
lesson-king-runs = Schach, aber kein Matt: Der König kann fliehen.
lesson-check-can-be-blocked = Schach, aber kein Matt: Eine Figur kann dazwischenziehen.
lesson-check-is-no-stalemate = Das ist Schach. Beim Patt wird der König nicht angegriffen.
lesson-stalemate = Patt: kein Schach und kein Zug. Die Partie ist remis.
lesson-repetition = Dieselbe Stellung kam dreimal vor. Das ist remis.
lesson-fifty-moves = Nach fünfzig Zügen ohne Schlagen und ohne Bauernzug ist es remis. Fang noch einmal an.

lesson-castled = Dein König steht sicher, und dein Turm kann mitspielen.
lesson-castling-lost = Ein König oder Turm, der schon gezogen hat, darf nie mehr rochieren.
lesson-not-castling = Das ist keine Rochade. Ziehe den König zwei Felder auf den Turm zu.
lesson-cannot-wait = Wenn du Schach gibst, kann dein Gegner nicht warten. Mach einfach den Weg frei.
lesson-no-nearer = Dieser Zug bringt dich der Rochade nicht näher.
lesson-en-passant = Im Vorbeigehen erwischt!
lesson-not-en-passant = Das war nicht en passant, und jetzt ist die Chance vorbei.

lesson-allows-mate = Jetzt kann { $opponent } das Matt erzwingen.
lesson-loses-piece = { $opponent } schlägt { $piece-your } und gewinnt dabei Punkte.
lesson-loses-points = { $points ->
    [one] Nach dieser Antwort verlierst du { $points } Punkt.
   *[other] Nach dieser Antwort verlierst du { $points } Punkte.
  }
lesson-wins-points = { $points ->
    [one] Du gewinnst { $points } Punkt.
   *[other] Du gewinnst { $points } Punkte.
  }
lesson-can-win-more = { $points ->
    [one] Das gewinnt { $points } Punkt, aber du kannst mehr gewinnen.
   *[other] Das gewinnt { $points } Punkte, aber du kannst mehr gewinnen.
  }
lesson-safe = Jetzt bist du in Sicherheit.
lesson-wins-nothing = Das gewinnt nichts. Schau noch einmal.

lesson-centre = Dein Bauer sichert sich seinen Teil vom Zentrum.
lesson-not-centre = Damit kommt kein neuer Bauer auf eines der vier Zentrumsfelder.
lesson-developed = Wieder spielt eine Figur mehr mit.
lesson-not-developing = Damit entwickelst du weder einen Springer noch einen Läufer.
lesson-queen-too-early = Die Dame kann warten. Zuerst kommen Springer und Läufer.
lesson-moved-twice = Diese Figur ist schon entwickelt. Hol eine, die noch zu Hause steht.
lesson-knight-on-rim = Am Rand erreicht ein Springer nur halb so viele Felder. Ziehe ihn in Richtung Zentrum.
lesson-blocks-pawn = Dort steht die Figur deinem eigenen Zentrumsbauern im Weg.

lesson-converted = Dein Vorsprung reicht. Den Rest bis zum Matt kennst du schon.
lesson-win-gone = Das verschenkt den Sieg. Nach dieser Antwort kannst du ihn nicht mehr erzwingen.
lesson-no-win-in-sight = Nach dieser Antwort sieht der Computer keinen Gewinn mehr für dich. Versuche einen anderen Zug oder fang noch einmal an.
lesson-draw-gone = Das verliert. Nach dieser Antwort kann dein Gegner den Sieg erzwingen.
lesson-no-draw-in-sight = Nach dieser Antwort sieht der Computer keine Rettung mehr für dich. Versuche einen anderen Zug oder fang noch einmal an.
lesson-nothing-to-win-with = Es gibt keine Bauern mehr, und dein Gegner kann den Sieg nicht erzwingen. Du hast das Remis gehalten.
lesson-held = Du hast das Remis gehalten.
