//! Input past a limit is refused early, and a saved page that is merely crowded still opens.

use std::io::{self, Read};

use forkboard::internals::chess::{Bounds, Position};
use forkboard::internals::draw::page_picture;
use forkboard::internals::format::{self, Filter, lesson_file};
use forkboard::internals::lesson::{Brush, Lesson, MAX_LABEL_LETTERS, MAX_PAGES, Mark, Page};
use forkboard::internals::modes::Mode;

use super::{FORK, assert_contains, bare_page, lines_in, pages_of, refusal_of};
use crate::boards::square;

const MEGABYTE: usize = 1 << 20;

/// Repeats some bytes for ever, and fails the test once too many have been read.
struct Endless {
    pattern: Vec<u8>,
    bytes_read: usize,
    limit: usize,
}

impl Read for Endless {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let mut rest = &self.pattern[self.bytes_read % self.pattern.len()..];
        let length = rest.read(buffer)?;
        self.bytes_read += length;
        assert!(self.bytes_read <= self.limit, "too much was read");
        Ok(length)
    }
}

/// The error for `start` and then `pattern` for ever, which must come within `limit` bytes.
fn refusal_of_endless(start: &str, pattern: String, limit: usize) -> String {
    let endless = Endless {
        pattern: pattern.into_bytes(),
        bytes_read: 0,
        limit,
    };
    let Err(error) = format::read(start.as_bytes().chain(endless), &Filter::default()) else {
        panic!("endless nonsense was accepted");
    };
    error.to_string()
}

fn long_line() -> String {
    "z".repeat(4 * MEGABYTE) + "\n"
}

#[test]
fn endless_lines_of_nonsense_are_refused_after_a_few() {
    let error = refusal_of_endless("", long_line(), 16 * MEGABYTE);
    assert_contains(&error, "line 1: ");
    assert_contains(&error, "does not begin a lesson");
}

#[test]
fn an_endless_line_or_lesson_is_refused_at_the_limit() {
    let error = refusal_of_endless("", "z".repeat(MEGABYTE), 72 * MEGABYTE);
    assert_contains(&error, "the line is over the limit of 64 MB");
    let error = refusal_of_endless("(version: 1,\n", long_line(), 72 * MEGABYTE);
    assert_contains(&error, "the file is over the limit of 64 MB");
}

#[test]
fn a_game_past_a_limit_is_refused() {
    let nested = format!("1. e4 {}", "(1. d4 ".repeat(300));
    assert_contains(&refusal_of(&nested), "200");
    let long_comment = format!("1. e4 {{{}}}", "word ".repeat(1 << 20));
    assert_contains(&refusal_of(&long_comment), "4 MB");
    let many_moves = "1. Nf3 Nf6 2. Ng1 Ng8 ".repeat(13_000);
    assert_contains(&refusal_of(&many_moves), "50000");
}

fn lesson_of_empty_pages(count: usize) -> String {
    format!("(version: 1, pages: [{}])", "(),".repeat(count))
}

#[test]
fn a_lesson_with_too_many_pages_is_refused_naming_the_limit() {
    assert_eq!(pages_of(lesson_of_empty_pages(MAX_PAGES)).len(), MAX_PAGES);
    let error = refusal_of(&lesson_of_empty_pages(MAX_PAGES + 1));
    assert_contains(&error, &format!("more than {MAX_PAGES} "));
}

#[track_caller]
fn assert_opens_whole(page: &Page) {
    let file = lesson_file::write(&Lesson::new("", [page.clone()])).unwrap();
    let pages = pages_of(file);
    assert_eq!(pages.len(), 1);
    // Not `assert_eq!`, which would print it all.
    assert!(pages[0] == *page);
}

#[test]
fn a_huge_label_opens_whole_and_is_drawn_short() {
    for letter in ["x", "ж"] {
        let mut page = bare_page(FORK);
        page.marks.push(Mark::Label {
            at: square("d4"),
            text: letter.repeat(100_000),
        });
        assert_opens_whole(&page);

        let picture = page_picture(&page, false);
        let lines = lines_in(&picture);
        let label = lines.iter().find(|line| line.starts_with(letter)).unwrap();
        assert!(label.chars().count() <= MAX_LABEL_LETTERS + 1);
        assert!(label.ends_with('…'));
    }
}

#[test]
fn a_page_of_ten_thousand_marks_opens_whole() {
    let bounds = Bounds::sized(100, 100).unwrap();
    let mut page = Page::new(Position::new(bounds, []), Mode::None);
    for to in bounds.area().squares() {
        page.marks.push(Mark::drawn(square("a1"), to, Brush::Green));
    }
    assert_eq!(page.marks.len(), 10_000);
    assert_opens_whole(&page);
}
