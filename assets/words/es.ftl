# Model-written from en.ftl.

title = Connect Four
turn-red = Turno del rojo
turn-yellow = Turno del amarillo
won-red = ¡Gana el rojo!
won-yellow = ¡Gana el amarillo!
draw = Empate
drop = Soltar en la columna { $column }
board = Tablero
cell = Fila { $row }, columna { $column }: { $disc }
red = Rojo
yellow = Amarillo
empty = vacío
new-game = Nueva partida
far-side = { $name }, lado opuesto

disc = { $disc }, columna { $column }, fila { $row }
unavailable = No disponible
on = activado
off = desactivado
taken-back = Jugada deshecha: { $move }
game-opened = Partida abierta
earlier-game = De vuelta a la partida anterior
column-holds = Columna { $column }, desde abajo: { $discs }
row-holds = Fila { $row }, desde la izquierda: { $discs }
last-move = Última jugada: { $move }
no-moves = Aún no hay jugadas

column-full = La columna { $column } está llena. Elige otra.
not-your-turn = ¡No es tu turno!
game-over = La partida ha terminado.
no-such-column = No existe la columna { $column }. Elige del 1 al 7.
not-a-column = { $found } no es una columna. Usa del 1 al 7.
bad-move = Jugada { $place }: { $reason }
bad-game = No se puede abrir esa partida

menu = Menú
back = Atrás
close = Cerrar
done = Listo
undo = Deshacer
redo = Rehacer
language = Idioma
model-written = Esta traducción la escribió un modelo de IA.
how-to-play = Cómo jugar
lesson = Por turnos, suelta una ficha en una columna. Gana quien alinee cuatro de su color: en horizontal, vertical o diagonal.

type-on-screen = Teclado en pantalla: { $name }
space = Espacio
delete = Borrar

match = Encuentro
player = Jugador { $number }
name-limit = Un nombre puede tener hasta { $limit } caracteres.
draws = Empates
score = Marcador: { $red } (rojo) { $red-wins }, { $yellow } (amarillo) { $yellow-wins }, empates { $draws }
show-score = Ver marcador
reset-score = Borrar marcador
rematch = Revancha

look = Aspecto
theme = Tema
automatic = Automático
theme-dark = Oscuro
theme-light = Claro
theme-contrast = Alto contraste
theme-tea-shop = Salón de té
motion = Movimiento
motion-full = Completo
motion-reduced = Reducido
face-to-face = Cara a cara

sound = Sonido
volume = Volumen { $percent } %
quieter = Más bajo
louder = Más alto
speech = Narrar la partida

share = Compartir
copy-link = Copiar enlace
copy-moves = Copiar jugadas
copied = Copiado.
not-copied = No se puede acceder al portapapeles. La partida es { $link }
qr-code = Código QR
link-or-moves = Enlace o jugadas
paste = Pegar
open = Abrir
nothing-to-open = No hay nada que abrir. Pega un enlace o escribe jugadas, como 4453.
link-without-game = Ese enlace no contiene ninguna partida.
too-large = Ocupa más de 1 MB.
step-through = Paso a paso
first-move = Al principio
previous-move = Jugada anterior
next-move = Jugada siguiente
final-move = Al final

not-saved = No se pudo guardar, pero puedes seguir jugando. ({ $cause })
unreadable = No se pudo leer { $file }. { $cause }
kept-aside = Se conserva como { $file }.
left-alone = Se deja como está y no se sobrescribirá.
newer-file = Lo creó una versión más reciente del juego.
at-line = Línea { $line }: { $cause }
