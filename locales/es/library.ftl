library-no-collection = Esa colección no existe.
library-no-import = Esa importación no existe. Puede que se haya cancelado.
library-bad-name = Un nombre debe tener de 1 a { $limit } caracteres, en una sola línea.
library-name-taken = Ya hay otra colección con ese nombre.
library-too-many-collections = Tienes { $limit } colecciones, que es el máximo. Añade estas partidas a una de ellas, o elimina alguna.
library-too-many-imports = Ya se están importando { $limit } archivos. Espera a que termine uno, o cancélalo.
library-no-room = En tu biblioteca caben { $limit } MB, y este archivo no entra completo. Comprímelo con gzip, elimina una colección o pídele al administrador que lo añada para todos.
library-game-too-large = Con sus comentarios, la partida ocupa más de { $limit } KB.
library-guessed-encoding = El texto se leyó como { $encoding }. Si los nombres se ven mal, elimina la colección y vuelve a añadir el archivo eligiendo su codificación.
library-damaged = Las partidas de esta colección están dañadas. Restaura una copia de seguridad, o elimina la colección y vuelve a añadir sus archivos.

library-bad-date = «{ $text }» no es una fecha. Escribe primero el año, como en 2024, 2024-05 o 2024-05-17.
library-bad-material = Escribe las piezas de cada bando con las letras inglesas Q (dama), R (torre), B (alfil), N (caballo) y P (peón), como en RP v R. Un asterisco vale por cualquier número de peones.
library-bad-result = Un resultado es 1-0, 0-1 o 1/2-1/2.
library-color-needs-player = Indica qué jugador llevaba ese color.
library-no-opening = Ninguna apertura tiene ese nombre o código. Prueba con una parte de su nombre en inglés, como Najdorf, o con un código, como B90.
library-name-too-common = Hay más de { $limit } partidas con ese nombre. Escríbelo más completo.

library-unknown-collection = Ninguna colección de referencia se llama «{ $name }». Puedes verlas con `tabiya library list`.
library-bad-game = partida { $number }: { $reason }
library-added = { $name }: { $games } más; ya estaban: { $known }; { $errors }.
library-move = Jugada
library-games = Partidas
library-all = Total
