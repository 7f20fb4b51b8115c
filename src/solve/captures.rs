//! What can the piece in focus take?

use super::tactics::value_at;
use super::{Answer, Finding, Problem, Remark};
use crate::chess::{Board, Piece, Square, Stretch};

/// What ends one of a piece's lines.
#[derive(Copy, Clone, Debug, PartialEq, Eq)]
pub enum Stop {
    Takes,
    Blocked,
    Open,
}

pub fn solve(board: &Board, problem: &Problem) -> Answer {
    let Some((from, piece)) = problem.in_focus() else {
        return Remark::NoFocus.into();
    };
    let capture = |target| {
        (
            value_at(board, target),
            Finding::Capture {
                piece: from,
                target,
            },
        )
    };
    Answer::ranked(
        board
            .victims(from, piece)
            .into_iter()
            .map(capture)
            .collect(),
    )
}

pub fn stops(board: &Board, from: Square, piece: Piece) -> Vec<(Stretch, Stop)> {
    let stop = |line: Stretch| match line.last().and_then(|last| board.at(last)) {
        Some(other) if other.color == piece.color => Stop::Blocked,
        Some(_) => Stop::Takes,
        None => Stop::Open,
    };
    board
        .reach(from, piece)
        .into_iter()
        .map(|line| (line, stop(line)))
        .collect()
}
