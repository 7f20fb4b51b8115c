### Model-translated from the English file of this name, which has the notes for translators.

group-danger = Danger
group-tactics = Tactique
group-more = Plus

attack-all-label = Tout attaquer
attack-all-question =
    { $color ->
        [white] D’où { role-indefinite } peut-{ piece-subject } attaquer toutes les pièces noires ?
       *[black] D’où { role-indefinite } peut-{ piece-subject } attaquer toutes les pièces blanches ?
    }
attack-all-headline =
    { $count ->
        [one] { $count } case
       *[other] { $count } cases
    }
attack-all-headline-endless = Une infinité de cases
attack-all-square = Depuis { $square }, { role-definite } attaque { $targets }.
attack-all-stretch = Depuis chaque case de { $from } à { $to }, { role-definite } attaque { $targets }.
attack-all-endless =
    Depuis { $from }, ou toute case plus loin { $direction ->
        [up] vers le haut
        [down] vers le bas
        [left] vers la gauche
        [right] vers la droite
        [up-left] en diagonale vers le haut à gauche
        [up-right] en diagonale vers le haut à droite
        [down-left] en diagonale vers le bas à gauche
       *[down-right] en diagonale vers le bas à droite
    }, { role-definite } attaque { $targets }.
attack-all-task =
    { $color ->
        [white] Trouve toutes les cases d’où { role-indefinite } { role-color } attaquerait toutes les pièces noires.
       *[black] Trouve toutes les cases d’où { role-indefinite } { role-color } attaquerait toutes les pièces blanches.
    }
attack-all-idea = Choisis une cible et trouve les cases d’où l’attaquer. Puis essaie ces cases pour les autres cibles.
attack-all-wrong-full = Il y a une pièce en { $square }. Choisis une case vide.
attack-all-wrong-misses =
    { $hit_count ->
        [0] Depuis { $square }, { role-definite } n’attaque pas { FORM($missed, negated: "yes") }.
       *[other] Depuis { $square }, { role-definite } attaque { $hit }, mais pas { FORM($missed, negated: "yes") }.
    }

captures-label = Prises
captures-question = Que peut prendre { $piece } ?
captures-headline =
    { $count ->
        [one] { $count } prise
       *[other] { $count } prises
    }
captures-capture = { CAPITAL($piece) } peut prendre { $target }.
captures-task = Trouve toutes les pièces que { $piece } peut prendre.
captures-idea = Suis chaque ligne de la pièce jusqu’au premier obstacle.
captures-wrong-empty = Il n’y a rien à prendre en { $square }.
captures-wrong-own = Une pièce ne peut pas prendre une pièce de son camp.
captures-wrong-blocked = { CAPITAL($blocker) } barre la route.
captures-wrong-unreached = { CAPITAL($piece) } n’attaque pas { $square }.

control-label = Contrôle
control-question = Combien de fois chaque camp attaque-t-il chaque case ?
control-headline = Cases : Blancs { $white }, Noirs { $black }
control-headline-pieces =
    { $count ->
        [one] { $count } pièce
       *[other] { $count } pièces
    }
control-attack =
    { $count ->
        [one] { CAPITAL($piece) } attaque { $count } case.
       *[other] { CAPITAL($piece) } attaque { $count } cases.
    }
control-attack-endless = { CAPITAL($piece) } attaque une infinité de cases.

hanging-label = En prise
hanging-name = une prise
hanging-question = Quelles pièces peut-on gagner ?
hanging-headline =
    { $count ->
        [0] Rien n’est en danger
        [one] { $count } pièce en danger
       *[other] { $count } pièces en danger
    }
hanging-headline-one =
    { $wins ->
        [0] 1 pièce en danger, mais pas perdue
       *[other] 1 pièce à gagner
    }
hanging-headline-wins =
    { $wins ->
        [0] { $count } en danger : aucune perdue
       *[other] { $count } en danger : { $wins } à gagner
    }
hanging-free = { $piece } est en prise : { $taker } peut { FORM($piece, as: "piece-object") } prendre
hanging-outgunned = { $piece } n’est pas assez défendu{ FORM($piece, as: "piece-ending") } : { $taker } peut { FORM($piece, as: "piece-object") } prendre
hanging-task = { side-to-move } Prends une pièce, et gagne plus que tu ne perds.
hanging-win-task = { side-to-move } Gagne du matériel en prenant une pièce.
hanging-idea = Pour chaque pièce que tu peux prendre, demande-toi qui reprendrait.
hanging-wrong-no-capture = Ce coup ne prend rien.
hanging-wrong-even = { CAPITAL($taker) } reprend, et ce n’est qu’un échange égal.
hanging-wrong-loses =
    { $points ->
        [one] { CAPITAL($taker) } reprend, et tu perds { $points } point.
       *[other] { CAPITAL($taker) } reprend, et tu perds { $points } points.
    }

checks-label = Échecs
checks-question = Comment { side-definite } peuvent-ils faire échec, ou parer l’échec ?
checks-headline =
    { $count ->
        [0] Aucun échec
        [one] { $count } échec
       *[other] { $count } échecs
    }
checks-headline-mates =
    { $count ->
        [one] { $count } façon de mater
       *[other] { $count } façons de mater
    }
checks-headline-escapes =
    { $count ->
        [one] { $count } parade à l’échec
       *[other] { $count } parades à l’échec
    }
checks-check = { $mv } avec échec
checks-mate = { $mv } et c’est échec et mat
checks-escape-takes = { $mv } et élimine ainsi la pièce qui faisait échec
checks-escape-blocks = { $mv } et bloque l’échec
checks-escape-steps = le roi s’enfuit en { $square }
checks-choose-check = Faire échec
checks-choose-mate = Faire mat
checks-choose-escape = Parer l’échec
checks-task-check = { side-to-move } Fais échec.
checks-task-mate = { side-to-move } Fais échec et mat.
checks-task-escape = { side-to-move } Sors de l’échec.
checks-idea-check = Cherche les cases d’où l’on pourrait attaquer le roi.
checks-idea-mate = Regarde chaque échec. Le roi peut-il fuir ou prendre ? Une pièce peut-elle bloquer l’échec ?
checks-idea-escape = Il y a trois façons : prendre l’attaquant, lui barrer la route ou fuir.
checks-wrong-no-check = Depuis { $square }, { $piece } n’attaque pas le roi adverse.
checks-wrong-not-mate = C’est échec, mais { $piece } peut aller en { $square }.
checks-wrong-not-in-check = Ton roi n’était pas en échec.

forks-label = Fourchettes
forks-name = une fourchette
forks-question = Comment { side-definite } peuvent-ils attaquer deux pièces à la fois ?
forks-headline =
    { $count ->
        [0] Aucune fourchette
        [one] { $count } fourchette
       *[other] { $count } fourchettes
    }
forks-headline-only-unsafe = Aucune fourchette sûre
forks-headline-unsafe-wins =
    { $count ->
        [one] Seule une fourchette risquée gagne
       *[other] Seules des fourchettes risquées gagnent
    }
forks-show-unsafe = Aussi les fourchettes risquées
forks-fork = { $mv } et attaque à la fois { $targets }
forks-unsafe = { CAPITAL($fork) }, mais peut s’y faire prendre.
forks-task = { side-to-move } Fais une fourchette.
forks-win-task = { side-to-move } Gagne du matériel avec une fourchette.
forks-idea = Cherche deux pièces à attaquer depuis une même case.
forks-wrong-none = Depuis { $square }, { $piece } n’attaque rien.
forks-wrong-one = Depuis { $square }, { $piece } n’attaque que { $target }. Pour une fourchette, il faut deux cibles.
forks-wrong-defended = Depuis { $square }, { $piece } attaque { $targets }, mais ne peut pas gagner { FORM($defended, negated: "yes") } : l’adversaire reprendrait.

pins-label = Clouages
pins-name = un clouage
pins-question = Quelles pièces sont coincées devant une pièce plus précieuse ?
pins-headline =
    { $count ->
        [0] Aucun clouage
        [one] { $count } clouage
       *[other] { $count } clouages
    }
pins-standing = { $slider } cloue { $front } devant { $back }
pins-made = { $mv } et cloue { $front } devant { $back }
pins-uncovered = { $mv }, si bien que { $slider } cloue { $front } devant { $back }
pins-attacked = { $mv } et attaque { $front }, déjà cloué{ FORM($front, as: "piece-ending") }
pins-tag = clou
pins-task = { side-to-move } Fais un clouage.
pins-task-attack = { side-to-move } Attaque une fois de plus la pièce clouée et gagne-la.
pins-choose-pin = Clouer
pins-choose-attack = Attaquer la pièce clouée
pins-win-task = { side-to-move } Gagne du matériel avec un clouage.
pins-idea = Cherche deux pièces adverses sur une même ligne, la plus précieuse derrière.
pins-idea-attack = Une pièce clouée ne peut pas fuir. Amène un attaquant de plus : moins il vaut de points, mieux c’est.
pins-wrong-attack = Depuis { $square }, { $piece } n’attaque aucune pièce clouée.
pins-wrong-holds = Ce coup attaque la pièce clouée, mais elle peut encore être sauvée.
pins-wrong = Depuis { $square }, { $piece } n’attaque aucune pièce placée devant une autre plus précieuse.

skewers-label = Enfilades
skewers-name = une enfilade
skewers-question = Quelles pièces doivent fuir et abandonner celle de derrière ?
skewers-headline =
    { $count ->
        [0] Aucune enfilade
        [one] { $count } enfilade
       *[other] { $count } enfilades
    }
skewers-standing = { $slider } attaque en enfilade { $front } puis { $back }
skewers-made = { $mv } et attaque en enfilade { $front } puis { $back }
skewers-uncovered = { $mv }, si bien que { $slider } attaque en enfilade { $front } puis { $back }
skewers-task = { side-to-move } Fais une enfilade.
skewers-win-task = { side-to-move } Gagne du matériel avec une enfilade.
skewers-idea = Cherche deux pièces adverses sur une même ligne, la plus précieuse devant.
skewers-wrong = Depuis { $square }, { $piece } ne chasse aucune pièce placée devant une autre.

discoveries-label = Découvertes
discoveries-name = une attaque à la découverte
discoveries-question = Comment { side-definite } peuvent-ils attaquer à la découverte ?
discoveries-headline =
    { $count ->
        [0] Aucune découverte
        [one] { $count } découverte
       *[other] { $count } découvertes
    }
discoveries-one = { $mv } et découvre l’attaque { FORM($slider, prep: "de") } sur { $target }
discoveries-several = { $piece } va en { $squares } et découvre l’attaque { FORM($slider, prep: "de") } sur { $target }
discoveries-task = { side-to-move } Fais une attaque à la découverte.
discoveries-win-task = { side-to-move } Gagne du matériel avec une attaque à la découverte.
discoveries-idea = Cherche une de tes pièces qui barre la route à ta tour, à ton fou ou à ta dame.
discoveries-wrong = Quitter { $square } n’ouvre aucune ligne vers une pièce qui vaille la peine d’être attaquée.

mates-label = Mats
mates-name = un mat
mates-question = { CAPITAL(side-definite) } peuvent-ils forcer le mat en trois coups ou moins ?
mates-headline-none = Pas de mat en trois
mates-headline =
    { $ways ->
        [one] Mat en { $count }
       *[other] Mat en { $count }, de { $ways } façons
    }
mates-at-once =
    { $name ->
        [back-rank] { CAPITAL($mv) } et c’est échec et mat : le mat du couloir.
        [smothered] { CAPITAL($mv) } et c’est échec et mat : le mat à l’étouffée.
        [ladder] { CAPITAL($mv) } et c’est échec et mat : le mat de l’escalier.
       *[none] { CAPITAL($mv) } et c’est échec et mat.
    }
mates-forced =
    { $name ->
        [back-rank] { CAPITAL($mv) } et force le mat du couloir en { $count } coups : { $line }.
        [smothered] { CAPITAL($mv) } et force le mat à l’étouffée en { $count } coups : { $line }.
        [ladder] { CAPITAL($mv) } et force le mat de l’escalier en { $count } coups : { $line }.
       *[none] { CAPITAL($mv) } et force le mat en { $count } coups : { $line }.
    }
mates-task-any = { side-to-move } Trouve le mat le plus rapide.
mates-idea = Essaie d’abord tous les échecs, même ceux qui donnent une pièce. Où le roi peut-il aller ?
mates-wrong =
    { $count ->
        [one] { CAPITAL(side-definite) } répondent { $reply }, et tu ne peux plus faire mat au coup suivant.
       *[other] { CAPITAL(side-definite) } répondent { $reply }, et tu ne peux plus faire mat dans les { $count } coups qui restent.
    }

threats-label = Menaces
threats-name = une défense
threats-question = Que menacent { side-definite }, et comment l’empêcher ?
threats-headline-none = Aucune menace
threats-headline =
    { $count ->
        [one] { $count } menace
       *[other] { $count } menaces
    }, { $defences ->
        [0] aucune défense
        [one] { $defences } défense
       *[other] { $defences } défenses
    }
threats-mate =
    { $count ->
        [1] { CAPITAL(side-definite) } menacent de jouer { $mv }, qui fait échec et mat.
       *[other] { CAPITAL(side-definite) } menacent de jouer { $mv }, avec mat en { $count } coups.
    }
threats-material = { CAPITAL(side-definite) } menacent de jouer { $mv }, qui gagne { $prize }.
threats-takes = { $mv } et élimine l’attaquant
threats-moves-away = { $mv } et s’éloigne du danger
threats-blocks = { $mv } et bloque la ligne
threats-guards = { $mv } et défend le point faible
threats-makes-room = { $mv } et fait de la place au roi
threats-strikes-back = { $mv } et contre-attaque
threats-stops = { $mv } et arrête la menace
threats-saves = { $mv } et sauve { $saved }
threats-against = { $threat }, alors { $defence }
threats-to-mate = la menace était de faire mat
threats-to-win = la menace était de gagner { $prize }
threats-task = { side-to-move } Trouve la menace et arrête-la.
threats-idea = Imagine que c’est à l’adversaire de jouer. Que jouerait-il ?
threats-wrong = Ce coup n’arrête pas la menace.

guards-label = Défenseurs
guards-name = une attaque sur un défenseur
guards-question = Comment { side-definite } peuvent-ils se débarrasser d’un défenseur ?
guards-headline =
    { $count ->
        [0] Aucun défenseur à écarter
        [one] { $count } façon d’écarter un défenseur
       *[other] { $count } façons d’écarter un défenseur
    }
guards-mating-square =
    { $prep ->
        [de] de la case de mat { $square }
       *[none] la case de mat { $square }
    }
guards-takes = { $mv }, éliminant ainsi le défenseur { FORM($charge, prep: "de") }
guards-chases = { $mv } pour chasser { FORM($guard, at: "bare") } loin { FORM($charge, prep: "de", at: "bare") }
guards-lures = { $mv } pour dévier { FORM($guard, at: "bare") } de la défense { FORM($charge, prep: "de", at: "bare") }
guards-task = { side-to-move } Débarrasse-toi d’un défenseur, et gagne ce qu’il défend.
guards-idea = Cherche une pièce qui n’a qu’un défenseur. Peux-tu prendre ce défenseur, ou le faire bouger ?
guards-wrong-guarded = { CAPITAL($taker) } reprend, et rien ne reste sans défense.
guards-wrong = Après ce coup, chaque défenseur peut rester à sa place.

traps-label = Pièges
traps-name = un piège
traps-question = Comment { side-definite } peuvent-ils attaquer une pièce qui ne peut pas fuir ?
traps-headline =
    { $count ->
        [0] Aucun piège
        [one] { $count } piège
       *[other] { $count } pièges
    }
traps-trap = { $mv } et enferme { $prey }
traps-task = { side-to-move } Enferme une pièce.
traps-idea = Cherche une pièce qui n’a aucune case sûre où aller. Puis attaque-la.
traps-wrong-escapes = { CAPITAL($prey) } s’échappe en { $square }.
traps-wrong = Depuis { $square }, { $piece } n’enferme rien.

route-label = Parcours
route-question =
    { $several ->
        [yes] Comment { $piece } peut-{ FORM($piece, as: "piece-subject") } ramasser les étoiles au plus vite ?
       *[no] Comment { $piece } peut-{ FORM($piece, as: "piece-subject") } atteindre l’étoile au plus vite ?
    }
route-headline =
    { $count ->
        [one] { $count } coup
       *[other] { $count } coups
    }
route-there-already = { CAPITAL($piece) } y est déjà.
route-found =
    { $count ->
        [one] { CAPITAL($piece) } a besoin d’un seul coup : { $squares }.
       *[other] { CAPITAL($piece) } a besoin de { $count } coups : { $squares }.
    }
route-task =
    { $several ->
        [yes] Amène { $piece } sur chaque étoile avec le moins de coups possible.
       *[no] Amène { $piece } sur l’étoile avec le moins de coups possible.
    }
route-task-safe =
    { $several ->
        [yes] Amène { $piece } sur chaque étoile avec le moins de coups possible, sans jamais t’arrêter là où on pourrait { FORM($piece, as: "piece-object") } prendre.
       *[no] Amène { $piece } sur l’étoile avec le moins de coups possible, sans jamais t’arrêter là où on pourrait { FORM($piece, as: "piece-object") } prendre.
    }
route-collect =
    { $several ->
        [yes] Ramasse les étoiles avec { $piece }.
       *[no] Amène { $piece } sur l’étoile.
    }
route-collect-safe = { route-collect } Ne t’arrête jamais là où on pourrait { FORM($piece, as: "piece-object") } prendre.
route-collect-idea = Soulève la pièce. Les points montrent où elle peut aller.
route-choose-any = Au choix
route-choose-fewest = Au plus court
route-idea = Pars de l’étoile et fais le chemin à l’envers.
route-wrong-longer = Ce chemin demande { $count } coups. On peut y arriver en { $needed }.
route-wrong-piece = Ici, seule la pièce marquée se déplace.
route-wrong-takes = Ici, tu ne peux prendre qu’une pièce posée sur une étoile.
route-wrong-unsafe = Cette case n’est pas sûre : { $enemy } l’attaque.
route-wrong-dead-end = De là, tu ne pourrais pas atteindre toutes les étoiles. Essaie un autre chemin.

diagram-label = Diagramme
diagram-question = Un simple diagramme, sans réponse dessinée.

remark-no-target = Ajoutez une cible
remark-no-square = Aucune case ne convient
remark-no-focus = Quelle pièce ?
remark-no-goal = Posez une étoile
remark-no-route = Aucun chemin
remark-board-too-large = Échiquier trop grand
remark-mated = Échec et mat
remark-in-check = L’échec d’abord
remark-stopped = Recherche arrêtée
advice-turn-swapped = { CAPITAL(side-definite) } sont en échec : on considère donc que le trait est { side-dative }.
advice-no-target = Posez une pièce { color-feminine } sur l’échiquier pour servir de cible.
advice-closest =
    { $count ->
        [one] Voici les meilleures cases : chacune attaque { $count } pièce.
       *[other] Voici les meilleures cases : chacune attaque { $count } pièces.
    }
advice-none-close = Aucune case vide ne permet d’en attaquer une.
advice-too-many-targets = Au-delà de 64 cibles, les meilleures cases ne sont pas cherchées.
advice-no-focus = Cliquez sur la pièce qui vous intéresse.
advice-no-goal = Posez une étoile sur l’arrivée, ou jusqu’à { $limit } étoiles à ramasser.
advice-no-route = La pièce ne peut pas y arriver, quel que soit le nombre de coups.
advice-board-too-large = Les coups sont listés sur les échiquiers de 64×64 au plus. « Tout attaquer » pose la même question pour une seule pièce.
advice-mated = Le roi est en échec et il n’y a aucune parade.
advice-in-check = Le roi est en échec. Le mode « Échecs » liste les parades.
advice-stopped = Il y avait trop de coups à essayer : une réponse existe peut-être quand même.

illegal-turn = C’est { side-dative } de jouer.
illegal-into-check = Après ce coup, le roi serait mis en échec par { $checkers }.
illegal-castling = Le roi ne peut pas roquer ici. Le roi et la tour ne doivent pas avoir bougé, le chemin doit être libre, et le roi ne doit ni être en échec, ni traverser une case attaquée, ni arriver sur une case attaquée.
illegal-pattern =
    { CAPITAL($piece) } ne peut pas aller là. { $role ->
        [rook] Une tour se déplace en ligne droite, sans jamais sauter.
        [bishop] Un fou se déplace en diagonale, sans jamais sauter.
        [queen] Une dame se déplace en ligne droite ou en diagonale, sans jamais sauter.
        [knight] Un cavalier saute de deux cases dans une direction, puis d’une sur le côté.
        [king] Un roi ne fait qu’un pas à la fois.
       *[pawn] Un pion avance tout droit sur une case vide. Il ne prend qu’en diagonale, d’un pas vers l’avant.
    }
wrong-not-the-task = Ce n’est pas ce que demande la consigne. Relis-la.
wrong-is-taken = En { $square }, { $piece } peut se faire prendre par { $taker }.
wrong-caught-already = Cette pièce était déjà coincée sur une ligne.
wrong-idle = Depuis { $square }, { $piece } n’attaque rien. Il y a un coup plus fort.
wrong-weaker = Depuis { $square }, { $piece } attaque { $targets }, mais il y a un coup plus fort.

square-unattacked = { $square } : aucune pièce n’attaque cette case.
square-attacked-by-white =
    { $count ->
        [0] { $square } : les Blancs n’attaquent pas cette case.
       *[other] { $square } : les Blancs attaquent cette case avec { $attackers }.
    }
square-attacked-by-black =
    { $count ->
        [0] Les Noirs ne l’attaquent pas.
       *[other] Les Noirs l’attaquent avec { $attackers }.
    }
square-piece-attacked =
    { $count ->
        [0] { CAPITAL($piece) } n’est pas attaqué{ FORM($piece, as: "piece-ending") }.
       *[other] { CAPITAL($piece) } est attaqué{ FORM($piece, as: "piece-ending") } par { $attackers }.
    }
square-piece-defended =
    { $count ->
        [0] { CAPITAL(FORM($piece, as: "piece-subject")) } n’est pas défendu{ FORM($piece, as: "piece-ending") }.
       *[other] { CAPITAL(FORM($piece, as: "piece-subject")) } est défendu{ FORM($piece, as: "piece-ending") } par { $defenders }.
    }
square-exchange =
    { $goes_on ->
        [yes] { CAPITAL($captures) }, et ainsi de suite
       *[no] { CAPITAL($captures) }
    } : { side-definite } gagnent { $points ->
        [one] { $points } point
       *[other] { $points } points
    }.
exchange-takes = { role-definite } prend
exchange-takes-back = { role-definite } reprend

level-easy = Facile
level-medium = Moyen
level-hard = Difficile
