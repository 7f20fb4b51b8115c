### Model-translated from the English file of this name, which has the notes for translators.

game-board-too-large = Для игры нужна доска не больше { $limit } на { $limit }.
game-needs-both-sides = Для игры нужна хотя бы одна белая и одна чёрная фигура.
game-computer-thinks = Компьютер думает…
game-in-check = { side-to-move } Король под ударом!
game-checkmate = Мат! { side-name } победили.
game-promoted = { side-name } провели пешку до края доски и победили.
game-all-taken = { side-name } взяли все фигуры и победили.
game-no-move = У { side-genitive } нет ходов, поэтому никто не победил. Это называется «пат».
game-stalemate = Пат: у { side-genitive } нет ходов, но их король не под шахом. Ничья.
game-repetition = Одна и та же позиция возникла три раза. Это ничья из-за повторения.
game-fifty-moves = Каждая сторона сделала пятьдесят ходов без взятий и ходов пешками. Это ничья по правилу пятидесяти ходов.
game-too-few-pieces = Для мата осталось слишком мало фигур. Ничья.
game-warning-mate =
    { $count ->
        [1] Тогда { side-nominative } смогут поставить мат.
       *[other] Тогда { side-nominative } смогут поставить мат в { count-moves }.
    }
game-warning-takes = Тогда { $attacker } сможет взять { FORM($piece, case: "accusative") }.
game-warning-promotes = Тогда { side-nominative } смогут выиграть партию, как ни защищайся.
game-warning-wins = Тогда { side-nominative } смогут { to-win } { $prize }.
game-sure = Точно?
game-won = Победа за тобой! Отличная игра!
game-over = Партия окончена
game-take-back = Вернуть ход
game-play-on = Да, играем
game-review = Разобрать партию
game-again = Начать заново
game-opponent = Играть с компьютером
game-friend = Играть с другом
game-side = Твой цвет
game-goal = Цель
game-helper = Спрашивать «Точно?» после плохого хода
game-cannot-be-played = Эту страницу нельзя сыграть
game-goes-on-title = Партия уже идёт
game-goes-on-text = Продолжить её или начать новую с этой позиции?
game-carry-on = Продолжить
game-new = Новая игра
game-tick = Партия
game-tick-tip = Ученик разыгрывает эту позицию с компьютером или с другом.
goal-mate = Мат
goal-promote = Провести пешку
goal-take-all = Взять всё
goal-mate-rule = Чтобы победить, поставь мат.
goal-promote-rule = Побеждает тот, чья пешка первой дойдёт до края доски и не будет сразу взята. Или тот, кто возьмёт все фигуры.
goal-take-all-rule = Возьми все фигуры соперника. Короли не считаются.
strength-beginner = Новичок
strength-easy = Слабый
strength-medium = Средний
strength-strong = Сильный
game-play-whole = Сыграть целую партию
