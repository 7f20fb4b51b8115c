//! A question put to the solver, and the one function that answers it.

use super::{Answer, Remark};
use crate::chess::{Board, Color, Move, Piece, Position, Square};
use crate::modes::Mode;
use crate::words::{Message, message, piece_on, the_piece};

pub const MAX_STARS: usize = 12;
/// Looks along a line that one answer may cost before its search is stopped: a second or two.
pub const FULL_BUDGET: i64 = 40_000_000;
/// A task's words are worked out in each frame.
pub const WORDING_BUDGET: i64 = FULL_BUDGET / 400;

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

pub fn solve(problem: &Problem) -> Answer {
    solve_within(problem, FULL_BUDGET)
}

/// An answer that needs more than `budget` comes back as [`Remark::Stopped`], with no findings.
pub fn solve_within(problem: &Problem, budget: i64) -> Answer {
    let position = &problem.position;
    let lists_moves = problem.mode.lists_moves();
    if lists_moves && !position.bounds().is_small() {
        return Remark::BoardTooLarge.into();
    }
    let mut board = if lists_moves {
        Board::for_play(position)
    } else {
        Board::new(position)
    };
    board.set_budget(budget);
    let mut answer = (problem.mode.rules().solve)(&mut board, problem);
    if board.is_spent() {
        return Remark::Stopped.into();
    }
    answer.turn_swapped = lists_moves && board.turn() != position.turn();
    answer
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

    pub fn in_mode(&self, mode: Mode) -> Self {
        Self {
            mode,
            ..self.clone()
        }
    }

    /// If only the other side is in check, the turn is read as theirs.
    pub fn side_to_move(&self) -> Color {
        Board::for_play(&self.position).turn()
    }

    /// What the mode asks, in plain words.
    pub fn question(&self) -> Message {
        (self.mode.rules().question)(self)
    }

    /// The chosen piece; failing that the only white rook, or for a route the only white piece.
    pub fn in_focus(&self) -> Option<(Square, Piece)> {
        if let Some(square) = self.focus
            && let Some(piece) = self.position.at(square)
        {
            return Some((square, piece));
        }
        let rook = self.the_only(|piece| piece == Color::White.rook());
        if rook.is_none() && self.mode.has_stars() {
            return self.the_only(|piece| piece.color.is_white());
        }
        rook
    }

    fn the_only(&self, fits: fn(Piece) -> bool) -> Option<(Square, Piece)> {
        let mut fitting = self
            .position
            .pieces()
            .iter()
            .filter(|&&(_, piece)| fits(piece));
        match (fitting.next(), fitting.next()) {
            (Some(&only), None) => Some(only),
            _ => None,
        }
    }

    /// The piece in focus, as a question names it.
    pub fn focus_in_question(&self) -> Message {
        match self.in_focus() {
            Some((square, _)) => the_piece(&self.position, square),
            None => message!("piece-any"),
        }
    }

    /// The piece in focus, as a task names it: with its square if either side has another.
    pub fn focus_in_task(&self) -> Message {
        let Some((square, piece)) = self.in_focus() else {
            return message!("piece-unknown");
        };
        let pieces = self.position.pieces();
        if pieces
            .iter()
            .any(|&(at, other)| at != square && other.role == piece.role)
        {
            piece_on(&self.position, square)
        } else {
            the_piece(&self.position, square)
        }
    }

    /// Carries a piece from a square, or from the palette, to a square, or off the board.
    /// The focus goes with it.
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
    pub fn after_route_move(&self, mv: Move) -> Self {
        let mut next = self.clone();
        if let Some(piece) = self.position.at(mv.from) {
            let role = mv.promotion.unwrap_or(piece.role);
            next.carry(role.of(piece.color), Some(mv.from), Some(mv.to));
        }
        next.focus = Some(mv.to);
        next.stars.retain(|&star| star != mv.to && star != mv.from);
        next
    }
}
