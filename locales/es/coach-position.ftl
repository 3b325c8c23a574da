coach-side-loses = { $kind ->
    [allowed] { $side-capital } pierden
   *[missed] { $side-capital } perderían
}
coach-side-ends-up = { $kind ->
    [allowed] { $side-capital } se quedan
   *[missed] { $side-capital } se quedarían
}
coach-rule-chance = { $kind ->
    [allowed] Permite
   *[missed] Pasa por alto
}

coach-better = Era mejor { $better }.
coach-lost-ending = Tras los cambios, { $side-the } quedan en un final perdido.
coach-running-pawn = { $other-capital } { $kind ->
    [allowed] llevan
   *[missed] llevarían
} un peón pasado hasta { $squares }, muy cerca de coronar.
coach-passed-pawn = { $other-capital } { $kind ->
    [allowed] consiguen
   *[missed] conseguirían
} un peón pasado en { $squares }, al que ningún peón rival puede frenar.
coach-exposed-king = El rey de { $side-the } { $kind ->
    [allowed] se queda
   *[missed] se quedaría
} con menos peones que lo protejan.
coach-lost-castling = { coach-side-loses } el derecho a enrocar.
coach-doubled-pawns = { coach-side-ends-up } con peones doblados en { $squares }, que se estorban entre sí.
coach-isolated-pawn = { coach-side-ends-up } con un peón aislado en { $squares }, al que ningún otro peón puede defender.
coach-isolated-pawns = { coach-side-ends-up } con peones aislados en { $squares }, a los que ningún otro peón puede defender.
coach-bishop-pair = { coach-side-loses } la pareja de alfiles, que permite controlar casillas de los dos colores.
coach-shut-in = { coach-side-ends-up } con { $pieces } fuera de juego, casi sin casillas adonde ir.
coach-development = { $side-capital } { $kind ->
    [allowed] se retrasan
   *[missed] se retrasarían
} en el desarrollo, con { $pieces } en su primera fila.

coach-win-to-draw = Esta jugada deja escapar la victoria: con el mejor juego, ahora son tablas.
coach-win-to-loss = Esta jugada convierte una partida ganada en una perdida.
coach-draw-to-loss = Esta jugada deja escapar las tablas: con el mejor juego, la partida ya está perdida.
coach-only-moves = { $result ->
    [win] Solo se ganaba con { $moves }.
   *[draw] Solo se hacían tablas con { $moves }.
}
coach-many-moves = { $result ->
    [win] Había { $count } jugadas ganadoras, como { $moves }.
   *[draw] Había { $count } jugadas que hacían tablas, como { $moves }.
}
coach-outruns-king = { $kind ->
    [allowed] Permite { $line }: el rey queda fuera del cuadrado del peón, demasiado lejos para alcanzarlo.
   *[missed] Pasa por alto { $line }: el otro rey queda fuera del cuadrado del peón, demasiado lejos para alcanzarlo.
}
coach-enters-square = { coach-rule-chance } { $line }, y el rey entra en el cuadrado { $pawn-of }, a tiempo para alcanzarlo.
coach-key-square = { coach-rule-chance } { $line }, que ocupa una casilla clave: desde ahí el rey puede llevar { $pawn } hasta la coronación.
coach-opposition = { coach-rule-chance } { $line }, que gana la oposición: los reyes quedan frente a frente, y le toca mover al otro bando.
