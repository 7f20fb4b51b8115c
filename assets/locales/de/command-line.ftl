### Model-translated from the English file of this name, which has the notes for translators.

cli-about-file = { $file }: { $cause }
cli-cannot-write = die Ausgabe lässt sich nicht schreiben: { $cause }
cli-wrong-extension = der Name muss auf { $extensions } enden
cli-output-is-input = die Datei ist auch die Eingabe, und ein Teil ginge verloren; schreiben Sie in eine andere Datei
cli-too-many-pages = das ergibt mehr als die erlaubten { $limit } Seiten; verwenden Sie --limit
cli-too-many-diagrams = ein Arbeitsblatt fasst höchstens { $limit } Diagramme; verwenden Sie --pages
cli-no-such-page =
    { $count ->
        [one] es gibt keine Seite { $number }; die Datei hat { $count } Seite
       *[other] es gibt keine Seite { $number }; die Datei hat { $count } Seiten
    }
cli-filter-needs-puzzles = --theme und --rating filtern eine Puzzle-CSV, und dies ist keine
cli-no-chessboard-page = keine Seite hat das 8×8-Brett, daher wurde nichts geschrieben
cli-no-target = die Liste enthält kein Ziel; geben Sie eines an, etwa 2,1
cli-no-square = von keinem Feld aus werden alle Ziele angegriffen
cli-several-rooks = die Matrix hat mehr als einen Turm R; lassen Sie nur den stehen, um den es geht
cli-games-searched =
    { $count ->
        [one] { $count } Partie durchsucht
       *[other] { $count } Partien durchsucht
    }
cli-generated =
    { $count ->
        [one] { $count } Aufgabe mit Startwert { $seed } erstellt.
       *[other] { $count } Aufgaben mit Startwert { $seed } erstellt.
    }
cli-piece-does-not-fit = bei { $mode } muss --piece { $choices } sein
cli-exercise = Aufgabe: { $task }
cli-solution = Lösung: { $sentence }

cli-kept-from-empty = die Datei bleibt unverändert, weil das Ergebnis leer ist. { $why }
cli-wrote-empty = { $why } Die Datei ist leer.
cli-no-page = Es wurde keine Seite gefunden.
cli-no-puzzle-of-theme = Kein Puzzle hat das Thema „{ $theme }“.
cli-no-puzzle-of-rating = Kein Puzzle hat eine Wertung von { $min } bis { $max }.
cli-no-puzzle-of-both = Kein Puzzle mit dem Thema „{ $theme }“ hat eine Wertung von { $min } bis { $max }.

cli-unknown-mode = { $name } ist kein Modus; zur Wahl stehen { $modes }
cli-choose-one = wählen Sie { $choices }
cli-bad-range = schreiben Sie eine Zahl über 0 oder zwei Zahlen, die kleinere zuerst, etwa 1-4
cli-key-is-out = das Lösungsblatt braucht eine eigene Datei
cli-key-is-empty = keine Seite stellt eine Frage, daher gibt es kein Lösungsblatt
