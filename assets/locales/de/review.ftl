### Model-translated from the English file of this name, which has the notes for translators.

mistake-put = { $played } stellt { FORM($piece, case: "accusative") } ein: { CAPITAL($taker) } schlägt { pronoun-accusative }.
mistake-left = { $played } lässt { FORM($piece, case: "accusative") } hängen: { CAPITAL($taker) } schlägt { pronoun-accusative }.
mistake-allowed-mate =
    { $count ->
        [1] { $played } erlaubt { side-name }, mit { $reply } mattzusetzen.
       *[other] { $played } erlaubt { side-name }, mit { $reply } in { in-moves } mattzusetzen.
    }
mistake-missed-mate =
    { $count ->
        [1] { $played } verpasst das Matt mit { $better }.
       *[other] { $played } verpasst die Chance, mit { $better } in { in-moves } mattzusetzen.
    }
mistake-allowed-tactic = { $played } erlaubt { FORM($tactic, case: "accusative") }: { $reply } gewinnt { $prize }.
mistake-allowed-loss = { $played } erlaubt { side-name }, mit { $reply } { $prize } zu gewinnen.
mistake-missed-tactic = { $played } verpasst { FORM($tactic, case: "accusative") }: { $better } gewinnt { $prize }.
mistake-missed-win = { $played } verpasst die Chance, mit { $better } { $prize } zu gewinnen.
mistake-missed-some-mate =
    { $count ->
        [1] { $played } verpasst ein Matt in einem Zug.
       *[other] { $played } verpasst ein Matt in { in-moves }.
    }
mistake-missed-some-tactic = { $played } verpasst { FORM($tactic, case: "accusative") } und damit die Chance, { $prize } zu gewinnen.
mistake-missed-some-win = { $played } verpasst die Chance, { $prize } zu gewinnen.
mistake-better = Besser war { $better }.

mistake-note = In der Partie wurde hier { $played } gespielt.
mistake-remark = Diesen Zug spielte { $player }.
mistake-task = { side-to-move } Finde einen besseren Zug.
review-lesson-title = Fehler aus unseren Partien
review-lesson-title-of-player = Fehler aus den Partien von { $player }

habit-hung-piece = Eine Figur eingestellt
habit-allowed-mate = Matt zugelassen
habit-missed-mate = Matt übersehen
habit-allowed-tactic = { CAPITAL(FORM($tactic, case: "accusative")) } zugelassen
habit-allowed-loss = In mehreren Zügen eine Figur verloren
habit-missed-tactic = { CAPITAL(FORM($tactic, case: "accusative")) } übersehen
habit-missed-capture = Eine Schlagchance übersehen
habit-missed-win = Einen mehrzügigen Gewinn übersehen
review-summary =
    { $mistakes ->
        [0] Keine Fehler
        [one] { $mistakes } Fehler
       *[other] { $mistakes } Fehler
    } in { $games ->
        [one] { $games } Partie
       *[other] { $games } Partien
    }{ $repeats ->
        [0] { "." }
        [one] , davon ist { $repeats } nur eine Wiederholung.
       *[other] , davon sind { $repeats } nur Wiederholungen.
    }

review-pending = Fehlersuche läuft…
review-not-offered = Fehler werden in Partien mit bis zu { $limit } Zügen gesucht, auf Brettern bis 64×64.
review-material = Material
review-graph = Wer mehr Material hat, Zug für Zug. Die Punkte sind Fehler.
review-next =
    { $count ->
        [0] Keine Fehler
            gefunden
       *[other] Nächster Fehler
            ({ $count } gesamt)
    }
review-next-tip = Taste: N
review-show = ▶ Zeigen
review-title = Typische Fehler
review-about = Geht die Partien einer Person durch und zählt ihre häufigsten Fehler.
review-confirm = Prüfen
review-habits-title = Die häufigsten Fehler
review-habits-title-of-player = Die häufigsten Fehler von { $player }
review-share = Wie oft
review-lesson-about = Jeder angekreuzte Fehler wird zu einer Aufgabe in einer neuen Lektion.
review-none-ticked = Kreuzen Sie mindestens eine Fehlerart an.
review-make-lesson = Lektion erstellen
review-lesson-made =
    { $count ->
        [one] Die Fehler ergaben { $count } Aufgabe.
       *[other] Die Fehler ergaben { $count } Aufgaben.
    }
