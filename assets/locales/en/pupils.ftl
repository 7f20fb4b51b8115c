### The shelf, pupil mode, the class and its records.

## The shelf

shelf-course = The course
shelf-own = My lessons
shelf-games = Games to play
shelf-class = My class
shelf-course-advice = Click a lesson to try it. In pupil mode each child’s stars and place are kept.
shelf-own-advice = Click a lesson to open it. Pupils see those with exercises that are saved in { $path }.
shelf-own-empty = Nothing is here yet. A lesson that you save appears here.
shelf-games-advice = Click a game to play it, against the computer or a friend.
shelf-open = Show, print or edit
shelf-pupil-mode-tip = Hand the computer to the children: no editing, no files and no answers.
card-link = { $link }: { $title }
card-with-stars = { $title }: { $stars } of 3 stars

## Pupil mode

pupil-who = Who are you? Click your name.
pupil-new = I’m new
pupil-new-title = Welcome!
pupil-new-name = Type your first name
pupil-hello = Hello, { $name }!
pupil-change = I’m not { $name }
pupil-map = ◀ My map
pupil-back-to-lesson = Back to the lesson
pupil-start = Start: { $lesson }
pupil-carry-on = Carry on: { $lesson }
pupil-coachs-lessons = From your coach
pupil-review = Review
pupil-review-due =
    { $count ->
        [0] Review
       *[other] Review: { $count } to try again
    }
pupil-review-empty = There is nothing to review yet. What you miss comes back here.
pupil-game-review =
    { $count ->
        [0] Nobody made a big mistake in this game. Step through it with the arrows below.
       *[other] Click a move with a ? to see what went wrong.
    }
leave-button = Leave pupil mode…
leave-title = Leave pupil mode
leave-unsaved = The coach has work that is not saved, so the window stays open.
# Short, and easy to type on any keyboard of the language.
leave-word = coach
leave-text = This is for grown-ups. To leave, type the word “{ $word }”.
leave-wrong = That is not the word.
leave-confirm = Leave

## The class

class-empty = Add your pupils’ first names, and each can pick theirs in pupil mode. All that they try is kept on this computer, with no account.
class-no-tries = Nobody has tried anything yet. Click Pupil mode, and hand the computer over.
class-advice = Exercises right at the first go, of those tried. Click a score to see the moves, or a name for more.
class-by-lessons = By lessons
class-by-themes = By themes
class-other-theme = Other
class-pupil = Pupil
class-cell = { $right } of { $tried }
class-cell-name = { $name }, { $column }: { class-cell }
class-add = Add pupils…
class-add-title = Add pupils
class-add-text = Type or paste first names, one to a line.
class-add-name = Names
class-export = Export as CSV…
class-csv-right = { $column }: right
class-csv-tried = { $column }: tried
class-save = Save the class…
class-save-tip = All names and tries in one file, to keep safe or to merge on another computer.
class-merge = Merge a class…
class-merge-tip = Adds what was saved on another computer. No try is counted twice.
class-merge-title = Merge a class
class-merged =
    Added { $pupils ->
        [one] { $pupils } pupil
       *[other] { $pupils } pupils
    } and { $tries ->
        [one] { $tries } try
       *[other] { $tries } tries
    }.
class-merged-damaged =
    { $count ->
        [one] Line { $line } of the file is damaged, and was left out.
       *[other] { $count } lines of the file are damaged, and were left out. The first is line { $line }.
    }
class-not-merged = { $name } could not be merged: { $cause }.
class-failed-title = That did not work
class-name = Name
class-rename = Rename
class-delete = Delete this pupil…
class-delete-title = Delete { $name }?
class-delete-text = The name and every try are deleted from this computer. That cannot be undone.
class-delete-confirm = Delete
class-pupil-summary =
    { $tries ->
        [one] { $tries } try
       *[other] { $tries } tries
    } so far. Due for review: { $due }.
class-pupil-weakest = Weakest theme: { $theme }.
class-weak-spots = Make a lesson for their weak spots
class-weak-spots-title = Practice for { $name }
class-weak-spots-next = Print this lesson, send it home, or save it: saved lessons are on the pupils’ map.
class-no-weak-spots = Nothing has been missed, so there are no weak spots to work on.
tries-title = { $name }: { $column }
tries-only-missed = Only what was missed
tries-more = Show more
tries-right = Right at once.
tries-helped =
    { $hints ->
        [0] Solved after a mistake.
        [one] Solved with { $hints } hint.
       *[other] Solved with { $hints } hints.
    }
tries-skipped = Skipped.
tries-not-solved = Not solved.
tries-when =
    { $days ->
        [0] Less than a day ago
        [one] { $days } day ago
       *[other] { $days } days ago
    }. It took { $seconds } s.

## Records. Those with no capital are causes, which another sentence takes in.

records-no-name = Pupil with no name
records-not-kept = That try could not be stored: { $cause }.
records-in-file = { $cause } ({ $path })
records-too-new = these records are of version { $version }, from a newer Forkboard, and are left as they are
records-damaged =
    { $count ->
        [one] line { $line } of the record of { $name } is damaged, and is left out ({ $path })
       *[other] { $count } lines of the record of { $name } are damaged, and are left out; the first is line { $line } ({ $path })
    }
records-pupil-gone = this pupil has been deleted
records-name-empty = type a name first
records-name-too-long = the name { $name } has more than { $limit } letters
records-name-taken = the class has a pupil called { $name } already; add the first letter of a surname
records-class-full = a class holds at most { $limit } pupils
records-too-large = it is larger than { $limit } MB
records-not-a-class = it is not a class that Forkboard saved
