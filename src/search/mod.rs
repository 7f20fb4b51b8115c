//! Looking ahead. One search counts material, in pawns, and sees mates, on any small board. Every
//! line that is shown comes from it.
//!
//! It counts its work, not time, so its answers repeat.

mod alpha_beta;
mod any_board;
mod chessboard;
mod computer;
mod confirmation;
mod evaluation;
mod mate;
mod move_queue;
mod node;
mod outcome;
mod positional;
mod search_board;
mod spoils;
mod table;
mod window;

pub use alpha_beta::{MATE, is_mate_value};
pub use computer::{Strength, computer_move, forced_winner};
pub use mate::LONGEST_FORCED_MATE;
pub use node::{Child, Node};
pub use outcome::Outcome;
pub use positional::PositionalSearch;
pub use spoils::{Spoils, Taken};

use self::node::Inner;
use self::table::{MoveMemory, Table};
use crate::chess::{Board, Move};

/// Plies after a move: a glance to sift, and a look to be sure. Captures are followed beyond them.
pub const GLANCE: i32 = 2;
pub const LOOK: i32 = 4;
/// For what is in doubt after a look.
pub const SECOND_LOOK: i32 = LOOK + 1;
/// A win, a threat or a mistake is at least this many pawns.
pub const WIN: i32 = 2;

pub struct Search {
    table: Table,
    memory: MoveMemory,
    /// In looks along a line, as a [`Board`] counts them.
    budget: i64,
    is_hasty: bool,
}

impl Search {
    pub fn new(budget: i64) -> Self {
        Self {
            table: Table::default(),
            memory: MoveMemory::default(),
            budget,
            is_hasty: false,
        }
    }

    /// A hasty search is quicker: it follows checks less far, and near its horizon it sees only
    /// threats to take something.
    pub fn set_hasty(&mut self, is_hasty: bool) {
        self.is_hasty = is_hasty;
    }

    /// Searches a board's position out of that board's budget.
    pub fn on<T>(board: &Board, work: impl FnOnce(&mut Self, &Node) -> T) -> T {
        let mut search = Self::new(board.budget());
        let result = work(&mut search, &Node::new(board));
        board.set_budget(search.budget);
        result
    }

    /// It ran out of budget, so what it says means nothing.
    pub fn is_stopped(&self) -> bool {
        self.budget < 0
    }

    /// For the next question. What it has learnt stays.
    pub fn set_budget(&mut self, looks: i64) {
        self.budget = looks;
    }

    /// Gives some work only a part of the budget. `None` if that was not enough.
    pub fn within<T>(&mut self, looks: i64, work: impl FnOnce(&mut Self) -> T) -> Option<T> {
        let set_aside = (self.budget - looks).max(0);
        self.budget -= set_aside;
        let result = work(self);
        let was_stopped = self.is_stopped();
        self.budget += set_aside;
        if was_stopped { None } else { Some(result) }
    }

    /// The moves at a node, in the order that a person would try them.
    pub fn children(&mut self, node: &Node) -> Vec<Child> {
        node.children(&mut self.budget)
    }

    /// A bound on the node's value: at least `beta` if the side to move reaches that, or else less.
    fn bound(&mut self, node: &Node, depth: i32, beta: i32) -> i32 {
        match node.inner.clone() {
            Inner::Chessboard(mut board) => {
                self.alpha_beta(&mut board, node.material, depth, 0, beta)
            }
            Inner::AnyBoard(mut board) => {
                self.alpha_beta(&mut board, node.material, depth, 0, beta)
            }
        }
    }

    /// Whether the side to move can get this much material, or more.
    pub fn reaches(&mut self, node: &Node, depth: i32, value: i32) -> bool {
        self.bound(node, depth, value) >= value
    }

    /// Whether a move gets its side this much, with `depth` more plies after it.
    pub fn move_reaches(&mut self, child: &Child, depth: i32, value: i32) -> bool {
        let theirs = alpha_beta::from_parent(-value + 1);
        !self.reaches(&child.node, depth, theirs)
    }

    /// Whether a move other than `best` gets its side this much.
    pub fn has_rival(&mut self, children: &[Child], best: Move, depth: i32, value: i32) -> bool {
        children
            .iter()
            .any(|child| child.mv != best && self.move_reaches(child, depth, value))
    }

    /// Whether a move gets at least `enough` without mating, and every other does clearly worse.
    pub fn is_clearly_best(
        &mut self,
        children: &[Child],
        best: &Child,
        depth: i32,
        enough: i32,
    ) -> bool {
        let value = self.move_value(best, depth);
        value >= enough
            && !is_mate_value(value)
            && !self.has_rival(children, best.mv, depth, value - WIN + 1)
    }

    /// The index of the best of these moves, if it gets at least `enough`. Of equals, the first.
    pub fn best_move(&mut self, children: &[Child], depth: i32, mut enough: i32) -> Option<usize> {
        let mut best = None;
        for (index, child) in children.iter().enumerate() {
            if self.move_reaches(child, depth, enough) {
                best = Some(index);
                enough = self.move_value(child, depth).max(enough) + 1;
            }
        }
        best
    }

    /// The material that the side to move ends up with, or a mate's value.
    pub fn value(&mut self, node: &Node, depth: i32) -> i32 {
        self.value_near(node, depth, node.material)
    }

    /// Narrows the value down with yes-or-no searches (MTD(f)). A good guess needs only two.
    pub fn value_near(&mut self, node: &Node, depth: i32, guess: i32) -> i32 {
        let mut lowest = -MATE;
        let mut highest = MATE;
        let mut value = guess;
        while lowest < highest && !self.is_stopped() {
            let beta = value.clamp(lowest + 1, highest);
            value = self.bound(node, depth, beta).clamp(lowest, highest);
            if value >= beta {
                lowest = value;
            } else {
                highest = value;
            }
        }
        value
    }

    /// The value of a move for the side that makes it.
    pub fn move_value(&mut self, child: &Child, depth: i32) -> i32 {
        -alpha_beta::for_parent(self.value(&child.node, depth))
    }
}
