### Model-translated from the English file of this name, which has the notes for translators.

cli-about-file = { $file }: { $cause }
cli-cannot-write = no se puede escribir la salida: { $cause }
cli-wrong-extension = el nombre debe terminar en { $extensions }
cli-output-is-input = es también la entrada, y se perdería una parte; escribe en otro archivo
cli-too-many-pages = da más de { $limit } páginas, que es el límite; usa --limit
cli-too-many-diagrams = una ficha admite como máximo { $limit } diagramas; usa --pages
cli-no-such-page =
    { $count ->
        [one] no existe la página { $number }; tiene { $count } página
       *[other] no existe la página { $number }; tiene { $count } páginas
    }
cli-filter-needs-puzzles = --theme y --rating filtran un CSV de problemas, y este no lo es
cli-no-chessboard-page = ninguna página usa el tablero de 8×8, así que no se escribió nada
cli-no-target = la lista no tiene ningún objetivo; indica uno, como 2,1
cli-no-square = ninguna casilla ataca todos los objetivos
cli-several-rooks = la matriz tiene más de una torre R; deja solo aquella por la que preguntas
cli-games-searched =
    { $count ->
        [one] { $count } partida examinada
       *[other] { $count } partidas examinadas
    }
cli-generated =
    { $count ->
        [one] Se creó { $count } ejercicio con la semilla { $seed }.
       *[other] Se crearon { $count } ejercicios con la semilla { $seed }.
    }
cli-piece-does-not-fit = en { $mode }, --piece debe ser { $choices }
cli-exercise = Ejercicio: { $task }
cli-solution = Solución: { $sentence }

cli-kept-from-empty = se dejó como estaba, porque el resultado está vacío. { $why }
cli-wrote-empty = { $why } El archivo está vacío.
cli-no-page = No se encontró ninguna página.
cli-no-puzzle-of-theme = Ningún problema tiene el tema «{ $theme }».
cli-no-puzzle-of-rating = Ningún problema tiene un Elo de { $min } a { $max }.
cli-no-puzzle-of-both = Ningún problema del tema «{ $theme }» tiene un Elo de { $min } a { $max }.

cli-unknown-mode = { $name } no es un modo; elige entre { $modes }
cli-choose-one = elige { $choices }
cli-bad-range = escribe un número mayor que 0, o dos con el menor primero, como 1-4
cli-key-is-out = las soluciones necesitan su propio archivo
cli-key-is-empty = ninguna página pregunta nada, así que no hay soluciones
