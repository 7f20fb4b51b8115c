### The window's dialogs, apart from those about files.

button-ok = OK
button-cancel = Cancel
button-close = Close
# $cause begins in lower case and has no full stop.
cause-as-sentence = { CAPITAL($cause) }.

## Slow work

busy-one-moment = One moment
busy-thinking = Working it out
busy-working = Working
busy-progress = { $done } of { $total }
busy-stopping = Stopping…
busy-then-closing = Forkboard will close when this is done.
busy-failed-title = That did not work
busy-failed = A fault in Forkboard stopped it. Your lesson is as it was.

## A board's size

size-title = A board of another size
size-files = Files, across
size-ranks = Ranks, up
size-refused = Each must be a whole number from 1 to { $limit }.
size-confirm = Change the board

## A label

label-title = Write on the square
label-name = Label
label-hint = A word, a number or a sign
label-confirm = Write it

## An exercise's task

task-line-title = What is the pupil asked?
task-line-name = Your own words
task-line-reword = Use these words
task-line-hide = Show no task
task-line-usual = Use the usual

## The pages in a show

page-list-title = Jump to a page
page-list-confirm = Show it

## Fresh exercises

generate-title = Make exercises
generate-theme = Theme
generate-piece = Piece
generate-any-piece = Any
generate-level = Level
generate-count = How many
generate-seed = Set number
generate-seed-help = The same seed gives the same exercises again.
generate-bad-count = Ask for 1 to { $limit } exercises.
generate-bad-seed = The seed must be a whole number.
generate-add = Add to the lesson
generate-practise = Practise now
generate-busy = Making exercises
generate-too-few = Only { $count } different ones could be made of this kind.

## Exercises from games. $summary is a whole sentence.

mine-title = Find exercises in games
mine-about =
    { $count ->
        [one] Looks through { $count } game for moves that really win, or that stop a threat. What it finds opens as a new lesson.
       *[other] Looks through { $count } games for moves that really win, or that stop a threat. What it finds opens as a new lesson.
    }
mine-player = Player
mine-everyone = Everyone
mine-no-theme = Tick at least one theme.
mine-confirm = Find them
mine-busy = Looking through the games
mine-found = { $summary } The missed ones come first.
mine-none-title = No exercises were found
mine-stopped-title = The search was stopped
mine-stopped = { $summary } Open them in place of this lesson?
mine-open-found = Open them
mine-discard-found = Discard them
mine-no-games-title = Open some games first
mine-no-games = Open, drop or paste a PGN file of games, then try again.
mine-open-games = Open games…

## A picture

picture-title = Picture of this page
picture-with-answer = With its answer
picture-copy = Copy
picture-save-png = Save PNG…
picture-save-svg = Save SVG…
picture-copied = The picture is copied. Paste it into a document or a slide.
picture-not-copied = The picture was not copied
picture-file-name = Diagram

## A worksheet

print-title = Print a worksheet
print-pages = Pages
print-all = All { $count }
print-selected = { $count } selected
print-exercises = Exercises: { $count }
print-first = First { $count }
print-paper = Paper
print-a4 = A4
print-letter = Letter
print-per-sheet = Diagrams on a sheet
print-key = Answer key
print-key-apart = Own file
print-key-attached = Same file
print-key-none = None
print-key-file-name = { $name } – answers
print-save-key = Save the answer key…
print-open-sheets = Open the sheets
print-open-key = Open the key
print-class-title = Print a sheet for every pupil
print-class-text = Each sheet has a pupil’s name, what they missed, and fresh exercises on their weakest theme.
print-class-heading = Chess practice
print-too-many = A worksheet holds { $limit } diagrams, so only the first of them are printed.
print-previous-sheet = Sheet before
print-next-sheet = Next sheet
print-sheet-of = Sheet { $number } of { $total }
print-preview-failed = A fault in Forkboard stopped the preview. Change an option to try again.
print-confirm = Save PDF…
print-file-name = Worksheet

## Puzzles

puzzles-title = Which puzzles?
puzzles-any = Any
puzzles-fork = Fork
puzzles-pin = Pin
puzzles-skewer = Skewer
puzzles-discovery = Discovery
puzzles-hanging = Hanging piece
puzzles-mate-in = Mate in { $moves }
puzzles-theme = Theme, as Lichess names it
puzzles-lowest = Lowest rating
puzzles-highest = Highest rating
puzzles-count = How many
puzzles-not-a-number = “{ $text }” is not a whole number.
puzzles-bad-ratings = The lowest rating is above the highest.
puzzles-bad-count = Ask for 1 to { $limit } puzzles.
puzzles-confirm = Open them

## Help: what to press, and what it does.

help-title = Keys and gestures
help-on-the-board = On the board
help-commands = Commands
help-gestures = Mouse and touch
help-licence = Forkboard { $version } is free software, under the GNU GPL 3 or later.
help-cursor-keys = Arrow keys
help-cursor = Move the cursor on the board
help-click-keys = Enter, Space
help-click = Pick up, put down, or click the square
help-white-keys = K Q R B N P
help-white = With Shift, put down a white piece
help-black-keys = k q r b n p
help-black = Without Shift, a black one
help-erase-keys = Delete
help-erase = Erase the piece, star or mark
help-arrow-keys = A, then A again
help-arrow = An arrow from one square to another, or a ring
help-star-keys = S,  T
help-star = A star, a label
help-mode-keys = 1 to 9, 0
help-mode = Choose a mode
help-tab-keys = Tab
help-tab = Go from button to button
help-escape-keys = Esc
help-escape = Let go, or end a show
help-step-keys = Left, Right
help-step = Among moves, or in a show: back, forward
help-skip-keys = Up, Down
help-skip = Another line in Write, page in a show, or game in Games
help-moves-keys = Home, End, Delete
help-moves = Among moves: to the start, to the end, delete from here on
help-next-keys = N
help-next = In practice: the next page. In a game: the next mistake
help-move-gesture = Drag, or click twice
help-move = Move a piece
help-remove-gesture = Drag off the board
help-remove = Take it away
help-cancel-gesture = Esc, right-click
help-cancel = Cancel a drag
help-place-gesture = Click in the palette
help-place = Then each click puts that piece down
help-draw-gesture = Right-drag
help-draw = An arrow; the same again erases it
help-ring-gesture = Right-click
help-ring = A ring
help-color-gesture = Shift, Alt, or both
help-color = Draw in red, blue or yellow
help-zoom-gesture = Wheel, pinch
help-zoom = Zoom a large board; with Ctrl, any board
help-wheel-gesture = Wheel on the board
help-wheel = Step through the moves
help-pan-gesture = Drag an empty square
help-pan = Pan a large board
help-select-gesture = Ctrl-click, Shift-click
help-select = Select several pages
