//! A question put to the solver.

use super::Mode;
use crate::chess::{Color, Move, Piece, Position, Square};

pub const MAX_STARS: usize = 12;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    pub position: Position,
    pub mode: Mode,
    /// The piece that `attack-all` finds squares for.
    pub attacker: Piece,
    /// The piece chosen for `captures` and `route`.
    pub focus: Option<Square>,
    /// What a route collects. A single star is its goal.
    pub stars: Vec<Square>,
    pub safe_only: bool,
}

impl Problem {
    pub fn new(position: Position, mode: Mode) -> Self {
        Self {
            position,
            mode,
            attacker: Color::White.knight(),
            focus: None,
            stars: Vec::new(),
            safe_only: false,
        }
    }

    /// The chosen piece; failing that the only white rook, or for a route the only white piece.
    pub fn in_focus(&self) -> Option<(Square, Piece)> {
        let chosen = self
            .focus
            .and_then(|square| Some((square, self.position.at(square)?)));
        let only = |fits: fn(Piece) -> bool| {
            let mut found = self
                .position
                .pieces()
                .iter()
                .copied()
                .filter(|&(_, piece)| fits(piece));
            found.next().filter(|_| found.next().is_none())
        };
        chosen
            .or_else(|| only(|piece| piece == Color::White.rook()))
            .or_else(|| only(|piece| piece.color.is_white()).filter(|_| self.mode == Mode::Route))
    }

    /// Carries a piece from a square, or from the palette, to a square, or off the board. The focus goes with it.
    pub fn carry(&mut self, piece: Piece, from: Option<Square>, to: Option<Square>) {
        if from == to {
            return;
        }
        if from.is_some() && self.focus == from {
            self.focus = to;
        } else if self.focus == to {
            self.focus = None;
        }
        if let Some(from) = from {
            self.position.set(from, None);
        }
        if let Some(to) = to {
            self.position.set(to, Some(piece));
        }
    }

    /// What is left of a route after one of its moves.
    pub fn after_route_move(&self, step: Move) -> Self {
        let mut next = self.clone();
        if let Some(piece) = self.position.at(step.from) {
            next.carry(
                step.promotion.unwrap_or(piece.role).of(piece.color),
                Some(step.from),
                Some(step.to),
            );
        }
        next.focus = Some(step.to);
        next.stars
            .retain(|&star| star != step.to && star != step.from);
        next
    }
}
