### Reviewing games. $played, $reply and $better are moves in notation, and $tactic is such as "a fork".

mistake-put = { $played } puts { $piece } where { $taker } takes it.
mistake-left = { $played } leaves { $piece } where { $taker } takes it.
mistake-allowed-mate =
    { $count ->
        [1] { $played } lets { side-name } give checkmate with { $reply }.
       *[other] { $played } lets { side-name } play { $reply } and mate in { $count }.
    }
mistake-missed-mate =
    { $count ->
        [1] { $played } misses { $better }, which is checkmate.
       *[other] { $played } misses { $better }, which mates in { $count }.
    }
mistake-allowed-tactic = { $played } allows { $tactic }: { $reply } wins { $prize }.
mistake-allowed-loss = { $played } lets { side-name } play { $reply } and win { $prize }.
mistake-missed-tactic = { $played } misses { $tactic }: { $better } wins { $prize }.
mistake-missed-win = { $played } misses { $better }, which wins { $prize }.
mistake-missed-some-mate =
    { $count ->
        [1] { $played } misses a checkmate in one move.
       *[other] { $played } misses a mate in { $count }.
    }
mistake-missed-some-tactic = { $played } misses { $tactic } that wins { $prize }.
mistake-missed-some-win = { $played } misses a way to win { $prize }.
mistake-better = { $better } was better.

## Written into the exercise that is made of a mistake

mistake-note = In the game, { $played } was played here.
mistake-remark = That move was by { $player }.
mistake-task = { side-to-move } Find a better move.
review-lesson-title = Mistakes from our games
review-lesson-title-of-player = Mistakes from the games of { $player }

## What a player gets wrong

habit-hung-piece = Left a piece to be taken
habit-allowed-mate = Allowed checkmate
habit-missed-mate = Missed checkmate
habit-allowed-tactic = Allowed { $tactic }
habit-allowed-loss = Let a piece be won in several moves
habit-missed-tactic = Missed { $tactic }
habit-missed-capture = Missed a piece that could be taken
habit-missed-win = Missed a win in several moves
review-summary =
    { $mistakes ->
        [0] No mistakes
        [one] { $mistakes } mistake
       *[other] { $mistakes } mistakes
    } in { $games ->
        [one] { $games } game
       *[other] { $games } games
    }{ $repeats ->
        [0] { "." }
        [one] , of which { $repeats } only repeats another.
       *[other] , of which { $repeats } only repeat another.
    }

## In the window

review-pending = Looking for mistakes…
review-not-offered = Mistakes are looked for in games of up to { $limit } moves, on boards up to 64×64.
review-material = Material
review-graph = Who has more material, move by move. The dots are mistakes.
review-next =
    { $count ->
        [0] No mistakes
            found
       *[other] Next mistake
            ({ $count } in all)
    }
review-next-tip = Key: N
review-show = ▶ Show me
review-title = Review a player
review-about = Goes through a player’s games, and counts what they get wrong most often.
review-confirm = Review
review-habits-title = What goes wrong most often
review-habits-title-of-player = What { $player } gets wrong most often
review-share = How often
review-lesson-about = Each ticked mistake becomes an exercise, in a new lesson.
review-none-ticked = Tick at least one kind of mistake.
review-make-lesson = Make a lesson
review-lesson-made =
    { $count ->
        [one] The mistakes gave { $count } exercise.
       *[other] The mistakes gave { $count } exercises.
    }
