//! A line of moves as the positions that it passes through, to be played on a board.

use crate::chess::{Board, Move, Position};
use crate::modes::Continuation;
use crate::modes::sketch::{ANSWER, DANGER, Figure, Sketch};

#[derive(Clone, Debug, PartialEq)]
pub struct Moment {
    pub position: Position,
    pub last_move: Option<Move>,
    pub sketch: Sketch,
}

impl Moment {
    pub fn new(position: Position, last_move: Option<Move>) -> Self {
        Self {
            position,
            last_move,
            sketch: Sketch::default(),
        }
    }

    /// The position after each move. The answers to the side that begins are drawn in red, and so
    /// is a king that is mated.
    pub fn along(start: &Board, line: &[Move]) -> Vec<Self> {
        let mut board = start.clone();
        let mut moments = Vec::new();
        for (ply, &mv) in line.iter().enumerate() {
            board.play(mv);
            let mut moment = Self::new(board.position(), Some(mv));
            let paint = if ply % 2 == 0 { ANSWER } else { DANGER };
            moment
                .sketch
                .add(Figure::Move(mv, 0.08, paint.with_opacity(0.75)));
            if board.is_mate() {
                for &king in board.kings(board.turn()) {
                    moment.sketch.add(Figure::Target(king, DANGER));
                    moment.sketch.add(Figure::Badge(king, "#".into(), DANGER));
                }
            }
            moments.push(moment);
        }
        moments
    }

    pub fn of_continuation(next: &Continuation) -> Vec<Self> {
        Self::along(&next.board_before(0), next.line())
    }
}
