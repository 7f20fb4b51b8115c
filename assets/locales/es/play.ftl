### Model-translated from the English file of this name, which has the notes for translators.

game-board-too-large = Una partida necesita un tablero de { $limit } por { $limit } casillas como máximo.
game-needs-both-sides = Una partida necesita una pieza blanca y una pieza negra.
game-computer-thinks = El ordenador está pensando…
game-in-check = { side-to-move } ¡El rey está atacado!
game-checkmate = ¡Jaque mate! Ganan las { side-word }.
game-promoted = Las { side-word } han llevado un peón a salvo hasta el otro lado, y ganan.
game-all-taken = Las { side-word } lo han capturado todo, y ganan.
game-no-move = Las { side-word } no pueden mover, así que nadie gana. Eso se llama ahogado.
game-stalemate = Ahogado: las { side-word } no pueden mover y no están en jaque. Son tablas.
game-repetition = Se ha dado tres veces la misma posición. Son tablas por repetición.
game-fifty-moves = Cada bando ha hecho cincuenta jugadas sin capturar ni mover un peón. Son tablas por la regla de las cincuenta jugadas.
game-too-few-pieces = No quedan piezas suficientes para dar jaque mate. Son tablas.
game-warning-mate =
    { $count ->
        [1] Entonces las { side-word } podrían dar jaque mate.
       *[other] Entonces las { side-word } podrían dar jaque mate en { $count } jugadas.
    }
game-warning-takes = Entonces { $attacker } podría capturar { $piece }.
game-warning-promotes = Entonces las { side-word } podrían ganar la partida, hagas lo que hagas.
game-warning-wins = Entonces las { side-word } podrían ganar { $prize }.
game-sure = ¿Lo tienes claro?
game-won = Has ganado. ¡Bien jugado!
game-over = Fin de la partida
game-take-back = Deshacer
game-play-on = Sí, seguir
game-review = Revisar la partida
game-again = Otra partida
game-opponent = Jugar contra el ordenador
game-friend = Jugar contra un amigo
game-side = Juegas con
game-goal = Objetivo
game-helper = Preguntar «¿Lo tienes claro?» tras un error
game-cannot-be-played = Esta página no se puede jugar
game-goes-on-title = Hay una partida en marcha
game-goes-on-text = ¿Seguir con ella, o empezar otra desde esta posición?
game-carry-on = Seguir
game-new = Nueva partida
game-tick = Partida
game-tick-tip = El alumno juega esta posición hasta el final, contra el ordenador o un amigo.
goal-mate = Jaque mate
goal-promote = Coronar un peón
goal-take-all = Capturar todo
goal-mate-rule = Da jaque mate para ganar.
goal-promote-rule = Gana el primer peón que llegue al otro lado sin que lo capturen enseguida. También se gana capturándolo todo.
goal-take-all-rule = Captura todo lo que tiene el rival. Los reyes no cuentan.
strength-beginner = Inicial
strength-easy = Fácil
strength-medium = Medio
strength-strong = Fuerte
game-play-whole = Jugar partida completa
