### Model-translated from the English file of this name, which has the notes for translators.

button-ok = OK
button-cancel = Abbrechen
button-close = Schließen
cause-as-sentence = { CAPITAL($cause) }.

busy-one-moment = Einen Moment
busy-thinking = Wird berechnet
busy-working = In Arbeit
busy-progress = { $done } von { $total }
busy-stopping = Hält an…
busy-then-closing = Forkboard wird danach geschlossen.
busy-failed-title = Das hat nicht geklappt
busy-failed = Ein Fehler in Forkboard hat den Vorgang gestoppt. Ihre Lektion ist unverändert.

size-title = Ein Brett anderer Größe
size-files = Linien (Breite)
size-ranks = Reihen (Höhe)
size-refused = Beide müssen ganze Zahlen von 1 bis { $limit } sein.
size-confirm = Brett ändern

label-title = Feld beschriften
label-name = Text
label-hint = Ein Wort, eine Zahl oder ein Zeichen
label-confirm = Schreiben

task-line-title = Was soll das Kind tun?
task-line-name = Eigener Text
task-line-reword = Text übernehmen
task-line-hide = Keine Frage
task-line-usual = Standardtext

page-list-title = Zu einer Seite
page-list-confirm = Zeigen

generate-title = Aufgaben erstellen
generate-theme = Thema
generate-piece = Figur
generate-any-piece = Alle
generate-level = Stufe
generate-count = Anzahl
generate-seed = Seriennummer
generate-seed-help = Dieselbe Nummer ergibt wieder dieselben Aufgaben.
generate-bad-count = Wählen Sie 1 bis { $limit } Aufgaben.
generate-bad-seed = Die Seriennummer muss eine ganze Zahl sein.
generate-add = Zur Lektion hinzufügen
generate-practise = Jetzt üben
generate-busy = Erstelle Aufgaben
generate-too-few =
    { $count ->
        [one] Von dieser Art ließ sich nur { $count } Aufgabe erstellen.
       *[other] Von dieser Art ließen sich nur { $count } verschiedene erstellen.
    }

mine-title = Aufgaben in Partien finden
mine-about =
    Durchsucht { $count ->
        [one] { $count } Partie
       *[other] { $count } Partien
    } nach Zügen, die wirklich gewinnen oder eine Drohung abwehren. Die Funde werden als neue Lektion geöffnet.
mine-player = Spieler
mine-everyone = Alle
mine-no-theme = Kreuzen Sie mindestens ein Thema an.
mine-confirm = Suchen
mine-busy = Partien werden durchsucht
mine-found = { $summary } Die verpassten Chancen kommen zuerst.
mine-none-title = Keine Aufgaben gefunden
mine-stopped-title = Die Suche wurde gestoppt
mine-stopped = { $summary } Anstelle dieser Lektion öffnen?
mine-open-found = Öffnen
mine-discard-found = Verwerfen
mine-no-games-title = Zuerst Partien öffnen
mine-no-games = Öffnen Sie eine PGN-Datei mit Partien, ziehen Sie sie hierher oder fügen Sie sie ein. Versuchen Sie es dann erneut.
mine-open-games = Partien öffnen…

picture-title = Bild dieser Seite
picture-with-answer = Mit Antwort
picture-copy = Kopieren
picture-save-png = Als PNG…
picture-save-svg = Als SVG…
picture-copied = Das Bild ist kopiert. Fügen Sie es in ein Dokument oder eine Folie ein.
picture-not-copied = Das Bild wurde nicht kopiert
picture-file-name = Diagramm

print-title = Arbeitsblatt drucken
print-pages = Seiten
print-all = Alle { $count }
print-selected = { $count } gewählte
print-exercises = Aufgaben: { $count }
print-first = Erste { $count }
print-paper = Papier
print-a4 = A4
print-letter = Letter
print-per-sheet = Diagramme pro Blatt
print-key = Lösungsblatt
print-key-apart = Extra-Datei
print-key-attached = Selbe Datei
print-key-none = Ohne
print-key-file-name = { $name } – Lösungen
print-save-key = Lösungsblatt speichern…
print-open-sheets = Blätter öffnen
print-open-key = Lösungen öffnen
print-class-title = Ein Blatt für jedes Kind drucken
print-class-text = Jedes Blatt enthält den Namen eines Kindes, seine verfehlten Aufgaben und neue zu seinem schwächsten Thema.
print-class-heading = Schachtraining
print-too-many = Ein Arbeitsblatt fasst { $limit } Diagramme, daher werden nur die ersten gedruckt.
print-previous-sheet = Voriges Blatt
print-next-sheet = Nächstes Blatt
print-sheet-of = Blatt { $number } von { $total }
print-preview-failed = Ein Fehler in Forkboard hat die Vorschau gestoppt. Ändern Sie eine Option für einen neuen Versuch.
print-confirm = Als PDF…
print-file-name = Arbeitsblatt

puzzles-title = Welche Puzzles?
puzzles-any = Alle
puzzles-fork = Gabel
puzzles-pin = Fesselung
puzzles-skewer = Spieß
puzzles-discovery = Abzug
puzzles-hanging = Hängende Figur
puzzles-mate-in = Matt in { $moves }
puzzles-theme = Thema, wie Lichess es nennt
puzzles-lowest = Wertung ab
puzzles-highest = Wertung bis
puzzles-count = Anzahl
puzzles-not-a-number = „{ $text }“ ist keine ganze Zahl.
puzzles-bad-ratings = Die niedrigste Wertung liegt über der höchsten.
puzzles-bad-count = Wählen Sie 1 bis { $limit } Puzzles.
puzzles-confirm = Öffnen

help-title = Tasten und Gesten
help-on-the-board = Auf dem Brett
help-commands = Befehle
help-gestures = Maus und Touch
help-licence = Forkboard { $version } ist freie Software unter der GNU GPL 3 oder neuer.
help-cursor-keys = Pfeiltasten
help-cursor = Cursor auf dem Brett bewegen
help-click-keys = Enter, Leertaste
help-click = Aufnehmen, absetzen oder Feld anklicken
help-white-keys = K Q R B N P
help-white = Mit Shift eine weiße Figur setzen
help-black-keys = k q r b n p
help-black = Ohne Shift eine schwarze
help-erase-keys = Entf
help-erase = Figur, Stern oder Markierung löschen
help-arrow-keys = A, dann wieder A
help-arrow = Ein Pfeil von Feld zu Feld oder ein Ring
help-star-keys = S,  T
help-star = Ein Stern, ein Text
help-mode-keys = 1 bis 9, 0
help-mode = Modus wählen
help-tab-keys = Tab
help-tab = Von Knopf zu Knopf gehen
help-escape-keys = Esc
help-escape = Loslassen oder Vorführung beenden
help-step-keys = Links, Rechts
help-step = In Zugliste oder Vorführung: zurück, vor
help-skip-keys = Auf, Ab
help-skip = Andere Variante (Editor), Seite (Vorführung) oder Partie (Partien)
help-moves-keys = Pos1, Ende, Entf
help-moves = In der Zugliste: zum Anfang, zum Ende, ab hier löschen
help-next-keys = N
help-next = Beim Üben: nächste Seite. In einer Partie: nächster Fehler
help-move-gesture = Ziehen oder zwei Klicks
help-move = Figur ziehen
help-remove-gesture = Vom Brett ziehen
help-remove = Figur entfernen
help-cancel-gesture = Esc, Rechtsklick
help-cancel = Ziehen abbrechen
help-place-gesture = Klick in die Palette
help-place = Dann setzt jeder Klick diese Figur
help-draw-gesture = Rechts ziehen
help-draw = Ein Pfeil; Wiederholen löscht ihn
help-ring-gesture = Rechtsklick
help-ring = Ein Ring
help-color-gesture = Shift, Alt oder beide
help-color = Rot, blau oder gelb zeichnen
help-zoom-gesture = Rad, zwei Finger
help-zoom = Großes Brett zoomen; mit Strg jedes Brett
help-wheel-gesture = Mausrad auf dem Brett
help-wheel = Durch die Züge blättern
help-pan-gesture = Leeres Feld ziehen
help-pan = Großes Brett schieben
help-select-gesture = Strg-Klick, Shift-Klick
help-select = Mehrere Seiten auswählen
