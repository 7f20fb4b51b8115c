### Model-translated from the English file of this name, which has the notes for translators.

window-title = { $lesson } – Forkboard
window-no-room-to-grow = В окне нет места для более крупного интерфейса.
window-copied-fen = Скопировано: { $fen }
window-no-fen = FEN хранит только доску 8×8, поэтому ничего не скопировано.
window-not-opened = Не удалось открыть новое окно: { $cause }.
button-finish = Готово

launch-stopped =
    Работа Forkboard прервана. Запустите программу снова, чтобы вернуть несохранённое.

    { $detail }
launch-no-window =
    Forkboard не удалось открыть окно. { $why }

    Сообщение системы: { $detail }
launch-no-desktop = Здесь нет рабочего стола: не заданы ни DISPLAY, ни WAYLAND_DISPLAY. forkboard-cli работает и без него.
launch-no-library = Не хватает системной библиотеки. Нужные перечислены в README.
launch-no-answer = Рабочий стол не ответил. Проверьте, что DISPLAY или WAYLAND_DISPLAY указывает на работающий.
launch-no-graphics = Не удалось запустить графику. Установите или обновите видеодрайвер; в Linux хватит программного драйвера Mesa.

menu-file = Файл
menu-edit = Правка
menu-board = Доска
menu-pages = Страницы
menu-lessons = Уроки
menu-view = Вид
menu-help = Помощь
menu-recent = Недавние
menu-recent-empty = Здесь будут открытые и сохранённые файлы.
menu-examples = Готовые примеры
menu-print = Печать

key-ctrl = Ctrl
key-shift = Shift
command-new = Новый урок
command-new-window = Новое окно
command-open = Открыть…
command-save = Сохранить
command-save-as = Сохранить как…
command-print = Печать рабочего листа…
command-picture = Картинка этой страницы…
command-save-pgn = Сохранить копию в PGN…
command-save-fen = Сохранить копию в FEN…
command-quit = Выход
command-undo = Отменить
command-redo = Вернуть
command-copy-pages = Копировать страницы
command-paste = Вставить страницы, FEN или PGN
command-copy-fen = Копировать FEN
command-copy-answer = Копировать ответ
command-flip = Перевернуть доску
command-switch-turn = Передать ход
command-clear = Очистить доску
command-start-position = Начальная позиция
command-clear-marks = Стереть стрелки, кружки и надписи
command-chessboard = Доска 8×8
command-sized-board = Другой размер…
command-plane = Плоскость
command-zoom-in = Ближе
command-zoom-out = Дальше
command-fit = Вместить фигуры
command-go-to = Перейти к полю
command-keep-view = Запомнить этот вид для страницы
command-add-page = Новая страница
command-duplicate-pages = Дублировать
command-delete-pages = Удалить страницы
command-move-up = Выше
command-move-down = Ниже
command-select-all = Выбрать все страницы
command-select-next = Выбрать и следующую страницу
command-back = Назад
command-forward = Вперёд
command-toggle-exercise = Сделать заданием
command-reword-task = Изменить условие…
command-switch-playing = Расстановка или ходы
command-first-move = В начало
command-previous-move = Предыдущий ход
command-next-move = Ход вперёд
command-last-move = В конец варианта
command-line-above = Вариант выше
command-line-below = Вариант ниже
command-promote-line = Повысить вариант
command-delete-move = Удалить с этого хода
command-ask-for-move = Пусть ученик найдёт этот ход
command-keep-position = Добавить позицию
command-keep-what-if = Сохранить как вариант
command-end-what-if = Сброс
command-page-list = Список страниц в показе
command-generate = Создать задания…
command-mine = Найти задания в партиях…
command-toggle-game = Сделать игрой
command-shelf = Полка
command-play = Игра
command-pupil-mode = Режим ученика
command-write = Редактор
command-show = Показ
command-practise = Практика
command-games = Партии
command-review-player = Разобрать партии игрока…
command-next-mistake = Следующая ошибка
command-hint = Подсказка
command-larger = Интерфейс крупнее
command-smaller = Интерфейс мельче
command-normal-size = Обычный размер
command-switch-theme = Светлая / тёмная
command-help = Клавиши и жесты

reader-board = Шахматная доска
reader-board-at = Шахматная доска: { $square }
reader-square = { $square }, { $states }
reader-empty = пусто
reader-star = звезда
reader-answer = ответ
reader-picked-up = фигура поднята

mode-others = Другие
mode-example = Пример
mode-example-tip = Показывает пример этого режима на отдельной странице
mode-attack-with = Нападать { role-instrumental }
mode-none-while-playing = Выберите режим, чтобы видеть его ответ после каждого хода.
mode-place-stars = ★ Ставить звёзды
mode-safe-only = Безопасный путь
mode-side-to-move = Ход { side-genitive }
answer-pending = Идёт расчёт…
answer-failed = Сбой в Forkboard помешал найти ответ. Передвиньте фигуру, чтобы продолжить.
line-tip = Нажмите, чтобы увидеть на доске
line-hint = Нажмите на ответ, чтобы увидеть его на доске.
line-play = ▶ Разыграть
line-back = ◀ Назад
line-keep = Оставить на странице
line-kept = Вариант добавлен к ходам страницы.
line-advice = Вот что произойдёт. Вернуться можно щелчком по доске или клавишей Esc.
findings-earlier = Предыдущие
findings-more = Ещё { $count }
findings-switch-to-attack-all = В режим «Напасть на всех»
promotion-title = Превращение пешки
promotion-text = В какую фигуру она превратится?

write-advice-place = Нажимайте на поля, чтобы ставить эту фигуру. Esc вернёт «руку».
write-advice-erase = Нажмите на фигуру, звезду или пометку, чтобы убрать её.
write-advice-pen = Протяните — будет стрелка, нажмите — кружок. Чтобы стереть, нарисуйте то же ещё раз.
write-advice-label = Нажмите на поле, чтобы сделать на нём надпись.
write-advice-star = Нажмите на конечное поле или расставьте звёзды (до { $limit }). Нажмите на звезду, чтобы убрать её.
write-advice-empty = Перетащите фигуры из палитры на доску.
write-advice-drag = Двигайте фигуру, и ответ будет меняться. Наведите на поле, чтобы увидеть, кто его бьёт.
write-advice-play = Перетащите фигуру, чтобы сделать ход. Вернитесь и сделайте другой — получится вариант.
write-advice-has-moves =
    { $count ->
        [1] На этой странице { $count } ход. Если изменить исходную позицию, он останется, пока возможен.
       *[other] На этой странице { count-moves }. Если изменить исходную позицию, останутся те, что ещё возможны.
    }
write-view-kept = Страница будет открываться, показываться и печататься в этом виде.
write-copied-answer = Ответ скопирован.
write-copied-pages =
    { $count ->
        [one] Скопирована { $count } страница
        [few] Скопированы { $count } страницы
       *[other] Скопировано { $count } страниц
    }. Вставьте в этот или другой урок.
write-deleted-pages =
    { $count ->
        [one] Удалена { $count } страница
        [few] Удалены { $count } страницы
       *[other] Удалено { $count } страниц
    }. Команда «Отменить» всё вернёт.

strip-add-page = + Стр.
strip-page = Страница { $number }: { $title }
strip-exercise = Страница { $number }: { $title }, задание

toolbar-set-up = Позиция
toolbar-play = Делать ходы
toolbar-board-kind = Вид доски
toolbar-flip = Поворот
toolbar-clear = Стереть
toolbar-start = Начальная позиция
toolbar-start-short = Начало
toolbar-fit-short = Всё
toolbar-keep-view = Задать вид
toolbar-go-to-name = Перейти к полю
toolbar-go-to-letters = К полю e4
toolbar-go-to-numbers = К полю x,y

tab-mode = Режим
tab-words = Название и заметка
tab-typed = Ввод

words-lesson = Урок
words-lesson-name = Название урока
words-lesson-hint = Название урока
words-page = Стр.
words-page-name = Название страницы
words-page-hint = Название этой страницы
words-remark = Только для вас и листа ответов: { $remark }
words-note-name = Заметка
words-note-hint = Заметка для класса. Она показывается и печатается вместе со страницей.

typed-name = Цели или матрица
typed-hint =
    Цели:  2,1 -1,-2
    или  {"{"}"2,1", "-1,-2"{"}"}
    Матрица из R, B, p и точек,
    FEN или ходы:  1. e4 e5
typed-error = { CAPITAL($cause) }

exercise-tick = Задание
exercise-tick-tip = Ученик должен найти ходы страницы, а если их нет — ответ режима
exercise-task-hidden = Ученик не видит условия.
exercise-solutions = Решения
exercise-findings = Всё: «{ $mode }»

palette-piece = { CAPITAL($piece) }
palette-hand = Двигать фигуры
palette-erase = Стереть
palette-pen = Рисовать стрелки и кружки
palette-label = Сделать надпись
palette-label-icon = Аа
brush-name =
    { $brush ->
        [green] Зелёный
        [red] Красный
        [blue] Синий
       *[yellow] Жёлтый
    }
brush-pen = { brush-name } маркер

moves-start = Начало
moves-none-yet = Перетащите фигуру, чтобы сделать первый ход.
moves-more = Ещё для этого хода
moves-exercise-starts = Отсюда играет ученик
moves-exercise-ends = Здесь задание кончается
moves-note-name = Заметка к ходу
moves-note-start = Заметка к исходной позиции
moves-note-hint = Заметка к этому ходу
moves-note-wrong = Почему это ошибка? Это прочитает ученик, который так сыграет.
moves-right = ✓ Верный ответ
moves-wrong = ✗ Неверный ход
moves-not-the-pupils = Ход ученика можно отметить как верный или неверный.
moves-are-the-solution = Теперь решение — это ваши ходы. Команда «Отменить» вернёт решение программы.
moves-new-wrong-try = Этот ход считается неверным. Объясните почему в заметке или выберите «Верный ответ».
moves-deleted =
    { $count ->
        [one] Удалён { $count } ход
        [few] Удалены { $count } хода
       *[other] Удалено { $count } ходов
    }. Команда «Отменить» всё вернёт.
sign-name =
    { $number ->
        [1] Хороший ход
        [2] Ошибка
        [3] Блестящий ход
        [4] Зевок
        [5] Интересный ход
       *[6] Сомнительный ход
    }

show-reveal = Показать
show-next-page = След. стр.
show-skip-findings = Играть дальше, без ответов
show-other-line = Другой вариант
show-back-to-line = Назад к варианту
show-which-move = Какой ход?
show-line-seen = { $mv }  ✓ показан
show-what-if = А если: { $moves }
show-take-back = Вернуть ход
show-kept = Сохранено как вариант этой страницы.
show-place-freely = Свободная расстановка
show-page-list-tip = Перейти к странице (L)
show-end = Закончить показ
show-end-tip = Закончить показ (Esc)

practise-none-title = В этом уроке пока нет заданий
practise-none-text = Поставьте на странице флажок «Задание», возьмите с полки урок курса или поручите Forkboard создать задания.
practise-page-of = Стр. { $number } из { $total }
practise-progress = Прогресс
practise-next = Дальше
practise-other-reply = Решать
practise-try-again = Ещё раз
practise-back-to-game = Назад к партии
practise-skip = Пропустить
verdict-solved = ✓ Молодец!
verdict-right = ✓ Верно
verdict-on-the-way = Продолжай
verdict-slip = Попробуй другой ход
verdict-wrong = ✗ Не совсем
verdict-as-good = ✓ Хороший ход!
verdict-unknown = Поиск остановлен
verdict-other-reply = Другая защита
verdict-hint = Подсказка
summary-all-right = Всё решено. Отлично!
summary-the-end = Урок пройден до конца!
summary-stars = { $stars } из 3 звёзд
summary-next-lesson = Следующий урок
summary-score = С первого раза: { $right } из { $total }
summary-missed =
    Стоит повторить { $count ->
        [one] { $count } задание
        [few] { $count } задания
       *[other] { $count } заданий
    }:
summary-try-again = Ещё раз

games-review-player = Разбор игрока…
games-find-exercises = Найти задания…
games-count =
    { $count ->
        [one] { $count } партия
        [few] { $count } партии
       *[other] { $count } партий
    }
games-untitled = Партия
games-search = Поиск игрока
games-count-found =
    { $found } из { $count ->
        [one] { $count } партии
       *[other] { $count } партий
    }
games-advice = Фигуры можно двигать, чтобы пробовать ходы.
games-advice-titled = { $game }. Фигуры можно двигать, чтобы пробовать ходы.
games-add-to-lesson = Добавить партию в урок
games-unkept-title = Ваши ходы в этой партии не сохранены
games-unkept-text = Чтобы не потерять их, добавьте партию в урок и сохраните его.
games-unkept-stay = Остаться
games-unkept-quit = Выйти без них
games-no-new-position = Позицию партии менять нельзя. Вставьте новую в «Редакторе».
games-kept-as-page = Добавлено в урок как страница { $number }.
