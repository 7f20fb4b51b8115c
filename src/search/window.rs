//! The scores that still matter to a search.

use super::MATE;
use super::table::Entry;

/// They lie between its ends.
#[derive(Copy, Clone)]
pub struct Window {
    pub alpha: i32,
    pub beta: i32,
}

impl Window {
    pub const WHOLE: Self = Self {
        alpha: -2 * MATE,
        beta: 2 * MATE,
    };

    /// It only asks whether this score is reached.
    pub fn reaching(beta: i32) -> Self {
        Self {
            alpha: beta - 1,
            beta,
        }
    }

    pub fn is_null(self) -> bool {
        self.alpha + 1 == self.beta
    }

    pub fn for_other_side(self) -> Self {
        Self {
            alpha: -self.beta,
            beta: -self.alpha,
        }
    }

    pub fn is_decided_by(self, entry: Entry) -> bool {
        if entry.is_lower_bound {
            entry.bound >= self.beta
        } else {
            entry.bound <= self.alpha
        }
    }
}
