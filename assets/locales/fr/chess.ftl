### Model-translated from the English file of this name, which has the notes for translators.

role-name =
    { $role ->
        [pawn] pion
        [knight] cavalier
        [bishop] fou
        [rook] tour
        [queen] dame
       *[king] roi
    }
role-label =
    { $role ->
        [pawn] Pion
        [knight] Cavalier
        [bishop] Fou
        [rook] Tour
        [queen] Dame
       *[king] Roi
    }
color-name =
    { $color ->
        [white] blanc
       *[black] noir
    }
side-name =
    { $article ->
        [definite] { side-definite }
       *[none] { $side ->
            [white] Blancs
           *[black] Noirs
        }
    }
side-to-move = Trait { side-dative }.

# Helper: "les Blancs". Bare, side-name is a button, and is looked for in a coach's own task.
side-definite =
    { $side ->
        [white] les Blancs
       *[black] les Noirs
    }
# Helper: "aux Blancs".
side-dative =
    { $side ->
        [white] aux Blancs
       *[black] aux Noirs
    }
# Helper: the colour, after a feminine noun.
color-feminine =
    { $color ->
        [white] blanche
       *[black] noire
    }
# Helper: "le fou", or with prep: "de", "du fou".
role-definite =
    { $prep ->
        [de] { $role ->
            [rook] de la
            [queen] de la
           *[other] du
        }
       *[none] { $role ->
            [rook] la
            [queen] la
           *[other] le
        }
    } { role-name }
# Helper: "un fou", "une tour".
role-indefinite =
    { $role ->
        [rook] une
        [queen] une
       *[other] un
    } { role-name }
# Helper: the colour, agreeing with $role.
role-color =
    { $role ->
        [rook] { color-feminine }
        [queen] { color-feminine }
       *[other] { color-name }
    }

## Helpers for FORM($piece, as: …): pronouns, and a participle's ending. With no $role it is "la pièce".

piece-subject =
    { $role ->
        [pawn] il
        [knight] il
        [bishop] il
        [king] il
       *[other] elle
    }
piece-object =
    { $role ->
        [pawn] le
        [knight] le
        [bishop] le
        [king] le
       *[other] la
    }
piece-ending =
    { $role ->
        [pawn] { "" }
        [knight] { "" }
        [bishop] { "" }
        [king] { "" }
       *[other] e
    }

## Pieces, moves and lists

piece-name = { role-name } { role-color }
piece = { role-definite }
# After a verb of moving, "en c2" would say where the piece goes. $at avoids that.
piece-on =
    { $at ->
        [bare] { role-definite } { $square }
        [clause] { role-definite } qui est en { $square }
       *[none] { role-definite } en { $square }
    }
piece-colored-on = { role-definite } { role-color } en { $square }

piece-unknown =
    { $prep ->
        [de] de la pièce
       *[none] la pièce
    }
piece-any = une pièce

move-goes = { $mover } va en { $square }
move-takes = { $mover } prend { $victim }
move-castles = { $mover } roque
move-en-passant = { $mover } prend en passant en { $square }
move-promotes = { $mover } devient { role-indefinite } en { $square }
move-takes-promoting = { $mover } prend { $victim } en devenant { role-indefinite }

list-comma = { $first }, { $next }
list-semicolon = { $first } ; { $next }
list-and = { $first } et { $last }
list-or =
    { $negated ->
        [yes] { $first } ni { $last }
       *[no] { $first } ou { $last }
    }
list-more =
    { $count ->
        [one] { $count } autre
       *[other] { $count } autres
    }
sentence = { CAPITAL($clause) }.
own-words = { $text }
quoted = « { $text } »

square-unreadable = { $name } n’est pas une case ; une case s’écrit comme { $example }
square-off-board = { $name } est hors de l’échiquier { $files }×{ $ranks }
square-too-far = { $name } est trop loin ; x et y vont de -{ $limit } à { $limit }
move-name-unreadable = { $name } n’est pas un coup ; un coup s’écrit comme d5c7
san-cannot-castle = { side-definite } ne peuvent pas roquer ici
san-not-chess = ce n’est pas un coup des échecs classiques
san-ambiguous = plus d’{ role-indefinite } peut y aller
san-no-piece = { side-definite } n’ont pas de { role-name } qui puisse y aller
san-nothing-to-take = il n’y a rien à prendre sur cette case
san-promotion-missing = le coup ne dit pas ce que devient le pion
san-nothing-promotes = il n’y a pas de promotion sur cette case
