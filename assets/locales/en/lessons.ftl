### Lessons: editing pages, exercises, practice, mining and the printed sheet.

## An edit that is refused, or that drops something.

limit-pages = A lesson holds at most { $limit } pages, so none was added.
limit-pieces = A board holds at most { $limit } pieces.
limit-stars = A route has at most { $limit } stars.
limit-marks = A page holds at most { $limit } arrows, rings and labels.
stars-need-route = Stars belong to the Route mode.
board-has-no-room = This board has no room for { $things }. Undo brings everything back.
dropped-pieces =
    { $count ->
        [one] { $count } piece
       *[other] { $count } pieces
    }
dropped-stars =
    { $count ->
        [one] { $count } star
       *[other] { $count } stars
    }
dropped-marks =
    { $count ->
        [one] { $count } mark
       *[other] { $count } marks
    }
dropped-moves =
    { $count ->
        [one] { $count } move
       *[other] { $count } moves
    }
limit-moves = A page holds at most { $limit } moves.
moves-went =
    { $count ->
        [one] { $first } can no longer be played, so it went. Undo brings it back.
       *[other] { $first } can no longer be played, so { $count } moves went. Undo brings them back.
    }

## Exercises

# $question is a whole sentence.
question-with-side = { side-to-move } { $question }
task-mate-in =
    { $count ->
        [one] { side-to-move } Give checkmate in { $count } move.
       *[other] { side-to-move } Give checkmate in { $count } moves.
    }
task-best-move = { side-to-move } Find the best move.
stored-line = { CAPITAL($mv) }: { $notation }.
solutions-headline =
    { $count ->
        [one] { $count } solution
       *[other] { $count } solutions
    }
exercise-line-broken = A solution no longer works: { $mv } is not legal.
exercise-search-stopped = The search was stopped, so this exercise cannot be practised. Make it simpler.
exercise-mode-has-no-task = This exercise has no answer: this mode sets no task. Pick another, or play the solution with Play moves.
exercise-has-no-right-move = This exercise has no right answer. Play one, or mark one of its moves as right.
exercise-has-no-answer = This exercise has no answer.
# $line is a line of moves in notation.
doubt-loses =
    { $is_mate ->
        [yes] This exercise fails: after { $mv }, { side-name } is mated. { $line }
       *[no] This exercise fails: after { $mv }, { side-name } loses { $prize }. { $line }
    }
doubt-stalemate = This exercise fails: { $mv } ends in stalemate.
doubt-wins-nothing = { $mv } counts as right, but it wins nothing. { $line }
doubt-mate =
    { $count ->
        [1] There is a better move than the solution: { $mv } is checkmate.
       *[other] There is a better move than the solution: { $mv } mates in { $count }.
    }
doubt-better = There is a better move than the solution: { $mv } wins { $prize }.
line-not-kept-in-exercise = Moves on this page would become its solution. Untick Exercise to keep the line.
generated-lesson-title = { $mode }: { $level }
page-name-exercise = Exercise
generated-title = { $mode } { $number }

## Practice

practice-no-answer = This exercise has no answer, so it does not count.
practice-search-stopped = Search stopped: there was too much to try, so this exercise does not count.
practice-all-found =
    { $count ->
        [1] That is the only one.
       [2] You found both.
       *[other] You found all { $count } of them.
    }
practice-more-to-find = { $count } more to find.
practice-played = { CAPITAL($mv) }.
practice-played-mate = { CAPITAL($mv) } and it is checkmate.
practice-reply = { side-name } answers: { $mv }.
practice-has-other-reply = Now try it against another defence.
practice-wrong-line = The answer to that is { $line }.
practice-move-again = Your move again.
practice-mate-left =
    { $count ->
        [1] Now give checkmate.
       *[other] Now mate in { $count }.
    }
as-good-mates =
    { $count ->
        [1] { $mv } is checkmate.
       *[other] { $mv } mates in { $count }.
    }
as-good-wins = { $mv } wins { $prize }.
as-good-go-on = That is no mistake. Now find the move that the task asks for.
wrong-stalemate = That is stalemate: { side-name } has no move and is not in check, so the game is a draw.
wrong-punished = { practice-reply } You lose { $prize }.
wrong-mated =
    { $count ->
        [1] { practice-reply } That is checkmate.
       *[other] { practice-reply } That leads to checkmate.
    }
wrong-taken = { CAPITAL($taker) } takes { $piece }.
wrong-taken-in-trade = { CAPITAL($taker) } takes { $piece }, and in the end you lose { $prize }.
wrong-wins-less = Another move wins more.
practice-route-left =
    { $count ->
        [0] You got there in the fewest moves.
        [one] { $count } move to go.
       *[other] { $count } moves to go.
    }
practice-stars-left =
    { $count ->
        [0] You got every star.
        [one] { $count } star to go.
       *[other] { $count } stars to go.
    }
practice-route-stopped = There was too much to try from there, so that move may be right or wrong. Try another.
hint-best-move = Look at checks first, then captures, then threats.
hint-read-the-task = Read the task again. Then look at each of your pieces in turn.
hint-file = Look along the { $file }-file.
hint-x = Look where x is { $x }.
hint-square = Try { $square }.
hint-piece = Move { $piece }.
hint-move = { CAPITAL($mv) }. Play it!
hint-follow-the-arrow = Follow the arrow.
hint-route-length =
    { $count ->
        [one] It takes { $count } move from here.
       *[other] It takes { $count } moves from here.
    }

## Exercises found in games. These are written into the new lesson.

mined-lesson-title = Exercises from our games
mined-lesson-title-of-player = Exercises from the games of { $player }
mined-title = Move { $number }
mined-title-in-game = { $game }, move { $number }
mined-note-ended = Game { $game }. The game ended here.
mined-note-found = Game { $game }. { $player } found this.
mined-note-as-good = Game { $game }. { $player } found another way.
mined-note-missed = Game { $game }. { $player } missed this and played { $played }.
mined-no-such-player = No game has a player named “{ $player }”.
mined-summary =
    Found { $exercises ->
        [one] { $exercises } exercise
       *[other] { $exercises } exercises
    } in { $games ->
        [one] { $games } game
       *[other] { $games } games
    }.
mined-summary-with-skipped =
    { $skipped ->
        [one] { mined-summary } Not legal chess, and so not searched: { $skipped } game.
       *[other] { mined-summary } Not legal chess, and so not searched: { $skipped } games.
    }

## Paper and pictures

sheet-default-title = Chess worksheet
sheet-name = Name
sheet-notes = Notes
sheet-see-notes = (See the notes.)
sheet-answer-key = Answer key
sheet-part-for = { $part }: { $name }
sheet-legend = □ White to move     ■ Black to move
sheet-unanswered =
    { $count ->
        [1] Exercise { $numbers } has no answer.
       *[other] { $count } exercises have no answer: { $numbers }.
    }
sheet-checkmate = Checkmate.
sheet-other-routes = Another way may be right too.
sheet-no-answer = No answer
sheet-more-findings = And { $count } more.
font-lacks-letters = The font lacks { $letters }, so a box is drawn instead.
export-note-too-long = the note is too long for one picture; print it as a worksheet
export-cancelled = it was cancelled
export-failed = the picture could not be made ({ $detail })

## Built-in lessons, as the menus name them

example-knight-one-target = Knight: one target
example-knight-two-targets = Knight: two targets
example-knight-no-square = Knight: no square
example-knight-far-away = Knight: far away
example-rook-three-captures = Rook: three captures
example-rook-shut-in = Rook: shut in
course-rook = 1. The rook
course-bishop = 2. The bishop
course-queen = 3. The queen
course-king = 4. The king
course-knight = 5. The knight
course-pawn = 6. The pawn
course-squares = 7. The names of the squares
course-setting-up = 8. Setting up the board
course-taking = 9. What can it take?
course-aiming = 10. Attack them all
course-free-pieces = 11. Free pieces
course-saving = 12. Saving a piece
course-check = 13. Check
course-out-of-check = 14. Getting out of check
course-checkmate = 15. Checkmate
course-promotion = 16. Promotion
course-castling = 17. Castling
course-en-passant = 18. En passant
course-stalemate = 19. Stalemate and other draws
course-notation = 20. Writing moves down
course-exchanges = 21. Exchanges
course-mate-in-one = 22. Mate in one
course-stopping-mate = 23. Stopping mate
course-two-rooks = 24. Mate with two rooks
course-queen-mate = 25. Mate with the queen
course-rook-mate = 26. Mate with one rook
course-opening = 27. Starting a game well
course-forks = 28. Forks
course-pins = 29. Pins
course-skewers = 30. Skewers
course-discoveries = 31. Discovered attacks
course-guards = 32. Removing the guard
course-traps = 33. Trapping a piece
course-mate-in-two = 34. Mate in two
course-final-test = 35. The big test
course-retired = A lesson of an earlier course
