//! How a game is won or drawn.

/// What the players of a game are after. Checkmate wins whichever it is.
#[derive(Copy, Clone, Debug, PartialEq, Eq)]
pub enum GameGoal {
    Mate,
    /// The first pawn to promote where it cannot be taken at once.
    Promote,
    TakeAll,
}
