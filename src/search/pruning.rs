//! Quick questions that let the search leave moves out.

use shakmaty::{Chess, Move, Position, Rank, Role, attacks};

use super::{MATERIAL_ROLES, prize, worth};

/// A trade that loses no more than this, such as a bishop for a knight, counts as even.
const EVEN_TRADE_MARGIN: i32 = 50;

/// Whether a capture gives a dear piece for a cheap, defended one.
pub fn loses_at_once(chess: &Chess, mv: Move) -> bool {
    let loss_if_retaken = worth(mv.role()) - prize(mv);
    if loss_if_retaken <= EVEN_TRADE_MARGIN {
        return false;
    }
    let board = chess.board();
    let us = chess.turn();
    let occupied = match mv.from() {
        Some(from) => board.occupied().without(from),
        None => board.occupied(),
    };
    let defenders = board.attacks_to(mv.to(), !us, occupied);
    let defending_roles = defenders.into_iter().filter_map(|from| board.role_at(from));
    let Some(cheapest_defender) = defending_roles.min() else {
        return false;
    };
    let supporters = board.attacks_to(mv.to(), us, occupied) & occupied;
    if supporters.is_empty() {
        return true;
    }
    // A king cannot take a supported piece, and any other defender is taken in its turn.
    cheapest_defender != Role::King && loss_if_retaken > worth(cheapest_defender)
}

/// Whether a capture or a promotion could gain more than `gain`. It is asked before any move is
/// generated.
pub fn can_win_more(chess: &Chess, gain: i32) -> bool {
    let board = chess.board();
    let us = chess.turn();
    let seventh_rank = us.relative_rank(Rank::Seventh);
    if chess.our(Role::Pawn).intersects(seventh_rank) {
        return true;
    }
    for &role in &MATERIAL_ROLES {
        if worth(role) <= gain {
            continue;
        }
        for victim in board.by_piece(role.of(!us)) {
            if board.attacks_to(victim, us, board.occupied()).any() {
                return true;
            }
        }
    }
    false
}

/// Whether the piece attacks the king from its new square, or uncovers a slider that does.
/// Castling and en passant are not worked out, and so may always check.
pub fn may_check(chess: &Chess, mv: Move) -> bool {
    let board = chess.board();
    let us = chess.turn();
    let Some(king) = board.king_of(!us) else {
        return true;
    };
    let Move::Normal {
        role,
        from,
        to,
        promotion,
        ..
    } = mv
    else {
        return true;
    };
    let occupied = board.occupied().without(from).with(to);
    let arriving = promotion.unwrap_or(role).of(us);
    if attacks::attacks(to, arriving, occupied).contains(king) {
        return true;
    }
    let our_sliders = board.sliders() & chess.us();
    attacks::ray(king, from).intersects(our_sliders) && board.attacks_to(king, us, occupied).any()
}
