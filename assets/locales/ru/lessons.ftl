### Model-translated from the English file of this name, which has the notes for translators.

limit-pages =
    В уроке может быть не больше { $limit ->
        [one] { $limit } страницы
       *[other] { $limit } страниц
    }, поэтому ничего не добавлено.
limit-pieces =
    На доске может быть не больше { $limit ->
        [one] { $limit } фигуры
       *[other] { $limit } фигур
    }.
limit-stars =
    В маршруте может быть не больше { $limit ->
        [one] { $limit } звезды
       *[other] { $limit } звёзд
    }.
limit-marks = Стрелок, кружков и надписей на странице может быть не больше { $limit }.
stars-need-route = Звёзды ставятся в режиме «Маршрут».
board-has-no-room = На этой доске не всё поместилось. Убрано: { $things }. Команда «Отменить» всё вернёт.
dropped-pieces =
    { $count ->
        [one] { $count } фигура
        [few] { $count } фигуры
       *[other] { $count } фигур
    }
dropped-stars =
    { $count ->
        [one] { $count } звезда
        [few] { $count } звезды
       *[other] { $count } звёзд
    }
dropped-marks =
    { $count ->
        [one] { $count } пометка
        [few] { $count } пометки
       *[other] { $count } пометок
    }
dropped-moves = { count-moves }
limit-moves =
    На странице может быть не больше { $limit ->
        [one] { $limit } хода
       *[other] { $limit } ходов
    }.
moves-went =
    { $count ->
        [1] Ход { $first } стал невозможен и удалён. Команда «Отменить» вернёт его.
       *[other] Ход { $first } стал невозможен, поэтому удалено ходов: { $count }. Команда «Отменить» вернёт их.
    }

question-with-side = { side-to-move } { $question }
task-mate-in = { side-to-move } Поставь мат в { count-moves }.
task-best-move = { side-to-move } Найди лучший ход.
stored-line = { CAPITAL($mv) }: { $notation }.
solutions-headline =
    { $count ->
        [one] { $count } решение
        [few] { $count } решения
       *[other] { $count } решений
    }
exercise-line-broken = Одно из решений больше не работает: ход { $mv } невозможен.
exercise-search-stopped = Поиск остановлен, поэтому это задание нельзя решать. Упростите его.
exercise-mode-has-no-task = У задания нет ответа: в этом режиме нет вопроса. Выберите другой или нажмите «Делать ходы» и сыграйте решение.
exercise-has-no-right-move = У задания нет верного ответа. Сыграйте его или отметьте один из ходов как верный.
exercise-has-no-answer = У этого задания нет ответа.
doubt-loses =
    { $is_mate ->
        [yes] В задании ошибка: после { $mv } { side-nominative } получают мат. { $line }
       *[no] В задании ошибка: после { $mv } { side-nominative } теряют { $prize }. { $line }
    }
doubt-stalemate = В задании ошибка: { $mv } ведёт к пату.
doubt-wins-nothing = Ход { $mv } считается верным, но ничего не выигрывает. { $line }
doubt-mate =
    { $count ->
        [1] Есть ход лучше, чем в решении: { $mv } — это мат.
       *[other] Есть ход лучше, чем в решении: { $mv } ведёт к мату в { count-moves }.
    }
doubt-better = Есть ход лучше, чем в решении: { $mv } выигрывает { $prize }.
line-not-kept-in-exercise = Ходы на этой странице стали бы её решением. Снимите флажок «Задание», чтобы сохранить вариант.
generated-lesson-title = { $mode }: { $level }
page-name-exercise = Задание
generated-title = { $mode } { $number }

practice-no-answer = У этого задания нет ответа, поэтому оно не считается.
practice-search-stopped = Поиск остановлен: вариантов слишком много, поэтому это задание не считается.
practice-all-found =
    { $count ->
        [1] Это единственный ответ.
        [2] Оба ответа найдены.
       *[other] Найдены все ответы, а их { $count }.
    }
practice-more-to-find = Найди ещё { $count }.
practice-played = { CAPITAL($mv) }.
practice-played-mate = { CAPITAL($mv) }, и это мат.
practice-reply = { side-name } отвечают: { $mv }.
practice-has-other-reply = А теперь соперник защитится иначе. Справишься?
practice-wrong-line = На это последует { $line }.
practice-move-again = Снова твой ход.
practice-mate-left =
    { $count ->
        [1] Теперь поставь мат.
       *[other] Теперь поставь мат в { count-moves }.
    }
as-good-mates =
    { $count ->
        [1] { $mv } — это мат.
       *[other] Ход { $mv } ведёт к мату в { count-moves }.
    }
as-good-wins = Ход { $mv } выигрывает { $prize }.
as-good-go-on = Это не ошибка. А теперь найди ход, который нужен в задании.
wrong-stalemate = Это пат: у { side-genitive } нет ходов, но их король не под шахом. Значит, ничья.
wrong-punished = { practice-reply } Ты теряешь { $prize }.
wrong-mated =
    { $count ->
        [1] { practice-reply } Это мат.
       *[other] { practice-reply } Это ведёт к мату.
    }
wrong-taken = { CAPITAL(FORM($taker, place: "from")) } берёт { FORM($piece, case: "accusative") }.
wrong-taken-in-trade = { CAPITAL(FORM($taker, place: "from")) } берёт { FORM($piece, case: "accusative") }, и в итоге ты теряешь { $prize }.
wrong-wins-less = Другим ходом можно выиграть больше.
practice-route-left =
    { $count ->
        [0] Готово! Это самый короткий путь.
        [one] Остался { $count } ход.
        [few] Осталось { $count } хода.
       *[other] Осталось { $count } ходов.
    }
practice-stars-left =
    { $count ->
        [0] Звёзд не осталось!
        [one] Осталась { $count } звезда.
        [few] Осталось { $count } звезды.
       *[other] Осталось { $count } звёзд.
    }
practice-route-stopped = Оттуда слишком много путей, и неизвестно, верный ли это ход. Попробуй другой.
hint-best-move = Сначала проверь шахи, потом взятия, потом угрозы.
hint-read-the-task = Прочитай задание ещё раз. Потом посмотри по очереди на каждую свою фигуру.
hint-file = Посмотри на вертикаль { $file }.
hint-x = Посмотри туда, где x равен { $x }.
hint-square = Проверь поле { $square }.
hint-piece = Сделай ход { FORM($piece, case: "instrumental", place: "from") }.
hint-move = { CAPITAL($mv) }. Сыграй так!
hint-follow-the-arrow = Сделай ход по стрелке.
hint-route-length =
    Отсюда { $count ->
        [one] нужен
       *[other] нужно
    } { count-moves }.

mined-lesson-title = Задания из наших партий
mined-lesson-title-of-player = { $player }: задания из партий
mined-title = Ход { $number }
mined-title-in-game = { $game }, ход { $number }
mined-note-ended = Партия { $game }. Здесь она закончилась.
mined-note-found = Партия { $game }. { $player }: этот ход найден.
mined-note-as-good = Партия { $game }. { $player }: найден другой путь.
mined-note-missed = Партия { $game }. { $player }: этот ход упущен, сыграно { $played }.
mined-no-such-player = Ни в одной партии нет игрока по имени «{ $player }».
mined-summary =
    Найдено { $exercises ->
        [one] { $exercises } задание
        [few] { $exercises } задания
       *[other] { $exercises } заданий
    } в { $games ->
        [one] { $games } партии
       *[other] { $games } партиях
    }.
mined-summary-with-skipped =
    { mined-summary } Не по правилам шахмат, поэтому без поиска: { $skipped ->
        [one] { $skipped } партия
        [few] { $skipped } партии
       *[other] { $skipped } партий
    }.

sheet-default-title = Рабочий лист по шахматам
sheet-name = Имя
sheet-notes = Заметки
sheet-see-notes = (См. заметки.)
sheet-answer-key = Ответы
sheet-part-for = { $part }: { $name }
sheet-legend = □ Ход белых     ■ Ход чёрных
sheet-unanswered =
    { $count ->
        [1] У задания { $numbers } нет ответа.
        [one] У { $count } задания нет ответа: { $numbers }.
       *[other] У { $count } заданий нет ответа: { $numbers }.
    }
sheet-checkmate = Мат.
sheet-other-routes = Другой путь тоже может быть верным.
sheet-no-answer = Нет ответа
sheet-more-findings = И ещё { $count }.
font-lacks-letters = В шрифте нет { $letters }, поэтому на их месте будут квадратики.
export-note-too-long = заметка слишком длинная для одной картинки; распечатайте её как рабочий лист
export-cancelled = действие отменено
export-failed = не удалось создать картинку ({ $detail })

example-knight-one-target = Конь: одна цель
example-knight-two-targets = Конь: две цели
example-knight-no-square = Конь: поля нет
example-knight-far-away = Конь: вдалеке
example-rook-three-captures = Ладья: три взятия
example-rook-shut-in = Ладья: взаперти
course-rook = 1. Ладья
course-bishop = 2. Слон
course-queen = 3. Ферзь
course-king = 4. Король
course-knight = 5. Конь
course-pawn = 6. Пешка
course-squares = 7. Названия полей
course-setting-up = 8. Расстановка фигур
course-taking = 9. Что можно взять?
course-aiming = 10. Напади на всех
course-free-pieces = 11. Фигуры без защиты
course-saving = 12. Спасение фигуры
course-check = 13. Шах
course-out-of-check = 14. Защита от шаха
course-checkmate = 15. Мат
course-promotion = 16. Превращение
course-castling = 17. Рокировка
course-en-passant = 18. Взятие на проходе
course-stalemate = 19. Пат и другие ничьи
course-notation = 20. Запись ходов
course-exchanges = 21. Размены
course-mate-in-one = 22. Мат в один ход
course-stopping-mate = 23. Защита от мата
course-two-rooks = 24. Мат двумя ладьями
course-queen-mate = 25. Мат ферзём
course-rook-mate = 26. Мат одной ладьёй
course-opening = 27. Как начать партию
course-forks = 28. Вилки
course-pins = 29. Связки
course-skewers = 30. Сквозные удары
course-discoveries = 31. Вскрытое нападение
course-guards = 32. Устранение защитника
course-traps = 33. Ловля фигуры
course-mate-in-two = 34. Мат в два хода
course-final-test = 35. Большой тест
course-retired = Урок из прежнего курса
