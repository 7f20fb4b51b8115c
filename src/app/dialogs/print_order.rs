//! What is to be printed, and the PDFs that come of it.

use std::path::PathBuf;
use std::sync::Arc;

use super::Question;
use crate::app::context::{Action, Export, FileAction, Progress};
use crate::draw::Picture;
use crate::draw::worksheet::{Handout, MAX_DIAGRAMS, SheetOptions, Worksheet, worksheet};
use crate::export::{self, ExportError};
use crate::format::built_in::Translation;
use crate::lesson::{Lesson, Page, printed_pages};
use crate::words::{Language, message, tr};

/// The id of the question that follows a saved PDF.
pub const WORKSHEET_READY: &str = "worksheet-ready";

#[derive(Copy, Clone, PartialEq)]
pub enum KeyPlace {
    OwnFile,
    SameFile,
    Nowhere,
}

#[derive(Clone)]
pub struct PrintOrder {
    pub name: String,
    pub handouts: Vec<Handout>,
    pub options: SheetOptions,
    pub key: KeyPlace,
    pub language: Language,
}

impl PrintOrder {
    pub fn lay_out(&self, progress: &Progress) -> Option<Worksheet> {
        let translation = Translation::new(Language::current(), self.language);
        self.language
            .during(|| self.lay_out_with(&translation, progress))
    }

    fn lay_out_with(&self, translation: &Translation, progress: &Progress) -> Option<Worksheet> {
        let mut handouts = self.handouts.clone();
        let mut is_cut = false;
        for handout in &mut handouts {
            let lesson = translation.lesson(&Lesson {
                title: handout.title.clone(),
                pages: handout.pages.clone(),
            });
            handout.title = lesson.title;
            handout.pages = printed_pages(&lesson.pages)
                .take(MAX_DIAGRAMS + 1)
                .collect();
            if handout.pupil.is_some() {
                leave_out_notes(&mut handout.pages);
            }
            is_cut |= handout.pages.len() > MAX_DIAGRAMS;
            handout.pages.truncate(MAX_DIAGRAMS);
        }
        let mut made = worksheet(&handouts, self.options, || progress.is_cancelled())?;
        if is_cut {
            made.warnings
                .push(message!("print-too-many", limit = MAX_DIAGRAMS));
        }
        if self.key == KeyPlace::Nowhere {
            made.key.clear();
        }
        Some(made)
    }

    fn pdf(&self, name: &str, part: fn(Worksheet) -> Vec<Picture>) -> Export {
        let order = self.clone();
        Export::new(name, "pdf", move |progress| {
            let sheets = part(order.lay_out(progress).ok_or(ExportError::Cancelled)?);
            export::pdf(&order.name, &sheets, |done| {
                progress.report(done, sheets.len())
            })
        })
    }

    fn has_a_key(&self) -> bool {
        let mut pages = self.handouts.iter().flat_map(|handout| &handout.pages);
        pages.any(|page| page.asks_something())
    }

    pub fn export(&self) -> Export {
        if self.key != KeyPlace::OwnFile || !self.has_a_key() {
            let export = self.pdf(&self.name, Worksheet::with_key);
            return export.then(|path| ready(path, None));
        }
        let key_name = tr!("print-key-file-name", name = self.name.as_str());
        let key = self.pdf(&key_name, |made| made.key);
        let export = self.pdf(&self.name, |made| made.sheets);
        export.then(move |path| ready(path, Some(key.clone())))
    }
}

/// A pupil's own sheet is one sheet. Its exercises have left the lessons that their notes are about.
fn leave_out_notes(pages: &mut [Arc<Page>]) {
    for page in pages {
        if page.prompt().is_some() {
            Arc::make_mut(page).note.clear();
        }
    }
}

/// Once the key is saved too, the children's sheets are offered again.
fn ready(sheets: PathBuf, key: Option<Export>) -> Action {
    let saved = tr!("save-done", path = sheets.display().to_string());
    let mut question = Question::new(tr!("worksheet-ready"), saved).with_id(WORKSHEET_READY);
    let view = FileAction::View(sheets.clone());
    if let Some(key) = key {
        let key = key.then(move |key| both_ready(sheets.clone(), key));
        question = question.choice(tr!("print-save-key"), key);
    }
    question
        .choice(tr!("worksheet-open"), view)
        .or_dismiss(tr!("worksheet-done"))
        .into()
}

fn both_ready(sheets: PathBuf, key: PathBuf) -> Action {
    let saved = tr!("save-done", path = key.display().to_string());
    Question::new(tr!("worksheet-ready"), saved)
        .with_id(WORKSHEET_READY)
        .choice(tr!("print-open-sheets"), FileAction::View(sheets))
        .choice(tr!("print-open-key"), FileAction::View(key))
        .or_dismiss(tr!("worksheet-done"))
        .into()
}
