### Model-translated from the English file of this name, which has the notes for translators.

window-title = { $lesson } – Forkboard
window-no-room-to-grow = Das Fenster hat keinen Platz für eine größere Oberfläche.
window-copied-fen = Kopiert: { $fen }
window-no-fen = FEN kennt nur das 8×8-Brett, daher wurde nichts kopiert.
window-not-opened = Es ließ sich kein neues Fenster öffnen: { $cause }.
button-finish = Fertig

launch-stopped =
    Forkboard musste beendet werden. Starten Sie es neu, um Ihre ungespeicherte Arbeit zurückzuholen.

    { $detail }
launch-no-window =
    Forkboard konnte kein Fenster öffnen. { $why }

    Das System meldet: { $detail }
launch-no-desktop = Hier gibt es keinen Desktop: Weder DISPLAY noch WAYLAND_DISPLAY ist gesetzt. forkboard-cli läuft auch ohne.
launch-no-library = Eine Systembibliothek fehlt. Die README nennt die benötigten.
launch-no-answer = Der Desktop antwortet nicht. Prüfen Sie, ob DISPLAY oder WAYLAND_DISPLAY einen laufenden Desktop nennt.
launch-no-graphics = Die Grafik ließ sich nicht starten. Installieren oder aktualisieren Sie den Grafiktreiber; unter Linux genügt der Softwaretreiber von Mesa.

menu-file = Datei
menu-edit = Bearbeiten
menu-board = Brett
menu-pages = Seiten
menu-lessons = Lektionen
menu-view = Ansicht
menu-help = Hilfe
menu-recent = Letzte Dateien
menu-recent-empty = Hier erscheinen geöffnete und gespeicherte Dateien.
menu-examples = Beispiele
menu-print = Drucken

key-ctrl = Strg
key-shift = Umschalt
command-new = Neue Lektion
command-new-window = Neues Fenster
command-open = Öffnen…
command-save = Speichern
command-save-as = Speichern unter…
command-print = Arbeitsblatt drucken…
command-picture = Bild dieser Seite…
command-save-pgn = Kopie als PGN speichern…
command-save-fen = Kopie als FEN speichern…
command-quit = Beenden
command-undo = Rückgängig
command-redo = Wiederholen
command-copy-pages = Seiten kopieren
command-paste = Seiten, FEN oder PGN einfügen
command-copy-fen = FEN kopieren
command-copy-answer = Antwort kopieren
command-flip = Brett drehen
command-switch-turn = Andere Seite am Zug
command-clear = Brett leeren
command-start-position = Grundstellung
command-clear-marks = Pfeile, Ringe und Texte löschen
command-chessboard = Schachbrett
command-sized-board = Andere Größe…
command-plane = Freie Ebene
command-zoom-in = Größer
command-zoom-out = Kleiner
command-fit = Figuren einpassen
command-go-to = Zu einem Feld
command-keep-view = Ansicht für diese Seite merken
command-add-page = Neue Seite
command-duplicate-pages = Duplizieren
command-delete-pages = Seiten löschen
command-move-up = Nach oben
command-move-down = Nach unten
command-select-all = Alle Seiten auswählen
command-select-next = Nächste Seite mit auswählen
command-back = Zurück
command-forward = Vor
command-toggle-exercise = Zur Aufgabe machen
command-reword-task = Frage ändern…
command-switch-playing = Aufbauen oder Züge spielen
command-first-move = Zum Anfang
command-previous-move = Voriger Zug
command-next-move = Nächster Zug
command-last-move = Zum Ende der Variante
command-line-above = Variante darüber
command-line-below = Variante darunter
command-promote-line = Variante aufwerten
command-delete-move = Ab diesem Zug löschen
command-ask-for-move = Diesen Zug finden lassen
command-keep-position = Stellung merken
command-keep-what-if = Als Variante behalten
command-end-what-if = Zurück
command-page-list = Seitenliste beim Vorführen
command-generate = Aufgaben erstellen…
command-mine = Aufgaben in Partien finden…
command-toggle-game = Zum Spiel machen
command-shelf = Regal
command-play = Spielen
command-pupil-mode = Kindermodus
command-write = Editor
command-show = Zeigen
command-practise = Üben
command-games = Partien
command-review-player = Typische Fehler…
command-next-mistake = Nächster Fehler
command-hint = Tipp
command-larger = Größere Oberfläche
command-smaller = Kleinere Oberfläche
command-normal-size = Normale Größe
command-switch-theme = Hell oder dunkel
command-help = Tasten und Gesten

reader-board = Schachbrett
reader-board-at = Schachbrett: { $square }
reader-square = { $square }, { $states }
reader-empty = leer
reader-star = Stern
reader-answer = Antwort
reader-picked-up = aufgenommen

mode-others = Andere Modi
mode-example = Beispiel
mode-example-tip = Zeigt ein Beispiel für diesen Modus auf einer eigenen Seite
mode-attack-with =
    Angriff mit { $role ->
        [queen] einer
       *[other] einem
    } { role-oblique }
mode-none-while-playing = Wählen Sie einen Modus, um nach jedem Zug seine Antwort zu sehen.
mode-place-stars = ★ Sterne setzen
mode-safe-only = Nur sichere Felder
mode-side-to-move = { side-name } am Zug
answer-pending = Wird berechnet…
answer-failed = Ein Fehler in Forkboard hat diese Antwort gestoppt. Ziehen Sie eine Figur, um fortzufahren.
line-tip = Zum Abspielen klicken
line-hint = Eine Antwort anklicken, um sie abzuspielen.
line-play = ▶ Abspielen
line-back = ◀ Zurück
line-keep = Auf Seite behalten
line-kept = Die Variante gehört jetzt zu den Zügen der Seite.
line-advice = So ginge es weiter. Zurück mit einem Klick aufs Brett oder mit Esc.
findings-earlier = Vorige
findings-more = noch { $count }
findings-switch-to-attack-all = Zu „Alle angreifen“
promotion-title = Umwandlung
promotion-text = Was soll aus dem Bauern werden?

write-advice-place = Felder anklicken, um diese Figur zu setzen. Esc führt zurück zur Hand.
write-advice-erase = Eine Figur, einen Stern oder eine Markierung zum Löschen anklicken.
write-advice-pen = Ziehen ergibt einen Pfeil, Klicken einen Ring. Noch einmal zeichnen löscht ihn.
write-advice-label = Ein Feld anklicken, um es zu beschriften.
write-advice-star = Ein Feld als Ziel anklicken oder bis zu { $limit } Felder für Sterne. Ein Klick auf einen Stern entfernt ihn.
write-advice-empty = Figuren aus der Palette aufs Brett ziehen.
write-advice-drag = Eine Figur ziehen, und die Antwort folgt. Auf ein Feld zeigen, um seine Angreifer zu sehen.
write-advice-play = Eine Figur ziehen, um einen Zug zu spielen. Für eine Variante zurückgehen und anders ziehen.
write-advice-has-moves =
    { $count ->
        [one] Diese Seite hat { $count } Zug. Ändern Sie die Startstellung, bleibt er, solange er erlaubt ist.
       *[other] Diese Seite hat { $count } Züge. Ändern Sie die Startstellung, bleiben die noch erlaubten.
    }
write-view-kept = Die Seite wird in dieser Ansicht geöffnet, gezeigt und gedruckt.
write-copied-answer = Die Antwort ist kopiert.
write-copied-pages =
    { $count ->
        [one] { $count } Seite kopiert. Fügen Sie sie in diese oder eine andere Lektion ein.
       *[other] { $count } Seiten kopiert. Fügen Sie sie in diese oder eine andere Lektion ein.
    }
write-deleted-pages =
    { $count ->
        [one] { $count } Seite gelöscht. „Rückgängig“ holt alles zurück.
       *[other] { $count } Seiten gelöscht. „Rückgängig“ holt alles zurück.
    }

strip-add-page = + Seite
strip-page = Seite { $number }: { $title }
strip-exercise = Seite { $number }: { $title }, Aufgabe

toolbar-set-up = Aufbauen
toolbar-play = Züge spielen
toolbar-board-kind = Art des Bretts
toolbar-flip = Drehen
toolbar-clear = Leeren
toolbar-start = Grundstellung
toolbar-start-short = Start
toolbar-fit-short = Alle
toolbar-keep-view = Zoom merken
toolbar-go-to-name = Gehe zu Feld
toolbar-go-to-letters = Gehe zu e4
toolbar-go-to-numbers = Gehe zu x,y

tab-mode = Modus
tab-words = Titel und Notiz
tab-typed = Eingabe

words-lesson = Lektion
words-lesson-name = Lektionstitel
words-lesson-hint = Titel der Lektion
words-page = Seite
words-page-name = Seitentitel
words-page-hint = Titel dieser Seite
words-remark = Nur für Sie und das Lösungsblatt: { $remark }
words-note-name = Notiz
words-note-hint = Eine Notiz für die Klasse. Sie wird mit der Seite gezeigt und gedruckt.

typed-name = Ziele oder Matrix
typed-hint =
    Ziele:  2,1 -1,-2
    oder  {"{"}"2,1", "-1,-2"{"}"}
    Eine Matrix aus R, B, p und Punkten,
    eine FEN oder Züge:  1. e4 e5
typed-error = { CAPITAL($cause) }

exercise-tick = Aufgabe
exercise-tick-tip = Das Kind muss die Züge der Seite finden oder, wenn sie keine hat, die Antwort des Modus
exercise-task-hidden = Das Kind sieht die Frage nicht.
exercise-solutions = Lösungen
exercise-findings = Alles, was „{ $mode }“ findet

palette-piece = { CAPITAL($piece) }
palette-hand = Figuren ziehen
palette-erase = Löschen
palette-pen = Pfeile und Ringe zeichnen
palette-label = Text schreiben
palette-label-icon = Aa
brush-name =
    { $brush ->
        [green] Grün
        [red] Rot
        [blue] Blau
       *[yellow] Gelb
    }
brush-pen = { brush-name }er Stift

moves-start = Start
moves-none-yet = Eine Figur ziehen, um den ersten Zug zu spielen.
moves-more = Mehr zu diesem Zug
moves-exercise-starts = Hier übernimmt das Kind
moves-exercise-ends = Hier endet die Aufgabe
moves-note-name = Notiz zu diesem Zug
moves-note-start = Eine Notiz zur Startstellung
moves-note-hint = Eine Notiz zu diesem Zug
moves-note-wrong = Warum ist er falsch? Das liest das Kind, das ihn probiert.
moves-right = ✓ Richtig
moves-wrong = ✗ Fehlversuch
moves-not-the-pupils = Ein Zug des Kindes lässt sich als richtig oder falsch markieren.
moves-are-the-solution = Ihre Züge sind jetzt die Lösung. „Rückgängig“ holt die berechnete zurück.
moves-new-wrong-try = Das gilt als Fehlversuch. Erklären Sie in der Notiz, warum, oder wählen Sie „Richtig“.
moves-deleted =
    { $count ->
        [one] { $count } Zug gelöscht. „Rückgängig“ holt ihn zurück.
       *[other] { $count } Züge gelöscht. „Rückgängig“ holt sie zurück.
    }
sign-name =
    { $number ->
        [1] Guter Zug
        [2] Fehler
        [3] Glänzender Zug
        [4] Patzer
        [5] Interessanter Zug
       *[6] Zweifelhafter Zug
    }

show-reveal = Auflösen
show-next-page = Nächste Seite
show-skip-findings = Weiter, ohne die Antworten
show-other-line = Andere Variante
show-back-to-line = Zurück zur Variante
show-which-move = Welcher Zug?
show-line-seen = { $mv }  ✓ gesehen
show-what-if = Was wäre, wenn: { $moves }
show-take-back = Zurücknehmen
show-kept = Als Variante dieser Seite behalten.
show-place-freely = Figuren frei setzen
show-page-list-tip = Zu einer Seite (L)
show-end = Zeigen beenden
show-end-tip = Vorführung beenden (Esc)

practise-none-title = Diese Lektion hat noch keine Aufgaben
practise-none-text = Kreuzen Sie auf einer Seite „Aufgabe“ an, nehmen Sie eine Kurslektion aus dem Regal oder lassen Sie Forkboard Aufgaben erstellen.
practise-page-of = Seite { $number } von { $total }
practise-progress = Fortschritt
practise-next = Weiter
practise-other-reply = Los!
practise-try-again = Noch einmal
practise-back-to-game = Zurück zur Partie
practise-skip = Überspringen
verdict-solved = ✓ Gut gemacht!
verdict-right = ✓ Richtig
verdict-on-the-way = Weiter so
verdict-slip = Probiere es anders
verdict-wrong = ✗ Nicht ganz
verdict-as-good = ✓ Guter Zug!
verdict-unknown = Suche gestoppt
verdict-other-reply = Andere Verteidigung
verdict-hint = Tipp
summary-all-right = Geschafft. Gut gespielt!
summary-the-end = Du bist am Ziel!
summary-stars = { $stars } von 3 Sternen
summary-next-lesson = Nächste Lektion
summary-score = { $right } von { $total } auf Anhieb richtig
summary-missed =
    { $count ->
        [one] { $count } Aufgabe zum Wiederholen:
       *[other] { $count } Aufgaben zum Wiederholen:
    }
summary-try-again = Noch einmal

games-review-player = Typische Fehler…
games-find-exercises = Aufgaben finden…
games-count =
    { $count ->
        [one] { $count } Partie
       *[other] { $count } Partien
    }
games-untitled = Partie
games-search = Spieler suchen
games-count-found =
    { $count ->
        [one] { $found } von { $count } Partie
       *[other] { $found } von { $count } Partien
    }
games-advice = Eine Figur ziehen, um einen Zug zu probieren.
games-advice-titled = { $game }. Eine Figur ziehen, um einen Zug zu probieren.
games-add-to-lesson = Partie in die Lektion
games-unkept-title = Ihre Züge in dieser Partie sind nicht gespeichert
games-unkept-text = Um sie zu behalten, nehmen Sie die Partie in die Lektion auf und speichern Sie diese.
games-unkept-stay = Bleiben
games-unkept-quit = Trotzdem beenden
games-no-new-position = Eine Partie behält ihre Stellung. Fügen Sie die neue im Editor ein.
games-kept-as-page = Als Seite { $number } zur Lektion hinzugefügt.
