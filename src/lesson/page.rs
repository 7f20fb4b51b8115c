//! One page of a lesson: a position with its mode, words, marks and task.

use shakmaty::Position as _;

use super::{MoveTree, NodeId, START, Task};
use crate::chess::{Area, GameGoal, Move, Position, Square};
use crate::modes::{Mode, Problem, Subject};
use crate::words::{Message, message, tr};

/// The most marks that can be drawn on a page. A file may hold more.
pub const MAX_MARKS: usize = 200;
/// The most letters that can be typed as a label, or are drawn of one.
pub const MAX_LABEL_LETTERS: usize = 24;
const MOVES_IN_A_NAME: usize = 6;
const MOVES_TO_A_COVER: usize = 30;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Page {
    pub title: String,
    pub note: String,
    pub problem: Problem,
    pub view: View,
    pub marks: Vec<Mark>,
    pub task: Option<Task>,
    /// The coach's own words for the task. If they are empty, no task is shown.
    pub task_line: Option<String>,
    /// With a goal, a pupil plays the page out.
    pub game: Option<GameGoal>,
    pub moves: MoveTree,
    /// Solutions from a file of version 1 that cannot be played. An edit may mend them.
    pub broken_lines: Vec<Vec<Move>>,
    /// What named the game that it came from: its players, event, result and so on.
    pub tags: Vec<Tag>,
}

/// A PGN tag.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tag {
    pub name: String,
    pub value: String,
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
            task_line: None,
            game: None,
            moves: MoveTree::default(),
            broken_lines: Vec::new(),
            tags: Vec::new(),
        }
    }

    /// An empty page with this one's board and mode.
    pub fn blank_like(&self) -> Self {
        Self::new(
            Position::new(self.position().bounds(), []),
            self.problem.mode,
        )
    }

    /// Another position, seen from the same side, with nothing drawn on it.
    pub fn diagram_of(&self, position: Position) -> Self {
        Self {
            view: self.view,
            ..Self::new(position, Mode::None)
        }
    }

    pub fn is_blank(&self) -> bool {
        self.position().pieces().is_empty()
            && *self == Self::new(self.position().clone(), self.problem.mode)
    }

    pub fn position(&self) -> &Position {
        &self.problem.position
    }

    /// Its title, or else what it shows.
    pub fn name(&self) -> String {
        if !self.title.is_empty() {
            self.title.clone()
        } else if self.moves.has_moves() && self.task.is_none() {
            let first_few = self.moves.line_after(START).take(MOVES_IN_A_NAME).last();
            self.moves_leading_to(first_few.unwrap_or(START), MOVES_IN_A_NAME)
        } else if self.task == Some(Task::Play) && self.problem.mode.rules().tactic.is_none() {
            tr!("page-name-exercise")
        } else {
            self.problem.mode.label().text()
        }
    }

    /// Where a coach begins on it: an exercise's start.
    pub fn opening_node(&self) -> NodeId {
        if self.task.is_some() {
            self.exercise_start()
        } else {
            START
        }
    }

    /// The position to know it by. Games all start alike, so theirs is some way in.
    pub fn cover_node(&self) -> NodeId {
        if self.task.is_some() || !self.moves.has_moves() || self.is_set_up() {
            return self.opening_node();
        }
        self.moves
            .line_after(START)
            .take(MOVES_TO_A_COVER)
            .last()
            .unwrap_or(START)
    }

    /// It is empty if there is no such tag.
    pub fn tag(&self, name: &str) -> &str {
        match self
            .tags
            .iter()
            .find(|tag| tag.name.eq_ignore_ascii_case(name))
        {
            Some(tag) => &tag.value,
            None => "",
        }
    }

    /// Whether it has a task or a mode to answer.
    pub fn asks_something(&self) -> bool {
        self.task.is_some() || !self.problem.mode.is_diagram()
    }

    /// Whether the pupil must be told whose move it is, because the coach's own words may not say.
    pub fn prompt_lacks_the_side(&self) -> bool {
        let side = self.problem.side_to_move();
        // A language may inflect the name in its sentence.
        let names = [
            tr!("side-name", side = side),
            tr!("side-to-move", side = side),
        ];
        let is_a_move = self
            .task
            .as_ref()
            .is_some_and(|task| task.is_one_move(self.problem.mode));
        is_a_move
            && self
                .task_line
                .as_ref()
                .is_some_and(|line| !names.iter().any(|name| line.contains(name)))
    }

    /// What stands under its diagram on paper: the task or question, and the side to move.
    pub fn printed_question(&self) -> Message {
        let side = self.problem.side_to_move();
        match self.prompt() {
            Some(question) if self.prompt_lacks_the_side() => {
                return message!("question-with-side", side = side, question = question);
            }
            Some(prompt) => return prompt,
            None => {}
        }
        if self.task.is_some() {
            return message!("side-to-move", side = side);
        }
        match self.problem.mode.subject() {
            Subject::Nothing
                if self
                    .position()
                    .chess()
                    .is_some_and(|chess| chess.is_checkmate()) =>
            {
                message!("sheet-checkmate")
            }
            Subject::Nothing => message!("side-to-move", side = side),
            Subject::NewPiece | Subject::ChosenPiece | Subject::Route => self.problem.question(),
            Subject::Position | Subject::Moves | Subject::BestMoves => {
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

    /// Whether an exercise's solutions are something other than its mode's findings.
    pub fn findings_differ_from_solutions(&self) -> bool {
        match self.task {
            Some(Task::Play) => !self.problem.mode.is_diagram(),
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

    /// Its own, and those of its moves.
    pub fn all_marks(&self) -> impl Iterator<Item = &Mark> {
        let of_moves = self
            .moves
            .nodes()
            .iter()
            .flat_map(|node| &node.annotation().marks);
        self.marks.iter().chain(of_moves)
    }

    /// Everything on it that someone typed.
    pub fn texts(&self) -> Vec<&str> {
        let mut texts = vec![self.title.as_str(), self.note.as_str()];
        texts.extend(self.task_line.as_deref());
        for node in self.moves.nodes() {
            texts.push(&node.annotation().before);
            texts.push(&node.annotation().note);
        }
        for mark in self.all_marks() {
            if let Mark::Label { text, .. } = mark {
                texts.push(text);
            }
        }
        texts
    }

    /// Changes its title, task and notes. Labels on squares stay.
    pub fn reword(&mut self, new_words: impl Fn(&str) -> String) {
        self.title = new_words(&self.title);
        self.note = new_words(&self.note);
        self.task_line = self.task_line.as_deref().map(&new_words);
        for node in START..=self.moves.move_count() {
            if self.moves[node].is_annotated() {
                self.moves.annotate(node, |annotation| {
                    annotation.before = new_words(&annotation.before);
                    annotation.note = new_words(&annotation.note);
                });
            }
        }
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
