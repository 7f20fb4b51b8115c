### Model-translated from the English file of this name, which has the notes for translators.

language-name = Español
piece-letters = R D T A C
language-label = Idioma
language-of-system = Como este ordenador
language-notation = Escribir las jugadas así
language-add = Añadir o corregir un idioma…
language-add-title = Añadir o corregir un idioma
language-add-text =
    El alemán, el español, el francés y el ruso los ha traducido un modelo de lenguaje, y aún no los ha leído ningún hablante nativo.

    Para corregir una frase o añadir un idioma, abre la carpeta de abajo. Crea dentro otra con el código del idioma, como es o it. Copia en ella archivos de «originals» y cámbialos con un editor de texto. Lo que falte queda como estaba, o en inglés.

    { $folder }
language-open-folder = Abrir la carpeta
language-read-again = Volver a leerla
language-read = Se han vuelto a leer los idiomas, sin errores.
language-not-copied = No se han podido copiar los originales: { $cause }.
catalogue-faults-title = Errores en la carpeta de idiomas
catalogue-fault = { $file }, línea { $line }: { $cause }. Ese mensaje no se usa.
catalogue-syntax = no se puede leer { $start }; mira si falta un =, una llave o el * ante la última variante
catalogue-unknown-name = aquí no existe { $name }; compáralo con el original inglés
catalogue-bad-letters = { $folder }: piece-letters debe tener cinco mayúsculas distintas, para el rey, la dama, la torre, el alfil y el caballo. Se usan las inglesas.
catalogue-bad-code = La carpeta { $name } no se lee. Ponle el código de un idioma, como it o pt-BR.
catalogue-needs-folder = { $name } no se lee. Ponlo en una carpeta con el código de su idioma, como it.
catalogue-unreadable = { $file } no se lee: { $cause }.
letters-title = ¿De qué pieza se trata?
letters-text = La misma letra indica piezas distintas según el idioma, y las dos jugadas son posibles. Tu elección vale para todas estas jugadas.
letters-read = Las piezas se han leído como { $letters }: rey, dama, torre, alfil, caballo.
