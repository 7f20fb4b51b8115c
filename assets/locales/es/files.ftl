### Model-translated from the English file of this name, which has the notes for translators.

new-lesson-name = Nueva lección

chooser-open-title = Abrir una lección, partidas o problemas
chooser-save-title = Guardar la lección
chooser-export-title = Guardar como { $format }
chooser-native-title = Elige un archivo
chooser-native-text = El selector de archivos de tu escritorio está abierto. Si no lo ves, elige aquí.
chooser-here = Elegir aquí
chooser-readable = Lecciones, partidas y problemas
chooser-all-files = Todos
chooser-up = ↑ Subir
chooser-my-lessons = Mis lecciones
chooser-home = Inicio
chooser-drives = Unidades
chooser-empty = Aquí aún no hay archivos de este tipo.
chooser-name = Nombre
chooser-name-hint = Un nombre o una ruta completa
chooser-open = Abrir
chooser-save = Guardar
chooser-copy-name = Copia de { $name }
replace-title = ¿Sustituir el archivo?
replace-text = «{ $name }» ya existe.
replace-choose-another = Elegir otro nombre…
replace-confirm = Sustituir
source-file-title = Ese archivo está abierto
source-file-text = Esta lección o estas partidas vienen de «{ $name }». Una copia no guardaría todo lo que contiene, así que no se sustituye.

open-busy = Leyendo
open-last-is-gone = «{ $name }» estaba abierto la última vez, pero ya no está ahí.
open-file-refused = No se pudo leer «{ $name }»
open-pasted-refused = No se pudo leer el texto pegado
open-file-remarks = Se leyó «{ $name }», con avisos
open-pasted-remarks = Se leyó el texto pegado, con avisos
open-no-puzzle = ninguno de sus problemas tiene ese tema y ese Elo
open-no-position = no contiene ninguna posición
open-plain-games = Las partidas sin notas no dieron páginas ({ $count }). Están en Partidas.
open-exercises-title = ¿Ejercicios o páginas?
open-exercises-text =
    { $count ->
        [one] Hay { $count } posición preparada con jugadas. Como ejercicio, el alumno tiene que encontrar esas jugadas. Como página, las muestras tú.
       *[other] Hay { $count } posiciones preparadas con jugadas. Como ejercicios, el alumno tiene que encontrar esas jugadas. Como páginas, las muestras tú.
    }
open-as-exercises = Ejercicios
open-as-pages = Páginas
open-one-at-a-time = Una ventana abre los archivos de uno en uno, así que solo se leyó el primero.
games-open-title = Hay otras partidas abiertas
games-open-text =
    { $count ->
        [one] Hay { $count } partida abierta en Partidas. ¿Qué hacemos con ella?
       *[other] Hay { $count } partidas abiertas en Partidas. ¿Qué hacemos con ellas?
    }
games-keep-both = Conservar
games-replace = Sustituir
games-added =
    { $count ->
        [one] Añadido a Partidas, después de { $count } partida que ya estaba abierta.
       *[other] Añadido a Partidas, después de las { $count } partidas que ya estaban abiertas.
    }
games-no-room-title = No caben más partidas
games-no-room = En la ventana caben { $limit } partidas, así que las nuevas no pueden sumarse a las abiertas.

ask-to-save-title = ¿Guardar los cambios?
ask-to-save-text = «{ $name }» tiene cambios sin guardar.
ask-to-save-yes = Guardar
ask-to-save-no = No guardar
save-busy = Guardando
save-done = Guardado como { $path }
save-cancelled = Has cancelado, así que no se escribió «{ $name }».
save-failed-title = No se guardó «{ $name }»
save-failed =
    No se pudo escribir en { $path }: { $cause }.

    Tu trabajo sigue abierto aquí, y el archivo anterior, si lo había, está como estaba.
save-elsewhere = Guardar en…
save-try-again = Reintentar
changed-title = El archivo ha cambiado
changed-text = Desde que abriste «{ $name }», se ha cambiado en otra ventana o lo ha cambiado otra persona.
changed-save-copy = Guardar el mío como copia…
changed-replace = Sustituir el otro
comments-title = El archivo tiene comentarios
comments-text = Alguien escribió comentarios en «{ $name }» con un editor de texto. Si guardas encima, se pierden. Los títulos y las notas se conservan.
comments-save-copy = Guardar como copia…
comments-drop = Guardar sin comentarios
worksheet-ready = La ficha está lista
worksheet-open = Abrir para imprimir
worksheet-done = Listo
view-failed-title = No se pudo mostrar el archivo
view-failed = Ningún programa de este ordenador pudo abrirlo. Está guardado en { $path }. Instala un visor de PDF o imprímelo desde otro ordenador.
copy-holds-nothing = { $format } no admite nada de esta lección
copy-holds-part = { $format } no lo admite todo
copy-save-the-rest = Guardar el resto…

recovery-unnamed = Una lección
recovery-restored = Tu trabajo se ha recuperado. Aún no está guardado.
recovery-failed-title = No se pudo recuperar ese trabajo
recovery-taken = Otra ventana ya lo ha recuperado.
recovery-damaged = Su archivo está dañado ({ $cause }). Lo que queda se conserva en { $path }.
recovery-not-kept-title = El trabajo sin guardar no tiene copia
recovery-not-kept = No se pudo escribir una copia de seguridad de tus cambios: { $cause }. Guarda tú la lección, y a menudo.
offer-title = Se conservó tu trabajo sin guardar
offer-about = Forkboard se cerró antes de que se guardaran estos cambios.
offer-row = { $name }, { $ago }
offer-restore = Recuperar
offer-restore-named = Recuperar { $name }
offer-discard = Descartar
offer-discard-named = Descartar { $name }
offer-restore-newest =
    { $count ->
        [1] Recuperarlo
       *[other] Recuperar el más reciente
    }
offer-later = Decidir luego
ago-just-now = ahora mismo
ago-minutes =
    { $count ->
        [one] hace { $count } minuto
       *[other] hace { $count } minutos
    }
ago-hours = hace { $count } horas
ago-days = hace { $count } días
