//! A pupil's run through a lesson. It works on copies, so the lesson never changes.

mod attempt;
mod hints;
mod line;

use std::sync::Arc;

pub use self::attempt::{Attempt, Feedback, Moment, Verdict};
use crate::lesson::Page;

#[derive(Clone)]
pub struct Practice {
    /// Never empty.
    pages: Vec<Arc<Page>>,
    outcomes: Vec<Outcome>,
    /// The page in hand, or the last one once the run is over.
    attempt: Attempt,
}

#[derive(Copy, Clone, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// The page asks nothing, or has no answer.
    Read,
    FirstTry,
    Missed,
}

impl Practice {
    /// `None` if there are no pages.
    pub fn new(pages: Vec<Arc<Page>>) -> Option<Self> {
        let attempt = Attempt::new(pages.first()?.clone());
        Some(Self {
            pages,
            outcomes: Vec::new(),
            attempt,
        })
    }

    pub fn attempt(&self) -> &Attempt {
        &self.attempt
    }

    pub fn attempt_mut(&mut self) -> &mut Attempt {
        &mut self.attempt
    }

    pub fn pages_done(&self) -> usize {
        self.outcomes.len()
    }

    pub fn page_count(&self) -> usize {
        self.pages.len()
    }

    pub fn is_over(&self) -> bool {
        self.pages_done() == self.page_count()
    }

    pub fn next_page(&mut self) {
        if self.is_over() {
            return;
        }
        self.outcomes.push(self.attempt.outcome());
        if let Some(page) = self.pages.get(self.outcomes.len()) {
            self.attempt = Attempt::new(page.clone());
        }
    }

    pub fn pages_with(&self, wanted: Outcome) -> Vec<Arc<Page>> {
        let mut pages = Vec::new();
        for (page, &outcome) in self.pages.iter().zip(&self.outcomes) {
            if outcome == wanted {
                pages.push(page.clone());
            }
        }
        pages
    }
}
