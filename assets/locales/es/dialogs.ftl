### Model-translated from the English file of this name, which has the notes for translators.

button-ok = OK
button-cancel = Cancelar
button-close = Cerrar
cause-as-sentence = { CAPITAL($cause) }.

busy-one-moment = Un momento
busy-thinking = Calculando
busy-working = Trabajando
busy-progress = { $done } de { $total }
busy-stopping = Parando…
busy-then-closing = Forkboard se cerrará cuando esto termine.
busy-failed-title = No ha funcionado
busy-failed = Un fallo de Forkboard lo ha detenido. Tu lección sigue como estaba.

size-title = Un tablero de otro tamaño
size-files = Columnas (ancho)
size-ranks = Filas (alto)
size-refused = Cada valor debe ser un número entero de 1 a { $limit }.
size-confirm = Cambiar el tablero

label-title = Escribir en la casilla
label-name = Rótulo
label-hint = Una palabra, un número o un signo
label-confirm = Escribir

task-line-title = ¿Qué se le pide al alumno?
task-line-name = Con tus palabras
task-line-reword = Usar este texto
task-line-hide = Sin enunciado
task-line-usual = Usar el habitual

page-list-title = Ir a una página
page-list-confirm = Mostrar

generate-title = Crear ejercicios
generate-theme = Tema
generate-piece = Pieza
generate-any-piece = Todas
generate-level = Nivel
generate-count = Cantidad
generate-seed = N.º de serie
generate-seed-help = El mismo número de serie da otra vez los mismos ejercicios.
generate-bad-count = Pide de 1 a { $limit } ejercicios.
generate-bad-seed = El número de serie debe ser un número entero.
generate-add = Añadir a la lección
generate-practise = Practicar ahora
generate-busy = Creando ejercicios
generate-too-few =
    { $count ->
        [one] De este tipo solo se pudo crear { $count }.
       *[other] De este tipo solo se pudieron crear { $count } distintos.
    }

mine-title = Buscar ejercicios en partidas
mine-about =
    { $count ->
        [one] Busca en { $count } partida jugadas que ganen de verdad o que eviten una amenaza. Lo que encuentre se abre como una lección nueva.
       *[other] Busca en { $count } partidas jugadas que ganen de verdad o que eviten una amenaza. Lo que encuentre se abre como una lección nueva.
    }
mine-player = Jugador
mine-everyone = Todos
mine-no-theme = Marca al menos un tema.
mine-confirm = Buscar
mine-busy = Buscando en las partidas
mine-found = { $summary } Van primero los que no se vieron en la partida.
mine-none-title = No se encontraron ejercicios
mine-stopped-title = La búsqueda se detuvo
mine-stopped = { $summary } ¿Abrir el resultado en lugar de esta lección?
mine-open-found = Abrir
mine-discard-found = Descartar
mine-no-games-title = Abre antes unas partidas
mine-no-games = Abre, arrastra o pega un archivo PGN de partidas y vuelve a intentarlo.
mine-open-games = Abrir partidas…

picture-title = Imagen de esta página
picture-with-answer = Con su respuesta
picture-copy = Copiar
picture-save-png = Guardar PNG…
picture-save-svg = Guardar SVG…
picture-copied = Imagen copiada. Pégala en un documento o en una diapositiva.
picture-not-copied = No se copió la imagen
picture-file-name = Diagrama

print-title = Imprimir una ficha
print-pages = Páginas
print-all = Todo ({ $count })
print-selected =
    { $count ->
        [one] { $count } elegida
       *[other] { $count } elegidas
    }
print-exercises = Ejercicios: { $count }
print-first = De 1 a { $count }
print-paper = Papel
print-a4 = A4
print-letter = Carta
print-per-sheet = Diagramas por hoja
print-key = Soluciones
print-key-apart = Aparte
print-key-attached = Incluidas
print-key-none = No
print-key-file-name = { $name } – soluciones
print-save-key = Guardar las soluciones…
print-open-sheets = Abrir las hojas
print-open-key = Abrir soluciones
print-class-title = Imprimir una hoja para cada alumno
print-class-text = Cada hoja lleva el nombre de un alumno, lo que falló y ejercicios nuevos de su tema más flojo.
print-class-heading = Práctica de ajedrez
print-too-many = Una ficha admite { $limit } diagramas, así que solo se imprimen los primeros.
print-previous-sheet = Hoja anterior
print-next-sheet = Hoja siguiente
print-sheet-of = Hoja { $number } de { $total }
print-preview-failed = Un fallo de Forkboard ha detenido la vista previa. Cambia una opción para reintentarlo.
print-confirm = Guardar PDF…
print-file-name = Ficha

puzzles-title = ¿Qué problemas?
puzzles-any = Todos
puzzles-fork = Horquilla
puzzles-pin = Clavada
puzzles-skewer = Enfilada
puzzles-discovery = Descubierta
puzzles-hanging = Pieza colgada
puzzles-mate-in = Mate en { $moves }
puzzles-theme = Tema, como lo llama Lichess
puzzles-lowest = Elo mínimo
puzzles-highest = Elo máximo
puzzles-count = Cantidad
puzzles-not-a-number = «{ $text }» no es un número entero.
puzzles-bad-ratings = El Elo mínimo es mayor que el máximo.
puzzles-bad-count = Pide de 1 a { $limit } problemas.
puzzles-confirm = Abrirlos

help-title = Teclas y gestos
help-on-the-board = En el tablero
help-commands = Comandos
help-gestures = Ratón y táctil
help-licence = Forkboard { $version } es software libre, con licencia GNU GPL 3 o posterior.
help-cursor-keys = Flechas
help-cursor = Mover el cursor por el tablero
help-click-keys = Enter, Espacio
help-click = Levantar, soltar o hacer clic en la casilla
help-white-keys = K Q R B N P
help-white = Con Shift, poner una pieza blanca
help-black-keys = k q r b n p
help-black = Sin Shift, una negra
help-erase-keys = Delete
help-erase = Borrar la pieza, estrella o marca
help-arrow-keys = A, y otra vez A
help-arrow = Una flecha de una casilla a otra, o un círculo
help-star-keys = S,  T
help-star = Una estrella, un rótulo
help-mode-keys = 1 a 9, 0
help-mode = Elegir un modo
help-tab-keys = Tab
help-tab = Pasar de un botón a otro
help-escape-keys = Esc
help-escape = Soltar, o dejar de mostrar
help-step-keys = Izq., Der.
help-step = En las jugadas o en Mostrar: atrás, adelante
help-skip-keys = Arriba, Abajo
help-skip = Otra línea en Crear, página en Mostrar o partida en Partidas
help-moves-keys = Home, End, Delete
help-moves = En las jugadas: al inicio, al final, borrar desde aquí
help-next-keys = N
help-next = En Practicar: la página siguiente. En una partida: el siguiente error
help-move-gesture = Arrastrar, o dos clics
help-move = Mover una pieza
help-remove-gesture = Arrastrar fuera
help-remove = Quitarla del tablero
help-cancel-gesture = Esc, clic derecho
help-cancel = Cancelar un arrastre
help-place-gesture = Clic en la paleta
help-place = Luego cada clic pone esa pieza
help-draw-gesture = Arrastre derecho
help-draw = Una flecha; al repetirla se borra
help-ring-gesture = Clic derecho
help-ring = Un círculo
help-color-gesture = Shift, Alt o ambas
help-color = Dibujar en rojo, azul o amarillo
help-zoom-gesture = Rueda, pellizco
help-zoom = Zoom en un tablero grande; con Ctrl, en cualquiera
help-wheel-gesture = Rueda en el tablero
help-wheel = Recorrer las jugadas
help-pan-gesture = Arrastrar casilla vacía
help-pan = Desplazar un tablero grande
help-select-gesture = Ctrl+clic, Shift+clic
help-select = Elegir varias páginas
