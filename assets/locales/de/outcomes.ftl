### Model-translated from the English file of this name, which has the notes for translators.

outcome-wins = { CAPITAL($pattern) }. Das gewinnt { $prize }.
outcome-wins-by-move = { CAPITAL($pattern) }, und { $mv } gewinnt { $prize }.
outcome-wins-otherwise = { CAPITAL($pattern) }. { side-name } gewinnt { $prize }, aber auf andere Weise.
outcome-mates =
    { $count ->
        [1] { CAPITAL($pattern) }. Das ist Schachmatt.
       *[other] { CAPITAL($pattern) }. Das führt in { in-moves } zum Matt.
    }
outcome-side-mates = { CAPITAL($pattern) }. { side-name } setzt in { in-moves } matt.
outcome-loses = { CAPITAL($pattern) }, aber { $punishment }.
outcome-stalemate = { CAPITAL($pattern) }, aber es endet mit Patt.
outcome-even-trade = { CAPITAL($pattern) }, aber es kommt nur zu einem gleichwertigen Abtausch.
outcome-wins-nothing = { CAPITAL($pattern) }, aber das gewinnt nichts.
outcome-all-escape =
    { $count ->
        [2] { CAPITAL($pattern) }, aber beide entkommen.
       *[other] { CAPITAL($pattern) }, aber alle entkommen.
    }

punishment-mate =
    { side-name } { $answers ->
        [yes] antwortet mit
       *[no] spielt
    } { $reply } { $count ->
        [1] und setzt matt
       *[other] und setzt in { in-moves } matt
    }
punishment-material =
    { side-name } { $answers ->
        [yes] antwortet mit
       *[no] spielt
    } { $reply } und gewinnt { $prize }

spoils-for = { $won } für { $lost }
spoils-piece =
    { $role ->
        [queen] die
       *[other] den
    } { role-oblique }
spoils-count =
    { $count ->
        [1] { role-indefinite-accusative }
        [2] zwei { role-plural }
        [3] drei { role-plural }
       *[other] { $count } { role-plural }
    }
spoils-promotion =
    { $role ->
        [queen] eine neue
       *[other] einen neuen
    } { role-oblique }

tally-of-one =
    { $wins ->
        [0] { $patterns }, aber ohne Gewinn
       *[other] { $patterns } mit Gewinn
    }
tally =
    { $wins ->
        [0] { $patterns }: kein Gewinn
        [one] { $patterns }: { $wins } gewinnt
       *[other] { $patterns }: { $wins } gewinnen
    }
