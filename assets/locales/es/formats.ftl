### Model-translated from the English file of this name, which has the notes for translators.

pgn-trailing-text = el texto que sigue a la última partida no es una partida: { $text }
pgn-other-variant = { $variant } no es ajedrez normal
pgn-bad-fen-tag = en la etiqueta FEN, { $cause }
pgn-unclosed-comment = el comentario que se abre aquí con {"{"} nunca se cierra
pgn-unclosed-variation = una variante abierta con ( nunca se cierra
pgn-moves-skipped = algunas de sus jugadas no se pudieron leer
pgn-not-a-move = no se puede leer como jugada
pgn-unreadable-move = { $word } no se puede leer como jugada
pgn-foreign-piece-letter =
    { $word } no se puede leer como jugada; las letras de las piezas son { $letters }
pgn-one-move-or-two-words =
    { $words } puede ser una jugada o dos palabras; quita el espacio o la letra
pgn-move-after-result = la jugada { $word } va después del resultado
pgn-unplayable-move = la jugada { $number } { $word } no se puede hacer: { $cause }
pgn-no-fen-tag = la partida empieza en la jugada { $number }, pero no tiene etiqueta FEN
pgn-black-move-missing = falta la jugada anterior de las negras
pgn-dots-say-black = sus puntos indican que es de las negras, pero juegan las blancas
pgn-pawn-or-knight = P puede ser un peón o un caballo en neerlandés; escribe N para el caballo y ninguna letra para el peón
pgn-too-long = la partida supera el límite de { $megabytes } MB
pgn-too-many-questions = una partida con preguntas de entrenamiento admite como máximo { $questions } preguntas y { $moves } jugadas
pgn-too-many-tags = la partida tiene más de { $limit } etiquetas, que es el límite
pgn-too-many-moves = la partida tiene más de { $limit } jugadas, que es el límite
pgn-nested-too-deep = las variantes se anidan en más de { $limit } niveles, que es el límite

pgn-default-study = Lección
pgn-default-chapter = Página { $number }

fen-not-a-fen = { $text } no es un FEN
fen-rank-count = el tablero tiene { $count } filas, no 8
fen-rank-length =
    { $count ->
        [one] la fila { $rank }, { $text }, tiene { $count } casilla, no 8
       *[other] la fila { $rank }, { $text }, tiene { $count } casillas, no 8
    }
fen-bad-piece = «{ $letter }», en la fila { $rank }, no es una pieza; FEN usa K Q R B N P
fen-bad-turn = { $word } debería ser el bando que juega, w o b
fen-bad-field = { $word } debería ser un campo FEN, como KQkq, e3, - o 0
fen-bad-best-move = la mejor jugada { $word }: { $cause }

typed-not-a-square = { $name } no es una casilla; escríbela así: 2,-1
typed-too-many-pieces = hay más de { $limit } piezas, que es el límite
typed-unknown-letter = «{ $letter }» es una letra desconocida; una matriz lleva R, B, p y puntos
typed-ragged =
    { $count ->
        [one] la matriz es irregular: esta fila tiene { $count } casilla, pero la fila 1 tiene { $files }
       *[other] la matriz es irregular: esta fila tiene { $count } casillas, pero la fila 1 tiene { $files }
    }
typed-too-large = la matriz es de { $files }×{ $ranks }; el límite es { $limit }×{ $limit }

save-not-a-file = no es un archivo normal
save-is-a-folder = es una carpeta
save-read-only-file = el archivo es de solo lectura
save-read-only-disk = el disco es de solo lectura
save-disk-full = el disco está lleno
save-permission-denied = permiso denegado; puede que el archivo esté abierto en otro programa, o que él o su carpeta sean de solo lectura
save-not-found = no existe ese archivo o carpeta; si estaba en una memoria USB, vuelve a conectarla
save-system-error = { $text }

save-default-name = Lección
save-reserved-name = Lección { $title }

loss-lesson-title = Se omite el título de la lección, porque FEN solo guarda posiciones.
loss-too-many-chapters = Un estudio de Lichess admite { $limit } capítulos, y este tiene { $count }.

loss-where =
    { $count ->
        [one] Página { $pages }
       *[other] Páginas { $pages }
    }
loss-page =
    { loss-where }: { $count ->
        [one] se omite
       *[other] se omiten
    }, porque { $format } solo admite el tablero de 8×8.
loss-title = { loss-where }: se omite el título.
loss-note = { loss-where }: se omite la nota.
loss-marks = { loss-where }: se omiten las marcas.
loss-labels = { loss-where }: se omiten los rótulos.
loss-stars = { loss-where }: se omiten las estrellas.
loss-mode = { loss-where }: se omiten el modo y su respuesta.
loss-mode-options = { loss-where }: se omiten las opciones del modo.
loss-flip = { loss-where }: el tablero deja de estar girado.
loss-kept-view = { loss-where }: se omite la vista fijada.
loss-exercise = { loss-where }: el ejercicio queda como una simple posición.
loss-game = { loss-where }: la partida para jugar queda como una simple posición.
loss-illegal-line = { loss-where }: se omite una solución que ya no es legal.
loss-several-right = { loss-where }: Lichess solo aceptará la primera de las respuestas correctas.
loss-moves = { loss-where }: se omiten las jugadas.
loss-tags = { loss-where }: se omiten las etiquetas que identifican la partida.
loss-not-interactive = { loss-where }: el ejercicio no se resuelve con una jugada, así que queda como una posición con su respuesta en una etiqueta.
loss-turn = { loss-where }: el turno pasa al bando que está en jaque, que juega la solución.
loss-braces = { loss-where }: otros programas mostrarán las llaves de la nota como ｛ y ｝.
loss-illegal-position =
    { loss-where }: la posición no es legal, así que Lichess y otros programas pueden rechazarla.

error-on-line = línea { $line }: { $cause }
error-in-game = partida { $game }, línea { $line }: { $cause }
error-in-target = objetivo { $target }: { $cause }
error-in-row = línea { $line }, fila { $row }: { $cause }
error-in-cell = línea { $line }, fila { $row }, columna { $column }: { $cause }

text-not-utf8 = este archivo no es UTF-8, así que se leyó como { $encoding }; si las letras se ven mal, guárdalo como UTF-8
text-garbled = a partir de la línea { $line }, algunas letras no se pudieron leer; guarda todo el archivo como UTF-8
text-is-binary = esto no es texto; expórtalo antes como PGN o FEN, o guárdalo como UTF-8
text-line-too-long = la línea supera el límite de { $megabytes } MB
text-file-too-long = el archivo supera el límite de { $megabytes } MB
zstd-cut-short = los datos zstd se cortan aquí; vuelve a descargar o copiar el archivo
zstd-damaged = los datos zstd están dañados; vuelve a descargar o copiar el archivo
format-empty = no contiene nada
format-unknown = { $start } no es el principio de una lección, un FEN, un PGN, un CSV de problemas, una lista de objetivos ni una matriz
import-too-much = solo se leyó el principio: el límite es de { $pages } páginas o { $games } partidas cada vez
import-more-messages = y { $count } más del mismo tipo

puzzle-broken-cell = { $row } no es un problema: una celda entre comillas tiene un salto de línea; une las líneas
puzzle-incomplete = { $row } no es un problema: le faltan el FEN o las jugadas
puzzle-bad-rating = el Elo { $rating } no es un número
puzzle-illegal-move = la jugada { $mv } del problema { $id } no es legal
puzzle-no-solution = el problema { $id } no tiene solución
puzzle-title = Problema { $id }
puzzle-rating = Elo: { $rating }.
puzzle-themes = Temas: { $themes }.

lesson-too-large = la lección supera el límite de { $pages } páginas o { $megabytes } MB; divídela en dos
lesson-version-zero = no existe la versión 0 del formato; escribe version: 1
lesson-version-newer = esta lección se hizo con un Forkboard más reciente (formato { $version }); actualiza Forkboard para abrirla
lesson-list-too-long = esta lista tiene más de { $limit } elementos, que es el límite
lesson-past-limit = la lección es demasiado grande: { $limit }
lesson-too-many-stars = una página tiene como máximo { $limit } estrellas
lesson-bad-attacker = { $letter } no es una letra de pieza, como Q o n
lesson-bad-board = el tablero es de { $files }×{ $ranks }; las columnas y las filas van de 1 a { $limit }
lesson-bad-piece = { $name } no es una pieza; escribe K, Q, R, B, N o P, y luego su casilla
lesson-square-taken = { $name } está en una casilla que ya tiene una pieza
lesson-side-line-first = una variante debe ir después de la jugada a la que sustituye
lesson-no-such-move = ninguna jugada legal se escribe así
lesson-bad-tag = { $name } no es un nombre de etiqueta; usa letras y cifras
lesson-bad-castling = { $rights } no indica derechos de enroque, como KQkq
lesson-unknown-field = { $name } no es un campo; aquí los campos son { $known }
lesson-unknown-value = { $name } no se reconoce aquí; escribe uno de estos: { $known }
lesson-missing-field = falta el campo { $name }
lesson-repeated-field = el campo { $name } aparece dos veces
lesson-ends-early = el archivo termina antes que la lección
lesson-string-not-closed = el texto que se abre aquí con " nunca se cierra
lesson-typographic = { $rest } empieza con una comilla tipográfica, una raya o un espacio duro; escribe el signo normal
lesson-expected-comma = falta una coma, o un paréntesis o corchete de cierre
lesson-expected-string = { $rest } debería ser texto entre comillas rectas
lesson-not-ron = { $rest } no se puede leer como RON ({ $detail })
