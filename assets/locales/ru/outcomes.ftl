### Model-translated from the English file of this name, which has the notes for translators.

outcome-wins = { CAPITAL($pattern) }. Так можно { to-win } { $prize }.
outcome-wins-by-move = { CAPITAL($pattern) }. Ходом { $mv } можно { to-win } { $prize }.
outcome-wins-otherwise = { CAPITAL($pattern) }. { side-name } { they-win } { $prize }, но другим способом.
outcome-mates =
    { $count ->
        [1] { CAPITAL($pattern) }. Это мат.
       *[other] { CAPITAL($pattern) }. Это ведёт к мату в { count-moves }.
    }
outcome-side-mates = { CAPITAL($pattern) }. { side-name } ставят мат в { count-moves }.
outcome-loses = { CAPITAL($pattern) }, но { $punishment }.
outcome-stalemate = { CAPITAL($pattern) }, но всё кончается патом.
outcome-even-trade = { CAPITAL($pattern) }, но получается лишь равный размен.
outcome-wins-nothing = { CAPITAL($pattern) }, но это ничего не даёт.
outcome-all-escape =
    { $count ->
        [2] { CAPITAL($pattern) }, но обе фигуры спасаются.
       *[other] { CAPITAL($pattern) }, но все фигуры спасаются.
    }

punishment-mate =
    { side-nominative } { $answers ->
        [yes] отвечают
       *[no] играют
    } { $reply } { $count ->
        [1] и ставят мат
       *[other] и ставят мат в { count-moves }
    }
punishment-material =
    { side-nominative } { $answers ->
        [yes] отвечают
       *[no] играют
    } { $reply } и { they-win } { $prize }

## A prize is always in the accusative.

spoils-for =
    { $ask ->
        [kind] { $won }
       *[words] { $won } за { $lost }
    }
spoils-piece = { role-accusative }
spoils-count =
    { $count ->
        [1] { role-accusative }
        [2]
            { $role ->
                [pawn] две пешки
                [rook] две ладьи
               *[other] двух { role-genitive-plural }
            }
        [3]
            { $role ->
                [pawn] три пешки
                [rook] три ладьи
               *[other] трёх { role-genitive-plural }
            }
        [4]
            { $role ->
                [pawn] четыре пешки
                [rook] четыре ладьи
               *[other] четырёх { role-genitive-plural }
            }
        [one] { $count } { role-accusative }
        [few] { $count } { role-genitive }
       *[other] { $count } { role-genitive-plural }
    }
spoils-promotion =
    { $ask ->
        [kind] promotion
       *[words]
            { $role ->
                [pawn] новую
                [rook] новую
               *[other] нового
            } { role-accusative }
    }
# Helpers: the verb before $prize. A promoted piece is got, not won.
to-win =
    { FORM($prize, ask: "kind") ->
        [promotion] получить
       *[other] выиграть
    }
they-win =
    { FORM($prize, ask: "kind") ->
        [promotion] получают
       *[other] выигрывают
    }

tally-of-one =
    { $wins ->
        [0] { $patterns }, но без выигрыша
       *[other] { $patterns } с выигрышем
    }
tally =
    { $wins ->
        [0] { $patterns }: без выигрыша
       *[other] { $patterns }: { $wins } с выигрышем
    }
