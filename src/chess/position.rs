//! A position is a value: a board, the pieces on it, and whose turn it is. It need not be legal.

use super::{Bounds, Color, Piece, Role, Square};

pub const MAX_PIECES: usize = 10_000;

/// The rooks' corners, in the order of [`Rights::castling`], with FEN's letter for each.
pub const CORNERS: [(Square, char); 4] = [
    (Square::new(8, 1), 'K'),
    (Square::new(1, 1), 'Q'),
    (Square::new(8, 8), 'k'),
    (Square::new(1, 8), 'q'),
];

/// All of a position that the pieces do not show.
#[derive(Copy, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Rights {
    pub turn: Color,
    pub castling: [bool; 4],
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
            castling: [false; 4],
            en_passant: None,
            halfmoves: 0,
            move_number: 1,
        }
    }
}

impl Rights {
    /// `KQkq`, or as many of those as are left.
    pub fn castling_letters(self) -> String {
        CORNERS
            .iter()
            .zip(self.castling)
            .filter(|&(_, right)| right)
            .map(|(corner, _)| corner.1)
            .collect()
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
        Self::from_board(&shakmaty::Board::new()).with_rights(Rights {
            castling: [true; 4],
            ..Rights::default()
        })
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
        self.find(square).ok().map(|index| self.pieces[index].1)
    }

    /// Puts a piece on a square, or empties it. Does nothing off the board or past [`MAX_PIECES`].
    pub fn set(&mut self, square: Square, piece: Option<Piece>) {
        match (self.find(square), piece) {
            (Ok(index), Some(piece)) => self.pieces[index].1 = piece,
            (Ok(index), None) => _ = self.pieces.remove(index),
            (Err(index), Some(piece))
                if self.bounds.area().contains(square) && self.pieces.len() < MAX_PIECES =>
            {
                self.pieces.insert(index, (square, piece));
            }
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
        let chessboard = self.bounds == Bounds::CHESSBOARD;
        for (right, (corner, _)) in rights.castling.iter_mut().zip(CORNERS) {
            let color = Color::from_white(corner.y == 1);
            *right = *right
                && chessboard
                && self.at(corner) == Some(color.rook())
                && self.at(Square::new(5, corner.y)) == Some(color.king());
        }
        let (us, forward) = (rights.turn, rights.turn.fold_wb(1, -1));
        rights.en_passant = rights.en_passant.filter(|&Square { x, y }| {
            let at = |dx, dy| self.at(Square::new(x + dx, y + dy * forward));
            chessboard
                && y == us.fold_wb(6, 3)
                && at(0, -1) == Some((!us).pawn())
                && at(0, 0).or(at(0, 1)).is_none()
                && [at(-1, -1), at(1, -1)].contains(&Some(us.pawn()))
        });
        self.rights = rights;
    }

    /// The same pieces on another board, less those that it has no square for.
    pub fn on(&self, bounds: Bounds) -> Self {
        Self::new(bounds, self.pieces.iter().copied()).with_rights(self.rights)
    }

    pub fn has(&self, role: Role) -> bool {
        self.pieces.iter().any(|(_, piece)| piece.role == role)
    }

    fn find(&self, square: Square) -> Result<usize, usize> {
        self.pieces
            .binary_search_by_key(&square, |&(square, _)| square)
    }
}
