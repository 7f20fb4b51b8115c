//! Forced mates, found exactly: no move is left out.

use super::move_queue::MoveQueue;
use super::node::Inner;
use super::search_board::SearchBoard;
use super::{Child, Node, Search};
use crate::chess::Move;

/// In moves.
pub const LONGEST_FORCED_MATE: usize = 3;

impl Search {
    /// Whether the side to move can force mate in at most this many moves.
    pub fn mates_in(&mut self, node: &Node, moves: usize) -> bool {
        match node.inner.clone() {
            Inner::Chessboard(mut board) => self.can_mate(&mut board, moves),
            Inner::AnyBoard(mut board) => self.can_mate(&mut board, moves),
        }
    }

    /// Whether a move forces mate in at most this many moves, itself included.
    pub fn move_mates_in(&mut self, child: &Child, moves: usize) -> bool {
        self.is_mated_in(&child.node, moves - 1)
    }

    /// Whether the side to move is mated, or will be within so many of the other's moves.
    pub(super) fn is_mated_in(&mut self, node: &Node, moves: usize) -> bool {
        match node.inner.clone() {
            Inner::Chessboard(mut board) => self.is_lost(&mut board, moves),
            Inner::AnyBoard(mut board) => self.is_lost(&mut board, moves),
        }
    }

    /// The fewest moves in which the side to move mates, if that is at most `longest`.
    pub fn shortest_mate(&mut self, node: &Node, longest: usize) -> Option<usize> {
        (1..=longest).find(|&moves| self.mates_in(node, moves))
    }

    /// As [`Self::shortest_mate`], beginning with this move.
    pub fn shortest_mate_with(&mut self, child: &Child, longest: usize) -> Option<usize> {
        (1..=longest).find(|&moves| self.move_mates_in(child, moves))
    }

    /// The shortest forced mate for the side to move, against the longest defence.
    pub fn forced_mate(&mut self, node: &Node) -> Option<Vec<Move>> {
        let moves = self.shortest_mate(node, LONGEST_FORCED_MATE)?;
        self.line_to_mate(node, moves)
    }

    /// It begins with a check, if one will do.
    fn line_to_mate(&mut self, node: &Node, moves: usize) -> Option<Vec<Move>> {
        let mut children = self.children(node);
        children.sort_by_key(|child| !child.node.in_check());
        let first = children
            .iter()
            .find(|child| self.move_mates_in(child, moves))?;
        self.mating_line(first, moves)
    }

    /// A mate that this move forces in at most `moves`: the quickest, against the longest defence.
    pub fn mating_line(&mut self, first: &Child, moves: usize) -> Option<Vec<Move>> {
        let mut longest: Option<(usize, Child)> = None;
        for reply in self.children(&first.node) {
            let needed = self.shortest_mate(&reply.node, moves - 1)?;
            if longest.as_ref().is_none_or(|(most, _)| needed > *most) {
                longest = Some((needed, reply));
            }
        }
        let mut line = vec![first.mv];
        if let Some((needed, reply)) = longest {
            line.push(reply.mv);
            line.extend(self.line_to_mate(&reply.node, needed)?);
        }
        Some(line)
    }

    fn can_mate<B: SearchBoard>(&mut self, board: &mut B, moves_left: usize) -> bool {
        if moves_left == 0 || self.is_stopped() {
            return false;
        }
        let moves = board.moves(&mut self.budget);
        // Checks first. The last move must be one.
        for &mv in moves.iter() {
            if board.may_check(mv, &mut self.budget) && self.mates_with(board, mv, moves_left) {
                return true;
            }
        }
        if moves_left > 1 {
            for &mv in moves.iter() {
                if !board.may_check(mv, &mut self.budget) && self.mates_with(board, mv, moves_left)
                {
                    return true;
                }
            }
        }
        false
    }

    #[inline]
    fn mates_with<B: SearchBoard>(&mut self, board: &B, mv: B::Move, moves_left: usize) -> bool {
        if self.is_stopped() {
            return false;
        }
        let mut next = board.after(mv, &mut self.budget);
        self.is_lost(&mut next, moves_left - 1)
    }

    fn is_lost<B: SearchBoard>(&mut self, board: &mut B, moves_left: usize) -> bool {
        if !board.has_king() {
            return false;
        }
        if moves_left == 0 {
            return board.is_mated(&mut self.budget) && !self.is_stopped();
        }
        let replies = board.moves(&mut self.budget);
        if replies.is_empty() {
            return board.in_check() && !self.is_stopped();
        }
        // The defence that held last time mostly holds again, and then no others need be ranked.
        let is_killer = |reply: &&B::Move| self.memory.is_killer(B::move_id(**reply), moves_left);
        if moves_left == 1
            && let Some(&killer) = replies.iter().find(is_killer)
        {
            let mut next = board.after(killer, &mut self.budget);
            if !self.can_mate(&mut next, moves_left) {
                return false;
            }
        }
        let mut queue = MoveQueue::default();
        for (index, &reply) in replies.iter().enumerate() {
            // After a check the attacker has few moves, so it is the quickest defence to confirm.
            if moves_left > 1 && board.may_check(reply, &mut self.budget) {
                queue.push_first(index);
            } else if board.prize(reply) > 0 {
                queue.push_capture(index, board.prize(reply), board.mover_value(reply));
            } else {
                let score = self.memory.score(B::move_id(reply), moves_left);
                queue.push_quiet(index, score);
            }
        }
        while let Some(index) = queue.pop_best() {
            let mut next = board.after(replies[index], &mut self.budget);
            if !self.can_mate(&mut next, moves_left) {
                self.memory.remember(B::move_id(replies[index]), moves_left);
                return false;
            }
        }
        true
    }
}
