### Languages and piece letters.

## The language itself

language-name = English
# For the king, queen, rook, bishop and knight.
piece-letters = K Q R B N

## Choosing

language-label = Language
language-of-system = As this computer
language-notation = Moves are written as
language-add = Add or mend a language…
language-add-title = Add or mend a language
language-add-text =
    German, Spanish, French and Russian are model-translated, and no native speaker has read them yet.

    To mend a sentence, or to add a language, open the folder below. Make a folder in it named with the language’s code, such as de or it. Copy files into that from “originals”, and change them in a text editor. What is missing stays as it was, or in English.

    { $folder }
language-open-folder = Open the folder
language-read-again = Read it again
language-read = The languages were read again, with no fault.
language-not-copied = The originals could not be copied: { $cause }.

## Faults in a teacher’s catalogue

catalogue-faults-title = Faults in the languages folder
catalogue-fault = { $file }, line { $line }: { $cause }. That message is not used.
catalogue-syntax = { $start } cannot be read; look for a missing =, brace or * before the last variant
catalogue-unknown-name = { $name } is not known here; compare it with the English original
catalogue-bad-letters = { $folder }: piece-letters must be five different capitals, for the king, queen, rook, bishop and knight. The English ones are used.
catalogue-bad-code = The folder { $name } is not read. Name it with a language’s code, such as it or pt-BR.
catalogue-needs-folder = { $name } is not read. Put it in a folder named with its language’s code, such as it.
catalogue-unreadable = { $file } is not read: { $cause }.

## Moves in another language’s letters

letters-title = Which piece is meant?
letters-text = The same letter stands for different pieces in different languages, and both moves can be played. Your choice counts for all these moves.
letters-read = The piece letters were read as { $letters }: king, queen, rook, bishop, knight.
