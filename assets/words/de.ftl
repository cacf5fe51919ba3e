# Model-written from en.ftl.

title = Connect Four
turn-red = Rot ist am Zug
turn-yellow = Gelb ist am Zug
won-red = Rot gewinnt!
won-yellow = Gelb gewinnt!
draw = Unentschieden
drop = In Spalte { $column } einwerfen
board = Spielbrett
cell = Reihe { $row }, Spalte { $column }: { $disc }
red = Rot
yellow = Gelb
empty = leer
new-game = Neues Spiel
far-side = { $name }, gegenüber

disc = { $disc }, Spalte { $column }, Reihe { $row }
unavailable = Nicht verfügbar
on = ein
off = aus
taken-back = Zurückgenommen: { $move }
game-opened = Spiel geöffnet
earlier-game = Zurück zum vorigen Spiel
column-holds = Spalte { $column }, von unten: { $discs }
row-holds = Reihe { $row }, von links: { $discs }
last-move = Letzter Zug: { $move }
no-moves = Noch keine Züge

column-full = Spalte { $column } ist voll. Bitte wähle eine andere.
not-your-turn = Du bist nicht am Zug!
game-over = Das Spiel ist vorbei.
no-such-column = Es gibt keine Spalte { $column }. Bitte wähle 1 bis 7.
not-a-column = { $found } ist keine Spalte. Bitte verwende 1 bis 7.
bad-move = Zug { $place }: { $reason }
bad-game = Dieses Spiel lässt sich nicht öffnen

menu = Menü
back = Zurück
close = Schließen
done = Fertig
undo = Rückgängig
redo = Wiederholen
language = Sprache
model-written = Diese Übersetzung stammt von einem KI-Modell.
how-to-play = Anleitung
lesson = Werft abwechselnd einen Stein in eine Spalte. Wer vier seiner Farbe in einer Linie hat, gewinnt: waagerecht, senkrecht oder diagonal.

type-on-screen = Bildschirmtastatur: { $name }
space = Leertaste
delete = Löschen

match = Match
player = Spieler { $number }
name-limit = Ein Name darf bis zu { $limit } Zeichen haben.
draws = Remis
score = Spielstand: { $red } (Rot) { $red-wins }, { $yellow } (Gelb) { $yellow-wins }, Remis { $draws }
show-score = Stand anzeigen
reset-score = Stand löschen
rematch = Revanche

look = Aussehen
theme = Design
automatic = Automatisch
theme-dark = Dunkel
theme-light = Hell
theme-contrast = Hoher Kontrast
theme-tea-shop = Teestube
motion = Bewegung
motion-full = Voll
motion-reduced = Reduziert
face-to-face = Gegenüber

sound = Ton
volume = Lautstärke { $percent } %
quieter = Leiser
louder = Lauter
speech = Spiel vorlesen

share = Teilen
copy-link = Link kopieren
copy-moves = Züge kopieren
copied = Kopiert.
not-copied = Kein Zugriff auf die Zwischenablage. Das Spiel: { $link }
qr-code = QR-Code
link-or-moves = Link oder Züge
paste = Einfügen
open = Öffnen
nothing-to-open = Es gibt nichts zu öffnen. Füge einen Link ein oder tippe Züge wie 4453.
link-without-game = Dieser Link enthält kein Spiel.
too-large = Die Größe übersteigt 1 MB.
step-through = Zug für Zug
first-move = Zum Anfang
previous-move = Voriger Zug
next-move = Nächster Zug
final-move = Zum Ende

not-saved = Das Speichern ist fehlgeschlagen, aber du kannst weiterspielen. ({ $cause })
unreadable = { $file } konnte nicht gelesen werden. { $cause }
kept-aside = Die Datei bleibt als { $file } erhalten.
left-alone = Die Datei bleibt unverändert und wird nicht überschrieben.
newer-file = Sie stammt von einer neueren Version des Spiels.
at-line = Zeile { $line }: { $cause }
