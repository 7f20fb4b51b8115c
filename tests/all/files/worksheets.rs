//! Worksheets and their answer keys.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use forkboard::internals::draw::worksheet::{Paper, SheetOptions, worksheet};
use forkboard::internals::draw::{Align, Picture, Rect, Shape, text};
use forkboard::internals::export::{self, ExportError};
use forkboard::internals::format::lesson_file;
use forkboard::internals::lesson::{Page, Task};
use forkboard::internals::modes::Mode;

use super::pictures::fork_with_note;
use super::{FORK, assert_contains, lines_in};
use crate::boards::exercise;

/// A line of text, and the room that it takes.
struct Line<'a> {
    rect: Rect,
    text: &'a str,
}

/// All the words of a sheet but its number, its part's name and what is written on the boards.
fn left_aligned_lines(sheet: &Picture) -> Vec<Line<'_>> {
    let mut lines = Vec::new();
    for shape in &sheet.shapes {
        if let Shape::Text {
            at,
            align: Align::Left,
            size,
            bold,
            ref text,
            ..
        } = *shape
            && !text.is_empty()
        {
            let width = text::width(text, size, bold);
            let rect = Rect::new(at.x, at.y - size / 2.0, width, size);
            lines.push(Line { rect, text });
        }
    }
    lines
}

fn says(sheet: &Picture, words: &str) -> bool {
    let lines = left_aligned_lines(sheet);
    lines.iter().any(|line| line.text.contains(words))
}

fn check_nothing_overlaps(sheet: &Picture, options: SheetOptions) {
    let mut rects = Vec::new();
    for line in left_aligned_lines(sheet) {
        rects.push(line.rect);
    }
    for shape in &sheet.shapes {
        if let Shape::Checker { rect, .. } = *shape {
            rects.push(rect);
        }
    }
    let printable = Rect::new(0.0, 0.0, sheet.width, sheet.height).expand(-30.0);
    for (index, &rect) in rects.iter().enumerate() {
        assert_eq!(rect.intersect(printable), rect, "{options:?}");
        for other in &rects[..index] {
            let overlap = other.intersect(rect);
            assert_eq!(overlap.width() * overlap.height(), 0.0, "{options:?}");
        }
    }
}

fn check_layout(pages: &[Arc<Page>], options: SheetOptions) {
    let sheets = worksheet("Forks", pages, options, || false).unwrap();
    let mut pupils_sheets = 0;
    for sheet in &sheets {
        check_nothing_overlaps(sheet, options);
        if says(sheet, "Name") {
            pupils_sheets += 1;
            assert!(!says(sheet, "Nc7+"), "{options:?}");
        }
    }
    assert_eq!(pupils_sheets, pages.len().div_ceil(options.per_sheet));
    for words in ["END", "Nc7+", "White to move."] {
        let is_printed = sheets.iter().any(|sheet| says(sheet, words));
        assert!(is_printed, "{words}: {options:?}");
    }
}

#[test]
fn in_every_layout_words_stay_on_the_paper_and_off_each_other_and_the_key_is_apart() {
    let sentences = "Длинная заметка, μακριά. ".repeat(80);
    let long_word = "x".repeat(200);
    let mut pages = vec![fork_with_note("A short note."); 12];
    pages[1] = fork_with_note(&format!("{sentences}{long_word} END"));
    for per_sheet in 1..=12 {
        for paper in [Paper::A4, Paper::Letter] {
            let options = SheetOptions {
                paper,
                per_sheet,
                key: true,
            };
            check_layout(&pages, options);
        }
    }
}

/// The words of a page's answer key, with a space where a line ends.
fn key_for(page: impl Into<Arc<Page>>) -> String {
    let sheets = worksheet("Test", &[page.into()], SheetOptions::default(), || false).unwrap();
    let key = sheets.last().unwrap();
    let words = lines_in(key).join(" ");
    assert_contains(&words, "Answer key");
    words
}

fn key_for_title(title: &str) -> String {
    let mut page = exercise(FORK, Mode::Forks, Task::Find);
    page.title = title.into();
    key_for(page)
}

const TITLES: [&str; 2] = [
    "A knight forks the king and the rook too",
    "Двойной удар конём на короля и на ладью!",
];

#[test]
fn a_title_of_forty_letters_is_in_the_key_in_any_alphabet() {
    for title in TITLES {
        assert_eq!(title.chars().count(), 40);
        assert_contains(&key_for_title(title), &format!("1. {title}"));
    }
}

#[test]
fn a_very_long_title_ends_in_an_ellipsis_in_the_key() {
    for title in TITLES {
        let long_title = format!("{title} ").repeat(20) + "END";
        let key = key_for_title(&long_title);
        assert_contains(&key, &format!("1. {title}"));
        assert_contains(&key, "… Nc7+");
        assert!(!key.contains("END"), "{key}");
    }
}

#[test]
fn the_key_tells_a_stopped_search_from_no_answer() {
    // The rook's lines fence the king off from the star, but leave it endless room to search.
    let text = r#"(version: 1, pages: [(
        board: Plane, white: ["K0,0"], black: ["R9,8"],
        mode: Route, focus: "0,0", stars: ["20,20"], safe_only: true, task: Find,
    )])"#;
    let stopped = key_for(lesson_file::read(text).unwrap().pages.remove(0));
    assert_contains(&stopped, "Search stopped");
    assert!(!stopped.contains("No answer"), "{stopped}");

    let no_fork = exercise("4k3/8/8/8/8/8/8/4K3 w", Mode::Forks, Task::Find);
    assert_contains(&key_for(no_fork), "No answer");
}

#[test]
fn a_worksheet_stops_when_asked() {
    let pages = [fork_with_note("")];
    let no_key = SheetOptions {
        key: false,
        ..SheetOptions::default()
    };
    assert!(worksheet("", &pages, no_key, || true).is_none());

    // It asks once for the sheet of diagrams, and then for the key.
    let has_asked = AtomicBool::new(false);
    let second_time = || has_asked.swap(true, Ordering::Relaxed);
    assert!(worksheet("", &pages, SheetOptions::default(), second_time).is_none());
}

#[test]
fn a_pdf_reports_its_progress_and_stops_when_asked() {
    let sheets = worksheet("", &[fork_with_note("")], SheetOptions::default(), || false).unwrap();
    assert_eq!(sheets.len(), 2);
    for stop_at in 0..sheets.len() {
        let result = export::pdf("", &sheets, |done| done < stop_at);
        assert_eq!(result.err(), Some(ExportError::Cancelled));
    }

    let mut progress = Vec::new();
    let pdf = export::pdf("", &sheets, |done| {
        progress.push(done);
        true
    });
    assert!(pdf.unwrap().starts_with(b"%PDF"));
    assert_eq!(progress, [0, 1]);
}
