//! The bridge to shakmaty, for positions that are legal chess.

use shakmaty::{Bitboard, CastlingMode, Chess, File, FromSetup, Rank, Setup};

use super::{Bounds, CORNERS, Move, Position, Square};

impl From<shakmaty::Square> for Square {
    fn from(square: shakmaty::Square) -> Self {
        Self::new(square.file() as i32 + 1, square.rank() as i32 + 1)
    }
}

impl From<shakmaty::Move> for Move {
    fn from(step: shakmaty::Move) -> Self {
        let from = step.from().unwrap_or(step.to());
        let to = step.castling_side().map_or(step.to(), |side| {
            shakmaty::Square::from_coords(side.king_to_file(), from.rank())
        });
        Self {
            from: from.into(),
            to: to.into(),
            promotion: step.promotion(),
        }
    }
}

impl Square {
    pub fn on_chessboard(self) -> Option<shakmaty::Square> {
        Some(shakmaty::Square::from_coords(
            File::try_from(self.x - 1).ok()?,
            Rank::try_from(self.y - 1).ok()?,
        ))
    }
}

impl Position {
    pub fn from_board(board: &shakmaty::Board) -> Self {
        Self::new(
            Bounds::CHESSBOARD,
            board.iter().map(|(square, piece)| (square.into(), piece)),
        )
    }

    /// Any position on the 8×8 board, legal or not.
    pub fn setup(&self) -> Option<Setup> {
        if self.bounds() != Bounds::CHESSBOARD {
            return None;
        }
        let rights = self.rights();
        let corners = CORNERS
            .iter()
            .zip(rights.castling)
            .filter(|&(_, right)| right);
        Some(Setup {
            board: self
                .pieces()
                .iter()
                .filter_map(|&(square, piece)| Some((square.on_chessboard()?, piece)))
                .collect(),
            turn: rights.turn,
            castling_rights: corners
                .filter_map(|(corner, _)| corner.0.on_chessboard())
                .collect::<Bitboard>(),
            ep_square: rights.en_passant.and_then(Square::on_chessboard),
            halfmoves: rights.halfmoves,
            fullmoves: rights
                .move_number
                .try_into()
                .unwrap_or(std::num::NonZeroU32::MIN),
            ..Setup::empty()
        })
    }

    /// The position if it is legal chess.
    pub fn chess(&self) -> Option<Chess> {
        Chess::from_setup(self.setup()?, CastlingMode::Standard).ok()
    }
}
