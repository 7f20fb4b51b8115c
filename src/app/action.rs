//! Panels only read, and queue what they want done. `apply` does it, in one place.

use std::sync::Arc;

use super::answers::Answers;
use super::command::Command;
use super::dialogs::Dialog;
use super::files::Errand;
use super::look::Painter;
use super::screens::Screen;
use super::screens::practise::Practise;
use crate::chess::{Bounds, Move};
use crate::draw::worksheet::Layout;
use crate::lesson::{Lesson, Page};

pub type LessonEdit = Box<dyn FnOnce(&mut Lesson, &mut usize) + Send>;

pub enum Action {
    Run(Command),
    /// An edit of the page on the board. Only while writing is that the lesson's own.
    EditPage(Box<dyn FnOnce(&mut Page) + Send>),
    /// Typing in the named field. A run of it is one undo step.
    Type(&'static str, LessonEdit),
    TurnTo(usize),
    AddPages(Vec<Arc<Page>>),
    /// Moves the chosen pages to this gap.
    MovePages(usize),
    ChangeBoard(Bounds),
    Play(Move),
    SwitchTo(Screen),
    GoOnPractising(Box<Practise>),
    /// Text for the clipboard, and what to say about it.
    Copy(String, String),
    /// Ends the playing of a solution, with this line.
    KeepSolution(Vec<Move>),
    RememberLayout(Layout),
    /// The board shows something new, so its view starts afresh.
    Refit,
    Tell(String),
    Ask(Box<dyn Dialog>),
    File(Errand),
}

/// What every panel works with.
#[derive(Default)]
pub struct Kit {
    pub painter: Painter,
    pub answers: Answers,
    pub actions: Vec<Action>,
    /// A line under the board, until the next click or key.
    pub message: Option<String>,
}

impl Kit {
    pub fn queue(&mut self, action: impl Into<Action>) {
        self.actions.push(action.into());
    }

    pub fn edit_page(&mut self, edit: impl FnOnce(&mut Page) + Send + 'static) {
        self.queue(Action::EditPage(Box::new(edit)));
    }

    pub fn tell(&mut self, message: impl Into<String>) {
        self.queue(Action::Tell(message.into()));
    }
}

impl From<Command> for Action {
    fn from(command: Command) -> Self {
        Self::Run(command)
    }
}

impl From<Errand> for Action {
    fn from(errand: Errand) -> Self {
        Self::File(errand)
    }
}

impl<D: Dialog + 'static> From<D> for Action {
    fn from(dialog: D) -> Self {
        Self::Ask(Box::new(dialog))
    }
}
