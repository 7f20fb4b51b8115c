//! What the shell asks of a screen.

use std::sync::Arc;

use eframe::egui::{Context, Key, Ui, Vec2};

use super::board::{BoardEvent, BoardView, Interaction};
use super::command::Command;
use super::context::{Action, PageEdit, UiContext};
use super::focus::Focus;
use super::layout::{Layout, Sizes};
use super::panels::{edit_of, step_of};
use crate::chess::Move;
use crate::lesson::{CursorStep, History, MoveEdit, NodeId, Page, START};

/// What a screen may change while it handles an event or an action.
pub struct Workspace<'a> {
    pub ctx: &'a Context,
    pub history: &'a mut History,
    pub board: &'a mut BoardView,
    pub cx: &'a mut UiContext,
}

/// What a screen draws with. The lesson can only be read.
pub struct Stage<'a> {
    pub layout: &'a Layout,
    pub history: &'a History,
    pub board: &'a mut BoardView,
    pub cx: &'a mut UiContext,
}

pub trait Screen {
    /// The command whose button is lit in the menu bar.
    fn tab(&self) -> Command;

    /// The page on its board.
    fn page<'a>(&'a self, history: &'a History) -> &'a Arc<Page> {
        history.page()
    }

    /// One with no board needs nothing else that is about the board.
    fn has_board(&self) -> bool {
        true
    }

    /// What the hand may do there.
    fn interaction(&self) -> Interaction {
        Interaction::Point
    }

    fn sizes(&self, window: Vec2, page: &Page) -> Sizes;

    fn show(&mut self, ui: &mut Ui, stage: Stage);

    /// Changes the page on its board.
    fn edit_page(&mut self, _edit: PageEdit, _work: &mut Workspace) {}

    fn on_board_event(&mut self, _event: BoardEvent, _work: &mut Workspace) {}

    /// Asked only of commands whose scope is the screen.
    fn can_run(&self, _command: Command, _history: &History) -> bool {
        false
    }

    fn run_command(&mut self, _command: Command, _work: &mut Workspace) {}

    /// It has just become the screen that is showing.
    fn on_enter(&mut self, _work: &mut Workspace) {}

    /// A key that is no command's. Returns whether it meant something.
    fn on_key(&mut self, _key: Key, _focus: Focus, _work: &mut Workspace) -> bool {
        false
    }

    /// Esc, when there was nothing in hand to let go of.
    fn on_escape(&mut self, _work: &mut Workspace) {}

    fn turn_to(&mut self, _index: usize, _work: &mut Workspace) {}

    /// What F5 shows, and from which move, unless a show is on already.
    fn to_show(&self, history: &History) -> Option<(Arc<Page>, NodeId)> {
        Some((history.page().clone(), START))
    }

    /// The lesson may have changed.
    fn follow(&mut self, _history: &History) {}

    fn step(&mut self, _step: CursorStep, _work: &mut Workspace) {}

    fn edit_moves(&mut self, _edit: MoveEdit, _work: &mut Workspace) {}

    fn play(&mut self, _mv: Move, _work: &mut Workspace) {}

    fn keep_line(&mut self, _line: &[Move], _work: &mut Workspace) {}

    /// Work that it began off the frame has ended.
    fn wake(&mut self, _work: &mut Workspace) {}

    /// Pages have joined the lesson, the first of them at this index.
    fn on_pages_added(&mut self, _first: usize, work: &mut Workspace) {
        work.cx.queue(Command::Write);
    }

    fn is_full_screen(&self) -> bool {
        false
    }
}

impl Workspace<'_> {
    /// For a command that walks a page's moves or changes them. Any other does nothing.
    pub fn queue_move_command(&mut self, command: Command) {
        self.cx.actions.extend(step_of(command).map(Action::Step));
        self.cx
            .actions
            .extend(edit_of(command).map(Action::EditMoves));
    }

    /// Edits a screen's own copy of a page, which leaves the lesson as it is.
    pub fn edit_copy(&mut self, page: &mut Arc<Page>, edit: PageEdit) {
        if let Err(refusal) = edit(Arc::make_mut(page)) {
            self.cx.tell(refusal.text());
        }
    }
}
