### Pieces, moves and lists, as they stand inside other sentences.
### docs/architecture.md says how a language gives them case and gender.

role-name =
    { $role ->
        [pawn] pawn
        [knight] knight
        [bishop] bishop
        [rook] rook
        [queen] queen
       *[king] king
    }
# On a button of its own.
role-label =
    { $role ->
        [pawn] Pawn
        [knight] Knight
        [bishop] Bishop
        [rook] Rook
        [queen] Queen
       *[king] King
    }
color-name =
    { $color ->
        [white] white
       *[black] black
    }
side-name =
    { $side ->
        [white] White
       *[black] Black
    }
side-to-move = { side-name } to move.

## Each of these is given $role and $color.

piece-name = { color-name } { role-name }
piece = the { role-name }
piece-on = the { role-name } on { $square }
piece-colored-on = the { color-name } { role-name } on { $square }

## A piece that is not there, or not chosen yet.

piece-unknown = the piece
piece-any = a piece

## A move is a main clause. $mover and $victim are pieces, and $role is what a pawn becomes.

move-goes = { $mover } goes to { $square }
move-takes = { $mover } takes { $victim }
move-castles = { $mover } castles
move-en-passant = { $mover } takes en passant on { $square }
move-promotes = { $mover } becomes a { role-name } on { $square }
move-takes-promoting = { $mover } takes { $victim }, becoming a { role-name }

## Lists. $first is all that comes before.

list-comma = { $first }, { $next }
list-semicolon = { $first }; { $next }
list-and = { $first } and { $last }
list-or = { $first } or { $last }
list-more = { $count } more
sentence = { CAPITAL($clause) }.
own-words = { $text }
quoted = “{ $text }”

## Squares and moves that cannot be read or played.

square-unreadable = { $name } is not a square; write it like { $example }
square-off-board = { $name } is off the { $files }×{ $ranks } board
square-too-far = { $name } is too far out; x and y go from -{ $limit } to { $limit }
move-name-unreadable = { $name } is not a move; write it like d5c7
san-cannot-castle = { side-name } cannot castle here
san-not-chess = that is not a move of ordinary chess
san-ambiguous = more than one { role-name } can go there
san-no-piece = { side-name } has no { role-name } that can go there
san-nothing-to-take = there is nothing to take there
san-promotion-missing = it does not say what the pawn becomes
san-nothing-promotes = nothing promotes there
