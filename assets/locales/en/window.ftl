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
menu-examples = Worked examples
menu-print = Print

## Commands

key-ctrl = Ctrl
key-shift = Shift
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
command-reword-task = Reword the task…
command-switch-playing = Set up or play moves
command-first-move = To the start
command-previous-move = Previous move
command-next-move = Next move
command-last-move = To the end of the line
command-line-above = The line above
command-line-below = The line below
command-promote-line = Promote this line
command-delete-move = Delete from this move on
command-ask-for-move = Let the pupil find this move
command-keep-position = Add position
command-keep-what-if = Keep as a side line
command-end-what-if = Reset
command-page-list = List the pages in a show
command-generate = Make exercises…
command-mine = Find exercises in games…
command-toggle-game = Make it a game to play
command-shelf = Shelf
command-play = Play
command-pupil-mode = Pupil mode
command-write = Write
command-show = Show
command-practise = Practise
command-games = Games
command-review-player = Review a player’s games…
command-next-mistake = Next mistake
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

mode-others = Other modes
mode-example = Example
mode-example-tip = Shows an example of this mode, on a page of its own
mode-attack-with = Attack with a { role-name }
mode-none-while-playing = Pick a mode to see its answer after each move.
mode-place-stars = ★ Place stars
mode-safe-only = Safe squares only
mode-side-to-move = { side-name } to move
answer-pending = Working it out…
answer-failed = A fault in Forkboard stopped this answer. Move a piece to go on.
line-tip = Click to see it played
line-hint = Click an answer to see it played.
line-play = ▶ Play it
line-back = ◀ Back
line-keep = Keep on the page
line-kept = The line is now among the page’s moves.
line-advice = This is what would happen. Click the board or press Esc to go back.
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
write-advice-play = Drag a piece to play a move. Go back and play another for a side line.
write-advice-has-moves =
    { $count ->
        [one] This page has { $count } move. If you change its start, the move stays as long as it is legal.
       *[other] This page has { $count } moves. If you change its start, those that are still legal stay.
    }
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

toolbar-set-up = Set up
toolbar-play = Play moves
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
words-remark = Only for you and the answer key: { $remark }
words-note-name = Note
words-note-hint = A note for the class. It is shown and printed with the page.

typed-name = Targets or matrix
typed-hint =
    Targets:  2,1 -1,-2
    or  {"{"}"2,1", "-1,-2"{"}"}
    A matrix of R, B, p and dots,
    a FEN, or moves:  1. e4 e5
typed-error = { CAPITAL($cause) }

exercise-tick = Exercise
exercise-tick-tip = The pupil has to find the page’s moves or, if it has none, the mode’s answer
exercise-task-hidden = The pupil is not told the task.
exercise-solutions = Solutions
exercise-findings = All that { $mode } finds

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

## The moves

moves-start = Start
moves-none-yet = Drag a piece to play the first move.
moves-more = More for this move
moves-exercise-starts = The pupil takes over here
moves-exercise-ends = The exercise ends here
moves-note-name = Note on this move
moves-note-start = A note on the starting position
moves-note-hint = A note on this move
moves-note-wrong = Why is it wrong? The pupil who tries it reads this.
moves-right = ✓ Right answer
moves-wrong = ✗ Wrong try
moves-not-the-pupils = A pupil’s move can be marked right or wrong.
moves-are-the-solution = The moves that you play are now the solution. Undo brings back the solver’s.
moves-new-wrong-try = This counts as a wrong try. Say why in its note, or choose Right answer.
moves-deleted =
    { $count ->
        [one] Deleted { $count } move. Undo brings it back.
       *[other] Deleted { $count } moves. Undo brings them back.
    }
# $number is the sign's in PGN.
sign-name =
    { $number ->
        [1] Good move
        [2] Mistake
        [3] Brilliant move
        [4] Blunder
        [5] Interesting move
       *[6] Doubtful move
    }

## Show

show-reveal = Reveal
show-next-page = Next page
show-skip-findings = Play on, without the answers
show-other-line = Another line
show-back-to-line = Back to the line
show-which-move = Which move?
show-line-seen = { $mv }  ✓ seen
show-what-if = What if: { $moves }
show-take-back = Take back
show-kept = Kept as a line of this page.
show-place-freely = Place pieces freely
show-page-list-tip = Jump to a page (L)
show-end = End the show
show-end-tip = End the show (Esc)

## Practise

practise-none-title = This lesson has no exercises yet
practise-none-text = Tick Exercise on a page, take a lesson of the course from the shelf, or let Forkboard make some.
practise-page-of = Page { $number } of { $total }
practise-progress = Progress
practise-next = Next
practise-other-reply = Try it
practise-try-again = Try again
practise-back-to-game = Back to the game
practise-skip = Skip
verdict-solved = ✓ Well done!
verdict-right = ✓ Right
verdict-on-the-way = Keep going
verdict-slip = Try another move
verdict-wrong = ✗ Not quite
verdict-as-good = ✓ Good move!
verdict-unknown = Search stopped
verdict-other-reply = Another defence
verdict-hint = Hint
summary-all-right = All done. Well played!
summary-the-end = You made it to the end!
summary-stars = { $stars } of 3 stars
summary-next-lesson = Next lesson
summary-score = { $right } of { $total } right first time
summary-missed =
    { $count ->
        [one] { $count } exercise to try again:
       *[other] { $count } exercises to try again:
    }
summary-try-again = Try again

## Games

games-review-player = Review a player…
games-find-exercises = Find exercises…
games-count =
    { $count ->
        [one] { $count } game
       *[other] { $count } games
    }
games-untitled = Game
games-search = Search for a player
games-count-found = { $found } of { $count } games
games-advice = Drag a piece to try a move.
games-advice-titled = { $game }. Drag a piece to try a move.
games-add-to-lesson = Add game to the lesson
games-unkept-title = Your moves in this game are not saved
games-unkept-text = To keep them, add the game to the lesson and save that.
games-unkept-stay = Stay
games-unkept-quit = Quit without them
games-no-new-position = A game keeps its position. Paste that one in Write.
games-kept-as-page = Added as page { $number } of the lesson.
