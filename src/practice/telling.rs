//! The words beside the board, which the window and the homework page share.

use super::{Attempt, Verdict};
use crate::lesson::START;
use crate::modes::Row;
use crate::words::{Message, message};

/// Of a page that explains, this many findings are told.
const ROWS_TOLD: usize = 3;
const MOVES_TOLD: usize = 7;

impl Attempt {
    /// An exercise keeps its question. A page that explains says what there is to say of each move.
    pub fn note(&self) -> String {
        match self.page.task {
            Some(_) => self.page.words_at(START),
            None => self.page.words_at(self.node),
        }
    }

    /// Where there are words, a child who cannot read notation yet is spared it.
    pub fn moves_told(&self) -> Option<String> {
        let is_wanted = self.page.task.is_none() && self.node != START && self.note().is_empty();
        is_wanted.then(|| self.page.moves_leading_to(self.node, MOVES_TOLD))
    }

    pub fn task_told(&self) -> Vec<Message> {
        let mut sentences = Vec::from_iter(self.page.prompt());
        if self.page.prompt_lacks_the_side() {
            let side = self.page.problem.side_to_move();
            sentences.push(message!("side-to-move", side = side));
        }
        sentences
    }

    pub fn findings_told(&self, rows: &[Row]) -> Vec<Message> {
        let told = rows.iter().take(ROWS_TOLD);
        told.map(|row| row.sentence(&self.now)).collect()
    }
}

impl Verdict {
    pub const ALL: [Self; 9] = [
        Self::Right,
        Self::OnTheWay,
        Self::Solved,
        Self::Wrong,
        Self::Slip,
        Self::AsGood,
        Self::Unknown,
        Self::Hint,
        Self::OtherReply,
    ];

    pub fn heading(self) -> Message {
        match self {
            Self::Right => message!("verdict-right"),
            Self::OnTheWay => message!("verdict-on-the-way"),
            Self::Solved => message!("verdict-solved"),
            Self::Wrong => message!("verdict-wrong"),
            Self::Slip => message!("verdict-slip"),
            Self::AsGood => message!("verdict-as-good"),
            Self::Unknown => message!("verdict-unknown"),
            Self::Hint => message!("verdict-hint"),
            Self::OtherReply => message!("verdict-other-reply"),
        }
    }
}
