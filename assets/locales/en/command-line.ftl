### What forkboard-cli says. A cause begins in lower case and has no full stop.

cli-about-file = { $file }: { $cause }
cli-cannot-write = cannot write the output: { $cause }
cli-wrong-extension = the name must end in { $extensions }
cli-output-is-input = it is also the input, and part of it would be lost; write to another file
cli-too-many-pages = it gives more than { $limit } pages, the limit; use --limit
cli-too-many-diagrams = a worksheet holds at most { $limit } diagrams; use --pages
cli-no-such-page =
    { $count ->
        [one] there is no page { $number }; it has { $count } page
       *[other] there is no page { $number }; it has { $count } pages
    }
cli-filter-needs-puzzles = --theme and --rating filter a puzzle CSV, and this is not one
cli-no-chessboard-page = no page is on the 8×8 board, so nothing was written
cli-no-target = the list has no target; give one such as 2,1
cli-no-square = no square attacks all the targets
cli-several-rooks = the matrix has more than one rook R; leave only the one to ask about
cli-games-searched =
    { $count ->
        [one] { $count } game searched
       *[other] { $count } games searched
    }
cli-generated =
    { $count ->
        [one] Made { $count } exercise with seed { $seed }.
       *[other] Made { $count } exercises with seed { $seed }.
    }
cli-piece-does-not-fit = in { $mode }, --piece must be { $choices }
cli-exercise = Exercise: { $task }
cli-solution = Solution: { $sentence }

## An empty result. $why is one of the sentences below it, or the summary of a search.

cli-kept-from-empty = it was left as it is, because the result is empty. { $why }
cli-wrote-empty = { $why } The file is empty.
cli-no-page = No page was found.
cli-no-puzzle-of-theme = No puzzle has the theme “{ $theme }”.
cli-no-puzzle-of-rating = No puzzle is rated from { $min } to { $max }.
cli-no-puzzle-of-both = No puzzle with the theme “{ $theme }” is rated from { $min } to { $max }.

## A flag's value

cli-unknown-mode = { $name } is not a mode; choose one of { $modes }
cli-choose-one = choose { $choices }
cli-bad-range = write a number above 0, or two with the smaller first, like 1-4
cli-key-is-out = the key needs a file of its own
cli-key-is-empty = no page asks anything, so there is no key
