### Model-translated from the English file of this name, which has the notes for translators.

language-name = Français
piece-letters = R D T F C
language-label = Langue
language-of-system = Comme cet ordinateur
language-notation = Écrire les coups ainsi
language-add = Ajouter ou corriger une langue…
language-add-title = Ajouter ou corriger une langue
language-add-text =
    L’allemand, l’espagnol, le français et le russe ont été traduits par un modèle de langue ; aucun locuteur natif ne les a encore relus.

    Pour corriger une phrase ou ajouter une langue, ouvrez le dossier ci-dessous. Créez-y un dossier portant le code de la langue, comme fr ou it. Copiez-y des fichiers de « originals » et modifiez-les dans un éditeur de texte. Ce qui manque reste tel quel, ou en anglais.

    { $folder }
language-open-folder = Ouvrir le dossier
language-read-again = Le relire
language-read = Les langues ont été relues, sans erreur.
language-not-copied = Les originaux n’ont pas pu être copiés : { $cause }.
catalogue-faults-title = Erreurs dans le dossier des langues
catalogue-fault = { $file }, ligne { $line } : { $cause }. Ce message n’est pas utilisé.
catalogue-syntax = { $start } est illisible ; cherchez s’il manque un =, une accolade ou le * devant la dernière variante
catalogue-unknown-name = { $name } est inconnu ici ; comparez avec l’original anglais
catalogue-bad-letters = { $folder } : piece-letters doit donner cinq majuscules différentes, pour le roi, la dame, la tour, le fou et le cavalier. Les lettres anglaises sont utilisées.
catalogue-bad-code = Le dossier { $name } n’est pas lu. Donnez-lui le code d’une langue, comme it ou pt-BR.
catalogue-needs-folder = { $name } n’est pas lu. Placez-le dans un dossier portant le code de sa langue, comme it.
catalogue-unreadable = { $file } n’est pas lu : { $cause }.
letters-title = De quelle pièce s’agit-il ?
letters-text = La même lettre désigne des pièces différentes selon la langue, et les deux coups sont jouables. Votre choix vaut pour tous ces coups.
letters-read = Les pièces ont été lues comme { $letters } : roi, dame, tour, fou, cavalier.
