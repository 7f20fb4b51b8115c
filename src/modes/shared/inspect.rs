//! Questions about one square or one piece, asked by pointing at it.

use super::tactics::{exchange, exchange_line, is_safe};
use crate::chess::{Area, Board, Color, Piece, Position, Role, Square};
use crate::words::{Message, colored_piece_on, in_turn, message, pieces_on};

/// Pointing must never hold up a frame.
const BUDGET: i64 = 300_000;
/// Each move is tried against every king of its side, so with more none is offered.
const MOST_KINGS: usize = 64;
const MOST_CAPTURES_TOLD: usize = 8;

/// A square that a piece can go to.
#[derive(Copy, Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Destination {
    pub square: Square,
    pub is_safe: bool,
}

/// Who attacks and who defends a square, and how an exchange there would go.
pub fn describe_square(position: &Position, square: Square) -> Vec<Message> {
    let mut board = Board::new(position);
    board.set_budget(BUDGET);
    let Some(piece) = position.at(square) else {
        return describe_empty_square(position, &board, square);
    };
    let name = colored_piece_on(position, square);
    let enemies = attackers(&board, square, !piece.color);
    let friends = attackers(&board, square, piece.color);
    let mut sentences = vec![
        message!(
            "square-piece-attacked",
            piece = name.clone(),
            count = enemies.len(),
            attackers = pieces_on(position, &enemies),
        ),
        message!(
            "square-piece-defended",
            piece = name,
            count = friends.len(),
            defenders = pieces_on(position, &friends),
        ),
    ];
    sentences.extend(describe_exchange(&mut board, square, piece));
    sentences
}

fn attackers(board: &Board, square: Square, color: Color) -> Vec<Square> {
    board
        .attackers(square, color)
        .map(|(from, _)| from)
        .collect()
}

fn describe_empty_square(position: &Position, board: &Board, square: Square) -> Vec<Message> {
    let name = position.bounds().name(square);
    let white = attackers(board, square, Color::White);
    let black = attackers(board, square, Color::Black);
    if white.is_empty() && black.is_empty() {
        return vec![message!("square-unattacked", square = name)];
    }
    vec![
        message!(
            "square-attacked-by-white",
            square = name,
            count = white.len(),
            attackers = pieces_on(position, &white),
        ),
        message!(
            "square-attacked-by-black",
            count = black.len(),
            attackers = pieces_on(position, &black),
        ),
    ]
}

/// `None` unless the piece would be won.
fn describe_exchange(board: &mut Board, square: Square, piece: Piece) -> Option<Message> {
    if piece.role == Role::King {
        return None;
    }
    let gain = exchange(board, square);
    if gain <= 0 {
        return None;
    }
    let takers = exchange_line(board, square);
    if board.is_spent() {
        return None;
    }
    let mut captures = Vec::new();
    for (_, taker) in takers.iter().take(MOST_CAPTURES_TOLD) {
        if taker.color == piece.color {
            captures.push(message!("exchange-takes-back", role = taker.role));
        } else {
            captures.push(message!("exchange-takes", role = taker.role));
        }
    }
    Some(message!(
        "square-exchange",
        captures = in_turn(captures),
        goes_on = takers.len() > MOST_CAPTURES_TOLD,
        side = !piece.color,
        points = gain,
    ))
}

/// Where the piece on `from` can go inside `area`.
pub fn destinations(position: &Position, from: Square, area: Area) -> Vec<Destination> {
    let mut board = Board::new(position);
    board.set_budget(BUDGET);
    if position
        .at(from)
        .is_none_or(|piece| board.kings(piece.color).len() > MOST_KINGS)
    {
        return Vec::new();
    }
    let mut moves = Vec::new();
    board.add_moves_from(from, area, &mut moves);
    moves.dedup_by_key(|mv| mv.to);
    let mut destinations = Vec::new();
    for mv in moves {
        let is_safe = is_safe(&mut board, mv);
        if board.is_spent() {
            break;
        }
        destinations.push(Destination {
            square: mv.to,
            is_safe,
        });
    }
    destinations
}
