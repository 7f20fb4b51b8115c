//! What a finding hopes for, so that a search can say whether it gets it.

use crate::chess::{Color, Move, Square};

#[derive(Clone, Debug)]
pub struct Claim {
    pub opening: Opening,
    pub hope: Hope,
    /// The pieces that it would win. If another is won, that is not its doing.
    pub victims: Vec<Square>,
}

/// How its line begins.
#[derive(Copy, Clone, Debug)]
pub enum Opening {
    Move(Move),
    /// With the best capture of this piece, as if it were the taker's turn.
    CaptureOf(Square),
    /// With the side to move. The finding is this side's.
    Standing(Color),
}

#[derive(Copy, Clone, Debug, PartialEq, Eq)]
pub enum Hope {
    Material,
    /// That its victims cannot all be saved.
    OneOfSeveral,
    /// It has not failed if it wins nothing, as a check has not.
    Nothing,
}

#[derive(Copy, Clone, Debug, PartialEq, Eq)]
pub enum Success {
    Wins,
    WinsNothing,
    Loses,
}

impl Claim {
    /// A move that is meant to win one of these pieces.
    pub fn of_move(mv: Move, victims: Vec<Square>) -> Self {
        Self {
            opening: Opening::Move(mv),
            hope: Hope::Material,
            victims,
        }
    }

    /// A move that need win nothing.
    pub fn of_plain_move(mv: Move) -> Self {
        Self {
            hope: Hope::Nothing,
            ..Self::of_move(mv, Vec::new())
        }
    }
}
