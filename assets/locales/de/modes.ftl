### Model-translated from the English file of this name, which has the notes for translators.

group-danger = Gefahr
group-tactics = Taktik
group-more = Mehr

attack-all-label = Alle angreifen
attack-all-question =
    { $color ->
        [white] Von wo greift { role-indefinite } alle schwarzen Figuren an?
       *[black] Von wo greift { role-indefinite } alle weißen Figuren an?
    }
attack-all-headline =
    { $count ->
        [one] { $count } Feld
       *[other] { $count } Felder
    }
attack-all-headline-endless = Endlos viele Felder
attack-all-square = Von { $square } aus greift { piece } { FORM($targets, case: "accusative") } an.
attack-all-stretch = Von jedem Feld zwischen { $from } und { $to } aus greift { piece } { FORM($targets, case: "accusative") } an.
attack-all-endless =
    Von { $from } und von jedem Feld weiter { $direction ->
        [up] oben
        [down] unten
        [left] links
        [right] rechts
        [up-left] schräg links oben
        [up-right] schräg rechts oben
        [down-left] schräg links unten
       *[down-right] schräg rechts unten
    } greift { piece } { FORM($targets, case: "accusative") } an.
attack-all-task =
    Finde jedes Feld, von dem aus { $role ->
        [queen] eine
       *[other] ein
    } { piece-name } alle { $color ->
        [white] schwarzen
       *[black] weißen
    } Figuren angreifen würde.
attack-all-idea = Wähle ein Ziel und suche die Felder, von denen aus du es angreifst. Prüfe sie dann für die anderen Ziele.
attack-all-wrong-full = Auf { $square } steht eine Figur. Wähle ein leeres Feld.
attack-all-wrong-misses =
    { $hit_count ->
        [0]
            Von { $square } aus greift { piece } { FORM($missed, as: "piece-number") ->
                [single] { FORM($missed, case: "accusative") } nicht
               *[several] { FORM($missed, case: "accusative", join: "nor") }
            } an.
       *[other]
            Von { $square } aus greift { piece } { FORM($hit, case: "accusative") } an, aber { FORM($missed, as: "piece-number") ->
                [single] nicht { FORM($missed, case: "accusative") }
               *[several] { FORM($missed, case: "accusative", join: "nor") }
            }.
    }

captures-label = Schlagen
captures-question = Was kann { $piece } schlagen?
captures-headline =
    { $count ->
        [one] { $count } Schlagzug
       *[other] { $count } Schlagzüge
    }
captures-capture = { CAPITAL($piece) } kann { FORM($target, case: "accusative") } schlagen.
captures-task = Finde alle Figuren, die { $piece } schlagen kann.
captures-idea = Folge jeder Zugrichtung der Figur bis zum ersten Hindernis.
captures-wrong-empty = Auf { $square } gibt es nichts zu schlagen.
captures-wrong-own = Eigene Figuren kann man nicht schlagen.
captures-wrong-blocked = { CAPITAL($blocker) } steht im Weg.
captures-wrong-unreached = { CAPITAL($piece) } greift { $square } nicht an.

control-label = Kontrolle
control-question = Wie oft greift jede Seite jedes Feld an?
control-headline = Weiß { $white }, Schwarz { $black } Felder
control-headline-pieces =
    { $count ->
        [one] { $count } Figur
       *[other] { $count } Figuren
    }
control-attack =
    { $count ->
        [one] { CAPITAL($piece) } greift { $count } Feld an.
       *[other] { CAPITAL($piece) } greift { $count } Felder an.
    }
control-attack-endless = { CAPITAL($piece) } greift endlos viele Felder an.

hanging-label = Was hängt?
hanging-name = { tactic-article-masculine } Schlagzug
hanging-question = Welche Figuren kann man gewinnen?
hanging-headline =
    { $count ->
        [0] Nichts in Gefahr
        [one] { $count } Figur in Gefahr
       *[other] { $count } Figuren in Gefahr
    }
hanging-headline-one =
    { $wins ->
        [0] 1 Figur in Gefahr, aber nicht verloren
       *[other] 1 Figur ist zu gewinnen
    }
hanging-headline-wins =
    { $wins ->
        [0] { $count } in Gefahr: keine verloren
       *[other] { $count } in Gefahr: { $wins } zu gewinnen
    }
hanging-free = { $piece } hängt: { CAPITAL($taker) } kann { pronoun-accusative } schlagen
hanging-outgunned = { $piece } ist nicht gut genug gedeckt: { CAPITAL($taker) } kann { pronoun-accusative } schlagen
hanging-task = { side-to-move } Schlage eine Figur und gewinne mehr, als du verlierst.
hanging-win-task = { side-to-move } Schlage eine Figur und gewinne dabei Material.
hanging-idea = Frage dich bei jeder Figur, die du schlagen kannst: Wer schlägt zurück?
hanging-wrong-no-capture = Dieser Zug schlägt nichts.
hanging-wrong-even = { CAPITAL($taker) } schlägt zurück, und es ist nur ein gleichwertiger Abtausch.
hanging-wrong-loses =
    { $points ->
        [one] { CAPITAL($taker) } schlägt zurück, und du verlierst { $points } Punkt.
       *[other] { CAPITAL($taker) } schlägt zurück, und du verlierst { $points } Punkte.
    }

checks-label = Schach
checks-question = Wie kann { side-name } Schach geben oder ein Schach abwehren?
checks-headline =
    { $count ->
        [0] Kein Schach
        [one] { $count } Schach
       *[other] { $count } Schachs
    }
checks-headline-mates =
    { $count ->
        [one] { $count } Mattzug
       *[other] { $count } Mattzüge
    }
checks-headline-escapes =
    { $count ->
        [one] { $count } Weg aus dem Schach
       *[other] { $count } Wege aus dem Schach
    }
checks-check = { $mv } und gibt Schach
checks-mate = { $mv } und setzt matt
checks-escape-takes = { $mv } und wehrt so das Schach ab
checks-escape-blocks = { $mv } und stellt sich schützend vor den König
checks-escape-steps = der König weicht nach { $square } aus
checks-choose-check = Schach geben
checks-choose-mate = Mattsetzen
checks-choose-escape = Schach abwehren
checks-task-check = { side-to-move } Gib Schach.
checks-task-mate = { side-to-move } Setze matt.
checks-task-escape = { side-to-move } Wehre das Schach ab.
checks-idea-check = Suche die Felder, von denen aus du den König angreifen könntest.
checks-idea-mate = Prüfe jedes Schach. Kann der König fliehen oder schlagen? Kann eine Figur dazwischenziehen?
checks-idea-escape = Es gibt drei Wege: den Angreifer schlagen, dazwischenziehen oder ausweichen.
checks-wrong-no-check = Von { $square } aus greift { $piece } den König nicht an.
checks-wrong-not-mate = Das ist Schach, aber { $piece } kann nach { $square } ziehen.
checks-wrong-not-in-check = Dein König stand nicht im Schach.

forks-label = Gabeln
forks-name = eine Gabel
forks-question = Wie kann { side-name } zwei Figuren zugleich angreifen?
forks-headline =
    { $count ->
        [0] Keine Gabel
        [one] { $count } Gabel
       *[other] { $count } Gabeln
    }
forks-headline-only-unsafe = Keine gute Gabel
forks-headline-unsafe-wins =
    { $count ->
        [one] Nur eine unsichere Gabel gewinnt
       *[other] Nur unsichere Gabeln gewinnen
    }
forks-show-unsafe = Auch unsichere Gabeln
forks-fork = { $mv } und greift { FORM($targets, case: "accusative") } an
forks-unsafe = { CAPITAL($fork) }, kann dort aber geschlagen werden.
forks-task = { side-to-move } Finde eine Gabel.
forks-win-task = { side-to-move } Gewinne Material mit einer Gabel.
forks-idea = Suche zwei Figuren, die du von einem Feld aus angreifen kannst.
forks-wrong-none = Von { $square } aus greift { $piece } nichts an.
forks-wrong-one = Von { $square } aus greift { $piece } nur { FORM($target, case: "accusative") } an. Eine Gabel braucht zwei Ziele.
forks-wrong-defended =
    Von { $square } aus greift { $piece } { FORM($targets, case: "accusative") } an, kann aber { FORM($defended, as: "piece-number") ->
        [single] { FORM($defended, case: "accusative") } nicht
       *[several] { FORM($defended, case: "accusative", join: "nor") }
    } gewinnen: Der Gegner würde zurückschlagen.

pins-label = Fesselungen
pins-name = eine Fesselung
pins-question = Welche Figuren stecken vor einer wertvolleren fest?
pins-headline =
    { $count ->
        [0] Keine Fesselung
        [one] { $count } Fesselung
       *[other] { $count } Fesselungen
    }
pins-standing = { $slider } fesselt { FORM($front, case: "accusative") } an { FORM($back, case: "accusative") }
pins-made = { $mv } und fesselt { FORM($front, case: "accusative") } an { FORM($back, case: "accusative") }
pins-uncovered = { $mv }, und nun fesselt { $slider } { FORM($front, case: "accusative") } an { FORM($back, case: "accusative") }
pins-attacked = { $mv } und greift { FORM($front, as: "piece-pinned-on") } an
pins-tag = fest
pins-task = { side-to-move } Fessle eine Figur.
pins-task-attack = { side-to-move } Greife die gefesselte Figur noch einmal an und gewinne sie.
pins-choose-pin = Figur fesseln
pins-choose-attack = Gefesselte Figur angreifen
pins-win-task = { side-to-move } Gewinne Material mit einer Fesselung.
pins-idea = Suche zwei gegnerische Figuren auf einer Linie, Reihe oder Diagonale. Die wertvollere steht hinten.
pins-idea-attack = Eine gefesselte Figur kann nicht weglaufen. Hole noch einen Angreifer dazu: Je weniger er wert ist, desto besser.
pins-wrong-attack = Von { $square } aus greift { $piece } keine gefesselte Figur an.
pins-wrong-holds = Damit greifst du die gefesselte Figur an, aber sie ist noch zu retten.
pins-wrong = Von { $square } aus greift { $piece } keine Figur an, hinter der eine wertvollere steht.

skewers-label = Spieße
skewers-name = { tactic-article-masculine } Spieß
skewers-question = Welche Figuren müssen fliehen und geben die hintere preis?
skewers-headline =
    { $count ->
        [0] Kein Spieß
        [one] { $count } Spieß
       *[other] { $count } Spieße
    }
skewers-standing = { $slider } greift { skewered }
skewers-made = { $mv } und greift { skewered }
skewers-uncovered = { $mv }, und nun greift { $slider } { skewered }
# Helper: the rest of a clause with "greift".
skewered = { FORM($front, case: "accusative") } mit einem Spieß an: Dahinter steht { $back }
skewers-task = { side-to-move } Finde einen Spieß.
skewers-win-task = { side-to-move } Gewinne Material mit einem Spieß.
skewers-idea = Suche zwei gegnerische Figuren auf einer Linie, Reihe oder Diagonale. Die wertvollere steht vorn.
skewers-wrong = Von { $square } aus vertreibt { $piece } keine Figur, hinter der eine zweite steht.

discoveries-label = Abzüge
discoveries-name = { tactic-article-masculine } Abzugsangriff
discoveries-question = Welche Abzugsangriffe hat { side-name }?
discoveries-headline =
    { $count ->
        [0] Kein Abzug
        [one] { $count } Abzug
       *[other] { $count } Abzüge
    }
discoveries-one = { $mv }, und nun greift { $slider } { FORM($target, case: "accusative") } an
discoveries-several = { $piece } zieht nach { $squares }, und nun greift { $slider } { FORM($target, case: "accusative") } an
discoveries-task = { side-to-move } Finde einen Abzugsangriff.
discoveries-win-task = { side-to-move } Gewinne Material mit einem Abzugsangriff.
discoveries-idea = Suche eine eigene Figur, die deinem Turm, deinem Läufer oder deiner Dame im Weg steht.
discoveries-wrong = Der Abzug von { $square } macht keinen Weg zu einem lohnenden Ziel frei.

mates-label = Matt
mates-name = ein Matt
mates-question = Kann { side-name } in höchstens drei Zügen Matt erzwingen?
mates-headline-none = Kein Matt in 3
mates-headline =
    { $ways ->
        [one] Matt in { $count }
       *[other] Matt in { $count }, auf { $ways } Arten
    }
mates-at-once =
    { $name ->
        [back-rank] { CAPITAL($mv) } und setzt matt. Das ist ein Grundreihenmatt.
        [smothered] { CAPITAL($mv) } und setzt matt. Das ist ein ersticktes Matt.
        [ladder] { CAPITAL($mv) } und setzt matt. Das ist ein Treppenmatt.
       *[none] { CAPITAL($mv) } und setzt matt.
    }
mates-forced =
    { $name ->
        [back-rank] { CAPITAL($mv) } und erzwingt ein Grundreihenmatt in { in-moves }: { $line }.
        [smothered] { CAPITAL($mv) } und erzwingt ein ersticktes Matt in { in-moves }: { $line }.
        [ladder] { CAPITAL($mv) } und erzwingt ein Treppenmatt in { in-moves }: { $line }.
       *[none] { CAPITAL($mv) } und erzwingt Matt in { in-moves }: { $line }.
    }
mates-task-any = { side-to-move } Finde das schnellste Matt.
mates-idea = Probiere zuerst jedes Schach, auch wenn es eine Figur kostet. Wohin kann der König?
mates-wrong =
    { $count ->
        [one] { side-name } antwortet mit { $reply }, und dann kannst du im nächsten Zug nicht mattsetzen.
       *[other] { side-name } antwortet mit { $reply }, und dann kannst du nicht in { $count } weiteren Zügen mattsetzen.
    }

threats-label = Drohungen
threats-name = eine Abwehr
threats-question = Was droht { side-name }, und was hilft dagegen?
threats-headline-none = Keine Drohung
threats-headline =
    { $count ->
        [one] { $count } Drohung
       *[other] { $count } Drohungen
    }, { $defences ->
        [0] keine Abwehr
        [one] { $defences } Abwehrzug
       *[other] { $defences } Abwehrzüge
    }
threats-mate =
    { $count ->
        [1] { side-name } droht, mit { $mv } mattzusetzen.
       *[other] { side-name } droht { $mv } mit Matt in { in-moves }.
    }
threats-material = { side-name } droht, mit { $mv } { $prize } zu gewinnen.
threats-takes = { $mv }, und der Angreifer ist weg
threats-moves-away = { $mv } und entkommt der Gefahr
threats-blocks = { $mv } und versperrt den Weg
threats-guards = { $mv } und deckt die schwache Stelle
threats-makes-room = { $mv } und verschafft dem König ein Fluchtfeld
threats-strikes-back = { $mv } und geht zum Gegenangriff über
threats-stops = { $mv } und wehrt die Drohung ab
threats-saves = { $mv } und rettet { FORM($saved, case: "accusative") }
threats-against = { $threat }. Die Abwehr: { CAPITAL($defence) }
threats-to-mate = es drohte Matt
threats-to-win = der Gegner drohte, { $prize } zu gewinnen
threats-task = { side-to-move } Finde die Drohung und wehre sie ab.
threats-idea = Stell dir vor, die andere Seite wäre am Zug. Was würde sie spielen?
threats-wrong = Das wehrt die Drohung nicht ab.

guards-label = Verteidiger
guards-name = { tactic-article-masculine } Angriff auf einen Verteidiger
guards-question = Wie kann { side-name } einen Verteidiger ausschalten?
guards-headline =
    { $count ->
        [0] Nichts auszuschalten
        [one] { $count } Zug gegen Verteidiger
       *[other] { $count } Züge gegen Verteidiger
    }
guards-mating-square =
    { $case ->
        [dative] dem
        [von] vom
       *[other] das
    } Mattfeld { $square }
guards-takes = { $mv } und nimmt so { FORM($charge, case: "dative") } einen Verteidiger
guards-chases = { $mv }, um { FORM($guard, case: "accusative") } { FORM($charge, case: "von") } wegzujagen
guards-lures = { $mv }, um { FORM($guard, case: "accusative") } { FORM($charge, case: "von") } wegzulocken
guards-task = { side-to-move } Schalte einen Verteidiger aus und gewinne, was er deckt.
guards-idea = Suche eine Figur, die nur einen Verteidiger hat. Kannst du ihn schlagen oder zum Wegziehen bringen?
guards-wrong-guarded = { CAPITAL($taker) } schlägt zurück, und nichts bleibt ungedeckt.
guards-wrong = Danach kann jeder Verteidiger bleiben, wo er ist.

traps-label = Figurenfang
traps-name = { tactic-article-masculine } Figurenfang
traps-question = Wie kann { side-name } eine Figur angreifen, die nicht entkommt?
traps-headline =
    { $count ->
        [0] Kein Fang
        [one] { $count } Fangzug
       *[other] { $count } Fangzüge
    }
traps-trap = { $mv } und fängt { FORM($prey, case: "accusative") }
traps-task = { side-to-move } Fange eine Figur.
traps-idea = Suche eine Figur, die auf kein sicheres Feld ziehen kann. Greife sie dann an.
traps-wrong-escapes = { CAPITAL($prey) } entkommt nach { $square }.
traps-wrong = Von { $square } aus fängt { $piece } nichts.

route-label = Weg
route-question =
    { $several ->
        [yes] Wie sammelt { $piece } die Sterne am schnellsten ein?
       *[no] Wie kommt { $piece } am schnellsten zum Stern?
    }
route-headline =
    { $count ->
        [one] { $count } Zug
       *[other] { $count } Züge
    }
route-there-already = { CAPITAL($piece) } ist schon da.
route-found =
    { $count ->
        [one] { CAPITAL($piece) } braucht { $count } Zug: { $squares }.
       *[other] { CAPITAL($piece) } braucht { $count } Züge: { $squares }.
    }
route-task =
    { $several ->
        [yes] Führe { FORM($piece, case: "accusative") } in möglichst wenigen Zügen zu allen Sternen.
       *[no] Führe { FORM($piece, case: "accusative") } in möglichst wenigen Zügen zum Stern.
    }
route-task-safe = { route-task } Halte nie dort an, wo { pronoun-nominative } geschlagen werden könnte.
route-collect =
    { $several ->
        [yes] Sammle die Sterne mit { FORM($piece, case: "dative") } ein.
       *[no] Führe { FORM($piece, case: "accusative") } zum Stern.
    }
route-collect-safe = { route-collect } Halte nie dort an, wo { pronoun-nominative } geschlagen werden könnte.
route-collect-idea = Nimm die Figur in die Hand. Die Punkte zeigen, wohin sie ziehen kann.
route-choose-any = Jeder Weg
route-choose-fewest = Kürzester Weg
route-idea = Fang beim Stern an und denke rückwärts.
route-wrong-longer = Für diesen Weg brauchst du { $count } Züge. Es geht auch in { $needed }.
route-wrong-piece = Hier zieht nur die markierte Figur.
route-wrong-takes = Hier darfst du nur Figuren schlagen, die auf einem Stern stehen.
route-wrong-unsafe = Dieses Feld ist nicht sicher: Es wird { FORM($enemy, case: "von") } angegriffen.
route-wrong-dead-end = Von dort kämst du nicht mehr zu allen Sternen. Probiere einen anderen Weg.

diagram-label = Diagramm
diagram-question = Ein einfaches Diagramm, ohne eingezeichnete Antwort.

remark-no-target = Ziel aufstellen
remark-no-square = Kein passendes Feld
remark-no-focus = Figur anklicken
remark-no-goal = Stern setzen
remark-no-route = Kein Weg
remark-board-too-large = Das Brett ist zu groß
remark-mated = Schachmatt
remark-in-check = Schach geht vor
remark-stopped = Suche gestoppt
advice-turn-swapped = { side-name } steht im Schach, also gilt: { side-name } ist am Zug.
advice-no-target = Eine { color-name } Figur als Ziel aufs Brett stellen.
advice-closest =
    { $count ->
        [one] Diese Felder passen am besten: Von jedem aus wird { $count } Figur angegriffen.
       *[other] Diese Felder passen am besten: Von jedem aus werden { $count } Figuren angegriffen.
    }
advice-none-close = Von keinem leeren Feld aus wird eine davon angegriffen.
advice-too-many-targets = Bei mehr als 64 Zielen werden die nächstbesten Felder nicht gesucht.
advice-no-focus = Die Figur anklicken, um die es gehen soll.
advice-no-goal = Einen Stern aufs Ziel setzen oder bis zu { $limit } Sterne zum Einsammeln.
advice-no-route = Die Figur kommt nicht dorthin, egal in wie vielen Zügen.
advice-board-too-large = Züge werden auf Brettern bis 64×64 aufgelistet. „Alle angreifen“ fragt dasselbe für eine einzelne Figur.
advice-mated = Der König steht im Schach, und es gibt keinen Ausweg.
advice-in-check = Der König steht gerade im Schach. „Schach“ zeigt die Auswege.
advice-stopped = Es gab zu viel zu prüfen. Vielleicht gibt es doch eine Antwort.

illegal-turn = { side-name } ist am Zug.
illegal-into-check = Danach stünde der König im Schach, angegriffen { FORM($checkers, case: "von") }.
illegal-castling = Der König kann hier nicht rochieren. König und Turm dürfen noch nicht gezogen haben, und der Weg muss frei sein. Der König darf nicht im Schach stehen und nicht über oder auf ein angegriffenes Feld ziehen.
illegal-pattern =
    { CAPITAL($piece) } kann nicht dorthin ziehen. { $role ->
        [rook] Ein Turm zieht gerade und springt nie.
        [bishop] Ein Läufer zieht diagonal und springt nie.
        [queen] Eine Dame zieht gerade oder diagonal und springt nie.
        [knight] Ein Springer springt zwei Felder in eine Richtung und eins zur Seite.
        [king] Ein König geht immer nur einen Schritt.
       *[pawn] Ein Bauer geht geradeaus auf ein leeres Feld. Er schlägt nur schräg nach vorn, ein Feld weit.
    }
wrong-not-the-task = Das ist hier nicht gefragt. Lies die Aufgabe noch einmal.
wrong-is-taken = Auf { $square } kann { $piece } { FORM($taker, case: "von") } geschlagen werden.
wrong-caught-already = Diese Figur war schon vorher gefesselt oder aufgespießt.
wrong-idle = Von { $square } aus greift { $piece } nichts an. Es gibt einen stärkeren Zug.
wrong-weaker = Von { $square } aus greift { $piece } { FORM($targets, case: "accusative") } an, aber es gibt einen stärkeren Zug.

square-unattacked = { $square }: Keine Figur greift dieses Feld an.
square-attacked-by-white =
    { $count ->
        [0] { $square }: Weiß greift das Feld nicht an.
       *[other] { $square }: Weiß greift das Feld mit { FORM($attackers, case: "dative") } an.
    }
square-attacked-by-black =
    { $count ->
        [0] Schwarz greift es nicht an.
       *[other] Schwarz greift es mit { FORM($attackers, case: "dative") } an.
    }
square-piece-attacked =
    { $count ->
        [0] { CAPITAL($piece) } wird nicht angegriffen.
       *[other] { CAPITAL($piece) } wird { FORM($attackers, case: "von") } angegriffen.
    }
square-piece-defended =
    { FORM($piece, as: "piece-gender") ->
        [masculine] Er
       *[feminine] Sie
    } { $count ->
        [0] ist nicht gedeckt.
       *[other] wird { FORM($defenders, case: "von") } gedeckt.
    }
square-exchange =
    { $goes_on ->
        [yes] { CAPITAL($captures) } und so weiter:
       *[no] { CAPITAL($captures) }:
    } { side-name } hätte { $points ->
        [one] { $points } Punkt
       *[other] { $points } Punkte
    } gewonnen.
exchange-takes = { role-label } schlägt
exchange-takes-back = { role-label } schlägt zurück

level-easy = Leicht
level-medium = Mittel
level-hard = Schwer
