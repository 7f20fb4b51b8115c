### Model-translated from the English file of this name, which has the notes for translators.

game-board-too-large = Pour une partie, l’échiquier doit faire au plus { $limit } cases sur { $limit }.
game-needs-both-sides = Pour une partie, il faut une pièce blanche et une pièce noire.
game-computer-thinks = L’ordinateur réfléchit…
game-in-check = { side-to-move } Le roi est attaqué !
game-checkmate = Échec et mat ! { CAPITAL(side-definite) } gagnent.
game-promoted = { CAPITAL(side-definite) } ont mené un pion sain et sauf jusqu’au bout : ils gagnent.
game-all-taken = { CAPITAL(side-definite) } ont tout pris : ils gagnent.
game-no-move = { CAPITAL(side-definite) } ne peuvent plus jouer, alors personne ne gagne. Cela s’appelle le pat.
game-stalemate = Pat : { side-definite } n’ont aucun coup et ne sont pas en échec. La partie est nulle.
game-repetition = La même position est apparue trois fois. La partie est nulle par répétition.
game-fifty-moves = Chaque camp a joué cinquante coups sans prise ni coup de pion. La partie est nulle par la règle des cinquante coups.
game-too-few-pieces = Il reste trop peu de pièces pour faire mat. La partie est nulle.
game-warning-mate =
    { $count ->
        [1] { CAPITAL(side-definite) } pourraient alors faire échec et mat.
       *[other] { CAPITAL(side-definite) } pourraient alors faire mat en { $count } coups.
    }
game-warning-takes = { CAPITAL($attacker) } pourrait alors prendre { $piece }.
game-warning-promotes = { CAPITAL(side-definite) } pourraient alors gagner la partie, quoi que tu fasses.
game-warning-wins = { CAPITAL(side-definite) } pourraient alors gagner { $prize }.
game-sure = Tu confirmes ?
game-won = Tu as gagné. Bien joué !
game-over = La partie est finie
game-take-back = Reprendre
game-play-on = Oui, je continue
game-review = Revoir la partie
game-again = Recommencer
game-opponent = Jouer contre l’ordinateur
game-friend = Jouer à deux
game-side = Ton camp
game-goal = Le but
game-helper = Demander « Tu confirmes ? » après un mauvais coup
game-cannot-be-played = Cette page ne peut pas être jouée
game-goes-on-title = Une partie est en cours
game-goes-on-text = La continuer, ou en commencer une nouvelle depuis cette position ?
game-carry-on = Continuer
game-new = Autre partie
game-tick = Partie
game-tick-tip = Un élève joue cette position jusqu’au bout, contre l’ordinateur ou un ami.
goal-mate = Échec et mat
goal-promote = Promouvoir un pion
goal-take-all = Tout prendre
goal-mate-rule = Fais échec et mat pour gagner.
goal-promote-rule = Le premier pion qui arrive au bout sans être pris aussitôt gagne la partie. On gagne aussi en prenant tout.
goal-take-all-rule = Prends toutes les pièces de l’adversaire. Les rois ne comptent pas.
strength-beginner = Débutant
strength-easy = Facile
strength-medium = Moyen
strength-strong = Fort
game-play-whole = Jouer une vraie partie
