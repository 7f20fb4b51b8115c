//! A pupil's screen: the task, what was right or wrong about a try, and a summary at the end.

mod summary;
mod task;

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};

use eframe::egui::{Key, Ui, Vec2};

use crate::app::board::{BoardEvent, Interaction};
use crate::app::command::Command;
use crate::app::context::{Action, PageEdit, UiContext};
use crate::app::dialogs::{Busy, play_by_hand};
use crate::app::focus::Focus;
use crate::app::layout::Sizes;
use crate::app::panels::{AnswerBoard, side_panel, type_size};
use crate::app::screen::{Screen, Stage, Workspace};
use crate::chess::Move;
use crate::lesson::{History, Page};
use crate::modes::Input;
use crate::practice::Practice;
use crate::words::tr;

pub struct PracticeScreen {
    practice: Practice,
    /// The exercise as it stands now. At the summary, the last one stays.
    page: Arc<Page>,
    /// Gives the run as it is after the step that is being worked out.
    next_state: Option<Receiver<Practice>>,
}

impl PracticeScreen {
    pub fn new(practice: Practice) -> Self {
        Self {
            page: practice.attempt().page.clone(),
            practice,
            next_state: None,
        }
    }

    /// Judging may take a long search, so each step is made on a copy, off the frame.
    fn step(&mut self, cx: &mut UiContext, step: impl FnOnce(&mut Practice) + Send + 'static) {
        if self.practice.is_over() {
            return;
        }
        let mut practice = self.practice.clone();
        let (sender, receiver) = mpsc::channel();
        self.next_state = Some(receiver);
        cx.queue(Busy::new(tr!("busy-thinking"), move |_| {
            step(&mut practice);
            _ = sender.send(practice);
            vec![Action::WakeScreen]
        }));
    }

    /// Whether nothing is left to do on this page.
    fn is_page_done(&self) -> bool {
        self.practice.attempt().input().is_none()
    }
}

impl Screen for PracticeScreen {
    fn tab(&self) -> Command {
        Command::Practise
    }

    fn page<'a>(&'a self, _: &'a History) -> &'a Arc<Page> {
        &self.page
    }

    fn interaction(&self) -> Interaction {
        match self.practice.attempt().input() {
            Some(Input::Move(_) | Input::Route) if !self.practice.is_over() => Interaction::Play,
            _ => Interaction::Point,
        }
    }

    fn sizes(&self, window: Vec2, _: &Page) -> Sizes {
        Sizes::with_side_panel(window)
    }

    fn show(&mut self, ui: &mut Ui, stage: Stage) {
        let Stage {
            layout, board, cx, ..
        } = stage;
        let size = (type_size(layout.sidebar) * 0.88).round().max(14.0);
        let mut answer_board = AnswerBoard::still(&self.page, self.interaction());
        if self.practice.is_over() {
            summary::show(ui, cx, layout.sidebar, &self.practice, size);
            answer_board.draw(ui, cx, board, |_| {});
            return;
        }
        let attempt = self.practice.attempt();
        // A page that asks nothing explains, so its answer shows.
        let solved = match attempt.page.task {
            None => Some(cx.answers.get(ui, &self.page.problem, None)),
            Some(_) => None,
        };
        let rows = solved
            .as_ref()
            .map(|solved| solved.answer.rows(self.page.view.unsafe_forks));
        answer_board.rows = rows.as_deref();
        side_panel(
            ui,
            cx,
            layout.sidebar,
            |ui| task::words(ui, &self.practice, answer_board.rows, size),
            |ui, cx| task::buttons(ui, cx, self.is_page_done()),
        );
        answer_board.draw(ui, cx, board, |canvas| {
            if let Some(mv) = attempt.last_move {
                canvas.last_move(mv);
            }
            canvas.sketch(&attempt.sketch());
        });
    }

    fn edit_page(&mut self, edit: PageEdit, work: &mut Workspace) {
        work.edit_copy(&mut self.page, edit);
    }

    fn on_board_event(&mut self, event: BoardEvent, work: &mut Workspace) {
        match event {
            BoardEvent::Drop(carried) => play_by_hand(work.cx, self.page.position(), carried),
            BoardEvent::Click(square, _) => self.step(work.cx, move |practice| {
                practice.attempt_mut().click(square)
            }),
            BoardEvent::Draw(mark) => work.cx.try_edit_page(|page| page.toggle_mark(mark)),
        }
    }

    fn can_run(&self, command: Command, _: &History) -> bool {
        matches!(command, Command::Hint | Command::Forward)
    }

    fn run_command(&mut self, command: Command, work: &mut Workspace) {
        if command == Command::Hint {
            self.step(work.cx, |practice| practice.attempt_mut().hint());
        } else {
            self.step(work.cx, Practice::next_page);
        }
    }

    fn on_key(&mut self, key: Key, focus: Focus, work: &mut Workspace) -> bool {
        let enter_goes_on =
            !self.practice.is_over() && self.is_page_done() && focus != Focus::Widget;
        let goes_on = key == Key::N || (key == Key::Enter && enter_goes_on);
        if goes_on {
            work.cx.queue(Command::Forward);
        }
        goes_on
    }

    fn play(&mut self, mv: Move, work: &mut Workspace) {
        self.step(work.cx, move |practice| practice.attempt_mut().play(mv));
    }

    fn wake(&mut self, work: &mut Workspace) {
        let Some(receiver) = self.next_state.take() else {
            return;
        };
        let Ok(practice) = receiver.try_recv() else {
            return;
        };
        let has_turned = practice.pages_done() != self.practice.pages_done();
        if has_turned {
            work.board.reset_view();
        }
        if has_turned && !practice.is_over() {
            self.page = practice.attempt().page.clone();
        } else {
            Arc::make_mut(&mut self.page).problem = practice.attempt().now.clone();
        }
        self.practice = practice;
    }
}
