### Model-translated from the English file of this name, which has the notes for translators.

mistake-put =
    { $played } подставляет { FORM($piece, case: "accusative") } под бой: { FORM($piece, as: "piece-gender") ->
        [masculine] его
       *[feminine] её
    } берёт { FORM($taker, place: "from") }.
mistake-left =
    { $played } оставляет { FORM($piece, case: "accusative") } под боем: { FORM($piece, as: "piece-gender") ->
        [masculine] его
       *[feminine] её
    } берёт { FORM($taker, place: "from") }.
mistake-allowed-mate =
    { $count ->
        [1] { $played } позволяет { side-dative } поставить мат ходом { $reply }.
       *[other] { $played } позволяет { side-dative } сыграть { $reply } и поставить мат в { count-moves }.
    }
mistake-missed-mate =
    { $count ->
        [1] { $played } упускает мат: { $better }.
       *[other] { $played } упускает шанс сыграть { $better } и поставить мат в { count-moves }.
    }
mistake-allowed-tactic = { $played } допускает { FORM($tactic, case: "accusative") }: { $reply } выигрывает { $prize }.
mistake-allowed-loss = { $played } позволяет { side-dative } сыграть { $reply } и { to-win } { $prize }.
mistake-missed-tactic = { $played } упускает { FORM($tactic, case: "accusative") }: { $better } выигрывает { $prize }.
mistake-missed-win = { $played } упускает шанс сыграть { $better } и { to-win } { $prize }.
mistake-missed-some-mate =
    { $count ->
        [1] { $played } упускает мат в один ход.
       *[other] { $played } упускает мат в { count-moves }.
    }
mistake-missed-some-tactic = { $played } упускает { FORM($tactic, case: "accusative") }: можно было { to-win } { $prize }.
mistake-missed-some-win = { $played } упускает шанс { to-win } { $prize }.
mistake-better = Лучше было { $better }.

mistake-note = В партии здесь было сыграно { $played }.
mistake-remark = Автор хода — { FORM($player, as: "side-nominative") }.
mistake-task = { side-to-move } Найди ход получше.
review-lesson-title = Ошибки из наших партий
review-lesson-title-of-player = { $player }: ошибки из партий

habit-hung-piece = Оставляет фигуру под боем
habit-allowed-mate = Допускает мат
habit-missed-mate = Упускает мат
habit-allowed-tactic = Допускает { FORM($tactic, case: "accusative") }
habit-allowed-loss = Теряет фигуру в несколько ходов
habit-missed-tactic = Упускает { FORM($tactic, case: "accusative") }
habit-missed-capture = Не берёт фигуру под боем
habit-missed-win = Упускает выигрыш в несколько ходов
review-summary =
    { $mistakes ->
        [0] Нет ошибок
        [one] { $mistakes } ошибка
        [few] { $mistakes } ошибки
       *[other] { $mistakes } ошибок
    } в { $games ->
        [one] { $games } партии
       *[other] { $games } партиях
    }{ $repeats ->
        [0] { "." }
        [one] , из них { $repeats } лишь повторяет другую.
       *[other] , из них { $repeats } лишь повторяют другие.
    }

review-pending = Идёт поиск ошибок…
review-not-offered =
    Поиск ошибок работает в партиях длиной до { $limit ->
        [one] { $limit } хода
       *[other] { $limit } ходов
    } на досках до 64×64.
review-material = Материал
review-graph = У кого больше материала, ход за ходом. Точки — это ошибки.
review-next =
    { $count ->
        [0] Ошибок
            не найдено
       *[other] Далее к ошибке
            (всего { $count })
    }
review-next-tip = Клавиша: N
review-show = ▶ Показать
review-title = Разбор игрока
review-about = Просматривает партии игрока и считает, какие ошибки встречаются чаще всего.
review-confirm = Разбор
review-habits-title = Самые частые ошибки
review-habits-title-of-player = { $player }: самые частые ошибки
review-share = Как часто
review-lesson-about = Каждая отмеченная ошибка станет заданием в новом уроке.
review-none-ticked = Отметьте хотя бы один вид ошибок.
review-make-lesson = Создать урок
review-lesson-made =
    Из ошибок { $count ->
        [one] получилось { $count } задание
        [few] получилось { $count } задания
       *[other] получилось { $count } заданий
    }.
