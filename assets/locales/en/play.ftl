### Playing a page out.

game-board-too-large = A game needs a board of at most { $limit } by { $limit } squares.
game-needs-both-sides = A game needs a piece for White and a piece for Black.
game-computer-thinks = The computer is thinking…
game-in-check = { side-to-move } The king is attacked!
game-checkmate = Checkmate! { side-name } wins.
game-promoted = { side-name } got a pawn safely to the far side, and wins.
game-all-taken = { side-name } has taken everything, and wins.
game-no-move = { side-name } cannot move, so nobody wins. That is called stalemate.
game-stalemate = Stalemate: { side-name } has no move and is not in check. It is a draw.
game-repetition = The same position has come up three times. It is a draw by repetition.
game-fifty-moves = Each side has made fifty moves with no capture and no pawn move. It is a draw by the fifty-move rule.
game-too-few-pieces = Too few pieces are left for checkmate. It is a draw.
game-warning-mate =
    { $count ->
        [1] { side-name } could then give checkmate.
       *[other] { side-name } could then give checkmate in { $count } moves.
    }
game-warning-takes = { CAPITAL($attacker) } could then take { $piece }.
game-warning-wins = { side-name } could then win { $prize }.
