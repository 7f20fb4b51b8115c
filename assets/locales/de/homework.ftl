### Model-translated from the English file of this name, which has the notes for translators.

homework-default-title = Schach-Hausaufgabe
homework-no-script = Denke erst nach und tippe dann auf „Antwort“. Um die Figuren zu ziehen, öffne diese Datei in einem Browser.
homework-diagram-only = Hier lassen sich die Figuren nicht ziehen. Löse es im Kopf oder baue es auf einem echten Brett auf.
homework-answer = Antwort
homework-board = Ein Schachbrett
homework-send-code = Schicke diesen Code an deinen Trainer:
homework-copy = Code kopieren
homework-copied = Kopiert. Füge ihn jetzt in eine Nachricht ein.
homework-share = Teilen
homework-restart = Neu anfangen
homework-restart-question = Von vorn anfangen? Was du hier gemacht hast, wird gelöscht. Schicke also zuerst deinen Code.

command-send-home = Hausaufgabe…
send-title = Hausaufgabe
send-text = Es entsteht eine einzige Webseite, die Kinder am Handy lösen können, ohne App und ohne Konto. Am Ende bekommt jedes Kind einen Code, den es Ihnen zurückschickt.
send-all =
    { $count ->
        [1] Seite erstellen
       *[other] Alle { $count } Seiten
    }
send-selected =
    { $count ->
        [1] Nur Seite { $number }
       *[other] Die { $count } gewählten Seiten
    }
send-busy = Alle Antworten werden berechnet…
send-refused = Das geht nicht als Hausaufgabe: { $cause }.
send-diagrams = Diese Seiten sind auf der Webseite nicht spielbar und erscheinen als Diagramme:
and-more = Und noch { $count } mehr.
send-save = Webseite speichern…
send-ready-title = Die Hausaufgabe ist fertig
send-ready =
    Schicken Sie den Kindern diese Datei per Nachricht oder E-Mail, oder stellen Sie sie auf eine Website:
    { $path }

    Wenn die Codes zurückkommen, fügen Sie die Nachrichten unter Regal › Meine Klasse ein.
send-try = Testen
send-not-kept = Forkboard konnte die Kopie nicht speichern, die es zum Lesen der Codes braucht ({ $cause })
homework-diagram = Seite { $number } ({ $name }): { $why }.
homework-is-a-game = sie ist ein Spiel und braucht die App
homework-board-too-large = ihr Brett ist größer als { $limit }×{ $limit }
homework-has-no-answer = es wurde keine Antwort gefunden
homework-too-many-ways = sie hat zu viele Wege; verwenden Sie weniger Sterne oder Varianten
homework-too-many-pages = eine Hausaufgabe fasst höchstens { $limit } Seiten; wählen Sie weniger
homework-too-many-diagrams = eine Hausaufgabe fasst höchstens { $limit } Diagramme; wählen Sie weniger Seiten

codes-button = Hausaufgaben-Codes einfügen…
codes-title = Abgegebene Hausaufgaben
codes-text = Fügen Sie hier die Nachrichten der Kinder ein. Auch ein ganzer Chat geht: Forkboard findet die Codes darin.
codes-field = Nachrichten
codes-find = Codes suchen
codes-refused = Dieser Text ist nicht lesbar: { $cause }.
codes-none = In diesem Text steht kein Hausaufgaben-Code. Ein Code beginnt mit FORK1-.
codes-repeated =
    { $count ->
        [one] { $count } Code ist doppelt und wird nicht noch einmal gezählt.
       *[other] { $count } Codes sind doppelt und werden nicht noch einmal gezählt.
    }
codes-row = { $name }: { $right } von { $tried } in { $lesson }
codes-who = Wer ist das?
codes-who-is = Wer ist { $name }?
codes-likely = { $name } (am ähnlichsten)
codes-new-pupil = Neues Kind: { $name }
codes-leave-out = Auslassen
codes-choose-first = Ordnen Sie zuerst alle Namen zu.
codes-add = Ergebnisse eintragen
codes-added =
    { $count ->
        [one] { $count } Hausaufgabe wurde eingetragen.
       *[other] { $count } Hausaufgaben wurden eingetragen.
    }
code-place = Zeile { $line } („{ $words }…“)
code-fault = { $place }: { $fault }.
code-damaged = dieser Code ist beschädigt oder unvollständig. Bitten Sie noch einmal darum
code-too-new = dieser Code stammt von einem neueren Forkboard
code-unknown-lesson = der Code von { $name } gehört zu einer Lektion, die hier unbekannt ist. Öffnen Sie diese Lektion und fügen Sie ihn erneut ein
code-too-many = er enthält mehr als { $limit } Codes
class-print = Ein Blatt pro Kind drucken…
class-print-tip = Für jedes Kind ein Blatt mit Namen, passend zu seinen Schwächen.
