# Model-written from en.ftl.

title = Connect Four
turn-red = Au tour de Rouge
turn-yellow = Au tour de Jaune
won-red = Rouge gagne !
won-yellow = Jaune gagne !
draw = Match nul
drop = Jouer dans la colonne { $column }
board = Grille
cell = Ligne { $row }, colonne { $column } : { $disc }
red = Rouge
yellow = Jaune
empty = vide
new-game = Nouvelle partie
far-side = { $name }, côté opposé

disc = { $disc }, colonne { $column }, ligne { $row }
unavailable = Indisponible
on = activé
off = désactivé
taken-back = Coup annulé : { $move }
game-opened = Partie ouverte
earlier-game = Retour à la partie précédente
column-holds = Colonne { $column }, de bas en haut : { $discs }
row-holds = Ligne { $row }, de gauche à droite : { $discs }
last-move = Dernier coup : { $move }
no-moves = Aucun coup joué

column-full = La colonne { $column } est pleine. Choisissez-en une autre.
not-your-turn = Ce n’est pas votre tour !
game-over = La partie est terminée.
no-such-column = Il n’y a pas de colonne { $column }. Choisissez de 1 à 7.
not-a-column = { $found } n’est pas une colonne. Utilisez un chiffre de 1 à 7.
bad-move = Coup { $place } : { $reason }
bad-game = Impossible d’ouvrir cette partie

menu = Menu
back = Retour
close = Fermer
done = Terminé
undo = Annuler
redo = Rétablir
language = Langue
model-written = Cette traduction a été rédigée par un modèle d’IA.
how-to-play = Comment jouer
lesson = À tour de rôle, lâchez un jeton dans une colonne. Alignez-en quatre de votre couleur pour gagner : à l’horizontale, à la verticale ou en diagonale.

type-on-screen = Clavier à l’écran : { $name }
space = Espace
delete = Effacer

match = Match
player = Joueur { $number }
name-limit = Un nom peut compter jusqu’à { $limit } caractères.
draws = Nuls
score = Score : { $red } (Rouge) { $red-wins }, { $yellow } (Jaune) { $yellow-wins }, nuls { $draws }
show-score = Voir le score
reset-score = Effacer le score
rematch = Revanche

look = Apparence
theme = Thème
automatic = Automatique
theme-dark = Sombre
theme-light = Clair
theme-contrast = Contrasté
theme-tea-shop = Salon de thé
motion = Animations
motion-full = Complètes
motion-reduced = Réduites
face-to-face = Face à face

sound = Son
volume = Volume { $percent } %
quieter = Moins fort
louder = Plus fort
speech = Lire à voix haute

share = Partager
copy-link = Copier le lien
copy-moves = Copier les coups
copied = Copié.
not-copied = Le presse-papiers est inaccessible. Voici la partie : { $link }
qr-code = Code QR
link-or-moves = Lien ou coups
paste = Coller
open = Ouvrir
nothing-to-open = Il n’y a rien à ouvrir. Collez un lien ou saisissez des coups, comme 4453.
link-without-game = Ce lien ne contient aucune partie.
too-large = Sa taille dépasse 1 Mo.
step-through = Coup par coup
first-move = Au début
previous-move = Coup précédent
next-move = Coup suivant
final-move = À la fin

not-saved = L’enregistrement a échoué, mais vous pouvez continuer à jouer. ({ $cause })
unreadable = Impossible de lire { $file }. { $cause }
kept-aside = Le fichier est conservé sous le nom { $file }.
left-alone = Le fichier reste tel quel et ne sera pas écrasé.
newer-file = Il provient d’une version plus récente du jeu.
at-line = Ligne { $line } : { $cause }
