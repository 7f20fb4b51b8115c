### Model-translated from the English file of this name, which has the notes for translators.

language-name = Русский
piece-letters = Кр Ф Л С К
language-label = Язык
language-of-system = Как на этом компьютере
language-notation = Записывать ходы так
language-add = Добавить или исправить язык…
language-add-title = Добавить или исправить язык
language-add-text =
    Немецкий, испанский, французский и русский переведены языковой моделью; носители языка их ещё не читали.

    Чтобы исправить фразу или добавить язык, откройте указанную ниже папку. Создайте в ней папку с кодом языка, например ru или it. Скопируйте туда файлы из «originals» и измените их в текстовом редакторе. Чего там нет, останется как было или по-английски.

    { $folder }
language-open-folder = Открыть папку
language-read-again = Перечитать
language-read = Языки перечитаны, ошибок нет.
language-not-copied = Не удалось скопировать оригиналы: { $cause }.
catalogue-faults-title = Ошибки в папке языков
catalogue-fault = { $file }, строка { $line }: { $cause }. Это сообщение не используется.
catalogue-syntax = не удаётся прочитать { $start }; проверьте, не пропущены ли =, скобка или * перед последним вариантом
catalogue-unknown-name = имя { $name } здесь неизвестно; сверьтесь с английским оригиналом
catalogue-bad-letters = { $folder }: в piece-letters нужны пять разных заглавных обозначений: для короля, ферзя, ладьи, слона и коня. Используются английские.
catalogue-bad-code = Папка { $name } не читается. Назовите её кодом языка, например it или pt-BR.
catalogue-needs-folder = Файл { $name } не читается. Положите его в папку с кодом языка, например it.
catalogue-unreadable = Файл { $file } не читается: { $cause }.
letters-title = Какая фигура имеется в виду?
letters-text = Одна и та же буква в разных языках обозначает разные фигуры, и оба хода возможны. Ваш выбор относится ко всем этим ходам.
letters-read = Фигуры прочитаны как { $letters }: король, ферзь, ладья, слон, конь.
