### The window: its menus, its screens and its board.

window-title = { $lesson } – Forkboard
window-no-room-to-grow = The window has no room for a larger interface.
window-copied-fen = Copied { $fen }
window-no-fen = FEN holds only the 8×8 board, so nothing was copied.
window-not-opened = No new window could be opened: { $cause }.
button-finish = Finish

## When the window will not open. $detail is the system's own message, and $why a whole sentence.

launch-stopped =
    Forkboard had to stop. Start it again to get your unsaved work back.

    { $detail }
launch-no-window =
    Forkboard could not open a window. { $why }

    The system said: { $detail }
launch-no-desktop = There is no desktop here: neither DISPLAY nor WAYLAND_DISPLAY is set. forkboard-cli works without one.
launch-no-library = A system library is missing. The README names those that are needed.
launch-no-answer = The desktop did not answer. Check that DISPLAY or WAYLAND_DISPLAY names one that is running.
launch-no-graphics = The graphics would not start. Install or update the graphics driver; on Linux, Mesa’s software one is enough.

## Menus

menu-file = File
menu-edit = Edit
menu-board = Board
menu-pages = Pages
menu-lessons = Lessons
menu-view = View
menu-help = Help
menu-recent = Open recent
menu-recent-empty = Files you open or save will be here.
menu-course = Beginner’s course
menu-examples = Worked examples
menu-print = Print

## Commands

command-new = New lesson
command-new-window = New window
command-open = Open…
command-save = Save
command-save-as = Save as…
command-print = Print a worksheet…
command-picture = Picture of this page…
command-save-pgn = Save a copy as PGN…
command-save-fen = Save a copy as FEN…
command-quit = Quit
command-undo = Undo
command-redo = Redo
command-copy-pages = Copy pages
command-paste = Paste pages, FEN or PGN
command-copy-fen = Copy FEN
command-copy-answer = Copy the answer
command-flip = Flip the board
command-switch-turn = Other side to move
command-clear = Clear the board
command-start-position = Starting position
command-clear-marks = Erase arrows, rings and labels
command-chessboard = Chessboard
command-sized-board = Another size…
command-plane = Open plane
command-zoom-in = Zoom in
command-zoom-out = Zoom out
command-fit = Fit to pieces
command-go-to = Go to a square
command-keep-view = Keep this view with the page
command-add-page = Add a page
command-duplicate-pages = Duplicate
command-delete-pages = Delete pages
command-move-up = Move up
command-move-down = Move down
command-select-all = Select all pages
command-select-next = Select the next page too
command-back = Back
command-forward = Forward
command-toggle-exercise = Make it an exercise
command-play-solution = Play the solution…
command-generate = Make exercises…
command-mine = Find exercises in games…
command-write = Write
command-show = Show
command-practise = Practise
command-games = Games
command-hint = Hint
command-larger = Larger interface
command-smaller = Smaller interface
command-normal-size = Normal size
command-switch-theme = Light or dark
command-help = Keys and gestures

## The board, as a screen reader speaks it: "c7, empty, answer".

reader-board = Chess board
reader-board-at = Chess board: { $square }
reader-square = { $square }, { $states }
reader-empty = empty
reader-star = star
reader-answer = answer
reader-picked-up = picked up

## The mode and its answer

mode-example = Example
mode-example-tip = Adds a page with an example of this mode
mode-attack-with = Attack with a { role-name }
mode-place-stars = ★ Place stars
mode-safe-only = Safe squares only
mode-side-to-move = { side-name } to move
answer-pending = Working it out…
answer-failed = A fault in Forkboard stopped this answer. Move a piece to go on.
findings-earlier = Earlier ones
findings-more = { $count } more
findings-switch-to-attack-all = Switch to Attack all
promotion-title = The pawn promotes
promotion-text = What does it become?

## Write

write-advice-place = Click squares to put this piece down. Esc goes back to the hand.
write-advice-erase = Click a piece, a star or a mark to take it away.
write-advice-pen = Drag for an arrow, click for a ring. Draw the same again to erase it.
write-advice-label = Click a square to write on it.
write-advice-star = Click a square for the goal, or up to { $limit } squares for stars. Click a star to take it away.
write-advice-empty = Drag pieces from the palette onto the board.
write-advice-drag = Drag a piece and watch the answer follow. Point at a square to see who attacks it.
write-view-kept = The page will open, show and print with this view.
write-copied-answer = The answer is copied.
write-copied-pages =
    { $count ->
        [one] Copied { $count } page. Paste into this lesson or another.
       *[other] Copied { $count } pages. Paste into this lesson or another.
    }
write-deleted-pages =
    { $count ->
        [one] Deleted { $count } page. Undo brings everything back.
       *[other] Deleted { $count } pages. Undo brings everything back.
    }

strip-add-page = + Page
strip-page = Page { $number }: { $title }
strip-exercise = Page { $number }: { $title }, exercise

toolbar-board-kind = Kind of board
toolbar-flip = Flip
toolbar-clear = Clear
toolbar-start = Start position
toolbar-start-short = Start
toolbar-fit-short = Fit
toolbar-keep-view = Keep view
toolbar-go-to-name = Go to square
toolbar-go-to-letters = Go to e4
toolbar-go-to-numbers = Go to x,y

tab-mode = Mode
tab-words = Title and note
tab-typed = Type in

words-lesson = Lesson
words-lesson-name = Lesson title
words-lesson-hint = The lesson’s title
words-page = Page
words-page-name = Page title
words-page-hint = This page’s title
words-note-name = Note
words-note-hint = A note for the class. It is shown and printed with the page.

typed-name = Targets or matrix
typed-hint =
    Targets:  2,1 -1,-2
    or  {"{"}"2,1", "-1,-2"{"}"}
    Or a matrix of R, B, p and dots,
    or a FEN
typed-error = { CAPITAL($cause) }

exercise-tick = Exercise
exercise-tick-tip = The pupil is asked for the answer, which stays right when you edit the position
exercise-play-tip = For a mate in two, or a best move
exercise-solutions = Solutions
exercise-findings = { $mode } findings
untick-title = Take the exercise away?
untick-text =
    { $count ->
        [one] The solution that was played for this page goes with it.
       *[other] The { $count } solutions that were played for this page go with it.
    }
untick-confirm = Take it away

palette-piece = { CAPITAL($piece) }
palette-hand = Move pieces
palette-erase = Erase
palette-pen = Draw arrows and rings
palette-label = Write a label
palette-label-icon = Aa
brush-name =
    { $brush ->
        [green] Green
        [red] Red
        [blue] Blue
       *[yellow] Yellow
    }
brush-pen = { brush-name } pen

## Playing a solution

solution-title = Play the solution
solution-how = Make the pupil’s move. For a longer line, play the reply too, and go on.
solution-another-line = To accept another line as well, keep this one and play the solution again.
solution-pupils-turn = { side-name } to move: the pupil’s move.
solution-replys-turn = { side-name } to move: a reply, or keep the solution.
solution-take-back = Take back
solution-keep = Keep

## Show

show-reveal = Reveal
show-next-page = Next page
show-reset = Reset
show-end = End the show
show-end-tip = End the show (Esc)

## Practise

practise-none-title = This lesson has no exercises yet
practise-none-text = Tick Exercise on a page, open a lesson of the course, or let Forkboard make some.
practise-page-of = Page { $number } of { $total }
practise-progress = Progress
practise-next = Next
practise-skip = Skip
verdict-solved = ✓ Well done!
verdict-right = ✓ Right
verdict-wrong = ✗ Not quite
verdict-unknown = Search stopped
verdict-hint = Hint
summary-all-right = All done. Well played!
summary-the-end = That is the end.
summary-score = { $right } of { $total } right first time
summary-missed =
    { $count ->
        [one] { $count } exercise to try again:
       *[other] { $count } exercises to try again:
    }
summary-try-again = Try those again

## Games

games-find-exercises = Find exercises…
games-count =
    { $count ->
        [one] { $count } game
       *[other] { $count } games
    }
games-untitled = Game
games-start = Start
games-back = ‹ Back
games-forward = Forward ›
games-keep-as-page = Keep as a page
games-kept-as-page = Kept as page { $number } of the lesson.
