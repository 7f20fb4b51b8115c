//! Reading and writing files, and paper.

pub mod compressed;
mod encodings;
mod exporting;
mod lesson_file;
mod lesson_text;
mod limits;
mod losses;
mod pictures;
mod reading;
mod saving;
mod worksheets;

use forkboard::internals::draw::{Picture, Shape};
use forkboard::internals::format::{self, Filter, Item, fen};
use forkboard::internals::lesson::Page;
use forkboard::internals::modes::Mode;

const STUDY: &str = include_str!("../../files/study.pgn");
const PUZZLES: &str = include_str!("../../files/puzzles.csv");
/// Nc7+ forks the king and the rook.
const FORK: &str = "r3k3/8/8/3N4/8/8/8/4K3 w";

/// All that came of reading a file.
#[derive(Default)]
struct Opened {
    pages: Vec<Page>,
    errors: Vec<String>,
    notices: Vec<String>,
}

fn open_filtered(bytes: &[u8], filter: &Filter) -> Opened {
    let mut opened = Opened::default();
    let items = match format::read(bytes, filter) {
        Ok(items) => items,
        Err(error) => {
            opened.errors.push(error.to_string());
            return opened;
        }
    };
    for item in items {
        match item {
            Item::Title(_) => {}
            Item::Page(page) => opened.pages.extend(page.into_positions()),
            Item::Game(game) => opened.pages.extend(game.page.into_positions()),
            Item::Notice(notice) => opened.notices.push(notice.text()),
            Item::Error(error) => opened.errors.push(error.to_string()),
        }
    }
    opened
}

fn open(bytes: impl AsRef<[u8]>) -> Opened {
    open_filtered(bytes.as_ref(), &Filter::default())
}

/// The pages of a file that must open with no error.
#[track_caller]
fn pages_of(bytes: impl AsRef<[u8]>) -> Vec<Page> {
    let bytes = bytes.as_ref();
    let Opened { pages, errors, .. } = open(bytes);
    assert!(
        errors.is_empty(),
        "{errors:?} in {:.1000}",
        String::from_utf8_lossy(bytes)
    );
    pages
}

/// The first error of a file that must give no page.
#[track_caller]
fn refusal_of(text: &str) -> String {
    let opened = open(text);
    assert!(opened.pages.is_empty(), "{text:.1000}");
    opened.errors[0].clone()
}

#[track_caller]
fn assert_contains(text: &str, part: &str) {
    assert!(text.contains(part), "no {part:?} in {text:?}");
}

/// A page with a position and nothing else.
fn bare_page(position: &str) -> Page {
    Page::new(fen::parse(position).unwrap(), Mode::None)
}

/// Every line of text in a picture, in the order drawn.
fn lines_in(picture: &Picture) -> Vec<&str> {
    let mut lines = Vec::new();
    for shape in &picture.shapes {
        if let Shape::Text { text, .. } = shape {
            lines.push(text.as_str());
        }
    }
    lines
}
