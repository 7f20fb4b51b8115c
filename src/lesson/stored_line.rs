//! A solution that is stored as moves: the pupil's and the replies in turn.

use crate::chess::{Board, Move, Square};
use crate::modes::sketch::{Figure, Sketch};
use crate::modes::{Finding, Problem, Row};
use crate::words::{Message, a_move, message};

/// Never empty.
#[derive(Debug)]
pub struct StoredLine(pub Vec<Move>);

impl StoredLine {
    pub const KIND: &str = "line";
}

impl Finding for StoredLine {
    fn kind(&self) -> &'static str {
        Self::KIND
    }

    fn moves(&self) -> &[Move] {
        &self.0
    }

    fn targets(&self) -> Vec<Square> {
        Vec::new()
    }

    fn sentence(&self, problem: &Problem, _: Row) -> Message {
        let notation = Board::for_play(&problem.position).san_line(&self.0);
        message!(
            "stored-line",
            mv = a_move(&problem.position, self.0[0]),
            notation = notation
        )
    }

    fn draw(&self, _: &Problem, _: Row, _alone: bool, sketch: &mut Sketch) {
        sketch.add(Figure::Play(self.0.clone()));
    }
}

/// The stored lines that an edit has not broken.
pub fn playable<'a>(board: &Board, lines: &'a [Vec<Move>]) -> impl Iterator<Item = &'a Vec<Move>> {
    lines
        .iter()
        .filter(|line| !line.is_empty() && first_illegal_move(board, line).is_none())
}

pub(super) fn first_illegal_move(board: &Board, line: &[Move]) -> Option<Move> {
    let mut board = board.clone();
    for &mv in line {
        if !board.is_legal(mv) {
            return Some(mv);
        }
        board.play(mv);
    }
    None
}

/// Whether a playable line ends with the pupil giving mate.
pub(super) fn ends_in_mate(board: &Board, line: &[Move]) -> bool {
    let mut board = board.clone();
    for &mv in line {
        board.play(mv);
    }
    line.len() % 2 == 1 && board.is_mate()
}
