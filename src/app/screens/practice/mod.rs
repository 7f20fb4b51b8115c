//! A pupil's screen: the task, what was right or wrong about a try, and a summary at the end.

mod confetti;
mod summary;
mod task;

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};

use eframe::egui::{Key, Rect, Ui, Vec2};

use self::confetti::Confetti;
use crate::app::board::{BoardEvent, BoardView, Carried, Interaction};
use crate::app::command::Command;
use crate::app::context::{Action, PageEdit, Run, UiContext};
use crate::app::dialogs::{Busy, play_by_hand};
use crate::app::focus::Focus;
use crate::app::layout::Sizes;
use crate::app::panels::{AnswerBoard, GameTable, side_panel, type_size};
use crate::app::screen::{Screen, Stage, Workspace};
use crate::chess::Move;
use crate::lesson::{History, Page};
use crate::modes::Input;
use crate::practice::{Attempt, Practice};
use crate::words::tr;

pub struct PracticeScreen {
    run: Run,
    /// The exercise as it stands now. At the summary, the last one stays.
    page: Arc<Page>,
    /// On a page that is played out.
    game: Option<GameTable>,
    /// Gives the run as it is after the step that is being worked out.
    next_state: Option<Receiver<Run>>,
    /// It is one moment of a game, and leads back to Games.
    is_in_a_game: bool,
    confetti: Confetti,
}

impl PracticeScreen {
    pub fn new(run: Run) -> Self {
        let mut screen = Self {
            page: run.practice.attempt().page.clone(),
            run,
            game: None,
            next_state: None,
            is_in_a_game: false,
            confetti: Confetti::default(),
        };
        screen.set_up_page();
        screen
    }

    pub fn in_a_game(practice: Practice) -> Self {
        Self {
            is_in_a_game: true,
            ..Self::new(Run::new(practice))
        }
    }

    pub fn run(&self) -> &Run {
        &self.run
    }

    pub fn is_playing_a_game(&self) -> bool {
        self.game.is_some()
    }

    fn attempt(&self) -> &Attempt {
        self.run.practice.attempt()
    }

    fn is_over(&self) -> bool {
        self.run.practice.is_over()
    }

    fn set_up_page(&mut self) {
        self.game = None;
        self.confetti = Confetti::default();
        if self.is_over() {
            return;
        }
        self.page = self.attempt().page.clone();
        if self.page.game.is_some() && self.page.task.is_none() {
            self.game = GameTable::new(self.page.clone()).ok();
        }
        self.follow_attempt(true);
    }

    fn follow_attempt(&mut self, has_moved_on: bool) {
        let attempt = self.run.practice.attempt();
        let page = Arc::make_mut(&mut self.page);
        page.problem = attempt.now.clone();
        if has_moved_on {
            page.marks = attempt.page.marks_at(attempt.node).to_vec();
        }
    }

    /// Judging may take a long search, so each step is made on a copy, off the frame. A pupil's
    /// step is stored there too.
    fn advance(&mut self, cx: &mut UiContext, step: impl FnOnce(&mut Practice) + Send + 'static) {
        let mut run = self.run.clone();
        let now = cx.now();
        let (sender, receiver) = mpsc::channel();
        self.next_state = Some(receiver);
        cx.queue(Busy::new(tr!("busy-thinking"), move |progress| {
            let before = run.practice.clone();
            step(&mut run.practice);
            let mut actions = vec![Action::WakeScreen];
            if let Some(recorder) = &mut run.recorder
                && !progress.is_cancelled()
                && let Err(cause) = recorder.note(&before, &run.practice, now)
            {
                actions.push(Action::Tell(tr!("records-not-kept", cause = cause)));
            }
            _ = sender.send(run);
            actions
        }));
    }

    fn advance_attempt(
        &mut self,
        cx: &mut UiContext,
        step: impl FnOnce(&mut Attempt) + Send + 'static,
    ) {
        if !self.is_over() {
            self.advance(cx, |practice| step(practice.attempt_mut()));
        }
    }

    /// What led to the present position, or else a try that is taken back and what follows it.
    fn play_last_step(&self, board: &mut BoardView) {
        let attempt = self.attempt();
        let position = self.page.position();
        match &attempt.feedback {
            _ if self.is_over() => board.end_playback(),
            Some(feedback) if !feedback.line.is_empty() => {
                board.play_line(position, feedback.line.clone())
            }
            _ => board.play_lead_up(position, attempt.lead_up.clone()),
        }
    }

    fn show_exercise(&self, ui: &mut Ui, cx: &mut UiContext, board: &mut BoardView, room: Rect) {
        let practice = &self.run.practice;
        let attempt = practice.attempt();
        // A page that asks nothing explains, so its answer shows.
        let solved = match attempt.page.task {
            None => Some(cx.answers.get(ui, &self.page)),
            Some(_) => None,
        };
        let rows = solved
            .as_ref()
            .map(|solved| solved.answer.rows(self.page.view.unsafe_forks));
        side_panel(
            ui,
            cx,
            room,
            |ui, _| {
                if !self.is_in_a_game {
                    task::progress(ui, &self.run);
                }
                task::words(ui, attempt, rows.as_deref(), type_size(room));
            },
            |ui, cx| {
                if self.is_in_a_game {
                    task::moment_buttons(ui, cx, board, attempt);
                } else {
                    task::buttons(ui, cx, board, attempt);
                }
            },
        );
        let answer_board = AnswerBoard {
            rows: rows.as_deref(),
            last_move: attempt.last_move,
            hides_danger: true,
            ..AnswerBoard::still(&self.page, self.interaction())
        };
        answer_board.draw(ui, cx, board, |canvas| canvas.sketch(&attempt.sketch()));
    }
}

impl Screen for PracticeScreen {
    fn tab(&self) -> Command {
        Command::Practise
    }

    fn page<'a>(&'a self, _: &'a History) -> &'a Arc<Page> {
        match &self.game {
            Some(game) => &game.page,
            None => &self.page,
        }
    }

    fn interaction(&self) -> Interaction {
        if let Some(game) = &self.game {
            return game.interaction();
        }
        match self.attempt().input() {
            _ if self.is_over() => Interaction::Point,
            Some(Input::Move(_) | Input::Route) => Interaction::Play,
            _ if self.attempt().asking_piece().is_some() => Interaction::Aim,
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
        let room = layout.sidebar;
        if self.is_over() {
            summary::show(ui, cx, room, &self.run, type_size(room));
            AnswerBoard::still(&self.page, Interaction::Point).draw(ui, cx, board, |_| {});
            self.confetti.draw(ui, layout.board);
        } else if let Some(game) = &mut self.game {
            game.poll(ui);
            let is_done = game.is_over();
            let words = |ui: &mut Ui, cx: &mut UiContext| {
                task::progress(ui, &self.run);
                game.words(ui, cx, type_size(room));
            };
            side_panel(ui, cx, room, words, |ui, cx| {
                task::game_buttons(ui, cx, is_done)
            });
            game.draw_board(ui, cx, board);
        } else {
            self.show_exercise(ui, cx, board, room);
        }
    }

    fn edit_page(&mut self, edit: PageEdit, work: &mut Workspace) {
        match &mut self.game {
            Some(game) => work.edit_copy(&mut game.page, edit),
            None => work.edit_copy(&mut self.page, edit),
        }
    }

    fn on_board_event(&mut self, event: BoardEvent, work: &mut Workspace) {
        if let Some(game) = &mut self.game {
            return game.on_board_event(event, work.cx);
        }
        match event {
            BoardEvent::Drop(Carried {
                from: Some(from),
                to: Some(to),
                ..
            }) if self.interaction() == Interaction::Aim => {
                self.advance_attempt(work.cx, move |attempt| attempt.drag(from, to))
            }
            BoardEvent::Drop(carried) => play_by_hand(work.cx, self.page.position(), carried),
            BoardEvent::Click(square, _) => {
                self.advance_attempt(work.cx, move |attempt| attempt.click(square))
            }
            BoardEvent::Wheel(_) => {}
            BoardEvent::Draw(mark) => work.cx.try_edit_page(|page| page.toggle_mark(mark)),
        }
    }

    fn can_run(&self, command: Command, _: &History) -> bool {
        match command {
            Command::Hint | Command::Forward | Command::NextMove => !self.is_over(),
            Command::Back => self.run.practice.can_go_back(),
            Command::Undo => self.game.as_ref().is_some_and(GameTable::can_take_back),
            _ => false,
        }
    }

    fn run_command(&mut self, command: Command, work: &mut Workspace) {
        match command {
            Command::Hint => self.advance_attempt(work.cx, Attempt::hint),
            Command::Back => self.advance(work.cx, Practice::go_back),
            Command::Undo if let Some(game) = &mut self.game => game.take_back(work.ctx),
            Command::NextMove if self.game.is_none() && self.attempt().has_more() => {
                self.advance_attempt(work.cx, Attempt::go_on)
            }
            _ if self.is_in_a_game => work.cx.queue(Command::Games),
            _ => self.advance(work.cx, Practice::next_page),
        }
    }

    fn on_key(&mut self, key: Key, focus: Focus, work: &mut Workspace) -> bool {
        let is_page_done = match &self.game {
            Some(game) => game.is_over(),
            None => self.attempt().input().is_none(),
        };
        let enter_goes_on = !self.is_over() && is_page_done && focus != Focus::Widget;
        let is_for_reading =
            self.page.task.is_none() && self.game.is_none() && focus == Focus::Nobody;
        match key {
            Key::ArrowRight if is_for_reading && !self.is_over() => {
                work.cx.queue(Command::NextMove)
            }
            Key::ArrowLeft if is_for_reading => work.cx.queue(Command::Back),
            Key::N => work.cx.queue(Command::Forward),
            Key::Enter if enter_goes_on => work.cx.queue(Command::NextMove),
            _ => return false,
        }
        true
    }

    fn play(&mut self, mv: Move, work: &mut Workspace) {
        match &mut self.game {
            Some(game) => game.play(work.ctx, mv),
            None => self.advance_attempt(work.cx, move |attempt| attempt.play(mv)),
        }
    }

    fn wake(&mut self, work: &mut Workspace) {
        let Some(receiver) = self.next_state.take() else {
            return;
        };
        let Ok(run) = receiver.try_recv() else {
            return;
        };
        let before = std::mem::replace(&mut self.run, run).practice;
        if before.pages_done() != self.run.practice.pages_done() {
            work.board.reset_view();
            self.set_up_page();
        } else {
            self.follow_attempt(before.attempt().node != self.attempt().node);
        }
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
