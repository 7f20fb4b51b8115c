//! The open lesson with its undo and redo. Every edit goes through here.

use std::mem;
use std::ops::Range;
use std::sync::Arc;

use super::{Lesson, NodeId, Page};

#[derive(Clone)]
pub struct History {
    lesson: Lesson,
    current: usize,
    /// Names the lesson as it is now; undo brings the old name back.
    revision: u64,
    /// The highest revision so far, so that no name is given twice.
    newest_revision: u64,
    undo: Vec<Change>,
    redo: Vec<Change>,
    /// The field being typed in, so that a run of keys is one step.
    typing: Option<TextField>,
}

#[derive(Copy, Clone, PartialEq, Eq)]
struct TextField {
    name: &'static str,
    page: usize,
    node: NodeId,
}

/// How to get to a neighbouring state: only the pages that differ are held.
#[derive(Clone)]
struct Change {
    /// The pages of the lesson that `pages` take the place of.
    replaced: Range<usize>,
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
            newest_revision: 0,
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
        let old = self.lesson.clone();
        let old_current = self.current;
        edit(&mut self.lesson, &mut self.current);
        if self.lesson.pages.is_empty() {
            self.lesson.pages = Lesson::blank().pages;
        }
        self.turn_to(self.current);

        let new = &self.lesson;
        let prefix = common_prefix(&old.pages, &new.pages);
        let suffix = common_suffix(&old.pages[prefix..], &new.pages[prefix..]);
        let removed = prefix..old.pages.len() - suffix;
        let added = prefix..new.pages.len() - suffix;
        if removed.is_empty() && added.is_empty() && old.title == new.title {
            return;
        }
        self.undo.push(Change {
            replaced: added,
            pages: old.pages[removed].to_vec(),
            title: old.title,
            current: old_current,
            revision: self.revision,
        });
        self.redo.clear();
        self.newest_revision += 1;
        self.revision = self.newest_revision;
        self.typing = None;
    }

    pub fn edit_page(&mut self, edit: impl FnOnce(&mut Page)) {
        self.edit(|lesson, current| edit(Arc::make_mut(&mut lesson.pages[*current])));
    }

    /// An edit of one text field, joined to the last step if that was typing in the same field.
    /// Each move's note is a field of its own.
    pub fn edit_text(
        &mut self,
        name: &'static str,
        node: NodeId,
        edit: impl FnOnce(&mut Lesson, &mut usize),
    ) {
        let field = TextField {
            name,
            page: self.current,
            node,
        };
        let is_same_field = self.typing == Some(field);
        let steps_before = self.undo.len();
        self.edit(edit);
        if self.undo.len() == steps_before {
            return;
        }
        if is_same_field {
            // The step before already leads back to where the typing began.
            self.undo.pop();
        }
        self.typing = Some(field);
    }

    pub fn can_undo(&self) -> bool {
        !self.undo.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.redo.is_empty()
    }

    pub fn undo(&mut self) {
        if let Some(change) = self.undo.pop() {
            let inverse = self.apply(change);
            self.redo.push(inverse);
        }
    }

    pub fn redo(&mut self) {
        if let Some(change) = self.redo.pop() {
            let inverse = self.apply(change);
            self.undo.push(inverse);
        }
    }

    /// Returns the change that leads back.
    fn apply(&mut self, change: Change) -> Change {
        self.typing = None;
        let start = change.replaced.start;
        let inserted = start..start + change.pages.len();
        // Redoing an edit of one page should show that page, wherever the coach has turned since.
        let is_one_page = change.pages.len() == 1 && change.replaced.len() == 1;
        let return_to = if is_one_page { start } else { self.current };
        self.current = change.current;
        let pages = &mut self.lesson.pages;
        let removed = pages.splice(change.replaced, change.pages).collect();
        Change {
            replaced: inserted,
            pages: removed,
            title: mem::replace(&mut self.lesson.title, change.title),
            current: return_to,
            revision: mem::replace(&mut self.revision, change.revision),
        }
    }
}

/// How many pages at the start are the same in both.
fn common_prefix(old: &[Arc<Page>], new: &[Arc<Page>]) -> usize {
    let pairs = old.iter().zip(new);
    pairs.take_while(|(old, new)| old == new).count()
}

/// How many pages at the end are the same in both.
fn common_suffix(old: &[Arc<Page>], new: &[Arc<Page>]) -> usize {
    let pairs = old.iter().rev().zip(new.iter().rev());
    pairs.take_while(|(old, new)| old == new).count()
}
