//! The words of tactics: free to take, undefended, the exchange, worth attacking, safe.

use arrayvec::ArrayVec;

use crate::chess::{Board, Color, KING_VALUE, LINES, Move, Piece, Role, Square, Step, value};

/// After this many captures tried in one exchange, only the cheapest piece takes. No chess game comes near it.
const EXACT_TRIES: i32 = 20_000;
/// An exchange is followed for this many captures.
const LONGEST_EXCHANGE: u32 = 128;

pub fn value_at(board: &Board, square: Square) -> i32 {
    board.at(square).map_or(0, |piece| value(piece.role))
}

/// Whether going from `from` to `to` would leave the line between a slider and the piece's own king.
fn is_pinned(board: &Board, from: Square, color: Color, to: Square) -> bool {
    let way = from.step_to(to);
    let pinned_along = |step: Step| {
        way != Some(step)
            && way != Some(-step)
            && board
                .first(from, step)
                .is_some_and(|(_, piece)| piece == color.king())
            && board.slider_facing(from, -step, !color).is_some()
    };
    match *board.kings(color) {
        [] => false,
        [king] => from.step_to(king).is_some_and(pinned_along),
        _ => LINES.into_iter().any(pinned_along),
    }
}

/// The pieces that are free to take the one on `square`, cheapest first.
pub fn takers(board: &Board, square: Square) -> ArrayVec<(Square, Piece), 16> {
    let Some(victim) = board.at(square) else {
        return ArrayVec::new();
    };
    let free = |&(from, piece): &(Square, Piece)| {
        victim.role == Role::King
            || piece.role == Role::King
            || !is_pinned(board, from, piece.color, square)
    };
    let mut takers: ArrayVec<_, 16> = board
        .attackers(square, !victim.color)
        .filter(free)
        .collect();
    takers.sort_unstable_by_key(|&(from, piece)| (value(piece.role), from));
    takers
}

/// Asks a question after a bare capture: no promotion, no change of turn.
fn after_taking<T>(
    board: &mut Board,
    from: Square,
    square: Square,
    ask: impl FnOnce(&mut Board) -> T,
) -> T {
    let piece = board.at(from);
    board.with(from, None, |board| board.with(square, piece, ask))
}

pub fn is_undefended(board: &mut Board, square: Square, attacker: Square) -> bool {
    after_taking(board, attacker, square, |board| {
        takers(board, square).is_empty()
    })
}

pub fn is_worth_attacking(board: &mut Board, square: Square, attacker: Square) -> bool {
    let worth = value_at(board, square);
    worth == KING_VALUE
        || worth > value_at(board, attacker)
        || is_undefended(board, square, attacker)
}

/// What the other side nets by best play against the piece on `square`; 0 if it does best to leave it.
pub fn exchange(board: &mut Board, square: Square) -> i32 {
    best_play(board, square, (0, KING_VALUE), 0, &mut { EXACT_TRIES })
}

/// Alpha-beta over the captures on one square. Taking a king ends it.
fn best_play(
    board: &mut Board,
    square: Square,
    (floor, ceiling): (i32, i32),
    depth: u32,
    tries: &mut i32,
) -> i32 {
    let prize = value_at(board, square);
    let mut best = floor.max(0);
    if best >= prize.min(ceiling) || depth == LONGEST_EXCHANGE {
        return best;
    }
    for (from, _) in takers(board, square) {
        if prize == KING_VALUE {
            return prize;
        }
        *tries -= 1;
        let window = (prize - ceiling, prize - best);
        let reply = after_taking(board, from, square, |board| {
            best_play(board, square, window, depth + 1, tries)
        });
        best = best.max(prize - reply);
        if best >= prize.min(ceiling) || *tries < 0 || board.is_spent() {
            break;
        }
    }
    best
}

/// What this capture nets once the exchange is played out. It can be a loss.
pub fn capture_gain(board: &mut Board, step: Move) -> i32 {
    let prize = board
        .taken_by(step)
        .map_or(0, |square| value_at(board, square));
    prize
        - board.after(
            Move {
                promotion: None,
                ..step
            },
            |board| exchange(board, step.to),
        )
}

/// The takers of the exchange on `square`, in order. Even trades are played out, as a pupil would expect.
pub fn exchange_line(board: &Board, square: Square) -> Vec<(Square, Piece)> {
    let mut board = board.clone();
    let mut line = Vec::new();
    while line.len() < LONGEST_EXCHANGE as usize {
        let prize = value_at(&board, square);
        let gains = takers(&board, square).into_iter().map(|(from, piece)| {
            (
                prize - after_taking(&mut board, from, square, |board| exchange(board, square)),
                from,
                piece,
            )
        });
        let Some((0.., from, piece)) = gains.min_by_key(|&(gain, ..)| -gain) else {
            break;
        };
        line.push((from, piece));
        board.set(from, None);
        board.set(square, Some(piece));
    }
    line
}

/// With a move just played to `square`: the reply that takes the piece without losing the exchange.
pub fn refutation(board: &mut Board, square: Square) -> Option<Move> {
    let gains = board
        .captures_of(square)
        .into_iter()
        .map(|reply| (capture_gain(board, reply), reply));
    gains
        .filter(|&(gain, _)| gain >= 0)
        .min_by_key(|&(gain, _)| -gain)
        .map(|(_, reply)| reply)
}

pub fn is_safe(board: &mut Board, step: Move) -> bool {
    board.after(step, |board| refutation(board, step.to).is_none())
}
