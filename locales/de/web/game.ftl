game-title = { $white } gegen { $black }
game-your-turn = Du bist am Zug
game-your-turn-in-check = Du bist am Zug und stehst im Schach.
game-to-move = { color-name } am Zug
game-thinking = Der Computer denkt nach
game-waiting = Warten auf { $name }
game-first-move =
    { $seconds ->
        [one] { $seconds } Sekunde für den ersten Zug
       *[other] { $seconds } Sekunden für den ersten Zug
    }
game-looking-back = Du siehst eine frühere Stellung.
game-back-to-game = Zurück zur Partie
game-away = Abwesend
game-left = Dein Gegner ist gegangen.
game-claim-in =
    { $seconds ->
        [one] Dein Gegner ist gegangen. In { $seconds } Sekunde kannst du den Sieg beanspruchen.
       *[other] Dein Gegner ist gegangen. In { $seconds } Sekunden kannst du den Sieg beanspruchen.
    }
game-claim-win = Sieg beanspruchen
game-call-draw = Remis geben
game-draw-claimable = Du darfst Remis beanspruchen.
game-claim-draw = Remis beanspruchen
offer-draw-received = Dein Gegner bietet Remis an.
offer-draw-sent = Du hast Remis angeboten.
offer-draw-declined = Dein Gegner hat das Remis abgelehnt.
offer-takeback-received = Dein Gegner möchte einen Zug zurücknehmen.
offer-takeback-sent = Du hast um eine Rücknahme gebeten.
offer-takeback-declined = Dein Gegner hat die Rücknahme abgelehnt.
offer-rematch-received = Dein Gegner möchte eine Revanche.
offer-rematch-sent = Du hast eine Revanche angeboten.
offer-rematch-declined = Dein Gegner hat die Revanche abgelehnt.
game-withdraw = Zurückziehen
game-hint = Tipp
game-hint-piece = Schau dir die Figur auf { $square } an. Frag noch einmal, um den Zug zu sehen.
game-hint-move = Versuche { $san }.
game-takeback = Zug zurück
game-took-back = Der Zug wurde zurückgenommen.
game-draw = Remis bieten
game-abort = Abbrechen
game-resign = Aufgeben
game-confirm-resign = Diese Partie aufgeben?
game-really-resign = Ja, aufgeben
game-keep-playing = Weiterspielen
game-spectators = { $watching } Zuschauer
game-download = Als PGN herunterladen

end-aborted = Die Partie war zu Ende, bevor sie begann.
end-forfeit = { color-name } ist nicht angetreten.
end-checkmate = { color-name } ist matt.
end-resignation =
    { $color ->
        [none] Eine Seite hat aufgegeben, aber die andere hätte nicht mattsetzen können.
       *[other] { color-name } hat aufgegeben.
    }
end-timeout =
    { $color ->
        [none] Die Zeit ist abgelaufen, aber die andere Seite hätte nicht gewinnen können.
       *[other] { color-name } hat die Zeit überschritten.
    }
end-abandoned =
    { $color ->
        [none] Eine Seite hat die Partie verlassen.
       *[other] { color-name } hat die Partie verlassen.
    }
end-agreement = Beide haben sich geeinigt.
end-stalemate = Patt: kein erlaubter Zug und kein Schach.
end-insufficientMaterial = Zum Mattsetzen sind zu wenige Figuren übrig.
end-deadPosition = Keine Seite kann noch mattsetzen.
end-threefold = Dieselbe Stellung kam dreimal vor.
end-fivefold = Dieselbe Stellung kam fünfmal vor.
end-fiftyMoves = 50 Züge ohne Schlagen und ohne Bauernzug.
end-seventyFiveMoves = 75 Züge ohne Schlagen und ohne Bauernzug.

game-result = Ergebnis
game-you-won = Du hast gewonnen
game-you-lost = Du hast verloren
game-wins = { color-name } gewinnt
game-drawn = Remis
game-aborted = Abgebrochen
game-your-rating = Deine Wertung **{ $rating }** { $change }
game-rematch = Revanche
game-to-rematch = Zur Revanche
game-new-game = Neue Partie
game-review = Partie auswerten
advice-mode = Trainermodus
advice-on = Der Trainermodus ist an. Der Trainer stoppt dich vor einem Patzer.
advice-off = Der Trainermodus ist aus.
advice-wait = { $judgement ->
    [mistake] Halt: { $san } ist ein Fehler.
   *[blunder] Halt: { $san } ist ein Patzer.
}
advice-retry = Zurücknehmen
advice-insist = Trotzdem spielen
advice-absent = Der Trainer konnte { $move } nicht prüfen.
advice-slow = Das dauert lange. Du kannst weiter warten oder selbst entscheiden.
advice-ask-again = Erneut fragen
game-analyse = Analysieren
game-chat = Chat
game-chat-empty = Sag Hallo und sei freundlich.
game-chat-message = Chatnachricht
game-send = Senden
game-unsent = Noch nicht gesendet
