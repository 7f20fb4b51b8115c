//! The lines that `solve --json` prints. These are a contract: add fields, but never change or remove one.

use serde::Serialize;

use crate::chess::{MAX_SIDE, Stretch};
use crate::format::fen;
use crate::lesson::{Page, right_answers};
use crate::solve::{Finding, Problem, Remark, solve, words};

#[derive(Serialize)]
struct Line {
    fen: Option<String>,
    mode: &'static str,
    findings: Vec<Found>,
    /// In `attack-all` with no answer: the squares that attack most.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    closest: Vec<Found>,
    #[serde(skip_serializing_if = "Option::is_none")]
    remark: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    solutions: Option<Vec<String>>,
}

#[derive(Serialize)]
struct Found {
    kind: &'static str,
    piece: Option<String>,
    to: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    promotion: Option<char>,
    targets: Vec<String>,
    text: String,
}

fn found(problem: &Problem, finding: &Finding) -> Found {
    let bounds = problem.position.bounds();
    let targets = match finding {
        Finding::Attack { reach, .. } => {
            let mut squares: Vec<_> = reach.iter().flat_map(|line| line.split(MAX_SIDE)).collect();
            squares.sort_unstable();
            squares
        }
        _ => finding.targets().into_iter().map(Stretch::single).collect(),
    };
    let step = finding
        .step()
        .filter(|_| !matches!(finding, Finding::Route { .. }));
    Found {
        kind: finding.kind(),
        piece: finding.piece().map(|square| bounds.name(square)),
        to: finding.to().map(|to| bounds.stretch_name(to)),
        promotion: step.and_then(|step| step.promotion).map(|role| role.char()),
        targets: targets
            .into_iter()
            .map(|target| bounds.stretch_name(target))
            .collect(),
        text: words::sentence(problem, std::slice::from_ref(finding)),
    }
}

/// The findings are for `problem`, whose mode may not be the page's. The solutions are always the page's own.
pub fn line(page: &Page, problem: &Problem) -> String {
    let answer = solve(problem);
    let all = answer
        .findings
        .iter()
        .map(|finding| found(problem, finding))
        .collect();
    let (findings, closest) = if answer.remark == Some(Remark::Closest) {
        (Vec::new(), all)
    } else {
        (all, Vec::new())
    };
    let remark = answer.remark.and_then(|remark| match remark {
        Remark::NoRoute => Some("no-route"),
        Remark::Stopped => Some("search-stopped"),
        Remark::BoardTooLarge => Some("board-too-large"),
        _ => None,
    });
    let solutions = page
        .task
        .as_ref()
        .map(|task| right_answers(&page.problem, task));
    let line = Line {
        fen: fen::write(&problem.position),
        mode: problem.mode.name(),
        findings,
        closest,
        remark,
        solutions,
    };
    serde_json::to_string(&line).expect("strings and lists always serialise")
}
