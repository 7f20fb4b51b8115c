//! Worksheets and their answer keys.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use forkboard::internals::draw::worksheet::{Handout, Paper, SheetOptions, Worksheet, worksheet};
use forkboard::internals::draw::{Align, Picture, Rect, Rgba, Shape, text};
use forkboard::internals::export::{self, ExportError};
use forkboard::internals::format::built_in::course_lessons;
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

fn laid_out(pages: &[Arc<Page>], options: SheetOptions) -> Worksheet {
    let handout = Handout::for_all("Forks", pages.to_vec());
    worksheet(&[handout], options, || false).unwrap()
}

fn check_layout(pages: &[Arc<Page>], options: SheetOptions) {
    let sheets = laid_out(pages, options).with_key();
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
            let options = SheetOptions { paper, per_sheet };
            check_layout(&pages, options);
        }
    }
}

/// The words of a page's answer key, with a space where a line ends.
fn key_for(page: impl Into<Arc<Page>>) -> String {
    let key = laid_out(&[page.into()], SheetOptions::default()).key;
    let words = lines_in(&key[0]).join(" ");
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
    let handouts = [Handout::for_all("", vec![fork_with_note("")])];
    assert!(worksheet(&handouts, SheetOptions::default(), || true).is_none());

    // It asks once for the sheet of diagrams, and then for the key.
    let has_asked = AtomicBool::new(false);
    let second_time = || has_asked.swap(true, Ordering::Relaxed);
    assert!(worksheet(&handouts, SheetOptions::default(), second_time).is_none());
}

#[test]
fn a_pdf_reports_its_progress_and_stops_when_asked() {
    let sheets = laid_out(&[fork_with_note("")], SheetOptions::default()).with_key();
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

const POINTS_PER_MM: f64 = 72.0 / 25.4;
const TWELVE_ON_A4: SheetOptions = SheetOptions {
    paper: Paper::A4,
    per_sheet: 12,
};

fn boards_on(sheet: &Picture) -> Vec<Rect> {
    let mut boards = Vec::new();
    for shape in &sheet.shapes {
        if let Shape::Checker { rect, .. } = *shape {
            boards.push(rect);
        }
    }
    boards
}

fn exercises_of_the_course() -> Vec<Arc<Page>> {
    let mut pages = Vec::new();
    for lesson in course_lessons() {
        for page in lesson.pages.iter().filter(|page| page.task.is_some()) {
            pages.push(Arc::new(Page::clone(page).into_posed()));
        }
    }
    pages.retain(|page| page.position().bounds().area().files() == 8);
    pages
}

#[test]
fn twelve_to_a_sheet_have_50_mm_and_an_answer_line_each_and_a_key_of_one_sheet() {
    for pages in exercises_of_the_course().chunks_exact(12) {
        let made = laid_out(pages, TWELVE_ON_A4);
        let sheet = &made.sheets[0];
        check_nothing_overlaps(sheet, TWELVE_ON_A4);
        let boards = boards_on(sheet);
        assert_eq!(boards.len(), 12);
        for board in boards {
            assert!(board.width() >= 50.0 * POINTS_PER_MM, "{}", pages[0].title);
        }
        let is_an_answer_line =
            |shape: &&Shape| matches!(shape, Shape::Line { color, .. } if *color == Rgba::GREY);
        assert_eq!(sheet.shapes.iter().filter(is_an_answer_line).count(), 12);
        assert_eq!(made.key.len(), 1, "{}", pages[0].title);
        check_nothing_overlaps(&made.key[0], TWELVE_ON_A4);
    }
}

#[test]
fn the_key_to_a_hundred_exercises_still_fits_one_sheet() {
    let made = laid_out(&vec![fork_with_note(""); 100], TWELVE_ON_A4);
    assert_eq!(made.key.len(), 1);
    assert!(says(&made.key[0], "100)  Nc7+"));
}

#[test]
fn a_shared_task_is_said_once_and_a_mark_says_whose_move_it_is() {
    let black_forks = exercise("4k3/8/8/8/3n4/8/8/R3K3 b", Mode::Forks, Task::Find);
    let made = laid_out(&[fork_with_note(""), black_forks.into()], TWELVE_ON_A4);
    let sheet = &made.sheets[0];
    assert_eq!(lines_in(sheet).join(" ").matches("Make a fork.").count(), 1);
    for (board, expected) in boards_on(sheet).into_iter().zip([Rgba::WHITE, Rgba::BLACK]) {
        let mut marks = sheet.shapes.iter().filter_map(|shape| match *shape {
            Shape::Fill { rect, color, .. } if (0.0..9.0).contains(&(rect.left - board.right)) => {
                Some(color)
            }
            _ => None,
        });
        assert_eq!(marks.next_back(), Some(expected));
    }
}

#[test]
fn each_pupils_sheet_and_key_has_their_name_and_their_own_exercises() {
    let handout_for = |name: &str| Handout {
        title: String::new(),
        pupil: Some(name.into()),
        pages: vec![fork_with_note(&format!("Note {}", name.len()))],
    };
    let made = worksheet(
        &["Anna", "Ben"].map(handout_for),
        SheetOptions::default(),
        || false,
    );
    let texts: Vec<_> = made
        .unwrap()
        .with_key()
        .iter()
        .map(|sheet| lines_in(sheet).join(" "))
        .collect();
    let expected = [
        ["Anna", "Note 4"],
        ["Ben", "Note 3"],
        ["key: Anna", "Nc7+"],
        ["key: Ben", "Nc7+"],
    ];
    assert_eq!(texts.len(), expected.len());
    for (text, [name, exercise]) in texts.iter().zip(expected) {
        assert_contains(text, name);
        assert_contains(text, exercise);
    }
}

#[test]
fn an_exercise_with_no_answer_is_named_before_it_is_printed() {
    let no_fork = exercise("4k3/8/8/8/8/8/8/4K3 w", Mode::Forks, Task::Find);
    let made = laid_out(&[fork_with_note(""), no_fork.into()], TWELVE_ON_A4);
    assert_eq!(made.warnings.len(), 1);
    assert_eq!(made.warnings[0].text(), "Exercise 2 has no answer.");
}

#[test]
fn who_missed_it_is_in_the_key_alone_and_no_word_hides_a_piece_there() {
    let mut page = exercise("4k3/8/2n5/8/8/8/8/4KB2 w", Mode::Pins, Task::Find);
    page.add_remark("Ben missed this.".into());
    let made = laid_out(&[page.into()], TWELVE_ON_A4);
    assert!(!says(&made.sheets[0], "Ben"));
    let key = lines_in(&made.key[0]);
    assert_contains(&key.join(" "), "Ben missed this.");
    assert!(!key.contains(&"pin"));
}
