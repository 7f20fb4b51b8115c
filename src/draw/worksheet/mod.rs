//! Lays pages out on sheets of paper: the diagrams, any long notes, and an answer key.

mod key;
mod sheets;

use std::sync::Arc;

use rayon::prelude::*;

use self::sheets::Sheets;
use super::diagram::diagram;
use super::paragraphs::{Paragraphs, TextStyle};
use super::{BoardColors, Picture, Point, Rect, Rgba, text};
use crate::lesson::Page;
use crate::modes::FULL_BUDGET;
use crate::words::{Message, tr};

pub const MAX_PER_SHEET: usize = 12;
pub const MAX_DIAGRAMS: usize = 2_000;
const GAP: f64 = 16.0;
/// Of a title that is given in full with the notes.
const SHORTENED_TITLE_LINES: usize = 2;

#[derive(Copy, Clone, Debug, PartialEq, Eq)]
pub enum Paper {
    A4,
    Letter,
}

#[derive(Copy, Clone, Debug, PartialEq, Eq)]
pub struct SheetOptions {
    pub paper: Paper,
    pub per_sheet: usize,
    pub key: bool,
}

/// A page with its number on the worksheet.
#[derive(Copy, Clone)]
struct Entry<'a> {
    page: &'a Page,
    number: usize,
}

/// The room for each diagram with its caption.
struct Grid {
    columns: usize,
    width: f64,
    height: f64,
    indent: f64,
    text_size: f64,
}

impl Default for SheetOptions {
    fn default() -> Self {
        Self {
            paper: Paper::A4,
            per_sheet: 6,
            key: true,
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
    title: &str,
    pages: &[Arc<Page>],
    options: SheetOptions,
    is_cancelled: impl Fn() -> bool + Sync,
) -> Option<Vec<Picture>> {
    let mut sheets = Sheets::new(title, options.paper.size());
    let per_sheet = options.per_sheet.clamp(1, MAX_PER_SHEET);
    let mut entries = Vec::new();
    for (index, page) in pages.iter().enumerate() {
        entries.push(Entry {
            page,
            number: index + 1,
        });
    }
    let mut with_long_notes = Vec::new();
    for group in entries.chunks(per_sheet) {
        if is_cancelled() {
            return None;
        }
        with_long_notes.extend(lay_out_diagrams(&mut sheets, group, per_sheet));
    }
    lay_out_notes(&mut sheets, &with_long_notes);
    if options.key {
        entries.retain(|entry| entry.page.asks_something());
        let answers = entries.par_iter().map(|&entry| {
            if is_cancelled() {
                None
            } else {
                Some((entry, entry.page.answer(FULL_BUDGET)))
            }
        });
        key::lay_out(&mut sheets, &answers.collect::<Option<Vec<_>>>()?);
    }
    Some(sheets.pictures)
}

impl Grid {
    fn new(room: Rect, per_sheet: usize) -> Self {
        let (columns, text_size) = match per_sheet {
            1 => (1, 13.0),
            2 => (1, 10.5),
            3..=4 => (2, 10.0),
            5..=6 => (2, 9.0),
            _ => (3, 8.0),
        };
        let rows = per_sheet.div_ceil(columns);
        let mut width = (room.width() + GAP) / columns as f64 - GAP;
        let height = (room.height() + GAP) / rows as f64 - GAP;
        let mut indent = 0.0;
        // Two diagrams run out of height long before width, so their column is centred.
        if per_sheet == 2 {
            indent = (width - height) / 2.0 + 20.0;
            width = height;
        }
        Self {
            columns,
            width,
            height,
            indent,
            text_size,
        }
    }

    fn corner(&self, room: Rect, index: usize) -> Point {
        let column = (index % self.columns) as f64;
        let row = (index / self.columns) as f64;
        Point::new(
            room.left + self.indent + column * (self.width + GAP),
            room.top + row * (self.height + GAP),
        )
    }

    fn caption(&self, entry: Entry, title_lines: usize, note: &str) -> Paragraphs {
        let size = self.text_size;
        let mut words = Paragraphs::new(self.width - 12.0);
        words.add_at_most(title_lines, &entry.heading(), TextStyle::bold(size));
        words.add(
            &entry.page.printed_question().text(),
            TextStyle::plain(size),
        );
        words.add(
            note,
            TextStyle::plain(size * 0.94).colored(Rgba::hex(0x333333)),
        );
        words
    }

    fn has_room_for(&self, caption: &Paragraphs) -> bool {
        caption.height() <= (self.height * 0.42).max(self.height - self.width)
    }
}

/// One sheet of diagrams, all of one size. Returns the pages whose words did not fit under theirs.
fn lay_out_diagrams<'a>(
    sheets: &mut Sheets,
    group: &[Entry<'a>],
    per_sheet: usize,
) -> Vec<Entry<'a>> {
    let room = sheets.start(None);
    let grid = Grid::new(room, per_sheet);
    let mut captions = Vec::new();
    let mut with_long_notes = Vec::new();
    for &entry in group {
        let caption = grid.caption(entry, usize::MAX, &entry.page.note);
        if grid.has_room_for(&caption) {
            captions.push(caption);
        } else {
            captions.push(grid.caption(entry, SHORTENED_TITLE_LINES, &tr!("sheet-see-notes")));
            with_long_notes.push(entry);
        }
    }
    let caption_height = captions.iter().map(Paragraphs::height).fold(0.0, f64::max);
    let side = grid.width.min(grid.height - caption_height - 3.0);
    for (index, caption) in captions.into_iter().enumerate() {
        let corner = grid.corner(room, index);
        let square = Rect::new(corner.x, corner.y, side, side);
        sheets.shapes().extend(diagram(
            group[index].page,
            None,
            square,
            &BoardColors::PRINT,
        ));
        caption.draw(corner.offset(9.0, side + 3.0), sheets.shapes());
    }
    with_long_notes
}

fn lay_out_notes(sheets: &mut Sheets, entries: &[Entry]) {
    let mut words = Paragraphs::new(sheets.text_width());
    for entry in entries {
        words.add(&entry.heading(), TextStyle::bold(10.0));
        words.add(&format!("{}\n ", entry.page.note), TextStyle::plain(10.0));
    }
    while !words.is_empty() {
        let room = sheets.start(Some(tr!("sheet-notes")));
        words
            .take(room.height())
            .draw(Point::new(room.left, room.top), sheets.shapes());
    }
}
