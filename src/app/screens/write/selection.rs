//! The pages that a command works on.

use std::collections::BTreeSet;

use crate::lesson::History;

/// It counts only while it holds the current page. Otherwise that page alone is selected.
#[derive(Default)]
pub struct Selection(BTreeSet<usize>);

impl Selection {
    /// In order, and never empty.
    pub fn pages(&self, history: &History) -> Vec<usize> {
        if self.0.contains(&history.current()) {
            self.0
                .range(..history.lesson().pages.len())
                .copied()
                .collect()
        } else {
            vec![history.current()]
        }
    }

    pub fn last(&self, history: &History) -> usize {
        self.pages(history).pop().unwrap_or_default()
    }

    pub fn contains(&self, index: usize, history: &History) -> bool {
        let current = history.current();
        index == current || (self.0.contains(&current) && self.0.contains(&index))
    }

    pub fn set(&mut self, pages: impl IntoIterator<Item = usize>) {
        self.0 = pages.into_iter().collect();
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }

    pub fn add(&mut self, index: usize, history: &History) {
        self.set(self.pages(history));
        self.0.insert(index);
    }

    /// Adds a page, or takes it out if it is one of several. Returns the page to turn to.
    pub fn toggle(&mut self, index: usize, history: &History) -> usize {
        let mut pages = self.pages(history);
        if pages.len() > 1 && pages.contains(&index) {
            pages.retain(|&page| page != index);
            let first = pages[0];
            self.set(pages);
            return first;
        }
        self.add(index, history);
        index
    }
}
