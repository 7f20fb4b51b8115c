//! The artwork in `assets/`, built into the binary. Each piece is drawn on a 100 × 100 square.

use crate::chess::Piece;

pub const PIECES: [&str; 12] = [
    include_str!("../../assets/pieces/white-pawn.svg"),
    include_str!("../../assets/pieces/white-knight.svg"),
    include_str!("../../assets/pieces/white-bishop.svg"),
    include_str!("../../assets/pieces/white-rook.svg"),
    include_str!("../../assets/pieces/white-queen.svg"),
    include_str!("../../assets/pieces/white-king.svg"),
    include_str!("../../assets/pieces/black-pawn.svg"),
    include_str!("../../assets/pieces/black-knight.svg"),
    include_str!("../../assets/pieces/black-bishop.svg"),
    include_str!("../../assets/pieces/black-rook.svg"),
    include_str!("../../assets/pieces/black-queen.svg"),
    include_str!("../../assets/pieces/black-king.svg"),
];

pub const ICON: &str = include_str!("../../assets/icon.svg");

/// Its place in [`PIECES`].
pub fn index(piece: Piece) -> usize {
    let pawn_index = piece.color.fold_wb(0, 6);
    // Roles are numbered from 1.
    pawn_index + piece.role as usize - 1
}

pub fn svg(piece: Piece) -> &'static str {
    PIECES[index(piece)]
}
