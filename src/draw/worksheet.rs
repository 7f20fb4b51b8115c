//! Lays pages out on sheets of paper, with an answer key on sheets of its own.

use std::sync::Arc;

use rayon::prelude::*;

use super::diagram::{Paragraphs, diagram};
use super::{Align, Ink, Inks, Picture, Point, Rect, Shape, text};
use crate::chess::{Board, color_name};
use crate::lesson::{Page, Task, page_answer, prompt};
use crate::solve::{Answer, FULL_BUDGET, Finding, Mode, words};

pub const MAX_PER_SHEET: usize = 12;
pub const MAX_DIAGRAMS: usize = 2_000;
const MARGIN: f64 = 40.0;
const GAP: f64 = 16.0;
const KEY_DIAGRAM: f64 = 130.0;

#[derive(Copy, Clone, Debug, PartialEq, Eq)]
pub enum Paper {
    A4,
    Letter,
}

#[derive(Copy, Clone, Debug, PartialEq, Eq)]
pub struct Layout {
    pub paper: Paper,
    pub per_sheet: usize,
    pub key: bool,
}

impl Default for Layout {
    fn default() -> Self {
        Self {
            paper: Paper::A4,
            per_sheet: 6,
            key: true,
        }
    }
}

struct Sheets<'a> {
    title: &'a str,
    size: Point,
    done: Vec<Picture>,
}

impl Sheets<'_> {
    /// Starts a sheet, and returns the room below its heading.
    fn start(&mut self, part: &str) -> Rect {
        let page = Rect::new(0.0, 0.0, self.size.x, self.size.y);
        let mut room = page.grown(-MARGIN);
        let mut shapes = vec![Shape::Fill {
            rect: page,
            radius: 0.0,
            ink: Ink::WHITE,
        }];
        let mut heading = Paragraphs::default();
        let size = if self.title.len() > 120 { 11.0 } else { 17.0 };
        heading.add(self.title, size, true, Ink::BLACK, room.width() - 200.0);
        let heading = heading.take(120.0);
        let (line, height) = (room.top + 12.0, heading.height());
        heading.set(Point::new(room.left, room.top), &mut shapes);
        let mut label = |at, align, size, bold, text: String| {
            shapes.push(Shape::Text {
                at,
                align,
                size,
                bold,
                ink: Ink::BLACK,
                text,
            })
        };
        label(
            Point::new(page.centre().x, room.bottom + 14.0),
            Align::Centre,
            8.0,
            false,
            (self.done.len() + 1).to_string(),
        );
        if part.is_empty() {
            label(
                Point::new(room.right - 188.0, line),
                Align::Left,
                10.0,
                false,
                "Name".into(),
            );
            let (from, to) = (
                Point::new(room.right - 155.0, line + 6.0),
                Point::new(room.right, line + 6.0),
            );
            shapes.push(Shape::Line {
                from,
                to,
                width: 0.6,
                ink: Ink::BLACK,
            });
        } else {
            label(
                Point::new(room.right, line),
                Align::Right,
                13.0,
                true,
                part.into(),
            );
        }
        room.top += height + 14.0;
        self.done.push(Picture {
            width: self.size.x,
            height: self.size.y,
            shapes,
        });
        room
    }

    fn shapes(&mut self) -> &mut Vec<Shape> {
        let last = self.done.len() - 1;
        &mut self.done[last].shapes
    }
}

/// Every text that a worksheet or picture of these pages would print.
pub fn missing_letters(title: &str, pages: &[Arc<Page>]) -> Option<String> {
    text::missing_letters(pages.iter().flat_map(|page| page.texts()).chain([title]))
}

pub fn worksheet(title: &str, pages: &[Arc<Page>], layout: Layout) -> Vec<Picture> {
    let size = match layout.paper {
        Paper::A4 => Point::new(595.28, 841.89),
        Paper::Letter => Point::new(612.0, 792.0),
    };
    let mut sheets = Sheets {
        title: if title.trim().is_empty() {
            "Chess worksheet"
        } else {
            title
        },
        size,
        done: Vec::new(),
    };
    let per_sheet = layout.per_sheet.clamp(1, MAX_PER_SHEET);
    let numbered: Vec<_> = pages.iter().map(|page| &**page).zip(1..).collect();
    let mut long_notes = Vec::new();
    for group in numbered.chunks(per_sheet) {
        long_notes.extend(exercises(&mut sheets, group, per_sheet));
    }
    notes(&mut sheets, &long_notes);
    let asks = |page: &Page| page.task.is_some() || page.problem.mode != Mode::None;
    let keyed = numbered
        .par_iter()
        .filter(|(page, _)| layout.key && asks(page));
    let answers: Vec<_> = keyed
        .map(|&(page, number)| {
            (
                page,
                number,
                page_answer(&page.problem, page.task.as_ref(), FULL_BUDGET),
            )
        })
        .collect();
    key(&mut sheets, &answers);
    sheets.done
}

/// The task, and the side to move.
fn task_of(page: &Page) -> String {
    let problem = &page.problem;
    let to_move = format!(
        "{} to move.",
        color_name(Board::for_play(page.position()).turn())
    );
    match (&page.task, problem.mode) {
        (Some(task), _) => prompt(problem, task),
        (None, Mode::None) => to_move,
        (None, Mode::AttackAll | Mode::Captures | Mode::Route) => words::question(problem),
        (None, _) => format!("{to_move} {}", words::question(problem)),
    }
}

/// One sheet of diagrams, all of one size. Returns the pages whose words did not fit under theirs.
fn exercises<'a>(
    sheets: &mut Sheets,
    group: &[(&'a Page, usize)],
    per_sheet: usize,
) -> Vec<(&'a Page, usize)> {
    let room = sheets.start("");
    let (columns, size): (usize, f64) = match per_sheet {
        1 => (1, 13.0),
        2 => (1, 10.5),
        3..=4 => (2, 10.0),
        5..=6 => (2, 9.0),
        _ => (3, 8.0),
    };
    let share = |length: f64, parts: usize| (length + GAP) / parts as f64 - GAP;
    let (width, height) = (
        share(room.width(), columns),
        share(room.height(), per_sheet.div_ceil(columns)),
    );
    // Two diagrams are as tall as they can be long before they are as wide, so their column is centred.
    let (width, indent) = if per_sheet == 2 {
        (height, (width - height) / 2.0 + 20.0)
    } else {
        (width, 0.0)
    };
    let caption = |(page, number): (&Page, usize), with_words: bool| {
        let mut words = Paragraphs::default();
        let title = if with_words || page.title.len() < 40 {
            page.title.as_str()
        } else {
            ""
        };
        words.add(
            &format!("{number}. {title}"),
            size,
            true,
            Ink::BLACK,
            width - 12.0,
        );
        words.add(&task_of(page), size, false, Ink::BLACK, width - 12.0);
        words.add(
            if with_words {
                &page.note
            } else {
                "(See the notes.)"
            },
            size * 0.94,
            false,
            Ink::hex(0x333333),
            width - 12.0,
        );
        words
    };
    let is_long = |entry| caption(entry, true).height() > (height * 0.42).max(height - width);
    let captions: Vec<_> = group
        .iter()
        .map(|&entry| caption(entry, !is_long(entry)))
        .collect();
    let side =
        width.min(height - captions.iter().map(Paragraphs::height).fold(0.0, f64::max) - 3.0);
    for (index, (&(page, _), caption)) in group.iter().zip(captions).enumerate() {
        let (column, row) = ((index % columns) as f64, (index / columns) as f64);
        let corner = Point::new(
            room.left + indent + column * (width + GAP),
            room.top + row * (height + GAP),
        );
        sheets.shapes().extend(diagram(
            page,
            None,
            Rect::new(corner.x, corner.y, side, side),
            &Inks::PRINT,
        ));
        caption.set(corner.by(9.0, side + 3.0), sheets.shapes());
    }
    group
        .iter()
        .copied()
        .filter(|&entry| is_long(entry))
        .collect()
}

fn notes(sheets: &mut Sheets, pages: &[(&Page, usize)]) {
    let mut words = Paragraphs::default();
    let width = sheets.size.x - 2.0 * MARGIN;
    for (page, number) in pages {
        words.add(
            &format!("{number}. {}", page.title),
            10.0,
            true,
            Ink::BLACK,
            width,
        );
        words.add(&format!("{}\n ", page.note), 10.0, false, Ink::BLACK, width);
    }
    while words.height() > 0.0 {
        let room = sheets.start("Notes");
        words
            .take(room.height())
            .set(Point::new(room.left, room.top), sheets.shapes());
    }
}

/// The answer in few words: squares or moves for an exercise, sentences for any other page.
fn key_text(page: &Page, answer: &Answer) -> (String, String) {
    let (problem, rows) = (&page.problem, answer.rows(page.view.unsafe_forks));
    let mut board = Board::for_play(page.position());
    let name = |finding: &Finding| match finding {
        Finding::Square { at, .. } => Some(board.bounds().stretch_name(*at)),
        Finding::Capture { target, .. } => Some(board.bounds().name(*target)),
        Finding::Route { moves, .. } => Some(words::count(moves.len(), "move")),
        _ => finding.step().map(|step| board.san(step)),
    };
    let mut short: Vec<_> = answer.findings.iter().take(64).filter_map(name).collect();
    short.dedup();
    let heading = match &page.task {
        Some(_) if short.is_empty() => "No answer".into(),
        Some(task) => short.join(if Task::is_clicked(task, problem.mode) {
            ", "
        } else {
            " or "
        }),
        None => words::headline(problem, answer),
    };
    let mut sentences: Vec<_> = rows
        .iter()
        .take(3)
        .map(|row| words::sentence(problem, row))
        .collect();
    sentences.extend((rows.len() > 3).then(|| format!("And {} more.", rows.len() - 3)));
    (heading, sentences.join(" "))
}

fn key(sheets: &mut Sheets, answers: &[(&Page, usize, Answer)]) {
    let mut room = Rect::default();
    let width = (sheets.size.x - 2.0 * MARGIN - GAP) / 2.0;
    for pair in answers.chunks(2) {
        let entry = |(page, number, answer): &(&Page, usize, Answer)| {
            let (heading, sentences) = key_text(page, answer);
            let mut words = Paragraphs::default();
            let title = if page.title.len() < 80 {
                page.title.as_str()
            } else {
                ""
            };
            words.add(
                &format!("{number}. {title}"),
                8.5,
                true,
                Ink::GREY,
                width - KEY_DIAGRAM - 8.0,
            );
            words.add(&heading, 11.0, true, Ink::BLACK, width - KEY_DIAGRAM - 8.0);
            words.add(
                &sentences,
                8.0,
                false,
                Ink::BLACK,
                width - KEY_DIAGRAM - 8.0,
            );
            words
        };
        let texts: Vec<_> = pair.iter().map(entry).collect();
        let height = texts
            .iter()
            .map(Paragraphs::height)
            .fold(KEY_DIAGRAM, f64::max);
        if room.height() < height {
            room = sheets.start("Answer key");
        }
        for (((page, _, answer), words), left) in pair
            .iter()
            .zip(texts)
            .zip([room.left, room.left + width + GAP])
        {
            sheets.shapes().extend(diagram(
                page,
                Some(answer),
                Rect::new(left, room.top, KEY_DIAGRAM, KEY_DIAGRAM),
                &Inks::PRINT,
            ));
            words.set(
                Point::new(left + KEY_DIAGRAM + 8.0, room.top),
                sheets.shapes(),
            );
        }
        room.top += height + 8.0;
    }
}
