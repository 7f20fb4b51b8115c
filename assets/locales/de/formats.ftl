### Model-translated from the English file of this name, which has the notes for translators.

pgn-trailing-text = der Text nach der letzten Partie ist keine Partie: { $text }
pgn-other-variant = { $variant } ist kein normales Schach
pgn-bad-fen-tag = im FEN-Tag: { $cause }
pgn-unclosed-comment = der Kommentar, der hier mit {"{"} beginnt, wird nie geschlossen
pgn-unclosed-variation = eine mit ( begonnene Variante wird nie geschlossen
pgn-moves-skipped = einige Züge waren nicht lesbar
pgn-not-a-move = das ist nicht als Zug lesbar
pgn-unreadable-move = { $word } ist nicht als Zug lesbar
pgn-foreign-piece-letter = { $word } ist nicht als Zug lesbar; die Figurenbuchstaben sind hier { $letters }
pgn-one-move-or-two-words = { $words } könnte ein Zug sein oder zwei Wörter; entfernen Sie das Leerzeichen oder den Buchstaben
pgn-move-after-result = der Zug { $word } steht nach dem Ergebnis
pgn-unplayable-move = der Zug { $number } { $word } ist nicht spielbar: { $cause }
pgn-no-fen-tag = die Partie beginnt bei Zug { $number }, hat aber kein FEN-Tag
pgn-black-move-missing = davor fehlt der Zug von Schwarz
pgn-dots-say-black = laut den Punkten zieht Schwarz, aber Weiß ist am Zug
pgn-pawn-or-knight = P kann ein Bauer oder ein niederländischer Springer sein; schreiben Sie N für den Springer und keinen Buchstaben für den Bauern
pgn-too-long = die Partie überschreitet die Grenze von { $megabytes } MB
pgn-too-many-questions = eine Partie mit Trainingsfragen darf höchstens { $questions } Fragen und { $moves } Züge haben
pgn-too-many-tags = die Partie hat mehr als die erlaubten { $limit } Tags
pgn-too-many-moves = die Partie hat mehr als die erlaubten { $limit } Züge
pgn-nested-too-deep = die Varianten sind tiefer verschachtelt als die erlaubten { $limit } Ebenen

pgn-default-study = Lektion
pgn-default-chapter = Seite { $number }

fen-not-a-fen = { $text } ist keine FEN
fen-rank-count = das Brett hat { $count } Reihen statt 8
fen-rank-length =
    { $count ->
        [one] Reihe { $rank }, { $text }, hat { $count } Feld statt 8
       *[other] Reihe { $rank }, { $text }, hat { $count } Felder statt 8
    }
fen-bad-piece = „{ $letter }“ in Reihe { $rank } ist keine Figur; FEN kennt K Q R B N P
fen-bad-turn = { $word } sollte die Seite am Zug sein, w oder b
fen-bad-field = { $word } sollte eine FEN-Angabe wie KQkq, e3, - oder 0 sein
fen-bad-best-move = der beste Zug { $word }: { $cause }

typed-not-a-square = { $name } ist kein Feld; so geht es: 2,-1
typed-too-many-pieces = es sind mehr als die erlaubten { $limit } Figuren
typed-unknown-letter = „{ $letter }“ ist ein unbekannter Buchstabe; eine Matrix besteht aus R, B, p und Punkten
typed-ragged =
    { $count ->
        [one] die Matrix ist ungleichmäßig: Diese Reihe hat { $count } Feld, Reihe 1 aber { $files }
       *[other] die Matrix ist ungleichmäßig: Diese Reihe hat { $count } Felder, Reihe 1 aber { $files }
    }
typed-too-large = die Matrix ist { $files }×{ $ranks } groß; die Grenze ist { $limit }×{ $limit }

save-not-a-file = das ist keine gewöhnliche Datei
save-is-a-folder = das ist ein Ordner
save-read-only-file = die Datei ist schreibgeschützt
save-read-only-disk = der Datenträger ist schreibgeschützt
save-disk-full = der Datenträger ist voll
save-permission-denied = der Zugriff wurde verweigert; vielleicht ist die Datei in einem anderen Programm geöffnet, oder sie oder ihr Ordner ist schreibgeschützt
save-not-found = Datei oder Ordner nicht gefunden; falls es ein USB-Stick war, stecken Sie ihn wieder ein
save-system-error = { $text }

save-default-name = Lektion
save-reserved-name = Lektion { $title }

loss-lesson-title = Der Titel der Lektion entfällt, da FEN nur Stellungen speichert.
loss-too-many-chapters = Eine Lichess-Studie fasst { $limit } Kapitel, hier sind es { $count }.

loss-where =
    { $count ->
        [one] Seite { $pages }
       *[other] Seiten { $pages }
    }
loss-page = { loss-where }: ausgelassen, da { $format } nur das 8×8-Brett kennt.
loss-title = { loss-where }: Der Titel entfällt.
loss-note = { loss-where }: Die Notiz entfällt.
loss-marks = { loss-where }: Markierungen entfallen.
loss-labels = { loss-where }: Texte auf Feldern entfallen.
loss-stars = { loss-where }: Sterne entfallen.
loss-mode = { loss-where }: Der Modus und seine Antwort entfallen.
loss-mode-options = { loss-where }: Die Optionen des Modus entfallen.
loss-flip = { loss-where }: Das Brett ist nicht mehr gedreht.
loss-kept-view = { loss-where }: Die gemerkte Ansicht entfällt.
loss-exercise = { loss-where }: Die Aufgabe wird zu einer einfachen Stellung.
loss-game = { loss-where }: Das Spiel wird zu einer einfachen Stellung.
loss-illegal-line = { loss-where }: Eine nicht mehr regelgerechte Lösung entfällt.
loss-several-right = { loss-where }: Lichess akzeptiert nur die erste von mehreren richtigen Antworten.
loss-moves = { loss-where }: Die Züge entfallen.
loss-tags = { loss-where }: Die Tags mit den Partiedaten entfallen.
loss-not-interactive = { loss-where }: Die Aufgabe ist nicht mit einem Zug gelöst, daher wird sie zu einer Stellung mit der Antwort in einem Tag.
loss-turn = { loss-where }: Das Zugrecht geht an die Seite, die im Schach steht und die Lösung spielt.
loss-braces = { loss-where }: Andere Programme zeigen die geschweiften Klammern der Notiz als ｛ und ｝.
loss-illegal-position = { loss-where }: keine regelgerechte Stellung, daher lehnen Lichess und andere Programme sie vielleicht ab.

error-on-line = Zeile { $line }: { $cause }
error-in-game = Partie { $game }, Zeile { $line }: { $cause }
error-in-target = Ziel { $target }: { $cause }
error-in-row = Zeile { $line }, Reihe { $row }: { $cause }
error-in-cell = Zeile { $line }, Reihe { $row }, Spalte { $column }: { $cause }

text-not-utf8 = diese Datei ist nicht in UTF-8 und wurde als { $encoding } gelesen; falls Buchstaben falsch aussehen, speichern Sie sie als UTF-8
text-garbled = ab Zeile { $line } waren einige Buchstaben nicht lesbar; speichern Sie die ganze Datei als UTF-8
text-is-binary = das ist kein Text; exportieren Sie die Datei zuerst als PGN oder FEN, oder speichern Sie sie als UTF-8
text-line-too-long = die Zeile überschreitet die Grenze von { $megabytes } MB
text-file-too-long = die Datei überschreitet die Grenze von { $megabytes } MB
zstd-cut-short = die zstd-Daten brechen hier ab; laden oder kopieren Sie die Datei erneut
zstd-damaged = die zstd-Daten sind beschädigt; laden oder kopieren Sie die Datei erneut
format-empty = darin steht nichts
format-unknown = mit { $start } beginnt keine Lektion, FEN, PGN, Puzzle-CSV, Zielliste oder Matrix
import-too-much = nur der Anfang wurde gelesen: Die Grenze liegt bei { $pages } Seiten oder { $games } Partien auf einmal
import-more-messages = und noch { $count } dieser Art

puzzle-broken-cell = { $row } ist kein Puzzle: Eine Zelle in Anführungszeichen geht über einen Zeilenumbruch; verbinden Sie die Zeilen
puzzle-incomplete = { $row } ist kein Puzzle: Die FEN oder die Züge fehlen
puzzle-bad-rating = die Wertung { $rating } ist keine Zahl
puzzle-illegal-move = der Zug { $mv } in Puzzle { $id } ist nicht erlaubt
puzzle-no-solution = Puzzle { $id } hat keine Lösung
puzzle-title = Puzzle { $id }
puzzle-rating = Wertung: { $rating }.
puzzle-themes = Themen: { $themes }.

lesson-too-large = die Lektion überschreitet die Grenze von { $pages } Seiten oder { $megabytes } MB; teilen Sie sie in zwei
lesson-version-zero = es gibt keine Formatversion 0; schreiben Sie version: 1
lesson-version-newer = diese Lektion stammt von einem neueren Forkboard (Format { $version }); aktualisieren Sie Forkboard, um sie zu öffnen
lesson-list-too-long = diese Liste hat mehr als die erlaubten { $limit } Einträge
lesson-past-limit = die Lektion ist zu groß: { $limit }
lesson-too-many-stars = eine Seite hat höchstens { $limit } Sterne
lesson-bad-attacker = { $letter } ist kein Figurenbuchstabe wie Q oder n
lesson-bad-board = das Brett ist { $files }×{ $ranks } groß; Linien und Reihen gehen von 1 bis { $limit }
lesson-bad-piece = { $name } ist keine Figur; schreiben Sie K, Q, R, B, N oder P und dann das Feld
lesson-square-taken = { $name } steht auf einem schon besetzten Feld
lesson-side-line-first = eine Nebenvariante muss auf den Zug folgen, den sie ersetzt
lesson-no-such-move = so schreibt sich kein erlaubter Zug
lesson-bad-tag = { $name } ist kein Tag-Name; verwenden Sie Buchstaben und Ziffern
lesson-bad-castling = { $rights } ist keine Angabe von Rochaderechten wie KQkq
lesson-unknown-field = { $name } ist kein Datenfeld; hier gibt es { $known }
lesson-unknown-value = { $name } ist hier unbekannt; zur Wahl stehen { $known }
lesson-missing-field = das Datenfeld { $name } fehlt
lesson-repeated-field = das Datenfeld { $name } kommt zweimal vor
lesson-ends-early = die Datei endet mitten in der Lektion
lesson-string-not-closed = der Text, der hier mit " beginnt, wird nie geschlossen
lesson-typographic = { $rest } beginnt mit einem typografischen Anführungszeichen, einem langen Strich oder einem geschützten Leerzeichen; tippen Sie das einfache Zeichen
lesson-expected-comma = ein Komma oder eine schließende Klammer fehlt
lesson-expected-string = { $rest } sollte Text in geraden Anführungszeichen sein
lesson-not-ron = { $rest } ist nicht als RON lesbar ({ $detail })
