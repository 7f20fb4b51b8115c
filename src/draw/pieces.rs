//! The artwork in `assets/`, built into the binary. Each piece is drawn on a 100 × 100 square.

use crate::chess::Piece;

macro_rules! pieces {
    ($($name:literal)*) => { [$(include_str!(concat!("../../assets/pieces/", $name, ".svg"))),*] };
}

pub const PIECES: [&str; 12] = pieces!(
    "white-pawn" "white-knight" "white-bishop" "white-rook" "white-queen" "white-king"
    "black-pawn" "black-knight" "black-bishop" "black-rook" "black-queen" "black-king"
);

pub const ICON: &str = include_str!("../../assets/icon.svg");

/// Its place in [`PIECES`].
pub fn index(piece: Piece) -> usize {
    piece.color.fold_wb(0, 6) + piece.role as usize - 1
}

pub fn svg(piece: Piece) -> &'static str {
    PIECES[index(piece)]
}
