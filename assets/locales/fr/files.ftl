### Model-translated from the English file of this name, which has the notes for translators.

new-lesson-name = Nouvelle leçon

chooser-open-title = Ouvrir une leçon, des parties ou des problèmes
chooser-save-title = Enregistrer la leçon
chooser-export-title = Enregistrer en { $format }
chooser-native-title = Choisir un fichier
chooser-native-text = Le sélecteur de fichiers du système est ouvert. Si vous ne le voyez pas, choisissez ici.
chooser-here = Choisir ici
chooser-readable = Leçons, parties et problèmes
chooser-all-files = Tous types
chooser-up = ↑ Haut
chooser-my-lessons = Mes leçons
chooser-home = Perso
chooser-drives = Disques
chooser-empty = Il n’y a pas encore de fichier de ce type ici.
chooser-name = Nom
chooser-name-hint = Un nom, ou un chemin complet
chooser-open = Ouvrir
chooser-save = Enregistrer
chooser-copy-name = { $name } (copie)
replace-title = Remplacer le fichier ?
replace-text = « { $name } » existe déjà.
replace-choose-another = Choisir un autre nom…
replace-confirm = Remplacer
source-file-title = Ce fichier est ouvert
source-file-text = Cette leçon ou ces parties viennent de « { $name } ». Une copie n’en garderait pas tout le contenu : ce fichier n’est donc pas remplacé.

open-busy = Lecture
open-last-is-gone = « { $name } » était ouvert la dernière fois, mais n’est plus là.
open-file-refused = Impossible de lire « { $name } »
open-pasted-refused = Impossible de lire le texte collé
open-file-remarks = « { $name } » a été lu, avec des remarques
open-pasted-remarks = Le texte collé a été lu, avec des remarques
open-no-puzzle = aucun problème n’y a ce thème et ce classement
open-no-position = il ne contient aucune position
open-plain-games = Les parties sans notes ({ $count }) n’ont pas donné de pages. Elles sont dans « Parties ».
open-exercises-title = Exercices ou pages ?
open-exercises-text =
    { $count ->
        [one] Il y a { $count } position composée, avec des coups. Dans un exercice, l’élève doit trouver ces coups. Sur une page, vous les montrez.
       *[other] Il y a { $count } positions composées, avec des coups. Dans des exercices, l’élève doit trouver ces coups. Sur des pages, vous les montrez.
    }
open-as-exercises = Exercices
open-as-pages = Pages
open-one-at-a-time = Une fenêtre n’ouvre qu’un fichier à la fois : seul le premier a été lu.
games-open-title = D’autres parties sont ouvertes
games-open-text =
    { $count ->
        [one] { $count } partie est ouverte dans « Parties ». Que faut-il en faire ?
       *[other] { $count } parties sont ouvertes dans « Parties ». Que faut-il en faire ?
    }
games-keep-both = Les garder aussi
games-replace = Les remplacer
games-added =
    { $count ->
        [one] Ajout dans « Parties », après la partie déjà ouverte.
       *[other] Ajout dans « Parties », après les { $count } parties déjà ouvertes.
    }
games-no-room-title = Plus de place pour d’autres parties
games-no-room = La fenêtre contient au plus { $limit } parties : les nouvelles ne peuvent pas s’ajouter à celles qui sont ouvertes.

ask-to-save-title = Enregistrer la leçon ?
ask-to-save-text = Des modifications de « { $name } » ne sont pas enregistrées.
ask-to-save-yes = Enregistrer
ask-to-save-no = Abandonner
save-busy = Écriture
save-done = Enregistré sous { $path }
save-cancelled = Vous avez annulé : « { $name } » n’a pas été enregistré.
save-failed-title = « { $name } » n’a pas été enregistré
save-failed =
    Impossible d’écrire dans { $path } : { $cause }.

    Votre travail est toujours ouvert ici, et l’ancien fichier, s’il existe, n’a pas changé.
save-elsewhere = Enregistrer ailleurs…
save-try-again = Réessayer
changed-title = Le fichier a changé
changed-text = « { $name } » a été modifié par quelqu’un d’autre, ou dans une autre fenêtre, depuis que vous l’avez ouvert.
changed-save-copy = Enregistrer une copie…
changed-replace = Écraser le fichier
comments-title = Le fichier a des commentaires
comments-text = Quelqu’un a écrit des commentaires dans « { $name } » avec un éditeur de texte. Enregistrer par-dessus les supprime. Les titres et les notes sont conservés.
comments-save-copy = Faire une copie…
comments-drop = Enregistrer sans commentaires
worksheet-ready = La fiche est prête
worksheet-open = Ouvrir pour imprimer
worksheet-done = Fini
view-failed-title = Impossible d’afficher le fichier
view-failed = Aucun programme de cet ordinateur n’a pu l’ouvrir. Il est enregistré sous { $path }. Installez un lecteur PDF, ou imprimez-le depuis un autre ordinateur.
copy-holds-nothing = Le format { $format } ne peut rien garder de cette leçon
copy-holds-part = Le format { $format } ne garde pas tout
copy-save-the-rest = Exporter le reste…

recovery-unnamed = Une leçon
recovery-restored = Votre travail est récupéré. Il n’est pas encore enregistré.
recovery-failed-title = Ce travail n’a pas pu être récupéré
recovery-taken = Une autre fenêtre l’a déjà récupéré.
recovery-damaged = Son fichier est endommagé ({ $cause }). Ce qu’il en reste est conservé sous { $path }.
recovery-not-kept-title = Pas de copie de secours du travail
recovery-not-kept = Impossible d’écrire une copie de secours de vos modifications : { $cause }. Enregistrez la leçon vous-même, et souvent.
offer-title = Votre travail a été conservé
offer-about = Forkboard s’est arrêté avant l’enregistrement de ces modifications.
offer-row = { $name }, { $ago }
offer-restore = Récupérer
offer-restore-named = Récupérer { $name }
offer-discard = Supprimer
offer-discard-named = Supprimer { $name }
offer-restore-newest =
    { $count ->
        [1] Le récupérer
       *[other] Récupérer le plus récent
    }
offer-later = Plus tard
ago-just-now = à l’instant
ago-minutes =
    { $count ->
        [one] il y a { $count } minute
       *[other] il y a { $count } minutes
    }
ago-hours = il y a { $count } heures
ago-days = il y a { $count } jours
