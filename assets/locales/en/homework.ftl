### Homework: the web page, and the codes that come back.

## What a child reads on the page

homework-default-title = Chess homework
homework-no-script = Think first, and then tap Answer. To move the pieces, open this file in a web browser.
homework-diagram-only = Here the pieces do not move. Think it through, or set it up on a real board.
homework-answer = Answer
homework-board = A chessboard
homework-send-code = Send this code to your coach:
homework-copy = Copy the code
homework-copied = Copied. Now paste it into a message.
homework-share = Share
homework-restart = Start again
homework-restart-question = Start from the beginning? What you did here is forgotten, so send your code first.

## Sending it. Those with no capital are causes, which another sentence takes in.

command-send-home = Send home…
send-title = Send home
send-text = This makes one web page that children can solve on a phone, with no app and no account. At the end each gets a code to send back to you.
send-all =
    { $count ->
        [1] Make the page
       *[other] All { $count } pages
    }
send-selected =
    { $count ->
        [1] Only page { $number }
       *[other] The { $count } selected pages
    }
send-busy = Working out every answer…
send-refused = This cannot be sent home: { $cause }.
send-diagrams = These cannot be played on the web page, and go as diagrams:
and-more = And { $count } more.
send-save = Save the web page…
send-ready-title = The homework is ready
send-ready =
    Send this file to the children, in a message or an e-mail, or put it on a website:
    { $path }

    When their codes come back, paste the messages under Shelf › My class.
send-try = Try it
send-not-kept = Forkboard could not keep the copy that it needs to read the codes ({ $cause })
homework-diagram = Page { $number } ({ $name }): { $why }.
homework-is-a-game = it is a game, which needs the app
homework-board-too-large = its board is larger than { $limit }×{ $limit }
homework-has-no-answer = no answer to it was found
homework-too-many-ways = it has too many ways to go; give it fewer stars or lines
homework-too-many-pages = homework holds at most { $limit } pages, so choose fewer
homework-too-many-diagrams = homework holds at most { $limit } diagrams, so choose fewer pages

## The way back

codes-button = Paste homework codes…
codes-title = Homework that came back
codes-text = Paste the children’s messages here. A whole chat will do: Forkboard finds the codes in it.
codes-field = Messages
codes-find = Find the codes
codes-refused = That text cannot be read: { $cause }.
codes-none = There is no homework code in that text. A code begins with FORK1-.
codes-repeated =
    { $count ->
        [one] { $count } code is a repeat, and is not counted again.
       *[other] { $count } codes are repeats, and are not counted again.
    }
codes-row = { $name }: { $right } of { $tried } ({ $lesson })
codes-who = Who is this?
codes-who-is = Who is { $name }?
codes-likely = { $name } (most alike)
codes-new-pupil = A new pupil: { $name }
codes-leave-out = Leave this one out
codes-choose-first = Say who each one is first.
codes-add = Add to the records
codes-added =
    { $count ->
        [one] Added { $count } piece of homework to the records.
       *[other] Added { $count } pieces of homework to the records.
    }
code-place = Line { $line } (“{ $words }…”)
code-fault = { $place }: { $fault }.
code-damaged = this code is damaged or cut short. Ask for it again
code-too-new = this code is from a newer Forkboard
code-unknown-lesson = the code from { $name } belongs to a lesson that is not known here. Open that lesson, and paste again
code-too-many = it has more than { $limit } codes
class-print = Print a sheet for each…
class-print-tip = A named sheet for every pupil, from their own weak spots.
