//! A pupil's run through a lesson. It works on copies, so the lesson never changes.

mod attempt;
mod game;
mod hints;
mod judge;
mod line;
mod route;
mod telling;

use std::collections::BTreeMap;
use std::sync::Arc;

pub use self::attempt::{Attempt, Feedback, Standing, Step, Verdict, as_the_pupil_meets};
pub use self::game::{Opponent, PlayedGame};
pub use self::hints::HINTS;
use crate::lesson::{Page, START};
pub use crate::search::Strength;

#[derive(Clone)]
pub struct Practice {
    /// Never empty.
    pages: Vec<Arc<Page>>,
    /// For each page. It is `None` until the page has been left.
    results: Vec<Option<PageResult>>,
    /// The index of the page in hand. It is past the last once the run is over.
    current: usize,
    /// The page in hand, or the last one once the run is over.
    attempt: Attempt,
    /// Exercises that were left, by their pages, so that a mistake is not undone by coming back.
    left: BTreeMap<usize, Arc<Attempt>>,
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
        Self::resumed(pages, Vec::new())
    }

    /// It goes on after the pages that have these results.
    pub fn resumed(pages: Vec<Arc<Page>>, earlier: Vec<PageResult>) -> Option<Self> {
        let current = earlier.len();
        let attempt = Attempt::new(pages.get(current)?.clone());
        let mut results: Vec<_> = earlier.into_iter().map(Some).collect();
        results.resize(pages.len(), None);
        Some(Self {
            pages,
            results,
            current,
            attempt,
            left: BTreeMap::new(),
        })
    }

    /// The same run, in a lesson that has been edited.
    pub fn with_pages(&self, pages: Vec<Arc<Page>>) -> Option<Self> {
        let kept = self.current.min(pages.len().saturating_sub(1));
        let earlier = self.results[..kept].iter().flatten().copied().collect();
        Self::resumed(pages, earlier)
    }

    /// The same run, with the same pages in other words. Nothing that was tried is forgotten.
    pub fn reworded(&self, pages: Vec<Arc<Page>>) -> Self {
        let mut practice = self.clone();
        let in_hand = self.current.min(pages.len() - 1);
        practice.attempt.page = as_the_pupil_meets(pages[in_hand].clone());
        for (&index, attempt) in &mut practice.left {
            Arc::make_mut(attempt).page = as_the_pupil_meets(pages[index].clone());
        }
        practice.pages = pages;
        practice
    }

    pub fn attempt(&self) -> &Attempt {
        &self.attempt
    }

    pub fn attempt_mut(&mut self) -> &mut Attempt {
        &mut self.attempt
    }

    pub fn pages(&self) -> &[Arc<Page>] {
        &self.pages
    }

    pub fn pages_done(&self) -> usize {
        self.current
    }

    pub fn page_count(&self) -> usize {
        self.pages.len()
    }

    pub fn result_of(&self, index: usize) -> Option<PageResult> {
        self.results[index]
    }

    pub fn is_over(&self) -> bool {
        self.current == self.page_count()
    }

    pub fn next_page(&mut self) {
        if !self.is_over() {
            self.results[self.current] = Some(self.attempt.result());
            self.turn_to(self.current + 1);
        }
    }

    fn is_in_a_shown_line(&self) -> bool {
        !self.is_over() && self.attempt.page.task.is_none() && self.attempt.node != START
    }

    pub fn can_go_back(&self) -> bool {
        self.current > 0 || self.is_in_a_shown_line()
    }

    /// By one move on a page that explains, or else by one page.
    pub fn go_back(&mut self) {
        if self.is_in_a_shown_line() {
            self.attempt.step_back();
        } else if self.current > 0 {
            self.turn_to(self.current - 1);
        }
    }

    fn turn_to(&mut self, index: usize) {
        if !self.is_over() && !self.attempt.steps.is_empty() {
            self.left
                .insert(self.current, Arc::new(self.attempt.clone()));
        }
        self.current = index;
        if let Some(attempt) = self.left.get(&index) {
            self.attempt = attempt.come_back_to();
        } else if let Some(page) = self.pages.get(index) {
            self.attempt = Attempt::new(page.clone());
        }
    }

    pub fn pages_with(&self, wanted: PageResult) -> Vec<Arc<Page>> {
        let mut pages = Vec::new();
        for (page, &result) in self.pages.iter().zip(&self.results) {
            if result == Some(wanted) {
                pages.push(page.clone());
            }
        }
        pages
    }
}

/// Out of three. Whoever gets to the end has one.
pub fn stars(right: usize, total: usize) -> usize {
    if right * 10 >= total * 9 {
        3
    } else if right * 10 >= total * 6 {
        2
    } else {
        1
    }
}
