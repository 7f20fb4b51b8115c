//! A page as it stands after some of its moves. The start's note and marks are the page's own.

use super::replay::Replay;
use super::{MoveTree, NodeId, START};
use crate::chess::{Board, Position, Square};
use crate::lesson::{Mark, Page};
use crate::modes::Problem;
use crate::words::{Language, Letters, Message, message};

impl Page {
    /// The board that the first move is played on.
    pub fn start_board(&self) -> Board {
        let position = self.position();
        let first_move = self
            .moves
            .first_child(START)
            .map(|first| self.moves[first].mv);
        let keeps_its_turn = match first_move {
            None => false,
            Some(None) => true,
            Some(Some(mv)) => position
                .at(mv.from)
                .is_some_and(|piece| piece.color == position.turn()),
        };
        if keeps_its_turn {
            Board::new(position)
        } else {
            Board::for_play(position)
        }
    }

    pub fn board_at(&self, node: NodeId) -> Board {
        let mut board = self.start_board();
        for step in self.moves.path_to(node) {
            self.moves[step].play(&mut board);
        }
        board
    }

    pub fn note_at(&self, node: NodeId) -> &str {
        if node == START {
            &self.note
        } else {
            &self.moves[node].annotation().note
        }
    }

    /// Its note, after any words that lead up to the move.
    pub fn words_at(&self, node: NodeId) -> String {
        let note = self.note_at(node);
        match self.moves[node].annotation().before.as_str() {
            "" => note.to_string(),
            before => format!("{before} {}\n{note}", self.move_name(node))
                .trim_end()
                .to_string(),
        }
    }

    /// They take the place of all that [`Self::words_at`] gave.
    pub fn set_words_at(&mut self, node: NodeId, words: String) {
        self.moves
            .annotate(node, |annotation| annotation.before.clear());
        self.set_note_at(node, words);
    }

    pub fn marks_at(&self, node: NodeId) -> &[Mark] {
        if node == START {
            &self.marks
        } else {
            &self.moves[node].annotation().marks
        }
    }

    pub fn set_note_at(&mut self, node: NodeId, note: String) {
        if node == START {
            self.note = note;
        } else {
            self.moves
                .annotate(node, |annotation| annotation.note = note);
        }
    }

    pub fn set_marks_at(&mut self, node: NodeId, marks: Vec<Mark>) {
        if node == START {
            self.marks = marks;
        } else if marks != self.marks_at(node) {
            self.moves
                .annotate(node, |annotation| annotation.marks = marks);
        }
    }

    /// One position, with its note and marks and the page's mode, but no moves and no task.
    pub fn at(&self, node: NodeId) -> Self {
        if node == START {
            self.page_with(self.position().clone(), node)
        } else {
            self.page_with(self.board_at(node).position(), node)
        }
    }

    /// As [`Self::at`], with the move in its title.
    pub(super) fn titled_at(&self, node: NodeId, replay: &mut Replay, letters: Letters) -> Self {
        if node == START {
            return self.at(START);
        }
        let board = replay.go_to(self.moves[node].parent);
        let mut title = self.title.clone();
        if !title.is_empty() {
            title += ": ";
        }
        let mv = letters.spell(&self.moves[node].san(board));
        title += &format!("{} {mv}", board.move_number());
        Self {
            title,
            ..self.page_with(replay.go_to(node).position(), node)
        }
    }

    /// The position at a node, as a page of its own.
    pub fn diagram_at(&self, node: NodeId) -> Self {
        self.titled_at(node, &mut Replay::new(self), Language::current().letters)
    }

    fn page_with(&self, position: Position, node: NodeId) -> Self {
        let problem = Problem {
            position,
            mode: self.problem.mode,
            attacker: self.problem.attacker,
            focus: self
                .problem
                .focus
                .and_then(|square| self.follow_piece(square, node)),
            stars: self.problem.stars.clone(),
            safe_only: self.problem.safe_only,
        };
        Self {
            title: self.title.clone(),
            note: self.words_at(node),
            problem,
            view: self.view,
            marks: self.marks_at(node).to_vec(),
            task: None,
            task_line: None,
            game: None,
            moves: MoveTree::default(),
            broken_lines: Vec::new(),
            tags: Vec::new(),
        }
    }

    /// Where the piece that starts on a square is at a node, unless it has been taken.
    fn follow_piece(&self, mut square: Square, node: NodeId) -> Option<Square> {
        let mut board = self.start_board();
        for step in self.moves.path_to(node) {
            if let Some(mv) = self.moves[step].mv {
                square = board.square_after(mv, square)?;
            }
            self.moves[step].play(&mut board);
        }
        Some(square)
    }

    /// Edits the page as it stands at a node: its marks are that node's, and its mode and view are
    /// the whole page's. Returns which moves went, if a change of the position took any.
    pub fn edit_at(&mut self, node: NodeId, edit: impl FnOnce(&mut Self)) -> Option<Message> {
        let old = self.clone();
        if node == START {
            edit(self);
        } else {
            let mut there = Self {
                task: self.task.clone(),
                ..self.at(node)
            };
            let before = there.problem.clone();
            edit(&mut there);
            self.take_edit(node, &before, there);
        }
        old.moves_missing_from(self)
    }

    fn take_edit(&mut self, node: NodeId, before: &Problem, edited: Self) {
        self.view = edited.view;
        self.task = edited.task;
        if edited.problem.position != before.position {
            self.problem = edited.problem;
            self.marks = edited.marks;
            self.keep_legal_moves();
            return;
        }
        let mut focus = self.problem.focus;
        if edited.problem.focus != before.focus {
            let mut squares = self.position().pieces().iter().map(|&(square, _)| square);
            focus = squares.find(|&square| self.follow_piece(square, node) == edited.problem.focus);
        }
        self.problem = Problem {
            position: self.position().clone(),
            focus,
            ..edited.problem
        };
        self.set_marks_at(node, edited.marks);
    }

    /// Says which of its moves an edited version no longer has.
    pub fn moves_missing_from(&self, edited: &Self) -> Option<Message> {
        let count = self
            .moves
            .move_count()
            .saturating_sub(edited.moves.move_count());
        if count == 0 {
            return None;
        }
        // The place of each node in the edited tree.
        let mut places = vec![START];
        for (id, node) in self.moves.nodes().iter().enumerate().skip(1) {
            match edited.moves.child_with(places[node.parent], node.mv) {
                Some(place) => places.push(place),
                None => {
                    return Some(message!(
                        "moves-went",
                        count = count,
                        first = self.move_name(id)
                    ));
                }
            }
        }
        None
    }
}
