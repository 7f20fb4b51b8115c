### Model-translated from the English file of this name, which has the notes for translators.

limit-pages = Une leçon contient au plus { $limit } pages : aucune n’a été ajoutée.
limit-pieces = Un échiquier contient au plus { $limit } pièces.
limit-stars = Un parcours a au plus { $limit } étoiles.
limit-marks = Une page contient au plus { $limit } flèches, cercles et étiquettes.
stars-need-route = Les étoiles sont réservées au mode Parcours.
board-has-no-room = Cet échiquier n’a pas de place pour { $things }. « Annuler » remet tout en place.
dropped-pieces =
    { $count ->
        [one] { $count } pièce
       *[other] { $count } pièces
    }
dropped-stars =
    { $count ->
        [one] { $count } étoile
       *[other] { $count } étoiles
    }
dropped-marks =
    { $count ->
        [one] { $count } marque
       *[other] { $count } marques
    }
dropped-moves =
    { $count ->
        [one] { $count } coup
       *[other] { $count } coups
    }
limit-moves = Une page contient au plus { $limit } coups.
moves-went =
    { $count ->
        [one] { $first } ne peut plus être joué et a été retiré. « Annuler » le rétablit.
       *[other] { $first } ne peut plus être joué : { $count } coups ont été retirés. « Annuler » les rétablit.
    }

question-with-side = { side-to-move } { $question }
task-mate-in =
    { $count ->
        [one] { side-to-move } Fais mat en { $count } coup.
       *[other] { side-to-move } Fais mat en { $count } coups.
    }
task-best-move = { side-to-move } Trouve le meilleur coup.
stored-line = { CAPITAL($mv) } : { $notation }.
solutions-headline =
    { $count ->
        [one] { $count } solution
       *[other] { $count } solutions
    }
exercise-line-broken = Une solution ne marche plus : { $mv } n’est pas légal.
exercise-search-stopped = La recherche a été arrêtée : cet exercice ne peut pas être fait. Simplifiez-le.
exercise-mode-has-no-task = Cet exercice n’a pas de réponse : ce mode ne donne pas de consigne. Choisissez-en un autre, ou jouez la solution avec le bouton « Jouer ».
exercise-has-no-right-move = Cet exercice n’a pas de bonne réponse. Jouez-en une, ou marquez un de ses coups comme bon.
exercise-has-no-answer = Cet exercice n’a pas de réponse.
doubt-loses =
    { $is_mate ->
        [yes] Cet exercice est faux : après { $mv }, { side-definite } se font mater. { $line }
       *[no] Cet exercice est faux : après { $mv }, { side-definite } perdent { $prize }. { $line }
    }
doubt-stalemate = Cet exercice est faux : { $mv } mène au pat.
doubt-wins-nothing = { $mv } compte comme une bonne réponse, mais ne gagne rien. { $line }
doubt-mate =
    { $count ->
        [1] Il y a mieux que la solution : { $mv } fait échec et mat.
       *[other] Il y a mieux que la solution : { $mv } fait mat en { $count } coups.
    }
doubt-better = Il y a mieux que la solution : { $mv } gagne { $prize }.
line-not-kept-in-exercise = Les coups de cette page deviendraient sa solution. Décochez « Exercice » pour garder la variante.
generated-lesson-title = { $mode } : { $level }
page-name-exercise = Exercice
generated-title = { $mode } { $number }

practice-no-answer = Cet exercice n’a pas de réponse : il ne compte pas.
practice-search-stopped = Recherche arrêtée : il y avait trop de coups à essayer, alors cet exercice ne compte pas.
practice-all-found =
    { $count ->
        [1] C’est la seule réponse.
        [2] Tu as trouvé les deux.
       *[other] Tu as trouvé les { $count } réponses.
    }
practice-more-to-find = Encore { $count } à trouver.
practice-played = { CAPITAL($mv) }.
practice-played-mate = { CAPITAL($mv) } et c’est échec et mat.
practice-reply = { CAPITAL(side-definite) } répondent : { $mv }.
practice-has-other-reply = Essaie maintenant contre une autre défense.
practice-wrong-line = La réponse à ce coup est { $line }.
practice-move-again = C’est encore à toi.
practice-mate-left =
    { $count ->
        [1] Maintenant, fais échec et mat.
       *[other] Maintenant, fais mat en { $count } coups.
    }
as-good-mates =
    { $count ->
        [1] { $mv } fait échec et mat.
       *[other] { $mv } fait mat en { $count } coups.
    }
as-good-wins = { $mv } gagne { $prize }.
as-good-go-on = Ce n’est pas une erreur. Trouve maintenant le coup que demande la consigne.
wrong-stalemate = C’est pat : { side-definite } n’ont aucun coup et ne sont pas en échec, donc la partie est nulle.
wrong-punished = { practice-reply } Tu perds { $prize }.
wrong-mated =
    { $count ->
        [1] { practice-reply } C’est échec et mat.
       *[other] { practice-reply } Cela mène au mat.
    }
wrong-taken = { CAPITAL($taker) } prend { $piece }.
wrong-taken-in-trade = { CAPITAL($taker) } prend { $piece }, et à la fin tu perds { $prize }.
wrong-wins-less = Un autre coup gagne davantage.
practice-route-left =
    { $count ->
        [0] Tu as réussi avec le moins de coups possible.
        [one] Encore { $count } coup.
       *[other] Encore { $count } coups.
    }
practice-stars-left =
    { $count ->
        [0] Tu as ramassé toutes les étoiles.
        [one] Encore { $count } étoile.
       *[other] Encore { $count } étoiles.
    }
practice-route-stopped = Il y avait trop de chemins à essayer depuis cette case : ce coup peut être bon ou mauvais. Essaies-en un autre.
hint-best-move = Regarde d’abord les échecs, puis les prises, puis les menaces.
hint-read-the-task = Relis la consigne. Puis regarde tes pièces une par une.
hint-file = Regarde la colonne { $file }.
hint-x = Regarde là où x vaut { $x }.
hint-square = Essaie { $square }.
hint-piece = Déplace { FORM($piece, at: "clause") }.
hint-move = { CAPITAL($mv) }. Joue ce coup !
hint-follow-the-arrow = Suis la flèche.
hint-route-length =
    { $count ->
        [one] D’ici, il faut { $count } coup.
       *[other] D’ici, il faut { $count } coups.
    }

mined-lesson-title = Exercices tirés de nos parties
mined-lesson-title-of-player = Exercices tirés des parties jouées par { $player }
mined-title = Coup { $number }
mined-title-in-game = { $game }, coup { $number }
mined-note-ended = Partie { $game }. La partie s’est arrêtée ici.
mined-note-found = Partie { $game }. Coup trouvé par { FORM($player, article: "definite") }.
mined-note-as-good = Partie { $game }. Une autre solution a été trouvée par { FORM($player, article: "definite") }.
mined-note-missed = Partie { $game }. Coup manqué par { FORM($player, article: "definite") } : { $played } a été joué à la place.
mined-no-such-player = Aucune partie n’a de joueur nommé « { $player } ».
mined-summary =
    { $exercises ->
        [one] { $exercises } exercice trouvé
       *[other] { $exercises } exercices trouvés
    } dans { $games ->
        [one] { $games } partie
       *[other] { $games } parties
    }.
mined-summary-with-skipped =
    { $skipped ->
        [one] { mined-summary } { $skipped } partie non conforme aux règles n’a pas été examinée.
       *[other] { mined-summary } { $skipped } parties non conformes aux règles n’ont pas été examinées.
    }

sheet-default-title = Fiche d’échecs
sheet-name = Nom
sheet-notes = Notes
sheet-see-notes = (Voir les notes.)
sheet-answer-key = Corrigé
sheet-part-for = { $part } : { $name }
sheet-legend = □ Trait aux Blancs     ■ Trait aux Noirs
sheet-unanswered =
    { $count ->
        [1] L’exercice { $numbers } n’a pas de réponse.
       *[other] { $count } exercices n’ont pas de réponse : { $numbers }.
    }
sheet-checkmate = Échec et mat.
sheet-other-routes = Un autre chemin peut aussi être juste.
sheet-no-answer = Sans réponse
sheet-more-findings = Et { $count } de plus.
font-lacks-letters = La police ne contient pas { $letters } : un carré est dessiné à la place.
export-note-too-long = la note est trop longue pour une image ; imprimez-la sur une fiche
export-cancelled = l’opération a été annulée
export-failed = l’image n’a pas pu être créée ({ $detail })

example-knight-one-target = Cavalier : une cible
example-knight-two-targets = Cavalier : deux cibles
example-knight-no-square = Cavalier : aucune case
example-knight-far-away = Cavalier : très loin
example-rook-three-captures = Tour : trois prises
example-rook-shut-in = Tour : enfermée
course-rook = 1. La tour
course-bishop = 2. Le fou
course-queen = 3. La dame
course-king = 4. Le roi
course-knight = 5. Le cavalier
course-pawn = 6. Le pion
course-squares = 7. Le nom des cases
course-setting-up = 8. Placer les pièces
course-taking = 9. Que peut-on prendre ?
course-aiming = 10. Tout attaquer
course-free-pieces = 11. Pièces en prise
course-saving = 12. Sauver une pièce
course-check = 13. L’échec
course-out-of-check = 14. Parer l’échec
course-checkmate = 15. Échec et mat
course-promotion = 16. La promotion
course-castling = 17. Le roque
course-en-passant = 18. Prise en passant
course-stalemate = 19. Le pat et les autres nulles
course-notation = 20. Noter les coups
course-exchanges = 21. Les échanges
course-mate-in-one = 22. Mat en un coup
course-stopping-mate = 23. Empêcher le mat
course-two-rooks = 24. Mater avec deux tours
course-queen-mate = 25. Mater avec la dame
course-rook-mate = 26. Mater avec une tour
course-opening = 27. Bien débuter la partie
course-forks = 28. Fourchettes
course-pins = 29. Clouages
course-skewers = 30. Enfilades
course-discoveries = 31. Attaques à la découverte
course-guards = 32. Éliminer le défenseur
course-traps = 33. Enfermer une pièce
course-mate-in-two = 34. Mat en deux coups
course-final-test = 35. Le grand test
course-retired = Leçon d’un ancien cours
