## The table

title = Connect Four
turn-red = Red's turn
turn-yellow = Yellow's turn
won-red = Red wins!
won-yellow = Yellow wins!
draw = Draw
drop = Drop in column { $column }
board = Board
# $disc is one of the next three.
cell = Row { $row }, column { $column }: { $disc }
red = Red
yellow = Yellow
empty = empty
new-game = New game
# The spoken name of a button's twin, for the person sitting opposite.
far-side = { $name }, far side

## Spoken

disc = { $disc }, column { $column }, row { $row }
unavailable = Unavailable
on = on
off = off
taken-back = Taken back: { $move }
game-opened = Game opened
earlier-game = Back to the game before
column-holds = Column { $column }, from the bottom: { $discs }
row-holds = Row { $row }, from the left: { $discs }
last-move = Last move: { $move }
no-moves = No moves yet

## Refusals

column-full = Column { $column } is full. Please choose another.
not-your-turn = It's not your turn!
game-over = The game is over.
no-such-column = There is no column { $column }. Please choose 1 to { $width }.
not-a-column = { $found } is not a column. Please use 1 to { $width }.
bad-move = Move { $place }: { $reason }
bad-game = That game cannot be opened

## The menu

menu = Menu
back = Back
close = Close
done = Done
undo = Undo
redo = Redo
# Undoes New game.
bring-it-back = Bring it back
your-game = Back to your game
language = Language
# Shown under the languages when the words are not English.
model-written = This translation is model-written.
learn = Learn
learn-detail = Your first game, step by step

## Typing

type-on-screen = On-screen keys: { $name }
field-limit = This can have up to { $limit } characters.
space = Space
delete = Delete
letters-missing = Some characters cannot be drawn here, and are shown as "?".
language-late = Your language has not loaded. Trying again…

## The seats

player = Player { $number }
name = Name
# A child who cannot type picks one of these six as a name.
animal-cat = Cat
animal-dog = Dog
animal-rabbit = Rabbit
animal-bird = Bird
animal-fish = Fish
animal-turtle = Turtle
draws = Draws: { $count }
score = Score: { $red } (Red) { $red-wins }, { $yellow } (Yellow) { $yellow-wins }, draws { $draws }
# Under a name. $disc is Red or Yellow.
seat-with-help = { $disc } · with help
seat-level = { $disc } · level { $number }
seat-thinking = { $disc } · thinking…
help = Help
help-detail = Marks threats, and gives hints
reset-score = Reset the score
bring-back-score = Bring the score back
# Starts a new game in which the two people swap colours.
rematch = Rematch

## The result

has-won = { $name } has won
your-turn = Your turn
you-won = You have won
evenly-matched = Evenly matched
# Games won by each side.
score-so-far = { $own } to { $other }
# $tea is the name of an opponent, such as Jasmine.
you-beat = You beat { $tea }
name-beat = { $name } beat { $tea }
tea-won = This one goes to { $tea }
drew-with = As good as { $tea }
# $headline says that the player beat Lapsang.
beat-perfect-play = Perfect! { $headline }
# What each tea says after a game, in one short line. Tea 0 is the house blend.
tea-drew = “Another cup?”
tea-0-lost = “I'll brew stronger.”
tea-0-won = “I'll go milder.”
tea-1-lost = “Oops, I spilled!”
tea-1-won = “Did I do that?”
tea-2-lost = “I dozed off.”
tea-2-won = “Now for a nap.”
tea-3-lost = “How refreshing!”
tea-3-won = “I kept my cool.”
tea-4-lost = “You are blooming.”
tea-4-won = “Sweet, isn't it?”
tea-5-lost = “So long, Oolong.”
tea-5-won = “Patience pays.”
tea-6-lost = “I say, well played.”
tea-6-won = “Frightfully sorry.”
tea-7-lost = “That woke me up!”
tea-7-won = “Rise and shine!”
tea-8-lost = “Flawless. I bow.”
tea-8-won = “There is a way.”
teas-beaten = { $count } of 8 teas beaten
no-tick = Win without help for a tick
# Follows the score after a win in another game, which earns no tick and no initials.
classic-counts = Ticks and prizes are for Classic
next-tea = Next: { $tea }
milder-tea = Milder: { $tea }
# A link follows, which starts a game against that tea.
tea-post = I beat { $tea } at Connect Four. Can you?
no-such-tea = That link names no tea. The levels are 1 to 8.

## Look

look = Look
theme = Theme
# Follows the system's own setting.
automatic = Automatic
theme-dark = Dark
theme-light = Light
theme-contrast = High contrast
theme-tea-shop = Tea shop
motion = Motion
motion-full = Full
motion-reduced = Reduced
face-to-face = Face to face

## Sound

sound = Sound
volume = Volume { $percent }%
quieter = Quieter
louder = Louder

## Easier to use

easier = Easier to use
text-size = Text size
confirm = Touch, then confirm
confirm-column = Confirm column { $column }
# Spoken at the first touch of a column, when moves are confirmed.
column-chosen = Column { $column }. Choose it again to confirm.
column-chosen-pop = Pop column { $column }. Choose it again to confirm.
# For someone who can press only one button: the highlight moves on by itself.
scanning = One switch
scanning-detail = Holding Space or Enter starts it too
scan-pace = { $seconds } s on each
faster = Faster
slower = Slower
speech = Speak the game aloud
keys = Keys and buttons
usual-keys = Back to the usual keys
no-key = None
press-a-key = Press the key or gamepad button for this.
# What a key can do.
key-column = Column { $column }
key-press = Press
key-left = Left
key-right = Right
key-up = Up
key-down = Down
key-next = Next control
key-previous = Control before

## Sharing

share = Share
copy-link = Copy link
copy-moves = Copy moves
copied = Copied.
not-copied = The clipboard cannot be reached. The game is { $link }
not-pasted = This browser does not let the game read the clipboard. Paste into the text field instead.
qr-code = QR code
link-or-moves = Link or moves
paste = Paste
open = Open
nothing-to-open = There is nothing to open. Paste a link, or type moves such as 4453.
link-without-game = That link has no game in it.
too-large = It is larger than 1 MB.
counts-from-zero = These moves seem to count columns from 0. Here they are 1 to { $width }.
# $cell is such as d4.
wrong-row = Move { $place }: that disc lands on { $cell }. Rows count from 1 at the bottom.
several-games = There is more than one game here. Please give one at a time.
unknown-label = The words before the colon are not understood. For a classic game, leave them out.
move-or-score = The number after the moves could be a move or a score. Join it to the moves, or leave it out.
unknown-board = This looks like a board in an unknown form. Please use 6 rows of R, Y and dots.
misnumbered = The moves' numbers are out of order: { $number } should come next.
diagram-size = A diagram needs 6 rows of 7 cells.
not-a-disc = { $found } in the diagram is not a disc. Please use R, Y and a dot.
floating-disc = A disc in column { $column } floats: the cell under it is empty.
disc-count = Red has { $red } and Yellow has { $yellow }. Red starts, so has as many discs or one more.
played-on = { $disc } has four in a line, but play went on.
no-order = No order of moves leads to that board.

## Saving

not-saved = Saving failed, but you can play on. ({ $cause })
saving-blocked = This browser does not let the game save, but you can play on.
unreadable = { $file } could not be read. { $cause }
kept-aside = It is kept as { $file }.
left-alone = It is left as it is, and nothing will be saved over it.
newer-file = A newer version of the game wrote it.
at-line = Line { $line }: { $cause }
install = Install the game
install-detail = Or this browser may clear your games
install-by-menu = In the browser's menu, choose Install or Add to Home Screen. If the app starts empty, export My games here and import them there.

## The computer

computer = Computer
play-computer = Play the computer
play-computer-detail = Eight teas, mild to strong
choose-tea = Choose a tea
# The opponents, from the weakest. Each should be one short word.
tea-1 = Milk
tea-2 = Chamomile
tea-3 = Mint
tea-4 = Jasmine
tea-5 = Oolong
tea-6 = Earl Grey
tea-7 = Assam
tea-8 = Lapsang
house-blend = House blend
adapts = Adapts
level = Level { $number }
# Spoken after a tea that has a tick.
beaten = beaten
who-starts = Who starts
the-tea = The tea
two-people = Two people
tea-answers = Let a tea answer
more = More
# The button that leads to whatever the panel has no space for.
more-choices = More choices
computer-plays = The computer plays { $disc }
takes-over = { $tea } takes over in the game on the board.
thinking = Thinking…
computer-failed = The computer could not be loaded, or has stopped.
computer-silent = The computer has not answered for a long time.
try-again = Try again

## Hints

hints = Hints
hint = Hint
show-outcomes = Show each column's outcome
no-help = No hint for this turn.
# $disc is Red or Yellow. The discs that these speak of are marked on the board.
hint-own-three = You have three in a line.
hint-their-three = { $disc } has three in a line.
hint-build = Build on what you have.
hint-hinder = Get in { $disc }'s way.
# $motif is one of the motifs below.
hint-aim = Play for this: { $motif }.
hint-beware = Watch out: { $motif }.
# The discs that matter have rings around them.
look-at-rings = Look at the ringed discs.
# Spoken. $cell is such as "Row 4, column 2: Red".
ringed-cell = { $cell }, ringed
hint-finish = Finish it in column { $column }.
hint-block = Block it in column { $column }.
# $moves is 2 or more, and counts that player's own moves.
can-win-in = You can win in { $moves }.
try = Try column { $column }.
outcome-win = Win
outcome-draw = Draw
outcome-loss = Loss
outcome-in = { $outcome } in { $moves }
column-outcome = Column { $column }: { $outcome }

## Reasons

# A threat is an empty cell that would give a player four. $disc has the threats, and $other is the opponent.
reason-win = { $disc } could have made four in column { $column }.
reason-block = { $disc } had three in a line, and { $other } did not block column { $column }.
reason-under-threat = { $disc } can now win on top of that disc, in column { $column }.
reason-under-own-threat = That disc lies under { $disc }'s own threat, which { $other } can now block in column { $column }.
reason-double-threat = { $disc } gets two threats at once, in columns { $column } and { $last }.
reason-stacked = { $disc } gets one threat on top of another in column { $column }.
reason-odd = { $other } must end up playing under { $disc }'s odd threat in column { $column }.
reason-even = { $other } must end up playing under { $disc }'s even threat in column { $column }.
reason-zugzwang = { $other } runs out of safe moves, and has to play under a threat of { $disc }'s.
reason-lasting = { $disc } gets a threat in column { $column } that stays until it decides the game.
reason-best-play = With best play { $disc } wins by move { $place }.
reason-draw = With best play it is a draw.
# The ideas behind reasons and puzzles.
motif-win = Four in a line
motif-block = Three to block
motif-under-threat = A disc under a threat
motif-under-own-threat = A disc under your own threat
motif-double-threat = Double threat
motif-stacked = Stacked threats
motif-odd-even = Odd and even rows
motif-zugzwang = Having to move
motif-lasting = A lasting threat
motif-best-play = Best play
# Spoken. $cell is such as "Row 4, column 2: empty".
odd-threat = { $cell }. { $disc } would make four here, in an odd row
even-threat = { $cell }. { $disc } would make four here, in an even row

## Study

review = Review
study = Study a position
play-either-side = Play for either side
winning-red = Red is winning.
winning-yellow = Yellow is winning.
winning-neither = Neither can force a win.
# $state is one of the three above. $from may be 0, the empty board.
stretch = From move { $from }: { $state }
move-in-column = Move { $place }: column { $column }
# Spoken. $move is such as "Red, column 4, row 6".
numbered-move = Move { $place }: { $move }
numbered-mistake = Move { $place }: { $move }, a mistake
move-lost = Move { $place } gave the game away
move-missed = Move { $place } missed a win
# In a game that was lost already.
move-blundered = Move { $place } was a blunder
was-better = Column { $column } was better.
# One of the reasons follows.
after-it = After it:
no-mistakes = Neither side made a mistake.
# Follows the trap that won a game with no mistake.
red-always-wins = Red can always win with perfect play.
# Beside the graph, on two short lines.
who-is-winning = Who is winning
# Goes to the move that decided the game. One of three short buttons.
deciding-move = Turning point
# A better move in a game that is lost anyway.
holds-out = That holds out longer.
try-it-again = Try it again
show-line = Show the line
# Stops a line that plays by itself.
stop = Stop
trying-a-line = Trying a line
not-in-game = These moves were not played
back-to-game = Back to the game
previous-move = Previous move
next-move = Next move
next-mistake = Next mistake
mistake = Mistake
on-the-board = On the board
show-reasons = Show the reasons
show-threats = Show the threats
play-on = Play on from here
set-up = Set up a position
clear = Clear the board
study-it = Study it

## Lessons

lesson-number = Lesson { $number } of { $total }
next-lesson = Next lesson
play-a-game = Play a game
well-done = Well done!
read-aloud = Read aloud
lesson-across = Four across
lesson-across-text = Take turns to drop a disc. Four of your colour in a line wins.
# Each message that ends in "again" answers a wrong move, in words for a child.
lesson-across-again = You have three side by side. Put one more next to them!
lesson-upright = Four upright
lesson-upright-text = A stack of four wins too.
lesson-upright-again = You have a stack of three. Put one more on top!
lesson-diagonal = Four on a slant
lesson-diagonal-text = Four on a slant wins too.
lesson-diagonal-again = Your three climb like stairs. Add the top step!
lesson-block = Block
lesson-block-text = When the other side has three, take the fourth place first.
lesson-block-again = Yellow has three, and would win! Put your disc on top of them.
lesson-open-three = An open three
lesson-open-three-text = Make three with room at both ends. Only one end can be blocked.
lesson-open-three-again = Play right beside your two, and leave room at both ends.
lesson-stop-open-three = Stop an open three
lesson-stop-open-three-text = You are Yellow. Red has two with room at both ends: play next to them now.
lesson-stop-open-three-again = Red could make three with room at both ends. Close one end now.
lesson-double-threat = Two threats at once
lesson-double-threat-text = A threat is a place where you would make four. Find the disc that makes two.
lesson-double-threat-again = One disc can give you two places to win. Yellow can block only one.
lesson-stacked = Stacked threats
lesson-stacked-text = You are Yellow, with one threat on top of another. Play under them.
lesson-stacked-again = Play under your two threats. Red blocks the lower, and you win on top.
lesson-seven = The 7
lesson-seven-text = Make a 7 of five discs: three across, and a slant down from their end.
lesson-seven-again = First finish the top of the seven. Then play under its two threats.
lesson-odd = Red's odd rows
lesson-odd-text = The shaded rows are Red's. Fill the other column, and Yellow must play under your threat.
lesson-odd-again = There Yellow could block your threat. Play in the other column, and wait.
lesson-even = Yellow's even rows
lesson-even-text = You are Yellow, and the shaded rows are yours. Keep out of your threat's column.
lesson-even-again = There Red could block your threat. Play in the other column, and wait.
lesson-follow-up = Following up
lesson-follow-up-text = You are Yellow. Always play on top of Red's last disc, and the shaded rows are yours.
lesson-follow-up-again = Follow Red: play on top of the disc that Red has just played.

## My games

my-games = My games
no-games = Games that you finish will be kept here.
games-shown = { $from }–{ $to } of { $total }
winner = Winner: { $name }
from-position = from a position
delete-game = Delete: { $game }
# Opens one game's own page.
more-about-game = More: { $game }
this-game = This game
game-deleted = Game deleted
# Wins, draws and losses against each opponent.
record = Record
wins-of-each = Wins: { $first } { $first-wins }, { $second } { $second-wins } · Draws: { $draws }
no-name = No name
record-note = Games that began from a position are not counted.
export = Export
import = Import
move-device = Move to another device
move-device-detail = One file holds your games, progress, names and settings. Save it here, and import it there: it is added to what that device has. Seats in friends' games stay on this device.
save-everything = Save the file
games-imported = Games added: { $count }.
progress-imported = The progress, names and settings are merged.
mistakes-left-out = Your own mistakes is full. Left out: { $count }.
lines-skipped = Lines skipped: { $count }.
games-full = The list is full, with { $limit } games. Your game will be listed when you delete one.
game-not-kept = This game was not kept, because My games is full. Delete some games.
import-too-long = Nothing was added. New games in that file: { $count }. Room in the list: { $room } of { $limit }.
file-too-large = That file is larger than { $limit } MB.
no-file-dialog = This computer has no file dialog. Install zenity.
not-a-game-line = It is not a game as Export writes it.
wrong-result = The result does not fit the moves.
line-cut-short = It seems to be cut short.
not-a-date = { $found } is not a date such as 2026-12-24 18:30.
ambiguous-date = In { $found }, the day or the month may come first. Write it like 2026-12-24.
moves-became-number = A spreadsheet has rounded the moves to { $found }. Import the original file.
not-utf-8 = A name has a letter that cannot be read. Save the file as UTF-8.

## Puzzles

puzzles = Puzzles
daily-puzzle = Today's puzzle
puzzle = Puzzle
win-in = Win in { $moves }
grade-1 = First steps
grade-2 = Easy
grade-3 = Medium
grade-4 = Hard
grade-5 = Very hard
puzzle-task = { $disc } to play and win in { $moves }.
puzzle-wrong = Not that one. Try again.
# One of the reasons follows.
not-that-one = Not that one.
slower-win = That wins too, but is a slower win: in { $moves }. Find the quickest.
only-draws = That only draws. Look for a win.
# Days in a row on which the daily puzzle was solved.
streak = Streak: { $days }
best-streak = Best: { $days }
solve-it = Solve it
# One letter for each day from Monday, with spaces between them.
weekday-initials = M T W T F S S
# These five are spoken. $day is a short day of the week.
day-clean = { $day }: solved
day-helped = { $day }: solved with help
day-late = { $day }: solved later
day-missed = { $day }: missed
day-unsolved = { $day }: not yet solved
no-such-puzzle = That link names no puzzle. It may have been cut short.
own-mistakes = Your own mistakes
mistakes-full = Your own mistakes keeps { $limit } puzzles, so the oldest has made room.
from-your-games = From your games
find-better = { $disc } to play: find a better move.
puzzle-solved = Solved!
puzzles-solved = Puzzles solved: { $count }
next-puzzle = Next puzzle

## Winner stays on

winner-stays = Winner stays on
winner-stays-detail = The loser joins the end of the queue
add-name = Add a name
add = Add
# $names is a list of people who wait to play.
waiting = Waiting: { $names }
nobody-waits = Nobody is waiting
name-taken = That name is here already.
seated-twice = { $name } is both seated and waiting. Change one of the two names.
queue-full = The queue holds up to { $limit } names.
remove = Remove: { $name }
# Games won in a row.
longest-run = Longest run: { $name }, { $count }
next-player = Next: { $name }

## The tea timer

timer = Tea timer
no-timer = No timer
each-move = For each move
each-game = For each player's whole game
seconds = { $count } s
minutes = { $count } min
timer-note = It starts with the next disc, and waits while a page is open. Whoever runs out of time loses.
# Spoken. $disc is Red or Yellow, and $seconds is from 5 to 10.
time-is-low = { $disc }: { $seconds } seconds left
out-of-time = { $disc } ran out of time.
no-study-timed = The timer is running. You can study when the game is over.

## The shop window

# These three are headlines, read from the street: short words, and few.
ask-game = Fancy a game?
# A cup says this in the shop's window, in very large letters.
beat-me = Beat me!
ask-win-in-1 = Can you win in one move?
ask-win-in-2 = Can you win in two moves?
touch-to-play = Touch to play
come-in = Come in and play
# Stands beside a QR code.
come-in-or-scan = Come in, or scan to play
# $disc is Red or Yellow.
touch-to-try = Touch to try, as { $disc }
closed = Closed
# $day is a short day of the week, and $time is such as 09:00.
opens-next = Opens { $day } at { $time }
# The shop's list of guests who have beaten the computer.
house = Beat the house
weeks-best = This week's best
no-winners = Beat a tea without help, and leave your initials here.
solvers-today = Solved today's puzzle: { $count }
leave-initials = Leave your initials
weeks-place = { $name } is number { $place } this week.
take-home = Take it home
scan-to-study = Scan this to open the game on your phone, and study it there.
still-there = Still there?
touch-to-keep = Touch the screen to keep your game.
# Spoken. $seconds is 20.
clearing-soon = The table will be cleared in { $seconds } seconds. Touch it or press any key to keep your game.
keep-playing = Keep playing
finish = We're done
finish-question = Clear the game, the names and the queue for the next guests?
clear-table = Clear the table

## The owner

enter-pin = Owner's PIN
old-pin = The present PIN
choose-pin = Choose a PIN
repeat-pin = The same PIN again
change-pin = Change the PIN
wrong-pin = That is not the PIN.
pins-differ = The two were different. Please start again.
pin-wait = Too many wrong tries. Please wait { $minutes } min.
locked = The settings are locked
restart-for-pin = This table has no PIN yet. Switch it off and on, or close the app and open it again, and choose one within 10 minutes.
reset-to-unlock = Mend it, or reset the PIN as the owner's guide says.
pin-was-reset = The PIN was last reset { $time }.
owner = The table's settings
set-up-table = Set up this table
skip = Skip
next = Next
all-well = All is well
needs-attention = Something needs a look
# $time is a date and a time.
started-switched-on = Started { $time }, when it was switched on.
started-crash = Started again { $time }, after a fault.
started-hang = Started again { $time }, after it stopped answering.
started-reload = Started again { $time }, by a reload or an update.
saving-works = Saving works.
saving-fails = Saving fails.
phones-on = Phones can join.
phones-off = Phones cannot join.
export-settings = Export the settings
# $file is a file's name.
settings-exported = They are saved as { $file }, in the game's data folder.
logo-not-exported = The logo is not in that file. Give it to the other table separately.
show-house = Show the week's best
house-line = Your own line, such as a prize
shop-window = The window
way-back = To come back to the table's settings, tap a top corner five times, quickly, and give your PIN.
behind-glass = The screen is behind glass
glass-code = The window says to come in, and shows a QR code for { $site }
glass-no-code = The window says to come in. It shows no QR code, because the game has no address that a phone can reach.
see-window = See the window
preview-clears = Seeing the window clears the guests' game.
# $name is a winner's initials.
show-letters = Show { $name } in the window
letters-wait = A winner's initials may be rude. They stay hidden until you allow them in the list of winners.
# $cause is one or more sentences.
mistake-in-file = { $file } needs mending, but the table still plays. { $cause }
table-file-gone = table.toml is missing or cannot be read, so its last settings are in use. To drop them, leave an empty table.toml.
more-mistakes =
    { $count ->
        [one] There is { $count } more mistake.
       *[other] There are { $count } more mistakes.
    }
name-and-logo = Name and logo
shop-name = The shop's name
table-title = The game's title
logo-file = The logo's file name
choose-logo = Choose a logo
remove-logo = Remove the logo
your-logo = Your logo
logo-limits = A logo is a PNG or JPEG picture, up to 2 MB and 4096 pixels a side.
logo-missing = The logo { $file } was not found.
logo-too-large = The logo { $file } is too large. It may be up to 2 MB and 4096 pixels a side.
logo-broken = The logo { $file } is damaged, or is not a PNG or JPEG picture.
look-and-sound = Look and sound
languages = Languages
# $language is a language's own name, or "Automatic".
starts-in = Starts in: { $language }
for-guests = For guests
idle-time = Clears after { $minutes } min unused
# $site and $page are web addresses. What is in quotes stays as it is.
phones-can-join = Phones can join, through { $site }
phones = Phones
let-phones-join = Let phones join
let-phones-join-detail = Shares the game with the shop's network
scan-to-try = To try it, scan this with a phone on the shop's Wi-Fi.
phones-no-network = Phones cannot join: this computer is on no network. Plug in its cable, or connect it to the Wi-Fi.
phones-not-installed = Phones cannot join: the server or its site is missing. Install the whole package.
# $cause is a sentence in English.
phones-stopped = Phones cannot join: the server has stopped, and will be started again. { $cause }
phones-no-answer = Phones cannot join: no server answers at { $site }. Is "c4 serve" running there?
phones-insecure = Phones cannot join: a page on HTTPS may not use the plain HTTP of { $site }. Open the table at that address, or give the server HTTPS.
phones-only-here = Phones cannot join: { $site } reaches only this device. Run "c4 serve --host 0.0.0.0".
phones-other-origin = Phones cannot join: { $site } is off, or refuses this page. Run "c4 serve --allow-origin { $page }".
opening-hours = Opening hours
all-day = Open all day
opens-at = Opens at { $time }
closes-at = Closes at { $time }
midday-break = A midday break
break-from = Break from { $time }
break-until = Break until { $time }
hours-note = When closed, the screen is dark. The table's clock says { $time }.
hours-by-day = Hours by day
usual-hours = The usual hours
night-card = Name and hours at night
# Days of the week, in their short forms.
monday = Mon
tuesday = Tue
wednesday = Wed
thursday = Thu
friday = Fri
saturday = Sat
sunday = Sun
games-played = Games played
earlier = Earlier
later = Later
# $days is 400.
games-in-all = In all: { $count }. This device keeps the last { $days } days.

## Playing a friend

friend = Play on two devices
invite = Invite a friend
your-name = Your name
server-address = The server's address
or-join = Or join a friend who has invited you.
code-or-link = Code or link
join = Join
cancel = Cancel
connecting = Connecting…
reconnecting = Reconnecting…
# $site is a web address.
still-trying = { $site } does not answer. Still trying…
# "c4 serve" is a command, and stays as it is.
no-server = No server answers. To get one, run "c4 serve" on a computer that you can both reach, and use the address that it prints.
play-by-link = You can also play with no server: after each move, send your friend a link to the game.
pass-a-link = Play by link
scan-to-play = Scan this with a phone to take the other seat.
scan-to-watch = Both seats are taken. Scan this to watch.
room-code = Code: { $code }
cannot-join = That game cannot be joined
not-a-code = A code has 8 letters and no vowels, such as BCDF-GHJK.
code-needs-server = A code needs the server's address. Type that too, or paste the whole link.
no-such-room = No game has that code. It may have ended.
room-full = That game has all the watchers that it can take.
wrong-version = This game and the server are of different versions. Update the older one.
too-many-guesses = Too many wrong codes. Please wait a minute.
server-busy = The server is full. Please try again later.
room-ended = The game with your friend has ended.
leave-first = Leave your friend's game before you open another.
you = You
your-friend = Your friend
# $disc is Red or Yellow.
waiting-for-friend = Waiting for a friend: { $code }
friend-here = You are { $disc }. Your friend is connected.
friend-away = Your friend is not connected.
watching = You are watching.
asks-rematch = Your friend asks for a rematch.
asks-undo = Your friend asks to take back a move.
asks-to-abandon = Your friend asks to abandon this game and start another.
asks-to-play-on = Your friend asks to take back the resignation and play on.
waiting-for-answer = Waiting for your friend to agree…
waiting-to-abandon = Waiting for your friend to agree to abandon this game…
friend-declined = Your friend said no.
resigned = { $disc } has resigned.
ask-undo = Ask to take back a move
agree = Agree
decline = No
# Takes back one's own request.
withdraw = Never mind
resign = Resign
resign-question = Give this game to your friend?
leave = Leave
leave-question = Leave, and go back to the game on this screen?
not-just-now = A phone cannot join this table just now.
take-free-seat = Take the free seat
move-waits = Reconnecting… Your move in column { $column } is waiting.
request-waits = Reconnecting… Your request is waiting.
answer-waits = Reconnecting… Your answer is waiting.
resignation-waits = Reconnecting… Your resignation is waiting.
friend-left = Your friend has left. Code: { $code }
table-cleared = Nobody played for a while, so the table cleared itself and the game has ended.
# Goes to one's own table, and keeps the seat in the friend's game.
step-away = Step away
give-up-seat-question = Give up your seat for good? To keep it for later, choose Step away.
friends-games = Games with friends
# Follows the button of one game with a friend.
more-games = { $count } more
# The friend's name follows each of these nine.
friend-your-turn = Your turn
friend-their-turn = Their turn
friend-asks = A question
friend-won = You won
friend-lost = You lost
friend-drawn = A draw
friend-invited = Your invitation
friend-ended = Ended unfinished
friend-gone = Has left
room-ended-kept = The game with your friend has ended. Its moves are kept on this device, under Games with friends.
seat-is-kept = Your friend's seat is kept for them. If they cannot get back to it, offer it again and send this link.
offer-seat = Offer the seat again
offer-seat-question = Your friend will lose their seat, and whoever opens the link can take it.
watchers = Watching: { $count }.

## Other games

other-games = Other games
classic = Classic
# A game in which a player may take a disc out of the bottom row. The name stays as it is.
popout = PopOut
popout-detail = Take a disc back out
# These three are sizes of board.
little = Little
big = Big
grand = Grand
fair-start = Fair start
fair-start-detail = Three discs, dead even
board-size = { $width } by { $height }
any-size = Any size
columns = Columns: { $count }
rows = Rows: { $count }
fewer-columns = Fewer columns
more-columns = More columns
fewer-rows = Fewer rows
more-rows = More rows
play = Play
popout-rule = Drop a disc, or pop one of yours with the button under it.
fair-start-rule = From these three discs, neither side can force a win.
# The name of the button under a column, which takes out its lowest disc.
pop = Pop column { $column }
key-pop = Pop
take-draw = Take the draw
board-full = The board is full. Pop a disc, or take the draw.
popped = { $disc } pops column { $column }
took-draw = { $disc } takes the draw
repetition = The same board came up three times.
pop-lost = That pop gave the other side four in a row.
# $count is 500.
too-long = The game has reached its limit of { $count } moves.
not-popout = Only PopOut has that move.
nothing-to-pop = You have no disc at the bottom of column { $column }.
board-not-full = The draw can be taken only when the board is full.
no-such-board = There is no board of that size. Please choose from 4x4 to 9x9.
only-classic = This table plays only the classic game.
try-pop = Try a pop in column { $column }.
try-draw = Take the draw.
# Follows a hint, on a board that is too large to solve.
hint-unproved = This is only a guess.
was-better-pop = A pop in column { $column } was better.
was-better-draw = Taking the draw was better.
not-proved = It is too early to tell.
no-proved-mistakes = No mistake could be proved.

## Plans, and the road to Lapsang

road = The road to Lapsang
road-detail = Learn to beat perfect play
road-intro = Lapsang never errs, but Red can always win. Each step starts one move earlier.
step = Step { $number }: win in { $moves }
# Spoken after a step that has been won without help.
starred = with a star
keep-the-win = You are { $disc }. Do not let the win go.
step-passed = Win it without help for a star
step-starred = A star, for no help
next-step = Next step
step-again = Again
# The title over a position in which the player once let a win go.
go-over = You missed this one before
go-over-today = To go over today
opening = The opening
# $count is about 30.
opening-intro = Learn these { $count } moves, and you reach a plan against each of Lapsang's best defences.
# $line is one of the next five, which say where Yellow's third disc is.
opening-move = { $line }: play column { $column }.
line-middle = The tower
line-edge = The edge
line-gap = The gap
line-beside = The neighbour
line-top = The lid
show-plan = Show the plan
has-plan = { $disc } has a sure plan
plan-from-here = From here { $disc } had a plan.
plan-from-move = From move { $place } { $disc } had a plan.
follow-plan = Win with it
beat-plan = Try to beat it
against-plan = You are { $disc }. The other side only follows the plan.
plan-held = The plan held
# One of the next four may follow.
plan-fours = Win if you can. Block if you must.
plan-column = Otherwise play in column { $column }.
plan-answer = Otherwise answer in the same column.
plan-answer-but = Otherwise take a ringed hole if you can, or answer in the same column.
plan-numbers = Otherwise take the lowest number that is open in just one column.
# These three are spoken. $cell is such as "Row 4, column 2: empty".
numbered-cell = { $cell }, number { $number }
number-in-column = Number { $number } in column { $column }
ring-in-column = Ring in column { $column }
next-position = Next position
lesson-owners = Why rows have owners
lesson-owners-text = Columns fill in pairs, so the shaded rows fall to you. Wait until your threat is opened.
lesson-owners-again = Keep out from under your threat, and let the other side run out of moves.
lesson-odd-threat = Build an odd threat
lesson-odd-threat-text = Make three, so that the fourth place is in a shaded row. That wins in the end.
lesson-odd-threat-again = Look for two of yours in a line whose empty place lies in a shaded row.
lesson-first-moves = The first moves
lesson-first-moves-text = The middle column is in the most lines. Start there, and keep to it while Yellow does.
lesson-first-moves-again = That is not the move of the opening. Play the marked one.
lesson-read-plan = Reading a plan
lesson-read-plan-text = Win if you can. Block if you must. Otherwise take the lowest number that is open in just one column.
lesson-read-plan-again = Only the bright numbers are open. Skip a number that is open twice.
