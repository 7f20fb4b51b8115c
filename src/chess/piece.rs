//! What each kind of piece is called, what it is worth, and which way it attacks.

use super::{Color, LINES, Piece, Role, Step};

/// More than any exchange can win back.
pub const KING_VALUE: i32 = 1_000;

const JUMPS: [Step; 8] = [
    Step::new(-2, -1),
    Step::new(-2, 1),
    Step::new(-1, -2),
    Step::new(-1, 2),
    Step::new(1, -2),
    Step::new(1, 2),
    Step::new(2, -1),
    Step::new(2, 1),
];
const UP: [Step; 2] = [Step::new(-1, 1), Step::new(1, 1)];
const DOWN: [Step; 2] = [Step::new(-1, -1), Step::new(1, -1)];

pub fn value(role: Role) -> i32 {
    match role {
        Role::Pawn => 1,
        Role::Knight | Role::Bishop => 3,
        Role::Rook => 5,
        Role::Queen => 9,
        Role::King => KING_VALUE,
    }
}

pub fn is_slider(role: Role) -> bool {
    matches!(role, Role::Bishop | Role::Rook | Role::Queen)
}

/// The steps by which a piece attacks. A slider repeats them.
pub fn steps(piece: Piece) -> &'static [Step] {
    match piece.role {
        Role::Pawn => piece.color.fold_wb(&UP, &DOWN),
        Role::Knight => &JUMPS,
        Role::Bishop => &LINES[4..],
        Role::Rook => &LINES[..4],
        Role::Queen | Role::King => &LINES,
    }
}

pub fn role_name(role: Role) -> &'static str {
    match role {
        Role::Pawn => "pawn",
        Role::Knight => "knight",
        Role::Bishop => "bishop",
        Role::Rook => "rook",
        Role::Queen => "queen",
        Role::King => "king",
    }
}

pub fn color_name(color: Color) -> &'static str {
    color.fold_wb("White", "Black")
}

pub fn piece_name(piece: Piece) -> String {
    format!(
        "{} {}",
        piece.color.fold_wb("white", "black"),
        role_name(piece.role)
    )
}
