//! Pieces and moves inside a sentence. Each carries its role and colour, for a language to inflect.

use super::{Message, Value, all_of, message};
use crate::chess::{Board, Move, Piece, Position, Role, Square, value};

/// "white knight".
pub fn piece_name(piece: Piece) -> Message {
    message!("piece-name", role = piece.role, color = piece.color)
}

/// "the knight".
pub fn the_piece(position: &Position, square: Square) -> Message {
    match position.at(square) {
        Some(piece) => message!("piece", role = piece.role, color = piece.color),
        None => message!("piece-unknown"),
    }
}

/// "the knight on c6".
pub fn piece_on(position: &Position, square: Square) -> Message {
    let name = position.bounds().name(square);
    match position.at(square) {
        Some(piece) => message!(
            "piece-on",
            role = piece.role,
            color = piece.color,
            square = name
        ),
        None => message!("piece-unknown"),
    }
}

/// "the black knight on c6".
pub fn colored_piece_on(position: &Position, square: Square) -> Message {
    let name = position.bounds().name(square);
    match position.at(square) {
        Some(Piece { role, color }) => {
            message!(
                "piece-colored-on",
                role = role,
                color = color,
                square = name
            )
        }
        None => message!("piece-unknown"),
    }
}

/// "the knight", with its square only if its side has another.
pub fn short_name(position: &Position, square: Square) -> Message {
    let piece = position.at(square);
    let mut alike = position
        .pieces()
        .iter()
        .filter(|&&(_, other)| Some(other) == piece);
    if alike.nth(1).is_some() {
        piece_on(position, square)
    } else {
        the_piece(position, square)
    }
}

/// "the king on e8 and the rook on a8", the dearest first.
pub fn pieces_on(position: &Position, squares: &[Square]) -> Value {
    let mut squares = squares.to_vec();
    squares.sort_by_key(|&square| position.at(square).map(|piece| -value(piece.role)));
    all_of(squares.iter().map(|&square| piece_on(position, square)))
}

/// "Nc7+", or "Sc7+" in German.
pub fn in_notation(board: &Board, mv: Move) -> Value {
    Value::Notation(board.clone().san(mv))
}

/// The clause "the knight goes to c7".
pub fn a_move(position: &Position, mv: Move) -> Message {
    let mover = short_name(position, mv.from);
    let role = position.at(mv.from).map(|piece| piece.role);
    let square = position.bounds().name(mv.to);
    let own_rook = position.at(mv.from).map(|piece| piece.color.rook());
    if role == Some(Role::King) && (mv.from.distance(mv.to) == 2 || position.at(mv.to) == own_rook)
    {
        return message!("move-castles", mover = mover);
    }
    if position.at(mv.to).is_some() {
        let victim = piece_on(position, mv.to);
        return match mv.promotion {
            Some(role) => message!(
                "move-takes-promoting",
                mover = mover,
                victim = victim,
                role = role
            ),
            None => message!("move-takes", mover = mover, victim = victim),
        };
    }
    if let Some(role) = mv.promotion {
        message!("move-promotes", mover = mover, square = square, role = role)
    } else if role == Some(Role::Pawn) && mv.from.x != mv.to.x {
        message!("move-en-passant", mover = mover, square = square)
    } else {
        message!("move-goes", mover = mover, square = square)
    }
}
