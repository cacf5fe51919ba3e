# Model-written from en.ftl.

title = Connect Four
turn-red = Ruch czerwonych
turn-yellow = Ruch żółtych
won-red = Czerwone wygrywają!
won-yellow = Żółte wygrywają!
draw = Remis
drop = Wrzuć do kolumny { $column }
board = Plansza
cell = Rząd { $row }, kolumna { $column }: { $disc }
red = Czerwone
yellow = Żółte
empty = puste
new-game = Nowa gra
far-side = { $name }, druga strona

disc = { $disc }, kolumna { $column }, rząd { $row }
unavailable = Niedostępne
on = włączone
off = wyłączone
taken-back = Cofnięto ruch: { $move }
game-opened = Otwarto grę
earlier-game = Powrót do poprzedniej gry
column-holds = Kolumna { $column }, od dołu: { $discs }
row-holds = Rząd { $row }, od lewej: { $discs }
last-move = Ostatni ruch: { $move }
no-moves = Nie ma jeszcze ruchów

column-full = Kolumna { $column } jest pełna. Wybierz inną.
not-your-turn = To nie twój ruch!
game-over = Gra się skończyła.
no-such-column = Nie ma kolumny { $column }. Wybierz od 1 do 7.
not-a-column = { $found } nie jest kolumną. Użyj cyfr od 1 do 7.
bad-move = Ruch { $place }: { $reason }
bad-game = Nie można otworzyć tej gry

menu = Menu
back = Wstecz
close = Zamknij
done = Gotowe
undo = Cofnij
redo = Ponów
language = Język
model-written = To tłumaczenie napisał model AI.
how-to-play = Jak grać
lesson = Na zmianę wrzucajcie krążki do kolumn. Wygrywa ten, kto ułoży cztery swoje w linii: poziomo, pionowo lub po skosie.

type-on-screen = Klawiatura ekranowa: { $name }
space = Spacja
delete = Usuń

match = Mecz
player = Gracz { $number }
name-limit = Limit znaków w imieniu: { $limit }.
draws = Remisy
score = Wynik: { $red } (czerwone) { $red-wins }, { $yellow } (żółte) { $yellow-wins }, remisy { $draws }
show-score = Pokaż wynik
reset-score = Wyzeruj wynik
rematch = Rewanż

look = Wygląd
theme = Motyw
automatic = Automatycznie
theme-dark = Ciemny
theme-light = Jasny
theme-contrast = Kontrastowy
theme-tea-shop = Herbaciarnia
motion = Animacje
motion-full = Pełne
motion-reduced = Ograniczone
face-to-face = Twarzą w twarz

sound = Dźwięk
volume = Głośność { $percent }%
quieter = Ciszej
louder = Głośniej
speech = Czytaj na głos

share = Udostępnij
copy-link = Kopiuj link
copy-moves = Kopiuj ruchy
copied = Skopiowano.
not-copied = Brak dostępu do schowka. Oto gra: { $link }
qr-code = Kod QR
link-or-moves = Link lub ruchy
paste = Wklej
open = Otwórz
nothing-to-open = Nie ma czego otworzyć. Wklej link lub wpisz ruchy, np. 4453.
link-without-game = Ten link nie zawiera gry.
too-large = Rozmiar przekracza 1 MB.
step-through = Ruch po ruchu
first-move = Na początek
previous-move = Poprzedni ruch
next-move = Następny ruch
final-move = Na koniec

not-saved = Nie udało się zapisać, ale można grać dalej. ({ $cause })
unreadable = Nie udało się odczytać pliku { $file }. { $cause }
kept-aside = Zachowano go jako { $file }.
left-alone = Plik pozostaje bez zmian i nie zostanie nadpisany.
newer-file = Zapisała go nowsza wersja gry.
at-line = Wiersz { $line }: { $cause }
