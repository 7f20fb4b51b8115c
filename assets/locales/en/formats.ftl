### Reading and writing PGN, FEN and typed lists, and saving a file.
### A cause is a lower-case clause with no full stop, as it follows a place such as "line 3: ".

## PGN. $word, $words, $text and $variant come in quotation marks, and $cause is another cause.

pgn-trailing-text = the text after the last game is no game: { $text }
pgn-other-variant = { $variant } is not ordinary chess
pgn-bad-fen-tag = in the FEN tag, { $cause }
pgn-unclosed-comment = the comment that opens here with {"{"} is never closed
pgn-unclosed-variation = a variation opened with ( is never closed
pgn-moves-skipped = some of its moves could not be read
pgn-not-a-move = it cannot be read as a move
pgn-unreadable-move = { $word } cannot be read as a move
pgn-foreign-piece-letter =
    { $word } cannot be read as a move; the piece letters are { $letters }
pgn-one-move-or-two-words =
    { $words } could be one move or two words; take out the space or the letter
pgn-move-after-result = the move { $word } comes after the result
# $number is "12." or "12...".
pgn-unplayable-move = move { $number } { $word } cannot be played: { $cause }
pgn-no-fen-tag = the game starts at move { $number } but has no FEN tag
pgn-black-move-missing = Black’s move before it is missing
pgn-dots-say-black = its dots say that it is Black’s move, but White is to move
pgn-pawn-or-knight = P could be a pawn or a Dutch knight; write N for a knight, and no letter for a pawn
pgn-too-long = the game is over the limit of { $megabytes } MB
pgn-too-many-questions = a game with training questions may have at most { $questions } of them, and { $moves } moves
pgn-too-many-tags = the game has more than { $limit } tags, the limit
pgn-too-many-moves = the game has more than { $limit } moves, the limit
pgn-nested-too-deep = variations are nested more than { $limit } deep, the limit

## Written into a PGN file for a lesson or page that has no title.

pgn-default-study = Lesson
pgn-default-chapter = Page { $number }

## FEN and EPD. $text and $word come in quotation marks.

fen-not-a-fen = { $text } is not a FEN
# A board is recognised only if it has several ranks.
fen-rank-count = the board has { $count } ranks, not 8
fen-rank-length =
    { $count ->
        [one] rank { $rank }, { $text }, has { $count } square, not 8
       *[other] rank { $rank }, { $text }, has { $count } squares, not 8
    }
fen-bad-piece = “{ $letter }” in rank { $rank } is not a piece; FEN has K Q R B N P
fen-bad-turn = { $word } should be the side to move, w or b
fen-bad-field = { $word } should be a FEN field such as KQkq, e3, - or 0
fen-bad-best-move = the best move { $word }: { $cause }

## Typed lists of targets, and matrices.

typed-not-a-square = { $name } is not a square; write it like 2,-1
typed-too-many-pieces = there are more than { $limit } pieces, the limit
typed-unknown-letter = “{ $letter }” is an unknown letter; a matrix has R, B, p and dots
typed-ragged =
    { $count ->
        [one] the matrix is ragged: this row has { $count } square but row 1 has { $files }
       *[other] the matrix is ragged: this row has { $count } squares but row 1 has { $files }
    }
typed-too-large = the matrix is { $files }×{ $ranks }; the limit is { $limit }×{ $limit }

## Why a file could not be saved or opened.

save-not-a-file = it is not an ordinary file
save-is-a-folder = it is a folder
save-read-only-file = the file is read-only
save-read-only-disk = the disk is read-only
save-disk-full = the disk is full
save-permission-denied = permission was denied; the file may be open in another program, or it or its folder may be read-only
save-not-found = there is no such file or folder; if it was on a USB stick, plug that in again
# $text is the operating system's own.
save-system-error = { $text }

## File names, without their extension.

save-default-name = Lesson
# For a title such as "CON", which Windows does not allow as a name.
save-reserved-name = Lesson { $title }

## What an export leaves out, in whole sentences.

loss-lesson-title = The lesson’s title is left out, as FEN holds positions only.
loss-too-many-chapters = A Lichess study takes { $limit } chapters, and this has { $count }.

## Each of these is given $pages, a list such as "3 and 5", and their $count.

loss-where =
    { $count ->
        [one] Page { $pages }
       *[other] Pages { $pages }
    }
loss-page = { loss-where }: left out, as { $format } holds only the 8×8 board.
loss-title = { loss-where }: the title is left out.
loss-note = { loss-where }: the note is left out.
loss-marks = { loss-where }: marks are left out.
loss-labels = { loss-where }: labels are left out.
loss-stars = { loss-where }: stars are left out.
loss-mode = { loss-where }: the mode and its answer are left out.
loss-mode-options = { loss-where }: the mode’s options are left out.
loss-flip = { loss-where }: the board is no longer flipped.
loss-kept-view = { loss-where }: the kept view is left out.
loss-exercise = { loss-where }: the exercise becomes a plain position.
loss-game = { loss-where }: the game to play becomes a plain position.
loss-illegal-line = { loss-where }: a solution that is no longer legal is left out.
loss-several-right = { loss-where }: Lichess will accept only the first of several right answers.
loss-moves = { loss-where }: the moves are left out.
loss-tags = { loss-where }: the tags that name the game are left out.
loss-not-interactive = { loss-where }: the exercise is not solved by one move, so it becomes a position with its answer in a tag.
loss-turn = { loss-where }: the turn passes to the side in check, which plays the solution.
loss-braces = { loss-where }: other programs will show the note’s braces as ｛ and ｝.
loss-illegal-position =
    { loss-where }: not legal chess, so Lichess and other programs may refuse it.

## Where an error is.

error-on-line = line { $line }: { $cause }
error-in-game = game { $game }, line { $line }: { $cause }
error-in-target = target { $target }: { $cause }
error-in-row = line { $line }, row { $row }: { $cause }
error-in-cell = line { $line }, row { $row }, column { $column }: { $cause }

## Any file

text-not-utf8 = this file is not UTF-8, so it was read as { $encoding }; if letters look wrong, save it as UTF-8
text-garbled = from line { $line } on, some letters could not be read; save the whole file as UTF-8
text-is-binary = this is not text; export it as PGN or FEN first, or save it as UTF-8
text-line-too-long = the line is over the limit of { $megabytes } MB
text-file-too-long = the file is over the limit of { $megabytes } MB
zstd-cut-short = the zstd data is cut short here; download or copy the file again
zstd-damaged = the zstd data is damaged; download or copy the file again
format-empty = there is nothing in it
format-unknown = { $start } does not begin a lesson, FEN, PGN, puzzle CSV, target list or matrix
import-too-much = only the start was read: the limit is { $pages } pages or { $games } games at a time
import-more-messages = and { $count } more like these

## Puzzles

puzzle-broken-cell = { $row } is not a puzzle: a quoted cell runs over a line break; join the lines
puzzle-incomplete = { $row } is not a puzzle: it has no FEN or no moves
puzzle-bad-rating = the rating { $rating } is not a number
puzzle-illegal-move = the move { $mv } of puzzle { $id } is not legal
puzzle-no-solution = puzzle { $id } has no solution
puzzle-title = Puzzle { $id }
puzzle-rating = Rated { $rating }.
puzzle-themes = Themes: { $themes }.

## Lesson files

lesson-too-large = the lesson is over the limit of { $pages } pages or { $megabytes } MB; split it in two
lesson-version-zero = there is no format version 0; write version: 1
lesson-version-newer = this lesson was made by a newer Forkboard (format { $version }); update Forkboard to open it
lesson-list-too-long = this list has more than { $limit } items, the limit
lesson-past-limit = the lesson is too large: { $limit }
lesson-too-many-stars = a page has at most { $limit } stars
lesson-bad-attacker = { $letter } is not a piece letter, such as Q or n
lesson-bad-board = the board is { $files }×{ $ranks }; files and ranks go from 1 to { $limit }
lesson-bad-piece = { $name } is not a piece; write K, Q, R, B, N or P, then its square
lesson-square-taken = { $name } is on a square that already has a piece
lesson-side-line-first = a side line must follow the move that it stands in for
lesson-no-such-move = no legal move is written that way
lesson-bad-tag = { $name } is not the name of a tag; use letters and digits
lesson-bad-castling = { $rights } is not a set of castling rights, such as KQkq
lesson-unknown-field = { $name } is not a field; here they are { $known }
lesson-unknown-value = { $name } is not known here; write one of { $known }
lesson-missing-field = the field { $name } is missing
lesson-repeated-field = the field { $name } is given twice
lesson-ends-early = the file ends before the lesson does
lesson-string-not-closed = the text that opens here with " is never closed
lesson-typographic = { $rest } begins with a curly quote, a long dash or a hard space; type a plain one
lesson-expected-comma = a comma or a closing bracket is missing
lesson-expected-string = { $rest } should be text in straight quotes
# $detail is the RON library's own account.
lesson-not-ron = { $rest } cannot be read as RON ({ $detail })
