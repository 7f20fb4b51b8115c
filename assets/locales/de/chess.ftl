### Model-translated from the English file of this name, which has the notes for translators.

role-name =
    { $role ->
        [pawn]
            { $case ->
                [accusative] Bauern
                [dative] Bauern
                [von] Bauern
               *[nominative] Bauer
            }
        [knight] Springer
        [bishop] Läufer
        [rook] Turm
        [queen] Dame
       *[king] König
    }
role-label =
    { $role ->
        [pawn] Bauer
        [knight] Springer
        [bishop] Läufer
        [rook] Turm
        [queen] Dame
       *[king] König
    }
color-name =
    { $color ->
        [white] weiße
       *[black] schwarze
    }
side-name =
    { $side ->
        [white] Weiß
       *[black] Schwarz
    }
side-to-move = { side-name } am Zug.

# Helper: the definite article. $case is nominative, accusative, dative, or von (the dative with that preposition).
role-article =
    { $role ->
        [queen] { article-feminine }
       *[other]
            { $case ->
                [accusative] den
                [dative] dem
                [von] vom
               *[nominative] der
            }
    }
# Helper: the feminine definite article.
article-feminine =
    { $case ->
        [dative] der
        [von] von der
       *[other] die
    }
# Helper: the colour after a definite article.
color-after-article =
    { $case ->
        [accusative]
            { $role ->
                [queen] { color-name }
               *[other] { color-name }n
            }
        [dative] { color-name }n
        [von] { color-name }n
       *[nominative] { color-name }
    }
# Helper: the noun in the accusative or dative, for a bare $role.
role-oblique =
    { $role ->
        [pawn] Bauern
       *[other] { role-label }
    }
# Helper: the plural noun.
role-plural =
    { $role ->
        [pawn] Bauern
        [knight] Springer
        [bishop] Läufer
        [rook] Türme
        [queen] Damen
       *[king] Könige
    }
# Helper: "a rook", nominative.
role-indefinite =
    { $role ->
        [queen] eine
       *[other] ein
    } { role-label }
# Helper: what a pawn becomes.
role-promoted-to =
    { $role ->
        [queen] zur
       *[other] zum
    } { role-oblique }
# Helper: to select on. A phrase with no $role is "die Figur".
piece-gender =
    { $role ->
        [pawn] masculine
        [knight] masculine
        [bishop] masculine
        [rook] masculine
        [king] masculine
       *[other] feminine
    }
# Helper: to select on. A list has no $role.
piece-number =
    { $role ->
        [pawn] single
        [knight] single
        [bishop] single
        [rook] single
        [queen] single
        [king] single
       *[other] several
    }
# Helper: "it" for $piece, nominative.
pronoun-nominative =
    { FORM($piece, as: "piece-gender") ->
        [masculine] er
       *[feminine] sie
    }
# Helper: "it" for $piece, accusative.
pronoun-accusative =
    { FORM($piece, as: "piece-gender") ->
        [masculine] ihn
       *[feminine] sie
    }

piece-name =
    { $role ->
        [queen] { color-name }
       *[other] { color-name }r
    } { role-label }
piece = { role-article } { role-name }
piece-on = { role-article } { role-name } auf { $square }
# Helper: "the pinned knight on e5", accusative.
piece-pinned-on =
    { $role ->
        [queen] die gefesselte
       *[other] den gefesselten
    } { role-oblique } auf { $square }
piece-colored-on = { role-article } { color-after-article } { role-name } auf { $square }

piece-unknown = { article-feminine } Figur
piece-any =
    { $case ->
        [dative] einer
        [von] von einer
       *[other] eine
    } Figur

move-goes = { $mover } zieht nach { $square }
move-takes = { $mover } schlägt { FORM($victim, case: "accusative") }
move-castles = { $mover } rochiert
move-en-passant = { $mover } schlägt en passant auf { $square }
move-promotes = { $mover } wird auf { $square } { role-promoted-to }
move-takes-promoting = { $mover } schlägt { FORM($victim, case: "accusative") } und wird dabei { role-promoted-to }

list-comma = { $first }, { $next }
list-semicolon = { $first }; { $next }
list-and = { $first } und { $last }
list-or =
    { $join ->
        [nor] weder { $first } noch { $last }
       *[or] { $first } oder { $last }
    }
list-more =
    { $case ->
        [dative]
            { $count ->
                [one] { $count } weiteren Figur
               *[other] { $count } weiteren
            }
        [von]
            { $count ->
                [one] von { $count } weiteren Figur
               *[other] von { $count } weiteren
            }
       *[other]
            { $count ->
                [one] noch { $count } mehr
               *[other] { $count } weitere
            }
    }
sentence = { CAPITAL($clause) }.
own-words = { $text }
quoted = „{ $text }“

square-unreadable = { $name } ist kein Feld; so geht es: { $example }
square-off-board = { $name } liegt außerhalb des { $files }×{ $ranks }-Bretts
square-too-far = { $name } liegt zu weit draußen; x und y gehen von -{ $limit } bis { $limit }
move-name-unreadable = { $name } ist kein Zug; so geht es: d5c7
san-cannot-castle = { side-name } kann hier nicht rochieren
san-not-chess = das ist kein Zug des normalen Schachs
san-ambiguous = mehr als { role-indefinite } kann dorthin ziehen
san-no-piece =
    { $role ->
        [queen] { side-name } hat keine Dame, die dorthin ziehen kann
       *[other] { side-name } hat keinen { role-oblique }, der dorthin ziehen kann
    }
san-nothing-to-take = dort gibt es nichts zu schlagen
san-promotion-missing = es fehlt, in welche Figur der Bauer umgewandelt wird
san-nothing-promotes = dort wird nichts umgewandelt

# Helper: $count moves, in the dative after "in".
in-moves =
    { $count ->
        [one] einem Zug
       *[other] { $count } Zügen
    }
# Helper: the article of a masculine tactic's name.
tactic-article-masculine =
    { $case ->
        [accusative] einen
       *[nominative] ein
    }
# Helper: "a rook", accusative. What is won or lost always stands in that case.
role-indefinite-accusative =
    { $role ->
        [queen] eine
       *[other] einen
    } { role-oblique }
