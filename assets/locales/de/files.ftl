### Model-translated from the English file of this name, which has the notes for translators.

new-lesson-name = Neue Lektion

chooser-open-title = Lektion, Partien oder Puzzles öffnen
chooser-save-title = Lektion speichern
chooser-export-title = Als { $format } speichern
chooser-native-title = Datei wählen
chooser-native-text = Der Dateidialog Ihres Systems ist geöffnet. Falls Sie ihn nicht sehen, wählen Sie stattdessen hier.
chooser-here = Hier wählen
chooser-readable = Lektionen, Partien und Puzzles
chooser-all-files = Alle Dateien
chooser-up = ↑ Hoch
chooser-my-lessons = Meine Lektionen
chooser-home = Benutzer
chooser-drives = Laufwerke
chooser-empty = Hier gibt es noch keine Datei dieser Art.
chooser-name = Dateiname
chooser-name-hint = Ein Name oder ein ganzer Pfad
chooser-open = Öffnen
chooser-save = Speichern
chooser-copy-name = { $name } Kopie
replace-title = Datei ersetzen?
replace-text = „{ $name }“ gibt es schon.
replace-choose-another = Anderen Namen wählen…
replace-confirm = Ersetzen
source-file-title = Diese Datei ist offen
source-file-text = Aus „{ $name }“ stammt diese Lektion oder Partiensammlung. Eine Kopie enthielte nicht alles, was darin steht, daher wird die Datei nicht ersetzt.

open-busy = Einlesen
open-last-is-gone = „{ $name }“ war zuletzt geöffnet, ist aber nicht mehr da.
open-file-refused = „{ $name }“ ist nicht lesbar
open-pasted-refused = Der eingefügte Text ist nicht lesbar
open-file-remarks = „{ $name }“ wurde gelesen, mit Hinweisen
open-pasted-remarks = Der eingefügte Text wurde gelesen, mit Hinweisen
open-no-puzzle = kein Puzzle darin hat dieses Thema und diese Wertung
open-no-position = darin steht keine Stellung
open-plain-games = Partien ohne Notizen ergaben keine Seiten ({ $count }). Sie stehen unter „Partien“.
open-exercises-title = Aufgaben oder Seiten?
open-exercises-text =
    { $count ->
        [one] Es gibt { $count } aufgebaute Stellung mit Zügen. Bei einer Aufgabe muss das Kind diese Züge finden. Bei einer Seite führen Sie sie vor.
       *[other] Es gibt { $count } aufgebaute Stellungen mit Zügen. Bei Aufgaben muss das Kind diese Züge finden. Bei Seiten führen Sie sie vor.
    }
open-as-exercises = Aufgaben
open-as-pages = Seiten
open-one-at-a-time = Ein Fenster öffnet immer nur eine Datei, daher wurde nur die erste gelesen.
games-open-title = Andere Partien sind offen
games-open-text =
    { $count ->
        [one] Unter „Partien“ ist { $count } Partie geöffnet. Was soll mit ihr geschehen?
       *[other] Unter „Partien“ sind { $count } Partien geöffnet. Was soll mit ihnen geschehen?
    }
games-keep-both = Auch behalten
games-replace = Ersetzen
games-added =
    { $count ->
        [one] Unter „Partien“ hinzugefügt, nach der schon geöffneten Partie.
       *[other] Unter „Partien“ hinzugefügt, nach den { $count } schon geöffneten Partien.
    }
games-no-room-title = Kein Platz für weitere Partien
games-no-room = Das Fenster fasst { $limit } Partien, daher passen die neuen nicht mehr zu den geöffneten dazu.

ask-to-save-title = Änderungen speichern?
ask-to-save-text = „{ $name }“ hat ungespeicherte Änderungen.
ask-to-save-yes = Speichern
ask-to-save-no = Verwerfen
save-busy = Speichern
save-done = Gespeichert als { $path }
save-cancelled = Sie haben abgebrochen, daher wurde „{ $name }“ nicht geschrieben.
save-failed-title = „{ $name }“ ist nicht gespeichert
save-failed =
    Das Schreiben nach { $path } ist fehlgeschlagen: { $cause }.

    Ihre Arbeit ist hier weiter geöffnet, und eine vorhandene Datei ist unverändert.
save-elsewhere = Woanders speichern…
save-try-again = Noch einmal
changed-title = Die Datei wurde geändert
changed-text = „{ $name }“ wurde seit dem Öffnen von jemand anderem oder in einem anderen Fenster geändert.
changed-save-copy = Meine als Kopie speichern…
changed-replace = Überschreiben
comments-title = Die Datei hat Kommentare
comments-text = Jemand hat mit einem Texteditor Kommentare in „{ $name }“ geschrieben. Beim Überschreiben gehen sie verloren. Titel und Notizen bleiben erhalten.
comments-save-copy = Als Kopie speichern…
comments-drop = Ohne Kommentare speichern
worksheet-ready = Das Arbeitsblatt ist fertig
worksheet-open = Zum Drucken öffnen
worksheet-done = Fertig
view-failed-title = Die Datei lässt sich nicht anzeigen
view-failed = Kein Programm auf diesem Computer konnte sie öffnen. Sie liegt unter { $path }. Installieren Sie ein PDF-Programm oder drucken Sie an einem anderen Computer.
copy-holds-nothing = { $format } kann nichts aus dieser Lektion speichern
copy-holds-part = { $format } kann nicht alles speichern
copy-save-the-rest = Rest speichern…

recovery-unnamed = Eine Lektion
recovery-restored = Ihre Arbeit ist wieder da. Sie ist noch nicht gespeichert.
recovery-failed-title = Diese Arbeit ließ sich nicht zurückholen
recovery-taken = Ein anderes Fenster hat sie schon zurückgeholt.
recovery-damaged = Ihre Datei ist beschädigt ({ $cause }). Was davon übrig ist, liegt unter { $path }.
recovery-not-kept-title = Ihre Arbeit wird nicht gesichert
recovery-not-kept = Eine Sicherungskopie Ihrer Änderungen ließ sich nicht schreiben: { $cause }. Speichern Sie die Lektion selbst, und zwar oft.
offer-title = Ihre Arbeit wurde gesichert
offer-about = Forkboard wurde beendet, bevor diese Änderungen gespeichert waren.
offer-row = { $name }, { $ago }
offer-restore = Zurückholen
offer-restore-named = { $name } zurückholen
offer-discard = Verwerfen
offer-discard-named = { $name } verwerfen
offer-restore-newest =
    { $count ->
        [1] Zurückholen
       *[other] Neueste zurückholen
    }
offer-later = Später
ago-just-now = gerade eben
ago-minutes =
    { $count ->
        [one] vor { $count } Minute
       *[other] vor { $count } Minuten
    }
ago-hours =
    { $count ->
        [one] vor { $count } Stunde
       *[other] vor { $count } Stunden
    }
ago-days =
    { $count ->
        [one] vor { $count } Tag
       *[other] vor { $count } Tagen
    }
