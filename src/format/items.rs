//! A file of any format, as a stream of the things that it holds.

use std::io::Read;
use std::sync::Arc;

use super::fen::FenReader;
use super::lines::Lines;
use super::pgn::PgnReader;
use super::puzzles::PuzzleReader;
use super::recognise::recognise;
use super::{Filter, Kind, LineReader, ReadError, lesson_file, typed};
use crate::lesson::{Game, Page};
use crate::words::{Letters, Message};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Item {
    Title(String),
    Page(Page),
    Game(Game),
    /// Worth knowing, though nothing was refused.
    Notice(Message),
    Error(ReadError),
}

pub struct Items<'a> {
    pub kind: Kind,
    lines: Lines<'a>,
    /// `None` once the last line is read.
    reader: Option<Box<dyn LineReader>>,
    ready: std::vec::IntoIter<Item>,
}

/// Recognises a file by its content, and streams what it holds.
pub fn read<'a>(input: impl Read + 'a, filter: &Filter) -> Result<Items<'a>, ReadError> {
    read_with_letters(input, filter, Letters::ENGLISH)
}

/// As [`read`], where the moves of games and EPD have these piece letters.
pub fn read_with_letters<'a>(
    input: impl Read + 'a,
    filter: &Filter,
    letters: Letters,
) -> Result<Items<'a>, ReadError> {
    let mut lines = Lines::new(input)?;
    let (kind, first_lines) = recognise(&mut lines, letters)?;
    let mut ready = Vec::new();
    let mut reader: Option<Box<dyn LineReader>> = match kind {
        Kind::Fen => Some(Box::new(FenReader::new(letters))),
        Kind::Pgn => Some(Box::new(PgnReader::new(letters))),
        Kind::Puzzles => Some(Box::new(PuzzleReader::new(filter))),
        Kind::Lesson | Kind::Typed => None,
    };
    if let Some(reader) = &mut reader {
        for (index, line) in first_lines.iter().enumerate() {
            reader.read_line(index + 1, line, &mut ready);
        }
    } else {
        let mut text = first_lines.join("\n") + "\n";
        lines.append_rest(&mut text)?;
        lines.close();
        ready = read_whole(kind, &text)?;
        ready.extend(lines.notices().into_iter().map(Item::Notice));
    }
    Ok(Items {
        kind,
        lines,
        reader,
        ready: ready.into_iter(),
    })
}

fn read_whole(kind: Kind, text: &str) -> Result<Vec<Item>, ReadError> {
    if kind == Kind::Typed {
        let (page, _) = typed::read(text)?;
        return Ok(vec![Item::Page(page)]);
    }
    let lesson = lesson_file::read(text)?;
    let mut items = vec![Item::Title(lesson.title)];
    for page in lesson.pages {
        items.push(Item::Page(Arc::unwrap_or_clone(page)));
    }
    Ok(items)
}

impl Items<'_> {
    /// For whoever stops before the end: fails if a checksum shows that the file is damaged.
    pub fn check_ahead(&mut self) -> Result<(), ReadError> {
        if self.reader.is_some() {
            self.lines.check_ahead()
        } else {
            Ok(())
        }
    }

    /// The items that the next line completes, or `None` after the end.
    fn read_more(&mut self) -> Option<Vec<Item>> {
        let reader = self.reader.as_mut()?;
        let mut items = Vec::new();
        match self.lines.next_line() {
            Ok(Some(line)) => {
                reader.read_line(self.lines.number(), &line, &mut items);
                return Some(items);
            }
            Ok(None) => reader.finish(false, &mut items),
            Err(error) => {
                reader.finish(true, &mut items);
                items.push(Item::Error(error));
            }
        }
        self.reader = None;
        self.lines.close();
        items.extend(self.lines.notices().into_iter().map(Item::Notice));
        Some(items)
    }
}

impl Iterator for Items<'_> {
    type Item = Item;

    fn next(&mut self) -> Option<Item> {
        loop {
            if let Some(item) = self.ready.next() {
                return Some(item);
            }
            self.ready = self.read_more()?.into_iter();
        }
    }
}
