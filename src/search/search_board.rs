//! What the search asks of a board.

use std::ops::Deref;

use crate::chess::{Move, Piece, Square};

/// A method that takes `budget` subtracts its work from it.
pub trait SearchBoard: Clone {
    type Move: Copy + Into<Move>;
    type Moves: Default + Deref<Target = [Self::Move]>;

    fn moves(&mut self, budget: &mut i64) -> Self::Moves;

    /// Fills an empty list with at least the captures and the promotions.
    fn list_captures(&mut self, captures: &mut Self::Moves, budget: &mut i64) {
        *captures = self.moves(budget);
    }

    fn after(&self, mv: Self::Move, budget: &mut i64) -> Self;

    /// With the turn given away. The side to move must not be in check.
    fn after_pass(&self, budget: &mut i64) -> Option<Self>;

    fn in_check(&self) -> bool;

    fn is_mated(&mut self, budget: &mut i64) -> bool {
        self.in_check() && self.moves(budget).is_empty()
    }

    fn has_king(&self) -> bool;

    fn for_each_piece(&self, visit: impl FnMut(Square, Piece));

    /// Whether the side to move surely has a move to spare. King and pawns may not, nor a lone piece.
    fn can_wait(&self) -> bool;

    fn key(&self) -> u64;

    /// A number that the same move has in other positions too.
    fn move_id(mv: Self::Move) -> u32;

    /// What a move wins at once: what it takes, and what a pawn gains by promoting.
    fn prize(&self, mv: Self::Move) -> i32;

    fn mover_value(&self, mv: Self::Move) -> i32;

    /// It may say yes to a move that gives no check, but never no to one that does.
    fn may_check(&mut self, mv: Self::Move, budget: &mut i64) -> bool;

    /// Whether a capture plainly loses the exchange.
    fn loses_at_once(&mut self, mv: Self::Move) -> bool;

    /// Whether the side to move has a pawn two steps from promoting.
    fn has_runner(&self) -> bool;

    /// Whether a move takes a pawn to within one step of promoting.
    fn is_runner(&self, mv: Self::Move) -> bool;

    /// No move's prize is more than this.
    fn biggest_prize(&self) -> i32;
}
