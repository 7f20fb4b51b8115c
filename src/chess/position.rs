//! A position is a value: a board, the pieces on it, and whose turn it is. It need not be legal.

use std::sync::LazyLock;

use super::piece::forward;
use super::{Bounds, CastlingRights, Color, Piece, Role, Square, Step};

pub const MAX_PIECES: usize = 10_000;

/// All of a position that the pieces do not show.
#[derive(Copy, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Rights {
    pub turn: Color,
    pub castling: CastlingRights,
    pub en_passant: Option<Square>,
    pub halfmoves: u32,
    pub move_number: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    bounds: Bounds,
    /// Sorted by square, one piece to a square.
    pieces: Vec<(Square, Piece)>,
    /// Always fits the pieces.
    rights: Rights,
}

impl Default for Rights {
    fn default() -> Self {
        Self {
            turn: Color::White,
            castling: CastlingRights::default(),
            en_passant: None,
            halfmoves: 0,
            move_number: 1,
        }
    }
}

impl Position {
    /// Leaves out pieces that are off the board. Of two on one square, the first stays.
    pub fn new(bounds: Bounds, pieces: impl IntoIterator<Item = (Square, Piece)>) -> Self {
        let mut pieces: Vec<_> = pieces
            .into_iter()
            .filter(|&(square, _)| bounds.area().contains(square))
            .collect();
        pieces.sort_by_key(|&(square, _)| square);
        pieces.dedup_by_key(|&mut (square, _)| square);
        Self {
            bounds,
            pieces,
            rights: Rights::default(),
        }
    }

    pub fn start() -> Self {
        Self::usual_start().clone()
    }

    pub fn usual_start() -> &'static Self {
        static START: LazyLock<Position> = LazyLock::new(|| {
            let rights = Rights {
                castling: CastlingRights::all(),
                ..Rights::default()
            };
            Position::from_board(&shakmaty::Board::new()).with_rights(rights)
        });
        &START
    }

    pub fn bounds(&self) -> Bounds {
        self.bounds
    }

    pub fn pieces(&self) -> &[(Square, Piece)] {
        &self.pieces
    }

    pub fn rights(&self) -> Rights {
        self.rights
    }

    pub fn turn(&self) -> Color {
        self.rights.turn
    }

    pub fn at(&self, square: Square) -> Option<Piece> {
        let index = self.find(square).ok()?;
        let (_, piece) = self.pieces[index];
        Some(piece)
    }

    /// Puts a piece on a square, or empties it. Does nothing off the board or past [`MAX_PIECES`].
    pub fn set(&mut self, square: Square, piece: Option<Piece>) {
        let has_room = self.bounds.area().contains(square) && self.pieces.len() < MAX_PIECES;
        match (self.find(square), piece) {
            (Ok(index), Some(piece)) => self.pieces[index] = (square, piece),
            (Ok(index), None) => {
                self.pieces.remove(index);
            }
            (Err(index), Some(piece)) if has_room => self.pieces.insert(index, (square, piece)),
            (Err(_), _) => {}
        }
        self.set_rights(self.rights);
    }

    pub fn set_turn(&mut self, turn: Color) {
        self.set_rights(Rights {
            turn,
            ..self.rights
        });
    }

    pub fn with_rights(mut self, rights: Rights) -> Self {
        self.set_rights(rights);
        self
    }

    /// Keeps only the castling and en passant rights that fit the pieces.
    pub fn set_rights(&mut self, mut rights: Rights) {
        rights.castling.retain(|right| {
            self.bounds == Bounds::CHESSBOARD
                && self.at(right.rook()) == Some(right.color().rook())
                && self.at(right.king()) == Some(right.color().king())
        });
        if let Some(square) = rights.en_passant
            && !self.en_passant_fits(square, rights.turn)
        {
            rights.en_passant = None;
        }
        self.rights = rights;
    }

    /// Whether their pawn can just have passed over `square`, with one of ours there to take it.
    fn en_passant_fits(&self, square: Square, us: Color) -> bool {
        if self.bounds != Bounds::CHESSBOARD || square.y != us.fold_wb(6, 3) {
            return false;
        }
        let victim = square - forward(us);
        let victim_home = square + forward(us);
        let sideways = Step::new(1, 0);
        self.at(victim) == Some((!us).pawn())
            && self.at(square).is_none()
            && self.at(victim_home).is_none()
            && (self.at(victim - sideways) == Some(us.pawn())
                || self.at(victim + sideways) == Some(us.pawn()))
    }

    /// The same pieces on another board, less those that it has no square for.
    pub fn on(&self, bounds: Bounds) -> Self {
        Self::new(bounds, self.pieces.iter().copied()).with_rights(self.rights)
    }

    pub fn has(&self, role: Role) -> bool {
        self.pieces.iter().any(|(_, piece)| piece.role == role)
    }

    pub fn has_both_sides(&self) -> bool {
        let has_a_piece = |side| self.pieces.iter().any(|(_, piece)| piece.color == side);
        Color::ALL.into_iter().all(has_a_piece)
    }

    /// The index of the piece on `square`, or else the index where one would go.
    fn find(&self, square: Square) -> Result<usize, usize> {
        self.pieces
            .binary_search_by_key(&square, |&(square, _)| square)
    }
}
