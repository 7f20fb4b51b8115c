//! Why a square or a move could not be read.

use super::{Message, message, quoted};
use crate::chess::{MoveNameError, PLANE_LIMIT, SanError, SquareError};

impl From<SquareError> for Message {
    fn from(error: SquareError) -> Self {
        match error {
            SquareError::Unreadable { name, has_letters } => {
                let example = if has_letters { "e4" } else { "2,-1" };
                message!("square-unreadable", name = quoted(&name), example = example)
            }
            SquareError::OffBoard { name, files, ranks } => message!(
                "square-off-board",
                name = quoted(&name),
                files = files,
                ranks = ranks
            ),
            SquareError::TooFar { name } => {
                message!("square-too-far", name = quoted(&name), limit = PLANE_LIMIT)
            }
        }
    }
}

impl From<MoveNameError> for Message {
    fn from(error: MoveNameError) -> Self {
        message!("move-name-unreadable", name = quoted(&error.name))
    }
}

impl From<SanError> for Message {
    fn from(error: SanError) -> Self {
        match error {
            SanError::CannotCastle(side) => message!("san-cannot-castle", side = side),
            SanError::NotChess => message!("san-not-chess"),
            SanError::Ambiguous(role) => message!("san-ambiguous", role = role),
            SanError::NoPiece(piece) => {
                message!("san-no-piece", side = piece.color, role = piece.role)
            }
            SanError::NothingToTake => message!("san-nothing-to-take"),
            SanError::PromotionMissing => message!("san-promotion-missing"),
            SanError::NothingPromotes => message!("san-nothing-promotes"),
        }
    }
}
