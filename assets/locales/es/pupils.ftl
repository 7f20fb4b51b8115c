### Model-translated from the English file of this name, which has the notes for translators.

shelf-course = El curso
shelf-own = Mis lecciones
shelf-games = Para jugar
shelf-class = Mi clase
shelf-course-advice = Haz clic en una lección para probarla. En el modo alumno se guardan las estrellas y el avance de cada niño.
shelf-own-advice = Haz clic en una lección para abrirla. Los alumnos ven las que tienen ejercicios y están guardadas en { $path }.
shelf-own-empty = Aún no hay nada. Las lecciones que guardes aparecerán aquí.
shelf-games-advice = Haz clic en una partida para jugarla, contra el ordenador o un amigo.
shelf-open = Imprimir, editar…
shelf-pupil-mode-tip = Deja el ordenador a los niños: sin edición, sin archivos y sin respuestas.
card-link = { $link }: { $title }
card-with-stars = { $title }: { $stars } de 3 estrellas

pupil-who = ¿Quién eres? Haz clic en tu nombre.
pupil-new = Apuntarme
pupil-new-title = ¡Hola!
pupil-new-name = Escribe tu nombre
pupil-hello = ¡Hola, { $name }!
pupil-change = No soy { $name }
pupil-map = ◀ Mi mapa
pupil-back-to-lesson = Volver a la lección
pupil-start = Empezar: { $lesson }
pupil-carry-on = Seguir: { $lesson }
pupil-coachs-lessons = De tu profe
pupil-review = Repaso
pupil-review-due =
    { $count ->
        [0] Repaso
       *[other] Repaso: { $count } para repetir
    }
pupil-review-empty = Aún no hay nada que repasar. Lo que falles volverá aquí.
pupil-game-review =
    { $count ->
        [0] Nadie cometió un error grave en esta partida. Recórrela con las flechas de abajo.
       *[other] Haz clic en una jugada con ? para ver qué salió mal.
    }
leave-button = Salir del modo alumno…
leave-title = Salir del modo alumno
leave-unsaved = Tu profe tiene trabajo sin guardar, así que la ventana sigue abierta.
leave-word = profe
leave-text = Esto es para los mayores. Para salir, escribe la palabra «{ $word }».
leave-wrong = Esa no es la palabra.
leave-confirm = Salir

class-empty = Añade los nombres de tus alumnos, y cada uno podrá elegir el suyo en el modo alumno. Todos sus intentos se guardan en este ordenador, sin cuenta.
class-no-tries = Nadie ha intentado nada todavía. Haz clic en Modo alumno y déjales el ordenador.
class-advice = Ejercicios acertados a la primera, de los intentados. Haz clic en un resultado para ver las jugadas, o en un nombre para ver más.
class-by-lessons = Por lecciones
class-by-themes = Por temas
class-other-theme = Otros
class-pupil = Alumno
class-cell = { $right } de { $tried }
class-cell-name = { $name }, { $column }: { class-cell }
class-add = Añadir alumnos…
class-add-title = Añadir alumnos
class-add-text = Escribe o pega los nombres, uno por línea.
class-add-name = Nombres
class-export = Exportar a CSV…
class-csv-right = { $column }: aciertos
class-csv-tried = { $column }: intentados
class-save = Guardar la clase…
class-save-tip = Todos los nombres e intentos en un archivo, como copia de seguridad o para combinarlo en otro ordenador.
class-merge = Combinar clase…
class-merge-tip = Añade lo que se guardó en otro ordenador. Ningún intento se cuenta dos veces.
class-merge-title = Combinar una clase
class-merged =
    Se añadieron { $pupils ->
        [one] { $pupils } alumno
       *[other] { $pupils } alumnos
    } y { $tries ->
        [one] { $tries } intento
       *[other] { $tries } intentos
    }.
class-merged-damaged =
    { $count ->
        [one] La línea { $line } del archivo está dañada y se omitió.
       *[other] { $count } líneas del archivo están dañadas y se omitieron. La primera es la línea { $line }.
    }
class-not-merged = No se pudo combinar { $name }: { $cause }.
class-failed-title = No ha funcionado
class-name = Nombre
class-rename = Cambiar
class-delete = Borrar a este alumno…
class-delete-title = ¿Borrar a { $name }?
class-delete-text = El nombre y todos los intentos se borran de este ordenador. No se puede deshacer.
class-delete-confirm = Borrar
class-pupil-summary =
    { $tries ->
        [one] { $tries } intento
       *[other] { $tries } intentos
    } hasta ahora. Para repasar: { $due }.
class-pupil-weakest = Tema más flojo: { $theme }.
class-weak-spots = Crear lección para sus puntos débiles
class-weak-spots-title = Práctica para { $name }
class-weak-spots-next = Imprime esta lección, ponla de deberes o guárdala: las lecciones guardadas salen en el mapa de los alumnos.
class-no-weak-spots = No ha fallado nada, así que no hay puntos débiles que trabajar.
tries-title = { $name }: { $column }
tries-only-missed = Solo los fallos
tries-more = Ver más
tries-right = Bien a la primera.
tries-helped =
    { $hints ->
        [0] Resuelto tras un error.
        [one] Resuelto con { $hints } pista.
       *[other] Resuelto con { $hints } pistas.
    }
tries-skipped = Saltado.
tries-not-solved = Sin resolver.
tries-when =
    { $days ->
        [0] Hace menos de un día
        [one] Hace { $days } día
       *[other] Hace { $days } días
    }. Tardó { $seconds } s.

records-no-name = Alumno sin nombre
records-not-kept = No se pudo guardar ese intento: { $cause }.
records-in-file = { $cause } ({ $path })
records-too-new = estos registros son de la versión { $version }, de un Forkboard más reciente, y se dejan como están
records-damaged =
    { $count ->
        [one] la línea { $line } del registro de { $name } está dañada y se omite ({ $path })
       *[other] { $count } líneas del registro de { $name } están dañadas y se omiten; la primera es la línea { $line } ({ $path })
    }
records-pupil-gone = se ha borrado a este alumno
records-name-empty = escribe antes un nombre
records-name-too-long = el nombre { $name } tiene más de { $limit } letras
records-name-taken = en la clase ya hay alguien que se llama { $name }; añade la inicial del apellido
records-class-full = una clase admite como máximo { $limit } alumnos
records-too-large = ocupa más de { $limit } MB
records-not-a-class = no es una clase guardada por Forkboard
