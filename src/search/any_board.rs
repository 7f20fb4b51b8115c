//! The search on a board of another size, or in a position that is not legal chess.

use std::hash::BuildHasher;

use foldhash::fast::FixedState;

use super::search_board::SearchBoard;
use crate::chess::{Board, Move, Piece, Role, Square, value};

/// Copying or scanning this many squares takes about as long as a look along a line.
const SQUARES_PER_LOOK: i32 = 8;

/// Does some work on a board, out of the search's budget.
fn counted<T>(board: &mut Board, budget: &mut i64, work: impl FnOnce(&mut Board) -> T) -> T {
    board.set_budget(*budget);
    let result = work(board);
    *budget = board.budget();
    result
}

/// A changed copy, charged for the copying and for the questions that every position is asked.
fn changed(board: &Board, budget: &mut i64, change: impl FnOnce(&mut Board)) -> Board {
    let area = board.bounds().area();
    let mut next = board.clone();
    change(&mut next);
    let kings = next.kings(next.turn()).len() as i64;
    *budget -= i64::from(area.files() * area.ranks() / SQUARES_PER_LOOK) + 16 * (kings + 1);
    next
}

/// For a pawn of the side to move.
fn steps_to_promote(board: &Board, square: Square) -> i32 {
    let area = board.bounds().area();
    board
        .turn()
        .fold_wb(area.max.y - square.y, square.y - area.min.y)
}

impl SearchBoard for Board {
    type Move = Move;
    type Moves = Vec<Move>;

    fn moves(&mut self, budget: &mut i64) -> Vec<Move> {
        counted(self, budget, Board::moves)
    }

    fn after(&self, mv: Move, budget: &mut i64) -> Self {
        changed(self, budget, |next| _ = next.play(mv))
    }

    fn after_pass(&self, budget: &mut i64) -> Option<Self> {
        Some(changed(self, budget, |next| _ = next.pass()))
    }

    fn in_check(&self) -> bool {
        Board::in_check(self, self.turn())
    }

    fn has_king(&self) -> bool {
        !self.kings(self.turn()).is_empty()
    }

    fn for_each_piece(&self, mut visit: impl FnMut(Square, Piece)) {
        for (square, piece) in self.pieces() {
            visit(square, piece);
        }
    }

    fn can_wait(&self) -> bool {
        let mut ours = self.pieces();
        ours.retain(|(_, piece)| piece.color == self.turn());
        let is_piece = |piece: Piece| !matches!(piece.role, Role::Pawn | Role::King);
        ours.len() > 1 && ours.iter().any(|&(_, piece)| is_piece(piece))
    }

    fn key(&self) -> u64 {
        let rights = self.rights();
        FixedState::default().hash_one((
            self.pieces(),
            rights.turn,
            rights.castling,
            rights.en_passant,
        ))
    }

    fn move_id(mv: Move) -> u32 {
        FixedState::default().hash_one(mv) as u32
    }

    fn prize(&self, mv: Move) -> i32 {
        let victim = self.taken_by(mv).and_then(|square| self.at(square));
        victim.map_or(0, |piece| value(piece.role)) + mv.promotion.map_or(0, |role| value(role) - 1)
    }

    fn mover_value(&self, mv: Move) -> i32 {
        self.at(mv.from).map_or(0, |piece| value(piece.role))
    }

    fn may_check(&mut self, mv: Move, budget: &mut i64) -> bool {
        let them = !self.turn();
        if self.kings(them).is_empty() || *budget < 0 {
            return false;
        }
        counted(self, budget, |board| {
            Board::after(board, mv, |board| Board::in_check(board, them))
        })
    }

    fn loses_at_once(&mut self, mv: Move) -> bool {
        let us = self.turn();
        let Some(mover) = self.at(mv.from) else {
            return false;
        };
        if mover.role == Role::King || value(mover.role) <= self.prize(mv) {
            return false;
        }
        self.with(mv.from, None, |board| {
            board.is_attacked(mv.to, !us) && !board.is_attacked(mv.to, us)
        })
    }

    fn has_runner(&self) -> bool {
        let pawn = self.turn().pawn();
        self.pieces()
            .iter()
            .any(|&(square, piece)| piece == pawn && steps_to_promote(self, square) == 2)
    }

    fn is_runner(&self, mv: Move) -> bool {
        self.at(mv.from) == Some(self.turn().pawn()) && steps_to_promote(self, mv.to) == 1
    }

    /// Working it out would cost as much as listing the moves.
    fn biggest_prize(&self) -> i32 {
        2 * value(Role::Queen)
    }
}
