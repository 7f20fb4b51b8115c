//! Lays pages out on sheets of paper: the diagrams, any long notes, and an answer key.

mod diagrams;
mod key;
mod sheets;

use std::sync::Arc;

use rayon::prelude::*;

use self::sheets::Sheets;
use super::paragraphs::{Paragraphs, TextStyle};
use super::{Picture, Point, text};
use crate::lesson::Page;
use crate::modes::FULL_BUDGET;
use crate::words::{Message, all_of, message, tr};

pub const MAX_PER_SHEET: usize = 12;
pub const MAX_DIAGRAMS: usize = 2_000;
const MOST_NAMED: usize = 20;

#[derive(Copy, Clone, Debug, PartialEq, Eq)]
pub enum Paper {
    A4,
    Letter,
}

#[derive(Copy, Clone, Debug, PartialEq, Eq)]
pub struct SheetOptions {
    pub paper: Paper,
    pub per_sheet: usize,
}

/// What one child, or each child alike, is given.
#[derive(Clone)]
pub struct Handout {
    pub title: String,
    /// With none there is a line to write it on.
    pub pupil: Option<String>,
    pub pages: Vec<Arc<Page>>,
}

#[derive(Default)]
pub struct Worksheet {
    pub sheets: Vec<Picture>,
    pub key: Vec<Picture>,
    /// What the coach should know before printing.
    pub warnings: Vec<Message>,
}

/// A page with its number on the worksheet.
#[derive(Copy, Clone)]
struct Entry<'a> {
    page: &'a Page,
    number: usize,
}

impl Default for SheetOptions {
    fn default() -> Self {
        Self {
            paper: Paper::A4,
            per_sheet: 6,
        }
    }
}

impl Paper {
    /// In points.
    fn size(self) -> Point {
        match self {
            Self::A4 => Point::new(595.28, 841.89),
            Self::Letter => Point::new(612.0, 792.0),
        }
    }
}

impl Handout {
    pub fn for_all(title: &str, pages: Vec<Arc<Page>>) -> Self {
        Self {
            title: title.into(),
            pupil: None,
            pages,
        }
    }
}

impl Entry<'_> {
    fn heading(self) -> String {
        format!("{}. {}", self.number, self.page.title)
    }
}

/// Names the letters that a worksheet or picture of these pages could not print.
pub fn missing_letters(title: &str, pages: &[Arc<Page>]) -> Option<Message> {
    text::missing_letters(pages.iter().flat_map(|page| page.texts()).chain([title]))
}

/// `None` if `is_cancelled` ended the work.
pub fn worksheet(
    handouts: &[Handout],
    options: SheetOptions,
    is_cancelled: impl Fn() -> bool + Sync,
) -> Option<Worksheet> {
    let mut worksheet = Worksheet::default();
    let mut texts = Vec::new();
    for handout in handouts {
        let mut entries = Vec::new();
        for (index, page) in handout.pages.iter().enumerate() {
            let number = index + 1;
            entries.push(Entry { page, number });
            texts.extend(page.texts());
        }
        texts.push(&handout.title);
        texts.extend(handout.pupil.as_deref());
        worksheet.add_sheets(handout, &entries, options, &is_cancelled)?;
        entries.retain(|entry| entry.page.asks_something());
        worksheet.add_key(handout, &entries, options.paper, &is_cancelled)?;
    }
    worksheet.warnings.extend(text::missing_letters(texts));
    Some(worksheet)
}

impl Worksheet {
    fn add_sheets(
        &mut self,
        handout: &Handout,
        entries: &[Entry],
        options: SheetOptions,
        is_cancelled: impl Fn() -> bool,
    ) -> Option<()> {
        let mut sheets = Sheets::new(handout, options.paper);
        let per_sheet = options.per_sheet.clamp(1, MAX_PER_SHEET);
        let mut with_long_words = Vec::new();
        for group in entries.chunks(per_sheet) {
            if is_cancelled() {
                return None;
            }
            with_long_words.extend(diagrams::lay_out(&mut sheets, group, per_sheet));
        }
        lay_out_notes(&mut sheets, &with_long_words);
        self.sheets.extend(sheets.pictures);
        Some(())
    }

    fn add_key(
        &mut self,
        handout: &Handout,
        entries: &[Entry],
        paper: Paper,
        is_cancelled: impl Fn() -> bool + Sync,
    ) -> Option<()> {
        let answers = entries.par_iter().map(|&entry| {
            if is_cancelled() {
                None
            } else {
                Some((entry, entry.page.answer(FULL_BUDGET)))
            }
        });
        let answers = answers.collect::<Option<Vec<_>>>()?;
        let mut unanswered = Vec::new();
        for (entry, answer) in &answers {
            if entry.page.task.is_some() && answer.findings.is_empty() {
                unanswered.push(entry.number);
            }
        }
        if !unanswered.is_empty() {
            self.warnings.push(message!(
                "sheet-unanswered",
                count = unanswered.len(),
                numbers = all_of(unanswered.iter().take(MOST_NAMED).map(usize::to_string))
            ));
        }
        self.key.extend(key::lay_out(handout, paper, &answers));
        Some(())
    }

    pub fn with_key(mut self) -> Vec<Picture> {
        self.sheets.append(&mut self.key);
        self.sheets
    }
}

fn lay_out_notes(sheets: &mut Sheets, entries: &[Entry]) {
    let mut words = Paragraphs::new(sheets.text_width());
    for entry in entries {
        let question = entry.page.printed_question().text();
        words.add(&entry.heading(), TextStyle::bold(10.0));
        words.add(&question, TextStyle::plain(10.0));
        words.add(&entry.page.note, TextStyle::plain(10.0));
        words.add(" ", TextStyle::plain(6.0));
    }
    while !words.is_empty() {
        let room = sheets.start(Some(tr!("sheet-notes")));
        words
            .take(room.height())
            .draw(Point::new(room.left, room.top), sheets.shapes());
    }
}
