//! The words of tactics: free to take, undefended, the exchange, worth attacking, safe.

use arrayvec::ArrayVec;

use crate::chess::{Board, Color, KING_VALUE, LINES, Move, Piece, Role, Square, Step, value};

/// After this many captures tried in one exchange, only the cheapest piece takes. No chess game
/// comes near it.
const EXACT_TRIES: i32 = 20_000;
/// An exchange is followed for this many captures.
const LONGEST_EXCHANGE: u32 = 128;

pub fn value_at(board: &Board, square: Square) -> i32 {
    board.at(square).map_or(0, |piece| value(piece.role))
}

/// Whether going from `from` to `to` would leave the line between a slider and the piece's own
/// king.
fn is_pinned(board: &Board, from: Square, color: Color, to: Square) -> bool {
    let direction = from.step_to(to);
    match *board.kings(color) {
        [] => false,
        [king] => from
            .step_to(king)
            .is_some_and(|step| leaves_pin(board, from, color, direction, step)),
        _ => LINES
            .iter()
            .any(|&step| leaves_pin(board, from, color, direction, step)),
    }
}

/// Whether the piece on `from` is pinned to a king that lies along `to_king`, and a move in
/// `direction` leaves that line. A knight's move has no direction.
#[inline]
fn leaves_pin(
    board: &Board,
    from: Square,
    color: Color,
    direction: Option<Step>,
    to_king: Step,
) -> bool {
    if direction == Some(to_king) || direction == Some(-to_king) {
        return false;
    }
    let Some((_, shielded)) = board.first(from, to_king) else {
        return false;
    };
    shielded == color.king() && board.slider_facing(from, -to_king, !color).is_some()
}

/// The pieces that are free to take the one on `square`, cheapest first.
pub fn takers(board: &Board, square: Square) -> ArrayVec<(Square, Piece), 16> {
    let mut takers: ArrayVec<(Square, Piece), 16> = ArrayVec::new();
    let Some(victim) = board.at(square) else {
        return takers;
    };
    for (from, piece) in board.attackers(square, !victim.color) {
        let ignores_pins = victim.role == Role::King || piece.role == Role::King;
        if ignores_pins || !is_pinned(board, from, piece.color, square) {
            takers.push((from, piece));
        }
    }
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

/// What the other side nets by best play against the piece on `square`; 0 if it does best to
/// leave it.
pub fn exchange(board: &mut Board, square: Square) -> i32 {
    let mut tries_left = EXACT_TRIES;
    search_exchange(board, square, 0, KING_VALUE, 0, &mut tries_left)
}

/// Alpha-beta over the captures on one square. Taking a king ends it.
fn search_exchange(
    board: &mut Board,
    square: Square,
    alpha: i32,
    beta: i32,
    depth: u32,
    tries_left: &mut i32,
) -> i32 {
    let prize = value_at(board, square);
    // Nobody has to take, and nobody nets more than the piece that stands there.
    let mut best = alpha.max(0);
    let cutoff = prize.min(beta);
    if best >= cutoff || depth == LONGEST_EXCHANGE {
        return best;
    }
    for (from, _) in takers(board, square) {
        if prize == KING_VALUE {
            return prize;
        }
        *tries_left -= 1;
        let their_alpha = prize - beta;
        let their_beta = prize - best;
        let their_gain = after_taking(board, from, square, |board| {
            search_exchange(
                board,
                square,
                their_alpha,
                their_beta,
                depth + 1,
                tries_left,
            )
        });
        best = best.max(prize - their_gain);
        if best >= cutoff || *tries_left < 0 || board.is_spent() {
            break;
        }
    }
    best
}

/// What this capture nets once the exchange is played out. It can be a loss.
pub fn capture_gain(board: &mut Board, mv: Move) -> i32 {
    let prize = match board.taken_by(mv) {
        Some(square) => value_at(board, square),
        None => 0,
    };
    let without_promotion = Move::new(mv.from, mv.to);
    let their_gain = board.after(without_promotion, |board| exchange(board, mv.to));
    prize - their_gain
}

/// The takers of the exchange on `square`, in order. Even trades are played out, as a pupil would
/// expect.
pub fn exchange_line(board: &Board, square: Square) -> Vec<(Square, Piece)> {
    let mut board = board.clone();
    let mut line = Vec::new();
    while line.len() < LONGEST_EXCHANGE as usize {
        let Some((from, piece)) = best_taker(&mut board, square) else {
            break;
        };
        line.push((from, piece));
        board.set(from, None);
        board.set(square, Some(piece));
    }
    line
}

/// The piece that nets most by taking on `square`, the cheapest if several do. `None` if all lose.
fn best_taker(board: &mut Board, square: Square) -> Option<(Square, Piece)> {
    let prize = value_at(board, square);
    let mut best = None;
    let mut best_gain = i32::MIN;
    for (from, piece) in takers(board, square) {
        let their_gain = after_taking(board, from, square, |board| exchange(board, square));
        let gain = prize - their_gain;
        if gain >= 0 && gain > best_gain {
            best = Some((from, piece));
            best_gain = gain;
        }
    }
    best
}

/// With a move just played to `square`: the reply that takes the piece without losing the exchange.
pub fn refutation(board: &mut Board, square: Square) -> Option<Move> {
    let mut best = None;
    let mut best_gain = i32::MIN;
    for reply in board.captures_of(square) {
        let gain = capture_gain(board, reply);
        if gain >= 0 && gain > best_gain {
            best = Some(reply);
            best_gain = gain;
        }
    }
    best
}

pub fn is_safe(board: &mut Board, mv: Move) -> bool {
    let to = board.landing(mv);
    board.after(mv, |board| refutation(board, to).is_none())
}
