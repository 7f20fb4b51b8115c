### Opening, saving and recovering files in the window.

new-lesson-name = New lesson

## Choosing a file

chooser-open-title = Open a lesson, games or puzzles
chooser-save-title = Save the lesson
chooser-export-title = Save as { $format }
chooser-native-title = Choose a file
chooser-native-text = Your desktop’s file dialog is open. If you cannot see it, choose here instead.
chooser-here = Choose here
chooser-readable = Lessons, games and puzzles
chooser-all-files = All files
chooser-up = ↑ Up
chooser-my-lessons = My lessons
chooser-home = Home
chooser-drives = Drives
chooser-empty = No file of this kind is here yet.
chooser-name = File name
chooser-name-hint = A name, or a whole path
chooser-open = Open
chooser-save = Save
chooser-copy-name = { $name } copy
replace-title = Replace the file?
replace-text = “{ $name }” is already there.
replace-choose-another = Choose another name…
replace-confirm = Replace
source-file-title = That file is open
source-file-text = “{ $name }” is where this lesson or these games came from. A copy would not hold all that is in it, so it is not replaced.

## Opening

open-busy = Reading
open-last-is-gone = “{ $name }” was open last time, but it is no longer there.
open-file-refused = “{ $name }” could not be read
open-pasted-refused = The pasted text could not be read
open-file-remarks = “{ $name }” was read, with remarks
open-pasted-remarks = The pasted text was read, with remarks
open-no-puzzle = no puzzle in it has that theme and rating
open-no-position = it holds no position
open-plain-games = Games with no notes made no pages ({ $count }). They are under Games.
open-exercises-title = Exercises or pages?
open-exercises-text =
    { $count ->
        [one] There is { $count } set-up position with moves. As an exercise, the pupil has to find those moves. As a page, you show them.
       *[other] There are { $count } set-up positions with moves. As exercises, the pupil has to find those moves. As pages, you show them.
    }
open-as-exercises = Exercises
open-as-pages = Pages
open-one-at-a-time = A window opens one file at a time, so only the first was read.
games-open-title = Other games are open
games-open-text =
    { $count ->
        [one] { $count } game is open under Games. What should happen to it?
       *[other] { $count } games are open under Games. What should happen to them?
    }
games-keep-both = Keep them too
games-replace = Replace them
games-added =
    { $count ->
        [one] Added under Games, after the { $count } game that was open.
       *[other] Added under Games, after the { $count } games that were open.
    }
games-no-room-title = There is no room for more games
games-no-room = The window holds { $limit } games, so the new ones cannot join those that are open.

## Saving

ask-to-save-title = Save your changes?
ask-to-save-text = “{ $name }” has changes that are not saved.
ask-to-save-yes = Save
ask-to-save-no = Don’t save
save-busy = Saving
save-done = Saved as { $path }
save-cancelled = You cancelled, so “{ $name }” was not written.
save-failed-title = “{ $name }” was not saved
save-failed =
    It could not be written to { $path }: { $cause }.

    Your work is still open here, and any old file is as it was.
save-elsewhere = Save elsewhere…
save-try-again = Try again
changed-title = The file has changed
changed-text = “{ $name }” was changed by someone else, or in another window, since you opened it.
changed-save-copy = Save mine as a copy…
changed-replace = Replace theirs
comments-title = The file has comments
comments-text = Someone wrote comments into “{ $name }” with a text editor. Saving over it removes them. Titles and notes are kept.
comments-save-copy = Save as a copy…
comments-drop = Save without comments
worksheet-ready = The worksheet is ready
worksheet-open = Open it to print
worksheet-done = Done
view-failed-title = The file could not be shown
view-failed = No program on this computer would open it. It is saved at { $path }. Install a PDF viewer, or print it from another computer.
copy-holds-nothing = { $format } can hold none of this lesson
copy-holds-part = { $format } cannot hold everything
copy-save-the-rest = Save the rest…

## Unsaved work

recovery-unnamed = A lesson
recovery-restored = Your work is back. It is not saved yet.
recovery-failed-title = That work could not be brought back
recovery-taken = Another window has brought it back already.
recovery-damaged = Its file is damaged ({ $cause }). What is left of it is kept at { $path }.
recovery-not-kept-title = Unsaved work is not being kept
recovery-not-kept = A spare copy of your changes could not be written: { $cause }. Save the lesson yourself, and often.
offer-title = Your unsaved work was kept
offer-about = Forkboard was stopped before these changes were saved.
offer-row = { $name }, { $ago }
offer-restore = Bring back
offer-restore-named = Bring back { $name }
offer-discard = Discard
offer-discard-named = Discard { $name }
offer-restore-newest =
    { $count ->
        [1] Bring it back
       *[other] Bring back the newest
    }
offer-later = Decide later
ago-just-now = just now
ago-minutes =
    { $count ->
        [one] { $count } minute ago
       *[other] { $count } minutes ago
    }
ago-hours = { $count } hours ago
ago-days = { $count } days ago
