### Model-translated from the English file of this name, which has the notes for translators.

button-ok = ОК
button-cancel = Отмена
button-close = Закрыть
cause-as-sentence = { CAPITAL($cause) }.

busy-one-moment = Минутку
busy-thinking = Идёт расчёт
busy-working = Обработка
busy-progress = { $done } из { $total }
busy-stopping = Остановка…
busy-then-closing = После этого Forkboard закроется.
busy-failed-title = Не получилось
busy-failed = Помешал сбой в Forkboard. Ваш урок не изменился.

size-title = Доска другого размера
size-files = Вертикалей
size-ranks = Горизонталей
size-refused = Нужны целые числа от 1 до { $limit }.
size-confirm = Изменить доску

label-title = Надпись на поле
label-name = Надпись
label-hint = Слово, число или знак
label-confirm = Написать

task-line-title = Что спросить у ученика?
task-line-name = Своими словами
task-line-reword = Взять этот текст
task-line-hide = Скрыть условие
task-line-usual = Обычный текст

page-list-title = Переход к странице
page-list-confirm = Показать

generate-title = Создать задания
generate-theme = Тема
generate-piece = Фигура
generate-any-piece = Все
generate-level = Уровень
generate-count = Сколько
generate-seed = Номер набора
generate-seed-help = С тем же номером получатся те же задания.
generate-bad-count = Укажите число заданий от 1 до { $limit }.
generate-bad-seed = Номер набора должен быть целым числом.
generate-add = Добавить в урок
generate-practise = Решать сейчас
generate-busy = Создание заданий
generate-too-few = Разных заданий такого вида удалось создать только { $count }.

mine-title = Поиск заданий в партиях
mine-about =
    Ищет в { $count ->
        [one] { $count } партии
       *[other] { $count } партиях
    } ходы, которые действительно выигрывают или отражают угрозу. Найденное откроется как новый урок.
mine-player = Игрок
mine-everyone = Все
mine-no-theme = Отметьте хотя бы одну тему.
mine-confirm = Найти
mine-busy = Просмотр партий
mine-found = { $summary } Сначала идут упущенные в партиях.
mine-none-title = Заданий не найдено
mine-stopped-title = Поиск остановлен
mine-stopped = { $summary } Открыть найденное вместо этого урока?
mine-open-found = Открыть
mine-discard-found = Отбросить
mine-no-games-title = Сначала откройте партии
mine-no-games = Откройте, перетащите или вставьте файл PGN с партиями и попробуйте снова.
mine-open-games = Открыть партии…

picture-title = Картинка этой страницы
picture-with-answer = С ответом
picture-copy = Копировать
picture-save-png = В файл PNG…
picture-save-svg = В файл SVG…
picture-copied = Картинка скопирована. Вставьте её в документ или на слайд.
picture-not-copied = Картинка не скопирована
picture-file-name = Диаграмма

print-title = Печать рабочего листа
print-pages = Страницы
print-all = Все { $count }
print-selected = Выбранные: { $count }
print-exercises = Задания: { $count }
print-first = Первые { $count }
print-paper = Бумага
print-a4 = A4
print-letter = Letter
print-per-sheet = Диаграмм на листе
print-key = Ответы
print-key-apart = Отдельно
print-key-attached = Вместе
print-key-none = Нет
print-key-file-name = { $name } – ответы
print-save-key = Сохранить ответы…
print-open-sheets = Открыть листы
print-open-key = Открыть ответы
print-class-title = Печать листа для каждого ученика
print-class-text = На каждом листе — имя ученика, задания с его ошибками и новые задания на самую слабую тему.
print-class-heading = Задания по шахматам
print-too-many =
    Рабочий лист вмещает { $limit ->
        [one] { $limit } диаграмму
        [few] { $limit } диаграммы
       *[other] { $limit } диаграмм
    }, поэтому печатаются только первые.
print-previous-sheet = Предыдущий лист
print-next-sheet = Следующий лист
print-sheet-of = Лист { $number } из { $total }
print-preview-failed = Сбой в Forkboard помешал предпросмотру. Измените любой параметр, чтобы повторить.
print-confirm = В файл PDF…
print-file-name = Рабочий лист

puzzles-title = Какие задачи?
puzzles-any = Все
puzzles-fork = Вилка
puzzles-pin = Связка
puzzles-skewer = Сквозной удар
puzzles-discovery = Вскрытое
puzzles-hanging = Фигура под боем
puzzles-mate-in =
    Мат в { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
       *[other] { $moves } ходов
    }
puzzles-theme = Тема, как она названа на Lichess
puzzles-lowest = Рейтинг от
puzzles-highest = Рейтинг до
puzzles-count = Сколько
puzzles-not-a-number = «{ $text }» — не целое число.
puzzles-bad-ratings = Нижняя граница рейтинга выше верхней.
puzzles-bad-count = Укажите число задач от 1 до { $limit }.
puzzles-confirm = Открыть

help-title = Клавиши и жесты
help-on-the-board = На доске
help-commands = Команды
help-gestures = Мышь и касания
help-licence = Forkboard { $version } — свободная программа под лицензией GNU GPL версии 3 или новее.
help-cursor-keys = Стрелки
help-cursor = Двигать курсор по доске
help-click-keys = Enter, пробел
help-click = Поднять, поставить или нажать на поле
help-white-keys = K Q R B N P
help-white = С Shift — поставить белую фигуру
help-black-keys = k q r b n p
help-black = Без Shift — чёрную
help-erase-keys = Delete
help-erase = Стереть фигуру, звезду или пометку
help-arrow-keys = A, затем снова A
help-arrow = Стрелка с поля на поле или кружок
help-star-keys = S,  T
help-star = Звезда, надпись
help-mode-keys = От 1 до 9, 0
help-mode = Выбрать режим
help-tab-keys = Tab
help-tab = Переход между кнопками
help-escape-keys = Esc
help-escape = Отпустить или закончить показ
help-step-keys = Влево, вправо
help-step = По ходам или в показе: назад, вперёд
help-skip-keys = Вверх, вниз
help-skip = Другой вариант в «Редакторе», страница в показе, партия в «Партиях»
help-moves-keys = Home, End, Delete
help-moves = По ходам: в начало, в конец, удалить с этого хода
help-next-keys = N
help-next = В практике: следующая страница. В партии: следующая ошибка
help-move-gesture = Перетащить или два щелчка
help-move = Передвинуть фигуру
help-remove-gesture = Утащить с доски
help-remove = Убрать её
help-cancel-gesture = Esc, правый щелчок
help-cancel = Отменить перенос
help-place-gesture = Щелчок в палитре
help-place = Затем каждый щелчок ставит эту фигуру
help-draw-gesture = Тянуть правой
help-draw = Стрелка; повтор стирает её
help-ring-gesture = Правый щелчок
help-ring = Кружок
help-color-gesture = Shift, Alt или обе
help-color = Рисовать красным, синим или жёлтым
help-zoom-gesture = Колесо, щипок
help-zoom = Масштаб большой доски; с Ctrl — любой
help-wheel-gesture = Колесо над доской
help-wheel = Листать ходы
help-pan-gesture = Тянуть за пустое поле
help-pan = Сдвинуть большую доску
help-select-gesture = Ctrl+щелчок, Shift+щелчок
help-select = Выбрать несколько страниц
