### Model-translated from the English file of this name, which has the notes for translators.

game-board-too-large = Für eine Partie darf das Brett höchstens { $limit } mal { $limit } Felder haben.
game-needs-both-sides = Für eine Partie brauchen Weiß und Schwarz mindestens je eine Figur.
game-computer-thinks = Der Computer denkt nach…
game-in-check = { side-to-move } Der König wird angegriffen!
game-checkmate = Schachmatt! { side-name } gewinnt.
game-promoted = { side-name } hat einen Bauern sicher auf die andere Seite gebracht und gewinnt.
game-all-taken = { side-name } hat alles geschlagen und gewinnt.
game-no-move = { side-name } kann nicht ziehen, also gewinnt niemand. Das nennt man Patt.
game-stalemate = Patt: { side-name } kann nicht ziehen und steht nicht im Schach. Das ist remis.
game-repetition = Dieselbe Stellung ist dreimal vorgekommen. Das ist remis durch Stellungswiederholung.
game-fifty-moves = Jede Seite hat fünfzig Züge gemacht, ohne zu schlagen oder einen Bauern zu ziehen. Das ist remis nach der 50-Züge-Regel.
game-too-few-pieces = Für ein Matt sind zu wenige Figuren übrig. Das ist remis.
game-warning-mate =
    { $count ->
        [1] { side-name } könnte dann mattsetzen.
       *[other] { side-name } könnte dann in { in-moves } mattsetzen.
    }
game-warning-takes = { CAPITAL($attacker) } könnte dann { FORM($piece, case: "accusative") } schlagen.
game-warning-promotes = { side-name } könnte dann die Partie gewinnen, egal was du tust.
game-warning-wins = { side-name } könnte dann { $prize } gewinnen.
game-sure = Bist du sicher?
game-won = Du gewinnst. Gut gespielt!
game-over = Die Partie ist aus
game-take-back = Zurücknehmen
game-play-on = Ja, weiter
game-review = Partie analysieren
game-again = Neu anfangen
game-opponent = Gegen den Computer spielen
game-friend = Zu zweit spielen
game-side = Du spielst
game-goal = Das Ziel
game-helper = Nach schlechten Zügen „Bist du sicher?“ fragen
game-cannot-be-played = Diese Seite ist nicht spielbar
game-goes-on-title = Eine Partie läuft noch
game-goes-on-text = Weiterspielen oder in dieser Stellung eine neue beginnen?
game-carry-on = Fortsetzen
game-new = Neue Partie
game-tick = Spiel
game-tick-tip = Ein Kind spielt diese Stellung aus, gegen den Computer oder zu zweit.
goal-mate = Schachmatt
goal-promote = Bauern umwandeln
goal-take-all = Alles schlagen
goal-mate-rule = Wer mattsetzt, gewinnt.
goal-promote-rule = Es gewinnt der erste Bauer, der die andere Seite erreicht und nicht sofort geschlagen wird. Wer alles schlägt, gewinnt auch.
goal-take-all-rule = Schlage alles, was die andere Seite hat. Könige zählen nicht.
strength-beginner = Anfänger
strength-easy = Leicht
strength-medium = Mittel
strength-strong = Stark
game-play-whole = Ganze Partie spielen
