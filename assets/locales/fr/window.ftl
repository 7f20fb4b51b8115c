### Model-translated from the English file of this name, which has the notes for translators.

window-title = { $lesson } – Forkboard
window-no-room-to-grow = La fenêtre est trop petite pour agrandir l’interface.
window-copied-fen = Copié : { $fen }
window-no-fen = Le FEN ne connaît que l’échiquier 8×8 : rien n’a été copié.
window-not-opened = Impossible d’ouvrir une nouvelle fenêtre : { $cause }.
button-finish = Terminer

launch-stopped =
    Forkboard a dû s’arrêter. Relancez-le pour récupérer votre travail non enregistré.

    { $detail }
launch-no-window =
    Forkboard n’a pas pu ouvrir de fenêtre. { $why }

    Message du système : { $detail }
launch-no-desktop = Il n’y a pas de bureau ici : ni DISPLAY ni WAYLAND_DISPLAY n’est défini. forkboard-cli fonctionne sans bureau.
launch-no-library = Il manque une bibliothèque système. Le README indique celles qui sont nécessaires.
launch-no-answer = Le bureau n’a pas répondu. Vérifiez que DISPLAY ou WAYLAND_DISPLAY désigne un bureau en marche.
launch-no-graphics = L’affichage n’a pas démarré. Installez ou mettez à jour le pilote graphique ; sous Linux, le pilote logiciel de Mesa suffit.

menu-file = Fichier
menu-edit = Édition
menu-board = Plateau
menu-pages = Pages
menu-lessons = Leçons
menu-view = Vue
menu-help = Aide
menu-recent = Récents
menu-recent-empty = Les fichiers ouverts ou enregistrés seront ici.
menu-examples = Exemples résolus
menu-print = Imprimer

key-ctrl = Ctrl
key-shift = Maj
command-new = Nouvelle leçon
command-new-window = Nouvelle fenêtre
command-open = Ouvrir…
command-save = Enregistrer
command-save-as = Enregistrer sous…
command-print = Imprimer une fiche…
command-picture = Image de cette page…
command-save-pgn = Exporter en PGN…
command-save-fen = Exporter en FEN…
command-quit = Quitter
command-undo = Annuler
command-redo = Rétablir
command-copy-pages = Copier les pages
command-paste = Coller pages, FEN ou PGN
command-copy-fen = Copier le FEN
command-copy-answer = Copier la réponse
command-flip = Tourner l’échiquier
command-switch-turn = Changer le trait
command-clear = Vider l’échiquier
command-start-position = Position de départ
command-clear-marks = Effacer flèches, cercles et étiquettes
command-chessboard = Échiquier
command-sized-board = Autre taille…
command-plane = Plan infini
command-zoom-in = Zoom +
command-zoom-out = Zoom -
command-fit = Cadrer les pièces
command-go-to = Aller à une case
command-keep-view = Garder cette vue avec la page
command-add-page = Nouvelle page
command-duplicate-pages = Dupliquer
command-delete-pages = Supprimer pages
command-move-up = Monter
command-move-down = Descendre
command-select-all = Tout sélectionner
command-select-next = Sélectionner aussi la suivante
command-back = Retour
command-forward = Avancer
command-toggle-exercise = En faire un exercice
command-reword-task = Changer la consigne…
command-switch-playing = Placer ou jouer des coups
command-first-move = Au début
command-previous-move = Coup précédent
command-next-move = Coup suivant
command-last-move = À la fin de la variante
command-line-above = Variante du dessus
command-line-below = Variante du dessous
command-promote-line = Promouvoir la variante
command-delete-move = Supprimer à partir de ce coup
command-ask-for-move = Faire trouver ce coup à l’élève
command-keep-position = Ajouter position
command-keep-what-if = Garder comme variante
command-end-what-if = Tout annuler
command-page-list = Lister les pages en présentation
command-generate = Créer des exercices…
command-mine = Tirer des exercices de parties…
command-toggle-game = En faire une partie à jouer
command-shelf = Étagère
command-play = Jouer
command-pupil-mode = Mode élève
command-write = Écrire
command-show = Montrer
command-practise = S’exercer
command-games = Parties
command-review-player = Analyser les parties d’un joueur…
command-next-mistake = Erreur suivante
command-hint = Indice
command-larger = Agrandir l’interface
command-smaller = Réduire l’interface
command-normal-size = Taille normale
command-switch-theme = Clair ou sombre
command-help = Touches et gestes

reader-board = Échiquier
reader-board-at = Échiquier : { $square }
reader-square = { $square }, { $states }
reader-empty = vide
reader-star = étoile
reader-answer = réponse
reader-picked-up = pièce soulevée

mode-others = Autres modes
mode-example = Exemple
mode-example-tip = Montre un exemple de ce mode, sur une page à part
mode-attack-with = Attaquer avec { role-indefinite }
mode-none-while-playing = Choisissez un mode pour voir sa réponse après chaque coup.
mode-place-stars = ★ Étoiles
mode-safe-only = Cases sûres seulement
mode-side-to-move = Trait { side-dative }
answer-pending = Calcul en cours…
answer-failed = Une erreur de Forkboard a interrompu ce calcul. Déplacez une pièce pour continuer.
line-tip = Cliquer pour voir la suite
line-hint = Cliquez sur une réponse pour voir la suite.
line-play = ▶ Jouer
line-back = ◀ Retour
line-keep = Garder sur la page
line-kept = La variante fait maintenant partie des coups de la page.
line-advice = Voici ce qui se passerait. Un clic sur l’échiquier ou Échap permet de revenir.
findings-earlier = Précédents
findings-more = { $count } de plus
findings-switch-to-attack-all = Passer à « Tout attaquer »
promotion-title = Promotion du pion
promotion-text = Que devient le pion ?

write-advice-place = Cliquez sur des cases pour poser cette pièce. Échap ramène à la main.
write-advice-erase = Cliquez sur une pièce, une étoile ou une marque pour la retirer.
write-advice-pen = Glissez pour une flèche, cliquez pour un cercle. Le même geste l’efface.
write-advice-label = Cliquez sur une case pour écrire dessus.
write-advice-star = Cliquez sur la case d’arrivée, ou posez jusqu’à { $limit } étoiles. Cliquez sur une étoile pour la retirer.
write-advice-empty = Faites glisser des pièces de la palette vers l’échiquier.
write-advice-drag = Déplacez une pièce : la réponse suit. Pointez une case pour voir qui l’attaque.
write-advice-play = Déplacez une pièce pour jouer un coup. Revenez et jouez-en un autre pour une variante.
write-advice-has-moves =
    { $count ->
        [one] Cette page a { $count } coup. Si vous changez sa position de départ, il reste tant qu’il est légal.
       *[other] Cette page a { $count } coups. Si vous changez sa position de départ, ceux qui sont encore légaux restent.
    }
write-view-kept = La page sera ouverte, montrée et imprimée avec cette vue.
write-copied-answer = La réponse est copiée.
write-copied-pages =
    { $count ->
        [one] { $count } page copiée. Collez-la dans cette leçon ou une autre.
       *[other] { $count } pages copiées. Collez-les dans cette leçon ou une autre.
    }
write-deleted-pages =
    { $count ->
        [one] { $count } page supprimée. « Annuler » remet tout en place.
       *[other] { $count } pages supprimées. « Annuler » remet tout en place.
    }

strip-add-page = + Page
strip-page = Page { $number } : { $title }
strip-exercise = Page { $number } : { $title }, exercice

toolbar-set-up = Placer
toolbar-play = Jouer des coups
toolbar-board-kind = Type d’échiquier
toolbar-flip = Tourner
toolbar-clear = Vider
toolbar-start = Position de départ
toolbar-start-short = Départ
toolbar-fit-short = Cadrer
toolbar-keep-view = Fixer la vue
toolbar-go-to-name = Aller à la case
toolbar-go-to-letters = Aller en e4
toolbar-go-to-numbers = Aller en x,y

tab-mode = Mode
tab-words = Titre et note
tab-typed = Saisie

words-lesson = Leçon
words-lesson-name = Titre de la leçon
words-lesson-hint = Le titre de la leçon
words-page = Page
words-page-name = Titre de la page
words-page-hint = Le titre de cette page
words-remark = Seulement pour vous et le corrigé : { $remark }
words-note-name = Note
words-note-hint = Une note pour la classe. Elle est montrée et imprimée avec la page.

typed-name = Cibles ou matrice
typed-hint =
    Cibles :  2,1 -1,-2
    ou  {"{"}"2,1", "-1,-2"{"}"}
    Une matrice de R, B, p et points,
    un FEN ou des coups :  1. e4 e5
typed-error = { CAPITAL($cause) }

exercise-tick = Exercice
exercise-tick-tip = L’élève doit trouver les coups de la page ou, s’il n’y en a pas, la réponse du mode
exercise-task-hidden = L’élève ne voit pas la consigne.
exercise-solutions = Solutions
exercise-findings = Tout ce que trouve « { $mode } »

palette-piece = { CAPITAL($piece) }
palette-hand = Déplacer les pièces
palette-erase = Effacer
palette-pen = Dessiner flèches et cercles
palette-label = Écrire une étiquette
palette-label-icon = Aa
brush-name =
    { $brush ->
        [green] Vert
        [red] Rouge
        [blue] Bleu
       *[yellow] Jaune
    }
brush-pen =
    { $brush ->
        [green] Crayon vert
        [red] Crayon rouge
        [blue] Crayon bleu
       *[yellow] Crayon jaune
    }

moves-start = Départ
moves-none-yet = Déplacez une pièce pour jouer le premier coup.
moves-more = Options de ce coup
moves-exercise-starts = L’élève joue à partir d’ici
moves-exercise-ends = L’exercice finit ici
moves-note-name = Note sur ce coup
moves-note-start = Une note sur la position de départ
moves-note-hint = Une note sur ce coup
moves-note-wrong = Pourquoi est-ce faux ? L’élève qui l’essaie lira ceci.
moves-right = ✓ Bonne réponse
moves-wrong = ✗ Mauvais essai
moves-not-the-pupils = Un coup de l’élève peut être marqué bon ou mauvais.
moves-are-the-solution = Les coups que vous jouez sont maintenant la solution. « Annuler » rétablit celle de Forkboard.
moves-new-wrong-try = Ce coup compte comme un mauvais essai. Dites pourquoi dans sa note, ou choisissez « Bonne réponse ».
moves-deleted =
    { $count ->
        [one] { $count } coup supprimé. « Annuler » le rétablit.
       *[other] { $count } coups supprimés. « Annuler » les rétablit.
    }
sign-name =
    { $number ->
        [1] Bon coup
        [2] Erreur
        [3] Coup brillant
        [4] Gaffe
        [5] Coup intéressant
       *[6] Coup douteux
    }

show-reveal = Révéler
show-next-page = Page suiv.
show-skip-findings = Continuer sans les réponses
show-other-line = Autre variante
show-back-to-line = Retour à la variante
show-which-move = Quel coup ?
show-line-seen = { $mv }  ✓ vu
show-what-if = Et si : { $moves }
show-take-back = Reprendre
show-kept = Variante gardée sur cette page.
show-place-freely = Placer librement
show-page-list-tip = Aller à une page (L)
show-end = Terminer
show-end-tip = Terminer la présentation (Échap)

practise-none-title = Cette leçon n’a pas encore d’exercices
practise-none-text = Cochez « Exercice » sur une page, prenez une leçon du cours sur l’étagère, ou laissez Forkboard en créer.
practise-page-of = Page { $number } sur { $total }
practise-progress = Progression
practise-next = Suivant
practise-other-reply = Essayer
practise-try-again = Réessayer
practise-back-to-game = Retour à la partie
practise-skip = Passer
verdict-solved = ✓ Bravo !
verdict-right = ✓ Juste
verdict-on-the-way = Continue
verdict-slip = Essaie un autre coup
verdict-wrong = ✗ Pas encore
verdict-as-good = ✓ Bon coup !
verdict-unknown = Recherche arrêtée
verdict-other-reply = Autre défense
verdict-hint = Indice
summary-all-right = C’est fini. Bien joué !
summary-the-end = Tu as tenu jusqu’au bout !
summary-stars =
    { $stars ->
        [one] { $stars } étoile sur 3
       *[other] { $stars } étoiles sur 3
    }
summary-next-lesson = Leçon suivante
summary-score = { $right } sur { $total } du premier coup
summary-missed =
    { $count ->
        [one] { $count } exercice à refaire :
       *[other] { $count } exercices à refaire :
    }
summary-try-again = Réessayer

games-review-player = Bilan d’un joueur…
games-find-exercises = Tirer des exercices…
games-count =
    { $count ->
        [one] { $count } partie
       *[other] { $count } parties
    }
games-untitled = Partie
games-search = Chercher un joueur
games-count-found =
    { $found ->
        [one] { $found } partie sur { $count }
       *[other] { $found } parties sur { $count }
    }
games-advice = Déplacez une pièce pour essayer un coup.
games-advice-titled = { $game }. Déplacez une pièce pour essayer un coup.
games-add-to-lesson = Ajouter la partie à la leçon
games-unkept-title = Vos coups dans cette partie ne sont pas enregistrés
games-unkept-text = Pour les garder, ajoutez la partie à la leçon et enregistrez celle-ci.
games-unkept-stay = Rester
games-unkept-quit = Quitter quand même
games-no-new-position = Une partie garde sa position. Collez celle-ci dans « Écrire ».
games-kept-as-page = Ajout à la leçon, en page { $number }.
