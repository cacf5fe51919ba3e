## The table

title = Connect Four
turn-red = Red's turn
turn-yellow = Yellow's turn
won-red = Red wins!
won-yellow = Yellow wins!
draw = Draw
drop = Drop in column { $column }
board = Board
cell = Row { $row }, column { $column }: { $disc }
red = Red
yellow = Yellow
empty = empty
new-game = New game

## Spoken

disc = { $disc }, column { $column }, row { $row }
unavailable = Unavailable

## Refusals

column-full = Column { $column } is full. Please choose another.
not-your-turn = It's not your turn!
game-over = The game is over.
no-such-column = There is no column { $column }. Please choose 1 to 7.
not-a-column = { $found } is not a column. Please use 1 to 7.
bad-move = Move { $place }: { $reason }
bad-game = That game cannot be opened
