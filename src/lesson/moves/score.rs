//! A tree as it is written down: moves with their numbers, and brackets round the side lines.

use super::replay::Replay;
use super::{MoveTree, NodeId, START};
use crate::lesson::Page;
use crate::words::spelled;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ScoreToken {
    Open,
    Close,
    Move(WrittenMove),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WrittenMove {
    pub node: NodeId,
    /// `12. Nf3`, in English letters. Black's move has its number only after a break.
    pub text: String,
}

/// A line whose bracket is still open.
#[derive(Copy, Clone)]
struct OpenLine {
    first: NodeId,
    last: NodeId,
}

impl OpenLine {
    /// Whether `node` stands in for the line's last move, inside this line's brackets.
    fn holds_alternative(self, node: NodeId, tree: &MoveTree) -> bool {
        let is_over = self.first == self.last && tree.first_child(self.last).is_none();
        tree[node].parent == tree[self.last].parent && !is_over
    }
}

impl Page {
    pub fn score(&self) -> Vec<ScoreToken> {
        let tree = &self.moves;
        let mut replay = Replay::new(self);
        let mut tokens = Vec::with_capacity(tree.move_count());
        let mut lines = vec![OpenLine {
            first: START,
            last: START,
        }];
        for node in 1..=tree.move_count() {
            find_line(tree, node, &mut lines, &mut tokens);
            let follows_a_break = match tokens.last() {
                Some(ScoreToken::Move(last)) => tree[last.node].annotation().is_more_than_signs(),
                _ => true,
            };
            let board = replay.go_to(tree[node].parent);
            let mut text = tree[node].san(board);
            if follows_a_break
                || !tree[node].annotation().before.is_empty()
                || board.turn().is_white()
            {
                text = format!("{} {text}", board.move_number());
            }
            tokens.push(ScoreToken::Move(WrittenMove { node, text }));
        }
        tokens.resize(tokens.len() + lines.len() - 1, ScoreToken::Close);
        tokens
    }

    /// `12... Nf6!?`.
    pub fn move_name(&self, node: NodeId) -> String {
        self.bare_move_name(node) + &self.moves[node].annotation().signs_as_shown()
    }

    /// `12... Nf6`.
    pub fn bare_move_name(&self, node: NodeId) -> String {
        let mv = &self.moves[node];
        let mut board = self.board_at(mv.parent);
        format!("{} {}", board.move_number(), spelled(&mv.san(&mut board)))
    }

    /// The last few moves that lead to a node: `… 11. Bc4 Nf6 12. Ng5`.
    pub fn moves_leading_to(&self, node: NodeId, most: usize) -> String {
        let path = self.moves.path_to(node);
        // To leave out one move would save nothing.
        let left_out = if path.len() > most + 1 {
            path.len() - most
        } else {
            0
        };
        let shown = &path[left_out..];
        let mut words = Vec::new();
        if left_out > 0 {
            words.push("…".to_string());
        }
        let mut replay = Replay::new(self);
        for &step in shown {
            let mv = &self.moves[step];
            let board = replay.go_to(mv.parent);
            let text = spelled(&mv.san(board)) + &mv.annotation().signs_as_shown();
            if step == shown[0] || board.turn().is_white() {
                // A line never breaks between a number and its move.
                words.push(format!("{}\u{a0}{text}", board.move_number()));
            } else {
                words.push(text);
            }
        }
        words.join(" ")
    }
}

/// Closes and opens brackets until the innermost line is the one that `node` belongs to.
fn find_line(
    tree: &MoveTree,
    node: NodeId,
    lines: &mut Vec<OpenLine>,
    tokens: &mut Vec<ScoreToken>,
) {
    loop {
        let innermost = lines.len() - 1;
        let line = &mut lines[innermost];
        if tree[node].parent == line.last {
            line.last = node;
            return;
        }
        if innermost == 0 || line.holds_alternative(node, tree) {
            tokens.push(ScoreToken::Open);
            lines.push(OpenLine {
                first: node,
                last: node,
            });
            return;
        }
        tokens.push(ScoreToken::Close);
        lines.pop();
    }
}
