//! A pupil's screen: the task, what was right or wrong about a try, and a summary at the end.

mod summary;
mod task;

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};

use eframe::egui::{Key, Ui, Vec2};

use crate::app::board::{BoardEvent, BoardView, Interaction};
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
    /// It is one moment of a game, and leads back to Games.
    is_in_a_game: bool,
}

impl PracticeScreen {
    pub fn new(practice: Practice) -> Self {
        Self {
            page: practice.attempt().page.clone(),
            practice,
            next_state: None,
            is_in_a_game: false,
        }
    }

    pub fn in_a_game(practice: Practice) -> Self {
        Self {
            is_in_a_game: true,
            ..Self::new(practice)
        }
    }

    /// Judging may take a long search, so each step is made on a copy, off the frame.
    fn advance(&mut self, cx: &mut UiContext, step: impl FnOnce(&mut Practice) + Send + 'static) {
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

    /// What led to the present position, or else a try that is taken back and what follows it.
    fn play_last_step(&self, board: &mut BoardView) {
        let attempt = self.practice.attempt();
        let position = self.page.position();
        match &attempt.feedback {
            _ if self.practice.is_over() => board.end_playback(),
            Some(feedback) if !feedback.line.is_empty() => {
                board.play_line(position, feedback.line.clone())
            }
            _ => board.play_lead_up(position, attempt.lead_up.clone()),
        }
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
        answer_board.hides_danger = true;
        if self.practice.is_over() {
            summary::show(ui, cx, layout.sidebar, &self.practice, size);
            answer_board.draw(ui, cx, board, |_| {});
            return;
        }
        let attempt = self.practice.attempt();
        // A page that asks nothing explains, so its answer shows.
        let solved = match attempt.page.task {
            None => Some(cx.answers.get(ui, &self.page)),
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
            |ui, _| {
                if !self.is_in_a_game {
                    task::progress(ui, &self.practice);
                }
                task::words(ui, attempt, answer_board.rows, size);
            },
            |ui, cx| task::buttons(ui, cx, board, attempt, self.is_in_a_game),
        );
        answer_board.last_move = attempt.last_move;
        answer_board.draw(ui, cx, board, |canvas| canvas.sketch(&attempt.sketch()));
    }

    fn edit_page(&mut self, edit: PageEdit, work: &mut Workspace) {
        work.edit_copy(&mut self.page, edit);
    }

    fn on_board_event(&mut self, event: BoardEvent, work: &mut Workspace) {
        match event {
            BoardEvent::Drop(carried) => play_by_hand(work.cx, self.page.position(), carried),
            BoardEvent::Click(square, _) => self.advance(work.cx, move |practice| {
                practice.attempt_mut().click(square)
            }),
            BoardEvent::Wheel(_) => {}
            BoardEvent::Draw(mark) => work.cx.try_edit_page(|page| page.toggle_mark(mark)),
        }
    }

    fn can_run(&self, command: Command, _: &History) -> bool {
        matches!(
            command,
            Command::Hint | Command::Forward | Command::NextMove
        )
    }

    fn run_command(&mut self, command: Command, work: &mut Workspace) {
        if command == Command::Hint {
            self.advance(work.cx, |practice| practice.attempt_mut().hint());
        } else if command == Command::NextMove && self.practice.attempt().has_more() {
            self.advance(work.cx, |practice| practice.attempt_mut().go_on());
        } else if self.is_in_a_game {
            work.cx.queue(Command::Games);
        } else {
            self.advance(work.cx, Practice::next_page);
        }
    }

    fn on_key(&mut self, key: Key, focus: Focus, work: &mut Workspace) -> bool {
        let enter_goes_on =
            !self.practice.is_over() && self.is_page_done() && focus != Focus::Widget;
        match key {
            Key::N => work.cx.queue(Command::Forward),
            Key::Enter if enter_goes_on => work.cx.queue(Command::NextMove),
            _ => return false,
        }
        true
    }

    fn play(&mut self, mv: Move, work: &mut Workspace) {
        self.advance(work.cx, move |practice| practice.attempt_mut().play(mv));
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
            let attempt = practice.attempt();
            let page = Arc::make_mut(&mut self.page);
            page.problem = attempt.now.clone();
            if attempt.node != self.practice.attempt().node {
                page.marks = attempt.page.marks_at(attempt.node).to_vec();
            }
        }
        self.practice = practice;
        self.play_last_step(work.board);
    }

    fn on_enter(&mut self, work: &mut Workspace) {
        self.play_last_step(work.board);
    }

    fn on_escape(&mut self, work: &mut Workspace) {
        if self.is_in_a_game {
            work.cx.queue(Command::Games);
        }
    }
}
