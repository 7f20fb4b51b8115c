//! How much of a page's answer a class has been shown.

use super::Page;
use crate::chess::{Board, Move, Piece, Square};
use crate::modes::Row;

/// Of the sentences revealed, this many stay on screen.
const SENTENCES_KEPT: usize = 4;

#[derive(Copy, Clone, Debug, Default, PartialEq, Eq)]
pub enum Reveal {
    #[default]
    Nothing,
    /// At least one, but not all.
    Rows(usize),
    /// Once all is out it stays out, whatever a "what if" adds.
    Everything,
}

/// How many presses reveal an answer: one a row, but one in all for a map or for "there is none".
fn presses(page: &Page, rows: &[Row]) -> usize {
    if !page.asks_something() {
        0
    } else if page.task.is_none() && page.problem.mode.rules().is_map {
        1
    } else {
        rows.len().max(1)
    }
}

impl Reveal {
    /// How many presses have been made, as far as they count on this answer.
    fn pressed(self, page: &Page, rows: &[Row]) -> usize {
        match self {
            Self::Nothing => 0,
            Self::Rows(count) => count.min(presses(page, rows)),
            Self::Everything => presses(page, rows),
        }
    }

    pub fn is_complete(self, page: &Page, rows: &[Row]) -> bool {
        self.pressed(page, rows) == presses(page, rows)
    }

    /// `None` if nothing is left to reveal.
    pub fn more(self, page: &Page, rows: &[Row]) -> Option<Self> {
        let pressed = self.pressed(page, rows);
        match presses(page, rows) - pressed {
            0 => None,
            1 => Some(Self::Everything),
            _ => Some(Self::Rows(pressed + 1)),
        }
    }

    /// `None` if nothing is left to hide.
    pub fn less(self, page: &Page, rows: &[Row]) -> Option<Self> {
        match self.pressed(page, rows) {
            0 => None,
            1 => Some(Self::Nothing),
            pressed => Some(Self::Rows(pressed - 1)),
        }
    }

    /// The rows to draw on the board, or `None` while the answer is hidden.
    pub fn drawn<'a>(self, page: &Page, rows: &'a [Row<'a>]) -> Option<&'a [Row<'a>]> {
        if self == Self::Nothing {
            None
        } else if self.is_complete(page, rows) {
            Some(rows)
        } else {
            Some(&rows[..self.pressed(page, rows)])
        }
    }

    /// The rows to put into words, the newest first. A map speaks for itself.
    pub fn told<'a>(self, page: &Page, rows: &'a [Row<'a>]) -> Vec<Row<'a>> {
        if presses(page, rows) < rows.len() && rows.len() > 1 {
            return Vec::new();
        }
        let drawn = self.drawn(page, rows).unwrap_or_default();
        drawn.iter().rev().take(SENTENCES_KEPT).copied().collect()
    }
}

impl Page {
    /// Moves a piece in front of a class. The exercise no longer applies, and the mode answers.
    pub fn what_if(&mut self, piece: Piece, from: Option<Square>, to: Option<Square>) {
        if from != to {
            self.problem.carry(piece, from, to);
            self.task = None;
        }
    }

    /// The move that a piece put down there would make, if it is legal. A pawn becomes a queen.
    pub fn legal_move_by_hand(&self, from: Square, to: Square) -> Option<Move> {
        let position = self.position();
        let mv = position
            .promotions(from, to)
            .first()
            .copied()
            .unwrap_or(position.move_by_hand(from, to));
        Board::for_play(position).is_legal(mv).then_some(mv)
    }

    /// As [`Self::what_if`], for a legal move.
    pub fn play_in_place(&mut self, mv: Move) {
        let mut board = Board::for_play(self.position());
        self.problem.focus = self
            .problem
            .focus
            .and_then(|square| board.square_after(mv, square));
        board.play(mv);
        self.problem.position = board.position();
        self.marks.clear();
        self.task = None;
    }
}
