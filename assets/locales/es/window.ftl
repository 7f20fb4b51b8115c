### Model-translated from the English file of this name, which has the notes for translators.

window-title = { $lesson } – Forkboard
window-no-room-to-grow = En la ventana no cabe una interfaz más grande.
window-copied-fen = Copiado: { $fen }
window-no-fen = FEN solo admite el tablero de 8×8, así que no se copió nada.
window-not-opened = No se pudo abrir otra ventana: { $cause }.
button-finish = Terminar

launch-stopped =
    Forkboard ha tenido que cerrarse. Vuelve a abrirlo para recuperar tu trabajo sin guardar.

    { $detail }
launch-no-window =
    Forkboard no pudo abrir una ventana. { $why }

    Mensaje del sistema: { $detail }
launch-no-desktop = Aquí no hay escritorio: no están definidas ni DISPLAY ni WAYLAND_DISPLAY. forkboard-cli funciona sin él.
launch-no-library = Falta una biblioteca del sistema. El README indica cuáles hacen falta.
launch-no-answer = El escritorio no respondió. Comprueba que DISPLAY o WAYLAND_DISPLAY indica uno que esté en marcha.
launch-no-graphics = No se pudieron iniciar los gráficos. Instala o actualiza el controlador gráfico; en Linux basta el de Mesa por software.

menu-file = Archivo
menu-edit = Editar
menu-board = Tablero
menu-pages = Páginas
menu-lessons = Lecciones
menu-view = Ver
menu-help = Ayuda
menu-recent = Abrir reciente
menu-recent-empty = Aquí saldrán los archivos que abras o guardes.
menu-examples = Ejemplos resueltos
menu-print = Imprimir

key-ctrl = Ctrl
key-shift = Mayús
command-new = Nueva lección
command-new-window = Nueva ventana
command-open = Abrir…
command-save = Guardar
command-save-as = Guardar como…
command-print = Imprimir una ficha…
command-picture = Imagen de esta página…
command-save-pgn = Guardar copia en PGN…
command-save-fen = Guardar copia en FEN…
command-quit = Salir
command-undo = Deshacer
command-redo = Rehacer
command-copy-pages = Copiar páginas
command-paste = Pegar páginas, FEN o PGN
command-copy-fen = Copiar FEN
command-copy-answer = Copiar la respuesta
command-flip = Girar el tablero
command-switch-turn = Cambiar el turno
command-clear = Vaciar el tablero
command-start-position = Posición inicial
command-clear-marks = Borrar flechas, círculos y rótulos
command-chessboard = Tablero 8×8
command-sized-board = Otro tamaño…
command-plane = Plano infinito
command-zoom-in = Acercar
command-zoom-out = Alejar
command-fit = Ajustar a piezas
command-go-to = Ir a una casilla
command-keep-view = Fijar esta vista en la página
command-add-page = Añadir página
command-duplicate-pages = Duplicar
command-delete-pages = Borrar páginas
command-move-up = Subir
command-move-down = Bajar
command-select-all = Elegir todas
command-select-next = Elegir también la siguiente
command-back = Atrás
command-forward = Adelante
command-toggle-exercise = Convertir en ejercicio
command-reword-task = Cambiar el enunciado…
command-switch-playing = Colocar o hacer jugadas
command-first-move = Al inicio
command-previous-move = Jugada anterior
command-next-move = Jugada siguiente
command-last-move = Al final de la línea
command-line-above = La línea de arriba
command-line-below = La línea de abajo
command-promote-line = Ascender esta línea
command-delete-move = Borrar desde esta jugada
command-ask-for-move = Pedir esta jugada al alumno
command-keep-position = Añadir posición
command-keep-what-if = Guardar como variante
command-end-what-if = Volver
command-page-list = Listar las páginas en Mostrar
command-generate = Crear ejercicios…
command-mine = Buscar ejercicios en partidas…
command-toggle-game = Convertir en partida
command-shelf = Estante
command-play = Jugar
command-pupil-mode = Modo alumno
command-write = Crear
command-show = Mostrar
command-practise = Practicar
command-games = Partidas
command-review-player = Revisar partidas de un jugador…
command-next-mistake = Siguiente error
command-hint = Pista
command-larger = Ampliar interfaz
command-smaller = Reducir interfaz
command-normal-size = Tamaño normal
command-switch-theme = Claro u oscuro
command-help = Teclas y gestos

reader-board = Tablero de ajedrez
reader-board-at = Tablero de ajedrez: { $square }
reader-square = { $square }, { $states }
reader-empty = vacía
reader-star = estrella
reader-answer = respuesta
reader-picked-up = pieza levantada

mode-others = Otros modos
mode-example = Ejemplo
mode-example-tip = Muestra un ejemplo de este modo en una página aparte
mode-attack-with = Atacar con { role-indefinite }
mode-none-while-playing = Elige un modo para ver su respuesta tras cada jugada.
mode-place-stars = ★ Poner estrellas
mode-safe-only = Solo casillas seguras
mode-side-to-move = Juegan { side-word }
answer-pending = Calculando…
answer-failed = Un fallo de Forkboard ha detenido esta respuesta. Mueve una pieza para seguir.
line-tip = Haz clic para ver cómo se juega
line-hint = Haz clic en una respuesta para verla jugada.
line-play = ▶ Jugarla
line-back = ◀ Atrás
line-keep = Dejar en la página
line-kept = La línea ya está entre las jugadas de la página.
line-advice = Esto es lo que pasaría. Haz clic en el tablero o pulsa Esc para volver.
findings-earlier = Anteriores
findings-more = { $count } más
findings-switch-to-attack-all = Cambiar a Atacar todo
promotion-title = El peón corona
promotion-text = ¿En qué se convierte?

write-advice-place = Haz clic en las casillas para poner esta pieza. Con Esc vuelves a la mano.
write-advice-erase = Haz clic en una pieza, una estrella o una marca para quitarla.
write-advice-pen = Arrastra para una flecha, haz clic para un círculo. Repite el dibujo para borrarlo.
write-advice-label = Haz clic en una casilla para escribir en ella.
write-advice-star = Haz clic en la casilla de meta, o pon hasta { $limit } estrellas. Haz clic en una estrella para quitarla.
write-advice-empty = Arrastra piezas de la paleta al tablero.
write-advice-drag = Arrastra una pieza y mira cómo cambia la respuesta. Señala una casilla para ver quién la ataca.
write-advice-play = Arrastra una pieza para hacer una jugada. Retrocede y haz otra para crear una variante.
write-advice-has-moves =
    { $count ->
        [one] Esta página tiene { $count } jugada. Si cambias su inicio, la jugada se queda mientras sea legal.
       *[other] Esta página tiene { $count } jugadas. Si cambias su inicio, se quedan las que sigan siendo legales.
    }
write-view-kept = La página se abrirá, se mostrará y se imprimirá con esta vista.
write-copied-answer = Respuesta copiada.
write-copied-pages =
    { $count ->
        [one] { $count } página copiada. Pégala en esta lección o en otra.
       *[other] { $count } páginas copiadas. Pégalas en esta lección o en otra.
    }
write-deleted-pages =
    { $count ->
        [one] { $count } página borrada. Con Deshacer vuelve todo.
       *[other] { $count } páginas borradas. Con Deshacer vuelve todo.
    }

strip-add-page = + Página
strip-page = Página { $number }: { $title }
strip-exercise = Página { $number }: { $title }, ejercicio

toolbar-set-up = Colocar
toolbar-play = Hacer jugadas
toolbar-board-kind = Tipo de tablero
toolbar-flip = Girar
toolbar-clear = Vaciar
toolbar-start = Posición inicial
toolbar-start-short = Inicial
toolbar-fit-short = Todo
toolbar-keep-view = Fijar vista
toolbar-go-to-name = Ir a la casilla
toolbar-go-to-letters = Ir a e4
toolbar-go-to-numbers = Ir a x,y

tab-mode = Modo
tab-words = Título y nota
tab-typed = Teclear

words-lesson = Lección
words-lesson-name = Título de la lección
words-lesson-hint = El título de la lección
words-page = Página
words-page-name = Título de la página
words-page-hint = El título de esta página
words-remark = Solo para ti y las soluciones: { $remark }
words-note-name = Nota
words-note-hint = Una nota para la clase. Se muestra y se imprime con la página.

typed-name = Objetivos o matriz
typed-hint =
    Objetivos:  2,1 -1,-2
    o  {"{"}"2,1", "-1,-2"{"}"}
    Una matriz de R, B, p y puntos,
    un FEN o jugadas:  1. e4 e5
typed-error = { CAPITAL($cause) }

exercise-tick = Ejercicio
exercise-tick-tip = El alumno tiene que encontrar las jugadas de la página o, si no las hay, la respuesta del modo
exercise-task-hidden = El alumno no ve el enunciado.
exercise-solutions = Soluciones
exercise-findings = Todo lo que halla { $mode }

palette-piece = { CAPITAL($piece) }
palette-hand = Mover piezas
palette-erase = Borrar
palette-pen = Dibujar flechas y círculos
palette-label = Escribir un rótulo
palette-label-icon = Aa
brush-name =
    { $brush ->
        [green] Verde
        [red] Rojo
        [blue] Azul
       *[yellow] Amarillo
    }
brush-pen =
    Lápiz { $brush ->
        [green] verde
        [red] rojo
        [blue] azul
       *[yellow] amarillo
    }

moves-start = Inicio
moves-none-yet = Arrastra una pieza para hacer la primera jugada.
moves-more = Más para esta jugada
moves-exercise-starts = Desde aquí juega el alumno
moves-exercise-ends = El ejercicio acaba aquí
moves-note-name = Nota de esta jugada
moves-note-start = Una nota sobre la posición inicial
moves-note-hint = Una nota sobre esta jugada
moves-note-wrong = ¿Por qué está mal? El alumno que la pruebe leerá esto.
moves-right = ✓ Correcta
moves-wrong = ✗ Incorrecta
moves-not-the-pupils = Las jugadas del alumno se pueden marcar como correctas o incorrectas.
moves-are-the-solution = Las jugadas que hagas son ahora la solución. Con Deshacer vuelve la del programa.
moves-new-wrong-try = Esta jugada cuenta como incorrecta. Explica por qué en su nota, o elige Correcta.
moves-deleted =
    { $count ->
        [one] { $count } jugada borrada. Con Deshacer vuelve.
       *[other] { $count } jugadas borradas. Con Deshacer vuelven.
    }
sign-name =
    { $number ->
        [1] Buena jugada
        [2] Error
        [3] Jugada brillante
        [4] Error grave
        [5] Jugada interesante
       *[6] Jugada dudosa
    }

show-reveal = Revelar
show-next-page = Pasar página
show-skip-findings = Seguir sin las respuestas
show-other-line = Otra línea
show-back-to-line = Volver a la línea
show-which-move = ¿Qué jugada?
show-line-seen = { $mv }  ✓ vista
show-what-if = ¿Y si…? { $moves }
show-take-back = Deshacer
show-kept = Guardada como línea de esta página.
show-place-freely = Colocar libremente
show-page-list-tip = Ir a una página (L)
show-end = Dejar de mostrar
show-end-tip = Dejar de mostrar (Esc)

practise-none-title = Esta lección aún no tiene ejercicios
practise-none-text = Marca Ejercicio en una página, toma del estante una lección del curso o deja que Forkboard cree algunos.
practise-page-of = Página { $number } de { $total }
practise-progress = Progreso
practise-next = Siguiente
practise-other-reply = Probar
practise-try-again = Reintentar
practise-back-to-game = Volver a la partida
practise-skip = Saltar
verdict-solved = ✓ ¡Muy bien!
verdict-right = ✓ Bien
verdict-on-the-way = Sigue así
verdict-slip = Prueba otra jugada
verdict-wrong = ✗ No es eso
verdict-as-good = ✓ ¡Buena jugada!
verdict-unknown = Búsqueda detenida
verdict-other-reply = Otra defensa
verdict-hint = Pista
summary-all-right = Todo hecho. ¡Bien jugado!
summary-the-end = ¡Has llegado al final!
summary-stars = { $stars } de 3 estrellas
summary-next-lesson = Próxima lección
summary-score = { $right } de { $total } bien a la primera
summary-missed =
    { $count ->
        [one] { $count } ejercicio para repetir:
       *[other] { $count } ejercicios para repetir:
    }
summary-try-again = Repetir

games-review-player = Revisar a un jugador…
games-find-exercises = Buscar ejercicios…
games-count =
    { $count ->
        [one] { $count } partida
       *[other] { $count } partidas
    }
games-untitled = Partida
games-search = Buscar a un jugador
games-count-found =
    { $count ->
        [one] { $found } de { $count } partida
       *[other] { $found } de { $count } partidas
    }
games-advice = Arrastra una pieza para probar una jugada.
games-advice-titled = { $game }. Arrastra una pieza para probar una jugada.
games-add-to-lesson = Añadir partida a la lección
games-unkept-title = Tus jugadas en esta partida no están guardadas
games-unkept-text = Para conservarlas, añade la partida a la lección y guarda la lección.
games-unkept-stay = Volver
games-unkept-quit = Salir sin ellas
games-no-new-position = Una partida conserva su posición. Pega esa otra en Crear.
games-kept-as-page = Añadida como página { $number } de la lección.
