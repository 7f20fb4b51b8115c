### Model-translated from the English file of this name, which has the notes for translators.

cli-about-file = { $file }: { $cause }
cli-cannot-write = не удаётся записать результат: { $cause }
cli-wrong-extension = имя должно оканчиваться на { $extensions }
cli-output-is-input = это также входной файл, и часть его будет потеряна; запишите в другой файл
cli-too-many-pages =
    получается больше { $limit ->
        [one] { $limit } страницы
       *[other] { $limit } страниц
    }, а это предел; используйте --limit
cli-too-many-diagrams =
    в рабочем листе может быть не больше { $limit ->
        [one] { $limit } диаграммы
       *[other] { $limit } диаграмм
    }; используйте --pages
cli-no-such-page =
    страницы { $number } нет; всего { $count ->
        [one] { $count } страница
        [few] { $count } страницы
       *[other] { $count } страниц
    }
cli-filter-needs-puzzles = --theme и --rating отбирают задачи из CSV с задачами, а это другой файл
cli-no-chessboard-page = нет ни одной страницы с доской 8×8, поэтому ничего не записано
cli-no-target = в списке нет целей; укажите цель, например 2,1
cli-no-square = ни с одного поля нельзя напасть на все цели
cli-several-rooks = в матрице больше одной ладьи R; оставьте только ту, о которой спрашиваете
cli-games-searched =
    { $count ->
        [one] просмотрена { $count } партия
        [few] просмотрены { $count } партии
       *[other] просмотрено { $count } партий
    }
cli-generated =
    Создано { $count ->
        [one] { $count } задание
        [few] { $count } задания
       *[other] { $count } заданий
    }, номер набора { $seed }.
cli-piece-does-not-fit = в режиме { $mode } значением --piece должно быть { $choices }
cli-exercise = Задание. { $task }
cli-solution = Решение. { $sentence }

cli-kept-from-empty = файл не изменён, потому что результат пуст. { $why }
cli-wrote-empty = { $why } Файл пуст.
cli-no-page = Не найдено ни одной страницы.
cli-no-puzzle-of-theme = Нет задач на тему «{ $theme }».
cli-no-puzzle-of-rating = Нет задач с рейтингом от { $min } до { $max }.
cli-no-puzzle-of-both = Нет задач на тему «{ $theme }» с рейтингом от { $min } до { $max }.

cli-unknown-mode = { $name } — не режим; выберите один из этих: { $modes }
cli-choose-one = выберите { $choices }
cli-bad-range = укажите число больше 0 или два числа, начиная с меньшего, например 1-4
cli-key-is-out = для ответов нужен отдельный файл
cli-key-is-empty = ни на одной странице нет вопроса, поэтому нет и ответов
