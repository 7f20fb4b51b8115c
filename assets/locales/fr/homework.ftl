### Model-translated from the English file of this name, which has the notes for translators.

homework-default-title = Devoirs d’échecs
homework-no-script = Réfléchis d’abord, puis touche « Réponse ». Pour déplacer les pièces, ouvre ce fichier dans un navigateur.
homework-diagram-only = Ici, les pièces ne bougent pas. Réfléchis de tête, ou place-les sur un vrai échiquier.
homework-answer = Réponse
homework-board = Un échiquier
homework-send-code = Envoie ce code à ton entraîneur :
homework-copy = Copier le code
homework-copied = C’est copié. Colle-le maintenant dans un message.
homework-share = Envoyer
homework-restart = Recommencer
homework-restart-question = Recommencer depuis le début ? Ce que tu as fait ici sera oublié : envoie d’abord ton code.

command-send-home = Devoirs…
send-title = Devoirs
send-text = Crée une page web que les enfants peuvent faire sur un téléphone, sans application ni compte. À la fin, chacun reçoit un code à vous renvoyer.
send-all =
    { $count ->
        [1] Créer la page
       *[other] Les { $count } pages
    }
send-selected =
    { $count ->
        [1] Page { $number } seule
       *[other] Les { $count } pages choisies
    }
send-busy = Calcul de toutes les réponses…
send-refused = Impossible d’en faire des devoirs : { $cause }.
send-diagrams = Ces pages ne peuvent pas être jouées sur la page web et deviennent des diagrammes :
and-more = Et { $count } de plus.
send-save = Enregistrer la page web…
send-ready-title = Les devoirs sont prêts
send-ready =
    Envoyez ce fichier aux enfants, par message ou par e-mail, ou mettez-le sur un site web :
    { $path }

    Quand leurs codes reviennent, collez les messages dans Étagère › Ma classe.
send-try = Essayer
send-not-kept = Forkboard n’a pas pu garder la copie dont il a besoin pour lire les codes ({ $cause })
homework-diagram = Page { $number } ({ $name }) : { $why }.
homework-is-a-game = c’est une partie, qui demande l’application
homework-board-too-large = son échiquier dépasse { $limit }×{ $limit }
homework-has-no-answer = aucune réponse n’a été trouvée
homework-too-many-ways = il y a trop de possibilités ; mettez moins d’étoiles ou de variantes
homework-too-many-pages = les devoirs contiennent au plus { $limit } pages ; choisissez-en moins
homework-too-many-diagrams = les devoirs contiennent au plus { $limit } diagrammes ; choisissez moins de pages

codes-button = Coller les codes reçus…
codes-title = Devoirs rendus
codes-text = Collez ici les messages des enfants. Une discussion entière convient : Forkboard y trouve les codes.
codes-field = Messages
codes-find = Trouver les codes
codes-refused = Impossible de lire ce texte : { $cause }.
codes-none = Il n’y a aucun code de devoirs dans ce texte. Un code commence par FORK1-.
codes-repeated =
    { $count ->
        [one] { $count } code est un doublon et n’est pas recompté.
       *[other] { $count } codes sont des doublons et ne sont pas recomptés.
    }
codes-row = { $name } : { $right } sur { $tried } dans « { $lesson } »
codes-who = Qui est-ce ?
codes-who-is = Qui est { $name } ?
codes-likely = { $name } (le plus proche)
codes-new-pupil = Nouvel élève : { $name }
codes-leave-out = Ignorer ce code
codes-choose-first = Indiquez d’abord à qui est chaque code.
codes-add = Ajouter aux résultats
codes-added =
    { $count ->
        [one] { $count } devoir ajouté aux résultats.
       *[other] { $count } devoirs ajoutés aux résultats.
    }
code-place = Ligne { $line } (« { $words }… »)
code-fault = { $place } : { $fault }.
code-damaged = ce code est abîmé ou tronqué. Redemandez-le
code-too-new = ce code vient d’un Forkboard plus récent
code-unknown-lesson = le code envoyé par { $name } correspond à une leçon inconnue ici. Ouvrez cette leçon, puis collez à nouveau
code-too-many = il contient plus de { $limit } codes
class-print = Une fiche par élève…
class-print-tip = Imprime une fiche au nom de chaque élève, d’après ses points faibles.
