//! Each reason for a wrong try, with its exact sentence and all that it draws.

mod clicks;
mod looking_ahead;
mod moves;
mod routes;

use std::collections::BTreeSet;

use fluent_syntax::ast::{Entry, Expression, Pattern, PatternElement, VariantKey};
use fluent_syntax::parser;
use forkboard::internals::chess::{Board, Bounds, Move};
use forkboard::internals::lesson::Page;
use forkboard::internals::modes::sketch::{ANSWER, DANGER, Figure, Sketch};
use forkboard::internals::modes::{Input, WrongMove};
use forkboard::internals::practice::{Attempt, Verdict};
use forkboard::internals::words::Message;

use super::attempt_at;
use crate::boards::{mv, square};

const CATALOGUE: &str = include_str!("../../../../assets/locales/en/modes.ftl");

struct Case {
    /// The message's id, with the variant if it has several: `hanging-wrong-loses[one]`.
    reason: &'static str,
    page: Page,
    tried: Try,
    sentence: &'static str,
    /// Each move that is played, and then each figure as [`describe`] words it.
    drawn: &'static str,
}

#[derive(Copy, Clone)]
enum Try {
    Click(&'static str),
    Move(&'static str),
    /// A move for which practice has a stronger reason, or no answer to judge it by.
    UnjudgedMove(&'static str),
}

struct Shown {
    reason: Message,
    sketch: Sketch,
    /// The moves that are played on the board.
    played: Vec<Move>,
}

fn describe(figure: &Figure) -> String {
    let bounds = Bounds::CHESSBOARD;
    match *figure {
        Figure::Ghost(at, _) => format!("ghost {}", bounds.name(at)),
        Figure::Target(at, ANSWER) => format!("point {}", bounds.name(at)),
        Figure::Cross(at, ..) => format!("cross {}", bounds.name(at)),
        Figure::Arrow(from, to, stroke) if stroke.paint == ANSWER => {
            format!("attack {}", Move::new(from, to).name(bounds))
        }
        Figure::Arrow(from, to, stroke) if stroke.paint == DANGER => {
            format!("reply {}", Move::new(from, to).name(bounds))
        }
        _ => format!("{figure:?}"),
    }
}

/// What the pupil is told and shown after a try that must be wrong, and must change nothing.
fn correction(attempt: &Attempt) -> Shown {
    let page = &attempt.page;
    let feedback = attempt.feedback.as_ref().expect("the try is judged");
    let id = feedback.sentences[0].id;
    let is_a_slip = id.starts_with("illegal") || id == "route-wrong-piece";
    let verdict = if is_a_slip {
        Verdict::Slip
    } else {
        Verdict::Wrong
    };
    assert_eq!(feedback.verdict, verdict, "{page:?}");
    assert_eq!(attempt.steps.is_empty(), is_a_slip);
    assert!(!attempt.is_solved, "{page:?}");
    assert_eq!(attempt.now, page.problem);
    let mut sketch = attempt.sketch();
    let mut played = Vec::new();
    for moment in &feedback.line {
        played.extend(moment.last_move);
    }
    if let Some(first) = feedback.line.first() {
        sketch = first.sketch.clone();
    }
    Shown {
        reason: feedback.sentences[0].clone(),
        sketch,
        played,
    }
}

fn explain_without_practice(page: &Page, tried: Move) -> Shown {
    let task = page.task.as_ref().unwrap();
    let Input::Move(why_wrong) = task.input(page.problem.mode) else {
        panic!("the exercise does not ask for a move");
    };
    let why = WrongMove::explain(&Board::for_play(page.position()), tried, why_wrong);
    let mut played = vec![tried];
    played.extend(why.reply);
    Shown {
        reason: why.reason,
        sketch: why.sketch,
        played,
    }
}

fn explanation(case: &Case) -> Shown {
    let mut attempt = attempt_at(&case.page);
    match case.tried {
        Try::Click(name) => attempt.click(square(name)),
        Try::Move(name) => attempt.play(mv(name)),
        Try::UnjudgedMove(name) => return explain_without_practice(&case.page, mv(name)),
    }
    correction(&attempt)
}

fn check(cases: &[Case]) {
    for case in cases {
        let shown = explanation(case);
        assert_eq!(shown.reason.text(), case.sentence);
        assert_eq!(case.reason.split('[').next(), Some(shown.reason.id));
        let mut drawn = Vec::new();
        for played in shown.played {
            drawn.push(format!("play {}", played.name(Bounds::CHESSBOARD)));
        }
        drawn.extend(shown.sketch.figures.iter().map(describe));
        assert_eq!(drawn.join(", "), case.drawn, "{}", case.sentence);
    }
}

#[test]
fn a_wrong_square_is_explained() {
    check(&clicks::cases());
}

#[test]
fn a_wrong_move_is_explained() {
    check(&moves::cases());
}

#[test]
fn a_wrong_move_of_a_route_is_explained() {
    check(&routes::cases());
}

fn variant_keys<'a>(pattern: &Pattern<&'a str>) -> Vec<&'a str> {
    let mut keys = Vec::new();
    for element in &pattern.elements {
        if let PatternElement::Placeable { expression } = element
            && let Expression::Select { variants, .. } = expression
        {
            for variant in variants {
                match variant.key {
                    VariantKey::Identifier { name } => keys.push(name),
                    VariantKey::NumberLiteral { value } => keys.push(value),
                }
            }
        }
    }
    keys
}

/// Written as [`Case::reason`] is.
fn reasons_in_the_catalogue() -> BTreeSet<String> {
    let mut reasons = BTreeSet::new();
    for entry in parser::parse(CATALOGUE).unwrap().body {
        let Entry::Message(message) = entry else {
            continue;
        };
        let id = message.id.name;
        if !id.contains("wrong") && !id.contains("illegal") {
            continue;
        }
        let keys = variant_keys(message.value.as_ref().unwrap());
        if keys.is_empty() {
            reasons.insert(id.to_string());
        }
        for key in keys {
            reasons.insert(format!("{id}[{key}]"));
        }
    }
    reasons
}

#[test]
fn every_reason_in_the_catalogue_has_a_case() {
    let mut tested = BTreeSet::new();
    for cases in [clicks::cases(), moves::cases(), routes::cases()] {
        for case in cases {
            tested.insert(case.reason.to_string());
        }
    }
    assert_eq!(tested, reasons_in_the_catalogue());
}
