//! The order in which the search tries moves.

use arrayvec::ArrayVec;
use shakmaty::Move;

use super::prize;

/// As many as shakmaty's list of moves holds.
const MAX_MOVES: usize = 270;
/// More than any index into that list.
const INDEX_LIMIT: i32 = 512;

const QUIET_PRIORITY: i32 = 0;
const KILLER_PRIORITY: i32 = 1;
/// More than any role's number, so that the role only decides between equal prizes.
const PRIZE_WEIGHT: i32 = 16;

/// Indices into a list of moves, handed out by priority. Of equal moves, the later comes first.
#[derive(Default)]
pub struct MoveQueue {
    /// Each is `priority * INDEX_LIMIT + index`, as plain numbers are the quickest to compare.
    keys: ArrayVec<i32, MAX_MOVES>,
}

impl MoveQueue {
    #[inline]
    pub fn push(&mut self, index: usize, mv: Move, killer: Option<Move>) {
        let key = priority(mv, killer) * INDEX_LIMIT + index as i32;
        self.keys.push(key);
    }

    /// Most nodes end on their first move, so the best is picked, not sorted.
    #[inline]
    pub fn pop_best(&mut self) -> Option<usize> {
        let best = (0..self.keys.len()).max_by_key(|&at| self.keys[at])?;
        let key = self.keys.swap_remove(best);
        Some(key as usize % INDEX_LIMIT as usize)
    }
}

/// The biggest prize first, won by the cheapest piece; then the killer; then the other moves.
#[inline]
fn priority(mv: Move, killer: Option<Move>) -> i32 {
    let prize = prize(mv);
    if prize != 0 {
        prize * PRIZE_WEIGHT - mv.role() as i32
    } else if killer == Some(mv) {
        KILLER_PRIORITY
    } else {
        QUIET_PRIORITY
    }
}
