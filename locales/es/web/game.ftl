game-title = { $white } contra { $black }
game-your-turn = Te toca
game-your-turn-in-check = Te toca. Estás en jaque.
game-to-move = Juegan las { color-small }
game-thinking = La máquina está pensando
game-waiting = Esperando a { $name }
game-first-move =
    { $seconds ->
        [one] { $seconds } segundo para la primera jugada
       *[other] { $seconds } segundos para la primera jugada
    }
game-looking-back = Estás viendo una posición anterior.
game-back-to-game = Volver a la partida
game-away = Ausente
game-left = Tu rival se fue.
game-claim-in =
    { $seconds ->
        [one] Tu rival se fue. Podrás reclamar la partida en { $seconds } segundo.
       *[other] Tu rival se fue. Podrás reclamar la partida en { $seconds } segundos.
    }
game-claim-win = Reclamar la victoria
game-call-draw = Dejarlo en tablas
game-draw-claimable = Puedes reclamar tablas.
game-claim-draw = Reclamar tablas
offer-draw-received = Tu rival ofrece tablas.
offer-draw-sent = Ofreciste tablas.
offer-draw-declined = Tu rival rechazó las tablas.
offer-takeback-received = Tu rival pide deshacer una jugada.
offer-takeback-sent = Pediste deshacer una jugada.
offer-takeback-declined = Tu rival no aceptó deshacer la jugada.
offer-rematch-received = Tu rival quiere la revancha.
offer-rematch-sent = Ofreciste la revancha.
offer-rematch-declined = Tu rival rechazó la revancha.
game-withdraw = Retirar
game-hint = Pista
game-hint-piece = Fíjate en la pieza de { $square }. Pide otra pista para ver la jugada.
game-hint-move = Prueba { $san }.
game-takeback = Deshacer
game-took-back = Se deshizo la jugada.
game-draw = Ofrecer tablas
game-abort = Anular
game-resign = Rendirse
game-confirm-resign = ¿Quieres rendirte?
game-really-resign = Sí, me rindo
game-keep-playing = Seguir jugando
game-spectators = { $watching } mirando
game-download = Descargar en PGN

end-aborted = La partida terminó antes de empezar.
end-forfeit = Las { color-small } no jugaron.
end-checkmate = Las { color-small } recibieron jaque mate.
end-resignation =
    { $color ->
        [none] Un bando se rindió, pero el otro no podía dar mate.
       *[other] Las { color-small } se rindieron.
    }
end-timeout =
    { $color ->
        [none] Se acabó el tiempo, pero el otro bando no podía ganar.
       *[other] Las { color-small } se quedaron sin tiempo.
    }
end-abandoned =
    { $color ->
        [none] Un jugador se fue de la partida.
       *[other] Las { color-small } se fueron de la partida.
    }
end-agreement = Los dos jugadores lo acordaron.
end-stalemate = Ahogado: no hay jugadas legales ni jaque.
end-insufficientMaterial = No quedan piezas suficientes para dar mate.
end-deadPosition = Ningún bando puede ya dar mate.
end-threefold = La misma posición se dio tres veces.
end-fivefold = La misma posición se dio cinco veces.
end-fiftyMoves = Cincuenta jugadas sin capturas ni movimientos de peón.
end-seventyFiveMoves = Setenta y cinco jugadas sin capturas ni movimientos de peón.

game-result = Resultado
game-you-won = Ganaste
game-you-lost = Perdiste
game-wins = Ganan las { color-small }
game-drawn = Tablas
game-aborted = Anulada
game-your-rating = Tu rating **{ $rating }** { $change }
game-rematch = Revancha
game-to-rematch = Ir a la revancha
game-new-game = Nueva partida
game-review = Revisar la partida
advice-mode = Modo entrenador
advice-on = Modo entrenador activado. El entrenador te detendrá antes de un error grave.
advice-off = Modo entrenador desactivado.
advice-wait = { $judgement ->
    [mistake] Espera: { $san } es un error.
   *[blunder] Espera: { $san } es un error grave.
}
advice-retry = Deshacerla
advice-insist = Jugarla igual
advice-absent = El entrenador no pudo mirar { $move }.
advice-slow = Está tardando mucho. Puedes seguir esperando o decidir por tu cuenta.
advice-ask-again = Volver a preguntar
game-analyse = Analizar
game-chat = Chat
game-chat-empty = Saluda, y sé amable.
game-chat-message = Mensaje de chat
game-send = Enviar
game-unsent = Aún sin enviar
