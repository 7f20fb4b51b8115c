//! Questions about one square or one piece, asked by pointing at it.

use super::tactics::{exchange, exchange_line, is_safe};
use crate::chess::{Area, Board, Color, Piece, Position, Role, Square};

/// Pointing must never hold up a frame.
const BUDGET: i64 = 300_000;

/// Who attacks and who defends a square.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Report {
    pub square: Square,
    pub white: Vec<Square>,
    pub black: Vec<Square>,
    /// For a piece at risk: who takes, in turn, and what that nets.
    pub exchange: Option<(Vec<(Square, Piece)>, i32)>,
}

pub fn report(position: &Position, square: Square) -> Report {
    let mut board = Board::new(position);
    board.set_budget(BUDGET);
    let [white, black] = [Color::White, Color::Black].map(|color| {
        board
            .attackers(square, color)
            .map(|(from, _)| from)
            .collect()
    });
    let at_stake = position
        .at(square)
        .is_some_and(|piece| piece.role != Role::King);
    let gain = if at_stake {
        exchange(&mut board, square)
    } else {
        0
    };
    let exchange = (gain > 0)
        .then(|| (exchange_line(&board, square), gain))
        .filter(|_| !board.is_spent());
    Report {
        square,
        white,
        black,
        exchange,
    }
}

/// Where the piece on `from` can go inside `area`, and whether it is safe there.
pub fn destinations(position: &Position, from: Square, area: Area) -> Vec<(Square, bool)> {
    let mut board = Board::new(position);
    board.set_budget(BUDGET);
    let mut moves = Vec::new();
    // Each move is tried against every king of its side.
    let kings = position
        .at(from)
        .map_or(0, |piece| board.kings(piece.color).len());
    if kings <= 64 {
        board.add_moves_from(from, area, &mut moves);
    }
    moves.dedup_by_key(|step| step.to);
    moves
        .into_iter()
        .map_while(|step| Some((step.to, is_safe(&mut board, step))).filter(|_| !board.is_spent()))
        .collect()
}
