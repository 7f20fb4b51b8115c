//! The answer key, on sheets of its own.

use super::sheets::Sheets;
use super::{Entry, GAP};
use crate::chess::Board;
use crate::draw::diagram::diagram;
use crate::draw::paragraphs::{Paragraphs, TextStyle};
use crate::draw::{BoardColors, Point, Rect, Rgba};
use crate::lesson::{Page, START, Task};
use crate::modes::{Answer, Input};
use crate::words::tr;

const DIAGRAM: f64 = 130.0;
const PADDING: f64 = 8.0;
const TITLE_LINES: usize = 4;
const MOST_SOLUTIONS: usize = 64;
const MOST_SENTENCES: usize = 3;
const MOST_NOTE_LETTERS: usize = 600;

pub fn lay_out(sheets: &mut Sheets, answers: &[(Entry, Answer)]) {
    let mut room = Rect::default();
    let width = (sheets.text_width() - GAP) / 2.0;
    for pair in answers.chunks(2) {
        let text_width = width - DIAGRAM - PADDING;
        let texts: Vec<_> = pair
            .iter()
            .map(|(entry, answer)| words(*entry, answer, text_width))
            .collect();
        let height = texts.iter().map(Paragraphs::height).fold(DIAGRAM, f64::max);
        if room.height() < height {
            room = sheets.start(Some(tr!("sheet-answer-key")));
        }
        let mut left = room.left;
        for ((entry, answer), words) in pair.iter().zip(texts) {
            let square = Rect::new(left, room.top, DIAGRAM, DIAGRAM);
            sheets.shapes().extend(diagram(
                entry.page,
                Some(answer),
                square,
                &BoardColors::PRINT,
            ));
            words.draw(
                Point::new(left + DIAGRAM + PADDING, room.top),
                sheets.shapes(),
            );
            left = left + width + GAP;
        }
        room.top += height + PADDING;
    }
}

fn words(entry: Entry, answer: &Answer, width: f64) -> Paragraphs {
    let page = entry.page;
    let rows = answer.rows(page.view.unsafe_forks);
    let mut sentences = Vec::new();
    for row in rows.iter().take(MOST_SENTENCES) {
        sentences.push(row.sentence(&page.problem).text());
    }
    if rows.len() > MOST_SENTENCES {
        sentences.push(tr!(
            "sheet-more-findings",
            count = rows.len() - MOST_SENTENCES
        ));
    }
    if page.task == Some(Task::Play)
        && let Some(&first) = page.solution_moves(START).first()
    {
        let note: String = page
            .note_at(first)
            .chars()
            .take(MOST_NOTE_LETTERS)
            .collect();
        if !note.is_empty() {
            sentences.push(format!("\n{} {note}", page.move_name(first)));
        }
    }
    let mut words = Paragraphs::new(width);
    words.add_at_most(
        TITLE_LINES,
        &entry.heading(),
        TextStyle::bold(8.5).colored(Rgba::GREY),
    );
    words.add(&short_answer(page, answer), TextStyle::bold(11.0));
    words.add(&sentences.join(" "), TextStyle::plain(8.0));
    words
}

/// The answer in few words: an exercise's squares or moves, or else the headline.
pub fn short_answer(page: &Page, answer: &Answer) -> String {
    match &page.task {
        Some(_) if answer.findings.is_empty() && !answer.is_stopped() => tr!("sheet-no-answer"),
        Some(task) if !answer.is_stopped() => solutions(page, task, answer),
        _ => headline(page, answer),
    }
}

fn headline(page: &Page, answer: &Answer) -> String {
    answer
        .headline(&page.problem)
        .map(|headline| headline.text())
        .unwrap_or_default()
}

fn solutions(page: &Page, task: &Task, answer: &Answer) -> String {
    let mut board = Board::for_play(page.position());
    let findings = answer.findings.iter().take(MOST_SOLUTIONS);
    match task.input(page.problem.mode) {
        Input::Route => headline(page, answer),
        Input::Clicks(_) => {
            let places = findings.filter_map(|finding| finding.answer_squares());
            let names: Vec<_> = places
                .map(|place| board.bounds().stretch_name(place))
                .collect();
            names.join(", ")
        }
        Input::Move(_) => {
            let moves = findings.filter_map(|finding| finding.first_move());
            let mut names: Vec<_> = moves.map(|mv| board.san(mv)).collect();
            names.dedup();
            let either = |first, last| tr!("list-or", first = first, last = last);
            names.into_iter().reduce(either).unwrap_or_default()
        }
    }
}
