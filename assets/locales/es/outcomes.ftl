### Model-translated from the English file of this name, which has the notes for translators.

outcome-wins = { CAPITAL($pattern) }, ganando { $prize }.
outcome-wins-by-move = { CAPITAL($pattern) }. La jugada { $mv } gana { $prize }.
outcome-wins-otherwise = { CAPITAL($pattern) }. Las { side-word } ganan { $prize }, pero de otra forma.
outcome-mates =
    { $count ->
        [1] { CAPITAL($pattern) }, dando jaque mate.
       *[other] { CAPITAL($pattern) }, forzando el mate en { $count }.
    }
outcome-side-mates = { CAPITAL($pattern) }. Las { side-word } dan mate en { $count }.
outcome-loses = { CAPITAL($pattern) }, pero { $punishment }.
outcome-stalemate = { CAPITAL($pattern) }, pero todo acaba en ahogado.
outcome-even-trade = { CAPITAL($pattern) }, pero todo queda en un cambio igualado.
outcome-wins-nothing = { CAPITAL($pattern) }, pero no se gana nada.
outcome-all-escape =
    { $count ->
        [2] { CAPITAL($pattern) }, pero las dos piezas se salvan.
       *[other] { CAPITAL($pattern) }, pero todas las piezas se salvan.
    }

punishment-mate =
    las { side-word } { $answers ->
        [yes] responden
       *[no] juegan
    } { $reply } { $count ->
        [1] y dan mate
       *[other] y dan mate en { $count }
    }
punishment-material =
    las { side-word } { $answers ->
        [yes] responden
       *[no] juegan
    } { $reply } y ganan { $prize }

spoils-for = { $won } a cambio de { $lost }
spoils-piece = { role-definite }
spoils-count =
    { $count ->
        [1] { role-indefinite }
        [2] dos { role-plural }
        [3] tres { role-plural }
       *[other] { $count } { role-plural }
    }
spoils-promotion = { role-indefinite } nuev{ role-ending }

tally-of-one =
    { $wins ->
        [0] { $patterns }, pero no gana
       *[other] { $patterns }, y gana
    }
tally =
    { $wins ->
        [0] { $patterns }: ninguna gana
        [one] { $patterns }: { $wins } gana
       *[other] { $patterns }: { $wins } ganan
    }
