### Model-translated from the English file of this name, which has the notes for translators.

language-name = Deutsch
piece-letters = K D T L S
language-label = Sprache
language-of-system = Wie dieser Computer
language-notation = Züge schreiben als
language-add = Sprache ergänzen oder verbessern…
language-add-title = Sprache ergänzen oder verbessern
language-add-text =
    Deutsch, Spanisch, Französisch und Russisch hat ein Sprachmodell übersetzt; Muttersprachler haben sie noch nicht gelesen.

    Um einen Satz zu verbessern oder eine Sprache zu ergänzen, öffnen Sie den Ordner unten. Legen Sie darin einen Ordner mit dem Kürzel der Sprache an, etwa de oder it. Kopieren Sie Dateien aus „originals“ hinein und ändern Sie sie in einem Texteditor. Was fehlt, bleibt wie bisher oder englisch.

    { $folder }
language-open-folder = Ordner öffnen
language-read-again = Neu einlesen
language-read = Die Sprachen wurden neu eingelesen, ohne Fehler.
language-not-copied = Die Originale ließen sich nicht kopieren: { $cause }.
catalogue-faults-title = Fehler im Sprachenordner
catalogue-fault = { $file }, Zeile { $line }: { $cause }. Dieser Eintrag wird nicht verwendet.
catalogue-syntax = { $start } ist nicht lesbar; vielleicht fehlt ein =, eine Klammer oder das * vor der letzten Variante
catalogue-unknown-name = { $name } ist hier unbekannt; vergleichen Sie mit dem englischen Original
catalogue-bad-letters = { $folder }: piece-letters braucht fünf verschiedene Großbuchstaben, für König, Dame, Turm, Läufer und Springer. Es gelten die englischen.
catalogue-bad-code = Der Ordner { $name } wird nicht gelesen. Benennen Sie ihn mit einem Sprachkürzel wie it oder pt-BR.
catalogue-needs-folder = { $name } wird nicht gelesen. Legen Sie die Datei in einen Ordner mit dem Sprachkürzel, etwa it.
catalogue-unreadable = { $file } wird nicht gelesen: { $cause }.
letters-title = Welche Figur ist gemeint?
letters-text = Derselbe Buchstabe steht je nach Sprache für verschiedene Figuren, und beide Züge sind möglich. Ihre Wahl gilt für alle diese Züge.
letters-read = Die Figuren wurden als { $letters } gelesen: König, Dame, Turm, Läufer, Springer.
