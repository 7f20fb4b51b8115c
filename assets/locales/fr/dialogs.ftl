### Model-translated from the English file of this name, which has the notes for translators.

button-ok = OK
button-cancel = Annuler
button-close = Fermer
cause-as-sentence = { CAPITAL($cause) }.

busy-one-moment = Un instant
busy-thinking = Calcul en cours
busy-working = En cours
busy-progress = { $done } sur { $total }
busy-stopping = Arrêt…
busy-then-closing = Forkboard se fermera quand ce sera terminé.
busy-failed-title = Cela n’a pas marché
busy-failed = Une erreur de Forkboard a interrompu l’opération. Votre leçon n’a pas changé.

size-title = Autre taille d’échiquier
size-files = Colonnes
size-ranks = Rangées
size-refused = Chaque valeur doit être un nombre entier de 1 à { $limit }.
size-confirm = Changer l’échiquier

label-title = Écrire sur la case
label-name = Texte
label-hint = Un mot, un nombre ou un signe
label-confirm = Écrire

task-line-title = Que demande-t-on à l’élève ?
task-line-name = Votre consigne
task-line-reword = Utiliser ce texte
task-line-hide = Sans consigne
task-line-usual = Consigne usuelle

page-list-title = Aller à une page
page-list-confirm = Montrer

generate-title = Créer des exercices
generate-theme = Thème
generate-piece = Pièce
generate-any-piece = Toutes
generate-level = Niveau
generate-count = Nombre
generate-seed = Nº de série
generate-seed-help = Le même numéro redonne les mêmes exercices.
generate-bad-count = Demandez de 1 à { $limit } exercices.
generate-bad-seed = Le numéro de série doit être un nombre entier.
generate-add = Ajouter à la leçon
generate-practise = S’exercer
generate-busy = Création des exercices
generate-too-few =
    { $count ->
        [one] Seul { $count } exercice de ce type a pu être créé.
       *[other] Seuls { $count } exercices différents de ce type ont pu être créés.
    }

mine-title = Tirer des exercices de parties
mine-about =
    { $count ->
        [one] Cherche dans { $count } partie les coups qui gagnent vraiment ou qui parent une menace. Le résultat s’ouvre dans une nouvelle leçon.
       *[other] Cherche dans { $count } parties les coups qui gagnent vraiment ou qui parent une menace. Le résultat s’ouvre dans une nouvelle leçon.
    }
mine-player = Joueur
mine-everyone = Tous
mine-no-theme = Cochez au moins un thème.
mine-confirm = Chercher
mine-busy = Examen des parties
mine-found = { $summary } Les coups manqués viennent en premier.
mine-none-title = Aucun exercice trouvé
mine-stopped-title = La recherche a été arrêtée
mine-stopped = { $summary } Ouvrir le résultat à la place de cette leçon ?
mine-open-found = Ouvrir
mine-discard-found = Abandonner
mine-no-games-title = Ouvrez d’abord des parties
mine-no-games = Ouvrez, déposez ou collez un fichier PGN de parties, puis réessayez.
mine-open-games = Ouvrir un PGN…

picture-title = Image de cette page
picture-with-answer = Avec sa réponse
picture-copy = Copier
picture-save-png = Export PNG…
picture-save-svg = Export SVG…
picture-copied = L’image est copiée. Collez-la dans un document ou une diapositive.
picture-not-copied = L’image n’a pas été copiée
picture-file-name = Diagramme

print-title = Imprimer une fiche
print-pages = Pages
print-all = Tout ({ $count })
print-selected = Sélection ({ $count })
print-exercises = Exercices : { $count }
print-first = De 1 à { $count }
print-paper = Papier
print-a4 = A4
print-letter = Letter
print-per-sheet = Diagrammes par feuille
print-key = Corrigé
print-key-apart = À part
print-key-attached = Même fichier
print-key-none = Aucun
print-key-file-name = { $name } – corrigé
print-save-key = Enregistrer le corrigé…
print-open-sheets = Ouvrir les fiches
print-open-key = Voir le corrigé
print-class-title = Imprimer une fiche par élève
print-class-text = Chaque fiche porte le nom d’un élève, ses exercices manqués et de nouveaux exercices sur son thème le plus faible.
print-class-heading = Exercices d’échecs
print-too-many = Une fiche contient { $limit } diagrammes : seuls les premiers sont imprimés.
print-previous-sheet = Feuille préc.
print-next-sheet = Feuille suiv.
print-sheet-of = Feuille { $number } sur { $total }
print-preview-failed = Une erreur de Forkboard a interrompu l’aperçu. Changez une option pour réessayer.
print-confirm = Export PDF…
print-file-name = Fiche

puzzles-title = Quels problèmes ?
puzzles-any = Tous
puzzles-fork = Fourchette
puzzles-pin = Clouage
puzzles-skewer = Enfilade
puzzles-discovery = Découverte
puzzles-hanging = Pièce en prise
puzzles-mate-in = Mat en { $moves }
puzzles-theme = Thème, tel que Lichess le nomme
puzzles-lowest = Classement minimal
puzzles-highest = Classement maximal
puzzles-count = Nombre
puzzles-not-a-number = « { $text } » n’est pas un nombre entier.
puzzles-bad-ratings = Le classement minimal dépasse le maximal.
puzzles-bad-count = Demandez de 1 à { $limit } problèmes.
puzzles-confirm = Ouvrir

help-title = Touches et gestes
help-on-the-board = Sur l’échiquier
help-commands = Commandes
help-gestures = Souris et tactile
help-licence = Forkboard { $version } est un logiciel libre, sous licence GNU GPL 3 ou ultérieure.
help-cursor-keys = Flèches
help-cursor = Déplacer le curseur sur l’échiquier
help-click-keys = Entrée, Espace
help-click = Soulever, poser ou cliquer sur la case
help-white-keys = K Q R B N P
help-white = Avec Maj, poser une pièce blanche
help-black-keys = k q r b n p
help-black = Sans Maj, une pièce noire
help-erase-keys = Suppr
help-erase = Effacer la pièce, l’étoile ou la marque
help-arrow-keys = A, puis encore A
help-arrow = Une flèche d’une case à une autre, ou un cercle
help-star-keys = S,  T
help-star = Une étoile, une étiquette
help-mode-keys = 1 à 9, 0
help-mode = Choisir un mode
help-tab-keys = Tab
help-tab = Passer d’un bouton à l’autre
help-escape-keys = Échap
help-escape = Lâcher, ou finir la présentation
help-step-keys = Gauche, Droite
help-step = Dans les coups ou en présentation : reculer, avancer
help-skip-keys = Haut, Bas
help-skip = Autre variante (Écrire), page (Montrer) ou partie (Parties)
help-moves-keys = Début, Fin, Suppr
help-moves = Dans les coups : au début, à la fin, supprimer à partir d’ici
help-next-keys = N
help-next = En exercice : page suivante. Dans une partie : erreur suivante
help-move-gesture = Glisser, ou deux clics
help-move = Déplacer une pièce
help-remove-gesture = Glisser au-dehors
help-remove = La retirer
help-cancel-gesture = Échap, clic droit
help-cancel = Annuler le geste
help-place-gesture = Clic dans la palette
help-place = Chaque clic pose ensuite cette pièce
help-draw-gesture = Glisser (droit)
help-draw = Une flèche ; le même geste l’efface
help-ring-gesture = Clic droit
help-ring = Un cercle
help-color-gesture = Maj, Alt ou les deux
help-color = Dessiner en rouge, bleu ou jaune
help-zoom-gesture = Molette, pincer
help-zoom = Zoomer un grand échiquier ; avec Ctrl, tous
help-wheel-gesture = Molette sur l’échiquier
help-wheel = Faire défiler les coups
help-pan-gesture = Glisser une case vide
help-pan = Déplacer un grand échiquier
help-select-gesture = Ctrl-clic, Maj-clic
help-select = Sélectionner plusieurs pages
