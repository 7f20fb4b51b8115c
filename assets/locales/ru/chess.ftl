### Model-translated from the English file of this name, which has the notes for translators.

role-name =
    { $case ->
        [genitive] { role-genitive }
        [dative] { role-dative }
        [accusative] { role-accusative }
        [instrumental] { role-instrumental }
       *[nominative] { role-nominative }
    }
role-label =
    { $role ->
        [pawn] Пешка
        [knight] Конь
        [bishop] Слон
        [rook] Ладья
        [queen] Ферзь
       *[king] Король
    }
color-name =
    { $color ->
        [white] бел{ adjective-ending }
       *[black] чёрн{ adjective-ending }
    }
side-name =
    { $side ->
        [white] Белые
       *[black] Чёрные
    }
side-to-move = Ход { side-genitive }.

## Helpers: $role in a fixed case.

role-nominative =
    { $role ->
        [pawn] пешка
        [knight] конь
        [bishop] слон
        [rook] ладья
        [queen] ферзь
       *[king] король
    }
role-genitive =
    { $role ->
        [pawn] пешки
        [knight] коня
        [bishop] слона
        [rook] ладьи
        [queen] ферзя
       *[king] короля
    }
role-dative =
    { $role ->
        [pawn] пешке
        [knight] коню
        [bishop] слону
        [rook] ладье
        [queen] ферзю
       *[king] королю
    }
role-accusative =
    { $role ->
        [pawn] пешку
        [knight] коня
        [bishop] слона
        [rook] ладью
        [queen] ферзя
       *[king] короля
    }
role-instrumental =
    { $role ->
        [pawn] пешкой
        [knight] конём
        [bishop] слоном
        [rook] ладьёй
        [queen] ферзём
       *[king] королём
    }
role-genitive-plural =
    { $role ->
        [pawn] пешек
        [knight] коней
        [bishop] слонов
        [rook] ладей
        [queen] ферзей
       *[king] королей
    }

## Helpers: $side inside a sentence. side-name has a capital, as it is also a label.

side-nominative =
    { $side ->
        [white] белые
       *[black] чёрные
    }
side-genitive =
    { $side ->
        [white] белых
       *[black] чёрных
    }
side-dative =
    { $side ->
        [white] белым
       *[black] чёрным
    }

## Helpers: agreement. A piece with no $role is "фигура", which is feminine.

piece-gender =
    { $role ->
        [knight] masculine
        [bishop] masculine
        [queen] masculine
        [king] masculine
       *[other] feminine
    }
# Nominative only: no sentence puts a piece with its colour in another case.
adjective-ending =
    { $role ->
        [pawn] ая
        [rook] ая
       *[other] ый
    }
# $count moves, nominative or accusative.
count-moves =
    { $count ->
        [one] { $count } ход
        [few] { $count } хода
       *[other] { $count } ходов
    }

##

piece-name = { color-name } { role-name }
piece = { role-name }
# After a verb of motion "на" would say where to, so such a sentence asks for another $place.
piece-on =
    { $place ->
        [from] { role-name } с { $square }
        [bare] { role-name } { $square }
       *[on] { role-name } на { $square }
    }
piece-colored-on = { color-name } { role-name } на { $square }

piece-unknown =
    { $case ->
        [genitive] фигуры
        [dative] фигуре
        [accusative] фигуру
        [instrumental] фигурой
       *[nominative] фигура
    }
piece-any = { piece-unknown }

move-goes = { FORM($mover, place: "from") } идёт на { $square }
move-takes = { FORM($mover, place: "from") } берёт { FORM($victim, case: "accusative") }
move-castles = { $mover } делает рокировку
move-en-passant = { FORM($mover, place: "from") } берёт на проходе на { $square }
move-promotes = { FORM($mover, place: "from") } превращается в { role-accusative } на { $square }
move-takes-promoting = { FORM($mover, place: "from") } берёт { FORM($victim, case: "accusative") } с превращением в { role-accusative }

list-comma =
    { $join ->
        [nor] { $first }, ни { $next }
       *[plain] { $first }, { $next }
    }
list-semicolon = { $first }; { $next }
list-and = { $first } и { $last }
list-or =
    { $join ->
        [nor] ни { $first }, ни { $last }
       *[plain] { $first } или { $last }
    }
list-more = ещё { $count }
sentence = { CAPITAL($clause) }.
own-words = { $text }
quoted = «{ $text }»

square-unreadable = { $name } — не поле; пример записи: { $example }
square-off-board = { $name } — за краем доски { $files }×{ $ranks }
square-too-far = { $name } — слишком далеко; x и y могут быть от -{ $limit } до { $limit }
move-name-unreadable = { $name } — не ход; пример записи: d5c7
san-cannot-castle = { side-nominative } не могут здесь рокироваться
san-not-chess = в обычных шахматах такого хода нет
san-ambiguous = туда могут пойти несколько { role-genitive-plural }
san-no-piece = у { side-genitive } нет { role-genitive } для такого хода
san-nothing-to-take = там нечего брать
san-promotion-missing = не указано, во что превращается пешка
san-nothing-promotes = там нет превращения
