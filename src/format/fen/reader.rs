//! Lines of FEN or EPD in, pages out.

use super::{epd, holds_board, lucas};
use crate::format::text::is_gap;
use crate::format::{Item, LineReader, Place, ReadError};
use crate::words::Letters;

pub struct FenReader {
    letters: Letters,
    /// Lines above the first board are the lesson's title.
    seen_board: bool,
    /// The last `#` or `//` comment, which begins the next page's title.
    caption: String,
}

impl FenReader {
    pub fn new(letters: Letters) -> Self {
        Self {
            letters,
            seen_board: false,
            caption: String::new(),
        }
    }
}

impl LineReader for FenReader {
    fn read_line(&mut self, number: usize, line: &str, items: &mut Vec<Item>) {
        let text = line.trim_matches(|c: char| is_gap(c) || ",;".contains(c));
        if text.is_empty() {
            return;
        }
        if let Some(comment) = text.strip_prefix('#').or(text.strip_prefix("//")) {
            self.caption = comment.trim().to_string();
            return;
        }
        if !self.seen_board && !holds_board(text) {
            items.push(Item::Title(text.to_string()));
            return;
        }
        self.seen_board = true;
        let record = lucas::read_record(line, self.letters)
            .unwrap_or_else(|| epd::read_record(line, self.letters));
        let error = match record {
            Ok(record) => {
                let mut page = record.page;
                let title = format!("{} {}", self.caption, page.title);
                page.title = title.trim().to_string();
                self.caption.clear();
                if page.task.is_some() {
                    page.finish_posing();
                }
                items.push(Item::Page(page));
                record.solution_error
            }
            Err(cause) => Some(cause),
        };
        if let Some(cause) = error {
            items.push(Item::Error(ReadError::new(Place::Line(number), cause)));
        }
    }
}
