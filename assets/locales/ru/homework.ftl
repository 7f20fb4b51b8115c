### Model-translated from the English file of this name, which has the notes for translators.

homework-default-title = Шахматы: домашнее задание
homework-no-script = Сначала подумай, а потом нажми «Ответ». Чтобы двигать фигуры, открой этот файл в браузере.
homework-diagram-only = Здесь фигуры не двигаются. Реши в уме или расставь позицию на настоящей доске.
homework-answer = Ответ
homework-board = Шахматная доска
homework-send-code = Отправь этот код тренеру:
homework-copy = Скопировать код
homework-copied = Скопировано. Теперь вставь код в сообщение.
homework-share = Отправить
homework-restart = Начать заново
homework-restart-question = Начать с самого начала? Все твои ответы сотрутся, поэтому сначала отправь код.

command-send-home = Задать на дом…
send-title = Задать на дом
send-text = Получится одна веб-страница, которую дети смогут решать на телефоне, без приложения и регистрации. В конце каждый получит код и отправит его вам.
send-all =
    { $count ->
        [1] Создать страницу
       *[other] Все страницы ({ $count })
    }
send-selected =
    { $count ->
        [1] Только страница { $number }
       *[other] Выбранные страницы ({ $count })
    }
send-busy = Идёт расчёт всех ответов…
send-refused = Это нельзя задать на дом: { $cause }.
send-diagrams = Это нельзя разыграть на веб-странице, поэтому будут только диаграммы:
and-more = И ещё { $count }.
send-save = Сохранить веб-страницу…
send-ready-title = Домашнее задание готово
send-ready =
    Отправьте этот файл детям в сообщении или по почте либо выложите его на сайт:
    { $path }

    Когда придут коды, вставьте сообщения в разделе «Полка › Мой класс».
send-try = Открыть
send-not-kept = Forkboard не удалось сохранить копию, которая нужна для чтения кодов ({ $cause })
homework-diagram = Страница { $number } ({ $name }): { $why }.
homework-is-a-game = это игра, а для неё нужно приложение
homework-board-too-large = её доска больше { $limit }×{ $limit }
homework-has-no-answer = ответ не найден
homework-too-many-ways = в ней слишком много путей; оставьте меньше звёзд или вариантов
homework-too-many-pages =
    в домашнем задании может быть не больше { $limit ->
        [one] { $limit } страницы
       *[other] { $limit } страниц
    }; выберите меньше
homework-too-many-diagrams =
    в домашнем задании может быть не больше { $limit ->
        [one] { $limit } диаграммы
       *[other] { $limit } диаграмм
    }; выберите меньше страниц

codes-button = Вставить коды заданий…
codes-title = Сданные домашние задания
codes-text = Вставьте сюда сообщения детей. Можно весь чат: Forkboard найдёт в нём коды.
codes-field = Сообщения
codes-find = Найти коды
codes-refused = Этот текст не удаётся прочитать: { $cause }.
codes-none = В этом тексте нет кодов домашних заданий. Код начинается с FORK1-.
codes-repeated =
    { $count ->
        [one] { $count } код повторяется и второй раз не учитывается.
        [few] { $count } кода повторяются и второй раз не учитываются.
       *[other] { $count } кодов повторяются и второй раз не учитываются.
    }
codes-row = { $name }: { $right } из { $tried }, урок «{ $lesson }»
codes-who = Кто это?
codes-who-is = { $name } — это кто?
codes-likely = { $name } (скорее всего)
codes-new-pupil = Новый ученик: { $name }
codes-leave-out = Не учитывать
codes-choose-first = Сначала укажите, кто есть кто.
codes-add = Внести в журнал
codes-added =
    В журнал внесено { $count ->
        [one] { $count } домашнее задание
        [few] { $count } домашних задания
       *[other] { $count } домашних заданий
    }.
code-place = Строка { $line } («{ $words }…»)
code-fault = { $place }: { $fault }.
code-damaged = код повреждён или обрезан. Попросите прислать его ещё раз
code-too-new = этот код из более новой версии Forkboard
code-unknown-lesson = код ученика ({ $name }) относится к уроку, которого здесь нет. Откройте тот урок и вставьте код снова
code-too-many =
    в нём больше { $limit ->
        [one] { $limit } кода
       *[other] { $limit } кодов
    }
class-print = Печать листа каждому…
class-print-tip = Именной лист для каждого ученика, по его слабым местам.
