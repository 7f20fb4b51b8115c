//! Routes, by breadth-first search.

use std::collections::BTreeSet;

use forkboard::internals::chess::{Area, Move, Piece, Role, Square};
use forkboard::internals::modes::Problem;

use super::Slow;

/// A route part of the way. It copies the board for each move, so the board must be tiny.
#[derive(Clone)]
pub struct RouteState {
    board: Slow,
    at: Square,
    stars_left: Vec<Square>,
    safe_only: bool,
}

impl RouteState {
    pub fn new(problem: &Problem) -> Self {
        Self {
            board: Slow::new(&problem.position),
            at: problem.focus.unwrap(),
            stars_left: problem.stars.clone(),
            safe_only: problem.safe_only,
        }
    }

    pub fn moves(&self) -> Vec<Move> {
        let mut moves = self.board.moves_from(self.at);
        moves.retain(|mv| self.board.is_empty(mv.to) || self.stars_left.contains(&mv.to));
        if self.safe_only {
            moves.retain(|&mv| !self.board.after(mv).is_attacked(mv.to));
        }
        moves
    }

    pub fn after(&self, mv: Move) -> Self {
        let mut stars_left = self.stars_left.clone();
        stars_left.retain(|&star| star != mv.to);
        Self {
            board: self.board.after(mv),
            at: mv.to,
            stars_left,
            safe_only: self.safe_only,
        }
    }

    pub fn fewest_moves(&self) -> Option<usize> {
        let mut seen = BTreeSet::new();
        let mut wave = vec![self.clone()];
        let mut moves = 0;
        while !wave.is_empty() {
            if wave.iter().any(|state| state.stars_left.is_empty()) {
                return Some(moves);
            }
            let mut next_wave = Vec::new();
            for state in &wave {
                for mv in state.moves() {
                    let next = state.after(mv);
                    let role = next.board.pieces[&next.at].role;
                    if seen.insert((next.at, role, next.stars_left.clone())) {
                        next_wave.push(next);
                    }
                }
            }
            wave = next_wave;
            moves += 1;
        }
        None
    }

    /// The first moves of all the shortest routes.
    pub fn right_moves(&self) -> Vec<Move> {
        let Some(fewest) = self.fewest_moves() else {
            return Vec::new();
        };
        let mut moves = self.moves();
        moves.retain(|&mv| self.after(mv).fewest_moves() == Some(fewest - 1));
        moves
    }
}

/// A route to one goal by any piece but a pawn, inside a window of a large board.
pub struct Walk {
    /// Without the walking piece.
    others: Slow,
    window: Area,
    piece: Piece,
    start: Square,
    goal: Square,
    safe_only: bool,
}

impl Walk {
    pub fn new(problem: &Problem, window: Area) -> Self {
        let board = Slow::new(&problem.position);
        let start = problem.focus.unwrap();
        Self {
            others: board.without(start),
            window,
            piece: board.pieces[&start],
            start,
            goal: problem.stars[0],
            safe_only: problem.safe_only,
        }
    }

    pub fn fewest_moves(&self) -> Option<usize> {
        self.fewest_moves_to(|square| square == self.goal)
    }

    /// Whether neither the piece nor its goal is shut in: each has a way to the window's rim.
    pub fn is_open_at_both_ends(&self) -> bool {
        if self.piece.role == Role::Bishop && self.start.is_dark() != self.goal.is_dark() {
            return false;
        }
        let from_the_goal = Self {
            others: self.others.without(self.goal),
            start: self.goal,
            ..*self
        };
        self.may_stop_on(self.goal) && self.reaches_the_rim() && from_the_goal.reaches_the_rim()
    }

    fn reaches_the_rim(&self) -> bool {
        // The rim is as wide as a knight's jump.
        let inside = self.window.expand(-2);
        let moves = self.fewest_moves_to(|square| !inside.contains(square));
        moves.is_some()
    }

    fn fewest_moves_to(&self, is_end: impl Fn(Square) -> bool) -> Option<usize> {
        let mut unseen: Vec<Square> = self.window.squares().collect();
        let mut wave = vec![self.start];
        let mut moves = 0;
        while !wave.is_empty() {
            if wave.iter().any(|&square| is_end(square)) {
                return Some(moves);
            }
            let mut next_wave = Vec::new();
            let mut still_unseen = Vec::new();
            for to in unseen {
                if !self.is_one_move_from(&wave, to) {
                    still_unseen.push(to);
                } else if self.may_stop_on(to) {
                    next_wave.push(to);
                }
            }
            wave = next_wave;
            unseen = still_unseen;
            moves += 1;
        }
        None
    }

    fn is_one_move_from(&self, wave: &[Square], to: Square) -> bool {
        wave.iter()
            .any(|&from| self.others.would_attack(self.piece, from, to))
    }

    fn may_stop_on(&self, square: Square) -> bool {
        let us = self.piece.color;
        let mut board = self.others.clone();
        if let Some(taken) = board.pieces.insert(square, self.piece)
            && (square != self.goal || taken.color == us || taken.role == Role::King)
        {
            return false;
        }
        if self.safe_only && board.is_attacked(square) {
            return false;
        }
        !board.in_check(us)
    }
}
