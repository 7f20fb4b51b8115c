### Model-translated from the English file of this name, which has the notes for translators.

limit-pages = Eine Lektion fasst höchstens { $limit } Seiten, daher wurde keine hinzugefügt.
limit-pieces = Ein Brett fasst höchstens { $limit } Figuren.
limit-stars = Ein Weg hat höchstens { $limit } Sterne.
limit-marks = Eine Seite fasst höchstens { $limit } Pfeile, Ringe und Texte.
stars-need-route = Sterne gehören zum Modus „Weg“.
board-has-no-room = Dieses Brett hat keinen Platz für { $things }. „Rückgängig“ holt alles zurück.
dropped-pieces =
    { $count ->
        [one] { $count } Figur
       *[other] { $count } Figuren
    }
dropped-stars =
    { $count ->
        [one] { $count } Stern
       *[other] { $count } Sterne
    }
dropped-marks =
    { $count ->
        [one] { $count } Markierung
       *[other] { $count } Markierungen
    }
dropped-moves =
    { $count ->
        [one] { $count } Zug
       *[other] { $count } Züge
    }
limit-moves = Eine Seite fasst höchstens { $limit } Züge.
moves-went =
    { $count ->
        [one] { $first } ist nicht mehr spielbar und wurde entfernt. „Rückgängig“ holt den Zug zurück.
       *[other] { $first } ist nicht mehr spielbar, daher wurden { $count } Züge entfernt. „Rückgängig“ holt sie zurück.
    }

question-with-side = { side-to-move } { $question }
task-mate-in =
    { $count ->
        [one] { side-to-move } Setze in einem Zug matt.
       *[other] { side-to-move } Setze in { $count } Zügen matt.
    }
task-best-move = { side-to-move } Finde den besten Zug.
stored-line = { CAPITAL($mv) }: { $notation }.
solutions-headline =
    { $count ->
        [one] { $count } Lösung
       *[other] { $count } Lösungen
    }
exercise-line-broken = Eine Lösung geht nicht mehr: { $mv } ist nicht erlaubt.
exercise-search-stopped = Die Suche wurde gestoppt, daher lässt sich diese Aufgabe nicht üben. Machen Sie sie einfacher.
exercise-mode-has-no-task = Diese Aufgabe hat keine Antwort: Der Modus stellt keine Frage. Wählen Sie einen anderen oder spielen Sie die Lösung mit „Züge spielen“ ein.
exercise-has-no-right-move = Diese Aufgabe hat keine richtige Antwort. Spielen Sie eine ein oder markieren Sie einen Zug als richtig.
exercise-has-no-answer = Diese Aufgabe hat keine Antwort.
doubt-loses =
    { $is_mate ->
        [yes] Diese Aufgabe geht nicht auf: Nach { $mv } wird { side-name } mattgesetzt. { $line }
       *[no] Diese Aufgabe geht nicht auf: Nach { $mv } verliert { side-name } { $prize }. { $line }
    }
doubt-stalemate = Diese Aufgabe geht nicht auf: { $mv } führt zum Patt.
doubt-wins-nothing = { $mv } gilt als richtig, gewinnt aber nichts. { $line }
doubt-mate =
    { $count ->
        [1] Es gibt einen besseren Zug als die Lösung: { $mv } setzt matt.
       *[other] Es gibt einen besseren Zug als die Lösung: { $mv } setzt in { in-moves } matt.
    }
doubt-better = Es gibt einen besseren Zug als die Lösung: { $mv } gewinnt { $prize }.
line-not-kept-in-exercise = Züge auf dieser Seite würden zu ihrer Lösung. Entfernen Sie den Haken bei „Aufgabe“, um die Variante zu behalten.
generated-lesson-title = { $mode }: { $level }
page-name-exercise = Aufgabe
generated-title = { $mode } { $number }

practice-no-answer = Diese Aufgabe hat keine Antwort und zählt deshalb nicht.
practice-search-stopped = Suche gestoppt: Es gab zu viel zu prüfen, deshalb zählt diese Aufgabe nicht.
practice-all-found =
    { $count ->
        [1] Das ist die einzige Lösung.
        [2] Du hast beide gefunden.
       *[other] Du hast alle { $count } gefunden.
    }
practice-more-to-find = Noch { $count } zu finden.
practice-played = { CAPITAL($mv) }.
practice-played-mate = { CAPITAL($mv) } und setzt matt.
practice-reply = { side-name } antwortet: { CAPITAL($mv) }.
practice-has-other-reply = Versuche es jetzt gegen eine andere Verteidigung.
practice-wrong-line = Darauf folgt { $line }.
practice-move-again = Du bist wieder am Zug.
practice-mate-left =
    { $count ->
        [1] Setze jetzt matt.
       *[other] Setze jetzt in { in-moves } matt.
    }
as-good-mates =
    { $count ->
        [1] { $mv } setzt matt.
       *[other] { $mv } setzt in { in-moves } matt.
    }
as-good-wins = { $mv } gewinnt { $prize }.
as-good-go-on = Das ist kein Fehler. Finde jetzt den Zug, nach dem die Aufgabe fragt.
wrong-stalemate = Das ist Patt: { side-name } kann nicht ziehen und steht nicht im Schach. Die Partie endet also remis.
wrong-punished = { practice-reply } Du verlierst { $prize }.
wrong-mated =
    { $count ->
        [1] { practice-reply } Das ist Schachmatt.
       *[other] { practice-reply } Das führt zum Matt.
    }
wrong-taken = { CAPITAL($taker) } schlägt { FORM($piece, case: "accusative") }.
wrong-taken-in-trade = { CAPITAL($taker) } schlägt { FORM($piece, case: "accusative") }, und am Ende verlierst du { $prize }.
wrong-wins-less = Ein anderer Zug gewinnt mehr.
practice-route-left =
    { $count ->
        [0] Du hast den kürzesten Weg gefunden.
        [one] Noch { $count } Zug.
       *[other] Noch { $count } Züge.
    }
practice-stars-left =
    { $count ->
        [0] Du hast alle Sterne.
        [one] Noch { $count } Stern.
       *[other] Noch { $count } Sterne.
    }
practice-route-stopped = Von dort gab es zu viel zu prüfen. Der Zug kann richtig oder falsch sein. Probiere einen anderen.
hint-best-move = Suche zuerst nach Schachs, dann nach Schlagzügen, dann nach Drohungen.
hint-read-the-task = Lies die Aufgabe noch einmal. Sieh dir dann deine Figuren der Reihe nach an.
hint-file = Sieh dir die { $file }-Linie an.
hint-x = Suche dort, wo x gleich { $x } ist.
hint-square = Probiere { $square }.
hint-piece = { CAPITAL($piece) } soll ziehen.
hint-move = { CAPITAL($mv) }. Spiele diesen Zug!
hint-follow-the-arrow = Folge dem Pfeil.
hint-route-length =
    { $count ->
        [one] Von hier aus brauchst du { $count } Zug.
       *[other] Von hier aus brauchst du { $count } Züge.
    }

mined-lesson-title = Aufgaben aus unseren Partien
mined-lesson-title-of-player = Aufgaben aus den Partien von { $player }
mined-title = Zug { $number }
mined-title-in-game = { $game }, Zug { $number }
mined-note-ended = Partie { $game }. Hier endete die Partie.
mined-note-found = Partie { $game }. { $player } hat das gefunden.
mined-note-as-good = Partie { $game }. { $player } hat einen anderen Weg gefunden.
mined-note-missed = Partie { $game }. { $player } hat das übersehen und { $played } gespielt.
mined-no-such-player = In keiner Partie spielt jemand namens „{ $player }“.
mined-summary =
    { $exercises ->
        [one] { $exercises } Aufgabe
       *[other] { $exercises } Aufgaben
    } in { $games ->
        [one] { $games } Partie
       *[other] { $games } Partien
    } gefunden.
mined-summary-with-skipped =
    { $skipped ->
        [one] { mined-summary } Nicht regelgerecht und daher nicht durchsucht: { $skipped } Partie.
       *[other] { mined-summary } Nicht regelgerecht und daher nicht durchsucht: { $skipped } Partien.
    }

sheet-default-title = Schach-Arbeitsblatt
sheet-name = Name
sheet-notes = Notizen
sheet-see-notes = (Siehe Notizen.)
sheet-answer-key = Lösungsblatt
sheet-part-for = { $part }: { $name }
sheet-legend = □ Weiß am Zug     ■ Schwarz am Zug
sheet-unanswered =
    { $count ->
        [1] Aufgabe { $numbers } hat keine Antwort.
       *[other] { $count } Aufgaben haben keine Antwort: { $numbers }.
    }
sheet-checkmate = Schachmatt.
sheet-other-routes = Auch ein anderer Weg kann richtig sein.
sheet-no-answer = Keine Lösung
sheet-more-findings = Und noch { $count } mehr.
font-lacks-letters = Die Schrift kennt { $letters } nicht, daher erscheint stattdessen ein Kästchen.
export-note-too-long = die Notiz ist zu lang für ein Bild; drucken Sie die Seite als Arbeitsblatt
export-cancelled = der Vorgang wurde abgebrochen
export-failed = das Bild ließ sich nicht erstellen ({ $detail })

example-knight-one-target = Springer: ein Ziel
example-knight-two-targets = Springer: zwei Ziele
example-knight-no-square = Springer: kein Feld
example-knight-far-away = Springer: weit weg
example-rook-three-captures = Turm: drei Schlagzüge
example-rook-shut-in = Turm: eingesperrt
course-rook = 1. Der Turm
course-bishop = 2. Der Läufer
course-queen = 3. Die Dame
course-king = 4. Der König
course-knight = 5. Der Springer
course-pawn = 6. Der Bauer
course-squares = 7. Die Namen der Felder
course-setting-up = 8. Die Grundstellung
course-taking = 9. Wer schlägt was?
course-aiming = 10. Alle angreifen
course-free-pieces = 11. Gratis-Figuren
course-saving = 12. Eine Figur retten
course-check = 13. Schach
course-out-of-check = 14. Raus aus dem Schach
course-checkmate = 15. Schachmatt
course-promotion = 16. Umwandlung
course-castling = 17. Rochade
course-en-passant = 18. En passant
course-stalemate = 19. Patt und andere Remis
course-notation = 20. Züge aufschreiben
course-exchanges = 21. Abtausch
course-mate-in-one = 22. Matt in einem Zug
course-stopping-mate = 23. Matt abwehren
course-two-rooks = 24. Matt mit zwei Türmen
course-queen-mate = 25. Matt mit der Dame
course-rook-mate = 26. Matt mit einem Turm
course-opening = 27. Gut eröffnen
course-forks = 28. Gabeln
course-pins = 29. Fesselungen
course-skewers = 30. Spieße
course-discoveries = 31. Abzugsangriffe
course-guards = 32. Verteidiger ausschalten
course-traps = 33. Eine Figur fangen
course-mate-in-two = 34. Matt in zwei Zügen
course-final-test = 35. Der große Test
course-retired = Eine Lektion aus einem früheren Kurs
