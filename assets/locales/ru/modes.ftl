### Model-translated from the English file of this name, which has the notes for translators.

group-danger = Опасность
group-tactics = Тактика
group-more = Ещё

attack-all-label = Напасть на всех
attack-all-question =
    { $color ->
        [white] Откуда { role-name } нападёт на все чёрные фигуры?
       *[black] Откуда { role-name } нападёт на все белые фигуры?
    }
attack-all-headline =
    { $count ->
        [one] { $count } поле
        [few] { $count } поля
       *[other] { $count } полей
    }
attack-all-headline-endless = Бесконечно много полей
attack-all-square = С поля { $square } { role-name } атакует { FORM($targets, case: "accusative") }.
attack-all-stretch = С любого поля от { $from } до { $to } { role-name } атакует { FORM($targets, case: "accusative") }.
attack-all-endless =
    С поля { $from } и с любого поля дальше { $direction ->
        [up] вверх
        [down] вниз
        [left] влево
        [right] вправо
        [up-left] вверх и влево
        [up-right] вверх и вправо
        [down-left] вниз и влево
       *[down-right] вниз и вправо
    } { role-name } атакует { FORM($targets, case: "accusative") }.
attack-all-task =
    { $color ->
        [white] Найди все поля, с которых { piece-name } нападёт сразу на все чёрные фигуры.
       *[black] Найди все поля, с которых { piece-name } нападёт сразу на все белые фигуры.
    }
attack-all-idea = Выбери одну цель и найди поля, с которых на неё можно напасть. Потом проверь, можно ли оттуда напасть и на остальные цели.
attack-all-wrong-full = На { $square } стоит фигура. Выбери пустое поле.
attack-all-wrong-misses =
    { $hit_count ->
        [0] С поля { $square } { role-name } не атакует { FORM($missed, case: "accusative", join: "nor") }.
       *[other] С поля { $square } { role-name } атакует { FORM($hit, case: "accusative") }, но не атакует { FORM($missed, case: "accusative", join: "nor") }.
    }

captures-label = Взятия
captures-question = Что может взять { $piece }?
captures-headline =
    { $count ->
        [one] { $count } взятие
        [few] { $count } взятия
       *[other] { $count } взятий
    }
captures-capture = { CAPITAL($piece) } может взять { FORM($target, case: "accusative") }.
captures-task = Найди все фигуры, которые может взять { $piece }.
captures-idea = Проследи каждую линию, по которой ходит фигура, до первого препятствия.
captures-wrong-empty = На { $square } нечего брать.
captures-wrong-own = Свои фигуры брать нельзя.
captures-wrong-blocked = На пути стоит { $blocker }.
captures-wrong-unreached = { CAPITAL($piece) } не бьёт поле { $square }.

control-label = Контроль
control-question = Сколько раз каждая сторона бьёт каждое поле?
control-headline = Белые бьют { $white }, чёрные { $black }
control-headline-pieces =
    { $count ->
        [one] { $count } фигура
        [few] { $count } фигуры
       *[other] { $count } фигур
    }
control-attack =
    { CAPITAL($piece) } бьёт { $count ->
        [one] { $count } поле
        [few] { $count } поля
       *[other] { $count } полей
    }.
control-attack-endless = { CAPITAL($piece) } бьёт бесконечно много полей.

hanging-label = Под боем
hanging-name = взятие
hanging-question = Какие фигуры можно выиграть?
hanging-headline =
    { $count ->
        [0] Под боем никого
        [one] { $count } фигура под боем
        [few] { $count } фигуры под боем
       *[other] { $count } фигур под боем
    }
hanging-headline-one =
    { $wins ->
        [0] 1 под боем, но не теряется
       *[other] 1 фигура теряется
    }
hanging-headline-wins =
    { $wins ->
        [0] { $count } под боем: потерь нет
        [one] { $count } под боем: { $wins } теряется
       *[other] { $count } под боем: { $wins } теряются
    }
hanging-free =
    { $piece } висит: { FORM($piece, as: "piece-gender") ->
        [masculine] его
       *[feminine] её
    } может взять { FORM($taker, place: "from") }
hanging-outgunned =
    { $piece } { FORM($piece, as: "piece-gender") ->
        [masculine] защищён недостаточно: его
       *[feminine] защищена недостаточно: её
    } может взять { FORM($taker, place: "from") }
hanging-task = { side-to-move } Возьми фигуру так, чтобы выиграть больше, чем отдашь.
hanging-win-task = { side-to-move } Выиграй материал взятием.
hanging-idea = Перед каждым взятием спроси себя: кто возьмёт в ответ?
hanging-wrong-no-capture = Это ход без взятия.
hanging-wrong-even = { CAPITAL($taker) } берёт в ответ, и получается лишь равный размен.
hanging-wrong-loses =
    { CAPITAL($taker) } берёт в ответ, и ты теряешь { $points ->
        [one] { $points } очко
        [few] { $points } очка
       *[other] { $points } очков
    }.

checks-label = Шахи
checks-question = Как { side-dative } объявить шах или защититься от него?
checks-headline =
    { $count ->
        [0] Шахов нет
        [one] { $count } шах
        [few] { $count } шаха
       *[other] { $count } шахов
    }
checks-headline-mates =
    { $count ->
        [one] { $count } способ
        [few] { $count } способа
       *[other] { $count } способов
    } дать мат
checks-headline-escapes =
    { $count ->
        [one] { $count } защита
        [few] { $count } защиты
       *[other] { $count } защит
    } от шаха
checks-check = { $mv } и объявляет шах
checks-mate = { $mv } и ставит мат
checks-escape-takes = { $mv } и спасает короля от шаха
checks-escape-blocks = { $mv } и закрывает короля от шаха
checks-escape-steps = король отходит на { $square }
checks-choose-check = Дать шах
checks-choose-mate = Дать мат
checks-choose-escape = Спастись от шаха
checks-task-check = { side-to-move } Объяви шах.
checks-task-mate = { side-to-move } Поставь мат.
checks-task-escape = { side-to-move } Защитись от шаха.
checks-idea-check = Найди поля, с которых можно напасть на короля.
checks-idea-mate = Проверь каждый шах. Может ли король убежать, взять фигуру или закрыться?
checks-idea-escape = Есть три способа: взять нападающую фигуру, закрыться или отойти.
checks-wrong-no-check = С поля { $square } { $piece } не нападает на короля.
checks-wrong-not-mate = Это шах, но { FORM($piece, place: "from") } может пойти на { $square }.
checks-wrong-not-in-check = Твоему королю не было шаха.

forks-label = Вилки
forks-name =
    { $case ->
        [accusative] вилку
       *[nominative] вилка
    }
forks-question = Как { side-dative } напасть на две фигуры сразу?
forks-headline =
    { $count ->
        [0] Вилок нет
        [one] { $count } вилка
        [few] { $count } вилки
       *[other] { $count } вилок
    }
forks-headline-only-unsafe = Надёжных вилок нет
forks-headline-unsafe-wins =
    { $count ->
        [1] Выигрывает лишь ненадёжная вилка
       *[other] Выигрывают лишь ненадёжные вилки
    }
forks-show-unsafe = И ненадёжные вилки тоже
forks-fork = { $mv } и атакует { FORM($targets, case: "accusative") }
forks-unsafe = { CAPITAL($fork) }, но там эту фигуру могут взять.
forks-task = { side-to-move } Поставь вилку.
forks-win-task = { side-to-move } Выиграй материал с помощью вилки.
forks-idea = Ищи две фигуры, на которые можно напасть с одного поля.
forks-wrong-none = С поля { $square } { $piece } ни на кого не нападает.
forks-wrong-one = С поля { $square } { $piece } атакует только { FORM($target, case: "accusative") }. Для вилки нужны две цели.
forks-wrong-defended = С поля { $square } { $piece } атакует { FORM($targets, case: "accusative") }, но не может выиграть { FORM($defended, case: "accusative", join: "nor") }: соперник возьмёт в ответ.

pins-label = Связки
pins-name =
    { $case ->
        [accusative] связку
       *[nominative] связка
    }
pins-question = Какие фигуры не могут уйти, потому что закрывают более ценную?
pins-headline =
    { $count ->
        [0] Связок нет
        [one] { $count } связка
        [few] { $count } связки
       *[other] { $count } связок
    }
pins-standing = { $slider } связывает { front-before-back }
pins-made = { $mv } и связывает { front-before-back }
pins-uncovered = { $mv }, и теперь { $slider } связывает { front-before-back }
# Helper: $front in the accusative, and $back behind it.
front-before-back = { FORM($front, case: "accusative") }, { behind-which }
# Helper: "behind which stands $back", agreeing with $front.
behind-which =
    за { FORM($front, as: "piece-gender") ->
        [masculine] которым
       *[feminine] которой
    } стоит { $back }
pins-attacked =
    { $mv } и атакует { FORM($front, as: "piece-gender") ->
        [masculine] связанного
       *[feminine] связанную
    } { FORM($front, case: "accusative") }
pins-tag = связка
pins-task = { side-to-move } Сделай связку.
pins-task-attack = { side-to-move } Напади на связанную фигуру ещё раз и выиграй её.
pins-choose-pin = Сделать связку
pins-choose-attack = Напасть на связанную
pins-win-task = { side-to-move } Выиграй материал с помощью связки.
pins-idea = Ищи две фигуры соперника на одной линии: более ценная должна стоять сзади.
pins-idea-attack = Связанная фигура не может убежать. Напади на неё ещё одной фигурой: чем дешевле, тем лучше.
pins-wrong-attack = С поля { $square } { $piece } не нападает на связанную фигуру.
pins-wrong-holds = Связанная фигура атакована, но её ещё можно спасти.
pins-wrong = С поля { $square } { $piece } не нападает на фигуру, за которой стоит более ценная.

skewers-label = Сквозные
skewers-name = сквозной удар
skewers-question = Какие фигуры должны отойти и оставить под боем другую?
skewers-headline =
    { $count ->
        [0] Нет сквозных ударов
        [one] { $count } сквозной удар
        [few] { $count } сквозных удара
       *[other] { $count } сквозных ударов
    }
skewers-standing = { $slider } наносит сквозной удар по { FORM($front, case: "dative") }, { behind-which }
skewers-made = { $mv } и наносит сквозной удар по { FORM($front, case: "dative") }, { behind-which }
skewers-uncovered = { $mv }, и теперь { $slider } наносит сквозной удар по { FORM($front, case: "dative") }, { behind-which }
skewers-task = { side-to-move } Нанеси сквозной удар.
skewers-win-task = { side-to-move } Выиграй материал сквозным ударом.
skewers-idea = Ищи две фигуры соперника на одной линии: более ценная должна стоять впереди.
skewers-wrong = С поля { $square } { $piece } не прогоняет фигуру, за которой стоит другая.

discoveries-label = Вскрытые
discoveries-name = вскрытое нападение
discoveries-question = Как { side-dative } сделать вскрытое нападение?
discoveries-headline =
    { $count ->
        [0] Вскрытых ударов нет
        [one] { $count } вскрытый удар
        [few] { $count } вскрытых удара
       *[other] { $count } вскрытых ударов
    }
discoveries-one = { $mv }, и теперь { $slider } атакует { FORM($target, case: "accusative") }
discoveries-several = { FORM($piece, place: "from") } идёт на { $squares }, и теперь { $slider } атакует { FORM($target, case: "accusative") }
discoveries-task = { side-to-move } Сделай вскрытое нападение.
discoveries-win-task = { side-to-move } Выиграй материал вскрытым нападением.
discoveries-idea = Ищи свою фигуру, которая загораживает путь твоей ладье, слону или ферзю.
discoveries-wrong = Уход с поля { $square } не открывает линию к фигуре, на которую стоит нападать.

mates-label = Маты
mates-name = мат
mates-question = Могут ли { side-nominative } при любой защите поставить мат в три хода или быстрее?
mates-headline-none = Мата в 3 хода нет
mates-headline =
    { $ways ->
        [1] Мат в { count-moves }
        [one] Мат в { count-moves }, { $ways } способ
        [few] Мат в { count-moves }, { $ways } способа
       *[other] Мат в { count-moves }, { $ways } способов
    }
mates-at-once =
    { $name ->
        [back-rank] { CAPITAL($mv) }, и это мат по последней горизонтали.
        [smothered] { CAPITAL($mv) }, и это спёртый мат.
        [ladder] { CAPITAL($mv) }, и это линейный мат.
       *[none] { CAPITAL($mv) }, и это мат.
    }
mates-forced =
    { $name ->
        [back-rank] { CAPITAL($mv) }, и мат по последней горизонтали в { count-moves } неизбежен: { $line }.
        [smothered] { CAPITAL($mv) }, и спёртый мат в { count-moves } неизбежен: { $line }.
        [ladder] { CAPITAL($mv) }, и линейный мат в { count-moves } неизбежен: { $line }.
       *[none] { CAPITAL($mv) }, и мат в { count-moves } неизбежен: { $line }.
    }
mates-task-any = { side-to-move } Найди самый быстрый мат.
mates-idea = Сначала проверь все шахи, даже с жертвой фигуры. Куда может пойти король?
mates-wrong =
    { $count ->
        [1] { side-name } отвечают { $reply }, и следующим ходом мат не поставить.
       *[other] { side-name } отвечают { $reply }, и за оставшиеся { count-moves } мат не поставить.
    }

threats-label = Угрозы
threats-name =
    { $case ->
        [accusative] защиту
       *[nominative] защита
    }
threats-question = Чем угрожают { side-nominative } и как от этого защититься?
threats-headline-none = Угроз нет
threats-headline =
    { $count ->
        [one] { $count } угроза
        [few] { $count } угрозы
       *[other] { $count } угроз
    }, { $defences ->
        [0] защиты нет
        [one] { $defences } защита
        [few] { $defences } защиты
       *[other] { $defences } защит
    }
threats-mate =
    { $count ->
        [1] { side-name } грозят поставить мат: { $mv }.
       *[other] { side-name } грозят сыграть { $mv } с матом в { count-moves }.
    }
threats-material = { side-name } грозят сыграть { $mv } и { to-win } { $prize }.
threats-takes = { $mv }, и нападающей фигуры больше нет
threats-moves-away = { $mv } и спасается от угрозы
threats-blocks = { $mv } и перекрывает линию
threats-guards = { $mv } и защищает слабое место
threats-makes-room = { $mv } и освобождает поле для короля
threats-strikes-back = { $mv } и наносит ответный удар
threats-stops = { $mv } и отражает угрозу
threats-saves = { $mv } и спасает { FORM($saved, case: "accusative") }
threats-against = { $threat }, поэтому { $defence }
threats-to-mate = грозил мат
threats-to-win = соперник грозил { to-win } { $prize }
threats-task = { side-to-move } Найди угрозу и защитись от неё.
threats-idea = Представь, что сейчас ход соперника. Как он сыграет?
threats-wrong = Это не защищает от угрозы.

guards-label = Защитники
guards-name = нападение на защитника
guards-question = Как { side-dative } избавиться от защитника?
guards-headline =
    { $count ->
        [0] Защитника не убрать
        [one] { $count } способ убрать защитника
        [few] { $count } способа убрать защитника
       *[other] { $count } способов убрать защитника
    }
guards-mating-square =
    { $case ->
        [genitive] матового поля { $square }
       *[nominative] матовое поле { $square }
    }
guards-takes = { $mv } и этим убирает защитника { FORM($charge, case: "genitive") }
guards-chases = { $mv }, чтобы отогнать { FORM($guard, case: "accusative", place: "bare") } от { FORM($charge, case: "genitive", place: "bare") }
guards-lures = { $mv }, чтобы отвлечь { FORM($guard, case: "accusative", place: "bare") } от защиты { FORM($charge, case: "genitive", place: "bare") }
guards-task = { side-to-move } Убери защитника и выиграй то, что он защищает.
guards-idea = Найди фигуру, у которой только один защитник. Можно ли его взять или заставить уйти?
guards-wrong-guarded = { CAPITAL($taker) } берёт в ответ, и без защиты ничего не остаётся.
guards-wrong = После этого все защитники могут остаться на своих местах.

traps-label = Ловля
traps-name =
    { $case ->
        [accusative] ловлю фигуры
       *[nominative] ловля фигуры
    }
traps-question = Как { side-dative } напасть на фигуру, которой некуда уйти?
traps-headline =
    { $count ->
        [0] Никого не поймать
        [one] { $count } способ поймать
        [few] { $count } способа поймать
       *[other] { $count } способов поймать
    }
traps-trap = { $mv } и ловит { FORM($prey, case: "accusative") }
traps-task = { side-to-move } Поймай фигуру.
traps-idea = Найди фигуру, у которой нет безопасных полей для отхода. Потом напади на неё.
traps-wrong-escapes = { CAPITAL(FORM($prey, place: "from")) } убегает на { $square }.
traps-wrong = С поля { $square } { $piece } никого не ловит.

route-label = Маршрут
route-question =
    { $several ->
        [yes] Как { FORM($piece, case: "dative") } быстрее всего собрать звёзды?
       *[no] Как { FORM($piece, case: "dative") } быстрее всего дойти до звезды?
    }
route-headline = { count-moves }
route-there-already = { CAPITAL($piece) } уже на месте.
route-found =
    { CAPITAL(FORM($piece, case: "dative")) } { $count ->
        [one] нужен
       *[other] нужно
    } { count-moves }: { $squares }.
route-task =
    { $several ->
        [yes] Собери { FORM($piece, case: "instrumental", place: "from") } все звёзды за наименьшее число ходов.
       *[no] Приведи { FORM($piece, case: "accusative", place: "from") } к звезде за наименьшее число ходов.
    }
route-task-safe = { route-task } Не останавливайся на полях под боем.
route-collect =
    { $several ->
        [yes] Собери звёзды { FORM($piece, case: "instrumental", place: "from") }.
       *[no] Приведи { FORM($piece, case: "accusative", place: "from") } к звезде.
    }
route-collect-safe = { route-collect } Не останавливайся на полях под боем.
route-collect-idea = Подними фигуру. Точки покажут, куда она может пойти.
route-choose-any = Любой путь
route-choose-fewest = Кратчайший
route-idea = Начни со звезды и иди от неё назад.
route-wrong-longer = Этот путь занимает { count-moves }. А можно успеть за { $needed }.
route-wrong-piece = Здесь ходит только отмеченная фигура.
route-wrong-takes = Здесь можно брать только фигуры, которые стоят на звёздах.
route-wrong-unsafe = Это поле опасно: его бьёт { $enemy }.
route-wrong-dead-end = Оттуда все звёзды не собрать. Попробуй другой путь.

diagram-label = Диаграмма
diagram-question = Просто диаграмма, без ответа.

remark-no-target = Добавьте цель
remark-no-square = На всех не напасть
remark-no-focus = Выберите фигуру
remark-no-goal = Поставьте звезду
remark-no-route = Пути нет
remark-board-too-large = Доска слишком велика
remark-mated = Мат
remark-in-check = Королю шах
remark-stopped = Поиск остановлен
advice-turn-swapped = { side-name } под шахом, поэтому считается, что сейчас ход { side-genitive }.
advice-no-target =
    Поставьте на доску { $color ->
        [white] белую
       *[black] чёрную
    } фигуру: она будет целью.
advice-closest =
    Эти поля ближе всего к ответу: с каждого можно напасть на { $count ->
        [one] { $count } фигуру
        [few] { $count } фигуры
       *[other] { $count } фигур
    }.
advice-none-close = Ни на одну из них нельзя напасть с пустого поля.
advice-too-many-targets = Если целей больше 64, ближайшие к ответу поля не ищутся.
advice-no-focus = Нажмите на фигуру, о которой хотите спросить.
advice-no-goal = Поставьте звезду на конечное поле или несколько звёзд (до { $limit }), чтобы их собрать.
advice-no-route = Фигура не попадёт туда ни за какое число ходов.
advice-board-too-large = Ходы перечисляются на досках до 64×64. Режим «Напасть на всех» спрашивает то же об одной фигуре.
advice-mated = Королю шах, и спасения нет.
advice-in-check = Сейчас королю шах. Защиты от него показаны в режиме «Шахи».
advice-stopped = Вариантов оказалось слишком много, так что ответ, возможно, всё же есть.

illegal-turn = Сейчас ход { side-genitive }.
illegal-into-check = После этого король окажется под шахом — под ударом { FORM($checkers, case: "genitive") }.
illegal-castling = Здесь рокироваться нельзя. Нужно, чтобы король и ладья ещё не ходили, а путь был свободен. Король не должен стоять под шахом, проходить через битое поле или вставать на него.
illegal-pattern =
    { CAPITAL($piece) } не может туда пойти. { $role ->
        [rook] Ладья ходит по прямой и не перепрыгивает через фигуры.
        [bishop] Слон ходит по диагонали и не перепрыгивает через фигуры.
        [queen] Ферзь ходит по прямой или по диагонали и не перепрыгивает через фигуры.
        [knight] Конь прыгает буквой «Г»: на два поля прямо и на одно вбок.
        [king] Король ходит только на одно поле.
       *[pawn] Пешка идёт прямо вперёд на пустое поле, а берёт только по диагонали, на одно поле вперёд.
    }
wrong-not-the-task = В задании нужно другое. Прочитай его ещё раз.
wrong-is-taken = На поле { $square } { FORM($piece, case: "accusative") } может взять { FORM($taker, place: "from") }.
wrong-caught-already = Эта фигура уже была под таким ударом.
wrong-idle = С поля { $square } { $piece } ни на кого не нападает. Есть ход сильнее.
wrong-weaker = С поля { $square } { $piece } атакует { FORM($targets, case: "accusative") }, но есть ход сильнее.

square-unattacked = { $square }: это поле не бьёт ни одна фигура.
square-attacked-by-white =
    { $count ->
        [0] { $square }: белые не бьют это поле.
       *[other] { $square }: белые бьют это поле { FORM($attackers, case: "instrumental") }.
    }
square-attacked-by-black =
    { $count ->
        [0] Чёрные его не бьют.
       *[other] Чёрные бьют его { FORM($attackers, case: "instrumental") }.
    }
square-piece-attacked =
    { $count ->
        [0] { CAPITAL($piece) } не { FORM($piece, as: "piece-gender") ->
            [masculine] атакован
           *[feminine] атакована
        }.
       *[other] { CAPITAL($piece) } { FORM($piece, as: "piece-gender") ->
            [masculine] атакован
           *[feminine] атакована
        } { FORM($attackers, case: "instrumental") }.
    }
square-piece-defended =
    { $count ->
        [0] { FORM($piece, as: "piece-gender") ->
            [masculine] Он не защищён
           *[feminine] Она не защищена
        }.
       *[other] { FORM($piece, as: "piece-gender") ->
            [masculine] Он защищён
           *[feminine] Она защищена
        } { FORM($defenders, case: "instrumental") }.
    }
square-exchange =
    { $goes_on ->
        [yes] { CAPITAL($captures) } и так далее
       *[no] { CAPITAL($captures) }
    }: { side-nominative } выигрывают { $points ->
        [one] { $points } очко
        [few] { $points } очка
       *[other] { $points } очков
    }.
exchange-takes = { role-name } берёт
exchange-takes-back = { role-name } берёт в ответ

level-easy = Легко
level-medium = Средне
level-hard = Трудно
