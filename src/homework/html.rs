//! Puts the page together: a worksheet that needs no script, and the script that takes its place.

use std::sync::Arc;

use quick_xml::escape::escape;
use rayon::prelude::*;

use super::data::{Data, all_pieces};
use super::drawing::{Drawing, Stamps};
use super::explore::LARGEST_BOARD;
use crate::draw::{BoardColors, Rect, diagram};
use crate::export::{piece_definition, svg_elements};
use crate::lesson::Page;
use crate::modes::{Answer, FULL_BUDGET};
use crate::practice::as_the_pupil_meets;
use crate::words::{Language, in_this_language, tr};

const STYLE: &str = include_str!("../../assets/homework/page.css");
const SCRIPTS: [&str; 5] = [
    include_str!("../../assets/homework/work.js"),
    include_str!("../../assets/homework/code.js"),
    include_str!("../../assets/homework/board.js"),
    include_str!("../../assets/homework/progress.js"),
    include_str!("../../assets/homework/page.js"),
];
/// In the units of a large board's diagram.
const DIAGRAM_SIDE: f64 = 340.0;

/// One diagram of the worksheet.
struct Still {
    page: Page,
    answer: Option<Answer>,
}

#[derive(Default)]
struct Worksheet {
    stamps: Stamps,
    large_boards: usize,
}

/// Users' text stays text.
fn text(words: &str) -> String {
    let is_forbidden = |letter: char| letter.is_control() && letter != '\n';
    escape(words.replace(is_forbidden, " ")).into_owned()
}

fn paragraph(class: &str, words: &str) -> String {
    if words.is_empty() {
        String::new()
    } else {
        format!("<p class=\"{class}\">{}</p>", text(words))
    }
}

fn stills_of(page: &Arc<Page>) -> Vec<Still> {
    let met = Arc::unwrap_or_clone(as_the_pupil_meets(page.clone()));
    let mut stills = Vec::new();
    for page in met.into_printed() {
        let answer = page.asks_something().then(|| page.answer(FULL_BUDGET));
        stills.push(Still { page, answer });
    }
    stills
}

pub fn write(title: &str, pages: &[Arc<Page>], data: &Data, stamps: Stamps) -> String {
    let mut worksheet = Worksheet {
        stamps,
        large_boards: 0,
    };
    let stills: Vec<_> = pages.par_iter().map(in_this_language(stills_of)).collect();
    let mut sections = String::new();
    for (index, stills) in stills.iter().enumerate() {
        sections += "<section>";
        for still in stills {
            sections += &worksheet.article(index + 1, still);
        }
        sections += "</section>\n";
    }
    let pieces: String = all_pieces().map(piece_definition).collect();
    let json = serde_json::to_string(data).expect("strings and numbers always serialise");
    format!(
        include_str!("../../assets/homework/page.html"),
        language = Language::current().catalogue.code,
        title = text(title),
        style = STYLE,
        definitions = pieces + &worksheet.stamps.definitions(),
        no_script = text(&tr!("homework-no-script")),
        sections = sections,
        diagram_only = text(&tr!("homework-diagram-only")),
        promotion = text(&tr!("promotion-text")),
        back = text(&tr!("command-back")),
        hint = text(&tr!("command-hint")),
        skip = text(&tr!("practise-skip")),
        next = text(&tr!("practise-next")),
        next_move = text(&tr!("command-next-move")),
        other_reply = text(&tr!("practise-other-reply")),
        try_again = text(&tr!("practise-try-again")),
        name = text(&tr!("pupil-new-name")),
        send = text(&tr!("homework-send-code")),
        copy = text(&tr!("homework-copy")),
        copied = text(&tr!("homework-copied")),
        share = text(&tr!("homework-share")),
        restart = text(&tr!("homework-restart")),
        restart_question = text(&tr!("homework-restart-question")),
        // The same page keeps its place, wherever it is opened from.
        id = crc32fast::hash(json.as_bytes()),
        // No text can end the element that holds it.
        data = json.replace('<', "\\u003c"),
        script = SCRIPTS.concat(),
    )
}

impl Worksheet {
    fn article(&mut self, number: usize, still: &Still) -> String {
        let page = &still.page;
        let mut html = format!("<article><h2>{number}. {}</h2>", text(&page.title));
        html += &paragraph("note", &page.note);
        if page.asks_something() {
            html += &paragraph("task", &page.printed_question().text());
        }
        html += &self.board(page, None);
        if let Some(answer) = &still.answer {
            html += &format!(
                "<details><summary>{}</summary>",
                text(&tr!("homework-answer"))
            );
            html += &paragraph("task", &page.short_answer(answer));
            html += &paragraph("note", &page.answer_in_words(answer, 3));
            html += &self.board(page, Some(answer));
            html += "</details>";
        }
        html + "</article>"
    }

    fn board(&mut self, page: &Page, answer: Option<&Answer>) -> String {
        let (view_box, elements) = if page.position().bounds().fits_in(LARGEST_BOARD) {
            Drawing::new(&mut self.stamps, page).still(page, answer)
        } else {
            self.large_boards += 1;
            let room = Rect::new(0.0, 0.0, DIAGRAM_SIDE, DIAGRAM_SIDE).expand(-3.0);
            let shapes = diagram(page, answer, room, &BoardColors::LIGHT);
            let elements = svg_elements(&shapes, &format!("b{}", self.large_boards));
            (format!("0 0 {DIAGRAM_SIDE} {DIAGRAM_SIDE}"), elements)
        };
        let label = text(&tr!("homework-board"));
        format!("<svg role=\"img\" aria-label=\"{label}\" viewBox=\"{view_box}\">{elements}</svg>")
    }
}
