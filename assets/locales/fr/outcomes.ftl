### Model-translated from the English file of this name, which has the notes for translators.

outcome-wins = { CAPITAL($pattern) }, ce qui gagne { $prize }.
outcome-wins-by-move = { CAPITAL($pattern) }. Le coup { $mv } gagne { $prize }.
outcome-wins-otherwise = { CAPITAL($pattern) }. { CAPITAL(side-definite) } gagnent { $prize }, mais d’une autre façon.
outcome-mates =
    { $count ->
        [1] { CAPITAL($pattern) }, ce qui fait échec et mat.
       *[other] { CAPITAL($pattern) }, ce qui force le mat en { $count } coups.
    }
outcome-side-mates =
    { CAPITAL($pattern) }. { CAPITAL(side-definite) } font mat en { $count ->
        [one] { $count } coup
       *[other] { $count } coups
    }.
outcome-loses = { CAPITAL($pattern) }, mais { $punishment }.
outcome-stalemate = { CAPITAL($pattern) }, mais cela finit par un pat.
outcome-even-trade = { CAPITAL($pattern) }, mais cela finit par un échange égal.
outcome-wins-nothing = { CAPITAL($pattern) }, mais cela ne gagne rien.
outcome-all-escape =
    { $count ->
        [2] { CAPITAL($pattern) }, mais les deux s’en sortent.
       *[other] { CAPITAL($pattern) }, mais toutes ces pièces s’en sortent.
    }

punishment-mate =
    { side-definite } { $answers ->
        [yes] répondent
       *[no] jouent
    } { $reply } { $count ->
        [1] et font mat
       *[other] et font mat en { $count } coups
    }
punishment-material =
    { side-definite } { $answers ->
        [yes] répondent
       *[no] jouent
    } { $reply } et gagnent { $prize }

spoils-for = { $won } contre { $lost }
spoils-piece = { role-definite }
spoils-count =
    { $count ->
        [1] { role-indefinite }
        [2] deux { role-name }s
        [3] trois { role-name }s
       *[other] { $count } { role-name }s
    }
spoils-promotion =
    { $role ->
        [rook] une nouvelle
        [queen] une nouvelle
       *[other] un nouveau
    } { role-name }

tally-of-one =
    { $wins ->
        [0] { $patterns }, mais sans gain
       *[other] { $patterns }, qui gagne
    }
tally =
    { $wins ->
        [0] { $patterns } : aucun gain
        [one] { $patterns } : { $wins } gagne
       *[other] { $patterns } : { $wins } gagnent
    }
