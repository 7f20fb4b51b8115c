//! A lesson and its pages.

use std::sync::Arc;

use super::{Task, page_answer};
use crate::chess::{Area, Bounds, Position, Square};
use crate::solve::{FULL_BUDGET, MAX_STARS, Mode, Problem};

pub const MAX_PAGES: usize = 100_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lesson {
    pub title: String,
    /// Shared, so that undo and background work copy no pages.
    pub pages: Vec<Arc<Page>>,
}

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
    pub unsafe_forks: bool,
    /// The part of a large board to show. With none, the view fits the pieces.
    pub area: Option<Area>,
}

/// Something the coach drew.
#[derive(Clone, Debug, PartialEq, Eq)]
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

#[derive(Copy, Clone, Debug, PartialEq, Eq)]
pub enum Brush {
    Green,
    Red,
    Blue,
    Yellow,
}

impl Brush {
    pub const ALL: [Self; 4] = [Self::Green, Self::Red, Self::Blue, Self::Yellow];

    pub fn name(self) -> &'static str {
        ["Green", "Red", "Blue", "Yellow"][self as usize]
    }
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

impl Lesson {
    pub fn new(title: impl Into<String>, pages: impl IntoIterator<Item = Page>) -> Self {
        Self {
            title: title.into(),
            pages: pages.into_iter().map(Arc::new).collect(),
        }
    }

    pub fn blank() -> Self {
        Self::new(
            "",
            [Page::new(
                Position::new(Bounds::CHESSBOARD, []),
                Mode::AttackAll,
            )],
        )
    }

    /// Moves these pages, in their order, to stand before the page now at `gap`. Returns where the first lands.
    pub fn move_pages(&mut self, chosen: &[usize], gap: usize) -> usize {
        let moved: Vec<_> = chosen
            .iter()
            .map(|&index| self.pages[index].clone())
            .collect();
        let at = gap - chosen.iter().filter(|&&index| index < gap).count();
        self.remove_pages(chosen);
        self.pages.splice(at..at, moved);
        at
    }

    /// `chosen` is in rising order.
    pub fn remove_pages(&mut self, chosen: &[usize]) {
        let mut indices = 0..;
        self.pages.retain(|_| {
            indices
                .next()
                .is_some_and(|index| chosen.binary_search(&index).is_err())
        });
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

    pub fn position(&self) -> &Position {
        &self.problem.position
    }

    /// Drawing the same mark again erases it; in another colour or with other text, replaces it.
    pub fn toggle_mark(&mut self, mark: Mark) {
        let had = self.marks.contains(&mark);
        let kind = std::mem::discriminant(&mark);
        self.marks
            .retain(|old| std::mem::discriminant(old) != kind || old.ends() != mark.ends());
        self.marks.extend((!had).then_some(mark));
    }

    pub fn toggle_star(&mut self, square: Square) {
        let stars = &mut self.problem.stars;
        match stars.iter().position(|&star| star == square) {
            Some(index) => _ = stars.remove(index),
            None if stars.len() < MAX_STARS => stars.push(square),
            None => {}
        }
    }

    /// Removes the piece on a square, or else whatever is drawn on it.
    pub fn erase(&mut self, square: Square) {
        match self.position().at(square) {
            Some(piece) => self.problem.carry(piece, Some(square), None),
            None => {
                self.problem.stars.retain(|&star| star != square);
                self.marks.retain(|mark| !mark.ends().contains(&square));
            }
        }
    }

    /// Keeps only what the new position's board has squares for.
    pub fn set_position(&mut self, position: Position) {
        let area = position.bounds().area();
        if position.bounds() != self.position().bounds() {
            self.view.area = None;
        }
        self.marks
            .retain(|mark| mark.ends().iter().all(|&end| area.contains(end)));
        self.problem.stars.retain(|&star| area.contains(star));
        self.problem.focus = self
            .problem
            .focus
            .filter(|&focus| position.at(focus).is_some());
        if let Some(Task::Play(lines)) = &mut self.task {
            lines.retain(|line| {
                line.iter()
                    .all(|step| area.contains(step.from) && area.contains(step.to))
            });
        }
        self.problem.position = position;
    }

    /// A fresh start: the stars, the marks and any stored solution were about the old position.
    pub fn reset_to(&mut self, position: Position) {
        (self.marks, self.problem.stars, self.problem.focus) = (Vec::new(), Vec::new(), None);
        self.task.take_if(|task| matches!(task, Task::Play(_)));
        self.set_position(position);
    }

    /// Takes a typed or pasted position, and the mode that it implies, if any.
    pub fn take_position_of(&mut self, typed: Self) {
        self.reset_to(typed.problem.position);
        if typed.problem.mode != Mode::None {
            self.set_mode(typed.problem.mode);
            (self.problem.attacker.color, self.problem.focus) =
                (typed.problem.attacker.color, typed.problem.focus);
        }
        self.view.area = None;
    }

    pub fn set_mode(&mut self, mode: Mode) {
        self.problem.mode = mode;
        if mode != Mode::Checks && matches!(self.task, Some(Task::Mate | Task::Escape)) {
            self.task = Some(Task::Find);
        }
    }

    /// In `checks` it picks the task that the position suggests.
    pub fn toggle_exercise(&mut self) {
        let has_answer = |task: &Task| {
            self.problem.mode == Mode::Checks
                && !page_answer(&self.problem, Some(task), FULL_BUDGET / 100)
                    .findings
                    .is_empty()
        };
        self.task = self.task.is_none().then(|| {
            [Task::Escape, Task::Mate]
                .into_iter()
                .find(has_answer)
                .unwrap_or(Task::Find)
        });
    }

    /// Everything on it that someone typed.
    pub fn texts(&self) -> impl Iterator<Item = &str> {
        let labels = self.marks.iter().filter_map(|mark| match mark {
            Mark::Label { text, .. } => Some(text.as_str()),
            _ => None,
        });
        labels.chain([self.title.as_str(), self.note.as_str()])
    }

    /// Every square with a piece, a star or a mark.
    pub fn squares(&self) -> impl Iterator<Item = Square> {
        let pieces = self.position().pieces().iter().map(|&(square, _)| square);
        pieces
            .chain(self.problem.stars.iter().copied())
            .chain(self.marks.iter().flat_map(Mark::ends))
    }
}
