### The modes: their names, questions, findings, tasks, hints and reasons for a wrong try.
### $mv is a move's clause. $piece, $target, $slider and the like are pieces or lists of them.

## Attack all. $role and $color are the attacker's.

attack-all-label = Attack all
attack-all-question =
    { $color ->
        [white] Where does a { role-name } attack every black piece?
       *[black] Where does a { role-name } attack every white piece?
    }
attack-all-headline =
    { $count ->
        [one] { $count } square
       *[other] { $count } squares
    }
attack-all-headline-endless = Squares without end
attack-all-square = From { $square } the { role-name } attacks { $targets }.
attack-all-stretch = From any square between { $from } and { $to } the { role-name } attacks { $targets }.
attack-all-endless =
    From { $from }, or any square further { $direction ->
        [up] up
        [down] down
        [left] to the left
        [right] to the right
        [up-left] up and to the left
        [up-right] up and to the right
        [down-left] down and to the left
       *[down-right] down and to the right
    }, the { role-name } attacks { $targets }.
attack-all-task =
    { $color ->
        [white] Find every square from which a white { role-name } would attack all the black pieces.
       *[black] Find every square from which a black { role-name } would attack all the white pieces.
    }
attack-all-idea = Pick one target and find the squares that attack it. Then try them on the others.
attack-all-wrong-full = There is a piece on { $square }. Choose an empty square.
attack-all-wrong-misses =
    { $hit_count ->
        [0] From { $square } the { role-name } does not attack { $missed }.
       *[other] From { $square } the { role-name } attacks { $hit }, but not { $missed }.
    }

## Captures

captures-label = Captures
captures-question = What can { $piece } capture?
captures-headline =
    { $count ->
        [one] { $count } capture
       *[other] { $count } captures
    }
captures-capture = { CAPITAL($piece) } can take { $target }.
captures-task = Find every piece that { $piece } can take.
captures-idea = Follow each of the piece’s lines to the first thing it meets.
captures-wrong-empty = There is nothing to take on { $square }.
captures-wrong-own = A piece cannot take one of its own side.
captures-wrong-blocked = { CAPITAL($blocker) } is in the way.
captures-wrong-unreached = { CAPITAL($piece) } does not attack { $square }.

## Control

control-label = Control
control-question = How often does each side attack each square?
control-headline = White { $white }, Black { $black } squares
control-headline-pieces =
    { $count ->
        [one] { $count } piece
       *[other] { $count } pieces
    }
control-attack =
    { $count ->
        [one] { CAPITAL($piece) } attacks { $count } square.
       *[other] { CAPITAL($piece) } attacks { $count } squares.
    }
control-attack-endless = { CAPITAL($piece) } attacks squares without end.

## Hanging

hanging-label = Hanging
hanging-question = Which pieces can be won?
hanging-headline =
    { $count ->
        [0] Nothing is at risk
        [one] { $count } piece at risk
       *[other] { $count } pieces at risk
    }
hanging-free = { CAPITAL($piece) } is hanging: { $taker } can take it for free.
hanging-outgunned =
    { $points ->
        [one] { CAPITAL($piece) } is defended, but taking it still wins { $points } point.
       *[other] { CAPITAL($piece) } is defended, but taking it still wins { $points } points.
    }
hanging-wins =
    { $points ->
        [one] { CAPITAL($mv) } and wins { $points } point.
       *[other] { CAPITAL($mv) } and wins { $points } points.
    }
hanging-task = { side-to-move } Take a piece and come out ahead.
hanging-win-task = { side-to-move } Win material with a capture.
hanging-idea = For each piece you can take, ask who would take back.
hanging-wrong-no-capture = That move takes nothing.
hanging-wrong-even = { CAPITAL($taker) } takes back, and it is only an even trade.
hanging-wrong-loses =
    { $points ->
        [one] { CAPITAL($taker) } takes back, and you lose { $points } point.
       *[other] { CAPITAL($taker) } takes back, and you lose { $points } points.
    }

## Checks

checks-label = Checks
checks-question = How can { side-name } give check, or get out of it?
checks-headline =
    { $count ->
        [0] No checks
        [one] { $count } check
       *[other] { $count } checks
    }
checks-headline-mates =
    { $count ->
        [one] { $count } way to mate
       *[other] { $count } ways to mate
    }
checks-headline-escapes =
    { $count ->
        [one] { $count } way out of check
       *[other] { $count } ways out of check
    }
checks-check = { CAPITAL($mv) } and it is check.
checks-mate = { CAPITAL($mv) } and it is checkmate.
checks-escape-takes = { CAPITAL($mv) }, which was giving check.
checks-escape-blocks = { CAPITAL($mv) } and blocks the check.
checks-escape-steps = The king steps away to { $square }.
checks-choose-check = Give check
checks-choose-mate = Give mate
checks-choose-escape = Get out of check
checks-task-check = { side-to-move } Give check.
checks-task-mate = { side-to-move } Give checkmate.
checks-task-escape = { side-to-move } Get out of check.
checks-idea-check = Find the squares from which the king could be attacked.
checks-idea-mate = Look at each check. Can the king run, take, or be shielded?
checks-idea-escape = There are three ways: take the attacker, block it, or step away.
checks-wrong-no-check = From { $square } { $piece } does not attack the king.
checks-wrong-not-mate = That is check, but { $piece } can go to { $square }.
checks-wrong-not-in-check = Your king was not in check.

## Forks

forks-label = Forks
forks-question = How can { side-name } attack two pieces at once?
forks-headline =
    { $count ->
        [0] No forks
        [one] { $count } fork
       *[other] { $count } forks
    }
forks-headline-safe =
    { $count ->
        [0] No safe forks
        [one] { $count } safe fork
       *[other] { $count } safe forks
    }
forks-show-unsafe = Show unsafe forks too
forks-safe = { CAPITAL($mv) } and attacks { $targets }.
forks-unsafe = { CAPITAL($mv) } and attacks { $targets }, but it can be taken there.
forks-task = { side-to-move } Make a fork.
forks-win-task = { side-to-move } Win material with a fork.
forks-idea = Look for two pieces that one square could reach. The king is a good start.
forks-wrong-none = From { $square } { $piece } attacks nothing.
forks-wrong-one = From { $square } { $piece } attacks only { $target }. A fork needs two.
forks-wrong-defended = From { $square } { $piece } attacks { $targets }, but it cannot win { $defended }: it would be taken back.

## Pins

pins-label = Pins
pins-question = Which pieces are stuck in front of a dearer one?
pins-headline =
    { $count ->
        [0] No pins
        [one] { $count } pin
       *[other] { $count } pins
    }
pins-standing = { CAPITAL($slider) } pins { $front } to { $back }.
pins-made = { CAPITAL($mv) } and pins { $front } to { $back }.
pins-uncovered = { CAPITAL($mv) }, and now { $slider } pins { $front } to { $back }.
# Drawn on the pinned piece, so it must be very short.
pins-tag = pin
pins-task = { side-to-move } Make a pin.
pins-win-task = { side-to-move } Win material with a pin.
pins-idea = Look for two enemy pieces on one line, the dearer one behind.
pins-wrong = From { $square } { $piece } does not attack a piece with a dearer one behind it.

## Skewers

skewers-label = Skewers
skewers-question = Which pieces must run and leave one behind?
skewers-headline =
    { $count ->
        [0] No skewers
        [one] { $count } skewer
       *[other] { $count } skewers
    }
skewers-standing = { CAPITAL($slider) } skewers { $front }: when it moves, { $back } can be taken.
skewers-made = { CAPITAL($mv) } and skewers { $front }: when it moves, { $back } can be taken.
skewers-uncovered = { CAPITAL($mv) }, and now { $slider } skewers { $front }: when it moves, { $back } can be taken.
skewers-task = { side-to-move } Make a skewer.
skewers-win-task = { side-to-move } Win material with a skewer.
skewers-idea = Look for two enemy pieces on one line, the dearer one in front.
skewers-wrong = From { $square } { $piece } does not chase a piece away from one behind it.

## Discoveries

discoveries-label = Discoveries
discoveries-question = How can { side-name } uncover an attack?
discoveries-headline =
    { $count ->
        [0] No discoveries
        [one] { $count } discovery
       *[other] { $count } discoveries
    }
discoveries-one = { CAPITAL($mv) }, and now { $slider } attacks { $target }.
discoveries-several = When { $piece } moves to { $squares }, { $slider } attacks { $target }.
discoveries-task = { side-to-move } Uncover an attack.
discoveries-win-task = { side-to-move } Win material with a discovered attack.
discoveries-idea = Look for a piece of yours that stands in the way of your own rook, bishop or queen.
discoveries-wrong = Leaving { $square } opens no line to a piece worth attacking.

## Route. $several is whether there is more than one star.

route-label = Route
route-question =
    { $several ->
        [yes] How does { $piece } collect the stars soonest?
       *[no] How does { $piece } reach the star soonest?
    }
route-headline =
    { $count ->
        [one] { $count } move
       *[other] { $count } moves
    }
route-there-already = { CAPITAL($piece) } is there already.
route-found =
    { $count ->
        [one] { CAPITAL($piece) } needs { $count } move: { $squares }.
       *[other] { CAPITAL($piece) } needs { $count } moves: { $squares }.
    }
route-task =
    { $several ->
        [yes] Take { $piece } to every star in the fewest moves.
       *[no] Take { $piece } to the star in the fewest moves.
    }
route-task-safe =
    { $several ->
        [yes] Take { $piece } to every star in the fewest moves, never stopping where it could be taken.
       *[no] Take { $piece } to the star in the fewest moves, never stopping where it could be taken.
    }
route-idea = Start from the star and work backward.
route-wrong-longer = That way takes { $count } moves. It can be done in { $needed }.
route-wrong-piece = Only { $piece } moves.
route-wrong-takes = On a route you may only take a piece that stands on a star.
route-wrong-unsafe = That square is not safe: { $enemy } attacks it.
route-wrong-dead-end = From there no way leads on.

## Diagram

diagram-label = Diagram
diagram-question = A plain diagram, with no answer drawn.

## In place of a headline, and the line below it.

remark-no-target = Add a target
remark-no-square = No square attacks all
remark-no-focus = Click a piece
remark-no-goal = Place a star
remark-no-route = No route
remark-board-too-large = The board is too large
remark-mated = Checkmate
remark-stopped = Search stopped
advice-turn-swapped = { side-name } is in check, so it is read as { side-name }’s turn.
advice-no-target = Put a { color-name } piece on the board to aim at.
advice-closest =
    { $count ->
        [one] These come closest: each attacks { $count } piece.
       *[other] These come closest: each attacks { $count } pieces.
    }
advice-none-close = No empty square attacks any of them.
advice-too-many-targets = With more than 64 targets the closest squares are not looked for.
advice-no-focus = Click the piece that you want to ask about.
advice-no-goal = Put a star on the goal, or up to { $limit } stars to collect.
advice-no-route = The piece cannot get there, however many moves it takes.
advice-board-too-large = Moves are listed on boards up to 64×64. Attack all asks the same of one piece.
advice-mated = The king is in check and there is no way out.
advice-stopped = There was too much to try, so there may still be an answer.

## Wrong moves in any exercise.

illegal-turn = It is { side-name }’s turn.
illegal-into-check = After that the king would be in check from { $checkers }.
illegal-castling = The king cannot castle here. King and rook must not have moved, the way must be clear, and the king may not start on, cross or land on an attacked square.
illegal-pattern = { CAPITAL($piece) } cannot go to { $square }.
wrong-is-taken = On { $square } { $piece } can be taken by { $taker }.
wrong-caught-already = That piece was caught on a line already.
wrong-idle = From { $square } { $piece } attacks nothing. There is a stronger move.
wrong-weaker = From { $square } { $piece } attacks { $targets }, but there is a stronger move.

## A square that is pointed at. These follow one another.

square-unattacked = { $square }: no piece attacks this square.
square-attacked-by-white =
    { $count ->
        [0] { $square }: White does not attack it.
       *[other] { $square }: White attacks it with { $attackers }.
    }
square-attacked-by-black =
    { $count ->
        [0] Black does not attack it.
       *[other] Black attacks it with { $attackers }.
    }
square-piece-attacked =
    { $count ->
        [0] { CAPITAL($piece) } is not attacked.
       *[other] { CAPITAL($piece) } is attacked by { $attackers }.
    }
# "It" is $piece.
square-piece-defended =
    { $count ->
        [0] It is not defended.
       *[other] It is defended by { $defenders }.
    }
square-exchange =
    { $goes_on ->
        [yes] { CAPITAL($captures) }, and so on, { side-name } is { $points } ahead.
       *[no] { CAPITAL($captures) }, { side-name } is { $points } ahead.
    }
exchange-takes = { role-name } takes
exchange-takes-back = { role-name } takes back

## Fresh exercises

level-easy = Easy
level-medium = Medium
level-hard = Hard
