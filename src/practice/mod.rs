//! A pupil's run through a lesson. It works on copies, so the lesson never changes.

mod attempt;
mod hints;
mod judge;
mod line;

use std::sync::Arc;

pub use self::attempt::{Attempt, Feedback, Verdict};
use crate::lesson::Page;

#[derive(Clone)]
pub struct Practice {
    /// Never empty.
    pages: Vec<Arc<Page>>,
    results: Vec<PageResult>,
    /// The page in hand, or the last one once the run is over.
    attempt: Attempt,
}

#[derive(Copy, Clone, Debug, PartialEq, Eq)]
pub enum PageResult {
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
            results: Vec::new(),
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
        self.results.len()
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
        self.results.push(self.attempt.result());
        if let Some(page) = self.pages.get(self.results.len()) {
            self.attempt = Attempt::new(page.clone());
        }
    }

    pub fn pages_with(&self, wanted: PageResult) -> Vec<Arc<Page>> {
        let mut pages = Vec::new();
        for (page, &result) in self.pages.iter().zip(&self.results) {
            if result == wanted {
                pages.push(page.clone());
            }
        }
        pages
    }
}
