### Model-translated from the English file of this name, which has the notes for translators.

mistake-put = { $played } pone { $piece } donde { $taker } puede capturarl{ FORM($piece, as: "role-ending") }.
mistake-left = { $played } deja { $piece } donde { $taker } puede capturarl{ FORM($piece, as: "role-ending") }.
mistake-allowed-mate =
    { $count ->
        [1] { $played } permite a las { side-word } dar jaque mate con { $reply }.
       *[other] { $played } permite a las { side-word } jugar { $reply } y dar mate en { $count }.
    }
mistake-missed-mate =
    { $count ->
        [1] { $played } deja escapar { $better }, que es jaque mate.
       *[other] { $played } deja escapar { $better }, que da mate en { $count }.
    }
mistake-allowed-tactic = { $played } permite { $tactic }: { $reply } gana { $prize }.
mistake-allowed-loss = { $played } permite a las { side-word } jugar { $reply } y ganar { $prize }.
mistake-missed-tactic = { $played } deja escapar { $tactic }: { $better } gana { $prize }.
mistake-missed-win = { $played } deja escapar { $better }, que gana { $prize }.
mistake-missed-some-mate =
    { $count ->
        [1] { $played } deja escapar un jaque mate en una jugada.
       *[other] { $played } deja escapar un mate en { $count }.
    }
mistake-missed-some-tactic = { $played } deja escapar { $tactic } para ganar { $prize }.
mistake-missed-some-win = { $played } deja escapar una forma de ganar { $prize }.
mistake-better = Era mejor { $better }.

mistake-note = En la partida, aquí se jugó { $played }.
mistake-remark = Esa jugada fue de { FORM($player, as: "side-definite") }.
mistake-task = { side-to-move } Encuentra una jugada mejor.
review-lesson-title = Errores de nuestras partidas
review-lesson-title-of-player = Errores de las partidas de { $player }

habit-hung-piece = Dejó una pieza colgada
habit-allowed-mate = Permitió un jaque mate
habit-missed-mate = No vio un jaque mate
habit-allowed-tactic = Permitió { $tactic }
habit-allowed-loss = Permitió una combinación ganadora
habit-missed-tactic = No vio { $tactic }
habit-missed-capture = No vio que podía capturar una pieza
habit-missed-win = No vio una combinación ganadora
review-summary =
    { $mistakes ->
        [0] Ningún error
        [one] { $mistakes } error
       *[other] { $mistakes } errores
    } en { $games ->
        [one] { $games } partida
       *[other] { $games } partidas
    }{ $repeats ->
        [0] { "." }
        [one] ; { $repeats } de ellos está repetido.
       *[other] ; { $repeats } de ellos están repetidos.
    }

review-pending = Buscando errores…
review-not-offered = Los errores se buscan en partidas de hasta { $limit } jugadas, en tableros de hasta 64×64.
review-material = Material
review-graph = Quién tiene más material, jugada a jugada. Los puntos son errores.
review-next =
    { $count ->
        [0] No se ven
            errores
       *[other] Siguiente error
            ({ $count } en total)
    }
review-next-tip = Tecla: N
review-show = ▶ Verlo
review-title = Revisar a un jugador
review-about = Recorre las partidas de un jugador y cuenta en qué falla más a menudo.
review-confirm = Revisar
review-habits-title = Los errores más frecuentes
review-habits-title-of-player = En qué falla más { $player }
review-share = Frecuencia
review-lesson-about = Cada error marcado se convierte en un ejercicio de una lección nueva.
review-none-ticked = Marca al menos un tipo de error.
review-make-lesson = Crear lección
review-lesson-made =
    { $count ->
        [one] De los errores salió { $count } ejercicio.
       *[other] De los errores salieron { $count } ejercicios.
    }
