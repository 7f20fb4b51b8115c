//! A solution that the coach is playing out, before it is kept with the page.

use crate::chess::{Board, Move, Position};
use crate::modes::illegal_move;
use crate::words::Message;

pub struct SolutionDraft {
    start: Position,
    line: Vec<Move>,
}

impl SolutionDraft {
    pub fn new(start: Position) -> Self {
        Self {
            start,
            line: Vec::new(),
        }
    }

    pub fn line(&self) -> &[Move] {
        &self.line
    }

    /// With the line played.
    pub fn board(&self) -> Board {
        let mut board = Board::for_play(&self.start);
        for &mv in &self.line {
            board.play(mv);
        }
        board
    }

    pub fn is_pupils_turn(&self) -> bool {
        self.line.len().is_multiple_of(2)
    }

    /// `1. Nc7+ Kd7`.
    pub fn notation(&self) -> String {
        Board::for_play(&self.start).san_line(&self.line)
    }

    /// Fails with the reason if the move is not legal.
    pub fn play(&mut self, mv: Move) -> Result<(), Message> {
        let mut board = self.board();
        if !board.is_legal(mv) {
            return Err(illegal_move(&mut board, mv).reason);
        }
        self.line.push(mv);
        Ok(())
    }

    pub fn take_back(&mut self) {
        self.line.pop();
    }
}
