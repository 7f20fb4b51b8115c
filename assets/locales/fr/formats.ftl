### Model-translated from the English file of this name, which has the notes for translators.

pgn-trailing-text = le texte qui suit la dernière partie n’est pas une partie : { $text }
pgn-other-variant = { $variant } n’est pas le jeu d’échecs classique
pgn-bad-fen-tag = dans la balise FEN, { $cause }
pgn-unclosed-comment = le commentaire ouvert ici par {"{"} n’est jamais fermé
pgn-unclosed-variation = une variante ouverte par ( n’est jamais fermée
pgn-moves-skipped = certains de ses coups n’ont pas pu être lus
pgn-not-a-move = cela ne se lit pas comme un coup
pgn-unreadable-move = { $word } ne se lit pas comme un coup
pgn-foreign-piece-letter = { $word } ne se lit pas comme un coup ; les lettres des pièces sont { $letters }
pgn-one-move-or-two-words = { $words } peut être un coup ou deux mots ; retirez l’espace ou la lettre
pgn-move-after-result = le coup { $word } vient après le résultat
pgn-unplayable-move = le coup { $number } { $word } ne peut pas être joué : { $cause }
pgn-no-fen-tag = la partie commence au coup { $number } mais n’a pas de balise FEN
pgn-black-move-missing = il manque le coup des Noirs qui le précède
pgn-dots-say-black = ses points indiquent un coup des Noirs, mais le trait est aux Blancs
pgn-pawn-or-knight = P peut être un pion ou un cavalier en néerlandais ; écrivez N pour un cavalier, et aucune lettre pour un pion
pgn-too-long = la partie dépasse la limite de { $megabytes } Mo
pgn-too-many-questions = une partie avec des questions d’entraînement peut en avoir au plus { $questions }, et { $moves } coups
pgn-too-many-tags = la partie dépasse la limite de { $limit } balises
pgn-too-many-moves = la partie dépasse la limite de { $limit } coups
pgn-nested-too-deep = les variantes dépassent la limite de { $limit } niveaux d’imbrication

pgn-default-study = Leçon
pgn-default-chapter = Page { $number }

fen-not-a-fen = { $text } n’est pas un FEN
fen-rank-count = l’échiquier a { $count } rangées au lieu de 8
fen-rank-length =
    { $count ->
        [one] la rangée { $rank }, { $text }, a { $count } case au lieu de 8
       *[other] la rangée { $rank }, { $text }, a { $count } cases au lieu de 8
    }
fen-bad-piece = « { $letter } », dans la rangée { $rank }, n’est pas une pièce ; le FEN utilise K Q R B N P
fen-bad-turn = { $word } devrait être le camp au trait, w ou b
fen-bad-field = { $word } devrait être un champ FEN comme KQkq, e3, - ou 0
fen-bad-best-move = le meilleur coup { $word } : { $cause }

typed-not-a-square = { $name } n’est pas une case ; une case s’écrit comme 2,-1
typed-too-many-pieces = la limite de { $limit } pièces est dépassée
typed-unknown-letter = « { $letter } » est une lettre inconnue ; une matrice contient R, B, p et des points
typed-ragged =
    { $count ->
        [one] la matrice est irrégulière : cette rangée a { $count } case, mais la première en a { $files }
       *[other] la matrice est irrégulière : cette rangée a { $count } cases, mais la première en a { $files }
    }
typed-too-large = la matrice fait { $files }×{ $ranks } ; la limite est { $limit }×{ $limit }

save-not-a-file = ce n’est pas un fichier ordinaire
save-is-a-folder = c’est un dossier
save-read-only-file = le fichier est en lecture seule
save-read-only-disk = le disque est en lecture seule
save-disk-full = le disque est plein
save-permission-denied = l’accès a été refusé ; le fichier est peut-être ouvert dans un autre programme, ou en lecture seule, lui ou son dossier
save-not-found = ce fichier ou ce dossier n’existe pas ; s’il était sur une clé USB, rebranchez-la
save-system-error = { $text }

save-default-name = Leçon
save-reserved-name = Leçon { $title }

loss-lesson-title = Le titre de la leçon est omis, car le FEN ne contient que des positions.
loss-too-many-chapters = Une étude Lichess accepte { $limit } chapitres, et celle-ci en a { $count }.

loss-where =
    { $count ->
        [one] Page { $pages }
       *[other] Pages { $pages }
    }
loss-page =
    { $count ->
        [one] { loss-where } : omise, car le format { $format } ne connaît que l’échiquier 8×8.
       *[other] { loss-where } : omises, car le format { $format } ne connaît que l’échiquier 8×8.
    }
loss-title = { loss-where } : le titre est omis.
loss-note = { loss-where } : la note est omise.
loss-marks = { loss-where } : les marques sont omises.
loss-labels = { loss-where } : les étiquettes sont omises.
loss-stars = { loss-where } : les étoiles sont omises.
loss-mode = { loss-where } : le mode et sa réponse sont omis.
loss-mode-options = { loss-where } : les options du mode sont omises.
loss-flip = { loss-where } : l’échiquier n’est plus tourné.
loss-kept-view = { loss-where } : la vue gardée est omise.
loss-exercise = { loss-where } : l’exercice devient une simple position.
loss-game = { loss-where } : la partie à jouer devient une simple position.
loss-illegal-line = { loss-where } : une solution qui n’est plus légale est omise.
loss-several-right = { loss-where } : Lichess n’acceptera que la première des bonnes réponses.
loss-moves = { loss-where } : les coups sont omis.
loss-tags = { loss-where } : les balises qui nomment la partie sont omises.
loss-not-interactive = { loss-where } : l’exercice ne se résout pas par un seul coup ; il devient une position, avec sa réponse dans une balise.
loss-turn = { loss-where } : le trait passe au camp en échec, qui joue la solution.
loss-braces = { loss-where } : les autres programmes afficheront les accolades de la note sous la forme ｛ et ｝.
loss-illegal-position = { loss-where } : la position n’est pas légale ; Lichess et d’autres programmes peuvent la refuser.

error-on-line = ligne { $line } : { $cause }
error-in-game = partie { $game }, ligne { $line } : { $cause }
error-in-target = cible { $target } : { $cause }
error-in-row = ligne { $line }, rangée { $row } : { $cause }
error-in-cell = ligne { $line }, rangée { $row }, colonne { $column } : { $cause }

text-not-utf8 = ce fichier n’est pas en UTF-8, il a donc été lu en { $encoding } ; si des lettres semblent fausses, enregistrez-le en UTF-8
text-garbled = à partir de la ligne { $line }, certaines lettres n’ont pas pu être lues ; enregistrez tout le fichier en UTF-8
text-is-binary = ce n’est pas du texte ; exportez-le d’abord en PGN ou en FEN, ou enregistrez-le en UTF-8
text-line-too-long = la ligne dépasse la limite de { $megabytes } Mo
text-file-too-long = le fichier dépasse la limite de { $megabytes } Mo
zstd-cut-short = les données zstd sont tronquées ici ; téléchargez ou copiez à nouveau le fichier
zstd-damaged = les données zstd sont endommagées ; téléchargez ou copiez à nouveau le fichier
format-empty = il n’y a rien dedans
format-unknown = { $start } n’est pas le début d’une leçon, d’un FEN, d’un PGN, d’un CSV de problèmes, d’une liste de cibles ou d’une matrice
import-too-much = seul le début a été lu : la limite est de { $pages } pages ou { $games } parties à la fois
import-more-messages = et { $count } de plus du même genre

puzzle-broken-cell = { $row } n’est pas un problème : une cellule entre guillemets contient un saut de ligne ; réunissez les lignes
puzzle-incomplete = { $row } n’est pas un problème : il manque le FEN ou les coups
puzzle-bad-rating = le classement { $rating } n’est pas un nombre
puzzle-illegal-move = le coup { $mv } du problème { $id } n’est pas légal
puzzle-no-solution = le problème { $id } n’a pas de solution
puzzle-title = Problème { $id }
puzzle-rating = Classement : { $rating }.
puzzle-themes = Thèmes : { $themes }.

lesson-too-large = la leçon dépasse la limite de { $pages } pages ou { $megabytes } Mo ; coupez-la en deux
lesson-version-zero = il n’y a pas de version 0 du format ; écrivez version: 1
lesson-version-newer = cette leçon vient d’un Forkboard plus récent (format { $version }) ; mettez Forkboard à jour pour l’ouvrir
lesson-list-too-long = cette liste dépasse la limite de { $limit } éléments
lesson-past-limit = la leçon est trop grande : { $limit }
lesson-too-many-stars = une page a au plus { $limit } étoiles
lesson-bad-attacker = { $letter } n’est pas une lettre de pièce, comme Q ou n
lesson-bad-board = l’échiquier fait { $files }×{ $ranks } ; les colonnes et les rangées vont de 1 à { $limit }
lesson-bad-piece = { $name } n’est pas une pièce ; écrivez K, Q, R, B, N ou P, puis sa case
lesson-square-taken = { $name } est sur une case déjà occupée
lesson-side-line-first = une variante doit suivre le coup qu’elle remplace
lesson-no-such-move = aucun coup légal ne s’écrit ainsi
lesson-bad-tag = { $name } n’est pas un nom de balise ; utilisez des lettres et des chiffres
lesson-bad-castling = { $rights } ne décrit pas des droits de roque, comme KQkq
lesson-unknown-field = { $name } n’est pas un champ ; ici, les champs sont { $known }
lesson-unknown-value = { $name } est inconnu ici ; choisissez parmi { $known }
lesson-missing-field = il manque le champ { $name }
lesson-repeated-field = le champ { $name } est donné deux fois
lesson-ends-early = le fichier se termine avant la fin de la leçon
lesson-string-not-closed = le texte ouvert ici par " n’est jamais fermé
lesson-typographic = { $rest } commence par un guillemet typographique, un tiret long ou une espace insécable ; tapez le caractère simple
lesson-expected-comma = il manque une virgule, ou une parenthèse ou un crochet fermant
lesson-expected-string = { $rest } devrait être un texte entre guillemets droits
lesson-not-ron = { $rest } ne se lit pas comme du RON ({ $detail })
