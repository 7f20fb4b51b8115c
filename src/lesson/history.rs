//! The open lesson with its undo and redo. Every edit goes through here.

use std::sync::Arc;

use super::{Lesson, Page};

#[derive(Clone)]
pub struct History {
    lesson: Lesson,
    current: usize,
    /// Names the lesson as it is now; undo brings the old name back.
    revision: u64,
    revisions: u64,
    undo: Vec<Change>,
    redo: Vec<Change>,
    /// The field being typed in, so that a run of keys is one step.
    typing: Option<(&'static str, usize)>,
}

/// How to get to a neighbouring state: only the pages that differ are held.
#[derive(Clone)]
struct Change {
    pages_at: std::ops::Range<usize>,
    pages: Vec<Arc<Page>>,
    title: String,
    current: usize,
    revision: u64,
}

impl History {
    pub fn new(mut lesson: Lesson) -> Self {
        if lesson.pages.is_empty() {
            lesson.pages = Lesson::blank().pages;
        }
        Self {
            lesson,
            current: 0,
            revision: 0,
            revisions: 0,
            undo: Vec::new(),
            redo: Vec::new(),
            typing: None,
        }
    }

    pub fn lesson(&self) -> &Lesson {
        &self.lesson
    }

    pub fn current(&self) -> usize {
        self.current
    }

    pub fn page(&self) -> &Arc<Page> {
        &self.lesson.pages[self.current]
    }

    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub fn turn_to(&mut self, index: usize) {
        self.current = index.min(self.lesson.pages.len() - 1);
    }

    /// One undo step, unless nothing changes. `edit` may also turn the page.
    pub fn edit(&mut self, edit: impl FnOnce(&mut Lesson, &mut usize)) {
        let (old, current) = (self.lesson.clone(), self.current);
        edit(&mut self.lesson, &mut self.current);
        if self.lesson.pages.is_empty() {
            self.lesson.pages = Lesson::blank().pages;
        }
        self.turn_to(self.current);
        let (was, now) = (&old.pages, &self.lesson.pages);
        let head = was.iter().zip(now).take_while(|(a, b)| a == b).count();
        let tail = was[head..]
            .iter()
            .rev()
            .zip(now[head..].iter().rev())
            .take_while(|(a, b)| a == b)
            .count();
        let (pages, pages_at) = (was[head..was.len() - tail].to_vec(), head..now.len() - tail);
        if pages.is_empty() && pages_at.is_empty() && old.title == self.lesson.title {
            return;
        }
        self.undo.push(Change {
            pages_at,
            pages,
            title: old.title,
            current,
            revision: self.revision,
        });
        self.redo.clear();
        self.revisions += 1;
        self.revision = self.revisions;
        self.typing = None;
    }

    pub fn edit_page(&mut self, edit: impl FnOnce(&mut Page)) {
        self.edit(|lesson, current| edit(Arc::make_mut(&mut lesson.pages[*current])));
    }

    /// An edit of one text field, joined to the last step if that was typing in the same field.
    pub fn type_in(&mut self, field: &'static str, edit: impl FnOnce(&mut Lesson, &mut usize)) {
        let (goes_on, steps) = (self.typing == Some((field, self.current)), self.undo.len());
        self.edit(edit);
        if self.undo.len() > steps {
            self.undo.truncate(steps + usize::from(!goes_on));
            self.typing = Some((field, self.current));
        }
    }

    pub fn can_undo(&self) -> bool {
        !self.undo.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.redo.is_empty()
    }

    pub fn undo(&mut self) {
        let back = self.undo.pop().map(|change| self.apply(change));
        self.redo.extend(back);
    }

    pub fn redo(&mut self) {
        let back = self.redo.pop().map(|change| self.apply(change));
        self.undo.extend(back);
    }

    /// Returns the change that leads back.
    fn apply(&mut self, change: Change) -> Change {
        use std::mem::replace;
        self.typing = None;
        let start = change.pages_at.start;
        // Redoing an edit of one page should show that page, wherever the coach has turned since.
        let one_page = change.pages.len() == 1 && change.pages_at.len() == 1;
        let shown = replace(&mut self.current, change.current);
        Change {
            pages_at: start..start + change.pages.len(),
            pages: self
                .lesson
                .pages
                .splice(change.pages_at, change.pages)
                .collect(),
            title: replace(&mut self.lesson.title, change.title),
            current: if one_page { start } else { shown },
            revision: replace(&mut self.revision, change.revision),
        }
    }
}
