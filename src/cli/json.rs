//! The lines that `solve --json` prints. These are a contract: add fields, but never change or
//! remove one.

use serde::Serialize;

use crate::chess::{MAX_SIDE, Stretch};
use crate::format::fen;
use crate::lesson::{Page, right_answers};
use crate::modes::{FULL_BUDGET, FindingRef, Problem, Remark, Row, solve};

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
}

fn finding_json(problem: &Problem, finding: &FindingRef) -> FindingJson {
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
pub fn line(page: &Page, problem: &Problem) -> String {
    let answer = solve(problem);
    let mut line = Line {
        fen: fen::write(&problem.position),
        mode: problem.mode.key(),
        findings: answer
            .findings
            .iter()
            .map(|finding| finding_json(problem, finding))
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
