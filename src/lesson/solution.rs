//! A page's moves as the solution of an exercise: the pupil's moves and the replies in turn.

use super::{NodeId, Page, START, Task};
use crate::chess::{Board, Move, Square};
use crate::modes::sketch::{Figure, Sketch};
use crate::modes::{Finding, Problem, Row};
use crate::words::{Message, Value, a_move, message};

/// For each right first move. They are listed and printed, so more would help nobody.
const MOST_LINES: usize = 16;

/// Never empty.
#[derive(Debug)]
pub struct StoredLine(pub Vec<Move>);

impl Finding for StoredLine {
    fn kind(&self) -> &'static str {
        "line"
    }

    fn moves(&self) -> &[Move] {
        &self.0
    }

    fn targets(&self) -> Vec<Square> {
        Vec::new()
    }

    fn sentence(&self, problem: &Problem, _: Row) -> Message {
        let notation = Board::for_play(&problem.position).san_line(&self.0);
        message!(
            "stored-line",
            mv = a_move(&problem.position, self.0[0]),
            notation = Value::Notation(notation)
        )
    }

    fn draw(&self, _: &Problem, _: Row, _alone: bool, sketch: &mut Sketch) {
        sketch.add(Figure::Play(self.0.clone()));
    }
}

impl Page {
    /// The node at which the pupil takes over.
    pub fn exercise_start(&self) -> NodeId {
        let mut nodes = self.moves.nodes().iter();
        nodes
            .position(|node| node.is_annotated() && node.annotation().starts_exercise)
            .unwrap_or(START)
    }

    pub fn has_stored_solution(&self) -> bool {
        self.moves.first_child(self.exercise_start()).is_some()
    }

    /// The exercise as the pupil meets it: it begins where they take over.
    pub fn into_posed(self) -> Self {
        let start = self.exercise_start();
        if start == START {
            return self;
        }
        let there = self.at(start);
        Self {
            note: format!("{}\n{}", self.note, there.note).trim().into(),
            problem: there.problem,
            marks: there.marks,
            moves: self.moves.subtree(start),
            ..self
        }
    }

    /// Whether, in an exercise, this is a move that the pupil might try.
    pub fn is_pupils_move(&self, node: NodeId) -> bool {
        if self.task != Some(Task::Play) {
            return false;
        }
        let start = self.exercise_start();
        let mut depth = 0;
        let mut above = node;
        while above > start {
            above = self.moves[above].parent;
            depth += 1;
            let annotation = self.moves[above].annotation();
            if above > start && (annotation.is_wrong || annotation.ends_exercise) {
                return false;
            }
        }
        above == start && depth % 2 == 1
    }

    /// The moves that the solution goes on with after a node. A wrong try is not among them.
    pub fn solution_moves(&self, node: NodeId) -> Vec<NodeId> {
        if self.moves[node].annotation().ends_exercise {
            return Vec::new();
        }
        self.moves
            .children(node)
            .filter(|&child| !self.moves[child].annotation().is_wrong)
            .collect()
    }

    /// The right lines from a node at which the pupil is to move, the main one first.
    pub fn right_lines(&self, from: NodeId) -> Vec<Vec<Move>> {
        let mut lines = Vec::new();
        for first in self.solution_moves(from) {
            let limit = lines.len() + MOST_LINES;
            let mut line = Vec::new();
            // Each with the length of the line before it.
            let mut waiting = vec![(first, 0)];
            while lines.len() < limit
                && let Some((node, length)) = waiting.pop()
            {
                line.truncate(length);
                line.extend(self.moves[node].mv);
                // A line of plain moves cannot go on past a pass.
                let next = if line.len() > length {
                    self.solution_moves(node)
                } else {
                    Vec::new()
                };
                if next.is_empty() && !line.is_empty() {
                    lines.push(line.clone());
                }
                for &child in next.iter().rev() {
                    waiting.push((child, line.len()));
                }
            }
        }
        lines
    }

    /// How many moves the pupil needs for mate, if every line ends in it.
    pub fn moves_to_mate(&self) -> Option<usize> {
        let start = self.start_board();
        let mut longest = None;
        for line in self.right_lines(START) {
            let mut board = start.clone();
            for &mv in &line {
                board.play(mv);
            }
            if line.len().is_multiple_of(2) || !board.is_mate() {
                return None;
            }
            longest = longest.max(Some(line.len().div_ceil(2)));
        }
        longest
    }
}
