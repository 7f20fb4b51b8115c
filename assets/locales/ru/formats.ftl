### Model-translated from the English file of this name, which has the notes for translators.

pgn-trailing-text = текст после последней партии — не партия: { $text }
pgn-other-variant = { $variant } — не обычные шахматы
pgn-bad-fen-tag = в теге FEN: { $cause }
pgn-unclosed-comment = комментарий, открытый здесь знаком {"{"}, не закрыт
pgn-unclosed-variation = вариант, открытый знаком (, не закрыт
pgn-moves-skipped = часть ходов не удалось прочитать
pgn-not-a-move = это не читается как ход
pgn-unreadable-move = { $word } не читается как ход
pgn-foreign-piece-letter = { $word } не читается как ход; фигуры обозначаются буквами { $letters }
pgn-one-move-or-two-words = { $words } может быть одним ходом или двумя словами; уберите пробел или букву
pgn-move-after-result = ход { $word } стоит после результата
pgn-unplayable-move = ход { $number } { $word } невозможен: { $cause }
pgn-no-fen-tag = партия начинается с хода { $number }, но тега FEN нет
pgn-black-move-missing = перед ним пропущен ход чёрных
pgn-dots-say-black = точки указывают на ход чёрных, но сейчас ход белых
pgn-pawn-or-knight = P может означать пешку или коня в голландской записи; пишите N для коня, а для пешки букву не ставьте
pgn-too-long = партия превышает предел в { $megabytes } МБ
pgn-too-many-questions =
    в партии с учебными вопросами может быть не больше { $questions ->
        [one] { $questions } вопроса
       *[other] { $questions } вопросов
    } и { $moves ->
        [one] { $moves } хода
       *[other] { $moves } ходов
    }
pgn-too-many-tags = в партии слишком много тегов, предел — { $limit }
pgn-too-many-moves = в партии слишком много ходов, предел — { $limit }
pgn-nested-too-deep = варианты вложены слишком глубоко, предел — { $limit }

pgn-default-study = Урок
pgn-default-chapter = Страница { $number }

fen-not-a-fen = { $text } — не FEN
fen-rank-count =
    на доске { $count ->
        [one] { $count } горизонталь
        [few] { $count } горизонтали
       *[other] { $count } горизонталей
    }, а не 8
fen-rank-length =
    на горизонтали { $rank }, { $text }, { $count ->
        [one] { $count } поле
        [few] { $count } поля
       *[other] { $count } полей
    }, а не 8
fen-bad-piece = «{ $letter }» на горизонтали { $rank } — не фигура; в FEN есть K Q R B N P
fen-bad-turn = вместо { $word } должна быть очередь хода: w или b
fen-bad-field = вместо { $word } должна быть часть FEN, например KQkq, e3, - или 0
fen-bad-best-move = лучший ход { $word }: { $cause }

typed-not-a-square = { $name } — не поле; пример записи: 2,-1
typed-too-many-pieces = слишком много фигур, предел — { $limit }
typed-unknown-letter = «{ $letter }» — неизвестная буква; в матрице бывают R, B, p и точки
typed-ragged =
    матрица неровная: в этом ряду { $count ->
        [one] { $count } поле
        [few] { $count } поля
       *[other] { $count } полей
    }, а в ряду 1 — { $files }
typed-too-large = размер матрицы — { $files }×{ $ranks }; предел — { $limit }×{ $limit }

save-not-a-file = это не обычный файл
save-is-a-folder = это папка
save-read-only-file = файл доступен только для чтения
save-read-only-disk = диск доступен только для чтения
save-disk-full = на диске нет места
save-permission-denied = доступ запрещён; возможно, файл открыт в другой программе либо он или его папка доступны только для чтения
save-not-found = такого файла или папки нет; если это было на флешке, вставьте её снова
save-system-error = { $text }

save-default-name = Урок
save-reserved-name = Урок { $title }

loss-lesson-title = Название урока не сохранится: FEN хранит только позиции.
loss-too-many-chapters =
    Студия Lichess вмещает { $limit ->
        [one] { $limit } главу
        [few] { $limit } главы
       *[other] { $limit } глав
    }, а здесь их { $count }.

loss-where =
    { $count ->
        [1] Страница { $pages }
       *[other] Страницы { $pages }
    }
loss-page =
    { loss-where }: { $count ->
        [1] не сохранится
       *[other] не сохранятся
    }, так как { $format } хранит только доску 8×8.
loss-title = { loss-where }: название не сохранится.
loss-note = { loss-where }: заметка не сохранится.
loss-marks = { loss-where }: пометки не сохранятся.
loss-labels = { loss-where }: надписи не сохранятся.
loss-stars = { loss-where }: звёзды не сохранятся.
loss-mode = { loss-where }: режим и его ответ не сохранятся.
loss-mode-options = { loss-where }: параметры режима не сохранятся.
loss-flip = { loss-where }: доска больше не будет перевёрнута.
loss-kept-view = { loss-where }: запомненный вид не сохранится.
loss-exercise = { loss-where }: задание станет простой позицией.
loss-game = { loss-where }: игра станет простой позицией.
loss-illegal-line = { loss-where }: решение, которое стало невозможным, не сохранится.
loss-several-right = { loss-where }: Lichess примет только первый из нескольких верных ответов.
loss-moves = { loss-where }: ходы не сохранятся.
loss-tags = { loss-where }: теги с данными партии не сохранятся.
loss-not-interactive = { loss-where }: задание решается не одним ходом, поэтому станет позицией с ответом в теге.
loss-turn = { loss-where }: ход перейдёт к стороне под шахом, которая и играет решение.
loss-braces = { loss-where }: другие программы покажут фигурные скобки в заметке как ｛ и ｝.
loss-illegal-position = { loss-where }: позиция невозможна по правилам, поэтому Lichess и другие программы могут её не принять.

error-on-line = строка { $line }: { $cause }
error-in-game = партия { $game }, строка { $line }: { $cause }
error-in-target = цель { $target }: { $cause }
error-in-row = строка { $line }, ряд { $row }: { $cause }
error-in-cell = строка { $line }, ряд { $row }, столбец { $column }: { $cause }

text-not-utf8 = этот файл не в UTF-8, поэтому прочитан как { $encoding }; если буквы выглядят неверно, сохраните его в UTF-8
text-garbled = начиная со строки { $line } часть букв не удалось прочитать; сохраните весь файл в UTF-8
text-is-binary = это не текст; сначала экспортируйте его в PGN или FEN либо сохраните в UTF-8
text-line-too-long = строка превышает предел в { $megabytes } МБ
text-file-too-long = файл превышает предел в { $megabytes } МБ
zstd-cut-short = данные zstd здесь обрываются; скачайте или скопируйте файл заново
zstd-damaged = данные zstd повреждены; скачайте или скопируйте файл заново
format-empty = в нём ничего нет
format-unknown = { $start } — не начало урока, FEN, PGN, CSV с задачами, списка целей или матрицы
import-too-much =
    прочитано только начало: за раз можно открыть не больше { $pages ->
        [one] { $pages } страницы
       *[other] { $pages } страниц
    } или { $games ->
        [one] { $games } партии
       *[other] { $games } партий
    }
import-more-messages =
    и ещё { $count ->
        [one] { $count } подобное
       *[other] { $count } подобных
    }

puzzle-broken-cell = { $row } — не задача: ячейка в кавычках разорвана переносом строки; соедините строки
puzzle-incomplete = { $row } — не задача: нет FEN или ходов
puzzle-bad-rating = рейтинг { $rating } — не число
puzzle-illegal-move = ход { $mv } в задаче { $id } невозможен
puzzle-no-solution = у задачи { $id } нет решения
puzzle-title = Задача { $id }
puzzle-rating = Рейтинг: { $rating }.
puzzle-themes = Темы: { $themes }.

lesson-too-large =
    урок превышает предел в { $pages ->
        [one] { $pages } страницу
        [few] { $pages } страницы
       *[other] { $pages } страниц
    } или { $megabytes } МБ; разделите его на два
lesson-version-zero = версии формата 0 не существует; напишите version: 1
lesson-version-newer = этот урок создан в более новой версии Forkboard (формат { $version }); обновите Forkboard, чтобы открыть его
lesson-list-too-long = в этом списке слишком много элементов, предел — { $limit }
lesson-past-limit = урок слишком велик: { $limit }
lesson-too-many-stars =
    на странице может быть не больше { $limit ->
        [one] { $limit } звезды
       *[other] { $limit } звёзд
    }
lesson-bad-attacker = { $letter } — не буква фигуры; нужна, например, Q или n
lesson-bad-board = размер доски — { $files }×{ $ranks }; вертикалей и горизонталей может быть от 1 до { $limit }
lesson-bad-piece = { $name } — не фигура; напишите K, Q, R, B, N или P, а затем поле
lesson-square-taken = { $name } стоит на поле, где уже есть фигура
lesson-side-line-first = побочный вариант должен идти после хода, который он заменяет
lesson-no-such-move = ни один возможный ход так не записывается
lesson-bad-tag = { $name } — не имя тега; используйте буквы и цифры
lesson-bad-castling = { $rights } — не запись прав на рокировку; пример: KQkq
lesson-unknown-field = поля { $name } не существует; здесь есть { $known }
lesson-unknown-value = значение { $name } здесь неизвестно; напишите одно из этих: { $known }
lesson-missing-field = не хватает поля { $name }
lesson-repeated-field = поле { $name } указано дважды
lesson-ends-early = файл кончается раньше, чем урок
lesson-string-not-closed = текст, открытый здесь знаком ", не закрыт
lesson-typographic = { $rest } начинается с типографской кавычки, длинного тире или неразрывного пробела; наберите обычный знак
lesson-expected-comma = не хватает запятой или закрывающей скобки
lesson-expected-string = вместо { $rest } должен быть текст в прямых кавычках
lesson-not-ron = { $rest } не читается как RON ({ $detail })
