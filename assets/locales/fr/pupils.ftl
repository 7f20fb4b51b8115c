### Model-translated from the English file of this name, which has the notes for translators.

shelf-course = Le cours
shelf-own = Mes leçons
shelf-games = Parties à jouer
shelf-class = Ma classe
shelf-course-advice = Cliquez sur une leçon pour l’essayer. En mode élève, les étoiles et la progression de chaque enfant sont gardées.
shelf-own-advice = Cliquez sur une leçon pour l’ouvrir. Les élèves voient celles qui ont des exercices et sont enregistrées dans { $path }.
shelf-own-empty = Il n’y a encore rien ici. Les leçons que vous enregistrez y apparaîtront.
shelf-games-advice = Un clic sur une partie la lance, contre l’ordinateur ou un ami.
shelf-open = Imprimer, modifier…
shelf-pupil-mode-tip = Laissez l’ordinateur aux enfants : ni modifications, ni fichiers, ni réponses.
card-link = { $link } : { $title }
card-with-stars =
    { $stars ->
        [one] { $title } : { $stars } étoile sur 3
       *[other] { $title } : { $stars } étoiles sur 3
    }

pupil-who = Qui es-tu ? Clique sur ton prénom.
pupil-new = M’inscrire
pupil-new-title = Bienvenue !
pupil-new-name = Écris ton prénom
pupil-hello = Bonjour, { $name } !
pupil-change = Pas { $name } ?
pupil-map = ◀ Ma carte
pupil-back-to-lesson = Retour à la leçon
pupil-start = Commencer : { $lesson }
pupil-carry-on = Continuer : { $lesson }
pupil-coachs-lessons = De ton entraîneur
pupil-review = Révision
pupil-review-due =
    { $count ->
        [0] Révision
       *[other] Révision : { $count } à refaire
    }
pupil-review-empty = Il n’y a encore rien à réviser. Ce que tu rates revient ici.
pupil-game-review =
    { $count ->
        [0] Personne n’a fait de grosse erreur dans cette partie. Revois-la avec les flèches ci-dessous.
       *[other] Clique sur un coup marqué d’un ? pour voir ce qui n’allait pas.
    }
leave-button = Quitter le mode élève…
leave-title = Quitter le mode élève
leave-unsaved = L’entraîneur a du travail non enregistré : la fenêtre reste ouverte.
leave-word = coach
leave-text = Réservé aux adultes. Pour quitter, tapez le mot « { $word } ».
leave-wrong = Ce n’est pas le bon mot.
leave-confirm = Quitter

class-empty = Ajoutez les prénoms de vos élèves : chacun pourra choisir le sien en mode élève. Tous leurs essais sont gardés sur cet ordinateur, sans compte.
class-no-tries = Personne n’a encore rien essayé. Cliquez sur « Mode élève » et laissez l’ordinateur aux enfants.
class-advice = Exercices réussis du premier coup, sur ceux tentés. Cliquez sur un score pour voir les coups, ou sur un nom pour en savoir plus.
class-by-lessons = Par leçon
class-by-themes = Par thème
class-other-theme = Autre
class-pupil = Élève
class-cell = { $right } sur { $tried }
class-cell-name = { $name }, { $column } : { class-cell }
class-add = Ajout d’élèves…
class-add-title = Ajout d’élèves
class-add-text = Tapez ou collez les prénoms, un par ligne.
class-add-name = Prénoms
class-export = Exporter en CSV…
class-csv-right = { $column } : réussis
class-csv-tried = { $column } : tentés
class-save = Exporter la classe…
class-save-tip = Tous les noms et les essais dans un fichier, à garder en lieu sûr ou à fusionner sur un autre ordinateur.
class-merge = Fusionner…
class-merge-tip = Ajoute une classe enregistrée sur un autre ordinateur. Aucun essai n’est compté deux fois.
class-merge-title = Fusion de classes
class-merged =
    Ajout de { $pupils ->
        [one] { $pupils } élève
       *[other] { $pupils } élèves
    } et de { $tries ->
        [one] { $tries } essai
       *[other] { $tries } essais
    }.
class-merged-damaged =
    { $count ->
        [one] La ligne { $line } du fichier est endommagée et a été ignorée.
       *[other] { $count } lignes du fichier sont endommagées et ont été ignorées. La première est la ligne { $line }.
    }
class-not-merged = Impossible de fusionner { $name } : { $cause }.
class-failed-title = Cela n’a pas marché
class-name = Nom
class-rename = Renommer
class-delete = Supprimer l’élève…
class-delete-title = Supprimer { $name } ?
class-delete-text = Le nom et tous les essais seront supprimés de cet ordinateur. C’est définitif.
class-delete-confirm = Supprimer
class-pupil-summary =
    { $tries ->
        [one] { $tries } essai
       *[other] { $tries } essais
    } jusqu’ici. À réviser : { $due }.
class-pupil-weakest = Thème le plus faible : { $theme }.
class-weak-spots = Créer une leçon sur ses points faibles
class-weak-spots-title = Exercices pour { $name }
class-weak-spots-next = Imprimez cette leçon, donnez-la en devoirs ou enregistrez-la : les leçons enregistrées sont sur la carte des élèves.
class-no-weak-spots = Rien n’a été manqué : il n’y a pas de point faible à travailler.
tries-title = { $name } : { $column }
tries-only-missed = Seulement les erreurs
tries-more = Voir plus
tries-right = Réussi du premier coup.
tries-helped =
    { $hints ->
        [0] Résolu après une erreur.
        [one] Résolu avec { $hints } indice.
       *[other] Résolu avec { $hints } indices.
    }
tries-skipped = Passé.
tries-not-solved = Non résolu.
tries-when =
    { $days ->
        [0] Il y a moins d’un jour
        [one] Il y a { $days } jour
       *[other] Il y a { $days } jours
    }. Durée : { $seconds } s.

records-no-name = Élève sans nom
records-not-kept = Cet essai n’a pas pu être enregistré : { $cause }.
records-in-file = { $cause } ({ $path })
records-too-new = ces résultats sont en version { $version }, d’un Forkboard plus récent, et restent tels quels
records-damaged =
    { $count ->
        [one] la ligne { $line } des résultats pour { $name } est endommagée et ignorée ({ $path })
       *[other] { $count } lignes des résultats pour { $name } sont endommagées et ignorées ; la première est la ligne { $line } ({ $path })
    }
records-pupil-gone = le profil de cet élève a été supprimé
records-name-empty = il faut d’abord écrire un nom
records-name-too-long = le nom { $name } a plus de { $limit } lettres
records-name-taken = il y a déjà { $name } dans la classe ; il faut ajouter la première lettre du nom de famille
records-class-full = une classe compte au plus { $limit } élèves
records-too-large = le fichier dépasse { $limit } Mo
records-not-a-class = ce n’est pas une classe enregistrée par Forkboard
