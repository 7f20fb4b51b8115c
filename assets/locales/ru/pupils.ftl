### Model-translated from the English file of this name, which has the notes for translators.

shelf-course = Курс
shelf-own = Мои уроки
shelf-games = Игры
shelf-class = Мой класс
shelf-course-advice = Нажмите на урок, чтобы попробовать его. В режиме ученика запоминаются звёзды каждого ребёнка и место в курсе.
shelf-own-advice = Нажмите на урок, чтобы открыть его. Ученики видят уроки с заданиями, сохранённые в { $path }.
shelf-own-empty = Здесь пока пусто. Сохранённый урок появится здесь.
shelf-games-advice = Нажмите на игру, чтобы сыграть с компьютером или с другом.
shelf-open = Печать, правка…
shelf-pupil-mode-tip = Передайте компьютер детям: без правки, без файлов и без ответов.
card-link = { $link }: { $title }
card-with-stars = { $title }: { $stars } из 3 звёзд

pupil-who = Кто ты? Нажми на своё имя.
pupil-new = Я здесь впервые
pupil-new-title = Привет!
pupil-new-name = Напиши своё имя
pupil-hello = Привет, { $name }!
pupil-change = Я не { $name }
pupil-map = ◀ Моя карта
pupil-back-to-lesson = Назад к уроку
pupil-start = Начать: { $lesson }
pupil-carry-on = Продолжить: { $lesson }
pupil-coachs-lessons = От тренера
pupil-review = Повтор
pupil-review-due =
    { $count ->
        [0] Повтор
        [one] Повтор: { $count } задание
        [few] Повтор: { $count } задания
       *[other] Повтор: { $count } заданий
    }
pupil-review-empty = Повторять пока нечего. Сюда попадут задания, которые не получились.
pupil-game-review =
    { $count ->
        [0] В этой партии обошлось без грубых ошибок. Листай ходы стрелками внизу.
       *[other] Нажми на ход со знаком ?, чтобы увидеть, в чём ошибка.
    }
leave-button = Выход для тренера…
leave-title = Выход из режима ученика
leave-unsaved = У тренера есть несохранённая работа, поэтому окно не закроется.
leave-word = тренер
leave-text = Это для взрослых. Чтобы выйти, введите слово «{ $word }».
leave-wrong = Это не то слово.
leave-confirm = Выйти

class-empty = Добавьте имена учеников, и каждый сможет выбрать своё в режиме ученика. Все их попытки хранятся на этом компьютере, без регистрации.
class-no-tries = Пока никто ничего не решал. Нажмите «Режим ученика» и передайте компьютер детям.
class-advice = Сколько заданий из начатых решено с первого раза. Нажмите на результат, чтобы увидеть ходы, или на имя, чтобы узнать больше.
class-by-lessons = По урокам
class-by-themes = По темам
class-other-theme = Другое
class-pupil = Ученик
class-cell = { $right } из { $tried }
class-cell-name = { $name }, { $column }: { class-cell }
class-add = Новые ученики…
class-add-title = Новые ученики
class-add-text = Введите или вставьте имена, по одному в строке.
class-add-name = Имена
class-export = Экспорт в CSV…
class-csv-right = { $column }: верно
class-csv-tried = { $column }: начато
class-save = Сохранить класс…
class-save-tip = Все имена и попытки в одном файле: про запас или для объединения на другом компьютере.
class-merge = Объединить классы…
class-merge-tip = Добавляет то, что сохранено на другом компьютере. Ни одна попытка не считается дважды.
class-merge-title = Объединить классы
class-merged =
    Добавлено: { $pupils ->
        [one] { $pupils } ученик
        [few] { $pupils } ученика
       *[other] { $pupils } учеников
    } и { $tries ->
        [one] { $tries } попытка
        [few] { $tries } попытки
       *[other] { $tries } попыток
    }.
class-merged-damaged =
    { $count ->
        [1] Строка { $line } в файле повреждена и пропущена.
       *[other] Повреждённые строки файла пропущены, всего их { $count }. Первая — строка { $line }.
    }
class-not-merged = Не удалось добавить данные из { $name }: { $cause }.
class-failed-title = Не получилось
class-name = Имя
class-rename = Сменить
class-delete = Удалить ученика…
class-delete-title = { $name }: удалить?
class-delete-text = Имя и все попытки будут удалены с этого компьютера. Отменить это нельзя.
class-delete-confirm = Удалить
class-pupil-summary =
    Пока { $tries ->
        [one] { $tries } попытка
        [few] { $tries } попытки
       *[other] { $tries } попыток
    }. Пора повторить: { $due }.
class-pupil-weakest = Самая слабая тема: { $theme }.
class-weak-spots = Создать урок по слабым местам
class-weak-spots-title = { $name }: тренировка
class-weak-spots-next = Распечатайте этот урок, задайте его на дом или сохраните: сохранённые уроки видны на карте учеников.
class-no-weak-spots = Ошибок не было, поэтому и слабых мест нет.
tries-title = { $name }: { $column }
tries-only-missed = Только с ошибками
tries-more = Показать ещё
tries-right = Верно с первого раза.
tries-helped =
    { $hints ->
        [0] Решено после ошибки.
        [one] Решено с { $hints } подсказкой.
       *[other] Решено с { $hints } подсказками.
    }
tries-skipped = Пропущено.
tries-not-solved = Не решено.
tries-when =
    { $days ->
        [0] Меньше суток
        [one] { $days } день
        [few] { $days } дня
       *[other] { $days } дней
    } назад. Время: { $seconds } с.

records-no-name = Ученик без имени
records-not-kept = Не удалось записать эту попытку: { $cause }.
records-in-file = { $cause } ({ $path })
records-too-new = это журнал версии { $version }, из более новой Forkboard; он оставлен как есть
records-damaged =
    { $count ->
        [1] в записях ученика ({ $name }) строка { $line } повреждена и пропущена ({ $path })
       *[other] в записях ученика ({ $name }) пропущены повреждённые строки, всего их { $count }; первая — строка { $line } ({ $path })
    }
records-pupil-gone = этот ученик удалён
records-name-empty = сначала нужно ввести имя
records-name-too-long =
    в имени { $name } больше { $limit ->
        [one] { $limit } буквы
       *[other] { $limit } букв
    }
records-name-taken = в классе уже есть ученик по имени { $name }; нужно добавить первую букву фамилии
records-class-full =
    в классе может быть не больше { $limit ->
        [one] { $limit } ученика
       *[other] { $limit } учеников
    }
records-too-large = файл больше { $limit } МБ
records-not-a-class = это не класс, сохранённый в Forkboard
