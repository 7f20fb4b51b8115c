//! An answer as text to copy.

use super::Spelling;
use crate::modes::{Answer, Copied, Problem, Remark};

/// Squares in the list's own spelling, a count, or sentences.
pub fn answer_text(problem: &Problem, answer: &Answer, spelling: Spelling) -> String {
    match problem.mode.rules().copied {
        Copied::Squares => spelling.list(&square_names(problem, answer)),
        Copied::Count => answer.findings.len().to_string(),
        Copied::Sentences => {
            let mut lines = Vec::new();
            for row in answer.rows(false) {
                lines.push(row.sentence(problem).text());
            }
            lines.join("\n")
        }
    }
}

fn square_names(problem: &Problem, answer: &Answer) -> Vec<String> {
    let mut names = Vec::new();
    if answer.remark == Some(Remark::Closest) {
        return names;
    }
    for finding in &answer.findings {
        if let Some(squares) = finding.to() {
            names.push(problem.position.bounds().stretch_name(squares));
        }
    }
    names
}
