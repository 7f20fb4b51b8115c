//! Showing a lesson or a game to a class.

mod panel;

use std::sync::Arc;

use eframe::egui::{Key, Ui, Vec2};

use crate::app::board::{BoardEvent, Interaction};
use crate::app::command::Command;
use crate::app::context::{Action, PageEdit};
use crate::app::dialogs::{PageListDialog, play_by_hand};
use crate::app::focus::Focus;
use crate::app::layout::Sizes;
use crate::app::panels::{AnswerBoard, live_page};
use crate::app::screen::{Screen, Stage, Workspace};
use crate::chess::Move;
use crate::lesson::{CursorStep, History, NodeId, Page, Presentation, START};
use crate::words::{Message, tr};

pub struct ShowScreen {
    presentation: Presentation,
    /// A game is shown alone, and leads back to Games.
    is_a_game: bool,
    /// Why the last move was not allowed.
    refusal: Option<Message>,
}

impl ShowScreen {
    pub fn new(page: &Arc<Page>, node: NodeId, is_a_game: bool) -> Self {
        Self {
            presentation: Presentation::new(page.clone(), node),
            is_a_game,
            refusal: None,
        }
    }

    fn way_out(&self) -> Command {
        if self.is_a_game {
            Command::Games
        } else {
            Command::Write
        }
    }

    fn has_next_page(&self, history: &History) -> bool {
        !self.is_a_game && history.current() + 1 < history.lesson().pages.len()
    }

    fn go(&mut self, is_forward: bool, work: &mut Workspace) {
        let page = self.presentation.on_board().clone();
        let solved = work.cx.answers.get(work.ctx, &page);
        let rows = solved.answer.rows(page.view.unsafe_forks);
        let current = work.history.current();
        if is_forward {
            if !self.presentation.go_on(&rows) && self.has_next_page(work.history) {
                self.turn_to(current + 1, work);
            }
        } else if !self.presentation.go_back(&rows) {
            self.turn_to(current.saturating_sub(1), work);
        }
    }

    fn keep_what_if(&mut self, work: &mut Workspace) {
        let Some(kept) = self.presentation.keep_what_if() else {
            return;
        };
        if self.is_a_game {
            work.cx.queue(Action::KeepInGame(kept));
        } else {
            work.history
                .edit_page(|page| *page = Arc::unwrap_or_clone(kept));
        }
        work.cx.tell(tr!("show-kept"));
    }
}

impl Screen for ShowScreen {
    fn tab(&self) -> Command {
        Command::Show
    }

    fn page<'a>(&'a self, _: &'a History) -> &'a Arc<Page> {
        self.presentation.on_board()
    }

    fn interaction(&self) -> Interaction {
        if self.presentation.places_freely {
            Interaction::Carry
        } else {
            Interaction::Play
        }
    }

    fn sizes(&self, window: Vec2, _: &Page) -> Sizes {
        let beside_a_square = window.x - window.y;
        Sizes {
            sidebar: beside_a_square.max(window.x * 0.32).min(window.x * 0.46),
            ..Sizes::default()
        }
    }

    fn is_full_screen(&self) -> bool {
        true
    }

    fn show(&mut self, ui: &mut Ui, mut stage: Stage) {
        let page = self.presentation.on_board();
        let mut live = live_page(page, stage.board, self.interaction());
        if live.problem != page.problem {
            Arc::make_mut(&mut live).drop_exercise();
        }
        let solved = stage.cx.answers.get(ui, &live);
        let rows = solved.answer.rows(live.view.unsafe_forks);
        self.panel(ui, &mut stage, &live, &solved, &rows);
        let answer_board = AnswerBoard {
            live: &live,
            rows: self.presentation.reveal().drawn(&live, &rows),
            last_move: self.presentation.last_move(),
            ..AnswerBoard::still(page, self.interaction())
        };
        answer_board.draw(ui, stage.cx, stage.board, |canvas| {
            if let Some(tactic) = self.presentation.tactic() {
                canvas.sketch(&tactic.sketch);
            }
        });
    }

    fn to_show(&self, _: &History) -> Option<(Arc<Page>, NodeId)> {
        None
    }

    fn edit_page(&mut self, edit: PageEdit, work: &mut Workspace) {
        work.edit_copy(self.presentation.on_board_mut(), edit);
    }

    fn on_board_event(&mut self, event: BoardEvent, work: &mut Workspace) {
        match event {
            BoardEvent::Drop(carried) if self.presentation.places_freely => {
                self.refusal = None;
                self.presentation
                    .place(carried.piece, carried.from, carried.to);
            }
            BoardEvent::Drop(carried) => {
                play_by_hand(work.cx, self.presentation.on_board().position(), carried)
            }
            BoardEvent::Click(square, _) => {
                work.cx.edit_page(move |page| page.choose_square(square))
            }
            BoardEvent::Draw(mark) => work.cx.try_edit_page(|page| page.toggle_mark(mark)),
            BoardEvent::Wheel(step) => work.cx.queue(Action::Step(step)),
        }
    }

    fn can_run(&self, command: Command, _: &History) -> bool {
        match command {
            Command::Back
            | Command::Forward
            | Command::FirstMove
            | Command::LastMove
            | Command::SwitchPlaying => true,
            Command::Undo | Command::EndWhatIf => self.presentation.has_what_if(),
            Command::KeepWhatIf => self.presentation.can_keep_what_if(),
            Command::PageList => !self.is_a_game,
            _ => false,
        }
    }

    fn run_command(&mut self, command: Command, work: &mut Workspace) {
        self.refusal = None;
        work.board.cancel_gesture();
        match command {
            Command::Back => self.go(false, work),
            Command::Forward => self.go(true, work),
            Command::FirstMove => self.step(CursorStep::First, work),
            Command::LastMove => self.step(CursorStep::Last, work),
            Command::Undo => _ = self.presentation.take_back(),
            Command::EndWhatIf => self.presentation.end_what_if(),
            Command::KeepWhatIf => self.keep_what_if(work),
            Command::SwitchPlaying => {
                self.presentation.places_freely = !self.presentation.places_freely
            }
            Command::PageList => {
                let pages = work.history.lesson().pages.clone();
                work.cx
                    .queue(PageListDialog::new(pages, work.history.current()));
            }
            _ => {}
        }
    }

    fn on_key(&mut self, key: Key, focus: Focus, work: &mut Workspace) -> bool {
        if focus != Focus::Nobody {
            return false;
        }
        let current = work.history.current();
        let is_choosing = self.presentation.choice().is_some();
        match key {
            Key::ArrowRight | Key::Space | Key::Enter => work.cx.queue(Command::Forward),
            Key::ArrowLeft | Key::Backspace => work.cx.queue(Command::Back),
            Key::ArrowDown | Key::ArrowUp if is_choosing => {
                self.presentation.choose_neighbour(key == Key::ArrowDown)
            }
            Key::ArrowDown => self.turn_to(current + 1, work),
            Key::ArrowUp => self.turn_to(current.saturating_sub(1), work),
            _ => return false,
        }
        true
    }

    fn on_escape(&mut self, work: &mut Workspace) {
        work.cx.queue(self.way_out());
    }

    fn turn_to(&mut self, index: usize, work: &mut Workspace) {
        if !self.is_a_game {
            work.history.turn_to(index);
            *self = Self::new(work.history.page(), START, false);
            work.board.reset_view();
        }
    }

    fn play(&mut self, mv: Move, _: &mut Workspace) {
        self.refusal = self.presentation.try_move(mv).err();
    }

    /// Along the moves alone, with no stop for findings.
    fn step(&mut self, step: CursorStep, _: &mut Workspace) {
        self.refusal = None;
        self.presentation.step(step);
    }
}
