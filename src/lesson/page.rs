//! One page of a lesson: a position with its mode, words, marks and task.

use super::{Task, page_answer};
use crate::chess::{Area, Move, Position, Square};
use crate::modes::{Answer, Mode, Problem, Subject};
use crate::words::{Message, message};

/// The most marks that can be drawn on a page. A file may hold more.
pub const MAX_MARKS: usize = 200;
/// The most letters that can be typed as a label, or are drawn of one.
pub const MAX_LABEL_LETTERS: usize = 24;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Page {
    pub title: String,
    pub note: String,
    pub problem: Problem,
    pub view: View,
    pub marks: Vec<Mark>,
    pub task: Option<Task>,
}

#[derive(Copy, Clone, Debug, Default, PartialEq, Eq)]
pub struct View {
    pub flipped: bool,
    /// Whether the findings that the mode hides are shown too.
    pub unsafe_forks: bool,
    /// The part of a large board to show. With none, the view fits the pieces.
    pub area: Option<Area>,
}

/// Something the coach drew.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Mark {
    Arrow {
        from: Square,
        to: Square,
        brush: Brush,
    },
    Ring {
        at: Square,
        brush: Brush,
    },
    Label {
        at: Square,
        text: String,
    },
}

#[derive(Copy, Clone, Debug, PartialEq, Eq, Hash)]
pub enum Brush {
    Green,
    Red,
    Blue,
    Yellow,
}

impl Brush {
    pub const ALL: [Self; 4] = [Self::Green, Self::Red, Self::Blue, Self::Yellow];
}

impl Mark {
    /// An arrow, or a ring if it ends where it began.
    pub fn drawn(from: Square, to: Square, brush: Brush) -> Self {
        if from == to {
            Self::Ring { at: to, brush }
        } else {
            Self::Arrow { from, to, brush }
        }
    }

    pub fn ends(&self) -> [Square; 2] {
        match *self {
            Self::Arrow { from, to, .. } => [from, to],
            Self::Ring { at, .. } | Self::Label { at, .. } => [at, at],
        }
    }
}

impl Page {
    pub fn new(position: Position, mode: Mode) -> Self {
        Self {
            title: String::new(),
            note: String::new(),
            problem: Problem::new(position, mode),
            view: View::default(),
            marks: Vec::new(),
            task: None,
        }
    }

    /// An empty page with this one's board and mode.
    pub fn blank_like(&self) -> Self {
        Self::new(
            Position::new(self.position().bounds(), []),
            self.problem.mode,
        )
    }

    pub fn is_blank(&self) -> bool {
        self.position().pieces().is_empty()
            && *self == Self::new(self.position().clone(), self.problem.mode)
    }

    pub fn position(&self) -> &Position {
        &self.problem.position
    }

    /// What it has to reveal: an exercise's solutions, or else its mode's findings.
    pub fn answer(&self, budget: i64) -> Answer {
        page_answer(&self.problem, self.task.as_ref(), budget)
    }

    /// Whether it has a task or a mode to answer.
    pub fn asks_something(&self) -> bool {
        self.task.is_some() || !self.problem.mode.is_diagram()
    }

    /// Its task in the pupil's words, if it is an exercise.
    pub fn prompt(&self) -> Option<Message> {
        Some(super::prompt(&self.problem, self.task.as_ref()?))
    }

    /// What stands under its diagram on paper: the task or question, and the side to move.
    pub fn printed_question(&self) -> Message {
        if let Some(prompt) = self.prompt() {
            return prompt;
        }
        let side = self.problem.side_to_move();
        match self.problem.mode.subject() {
            Subject::Nothing => message!("side-to-move", side = side),
            Subject::NewPiece | Subject::ChosenPiece | Subject::Route => self.problem.question(),
            Subject::Position | Subject::Moves => {
                message!(
                    "question-with-side",
                    side = side,
                    question = self.problem.question()
                )
            }
        }
    }

    /// Whether the side to move makes a difference to it.
    pub fn has_a_turn(&self) -> bool {
        let mode = self.problem.mode;
        let asks_for_a_move = self
            .task
            .as_ref()
            .is_some_and(|task| task.is_one_move(mode));
        asks_for_a_move || mode.lists_moves() || mode.is_diagram()
    }

    /// The lines of a solution that the coach played, or that came with a puzzle.
    pub fn stored_lines(&self) -> &[Vec<Move>] {
        match &self.task {
            Some(Task::Play(lines)) => lines,
            _ => &[],
        }
    }

    /// Whether an exercise's solutions are something other than its mode's findings.
    pub fn findings_differ_from_solutions(&self) -> bool {
        match self.task {
            Some(Task::Play(_)) => !self.problem.mode.is_diagram(),
            _ => self.problem.mode.subject() == Subject::Position,
        }
    }

    /// The switch for findings that the mode hides. The mode's own exercise has none.
    pub fn show_hidden_label(&self) -> Option<Message> {
        let label = self.problem.mode.rules().show_hidden?;
        if self.task == Some(Task::Find) {
            None
        } else {
            Some(label())
        }
    }

    pub fn label_at(&self, square: Square) -> Option<&str> {
        self.marks.iter().find_map(|mark| match mark {
            Mark::Label { at, text } if *at == square => Some(text.as_str()),
            _ => None,
        })
    }

    /// Everything on it that someone typed.
    pub fn texts(&self) -> Vec<&str> {
        let mut texts = vec![self.title.as_str(), self.note.as_str()];
        for mark in &self.marks {
            if let Mark::Label { text, .. } = mark {
                texts.push(text);
            }
        }
        texts
    }

    /// Every square with a piece, a star or a mark.
    pub fn squares(&self) -> impl Iterator<Item = Square> {
        let pieces = self.position().pieces().iter().map(|&(square, _)| square);
        let stars = self.problem.stars.iter().copied();
        pieces
            .chain(stars)
            .chain(self.marks.iter().flat_map(Mark::ends))
    }
}
