//! The lines that `solve --json` and `review --json` print. These are a contract: add fields, but never change or
//! remove one.

use serde::Serialize;

use crate::chess::{MAX_SIDE, Stretch};
use crate::format::fen;
use crate::lesson::review::Mistake;
use crate::lesson::{Page, right_answers};
use crate::modes::{Answer, Continuation, FULL_BUDGET, FindingRef, Problem, Remark, Row};

#[derive(Serialize)]
struct Line {
    fen: Option<String>,
    mode: &'static str,
    findings: Vec<FindingJson>,
    /// In `attack-all` with no answer: the squares that attack most.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    closest: Vec<FindingJson>,
    #[serde(skip_serializing_if = "Option::is_none")]
    remark: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    solutions: Option<Vec<String>>,
}

#[derive(Serialize)]
struct FindingJson {
    kind: &'static str,
    piece: Option<String>,
    to: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    promotion: Option<char>,
    targets: Vec<String>,
    text: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    outcome: Option<OutcomeJson>,
}

#[derive(Serialize)]
struct OutcomeJson {
    gain: i32,
    mate: Option<i32>,
    line: Vec<String>,
}

#[derive(Serialize)]
struct MistakeJson {
    game: usize,
    ply: usize,
    fen: Option<String>,
    played: String,
    kind: &'static str,
    theme: Option<&'static str>,
    line: Vec<String>,
    better: String,
    text: String,
}

fn move_names(next: &Continuation) -> Vec<String> {
    next.line()
        .iter()
        .map(|mv| mv.name(next.start.bounds()))
        .collect()
}

fn outcome_json(next: &Continuation) -> OutcomeJson {
    OutcomeJson {
        gain: next.outcome.gain,
        mate: next.outcome.mate,
        line: move_names(next),
    }
}

fn finding_json(problem: &Problem, finding: &FindingRef, with_outcome: bool) -> FindingJson {
    let bounds = problem.position.bounds();
    let mut reach: Vec<_> = finding
        .reach()
        .iter()
        .flat_map(|line| line.split(MAX_SIDE))
        .collect();
    reach.sort_unstable();
    let targets = finding
        .targets()
        .into_iter()
        .map(Stretch::single)
        .chain(reach);
    FindingJson {
        kind: finding.kind(),
        piece: finding.piece().map(|square| bounds.name(square)),
        to: finding.to().map(|to| bounds.stretch_name(to)),
        promotion: finding.promotion().map(|role| role.char()),
        targets: targets.map(|target| bounds.stretch_name(target)).collect(),
        text: Row::of(finding).sentence(problem).text(),
        outcome: finding
            .continuation()
            .filter(|_| with_outcome)
            .map(outcome_json),
    }
}

fn remark_key(remark: Remark) -> Option<&'static str> {
    match remark {
        Remark::NoRoute => Some("no-route"),
        Remark::Stopped => Some("search-stopped"),
        Remark::BoardTooLarge => Some("board-too-large"),
        _ => None,
    }
}

/// The findings are for `problem`, whose mode may not be the page's.
/// The solutions are always the page's own.
pub fn line(page: &Page, problem: &Problem, answer: &Answer, with_outcomes: bool) -> String {
    let mut line = Line {
        fen: fen::write(&problem.position),
        mode: problem.mode.key(),
        findings: answer
            .findings
            .iter()
            .map(|finding| finding_json(problem, finding, with_outcomes))
            .collect(),
        closest: Vec::new(),
        remark: answer.remark.and_then(remark_key),
        solutions: None,
    };
    if answer.remark == Some(Remark::Closest) {
        line.closest = std::mem::take(&mut line.findings);
    }
    if let Some(task) = &page.task {
        let solutions = page.answer(FULL_BUDGET);
        if solutions.is_stopped() {
            line.remark = remark_key(Remark::Stopped);
        }
        line.solutions = Some(right_answers(&page.problem, task, &solutions));
    }
    serde_json::to_string(&line).expect("strings and lists always serialise")
}

pub fn mistake(game: usize, mistake: &Mistake) -> String {
    let bounds = mistake.position().bounds();
    let line = MistakeJson {
        game,
        ply: mistake.ply,
        fen: fen::write(mistake.position()),
        played: mistake.played.name(bounds),
        kind: mistake.kind.key(),
        theme: mistake.theme.map(|theme| theme.key()),
        line: move_names(&mistake.continuation),
        better: mistake.better.name(bounds),
        text: mistake.sentence().text(),
    };
    serde_json::to_string(&line).expect("strings and lists always serialise")
}
