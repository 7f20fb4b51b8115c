### Model-translated from the English file of this name, which has the notes for translators.

limit-pages = Una lección admite como máximo { $limit } páginas, así que no se añadió ninguna.
limit-pieces = Un tablero admite como máximo { $limit } piezas.
limit-stars = Una ruta tiene como máximo { $limit } estrellas.
limit-marks = Una página admite como máximo { $limit } flechas, círculos y rótulos.
stars-need-route = Las estrellas son del modo Ruta.
board-has-no-room = En este tablero no hay sitio para { $things }. Con Deshacer vuelve todo.
dropped-pieces =
    { $count ->
        [one] { $count } pieza
       *[other] { $count } piezas
    }
dropped-stars =
    { $count ->
        [one] { $count } estrella
       *[other] { $count } estrellas
    }
dropped-marks =
    { $count ->
        [one] { $count } marca
       *[other] { $count } marcas
    }
dropped-moves =
    { $count ->
        [one] { $count } jugada
       *[other] { $count } jugadas
    }
limit-moves = Una página admite como máximo { $limit } jugadas.
moves-went =
    { $count ->
        [one] { $first } ya no se puede jugar, así que se quitó. Con Deshacer vuelve.
       *[other] { $first } ya no se puede jugar, así que se quitaron { $count } jugadas. Con Deshacer vuelven.
    }

question-with-side = { side-to-move } { $question }
task-mate-in =
    { $count ->
        [one] { side-to-move } Da jaque mate en { $count } jugada.
       *[other] { side-to-move } Da jaque mate en { $count } jugadas.
    }
task-best-move = { side-to-move } Encuentra la mejor jugada.
stored-line = { CAPITAL($mv) }: { $notation }.
solutions-headline =
    { $count ->
        [one] { $count } solución
       *[other] { $count } soluciones
    }
exercise-line-broken = Una solución ya no sirve: { $mv } no es legal.
exercise-search-stopped = La búsqueda se detuvo, así que este ejercicio no se puede practicar. Simplifícalo.
exercise-mode-has-no-task = Este ejercicio no tiene respuesta: este modo no pide nada. Elige otro, o juega la solución con Hacer jugadas.
exercise-has-no-right-move = Este ejercicio no tiene respuesta correcta. Juega una, o marca una de sus jugadas como correcta.
exercise-has-no-answer = Este ejercicio no tiene respuesta.
doubt-loses =
    { $is_mate ->
        [yes] Este ejercicio falla: tras { $mv }, las { side-word } reciben mate. { $line }
       *[no] Este ejercicio falla: tras { $mv }, las { side-word } pierden { $prize }. { $line }
    }
doubt-stalemate = Este ejercicio falla: { $mv } acaba en ahogado.
doubt-wins-nothing = { $mv } cuenta como correcta, pero no gana nada. { $line }
doubt-mate =
    { $count ->
        [1] Hay una jugada mejor que la solución: { $mv } es jaque mate.
       *[other] Hay una jugada mejor que la solución: { $mv } da mate en { $count }.
    }
doubt-better = Hay una jugada mejor que la solución: { $mv } gana { $prize }.
line-not-kept-in-exercise = Las jugadas de esta página pasarían a ser su solución. Desmarca Ejercicio para conservar la línea.
generated-lesson-title = { $mode }: { $level }
page-name-exercise = Ejercicio
generated-title = { $mode } { $number }

practice-no-answer = Este ejercicio no tiene respuesta, así que no cuenta.
practice-search-stopped = Búsqueda detenida: había demasiado que probar, así que este ejercicio no cuenta.
practice-all-found =
    { $count ->
        [1] Es la única.
        [2] Has encontrado las dos.
       *[other] Has encontrado las { $count }.
    }
practice-more-to-find =
    { $count ->
        [one] Queda { $count } por encontrar.
       *[other] Quedan { $count } por encontrar.
    }
practice-played = { CAPITAL($mv) }.
practice-played-mate = { CAPITAL($mv) } y es jaque mate.
practice-reply = Las { side-word } responden: { $mv }.
practice-has-other-reply = Ahora inténtalo contra otra defensa.
practice-wrong-line = La respuesta a eso es { $line }.
practice-move-again = Te toca otra vez.
practice-mate-left =
    { $count ->
        [1] Ahora da jaque mate.
       *[other] Ahora da mate en { $count }.
    }
as-good-mates =
    { $count ->
        [1] { $mv } es jaque mate.
       *[other] { $mv } da mate en { $count }.
    }
as-good-wins = { $mv } gana { $prize }.
as-good-go-on = No es un error. Ahora busca la jugada que pide el enunciado.
wrong-stalemate = Es ahogado: las { side-word } no pueden mover y no están en jaque, así que son tablas.
wrong-punished = { practice-reply } Pierdes { $prize }.
wrong-mated =
    { $count ->
        [1] { practice-reply } Es jaque mate.
       *[other] { practice-reply } Eso lleva al jaque mate.
    }
wrong-taken = { CAPITAL($taker) } captura { $piece }.
wrong-taken-in-trade = { CAPITAL($taker) } captura { $piece }, y al final pierdes { $prize }.
wrong-wins-less = Otra jugada gana más.
practice-route-left =
    { $count ->
        [0] Has llegado con el menor número de jugadas.
        [one] Queda { $count } jugada.
       *[other] Quedan { $count } jugadas.
    }
practice-stars-left =
    { $count ->
        [0] Has recogido todas las estrellas.
        [one] Queda { $count } estrella.
       *[other] Quedan { $count } estrellas.
    }
practice-route-stopped = Desde ahí había demasiado que probar, así que esa jugada puede estar bien o mal. Prueba otra.
hint-best-move = Mira primero los jaques, luego las capturas y después las amenazas.
hint-read-the-task = Lee otra vez el enunciado. Luego mira tus piezas una por una.
hint-file = Mira la columna { $file }.
hint-x = Mira donde x vale { $x }.
hint-square = Prueba { $square }.
hint-piece = Mueve { $piece }.
hint-move = { CAPITAL($mv) }. ¡Haz esa jugada!
hint-follow-the-arrow = Sigue la flecha.
hint-route-length =
    { $count ->
        [one] Desde aquí hace falta { $count } jugada.
       *[other] Desde aquí hacen falta { $count } jugadas.
    }

mined-lesson-title = Ejercicios de nuestras partidas
mined-lesson-title-of-player = Ejercicios de las partidas de { $player }
mined-title = Jugada { $number }
mined-title-in-game = { $game }, jugada { $number }
mined-note-ended = Partida { $game }. La partida terminó aquí.
mined-note-found = Partida { $game }. { FORM($player, as: "side-as-player") } lo encontró.
mined-note-as-good = Partida { $game }. { FORM($player, as: "side-as-player") } encontró otra forma.
mined-note-missed = Partida { $game }. { FORM($player, as: "side-as-player") } no lo vio y jugó { $played }.
mined-no-such-player = En ninguna partida juega nadie con el nombre «{ $player }».
mined-summary =
    { $exercises ->
        [one] Se encontró { $exercises } ejercicio
       *[other] Se encontraron { $exercises } ejercicios
    } en { $games ->
        [one] { $games } partida
       *[other] { $games } partidas
    }.
mined-summary-with-skipped =
    { $skipped ->
        [one] { mined-summary } No se buscó en { $skipped } partida, por no ser ajedrez legal.
       *[other] { mined-summary } No se buscó en { $skipped } partidas, por no ser ajedrez legal.
    }

sheet-default-title = Ficha de ajedrez
sheet-name = Nombre
sheet-notes = Notas
sheet-see-notes = (Mira las notas.)
sheet-answer-key = Soluciones
sheet-part-for = { $part }: { $name }
sheet-legend = □ Juegan blancas     ■ Juegan negras
sheet-unanswered =
    { $count ->
        [1] El ejercicio { $numbers } no tiene respuesta.
       *[other] { $count } ejercicios no tienen respuesta: { $numbers }.
    }
sheet-checkmate = Jaque mate.
sheet-other-routes = Otro camino también puede valer.
sheet-no-answer = Sin solución
sheet-more-findings = Y { $count } más.
font-lacks-letters = La fuente no tiene { $letters }, así que en su lugar se dibuja un recuadro.
export-note-too-long = la nota es demasiado larga para una imagen; imprímela como ficha
export-cancelled = se canceló
export-failed = no se pudo crear la imagen ({ $detail })

example-knight-one-target = Caballo: un objetivo
example-knight-two-targets = Caballo: dos objetivos
example-knight-no-square = Caballo: ninguna casilla
example-knight-far-away = Caballo: muy lejos
example-rook-three-captures = Torre: tres capturas
example-rook-shut-in = Torre: encerrada
course-rook = 1. La torre
course-bishop = 2. El alfil
course-queen = 3. La dama
course-king = 4. El rey
course-knight = 5. El caballo
course-pawn = 6. El peón
course-squares = 7. Los nombres de las casillas
course-setting-up = 8. Colocar las piezas
course-taking = 9. ¿Qué puede capturar?
course-aiming = 10. Atácalas todas
course-free-pieces = 11. Piezas gratis
course-saving = 12. Salvar una pieza
course-check = 13. El jaque
course-out-of-check = 14. Salir del jaque
course-checkmate = 15. Jaque mate
course-promotion = 16. La coronación
course-castling = 17. El enroque
course-en-passant = 18. Captura al paso
course-stalemate = 19. El ahogado y otras tablas
course-notation = 20. Anotar las jugadas
course-exchanges = 21. Los cambios
course-mate-in-one = 22. Mate en una
course-stopping-mate = 23. Evitar el mate
course-two-rooks = 24. Mate con dos torres
course-queen-mate = 25. Mate con la dama
course-rook-mate = 26. Mate con una torre
course-opening = 27. Empezar bien la partida
course-forks = 28. Horquillas
course-pins = 29. Clavadas
course-skewers = 30. Enfiladas
course-discoveries = 31. Ataques a la descubierta
course-guards = 32. Eliminar al defensor
course-traps = 33. Atrapar una pieza
course-mate-in-two = 34. Mate en dos
course-final-test = 35. La gran prueba
course-retired = Una lección de un curso anterior
