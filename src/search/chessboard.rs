//! The fast path: legal chess, on shakmaty's bitboards.

use std::hash::BuildHasher;

use foldhash::fast::FixedState;
use shakmaty::{Chess, Move, MoveList, Position, Rank, Role, Square, attacks};

use super::search_board::SearchBoard;
use crate::chess::{self, Piece, value};

/// A position here takes about as long as this many looks along a line.
const LOOKS_PER_POSITION: i64 = 10;
const DEAREST_FIRST: [Role; 5] = [
    Role::Queen,
    Role::Rook,
    Role::Bishop,
    Role::Knight,
    Role::Pawn,
];

/// Whether a move other than castling or en passant would leave the mover's king in check.
fn exposes_king(chess: &Chess, from: Square, to: Square) -> bool {
    let board = chess.board();
    let us = chess.turn();
    let king = board.king_of(us).filter(|&king| king != from).unwrap_or(to);
    let attackers = board.attacks_to(king, !us, board.occupied().without(from));
    attackers.without(to).any()
}

impl SearchBoard for Chess {
    type Move = Move;
    type Moves = MoveList;

    #[inline]
    fn moves(&mut self, _: &mut i64) -> MoveList {
        self.legal_moves()
    }

    /// Listing every move would take several times as long.
    #[inline]
    fn list_captures(&mut self, captures: &mut MoveList, _: &mut i64) {
        let board = self.board();
        let us = self.turn();
        let last_but_one = us.relative_rank(Rank::Seventh);
        if self.our(Role::Pawn).intersects(last_but_one) || self.maybe_ep_square().is_some() {
            *captures = self.legal_moves();
            return;
        }
        for to in self.them() {
            for from in board.attacks_to(to, us, board.occupied()) {
                if let Some(role) = board.role_at(from)
                    && !exposes_king(self, from, to)
                {
                    captures.push(Move::Normal {
                        role,
                        from,
                        capture: board.role_at(to),
                        to,
                        promotion: None,
                    });
                }
            }
        }
    }

    #[inline]
    fn after(&self, mv: Move, budget: &mut i64) -> Self {
        *budget -= LOOKS_PER_POSITION;
        let mut next = self.clone();
        next.play_unchecked(mv);
        next
    }

    fn after_pass(&self, budget: &mut i64) -> Option<Self> {
        *budget -= LOOKS_PER_POSITION;
        self.clone().swap_turn().ok()
    }

    #[inline]
    fn in_check(&self) -> bool {
        self.is_check()
    }

    /// After most checks the king can step away, which is quicker to see than every move.
    #[inline]
    fn is_mated(&mut self, _: &mut i64) -> bool {
        for king in self.our(Role::King) {
            for to in attacks::king_attacks(king) & !self.us() {
                if !exposes_king(self, king, to) {
                    return false;
                }
            }
        }
        self.is_checkmate()
    }

    fn has_king(&self) -> bool {
        true
    }

    #[inline]
    fn for_each_piece(&self, mut visit: impl FnMut(chess::Square, Piece)) {
        for (square, piece) in self.board() {
            visit(square.into(), piece);
        }
    }

    fn can_wait(&self) -> bool {
        self.us()
            .intersects(self.board().sliders() | self.board().knights())
    }

    #[inline]
    fn key(&self) -> u64 {
        let rights = self.castles().castling_rights();
        FixedState::default().hash_one((self.board(), self.turn(), rights, self.maybe_ep_square()))
    }

    #[inline]
    fn move_id(mv: Move) -> u32 {
        mv.from().map_or(0, u32::from) * 64 + u32::from(mv.to())
    }

    #[inline]
    fn prize(&self, mv: Move) -> i32 {
        mv.capture().map_or(0, value) + mv.promotion().map_or(0, |role| value(role) - 1)
    }

    #[inline]
    fn mover_value(&self, mv: Move) -> i32 {
        value(mv.role())
    }

    /// Castling and en passant are not worked out.
    #[inline]
    fn may_check(&mut self, mv: Move, _: &mut i64) -> bool {
        let board = self.board();
        let us = self.turn();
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
        let other_sliders = (board.sliders() & self.us()).without(from);
        attacks::ray(king, from).intersects(other_sliders)
            && board
                .attacks_to(king, us, occupied)
                .intersects(other_sliders)
    }

    #[inline]
    fn loses_at_once(&mut self, mv: Move) -> bool {
        let loss_if_retaken = value(mv.role()) - self.prize(mv);
        if loss_if_retaken <= 0 || mv.role() == Role::King {
            return false;
        }
        let board = self.board();
        let us = self.turn();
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
        // A supported piece costs them the defender that takes it.
        supporters.is_empty() || loss_if_retaken > value(cheapest_defender)
    }

    #[inline]
    fn has_runner(&self) -> bool {
        self.our(Role::Pawn)
            .intersects(self.turn().relative_rank(Rank::Sixth))
    }

    #[inline]
    fn is_runner(&self, mv: Move) -> bool {
        mv.role() == Role::Pawn && mv.to().rank() == self.turn().relative_rank(Rank::Seventh)
    }

    #[inline]
    fn biggest_prize(&self) -> i32 {
        let board = self.board();
        let us = self.turn();
        let may_promote = self
            .our(Role::Pawn)
            .intersects(us.relative_rank(Rank::Seventh));
        let promotion = if may_promote {
            value(Role::Queen) - 1
        } else {
            0
        };
        for role in DEAREST_FIRST {
            for victim in board.by_piece(role.of(!us)) {
                if board.attacks_to(victim, us, board.occupied()).any() {
                    return promotion + value(role);
                }
            }
        }
        promotion + i32::from(self.maybe_ep_square().is_some())
    }
}
