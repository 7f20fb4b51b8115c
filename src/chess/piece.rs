//! What each kind of piece is worth, which way it attacks, and its identifier.

use super::{Color, LINES, Piece, Role, Step};

/// More than any exchange can win back.
pub const KING_VALUE: i32 = 1_000;

const KNIGHT_JUMPS: [Step; 8] = [
    Step::new(-2, -1),
    Step::new(-2, 1),
    Step::new(-1, -2),
    Step::new(-1, 2),
    Step::new(1, -2),
    Step::new(1, 2),
    Step::new(2, -1),
    Step::new(2, 1),
];
const WHITE_PAWN_ATTACKS: [Step; 2] = [Step::new(-1, 1), Step::new(1, 1)];
const BLACK_PAWN_ATTACKS: [Step; 2] = [Step::new(-1, -1), Step::new(1, -1)];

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

/// The way that the pawns of `color` march.
pub(super) fn forward(color: Color) -> Step {
    Step::new(0, color.fold_wb(1, -1))
}

/// No move takes a king.
pub(super) fn can_take(piece: Piece, victim: Piece) -> bool {
    victim.color != piece.color && victim.role != Role::King
}

/// The steps by which a piece attacks. A slider repeats them.
pub fn steps(piece: Piece) -> &'static [Step] {
    match piece.role {
        Role::Pawn => match piece.color {
            Color::White => &WHITE_PAWN_ATTACKS,
            Color::Black => &BLACK_PAWN_ATTACKS,
        },
        Role::Knight => &KNIGHT_JUMPS,
        Role::Bishop => &LINES[4..],
        Role::Rook => &LINES[..4],
        Role::Queen | Role::King => &LINES,
    }
}

/// An identifier, for the catalogue and the command line. It is never translated.
pub fn color_key(color: Color) -> &'static str {
    color.fold_wb("white", "black")
}

/// An identifier, for the catalogue and the command line. It is never translated.
pub fn role_key(role: Role) -> &'static str {
    match role {
        Role::Pawn => "pawn",
        Role::Knight => "knight",
        Role::Bishop => "bishop",
        Role::Rook => "rook",
        Role::Queen => "queen",
        Role::King => "king",
    }
}
