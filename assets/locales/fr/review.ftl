### Model-translated from the English file of this name, which has the notes for translators.

mistake-put = { $played } met { $piece } en prise : { $taker } { FORM($piece, as: "piece-object") } prend.
mistake-left = { $played } laisse { FORM($piece, at: "bare") } en prise : { $taker } { FORM($piece, as: "piece-object") } prend.
mistake-allowed-mate =
    { $count ->
        [1] { $played } permet { side-dative } de faire mat par { $reply }.
       *[other] { $played } permet { side-dative } de jouer { $reply } et de faire mat en { $count } coups.
    }
mistake-missed-mate =
    { $count ->
        [1] { $played } rate { $better }, qui fait échec et mat.
       *[other] { $played } rate { $better }, qui fait mat en { $count } coups.
    }
mistake-allowed-tactic = { $played } permet { $tactic } : { $reply } gagne { $prize }.
mistake-allowed-loss = { $played } permet { side-dative } de jouer { $reply } et de gagner { $prize }.
mistake-missed-tactic = { $played } rate { $tactic } : { $better } gagne { $prize }.
mistake-missed-win = { $played } rate { $better }, qui gagne { $prize }.
mistake-missed-some-mate =
    { $count ->
        [1] { $played } rate un mat en un coup.
       *[other] { $played } rate un mat en { $count } coups.
    }
mistake-missed-some-tactic = { $played } rate { $tactic } qui gagne { $prize }.
mistake-missed-some-win = { $played } rate une occasion de gagner { $prize }.
mistake-better = Il valait mieux jouer { $better }.

mistake-note = Dans la partie, { $played } a été joué ici.
mistake-remark = Coup joué par { FORM($player, article: "definite") }.
mistake-task = { side-to-move } Trouve un meilleur coup.
review-lesson-title = Erreurs de nos parties
review-lesson-title-of-player = Erreurs des parties jouées par { $player }

habit-hung-piece = A laissé une pièce en prise
habit-allowed-mate = A permis un mat
habit-missed-mate = A raté un mat
habit-allowed-tactic = A permis { $tactic }
habit-allowed-loss = A perdu une pièce en plusieurs coups
habit-missed-tactic = A raté { $tactic }
habit-missed-capture = A raté une pièce à prendre
habit-missed-win = A raté un gain en plusieurs coups
review-summary =
    { $mistakes ->
        [0] Aucune erreur
        [one] { $mistakes } erreur
       *[other] { $mistakes } erreurs
    } dans { $games ->
        [one] { $games } partie
       *[other] { $games } parties
    }{ $repeats ->
        [0] { "." }
        [one] , dont { $repeats } simple répétition.
       *[other] , dont { $repeats } simples répétitions.
    }

review-pending = Recherche des erreurs…
review-not-offered = Les erreurs sont cherchées dans les parties de { $limit } coups au plus, sur un échiquier de 64×64 au plus.
review-material = Matériel
review-graph = Qui a le plus de matériel, coup après coup. Les points sont les erreurs.
review-next =
    { $count ->
        [0] Aucune erreur
            trouvée
       *[other] Erreur suivante
            ({ $count } en tout)
    }
review-next-tip = Touche : N
review-show = ▶ Voir
review-title = Bilan d’un joueur
review-about = Parcourt les parties d’un joueur et compte ses erreurs les plus fréquentes.
review-confirm = Analyser
review-habits-title = Les erreurs les plus fréquentes
review-habits-title-of-player = { $player } : erreurs les plus fréquentes
review-share = Fréquence
review-lesson-about = Chaque erreur cochée devient un exercice, dans une nouvelle leçon.
review-none-ticked = Cochez au moins un type d’erreur.
review-make-lesson = Créer une leçon
review-lesson-made =
    { $count ->
        [one] Les erreurs ont donné { $count } exercice.
       *[other] Les erreurs ont donné { $count } exercices.
    }
