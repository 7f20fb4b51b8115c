### Model-translated from the English file of this name, which has the notes for translators.

group-danger = Peligro
group-tactics = Táctica
group-more = Más

attack-all-label = Atacar todo
attack-all-question =
    { $color ->
        [white] ¿Desde dónde ataca { role-indefinite } a todas las piezas negras?
       *[black] ¿Desde dónde ataca { role-indefinite } a todas las piezas blancas?
    }
attack-all-headline =
    { $count ->
        [one] { $count } casilla
       *[other] { $count } casillas
    }
attack-all-headline-endless = Infinitas casillas
attack-all-square = Desde { $square }, { role-definite } ataca { FORM($targets, case: "a") }.
attack-all-stretch = Desde cualquier casilla entre { $from } y { $to }, { role-definite } ataca { FORM($targets, case: "a") }.
attack-all-endless =
    Desde { $from }, o desde cualquier casilla más { $direction ->
        [up] arriba
        [down] abajo
        [left] a la izquierda
        [right] a la derecha
        [up-left] arriba y a la izquierda
        [up-right] arriba y a la derecha
        [down-left] abajo y a la izquierda
       *[down-right] abajo y a la derecha
    }, { role-definite } ataca { FORM($targets, case: "a") }.
attack-all-task =
    { $color ->
        [white] Encuentra todas las casillas desde las que { role-indefinite } { role-color } atacaría a todas las piezas negras.
       *[black] Encuentra todas las casillas desde las que { role-indefinite } { role-color } atacaría a todas las piezas blancas.
    }
attack-all-idea = Elige un objetivo y busca desde qué casillas se le ataca. Luego pruébalas con los demás.
attack-all-wrong-full = Hay una pieza en { $square }. Elige una casilla vacía.
attack-all-wrong-misses =
    { $hit_count ->
        [0] Desde { $square }, { role-definite } no ataca { FORM($missed, case: "a", negated: "yes") }.
       *[other] Desde { $square }, { role-definite } ataca { FORM($hit, case: "a") }, pero no { FORM($missed, case: "a", negated: "yes") }.
    }

captures-label = Capturas
captures-question = ¿Qué puede capturar { $piece }?
captures-headline =
    { $count ->
        [one] { $count } captura
       *[other] { $count } capturas
    }
captures-capture = { CAPITAL($piece) } puede capturar { $target }.
captures-task = Encuentra todas las piezas que { $piece } puede capturar.
captures-idea = Sigue cada línea de la pieza hasta lo primero que encuentre.
captures-wrong-empty = En { $square } no hay nada que capturar.
captures-wrong-own = Una pieza no puede capturar otra de su bando.
captures-wrong-blocked = { CAPITAL($blocker) } está en medio.
captures-wrong-unreached = { CAPITAL($piece) } no ataca { $square }.

control-label = Control
control-question = ¿Cuántas veces ataca cada bando cada casilla?
control-headline = Control: blancas { $white }, negras { $black }
control-headline-pieces =
    { $count ->
        [one] { $count } pieza
       *[other] { $count } piezas
    }
control-attack =
    { $count ->
        [one] { CAPITAL($piece) } ataca { $count } casilla.
       *[other] { CAPITAL($piece) } ataca { $count } casillas.
    }
control-attack-endless = { CAPITAL($piece) } ataca infinitas casillas.

hanging-label = Colgadas
hanging-name = una captura
hanging-question = ¿Qué piezas se pueden ganar?
hanging-headline =
    { $count ->
        [0] Nada en peligro
        [one] { $count } pieza en peligro
       *[other] { $count } piezas en peligro
    }
hanging-headline-one =
    { $wins ->
        [0] 1 pieza en peligro, pero no perdida
       *[other] Se puede ganar 1 pieza
    }
hanging-headline-wins =
    { $wins ->
        [0] { $count } en peligro: ninguna perdida
        [one] { $count } en peligro: se gana { $wins }
       *[other] { $count } en peligro: se ganan { $wins }
    }
hanging-free = { $piece } está colgad{ FORM($piece, as: "role-ending") }: { $taker } puede capturarl{ FORM($piece, as: "role-ending") }
hanging-outgunned = { $piece } no está bien defendid{ FORM($piece, as: "role-ending") }: { $taker } puede capturarl{ FORM($piece, as: "role-ending") }
hanging-task = { side-to-move } Captura una pieza y gana más de lo que pierdes.
hanging-win-task = { side-to-move } Gana algo capturando una pieza.
hanging-idea = Con cada pieza que puedas capturar, pregúntate quién recapturaría.
hanging-wrong-no-capture = Esa jugada no captura nada.
hanging-wrong-even = { CAPITAL($taker) } recaptura, y solo es un cambio igualado.
hanging-wrong-loses =
    { $points ->
        [one] { CAPITAL($taker) } recaptura, y pierdes { $points } punto.
       *[other] { CAPITAL($taker) } recaptura, y pierdes { $points } puntos.
    }

checks-label = Jaques
checks-question = ¿Cómo pueden las { side-word } dar jaque o salir de él?
checks-headline =
    { $count ->
        [0] Sin jaques
        [one] { $count } jaque
       *[other] { $count } jaques
    }
checks-headline-mates =
    { $count ->
        [one] { $count } jugada da mate
       *[other] { $count } jugadas dan mate
    }
checks-headline-escapes =
    { $count ->
        [one] { $count } salida del jaque
       *[other] { $count } salidas del jaque
    }
checks-check = { $mv } con jaque
checks-mate = { $mv } y es jaque mate
checks-escape-takes = { $mv } y elimina así la pieza que daba jaque
checks-escape-blocks = { $mv } y tapa el jaque
checks-escape-steps = el rey escapa a { $square }
checks-choose-check = Dar jaque
checks-choose-mate = Dar mate
checks-choose-escape = Salir del jaque
checks-task-check = { side-to-move } Da jaque.
checks-task-mate = { side-to-move } Da jaque mate.
checks-task-escape = { side-to-move } Sal del jaque.
checks-idea-check = Busca las casillas desde las que se puede atacar al rey.
checks-idea-mate = Mira cada jaque. ¿Puede el rey huir, capturar o taparse?
checks-idea-escape = Hay tres formas: capturar al atacante, tapar el jaque o apartarse.
checks-wrong-no-check = Desde { $square }, { $piece } no ataca al rey rival.
checks-wrong-not-mate = Es jaque, pero { $piece } puede ir a { $square }.
checks-wrong-not-in-check = Tu rey no estaba en jaque.

forks-label = Horquillas
forks-name = una horquilla
forks-question = ¿Cómo pueden las { side-word } atacar dos piezas a la vez?
forks-headline =
    { $count ->
        [0] Sin horquillas
        [one] { $count } horquilla
       *[other] { $count } horquillas
    }
forks-headline-only-unsafe = Sin horquilla segura
forks-headline-unsafe-wins =
    { $count ->
        [one] Solo gana una horquilla no segura
       *[other] Solo ganan horquillas no seguras
    }
forks-show-unsafe = Ver también las no seguras
forks-fork = { $mv } y ataca a la vez { FORM($targets, case: "a") }
forks-unsafe = { CAPITAL($fork) }, pero ahí pueden capturar esa pieza.
forks-task = { side-to-move } Haz una horquilla.
forks-win-task = { side-to-move } Gana material con una horquilla.
forks-idea = Busca dos piezas que se puedan atacar desde una misma casilla.
forks-wrong-none = Desde { $square }, { $piece } no ataca nada.
forks-wrong-one = Desde { $square }, { $piece } solo ataca { FORM($target, case: "a") }. Para una horquilla hay que atacar dos piezas.
forks-wrong-defended = Desde { $square }, { $piece } ataca { FORM($targets, case: "a") }, pero no puede ganar { FORM($defended, negated: "yes") }: el rival recapturaría.

pins-label = Clavadas
pins-name = una clavada
pins-question = ¿Qué piezas no pueden apartarse porque tapan a otra más valiosa?
pins-headline =
    { $count ->
        [0] Sin clavadas
        [one] { $count } clavada
       *[other] { $count } clavadas
    }
pins-standing = { $slider } clava { FORM($front, case: "a") } contra { $back }
pins-made = { $mv } y clava { FORM($front, case: "a") } contra { $back }
pins-uncovered = { $mv }, y así { $slider } clava { FORM($front, case: "a") } contra { $back }
pins-attacked = { $mv } y ataca { FORM($front, case: "a") }, que está clavad{ FORM($front, as: "role-ending") }
pins-tag = clav.
pins-task = { side-to-move } Haz una clavada.
pins-task-attack = { side-to-move } Ataca otra vez la pieza clavada y gánala.
pins-choose-pin = Clavar
pins-choose-attack = Atacar la pieza clavada
pins-win-task = { side-to-move } Gana material con una clavada.
pins-idea = Busca dos piezas rivales en una misma línea, con la más valiosa detrás.
pins-idea-attack = Una pieza clavada no puede huir. Trae otro atacante: cuanto menos valga, mejor.
pins-wrong-attack = Desde { $square }, { $piece } no ataca ninguna pieza clavada.
pins-wrong-holds = Así atacas la pieza clavada, pero todavía se puede salvar.
pins-wrong = Desde { $square }, { $piece } no ataca ninguna pieza que tenga detrás otra más valiosa.

skewers-label = Enfiladas
skewers-name = una enfilada
skewers-question = ¿Qué piezas tienen que huir y abandonar a la de detrás?
skewers-headline =
    { $count ->
        [0] Sin enfiladas
        [one] { $count } enfilada
       *[other] { $count } enfiladas
    }
skewers-standing = { $slider } hace una enfilada { FORM($front, case: "a") }, con { $back } detrás
skewers-made = { $mv } y hace una enfilada { FORM($front, case: "a") }, con { $back } detrás
skewers-uncovered = { $mv }, y así { $slider } hace una enfilada { FORM($front, case: "a") }, con { $back } detrás
skewers-task = { side-to-move } Haz una enfilada.
skewers-win-task = { side-to-move } Gana material con una enfilada.
skewers-idea = Busca dos piezas rivales en una misma línea, con la más valiosa delante.
skewers-wrong = Desde { $square }, { $piece } no hace huir a ninguna pieza que tenga otra detrás.

discoveries-label = Descubiertas
discoveries-name = un ataque a la descubierta
discoveries-question = ¿Cómo pueden las { side-word } atacar a la descubierta?
discoveries-headline =
    { $count ->
        [0] Sin descubiertas
        [one] { $count } descubierta
       *[other] { $count } descubiertas
    }
discoveries-one = { $mv }, y así { $slider } ataca { FORM($target, case: "a") }
discoveries-several = { $piece } va a { $squares }, y así { $slider } ataca { FORM($target, case: "a") }
discoveries-task = { side-to-move } Haz un ataque a la descubierta.
discoveries-win-task = { side-to-move } Gana material con un ataque a la descubierta.
discoveries-idea = Busca una pieza tuya que tape a tu torre, a tu alfil o a tu dama.
discoveries-wrong = Salir de { $square } no abre ninguna línea hacia una pieza que valga la pena atacar.

mates-label = Mates
mates-name = un mate
mates-question = ¿Pueden las { side-word } forzar el mate en tres jugadas o menos?
mates-headline-none = No hay mate en tres
mates-headline =
    { $ways ->
        [one] Mate en { $count }
       *[other] Mate en { $count }, de { $ways } formas
    }
mates-at-once =
    { $name ->
        [back-rank] { CAPITAL($mv) } y es jaque mate: el mate del pasillo.
        [smothered] { CAPITAL($mv) } y es jaque mate: el mate de la coz.
        [ladder] { CAPITAL($mv) } y es jaque mate: el mate de la escalera.
       *[none] { CAPITAL($mv) } y es jaque mate.
    }
mates-forced =
    { $name ->
        [back-rank] { CAPITAL($mv) } y fuerza el mate del pasillo en { $count } jugadas: { $line }.
        [smothered] { CAPITAL($mv) } y fuerza el mate de la coz en { $count } jugadas: { $line }.
        [ladder] { CAPITAL($mv) } y fuerza el mate de la escalera en { $count } jugadas: { $line }.
       *[none] { CAPITAL($mv) } y fuerza el mate en { $count } jugadas: { $line }.
    }
mates-task-any = { side-to-move } Encuentra el jaque mate más rápido.
mates-idea = Prueba primero todos los jaques, aunque entregues una pieza. ¿Adónde puede ir el rey?
mates-wrong =
    { $count ->
        [one] Las { side-word } responden { $reply }, y ya no puedes dar mate en la siguiente jugada.
       *[other] Las { side-word } responden { $reply }, y ya no puedes dar mate en { $count } jugadas más.
    }

threats-label = Amenazas
threats-name = una defensa
threats-question = ¿Qué amenazan las { side-word }, y cómo se evita?
threats-headline-none = Sin amenazas
threats-headline =
    { $count ->
        [one] { $count } amenaza
       *[other] { $count } amenazas
    }, { $defences ->
        [0] sin defensa
        [one] { $defences } defensa
       *[other] { $defences } defensas
    }
threats-mate =
    { $count ->
        [1] Las { side-word } amenazan { $mv }, que es jaque mate.
       *[other] Las { side-word } amenazan { $mv }, con mate en { $count }.
    }
threats-material = Las { side-word } amenazan { $mv }, que gana { $prize }.
threats-takes = { $mv } y elimina al atacante
threats-moves-away = { $mv } y se aparta del peligro
threats-blocks = { $mv } y corta la línea
threats-guards = { $mv } y defiende el punto débil
threats-makes-room = { $mv } y le hace sitio al rey
threats-strikes-back = { $mv } y contraataca
threats-stops = { $mv } y para la amenaza
threats-saves = { $mv } y salva { FORM($saved, case: "a") }
threats-against = { $threat }, así que { $defence }
threats-to-mate = la amenaza era dar jaque mate
threats-to-win = la amenaza era ganar { $prize }
threats-task = { side-to-move } Encuentra la amenaza y evítala.
threats-idea = Imagina que le toca al rival. ¿Qué jugaría?
threats-wrong = Eso no evita la amenaza.

guards-label = Defensores
guards-name = un ataque al defensor
guards-question = ¿Cómo pueden las { side-word } librarse de un defensor?
guards-headline =
    { $count ->
        [0] Sin defensor que quitar
        [one] { $count } forma de quitar un defensor
       *[other] { $count } formas de quitar un defensor
    }
guards-mating-square = { article-feminine } casilla de mate { $square }
guards-takes = { $mv } y elimina así al defensor { FORM($charge, case: "de") }
guards-chases = { $mv } para ahuyentar { FORM($guard, case: "a") }, que defiende { $charge }
guards-lures = { $mv } para desviar { FORM($guard, case: "a") }, que defiende { $charge }
guards-task = { side-to-move } Elimina a un defensor y gana lo que defiende.
guards-idea = Busca una pieza que solo tenga un defensor. ¿Puedes capturarlo u obligarlo a moverse?
guards-wrong-guarded = { CAPITAL($taker) } recaptura, y nada queda sin defensa.
guards-wrong = Después de eso, todos los defensores pueden quedarse donde están.

traps-label = Atrapadas
traps-name = una encerrona
traps-question = ¿Cómo pueden las { side-word } atacar una pieza que no puede escapar?
traps-headline =
    { $count ->
        [0] Nada que atrapar
        [one] { $count } encerrona
       *[other] { $count } encerronas
    }
traps-trap = { $mv } y atrapa { FORM($prey, case: "a") }
traps-task = { side-to-move } Atrapa una pieza.
traps-idea = Busca una pieza que no tenga ninguna casilla segura adonde ir. Luego atácala.
traps-wrong-escapes = { CAPITAL($prey) } se escapa a { $square }.
traps-wrong = Desde { $square }, { $piece } no atrapa nada.

route-label = Ruta
route-question =
    { $several ->
        [yes] ¿Cómo puede { $piece } recoger las estrellas cuanto antes?
       *[no] ¿Cómo puede { $piece } llegar a la estrella cuanto antes?
    }
route-headline =
    { $count ->
        [one] { $count } jugada
       *[other] { $count } jugadas
    }
route-there-already = { CAPITAL($piece) } ya está ahí.
route-found =
    { $count ->
        [one] { CAPITAL($piece) } necesita { $count } jugada: { $squares }.
       *[other] { CAPITAL($piece) } necesita { $count } jugadas: { $squares }.
    }
route-task =
    { $several ->
        [yes] Lleva { $piece } a todas las estrellas con el menor número de jugadas.
       *[no] Lleva { $piece } a la estrella con el menor número de jugadas.
    }
route-task-safe =
    { $several ->
        [yes] Lleva { $piece } a todas las estrellas con el menor número de jugadas, sin parar donde puedan capturarl{ FORM($piece, as: "role-ending") }.
       *[no] Lleva { $piece } a la estrella con el menor número de jugadas, sin parar donde puedan capturarl{ FORM($piece, as: "role-ending") }.
    }
route-collect =
    { $several ->
        [yes] Recoge las estrellas con { $piece }.
       *[no] Lleva { $piece } a la estrella.
    }
route-collect-safe = { route-collect } No pares nunca donde puedan capturarl{ FORM($piece, as: "role-ending") }.
route-collect-idea = Levanta la pieza. Los puntos muestran adónde puede ir.
route-choose-any = Ruta libre
route-choose-fewest = La más corta
route-idea = Empieza por la estrella y ve hacia atrás.
route-wrong-longer = Por ahí son { $count } jugadas. Se puede hacer en { $needed }.
route-wrong-piece = Aquí solo se mueve la pieza marcada.
route-wrong-takes = Aquí solo puedes capturar una pieza que esté sobre una estrella.
route-wrong-unsafe = Esa casilla no es segura: { $enemy } la ataca.
route-wrong-dead-end = Desde ahí no podrías llegar a todas las estrellas. Prueba otro camino.

diagram-label = Diagrama
diagram-question = Un diagrama sin más, sin la respuesta dibujada.

remark-no-target = Pon un objetivo
remark-no-square = Ninguna casilla ataca todo
remark-no-focus = Elige una pieza
remark-no-goal = Pon una estrella
remark-no-route = No hay ruta
remark-board-too-large = Tablero demasiado grande
remark-mated = Jaque mate
remark-in-check = Primero, el jaque
remark-stopped = Búsqueda detenida
advice-turn-swapped = Las { side-word } están en jaque, así que se entiende que les toca jugar.
advice-no-target =
    Pon en el tablero una pieza { $color ->
        [white] blanca
       *[black] negra
    } a la que apuntar.
advice-closest =
    { $count ->
        [one] Estas son las que más se acercan: cada una ataca { $count } pieza.
       *[other] Estas son las que más se acercan: cada una ataca { $count } piezas.
    }
advice-none-close = No se ataca a ninguna desde una casilla vacía.
advice-too-many-targets = Con más de 64 objetivos no se buscan las casillas que más se acercan.
advice-no-focus = Haz clic en la pieza por la que quieres preguntar.
advice-no-goal = Pon una estrella en la meta, o hasta { $limit } estrellas para recoger.
advice-no-route = La pieza no puede llegar ahí, por muchas jugadas que haga.
advice-board-too-large = Las jugadas se enumeran en tableros de hasta 64×64. «Atacar todo» pregunta lo mismo para una sola pieza.
advice-mated = El rey está en jaque y no tiene salida.
advice-in-check = El rey está en jaque ahora. «Jaques» muestra las salidas.
advice-stopped = Había demasiado que probar, así que aún podría haber una respuesta.

illegal-turn = Les toca a las { side-word }.
illegal-into-check = Después de eso, el rey recibiría jaque { FORM($checkers, case: "de") }.
illegal-castling = El rey no puede enrocarse aquí. Ni el rey ni la torre pueden haberse movido, el camino debe estar libre, y el rey no puede estar en jaque, pasar por una casilla atacada ni quedar en jaque.
illegal-pattern =
    { CAPITAL($piece) } no puede ir ahí. { $role ->
        [rook] La torre se mueve en línea recta y nunca salta.
        [bishop] El alfil se mueve en diagonal y nunca salta.
        [queen] La dama se mueve en línea recta o en diagonal y nunca salta.
        [knight] El caballo salta dos casillas en una dirección y una hacia un lado.
        [king] El rey da un solo paso cada vez.
       *[pawn] El peón avanza recto a una casilla vacía. Solo captura en diagonal, una casilla hacia delante.
    }
wrong-not-the-task = Eso no es lo que se pide. Lee otra vez el enunciado.
wrong-is-taken = En { $square }, { $piece } puede ser capturad{ FORM($piece, as: "role-ending") } por { $taker }.
wrong-caught-already = Esa pieza ya estaba sujeta en una línea.
wrong-idle = Desde { $square }, { $piece } no ataca nada. Hay una jugada más fuerte.
wrong-weaker = Desde { $square }, { $piece } ataca { FORM($targets, case: "a") }, pero hay una jugada más fuerte.

square-unattacked = { $square }: ninguna pieza ataca esta casilla.
square-attacked-by-white =
    { $count ->
        [0] { $square }: las blancas no la atacan.
       *[other] { $square }: las blancas la atacan con { $attackers }.
    }
square-attacked-by-black =
    { $count ->
        [0] Las negras no la atacan.
       *[other] Las negras la atacan con { $attackers }.
    }
square-piece-attacked =
    { $count ->
        [0] { CAPITAL($piece) } no está atacad{ FORM($piece, as: "role-ending") }.
       *[other] { CAPITAL($piece) } está atacad{ FORM($piece, as: "role-ending") } por { $attackers }.
    }
square-piece-defended =
    { $count ->
        [0] No está defendid{ FORM($piece, as: "role-ending") }.
       *[other] Está defendid{ FORM($piece, as: "role-ending") } por { $defenders }.
    }
square-exchange =
    { $goes_on ->
        [yes] { CAPITAL($captures) }, etcétera:
       *[no] { CAPITAL($captures) }:
    } las { side-word } ganan { $points ->
        [one] { $points } punto
       *[other] { $points } puntos
    }.
exchange-takes = { role-definite } captura
exchange-takes-back = { role-definite } recaptura

level-easy = Fácil
level-medium = Medio
level-hard = Difícil
