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
game-warning-promotes = { side-name } could then win the game, whatever you do.
game-warning-wins = { side-name } could then win { $prize }.
game-sure = Are you sure?
game-won = You win. Well played!
game-over = The game is over
game-take-back = Take back
game-play-on = Yes, play on
game-review = Review the game
game-again = Start again
game-opponent = Play against the computer
game-friend = Play against a friend
game-side = You play
game-goal = The goal
game-helper = Ask “Are you sure?” after a bad move
game-cannot-be-played = This page cannot be played
game-goes-on-title = A game is under way
game-goes-on-text = Carry on with it, or start a new one from this position?
game-carry-on = Carry on
game-new = New game
game-tick = Game
game-tick-tip = A pupil plays this position out, against the computer or a friend.
goal-mate = Checkmate
goal-promote = Promote a pawn
goal-take-all = Take everything
goal-mate-rule = Give checkmate to win.
goal-promote-rule = The first pawn to reach the far side, and not be taken at once, wins. So does taking everything.
goal-take-all-rule = Take everything that the other side has. Kings do not count.
strength-beginner = Beginner
strength-easy = Easy
strength-medium = Medium
strength-strong = Strong
game-play-whole = Play a whole game
