//! The order in which the search tries moves.

use smallvec::SmallVec;

use super::table::MoveMemory;

/// The low bits of a key are the move's index.
const INDEX_BITS: u32 = 20;
const INDEX_MASK: u32 = (1 << INDEX_BITS) - 1;
/// More than any mover's value counts for, so that it only decides between equal prizes.
const PRIZE_WEIGHT: i32 = 16;
const FIRST: i32 = 1_000;

/// Indices into a list of moves, handed out by priority.
#[derive(Default)]
pub struct MoveQueue {
    /// Plain numbers are the quickest to compare.
    keys: SmallVec<[u32; 64]>,
}

impl MoveQueue {
    #[inline]
    fn push(&mut self, index: usize, priority: i32) {
        self.keys
            .push(((priority as u32) << INDEX_BITS) | index as u32);
    }

    #[inline]
    pub fn push_first(&mut self, index: usize) {
        self.push(index, FIRST);
    }

    /// The biggest prize first, won by the cheapest piece.
    #[inline]
    pub fn push_capture(&mut self, index: usize, prize: i32, mover_value: i32) {
        let rank = prize * PRIZE_WEIGHT - mover_value.min(PRIZE_WEIGHT - 1);
        self.push(index, MoveMemory::HIGHEST_SCORE + rank);
    }

    /// `score` is from [`MoveMemory`].
    #[inline]
    pub fn push_quiet(&mut self, index: usize, score: i32) {
        self.push(index, score);
    }

    /// Most nodes end on their first move, so the best is picked, not sorted.
    #[inline]
    pub fn pop_best(&mut self) -> Option<usize> {
        let best = *self.keys.iter().max()?;
        let at = self.keys.iter().position(|&key| key == best)?;
        self.keys.swap_remove(at);
        Some((best & INDEX_MASK) as usize)
    }
}
