//! The bridge to shakmaty, for positions that are legal chess.

use std::num::NonZeroU32;

use shakmaty::{CastlingMode, Chess, File, FromSetup, Rank, Setup};

use super::castling::castling_move;
use super::{Bounds, Move, Position, Square};

impl From<shakmaty::Square> for Square {
    fn from(square: shakmaty::Square) -> Self {
        Self::new(square.file() as i32 + 1, square.rank() as i32 + 1)
    }
}

impl From<shakmaty::Move> for Move {
    fn from(mv: shakmaty::Move) -> Self {
        let from = mv.from().unwrap_or(mv.to());
        // shakmaty's king castles onto its rook.
        if mv.is_castle() {
            return castling_move(from.into(), mv.to().into());
        }
        Self {
            from: from.into(),
            to: mv.to().into(),
            promotion: mv.promotion(),
        }
    }
}

impl Square {
    pub fn on_chessboard(self) -> Option<shakmaty::Square> {
        let file = File::try_from(self.x - 1).ok()?;
        let rank = Rank::try_from(self.y - 1).ok()?;
        Some(shakmaty::Square::from_coords(file, rank))
    }
}

impl Position {
    pub fn from_board(board: &shakmaty::Board) -> Self {
        let pieces = board.iter().map(|(square, piece)| (square.into(), piece));
        Self::new(Bounds::CHESSBOARD, pieces)
    }

    /// Any position on the 8×8 board, legal or not.
    pub fn setup(&self) -> Option<Setup> {
        if self.bounds() != Bounds::CHESSBOARD {
            return None;
        }
        let rights = self.rights();
        let mut setup = Setup {
            turn: rights.turn,
            ep_square: rights.en_passant.and_then(Square::on_chessboard),
            halfmoves: rights.halfmoves,
            fullmoves: NonZeroU32::new(rights.move_number).unwrap_or(NonZeroU32::MIN),
            ..Setup::empty()
        };
        for &(square, piece) in self.pieces() {
            if let Some(square) = square.on_chessboard() {
                setup.board.set_piece_at(square, piece);
            }
        }
        for right in rights.castling.iter() {
            setup.castling_rights.extend(right.rook().on_chessboard());
        }
        Some(setup)
    }

    /// The position if it is legal chess.
    pub fn chess(&self) -> Option<Chess> {
        let mode = CastlingMode::from_chess960(self.rights().castling.is_chess960());
        Chess::from_setup(self.setup()?, mode).ok()
    }
}
