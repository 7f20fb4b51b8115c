//! A position set up for the search, on the quickest board that can hold it.

use std::cmp::Reverse;

use shakmaty::{Chess, Position as _};

use super::search_board::SearchBoard;
use crate::chess::{Board, Color, Move, Role, value};

#[derive(Clone)]
pub struct Node {
    pub(super) inner: Inner,
    /// How many pawns' worth the side to move is ahead.
    pub material: i32,
}

#[derive(Clone)]
pub(super) enum Inner {
    Chessboard(Chess),
    AnyBoard(Board),
}

/// A move, and where it leads.
#[derive(Clone)]
pub struct Child {
    pub mv: Move,
    /// What it takes, and what a pawn gains by promoting.
    pub prize: i32,
    pub node: Node,
}

impl Node {
    pub fn new(board: &Board) -> Self {
        let position = board.position();
        let mut material = 0;
        for &(_, piece) in position.pieces() {
            if piece.role != Role::King {
                let sign = if piece.color == board.turn() { 1 } else { -1 };
                material += sign * value(piece.role);
            }
        }
        let inner = match position.chess() {
            Some(chess) => Inner::Chessboard(chess),
            None => Inner::AnyBoard(board.clone()),
        };
        Self { inner, material }
    }

    pub fn turn(&self) -> Color {
        match &self.inner {
            Inner::Chessboard(chess) => chess.turn(),
            Inner::AnyBoard(board) => board.turn(),
        }
    }

    pub fn in_check(&self) -> bool {
        match &self.inner {
            Inner::Chessboard(chess) => chess.in_check(),
            Inner::AnyBoard(board) => SearchBoard::in_check(board),
        }
    }

    pub fn is_legal_chess(&self) -> bool {
        matches!(self.inner, Inner::Chessboard(_))
    }

    /// Legal chess, with only kings and pawns.
    pub(super) fn is_pawn_ending(&self) -> bool {
        let Inner::Chessboard(chess) = &self.inner else {
            return false;
        };
        let board = chess.board();
        board.occupied() == board.kings() | board.pawns()
    }

    pub(super) fn has_king(&self) -> bool {
        match &self.inner {
            Inner::Chessboard(chess) => chess.has_king(),
            Inner::AnyBoard(board) => board.has_king(),
        }
    }

    /// `None` if the move is not legal.
    pub fn child(&self, mv: Move) -> Option<Child> {
        let mut no_limit = i64::MAX;
        match &self.inner {
            Inner::Chessboard(chess) => {
                let legal = chess
                    .legal_moves()
                    .into_iter()
                    .find(|&legal| Move::from(legal) == mv)?;
                Some(self.child_on(chess, legal, Inner::Chessboard, &mut no_limit))
            }
            Inner::AnyBoard(board) if board.clone().is_legal(mv) => {
                Some(self.child_on(board, mv, Inner::AnyBoard, &mut no_limit))
            }
            Inner::AnyBoard(_) => None,
        }
    }

    /// The biggest prize first, won by the cheapest piece.
    pub(super) fn children(&self, budget: &mut i64) -> Vec<Child> {
        match &self.inner {
            Inner::Chessboard(chess) => self.children_on(chess, Inner::Chessboard, budget),
            Inner::AnyBoard(board) => self.children_on(board, Inner::AnyBoard, budget),
        }
    }

    fn children_on<B: SearchBoard>(
        &self,
        board: &B,
        inner: fn(B) -> Inner,
        budget: &mut i64,
    ) -> Vec<Child> {
        let mut moves = board.clone().moves(budget).to_vec();
        moves.sort_by_cached_key(|&mv| (Reverse(board.prize(mv)), board.mover_value(mv)));
        let mut children = Vec::with_capacity(moves.len());
        for mv in moves {
            if *budget >= 0 {
                children.push(self.child_on(board, mv, inner, budget));
            }
        }
        children
    }

    fn child_on<B: SearchBoard>(
        &self,
        board: &B,
        mv: B::Move,
        inner: fn(B) -> Inner,
        budget: &mut i64,
    ) -> Child {
        let prize = board.prize(mv);
        let node = Self {
            inner: inner(board.after(mv, budget)),
            material: -(self.material + prize),
        };
        Child {
            mv: mv.into(),
            prize,
            node,
        }
    }
}
