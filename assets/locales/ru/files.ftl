### Model-translated from the English file of this name, which has the notes for translators.

new-lesson-name = Новый урок

chooser-open-title = Открыть урок, партии или задачи
chooser-save-title = Сохранить урок
chooser-export-title = Сохранить как { $format }
chooser-native-title = Выберите файл
chooser-native-text = Открыто системное окно выбора файла. Если его не видно, выберите файл здесь.
chooser-here = Выбрать здесь
chooser-readable = Уроки, партии и задачи
chooser-all-files = Все файлы
chooser-up = ↑ Выше
chooser-my-lessons = Мои уроки
chooser-home = Домой
chooser-drives = Диски
chooser-empty = Здесь пока нет таких файлов.
chooser-name = Имя файла
chooser-name-hint = Имя или полный путь
chooser-open = Открыть
chooser-save = Сохранить
chooser-copy-name = { $name } – копия
replace-title = Заменить файл?
replace-text = Файл «{ $name }» уже существует.
replace-choose-another = Выбрать другое имя…
replace-confirm = Заменить
source-file-title = Этот файл открыт
source-file-text = Этот урок или эти партии взяты из файла «{ $name }». В копию попадёт не всё, что в нём есть, поэтому он не заменяется.

open-busy = Чтение
open-last-is-gone = В прошлый раз был открыт файл «{ $name }», но его больше нет на месте.
open-file-refused = Не удалось прочитать «{ $name }»
open-pasted-refused = Не удалось прочитать вставленный текст
open-file-remarks = Файл «{ $name }» прочитан с замечаниями
open-pasted-remarks = Вставленный текст прочитан с замечаниями
open-no-puzzle = в нём нет задач с такой темой и рейтингом
open-no-position = в нём нет ни одной позиции
open-plain-games = Партии без примечаний ({ $count }) не стали страницами. Они в разделе «Партии».
open-exercises-title = Задания или страницы?
open-exercises-text =
    Здесь { $count ->
        [one] { $count } расставленная позиция
        [few] { $count } расставленные позиции
       *[other] { $count } расставленных позиций
    } с ходами. В задании ученик должен найти эти ходы. На странице их показываете вы.
open-as-exercises = Задания
open-as-pages = Страницы
open-one-at-a-time = Окно открывает по одному файлу, поэтому прочитан только первый.
games-open-title = Открыты другие партии
games-open-text =
    В разделе «Партии» { $count ->
        [1] открыта { $count } партия. Что с ней сделать?
        [one] открыта { $count } партия. Что с ними сделать?
        [few] открыты { $count } партии. Что с ними сделать?
       *[other] открыто { $count } партий. Что с ними сделать?
    }
games-keep-both = Оставить
games-replace = Заменить
games-added =
    Добавлено в раздел «Партии», после { $count ->
        [one] { $count } уже открытой партии
       *[other] { $count } уже открытых партий
    }.
games-no-room-title = Для новых партий нет места
games-no-room =
    Окно вмещает { $limit ->
        [one] { $limit } партию
        [few] { $limit } партии
       *[other] { $limit } партий
    }, поэтому новые нельзя добавить к открытым.

ask-to-save-title = Сохранить изменения?
ask-to-save-text = В уроке «{ $name }» есть несохранённые изменения.
ask-to-save-yes = Сохранить
ask-to-save-no = Не сохранять
save-busy = Запись
save-done = Сохранено: { $path }
save-cancelled = Вы отменили сохранение, поэтому файл «{ $name }» не записан.
save-failed-title = Файл «{ $name }» не сохранён
save-failed =
    Не удалось записать его в { $path }: { $cause }.

    Ваша работа по-прежнему открыта, а старый файл, если он был, не изменился.
save-elsewhere = В другое место…
save-try-again = Повторить
changed-title = Файл изменился
changed-text = После того как вы открыли файл «{ $name }», его изменили: кто-то другой или в другом окне.
changed-save-copy = Сохранить мой как копию…
changed-replace = Заменить чужой
comments-title = В файле есть комментарии
comments-text = Кто-то вписал комментарии в файл «{ $name }» в текстовом редакторе. При сохранении поверх него они пропадут. Названия и заметки останутся.
comments-save-copy = Сохранить копию…
comments-drop = Сохранить без комментариев
worksheet-ready = Рабочий лист готов
worksheet-open = Открыть для печати
worksheet-done = Готово
view-failed-title = Не удалось показать файл
view-failed = Ни одна программа на этом компьютере его не открыла. Он сохранён здесь: { $path }. Установите программу для просмотра PDF или распечатайте его с другого компьютера.
copy-holds-nothing = В { $format } нельзя записать ничего из этого урока
copy-holds-part = В { $format } можно записать не всё
copy-save-the-rest = Сохранить остальное…

recovery-unnamed = Урок
recovery-restored = Ваша работа восстановлена. Она ещё не сохранена.
recovery-failed-title = Не удалось восстановить работу
recovery-taken = Она уже восстановлена в другом окне.
recovery-damaged = Её файл повреждён ({ $cause }). То, что уцелело, лежит здесь: { $path }.
recovery-not-kept-title = Запасная копия не сохраняется
recovery-not-kept = Не удалось записать запасную копию изменений: { $cause }. Сохраняйте урок сами, и почаще.
offer-title = Несохранённая работа уцелела
offer-about = Работа Forkboard прервалась до того, как эти изменения были сохранены.
offer-row = { $name }, { $ago }
offer-restore = Вернуть
offer-restore-named = Вернуть «{ $name }»
offer-discard = Удалить
offer-discard-named = Удалить «{ $name }»
offer-restore-newest =
    { $count ->
        [1] Вернуть
       *[other] Вернуть последнюю
    }
offer-later = Решить позже
ago-just-now = только что
ago-minutes =
    { $count ->
        [one] { $count } минуту
        [few] { $count } минуты
       *[other] { $count } минут
    } назад
ago-hours =
    { $count ->
        [one] { $count } час
        [few] { $count } часа
       *[other] { $count } часов
    } назад
ago-days =
    { $count ->
        [one] { $count } день
        [few] { $count } дня
       *[other] { $count } дней
    } назад
