//! Playing, promoting, deleting and judging a page's moves.

use super::replay::Replay;
use super::{MoveTree, Node, NodeId, START, Sign};
use crate::chess::{Board, CastlingRights, Move, Position};
use crate::lesson::{Page, Task};
use crate::modes::{Mode, Subject, illegal_move, solve};
use crate::words::{Message, message};

/// On one page, side lines included.
pub const MAX_MOVES: usize = 50_000;

impl Page {
    /// The position in which a piece can be picked up at a node, with its side to move. That is
    /// either side before the first move, and the same side again if the other has no pieces.
    pub fn position_for(&self, node: NodeId, mv: Move) -> Position {
        let mut position = self.board_at(node).position();
        if let Some(piece) = position.at(mv.from) {
            let is_alone = position
                .pieces()
                .iter()
                .all(|(_, other)| other.color == piece.color);
            let may_begin =
                !self.moves.has_moves() && !Board::new(&position).in_check(!piece.color);
            if piece.color != position.turn() && (is_alone || may_begin) {
                position.set_turn(piece.color);
            }
        }
        position
    }

    /// Plays a move after a node, as a side line if another follows already. Returns its node, or
    /// why it is not allowed.
    pub fn play(&mut self, mut node: NodeId, mv: Move) -> Result<NodeId, Message> {
        if self.moves.move_count() + 2 > MAX_MOVES {
            return Err(message!("limit-moves", limit = MAX_MOVES));
        }
        let position = self.position_for(node, mv);
        let mut board = Board::new(&position);
        if !board.is_legal(mv) {
            return match self.with_castling_allowed(node, mv) {
                Some(page) => {
                    *self = page;
                    self.play(node, mv)
                }
                None => Err(illegal_move(&mut board, mv).reason),
            };
        }
        if position.turn() != self.board_at(node).turn() {
            if self.moves.has_moves() {
                node = self.moves.add(node, None);
            } else {
                self.problem.position.set_turn(position.turn());
            }
        }
        if !self.moves.has_moves() {
            self.drop_idle_mode();
        }
        let is_an_alternative = self.moves.child_with(node, Some(mv)).is_none()
            && !self.solution_moves(node).is_empty();
        let played = self.moves.add(node, Some(mv));
        self.fit_task_to_moves();
        // As on Lichess, another move of the pupil's is a wrong try until the coach says otherwise.
        if is_an_alternative && self.is_pupils_move(played) && !board.after(mv, Board::is_mate) {
            self.set_wrong(played, true);
        }
        Ok(played)
    }

    /// Plays a whole line after a node. If it begins with the side that is not to move, the other
    /// passes first. Returns its last node.
    pub fn keep_line(&mut self, mut node: NodeId, line: &[Move]) -> Result<NodeId, Message> {
        if self.task.as_ref().is_some_and(|task| *task != Task::Play) {
            return Err(message!("line-not-kept-in-exercise"));
        }
        let mut page = self.clone();
        let board = page.board_at(node);
        let mover = line.first().and_then(|mv| board.at(mv.from));
        if mover.is_some_and(|piece| piece.color != board.turn()) {
            node = page.moves.add(node, None);
        }
        for &mv in line {
            node = page.play(node, mv)?;
        }
        *self = page;
        Ok(node)
    }

    /// A new lesson asks where a knight attacks every piece. In a position from a game no square
    /// does, and saying so after every move would only be in the way.
    pub(in crate::lesson) fn drop_idle_mode(&mut self) {
        let is_a_game = self.position().chess().is_some() && self.task.is_none();
        if is_a_game
            && self.problem.mode.subject() == Subject::NewPiece
            && solve(&self.problem).remark.is_some()
        {
            self.set_mode(Mode::None);
        }
    }

    /// A king and a rook that were put down at home get the right to castle when it is used.
    fn with_castling_allowed(&self, node: NodeId, mv: Move) -> Option<Self> {
        let mut rights = self.position().rights();
        rights.castling.add(
            CastlingRights::all()
                .iter()
                .find(|right| right.king_move() == mv)?,
        );
        let mut page = self.clone();
        page.problem.position.set_rights(rights);
        let is_legal = Board::new(&page.position_for(node, mv)).is_legal(mv);
        is_legal.then_some(page)
    }

    /// With all that follows it. Returns the node before it.
    pub fn delete_move(&mut self, node: NodeId) -> NodeId {
        let old = self.moves.clone();
        self.moves.retain(|other| other != node);
        self.fit_task_to_moves();
        self.moves.find_from(&old, old[node].parent)
    }

    /// The side line that a node is in changes places with the line that it left.
    pub fn promote_line(&mut self, node: NodeId) -> NodeId {
        let Some(first) = self.moves.side_line_of(node) else {
            return node;
        };
        let promoted = self.moves.put_first(&[first], node);
        self.fit_task_to_moves();
        promoted
    }

    /// The same sign again takes it away. In an exercise, `?` makes a move a wrong try.
    pub fn toggle_sign(&mut self, node: NodeId, sign: Sign) {
        let is_pupils = self.is_pupils_move(node);
        self.moves.annotate(node, |annotation| {
            let old = annotation.move_sign();
            annotation.signs.retain(|sign| !sign.is_about_the_move());
            if old != Some(sign) {
                annotation.signs.insert(0, sign);
            }
            if is_pupils && (sign.is_blame() || old.is_some_and(Sign::is_blame)) {
                annotation.is_wrong = annotation.move_sign().is_some_and(Sign::is_blame);
            }
        });
    }

    pub fn set_wrong(&mut self, node: NodeId, is_wrong: bool) {
        self.moves
            .annotate(node, |annotation| annotation.is_wrong = is_wrong);
    }

    /// Makes an exercise that begins with this move. Returns where the move then is.
    pub fn ask_for_move(&mut self, node: NodeId) -> NodeId {
        let node = self.moves.put_first(&self.moves.path_to(node), node);
        self.set_wrong(node, false);
        self.start_exercise_at(self.moves[node].parent);
        node
    }

    /// The pupil takes over after this node, whose line becomes the main one. Returns where it is.
    pub fn start_exercise_at(&mut self, node: NodeId) -> NodeId {
        for other in 1..=self.moves.move_count() {
            let annotation = self.moves[other].annotation();
            if other == node || annotation.starts_exercise || annotation.ends_exercise {
                self.moves.annotate(other, |annotation| {
                    annotation.starts_exercise = other == node;
                    annotation.ends_exercise = false;
                });
            }
        }
        let node = self.moves.put_first(&self.moves.path_to(node), node);
        self.make_exercise();
        node
    }

    /// The moves after an exercise's start are its solution. With none, there is none to store.
    fn fit_task_to_moves(&mut self) {
        if self.task.is_some() && self.has_stored_solution() {
            self.task = Some(Task::Play);
        } else if self.task == Some(Task::Play) && self.broken_lines.is_empty() {
            self.task = None;
        }
    }

    /// After an edit of the start: drops the moves that can no longer be played.
    pub(in crate::lesson) fn keep_legal_moves(&mut self) {
        if !self.moves.has_moves() && self.broken_lines.is_empty() {
            return;
        }
        let mut is_legal = vec![true; self.moves.nodes().len()];
        let mut replay = Replay::new(self);
        for (id, node) in self.moves.nodes().iter().enumerate().skip(1) {
            is_legal[id] = is_legal[node.parent]
                && node
                    .mv
                    .is_none_or(|mv| replay.go_to(node.parent).is_legal(mv));
        }
        if is_legal.contains(&false) {
            self.moves.retain(|node| is_legal[node]);
        }
        self.keep_marks_on_the_board();
        self.mend_broken_lines();
        self.fit_task_to_moves();
    }

    fn keep_marks_on_the_board(&mut self) {
        let area = self.position().bounds().area();
        for node in 1..=self.moves.move_count() {
            let mut marks = self.marks_at(node).to_vec();
            marks.retain(|mark| mark.ends().iter().all(|&end| area.contains(end)));
            self.set_marks_at(node, marks);
        }
    }

    /// Takes lines as an exercise's solution. Those that cannot be played are kept aside.
    pub fn set_solution(&mut self, mut lines: Vec<Vec<Move>>) {
        let board = self.start_board();
        self.broken_lines = lines
            .extract_if(.., |line| board.first_illegal_move(line).is_some())
            .collect();
        if self.moves.has_moves() {
            self.broken_lines.extend(lines);
            self.mend_broken_lines();
        } else {
            self.moves = MoveTree::from_lines(&lines);
        }
        self.task = Some(Task::Play);
    }

    /// Puts the other side's last move before an exercise. `before` is where it was played.
    pub fn lead_in_with(&mut self, before: Position, mv: Move) {
        let mut lead_in = Node::new(START, Some(mv));
        lead_in.annotate(|annotation| annotation.starts_exercise = true);
        let mut nodes = vec![Node::default(), lead_in];
        for node in &self.moves.nodes()[1..] {
            let mut node = node.clone();
            node.parent += 1;
            nodes.push(node);
        }
        self.moves = MoveTree::from_nodes(nodes);
        self.problem.position = before;
    }

    fn mend_broken_lines(&mut self) {
        let board = self.start_board();
        let area = board.bounds().area();
        for line in std::mem::take(&mut self.broken_lines) {
            if board.first_illegal_move(&line).is_none() {
                let mut node = START;
                for mv in line {
                    node = self.moves.add(node, Some(mv));
                }
            } else if line
                .iter()
                .all(|mv| area.contains(mv.from) && area.contains(mv.to))
            {
                self.broken_lines.push(line);
            }
        }
    }
}
