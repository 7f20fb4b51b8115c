//! What every panel and dialog works with. They only read, and queue what they want done.

mod file_action;
mod pupil;

use std::sync::Arc;
use std::time::UNIX_EPOCH;

use eframe::egui::{Context, Ui};

pub use self::file_action::{
    AfterSave, Export, FileAction, GameSet, Opened, Progress, Purpose, PuzzleChoice, SaveRequest,
    Source,
};
pub use self::pupil::{Run, Seat};
use super::answers::Answers;
use super::command::Command;
use super::storage::Notation;
use super::widgets::Painter;
use crate::chess::{Bounds, Move};
use crate::draw::worksheet::SheetOptions;
use crate::format::languages::Languages;
use crate::lesson::{CursorStep, Game, Lesson, MoveEdit, NodeId, Page, START};
use crate::practice::Practice;
use crate::records::{Class, ClassFolder, Time};
use crate::words::Message;

/// It fails with what to tell the coach.
pub type PageEdit = Box<dyn FnOnce(&mut Page) -> Result<(), Message> + Send>;
/// It is given the index of the current page.
pub type LessonEdit = Box<dyn FnOnce(&mut Lesson, usize) + Send>;

pub enum Action {
    Run(Command),
    /// An edit of the page on the board. Only while writing is that the lesson's own.
    EditPage(PageEdit),
    /// Typing in the field with this id, about this move. A run of it is one undo step.
    EditText(&'static str, NodeId, LessonEdit),
    /// To a page, or among games to a game.
    TurnTo(usize),
    AddPages(Vec<Arc<Page>>),
    /// Moves the selected pages to this gap.
    MovePages(usize),
    ChangeBoard(Bounds),
    Play(Move),
    /// Adds these moves after the position on the board.
    KeepLine(Vec<Move>),
    StartPractice(Box<Run>),
    PlayGame(Arc<Page>),
    ReviewGame(Box<Game>),
    /// In pupil mode. With nobody, the names are offered.
    ChoosePupil(Option<Seat>),
    LeavePupilMode,
    /// A moment of the current game, after which that goes on.
    TryAgain(Box<Practice>),
    Step(CursorStep),
    EditMoves(MoveEdit),
    /// The current game, with a line that was added in a show.
    KeepInGame(Arc<Page>),
    /// Work that the screen began has ended.
    WakeScreen,
    /// A text with homework codes in it.
    ReadCodes(String),
    PrintForClass(Arc<Class>),
    CopyText(String),
    RememberSheetOptions(SheetOptions),
    Language(LanguageAction),
    /// The board shows something new, so its view starts afresh.
    ResetView,
    Tell(String),
    OpenDialog(Box<dyn Dialog>),
    File(FileAction),
}

pub enum LanguageAction {
    /// `None` follows the system.
    Choose(Option<String>),
    SetNotation(Notation),
    /// Says how a teacher adds one.
    Explain,
    OpenFolder,
    ReadFolder,
}

#[derive(Default)]
pub struct UiContext {
    pub languages: Languages,
    pub painter: Painter,
    pub answers: Answers,
    pub actions: Vec<Action>,
    /// A line under the board, until the next click or key.
    pub message: Option<String>,
    /// The commands that can be run in this frame.
    pub enabled: Vec<Command>,
    /// The window was asked to close, and waits for a file to be written.
    pub is_closing: bool,
    pub class: ClassFolder,
    /// Who is at the computer, in pupil mode.
    pub pupil: Option<Seat>,
    /// Added to the clock, so that a test can let weeks go by.
    pub seconds_ahead: Time,
}

/// Dialogs stack, and only the top one shows.
pub trait Dialog: Send {
    fn id(&self) -> &'static str;

    fn title(&self) -> String;

    /// Returns whether it stays open.
    fn show(&mut self, ui: &mut Ui, cx: &mut UiContext) -> bool;

    fn width(&self) -> f32 {
        440.0
    }

    /// Called as it opens. Returns whether there is still anything to show.
    fn on_open(&mut self, _: &Context, _: &mut UiContext) -> bool {
        true
    }

    /// Returns whether it stays open.
    fn on_escape(&mut self) -> bool {
        false
    }

    /// Whether closing the window must wait for it.
    fn is_writing_a_file(&self) -> bool {
        false
    }
}

impl UiContext {
    pub fn now(&self) -> Time {
        UNIX_EPOCH.elapsed().unwrap_or_default().as_secs() + self.seconds_ahead
    }

    pub fn queue(&mut self, action: impl Into<Action>) {
        self.actions.push(action.into());
    }

    pub fn edit_page(&mut self, edit: impl FnOnce(&mut Page) + Send + 'static) {
        self.queue(Action::edit_page(edit));
    }

    pub fn try_edit_page(
        &mut self,
        edit: impl FnOnce(&mut Page) -> Result<(), Message> + Send + 'static,
    ) {
        self.queue(Action::EditPage(Box::new(edit)));
    }

    pub fn tell(&mut self, message: String) {
        self.queue(Action::Tell(message));
    }
}

impl Action {
    /// Typing that changes the current page.
    pub fn type_on_page(
        field: &'static str,
        edit: impl FnOnce(&mut Page) + Send + 'static,
    ) -> Self {
        Self::type_on_move(field, START, edit)
    }

    pub fn type_on_move(
        field: &'static str,
        node: NodeId,
        edit: impl FnOnce(&mut Page) + Send + 'static,
    ) -> Self {
        Self::EditText(
            field,
            node,
            Box::new(|lesson, current| edit(Arc::make_mut(&mut lesson.pages[current]))),
        )
    }

    pub fn edit_page(edit: impl FnOnce(&mut Page) + Send + 'static) -> Self {
        Self::EditPage(Box::new(|page| {
            edit(page);
            Ok(())
        }))
    }
}

impl From<Command> for Action {
    fn from(command: Command) -> Self {
        Self::Run(command)
    }
}

impl From<LanguageAction> for Action {
    fn from(action: LanguageAction) -> Self {
        Self::Language(action)
    }
}

impl From<FileAction> for Action {
    fn from(action: FileAction) -> Self {
        Self::File(action)
    }
}

impl<D: Dialog + 'static> From<D> for Action {
    fn from(dialog: D) -> Self {
        Self::OpenDialog(Box::new(dialog))
    }
}
