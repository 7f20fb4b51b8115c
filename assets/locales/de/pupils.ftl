### Model-translated from the English file of this name, which has the notes for translators.

shelf-course = Der Kurs
shelf-own = Meine Lektionen
shelf-games = Spiele
shelf-class = Meine Klasse
shelf-course-advice = Klicken Sie auf eine Lektion, um sie zu testen. Im Kindermodus werden Sterne und Stand jedes Kindes gespeichert.
shelf-own-advice = Klicken Sie auf eine Lektion, um sie zu öffnen. Kinder sehen die Lektionen mit Aufgaben, die in { $path } gespeichert sind.
shelf-own-empty = Hier ist noch nichts. Lektionen, die Sie speichern, erscheinen hier.
shelf-games-advice = Ein Spiel anklicken und loslegen, gegen den Computer oder zu zweit.
shelf-open = Drucken, ändern…
shelf-pupil-mode-tip = Den Computer den Kindern überlassen: kein Bearbeiten, keine Dateien, keine Antworten.
card-link = { $link }: { $title }
card-with-stars = { $title }: { $stars } von 3 Sternen

pupil-who = Wer bist du? Klicke auf deinen Namen.
pupil-new = Ich bin neu
pupil-new-title = Willkommen!
pupil-new-name = Schreibe deinen Vornamen
pupil-hello = Hallo, { $name }!
pupil-change = Bin nicht { $name }
pupil-map = ◀ Karte
pupil-back-to-lesson = Zurück zur Lektion
pupil-start = Start: { $lesson }
pupil-carry-on = Weiter: { $lesson }
pupil-coachs-lessons = Von deinem Trainer
pupil-review = Noch mal
pupil-review-due =
    { $count ->
        [0] Noch mal
       *[other] Noch mal: { $count } zum Üben
    }
pupil-review-empty = Es gibt noch nichts zu wiederholen. Was nicht klappt, kommt hier wieder.
pupil-game-review =
    { $count ->
        [0] In dieser Partie hat niemand einen großen Fehler gemacht. Spiele sie mit den Pfeilen unten nach.
       *[other] Klicke auf einen Zug mit ?, um zu sehen, was schiefging.
    }
leave-button = Kindermodus beenden…
leave-title = Kindermodus beenden
leave-unsaved = Der Trainer hat noch nicht alles gespeichert, deshalb bleibt das Fenster offen.
leave-word = trainer
leave-text = Das ist für Erwachsene. Zum Beenden das Wort „{ $word }“ eintippen.
leave-wrong = Das ist nicht das Wort.
leave-confirm = Beenden

class-empty = Tragen Sie die Vornamen der Kinder ein, dann kann jedes im Kindermodus seinen wählen. Alle Versuche bleiben auf diesem Computer, ohne Konto.
class-no-tries = Noch hat niemand etwas versucht. Klicken Sie auf „Kindermodus“ und geben Sie den Computer weiter.
class-advice = So viele der versuchten Aufgaben waren auf Anhieb richtig. Klicken Sie auf ein Ergebnis oder einen Namen.
class-by-lessons = Nach Lektion
class-by-themes = Nach Thema
class-other-theme = Andere
class-pupil = Kind
class-cell = { $right } von { $tried }
class-cell-name = { $name }, { $column }: { class-cell }
class-add = Neue Kinder…
class-add-title = Neue Kinder
class-add-text = Vornamen eintippen oder einfügen, einen pro Zeile.
class-add-name = Namen
class-export = CSV-Export…
class-csv-right = { $column }: richtig
class-csv-tried = { $column }: versucht
class-save = Klasse speichern…
class-save-tip = Alle Namen und Versuche in einer Datei, zum Sichern oder zum Einlesen auf einem anderen Computer.
class-merge = Klasse einlesen…
class-merge-tip = Ergänzt, was auf einem anderen Computer gespeichert wurde. Kein Versuch zählt doppelt.
class-merge-title = Klasse einlesen
class-merged =
    { $pupils ->
        [one] { $pupils } Kind
       *[other] { $pupils } Kinder
    } und { $tries ->
        [one] { $tries } Versuch
       *[other] { $tries } Versuche
    } hinzugefügt.
class-merged-damaged =
    { $count ->
        [one] Zeile { $line } der Datei ist beschädigt und wurde ausgelassen.
       *[other] { $count } Zeilen der Datei sind beschädigt und wurden ausgelassen. Die erste ist Zeile { $line }.
    }
class-not-merged = { $name } ließ sich nicht einlesen: { $cause }.
class-failed-title = Das hat nicht geklappt
class-name = Name
class-rename = Ändern
class-delete = Eintrag löschen…
class-delete-title = { $name } löschen?
class-delete-text = Der Name und alle Versuche werden von diesem Computer gelöscht. Das lässt sich nicht rückgängig machen.
class-delete-confirm = Löschen
class-pupil-summary =
    Bisher { $tries ->
        [one] { $tries } Versuch
       *[other] { $tries } Versuche
    }. Zu wiederholen: { $due }.
class-pupil-weakest = Schwächstes Thema: { $theme }.
class-weak-spots = Lektion zu den Schwächen erstellen
class-weak-spots-title = Training für { $name }
class-weak-spots-next = Drucken Sie diese Lektion, geben Sie sie als Hausaufgabe mit oder speichern Sie sie: Gespeicherte Lektionen stehen auf der Karte der Kinder.
class-no-weak-spots = Bisher war nichts falsch, also gibt es keine Schwächen zu üben.
tries-title = { $name }: { $column }
tries-only-missed = Nur Fehlversuche
tries-more = Mehr zeigen
tries-right = Auf Anhieb richtig.
tries-helped =
    { $hints ->
        [0] Nach einem Fehler gelöst.
        [one] Mit { $hints } Tipp gelöst.
       *[other] Mit { $hints } Tipps gelöst.
    }
tries-skipped = Übersprungen.
tries-not-solved = Nicht gelöst.
tries-when =
    { $days ->
        [0] Vor weniger als einem Tag
        [one] Vor { $days } Tag
       *[other] Vor { $days } Tagen
    }. Dauer: { $seconds } s.

records-no-name = Kind ohne Namen
records-not-kept = Dieser Versuch ließ sich nicht speichern: { $cause }.
records-in-file = { $cause } ({ $path })
records-too-new = diese Ergebnisse haben Version { $version }, stammen von einem neueren Forkboard und bleiben unverändert
records-damaged =
    { $count ->
        [one] Zeile { $line } der Ergebnisse von { $name } ist beschädigt und wird ausgelassen ({ $path })
       *[other] { $count } Zeilen der Ergebnisse von { $name } sind beschädigt und werden ausgelassen; die erste ist Zeile { $line } ({ $path })
    }
records-pupil-gone = der Eintrag dieses Kindes wurde gelöscht
records-name-empty = bitte zuerst einen Namen eintippen
records-name-too-long = der Name { $name } hat mehr als { $limit } Buchstaben
records-name-taken = in der Klasse gibt es schon ein Kind namens { $name }; bitte den ersten Buchstaben des Nachnamens anhängen
records-class-full = eine Klasse fasst höchstens { $limit } Kinder
records-too-large = die Datei ist größer als { $limit } MB
records-not-a-class = das ist keine von Forkboard gespeicherte Klasse
