### Model-translated from the English file of this name, which has the notes for translators.

homework-default-title = Deberes de ajedrez
homework-no-script = Piensa primero y luego toca Solución. Para mover las piezas, abre este archivo en un navegador.
homework-diagram-only = Aquí las piezas no se mueven. Piénsalo bien, o ponlo en un tablero de verdad.
homework-answer = Solución
homework-board = Un tablero de ajedrez
homework-send-code = Envía este código a tu profe:
homework-copy = Copiar el código
homework-copied = Copiado. Ahora pégalo en un mensaje.
homework-share = Enviar
homework-restart = Reiniciar
homework-restart-question = ¿Empezar desde el principio? Lo que has hecho aquí se borrará, así que envía antes tu código.

command-send-home = Poner deberes…
send-title = Poner deberes
send-text = Se crea una página web que los niños pueden resolver en un móvil, sin aplicación ni cuenta. Al final, cada uno recibe un código para enviártelo.
send-all =
    { $count ->
        [1] Crear la página
       *[other] Las { $count } páginas
    }
send-selected =
    { $count ->
        [1] Solo la página { $number }
       *[other] Las { $count } páginas elegidas
    }
send-busy = Calculando todas las respuestas…
send-refused = Esto no se puede poner de deberes: { $cause }.
send-diagrams = Estas no se pueden jugar en la página web y van como diagramas:
and-more = Y { $count } más.
send-save = Guardar la página web…
send-ready-title = Los deberes están listos
send-ready =
    Envía este archivo a los niños, por mensaje o por correo, o ponlo en un sitio web:
    { $path }

    Cuando lleguen sus códigos, pega los mensajes en Estante › Mi clase.
send-try = Probar
send-not-kept = Forkboard no pudo guardar la copia que necesita para leer los códigos ({ $cause })
homework-diagram = Página { $number } ({ $name }): { $why }.
homework-is-a-game = es una partida, y necesita la aplicación
homework-board-too-large = su tablero es mayor de { $limit }×{ $limit }
homework-has-no-answer = no se le encontró respuesta
homework-too-many-ways = tiene demasiados caminos; ponle menos estrellas o líneas
homework-too-many-pages = los deberes admiten como máximo { $limit } páginas, así que elige menos
homework-too-many-diagrams = los deberes admiten como máximo { $limit } diagramas, así que elige menos páginas

codes-button = Pegar códigos de deberes…
codes-title = Deberes recibidos
codes-text = Pega aquí los mensajes de los niños. Sirve un chat entero: Forkboard encuentra los códigos.
codes-field = Mensajes
codes-find = Buscar los códigos
codes-refused = Ese texto no se puede leer: { $cause }.
codes-none = En ese texto no hay ningún código de deberes. Los códigos empiezan por FORK1-.
codes-repeated =
    { $count ->
        [one] { $count } código está repetido y no se cuenta otra vez.
       *[other] { $count } códigos están repetidos y no se cuentan otra vez.
    }
codes-row = { $name }: { $right } de { $tried } en { $lesson }
codes-who = ¿Quién es?
codes-who-is = ¿Quién es { $name }?
codes-likely = { $name } (se parece más)
codes-new-pupil = Añadir a la clase: { $name }
codes-leave-out = Omitir este
codes-choose-first = Indica antes quién es cada uno.
codes-add = Añadir al registro
codes-added =
    { $count ->
        [one] Se añadió { $count } entrega al registro.
       *[other] Se añadieron { $count } entregas al registro.
    }
code-place = Línea { $line } («{ $words }…»)
code-fault = { $place }: { $fault }.
code-damaged = este código está dañado o incompleto. Pídelo otra vez
code-too-new = este código es de un Forkboard más reciente
code-unknown-lesson = el código de { $name } es de una lección que aquí no se conoce. Abre esa lección y vuelve a pegarlo
code-too-many = tiene más de { $limit } códigos
class-print = Imprimir hoja por alumno…
class-print-tip = Una hoja para cada alumno, con su nombre y según sus puntos débiles.
