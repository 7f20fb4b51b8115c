//! A lesson, and the edits of its list of pages.

use std::sync::Arc;

use super::Page;
use crate::chess::{Bounds, Position};
use crate::modes::Mode;
use crate::words::{Message, message};

pub const MAX_PAGES: usize = 100_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lesson {
    pub title: String,
    /// Shared, so that undo and background work copy no pages.
    pub pages: Vec<Arc<Page>>,
}

impl Lesson {
    pub fn new(title: impl Into<String>, pages: impl IntoIterator<Item = Page>) -> Self {
        Self {
            title: title.into(),
            pages: pages.into_iter().map(Arc::new).collect(),
        }
    }

    pub fn blank() -> Self {
        Self::new(
            "",
            [Page::new(
                Position::new(Bounds::CHESSBOARD, []),
                Mode::AttackAll,
            )],
        )
    }

    /// The page to know it by.
    pub fn cover(&self) -> &Arc<Page> {
        let exercise = self.pages.iter().filter(|page| page.task.is_some()).nth(2);
        exercise.unwrap_or(&self.pages[0])
    }

    /// Whether a pupil has anything to do in it.
    pub fn can_be_practised(&self) -> bool {
        self.has_exercises() || self.pages.iter().any(|page| page.game.is_some())
    }

    pub fn has_exercises(&self) -> bool {
        self.pages.iter().any(|page| page.task.is_some())
    }

    pub fn copies_of(&self, chosen: &[usize]) -> Vec<Arc<Page>> {
        chosen
            .iter()
            .map(|&index| self.pages[index].clone())
            .collect()
    }

    /// Puts pages before the one now at `gap`, and returns where the first lands.
    /// The empty page of a new lesson makes way for them.
    pub fn insert_pages(&mut self, pages: Vec<Arc<Page>>, gap: usize) -> Result<usize, Message> {
        if self.pages.len() + pages.len() > MAX_PAGES {
            return Err(message!("limit-pages", limit = MAX_PAGES));
        }
        let is_new = self.pages.len() == 1 && self.pages[0].is_blank();
        if is_new && pages.iter().any(|page| !page.is_blank()) {
            self.pages = pages;
            return Ok(0);
        }
        self.pages.splice(gap..gap, pages);
        Ok(gap)
    }

    /// Moves pages, in their order, to stand before the one now at `gap`.
    /// Returns where the first lands.
    pub fn move_pages(&mut self, chosen: &[usize], gap: usize) -> usize {
        let gap = gap.min(self.pages.len());
        let moved = self.copies_of(chosen);
        let first = gap - chosen.iter().filter(|&&index| index < gap).count();
        self.remove_pages(chosen);
        self.pages.splice(first..first, moved);
        first
    }

    /// `chosen` is in rising order.
    pub fn remove_pages(&mut self, chosen: &[usize]) {
        for (index, page) in std::mem::take(&mut self.pages).into_iter().enumerate() {
            if chosen.binary_search(&index).is_err() {
                self.pages.push(page);
            }
        }
    }
}
