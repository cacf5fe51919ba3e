# Model-written from en.ftl.

title = Connect Four
turn-red = Хід червоних
turn-yellow = Хід жовтих
won-red = Червоні перемогли!
won-yellow = Жовті перемогли!
draw = Нічия
drop = Кинути у стовпець { $column }
board = Дошка
cell = Ряд { $row }, стовпець { $column }: { $disc }
red = Червоні
yellow = Жовті
empty = порожньо
new-game = Нова гра
far-side = { $name }, протилежний бік

disc = { $disc }, стовпець { $column }, ряд { $row }
unavailable = Недоступно
on = увімкнено
off = вимкнено
taken-back = Хід скасовано: { $move }
game-opened = Гру відкрито
earlier-game = Повернення до попередньої гри
column-holds = Стовпець { $column }, знизу вгору: { $discs }
row-holds = Ряд { $row }, зліва направо: { $discs }
last-move = Останній хід: { $move }
no-moves = Ходів ще немає

column-full = Стовпець { $column } заповнений. Виберіть інший.
not-your-turn = Зараз не ваш хід!
game-over = Гру закінчено.
no-such-column = Стовпця { $column } немає. Виберіть від 1 до 7.
not-a-column = { $found } не є стовпцем. Введіть цифру від 1 до 7.
bad-move = Хід { $place }: { $reason }
bad-game = Не вдається відкрити цю гру

menu = Меню
back = Назад
close = Закрити
done = Готово
undo = Скасувати
redo = Повторити
language = Мова
model-written = Цей переклад написала модель ШІ.
how-to-play = Як грати
lesson = По черзі кидайте фішки у стовпці. Перемагає той, хто складе чотири свої в лінію: по горизонталі, вертикалі чи діагоналі.

type-on-screen = Екранна клавіатура: { $name }
space = Пробіл
delete = Стерти

match = Матч
player = Гравець { $number }
name-limit = Найбільша кількість символів в імені: { $limit }.
draws = Нічиї
score = Рахунок: { $red } (червоні) { $red-wins }, { $yellow } (жовті) { $yellow-wins }, нічиї { $draws }
show-score = Показати рахунок
reset-score = Скинути рахунок
rematch = Реванш

look = Вигляд
theme = Тема
automatic = Автоматично
theme-dark = Темна
theme-light = Світла
theme-contrast = Контрастна
theme-tea-shop = Чайна
motion = Анімація
motion-full = Повна
motion-reduced = Зменшена
face-to-face = Віч-на-віч

sound = Звук
volume = Гучність { $percent }%
quieter = Тихіше
louder = Гучніше
speech = Озвучувати гру

share = Поділитися
copy-link = Копіювати лінк
copy-moves = Копіювати ходи
copied = Скопійовано.
not-copied = Немає доступу до буфера обміну. Ось гра: { $link }
qr-code = QR-код
link-or-moves = Лінк або ходи
paste = Вставити
open = Відкрити
nothing-to-open = Немає чого відкривати. Вставте лінк або введіть ходи, наприклад 4453.
link-without-game = Цей лінк не містить гри.
too-large = Розмір перевищує 1 МБ.
step-through = Хід за ходом
first-move = На початок
previous-move = Попередній хід
next-move = Наступний хід
final-move = У кінець

not-saved = Не вдалося зберегти, але можна грати далі. ({ $cause })
unreadable = Не вдалося прочитати { $file }. { $cause }
kept-aside = Його збережено як { $file }.
left-alone = Файл залишено без змін, і його не буде перезаписано.
newer-file = Його записала новіша версія гри.
at-line = Рядок { $line }: { $cause }
