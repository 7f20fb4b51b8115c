### The modes: their names, questions, findings, tasks, hints and reasons for a wrong try.
### A finding with no full stop is a main clause, to which outcomes.ftl adds what comes of it.
### $mv is a move's clause. $piece, $target, $slider and the like are pieces or lists of them.

## The menus that hold the modes

group-danger = Danger
group-tactics = Tactics
group-more = More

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
hanging-name = a capture
hanging-question = Which pieces can be won?
hanging-headline =
    { $count ->
        [0] Nothing is at risk
        [one] { $count } piece at risk
       *[other] { $count } pieces at risk
    }
hanging-headline-one =
    { $wins ->
        [0] 1 piece at risk, but not lost
       *[other] 1 piece can be won
    }
hanging-headline-wins =
    { $wins ->
        [0] { $count } at risk: none is lost
       *[other] { $count } at risk: { $wins } can be won
    }
hanging-free = { $piece } is hanging: { $taker } can take it
hanging-outgunned = { $piece } is not defended well enough: { $taker } can take it
hanging-task = { side-to-move } Take a piece, and win more than you lose.
hanging-win-task = { side-to-move } Win something by taking a piece.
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
checks-check = { $mv } with check
checks-mate = { $mv } and it is checkmate
checks-escape-takes = { $mv }, which was giving check
checks-escape-blocks = { $mv } and blocks the check
checks-escape-steps = the king steps away to { $square }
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
forks-name = a fork
forks-question = How can { side-name } attack two pieces at once?
forks-headline =
    { $count ->
        [0] No forks
        [one] { $count } fork
       *[other] { $count } forks
    }
forks-headline-only-unsafe = No safe forks
forks-headline-unsafe-wins =
    { $count ->
        [one] Only an unsafe fork wins
       *[other] Only unsafe forks win
    }
forks-show-unsafe = Show unsafe forks too
forks-fork = { $mv } and attacks { $targets }
forks-unsafe = { CAPITAL($fork) }, but it can be taken there.
forks-task = { side-to-move } Make a fork.
forks-win-task = { side-to-move } Win material with a fork.
forks-idea = Look for two pieces that you could attack from one square.
forks-wrong-none = From { $square } { $piece } attacks nothing.
forks-wrong-one = From { $square } { $piece } attacks only { $target }. A fork needs two.
forks-wrong-defended = From { $square } { $piece } attacks { $targets }, but it cannot win { $defended }: it would be taken back.

## Pins

pins-label = Pins
pins-name = a pin
pins-question = Which pieces are stuck in front of a more valuable one?
pins-headline =
    { $count ->
        [0] No pins
        [one] { $count } pin
       *[other] { $count } pins
    }
pins-standing = { $slider } pins { $front } to { $back }
pins-made = { $mv } and pins { $front } to { $back }
pins-uncovered = { $mv }, so that { $slider } pins { $front } to { $back }
pins-attacked = { $mv } and attacks { $front }, which is pinned
# Drawn on the pinned piece, so it must be very short.
pins-tag = pin
pins-task = { side-to-move } Make a pin.
pins-task-attack = { side-to-move } Attack the pinned piece again, and win it.
pins-choose-pin = Make a pin
pins-choose-attack = Attack the pinned piece
pins-win-task = { side-to-move } Win material with a pin.
pins-idea = Look for two enemy pieces on one line, the more valuable one behind.
pins-idea-attack = A pinned piece cannot run. Bring up one more attacker, the cheaper the better.
pins-wrong-attack = From { $square } { $piece } does not attack a pinned piece.
pins-wrong-holds = That attacks the pinned piece, but it can still be saved.
pins-wrong = From { $square } { $piece } does not attack a piece with a more valuable one behind it.

## Skewers

skewers-label = Skewers
skewers-name = a skewer
skewers-question = Which pieces must run and leave one behind?
skewers-headline =
    { $count ->
        [0] No skewers
        [one] { $count } skewer
       *[other] { $count } skewers
    }
skewers-standing = { $slider } skewers { $front } to { $back }
skewers-made = { $mv } and skewers { $front } to { $back }
skewers-uncovered = { $mv }, so that { $slider } skewers { $front } to { $back }
skewers-task = { side-to-move } Make a skewer.
skewers-win-task = { side-to-move } Win material with a skewer.
skewers-idea = Look for two enemy pieces on one line, the more valuable one in front.
skewers-wrong = From { $square } { $piece } does not chase a piece away from one behind it.

## Discoveries

discoveries-label = Discoveries
discoveries-name = a discovered attack
discoveries-question = How can { side-name } uncover an attack?
discoveries-headline =
    { $count ->
        [0] No discoveries
        [one] { $count } discovery
       *[other] { $count } discoveries
    }
discoveries-one = { $mv }, so that { $slider } attacks { $target }
discoveries-several = { $piece } goes to { $squares }, so that { $slider } attacks { $target }
discoveries-task = { side-to-move } Uncover an attack.
discoveries-win-task = { side-to-move } Win material with a discovered attack.
discoveries-idea = Look for a piece of yours that stands in the way of your own rook, bishop or queen.
discoveries-wrong = Leaving { $square } opens no line to a piece worth attacking.

## Mates. $name is back-rank, smothered, ladder or none.

mates-label = Mates
mates-name = a mate
mates-question = Can { side-name } force mate in three moves or fewer?
mates-headline-none = No mate in three
mates-headline =
    { $ways ->
        [one] Mate in { $count }
       *[other] Mate in { $count }, in { $ways } ways
    }
mates-at-once =
    { $name ->
        [back-rank] { CAPITAL($mv) } and it is checkmate: a back-rank mate.
        [smothered] { CAPITAL($mv) } and it is checkmate: a smothered mate.
        [ladder] { CAPITAL($mv) } and it is checkmate: a ladder mate.
       *[none] { CAPITAL($mv) } and it is checkmate.
    }
mates-forced =
    { $name ->
        [back-rank] { CAPITAL($mv) } and forces a back-rank mate in { $count } moves: { $line }.
        [smothered] { CAPITAL($mv) } and forces a smothered mate in { $count } moves: { $line }.
        [ladder] { CAPITAL($mv) } and forces a ladder mate in { $count } moves: { $line }.
       *[none] { CAPITAL($mv) } and forces mate in { $count } moves: { $line }.
    }
mates-task-any = { side-to-move } Find the quickest checkmate.
mates-idea = Try every check first, even one that gives a piece away. Where can the king go?
mates-wrong =
    { $count ->
        [one] { side-name } answers { $reply }, and then your next move cannot mate.
       *[other] { side-name } answers { $reply }, and then you cannot mate in { $count } more moves.
    }

## Threats. In a threat, $mv is a move in notation.

threats-label = Threats
threats-name = a defence
threats-question = What does { side-name } threaten, and what stops it?
threats-headline-none = No threats
threats-headline =
    { $count ->
        [one] { $count } threat
       *[other] { $count } threats
    }, { $defences ->
        [0] no defence
        [one] { $defences } defence
       *[other] { $defences } defences
    }
threats-mate =
    { $count ->
        [1] { side-name } threatens { $mv }, which is checkmate.
       *[other] { side-name } threatens { $mv }, with mate in { $count }.
    }
threats-material = { side-name } threatens { $mv }, which wins { $prize }.
threats-takes = { $mv }, and the attacker is gone
threats-moves-away = { $mv } and moves away from the danger
threats-blocks = { $mv } and blocks the line
threats-guards = { $mv } and guards the weak spot
threats-makes-room = { $mv } and makes room for the king
threats-strikes-back = { $mv } and strikes back
threats-stops = { $mv } and stops the threat
threats-saves = { $mv } and saves { $saved }
threats-against = { $threat }, so { $defence }
threats-to-mate = the threat was checkmate
threats-to-win = the threat was to win { $prize }
threats-task = { side-to-move } Find the threat, and stop it.
threats-idea = Pretend that it is the other side’s move. What would it play?
threats-wrong = That does not stop the threat.

## Guards. $charge is what $guard guards.

guards-label = Guards
guards-name = an attack on a guard
guards-question = How can { side-name } get rid of a defender?
guards-headline =
    { $count ->
        [0] No guard to remove
        [one] { $count } way to remove a guard
       *[other] { $count } ways to remove a guard
    }
guards-mating-square = the mating square { $square }
guards-takes = { $mv }, the guard of { $charge }
guards-chases = { $mv } to chase { $guard } away from { $charge }
guards-lures = { $mv } to lure { $guard } away from { $charge }
guards-task = { side-to-move } Remove a guard, and win what it guards.
guards-idea = Find a piece that has only one defender. Can you take that defender, or make it move?
guards-wrong-guarded = { CAPITAL($taker) } takes back, and nothing is left unguarded.
guards-wrong = After that, every guard can stay where it is.

## Traps

traps-label = Traps
traps-name = a trap
traps-question = How can { side-name } attack a piece that cannot get away?
traps-headline =
    { $count ->
        [0] No traps
        [one] { $count } trap
       *[other] { $count } traps
    }
traps-trap = { $mv } and traps { $prey }
traps-task = { side-to-move } Trap a piece.
traps-idea = Find a piece that has no safe square to go to. Then attack it.
traps-wrong-escapes = { CAPITAL($prey) } gets away to { $square }.
traps-wrong = From { $square } { $piece } traps nothing.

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
        [yes] Move { $piece } to every star in the fewest moves.
       *[no] Move { $piece } to the star in the fewest moves.
    }
route-task-safe =
    { $several ->
        [yes] Move { $piece } to every star in the fewest moves, never stopping where it could be taken.
       *[no] Move { $piece } to the star in the fewest moves, never stopping where it could be taken.
    }
route-collect =
    { $several ->
        [yes] Collect the stars with { $piece }.
       *[no] Move { $piece } to the star.
    }
route-collect-safe = { route-collect } Never stop where it could be taken.
route-collect-idea = Pick the piece up. The dots show where it can go.
route-choose-any = Any way
route-choose-fewest = Fewest moves
route-idea = Start from the star and work backward.
route-wrong-longer = That way takes { $count } moves. It can be done in { $needed }.
route-wrong-piece = Only the marked piece moves here.
route-wrong-takes = Here you may only take a piece that stands on a star.
route-wrong-unsafe = That square is not safe: { $enemy } attacks it.
route-wrong-dead-end = From there you could not reach every star. Try another way.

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
remark-in-check = Check comes first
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
advice-in-check = The king is in check now. Checks lists the ways out.
advice-stopped = There was too much to try, so there may still be an answer.

## Wrong moves in any exercise.

illegal-turn = It is { side-name }’s turn.
illegal-into-check = After that the king would be in check from { $checkers }.
illegal-castling = The king cannot castle here. King and rook must not have moved, the way must be clear, and the king may not start on, cross or land on an attacked square.
illegal-pattern =
    { CAPITAL($piece) } cannot go there. { $role ->
        [rook] A rook moves in straight lines, and never jumps.
        [bishop] A bishop moves along diagonals, and never jumps.
        [queen] A queen moves in straight lines or along diagonals, and never jumps.
        [knight] A knight jumps two squares one way and one to the side.
        [king] A king takes one step at a time.
       *[pawn] A pawn walks straight ahead to an empty square. It takes only one step diagonally forward.
    }
wrong-not-the-task = That is not what the task asks for. Read it once more.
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
