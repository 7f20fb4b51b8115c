### Model-translated from the English file of this name, which has the notes for translators.

cli-about-file = { $file } : { $cause }
cli-cannot-write = impossible d’écrire la sortie : { $cause }
cli-wrong-extension = le nom doit se terminer par { $extensions }
cli-output-is-input = c’est aussi le fichier d’entrée, et une partie de son contenu serait perdue ; écrivez dans un autre fichier
cli-too-many-pages = le résultat dépasse la limite de { $limit } pages ; utilisez --limit
cli-too-many-diagrams = une fiche contient au plus { $limit } diagrammes ; utilisez --pages
cli-no-such-page =
    { $count ->
        [one] il n’y a pas de page { $number } ; le fichier a { $count } page
       *[other] il n’y a pas de page { $number } ; le fichier a { $count } pages
    }
cli-filter-needs-puzzles = --theme et --rating filtrent un CSV de problèmes, et ce fichier n’en est pas un
cli-no-chessboard-page = aucune page n’est sur l’échiquier 8×8, donc rien n’a été écrit
cli-no-target = la liste n’a pas de cible ; donnez-en une, comme 2,1
cli-no-square = aucune case n’attaque toutes les cibles
cli-several-rooks = la matrice a plus d’une tour R ; ne laissez que celle à étudier
cli-games-searched =
    { $count ->
        [one] { $count } partie examinée
       *[other] { $count } parties examinées
    }
cli-generated =
    { $count ->
        [one] { $count } exercice créé avec la graine { $seed }.
       *[other] { $count } exercices créés avec la graine { $seed }.
    }
cli-piece-does-not-fit = dans le mode { $mode }, --piece doit être { $choices }
cli-exercise = Exercice : { $task }
cli-solution = Solution : { $sentence }

cli-kept-from-empty = le fichier est resté tel quel, car le résultat est vide. { $why }
cli-wrote-empty = { $why } Le fichier est vide.
cli-no-page = Aucune page n’a été trouvée.
cli-no-puzzle-of-theme = Aucun problème n’a le thème « { $theme } ».
cli-no-puzzle-of-rating = Aucun problème n’est classé entre { $min } et { $max }.
cli-no-puzzle-of-both = Aucun problème du thème « { $theme } » n’est classé entre { $min } et { $max }.

cli-unknown-mode = { $name } n’est pas un mode ; choisissez parmi { $modes }
cli-choose-one = choisissez { $choices }
cli-bad-range = écrivez un nombre supérieur à 0, ou deux en commençant par le plus petit, comme 1-4
cli-key-is-out = le corrigé doit avoir son propre fichier
cli-key-is-empty = aucune page ne pose de question, donc il n’y a pas de corrigé
