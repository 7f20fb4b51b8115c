//! A second look at an outcome, before it is told.

use super::outcome::DEEPENING_BUDGET;
use super::{LOOK, Node, Outcome, SECOND_LOOK, Search, WIN};
use crate::chess::Move;

/// Kings and pawns take many plies to get anywhere, and have few moves to choose from.
const PAWN_ENDING_LOOK: i32 = 9;

impl Search {
    /// As [`Self::outcome`], checked by a deeper look. The longer line that such a look tends to
    /// give is shown only if it ends differently: in a win, in a loss or in neither.
    pub fn confirmed_outcome(&mut self, start: &Node, first: Option<Move>) -> Option<Outcome> {
        let looked = self.outcome(start, first, LOOK)?;
        if looked.mate.is_some() || looked.gain < -WIN {
            return Some(looked);
        }
        let depth = if start.is_pawn_ending() {
            PAWN_ENDING_LOOK
        } else {
            SECOND_LOOK
        };
        let ends_alike = self.within(DEEPENING_BUDGET, |search| {
            if looked.wins() {
                search.gains(start, first, depth, 1)
            } else if looked.loses() {
                !search.gains(start, first, depth, 0)
            } else {
                search.gains(start, first, depth, 0) && !search.gains(start, first, depth, 1)
            }
        });
        if self.is_stopped() {
            return None;
        } else if ends_alike != Some(false) {
            return Some(looked);
        }
        let deeper = self.outcome(start, first, depth)?;
        if deeper.score().signum() == looked.score().signum() {
            Some(looked)
        } else {
            Some(deeper)
        }
    }

    /// Whether the side to move wins at least this much.
    fn gains(&mut self, start: &Node, first: Option<Move>, depth: i32, gain: i32) -> bool {
        let value = start.material + gain;
        match first.and_then(|mv| start.child(mv)) {
            Some(child) => self.move_reaches(&child, depth, value),
            None => self.reaches(start, depth + 1, value),
        }
    }
}
