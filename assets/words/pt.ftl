# Model-written from en.ftl.

title = Connect Four
turn-red = Vez do vermelho
turn-yellow = Vez do amarelo
won-red = O vermelho venceu!
won-yellow = O amarelo venceu!
draw = Empate
drop = Jogar na coluna { $column }
board = Tabuleiro
cell = Linha { $row }, coluna { $column }: { $disc }
red = Vermelho
yellow = Amarelo
empty = vazio
new-game = Novo jogo
far-side = { $name }, lado oposto

disc = { $disc }, coluna { $column }, linha { $row }
unavailable = Indisponível
on = ativado
off = desativado
taken-back = Jogada desfeita: { $move }
game-opened = Jogo aberto
earlier-game = De volta ao jogo anterior
column-holds = Coluna { $column }, de baixo para cima: { $discs }
row-holds = Linha { $row }, da esquerda para a direita: { $discs }
last-move = Última jogada: { $move }
no-moves = Nenhuma jogada ainda

column-full = A coluna { $column } está cheia. Escolha outra.
not-your-turn = Não é a sua vez!
game-over = O jogo terminou.
no-such-column = Não existe a coluna { $column }. Escolha de 1 a 7.
not-a-column = { $found } não é uma coluna. Use de 1 a 7.
bad-move = Jogada { $place }: { $reason }
bad-game = Não é possível abrir esse jogo

menu = Menu
back = Voltar
close = Fechar
done = Pronto
undo = Desfazer
redo = Refazer
language = Idioma
model-written = Esta tradução foi escrita por um modelo de IA.
how-to-play = Como jogar
lesson = Na sua vez, solte uma ficha em uma coluna. Vence quem alinhar quatro da sua cor: na horizontal, vertical ou diagonal.

type-on-screen = Teclado na tela: { $name }
space = Espaço
delete = Apagar

match = Disputa
player = Jogador { $number }
name-limit = Um nome pode ter até { $limit } caracteres.
draws = Empates
score = Placar: { $red } (vermelho) { $red-wins }, { $yellow } (amarelo) { $yellow-wins }, empates { $draws }
show-score = Mostrar placar
reset-score = Zerar placar
rematch = Revanche

look = Aparência
theme = Tema
automatic = Automático
theme-dark = Escuro
theme-light = Claro
theme-contrast = Alto contraste
theme-tea-shop = Casa de chá
motion = Movimento
motion-full = Completo
motion-reduced = Reduzido
face-to-face = Frente a frente

sound = Som
volume = Volume { $percent }%
quieter = Mais baixo
louder = Mais alto
speech = Narrar o jogo

share = Compartilhar
copy-link = Copiar link
copy-moves = Copiar jogadas
copied = Copiado.
not-copied = Não é possível acessar a área de transferência. O jogo é { $link }
qr-code = Código QR
link-or-moves = Link ou jogadas
paste = Colar
open = Abrir
nothing-to-open = Não há nada para abrir. Cole um link ou digite jogadas, como 4453.
link-without-game = Esse link não contém um jogo.
too-large = Tem mais de 1 MB.
step-through = Passo a passo
first-move = Ir ao início
previous-move = Jogada anterior
next-move = Próxima jogada
final-move = Ir ao fim

not-saved = Não foi possível salvar, mas você pode continuar jogando. ({ $cause })
unreadable = Não foi possível ler { $file }. { $cause }
kept-aside = O arquivo foi guardado como { $file }.
left-alone = O arquivo fica como está e não será sobrescrito.
newer-file = Ele foi criado por uma versão mais recente do jogo.
at-line = Linha { $line }: { $cause }
