### What happens next. $pattern is a finding's main clause, and $prize is what is won.

outcome-wins = { CAPITAL($pattern) }, and wins { $prize }.
outcome-wins-by-move = { CAPITAL($pattern) }, and { $mv } wins { $prize }.
outcome-wins-otherwise = { CAPITAL($pattern) }. { side-name } wins { $prize }, but in another way.
outcome-mates =
    { $count ->
        [1] { CAPITAL($pattern) }, and it is checkmate.
       *[other] { CAPITAL($pattern) }, and mates in { $count }.
    }
outcome-side-mates = { CAPITAL($pattern) }. { side-name } mates in { $count }.
outcome-loses = { CAPITAL($pattern) }, but { $punishment }.
outcome-stalemate = { CAPITAL($pattern) }, but it ends in stalemate.
outcome-even-trade = { CAPITAL($pattern) }, but it comes to an even trade.
outcome-wins-nothing = { CAPITAL($pattern) }, but it wins nothing.
outcome-all-escape =
    { $count ->
        [2] { CAPITAL($pattern) }, but both get away.
       *[other] { CAPITAL($pattern) }, but they all get away.
    }

## Main clauses. $reply is a move in notation, and $answers is whether a move came before it.

punishment-mate =
    { side-name } { $answers ->
        [yes] answers
       *[no] plays
    } { $reply } { $count ->
        [1] and mates
       *[other] and mates in { $count }
    }
punishment-material =
    { side-name } { $answers ->
        [yes] answers
       *[no] plays
    } { $reply } and wins { $prize }

## What is won, or given for it

spoils-for = { $won } for { $lost }
spoils-piece = the { role-name }
spoils-count =
    { $count ->
        [1] a { role-name }
        [2] two { role-name }s
        [3] three { role-name }s
       *[other] { $count } { role-name }s
    }
spoils-promotion = a new { role-name }

## Headlines. $patterns is such as "2 forks".

tally-of-one =
    { $wins ->
        [0] { $patterns }, but it does not win
       *[other] { $patterns }, and it wins
    }
tally =
    { $wins ->
        [0] { $patterns }: none wins
        [one] { $patterns }: { $wins } wins
       *[other] { $patterns }: { $wins } win
    }
