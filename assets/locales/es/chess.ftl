### Model-translated from the English file of this name, which has the notes for translators.

role-name =
    { $role ->
        [pawn] peón
        [knight] caballo
        [bishop] alfil
        [rook] torre
        [queen] dama
       *[king] rey
    }
role-label =
    { $role ->
        [pawn] Peón
        [knight] Caballo
        [bishop] Alfil
        [rook] Torre
        [queen] Dama
       *[king] Rey
    }
color-name =
    { $color ->
        [white] blanco
       *[black] negro
    }
side-name =
    { $side ->
        [white] Blancas
       *[black] Negras
    }
side-to-move = Juegan { side-word }.

# Follows "las" in a sentence, and takes a plural verb.
side-word =
    { $side ->
        [white] blancas
       *[black] negras
    }
# Stands for a player with no name, after a preposition. FORM leaves a real name as it is.
side-definite = las { side-word }
# The same at the start of a sentence, with a singular verb.
side-as-player =
    El bando { $side ->
        [white] blanco
       *[black] negro
    }
# The plural of role-name.
role-plural =
    { $role ->
        [pawn] peones
        [knight] caballos
        [bishop] alfiles
        [rook] torres
        [queen] damas
       *[king] reyes
    }
# The last letter of an adjective or pronoun. With no $role, it agrees with "la pieza".
role-ending =
    { $role ->
        [pawn] o
        [knight] o
        [bishop] o
        [king] o
       *[other] a
    }
# The colour, agreeing with $role.
role-color =
    { $color ->
        [white] blanc{ role-ending }
       *[black] negr{ role-ending }
    }
# "un peón", "una torre".
role-indefinite =
    { $role ->
        [rook] una
        [queen] una
       *[other] un
    } { role-name }
# "el peón", "a la torre", "del rey". $case is the preposition before it, if any: "a" or "de".
role-definite =
    { $role ->
        [rook] { article-feminine }
        [queen] { article-feminine }
       *[other] { article-masculine }
    } { role-name }
# The article, with the preposition in $case.
article-masculine =
    { $case ->
        [a] al
        [de] del
       *[none] el
    }
# The article, with the preposition in $case.
article-feminine =
    { $case ->
        [a] a la
        [de] de la
       *[none] la
    }

piece-name = { role-name } { role-color }
piece = { role-definite }
piece-on = { role-definite } de { $square }
piece-colored-on = { role-definite } { role-color } de { $square }

piece-unknown = { article-feminine } pieza
piece-any = una pieza

move-goes = { $mover } va a { $square }
move-takes = { $mover } captura { $victim }
move-castles = { $mover } se enroca
move-en-passant = { $mover } captura al paso en { $square }
move-promotes = { $mover } corona { role-name } en { $square }
move-takes-promoting = { $mover } corona { role-name } al capturar { $victim }

list-comma = { $first }, { $next }
list-semicolon = { $first }; { $next }
list-and = { $first } y { $last }
list-or =
    { $negated ->
        [yes] { $first } ni { $last }
       *[no] { $first } o { $last }
    }
list-more =
    { $case ->
        [a] a { $count } más
        [de] de { $count } más
       *[none] { $count } más
    }
sentence = { CAPITAL($clause) }.
own-words = { $text }
quoted = «{ $text }»

square-unreadable = { $name } no es una casilla; escríbela así: { $example }
square-off-board = { $name } está fuera del tablero de { $files }×{ $ranks }
square-too-far = { $name } está demasiado lejos; x e y van de -{ $limit } a { $limit }
move-name-unreadable = { $name } no es una jugada; escríbela así: d5c7
san-cannot-castle = las { side-word } no pueden enrocarse aquí
san-not-chess = no es una jugada del ajedrez normal
san-ambiguous = más de { role-indefinite } puede ir ahí
san-no-piece = las { side-word } no tienen { role-indefinite } que pueda ir ahí
san-nothing-to-take = ahí no hay nada que capturar
san-promotion-missing = no dice en qué se convierte el peón
san-nothing-promotes = ahí no corona ningún peón
