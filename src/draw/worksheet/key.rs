//! The answer key. It says as much as fits on one sheet.

use super::sheets::Sheets;
use super::{Entry, Handout, MAX_PER_SHEET, Paper};
use crate::draw::paragraphs::{Paragraphs, TextStyle};
use crate::draw::{BoardColors, Picture, Point, Rect, Rgba, diagram};
use crate::modes::Answer;
use crate::words::tr;

const GAP: f64 = 12.0;
const PADDING: f64 = 5.0;

#[derive(Copy, Clone)]
struct Style {
    columns: usize,
    /// Its side, or 0 for none.
    diagram: f64,
    title_lines: usize,
    /// How many findings are told, and in at most how many lines.
    findings: usize,
    lines: usize,
}

const FULLEST: Style = Style {
    columns: 2,
    diagram: 130.0,
    title_lines: 4,
    findings: 3,
    lines: usize::MAX,
};
const SMALL_DIAGRAMS: Style = Style {
    diagram: 112.0,
    title_lines: 2,
    findings: 1,
    lines: 6,
    ..FULLEST
};
const WORDS_ONLY: Style = Style {
    diagram: 0.0,
    title_lines: 1,
    lines: 3,
    ..SMALL_DIAGRAMS
};
const ANSWERS_ONLY: Style = Style {
    columns: 3,
    title_lines: 0,
    lines: 0,
    ..WORDS_ONLY
};

pub fn lay_out(handout: &Handout, paper: Paper, answers: &[(Entry, Answer)]) -> Vec<Picture> {
    let mut pictures = Vec::new();
    for style in [FULLEST, SMALL_DIAGRAMS, WORDS_ONLY, ANSWERS_ONLY] {
        if style.diagram > 0.0 && answers.len() > MAX_PER_SHEET {
            continue;
        }
        let mut sheets = Sheets::new(handout, paper);
        lay_out_in(style, &mut sheets, answers);
        pictures = sheets.pictures;
        if pictures.len() <= 1 {
            break;
        }
    }
    pictures
}

fn lay_out_in(style: Style, sheets: &mut Sheets, answers: &[(Entry, Answer)]) {
    let mut room = Rect::default();
    let width = sheets.text_width() / style.columns as f64;
    let indent = if style.diagram > 0.0 {
        style.diagram + PADDING
    } else {
        0.0
    };
    for row in answers.chunks(style.columns) {
        let mut texts = Vec::new();
        for (entry, answer) in row {
            texts.push(words(style, *entry, answer, width - indent - GAP));
        }
        let heights = texts.iter().map(Paragraphs::height);
        let height = heights.fold(style.diagram, f64::max);
        if room.height() < height {
            room = sheets.start(Some(tr!("sheet-answer-key")));
        }
        let mut left = room.left;
        for ((entry, answer), words) in row.iter().zip(texts) {
            if style.diagram > 0.0 {
                let square = Rect::new(left, room.top, style.diagram, style.diagram);
                let board = diagram(entry.page, Some(answer), square, &BoardColors::PRINT);
                sheets.shapes().extend(board);
            }
            words.draw(Point::new(left + indent, room.top), sheets.shapes());
            left += width;
        }
        room.top += height + PADDING;
    }
}

fn words(style: Style, entry: Entry, answer: &Answer, width: f64) -> Paragraphs {
    let page = entry.page;
    let short_answer = page.short_answer(answer);
    let mut words = Paragraphs::new(width);
    if style.title_lines == 0 {
        let line = format!("{})  {short_answer}", entry.number);
        words.add(&line, TextStyle::plain(8.0));
        return words;
    }
    let title = TextStyle::bold(8.0).colored(Rgba::GREY);
    words.add_at_most(style.title_lines, &entry.heading(), title);
    words.add(&short_answer, TextStyle::bold(9.5));
    let sentences = page.answer_in_words(answer, style.findings);
    let text = format!("{sentences} {}", page.remark());
    words.add_at_most(style.lines, text.trim(), TextStyle::plain(7.5));
    words
}
