//! A game against the computer or a friend, on the Play screen or as a page of a lesson.

use std::sync::Arc;
use std::thread;
use std::time::{Duration, Instant};

use eframe::egui::{Button, Context, RichText, Ui};

use super::AnswerBoard;
use crate::app::board::{BoardEvent, BoardView, Interaction};
use crate::app::context::{Action, UiContext};
use crate::app::dialogs::play_by_hand;
use crate::app::job::{Job, JobState};
use crate::app::widgets::controls::{bold, choices, choose, live, main_button, tick, tinted};
use crate::app::widgets::theme::colors;
use crate::chess::{Color, GameGoal, Move};
use crate::lesson::{Page, fresh_seed};
use crate::modes::{Explanation, Mode};
use crate::practice::{Opponent, PlayedGame, Strength};
use crate::words::{Message, tr};

/// A reply that comes at once is easily missed.
const SHORTEST_THOUGHT: Duration = Duration::from_millis(350);

pub struct GameTable {
    game: PlayedGame,
    /// As it was set: its title, its note, and perhaps its goal.
    pub start: Arc<Page>,
    /// The position on the board.
    pub page: Arc<Page>,
    asks_if_sure: bool,
    state: State,
}

enum State {
    Waiting,
    /// The last try was against the rules.
    Refused(Explanation),
    /// The helper is looking at the last move.
    Checking(Job<Option<Explanation>>),
    Warning(Explanation),
    Thinking(Job<Option<Move>>),
}

pub fn goal_choices() -> [(GameGoal, String); 3] {
    GameGoal::ALL.map(|goal| {
        let label = match goal {
            GameGoal::Mate => tr!("goal-mate"),
            GameGoal::Promote => tr!("goal-promote"),
            GameGoal::TakeAll => tr!("goal-take-all"),
        };
        (goal, label)
    })
}

fn opponent_choices() -> [(Opponent, String); 4] {
    Strength::ALL.map(|strength| {
        let label = match strength {
            Strength::Beginner => tr!("strength-beginner"),
            Strength::Easy => tr!("strength-easy"),
            Strength::Medium => tr!("strength-medium"),
            Strength::Strong => tr!("strength-strong"),
        };
        (Opponent::Computer(strength), label)
    })
}

impl GameTable {
    pub fn new(start: Arc<Page>) -> Result<Self, Message> {
        let game = PlayedGame::new(&start, fresh_seed())?;
        let mut page = Page::new(game.line().position().clone(), Mode::None);
        page.view.flipped = game.side.is_black();
        Ok(Self {
            game,
            start,
            page: Arc::new(page),
            asks_if_sure: false,
            state: State::Waiting,
        })
    }

    pub fn is_over(&self) -> bool {
        self.game.ending().is_some()
    }

    pub fn is_under_way(&self) -> bool {
        !self.is_over() && !self.game.line().moves().is_empty()
    }

    pub fn is_of(&self, page: &Page) -> bool {
        self.start.position() == page.position() && self.start.game == page.game
    }

    pub fn can_take_back(&self) -> bool {
        self.game.can_take_back()
    }

    pub fn interaction(&self) -> Interaction {
        match self.state {
            State::Waiting | State::Refused(_) if !self.is_over() => Interaction::Play,
            _ => Interaction::Point,
        }
    }

    pub fn on_board_event(&mut self, event: BoardEvent, cx: &mut UiContext) {
        match event {
            BoardEvent::Drop(carried) => play_by_hand(cx, self.page.position(), carried),
            BoardEvent::Draw(mark) => _ = Arc::make_mut(&mut self.page).toggle_mark(mark),
            BoardEvent::Click(..) | BoardEvent::Wheel(_) => {}
        }
    }

    pub fn play(&mut self, ctx: &Context, mv: Move) {
        if self.interaction() != Interaction::Play {
            return;
        }
        if let Some(objection) = self.game.objection(mv) {
            self.state = State::Refused(objection);
            return;
        }
        self.game.play(mv);
        if self.asks_if_sure && !self.is_over() {
            self.show_position();
            let game = self.game.clone();
            self.state = State::Checking(Job::start(ctx, move || game.warning()));
        } else {
            self.go_on(ctx);
        }
    }

    pub fn take_back(&mut self, ctx: &Context) {
        self.game.take_back();
        self.go_on(ctx);
    }

    fn show_position(&mut self) {
        let page = Arc::make_mut(&mut self.page);
        page.problem.position = self.game.line().position().clone();
        page.marks.clear();
    }

    /// Any work on the position before is dropped.
    fn go_on(&mut self, ctx: &Context) {
        self.show_position();
        self.state = State::Waiting;
        ctx.request_repaint();
        if self.game.is_computers_turn() {
            let game = self.game.clone();
            self.state = State::Thinking(Job::start(ctx, move || {
                let start = Instant::now();
                let mv = game.computers_move();
                thread::sleep(SHORTEST_THOUGHT.saturating_sub(start.elapsed()));
                mv
            }));
        }
    }

    /// Takes in what has been worked out off the frame.
    pub fn poll(&mut self, ctx: &Context) {
        match &self.state {
            State::Checking(job) => match job.poll() {
                JobState::Running => {}
                JobState::Done(Some(warning)) => self.state = State::Warning(warning),
                JobState::Done(None) | JobState::Failed => self.go_on(ctx),
            },
            State::Thinking(job) => match job.poll() {
                JobState::Running => {}
                JobState::Done(Some(mv)) => {
                    self.game.play(mv);
                    self.go_on(ctx);
                }
                JobState::Done(None) | JobState::Failed => {
                    self.game.opponent = Opponent::Friend;
                    self.go_on(ctx);
                }
            },
            State::Waiting | State::Refused(_) | State::Warning(_) => {}
        }
    }

    pub fn draw_board(&self, ui: &mut Ui, cx: &mut UiContext, board: &mut BoardView) {
        let answer_board = AnswerBoard {
            last_move: self.game.line().moves().last().copied(),
            hides_danger: true,
            ..AnswerBoard::still(&self.page, self.interaction())
        };
        answer_board.draw(ui, cx, board, |canvas| {
            canvas.sketch(&self.game.sketch());
            if let State::Refused(said) | State::Warning(said) = &self.state {
                canvas.sketch(&said.sketch);
            }
        });
    }

    pub fn words(&mut self, ui: &mut Ui, cx: &mut UiContext, size: f32) {
        // The choices need room too.
        let size = (size * 0.88).round().max(14.0);
        if !self.start.title.is_empty() {
            ui.label(bold(&self.start.title, size * 1.25));
        }
        if self.start.game.is_some() && !self.start.note.is_empty() {
            ui.label(RichText::new(&self.start.note).size(size));
        } else {
            let rule = match self.game.line().goal {
                GameGoal::Mate => tr!("goal-mate-rule"),
                GameGoal::Promote => tr!("goal-promote-rule"),
                GameGoal::TakeAll => tr!("goal-take-all-rule"),
            };
            ui.label(RichText::new(rule).size(size));
        }
        self.status(ui, size);
        self.buttons(ui, cx);
        self.options(ui);
    }

    fn status(&self, ui: &mut Ui, size: f32) {
        let colors = colors(ui);
        let (color, heading, sentence) = match &self.state {
            State::Warning(said) => (colors.wrong, Some(tr!("game-sure")), said.reason.clone()),
            State::Refused(said) => (colors.quiet, None, said.reason.clone()),
            _ if self.game.has_player_won() => {
                (colors.right, Some(tr!("game-won")), self.game.status())
            }
            _ if self.is_over() => (colors.answer, Some(tr!("game-over")), self.game.status()),
            _ => (colors.answer, None, self.game.status()),
        };
        tinted(ui, color, |ui| {
            if let Some(heading) = heading {
                ui.label(bold(heading, size * 1.1).color(color));
            }
            live(ui.label(RichText::new(sentence.text()).size(size)));
        });
    }

    fn buttons(&mut self, ui: &mut Ui, cx: &mut UiContext) {
        let has_moves = !self.game.line().moves().is_empty();
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().button_padding.y = 7.0;
            if matches!(self.state, State::Warning(_)) {
                if main_button(ui, &tr!("game-take-back")).clicked() {
                    self.take_back(ui);
                }
                if ui.button(tr!("game-play-on")).clicked() {
                    self.go_on(ui);
                }
                return;
            }
            if self.is_over() && has_moves && main_button(ui, &tr!("game-review")).clicked() {
                let game = self.game.to_game(&self.start.title);
                cx.queue(Action::ReviewGame(Box::new(game)));
            }
            let take_back = Button::new(tr!("game-take-back"));
            if ui.add_enabled(self.can_take_back(), take_back).clicked() {
                self.take_back(ui);
            }
            let again = Button::new(tr!("game-again"));
            if ui.add_enabled(has_moves, again).clicked() {
                self.game.start_again(self.game.line().goal);
                self.go_on(ui);
            }
        });
    }

    /// The side and the goal are chosen before the player's first move.
    fn options(&mut self, ui: &mut Ui) {
        let before = (self.game.opponent, self.game.side, self.game.line().goal);
        let (mut opponent, mut side, mut goal) = before;
        ui.spacing_mut().item_spacing.y = 4.0;
        choose(
            ui,
            &tr!("game-opponent"),
            &opponent_choices(),
            &mut opponent,
        );
        let friend = [(Opponent::Friend, tr!("game-friend"))];
        opponent = choices(ui, &friend, opponent).unwrap_or(opponent);
        if !self.can_take_back() && opponent != Opponent::Friend {
            let sides =
                [Color::White, Color::Black].map(|side| (side, tr!("side-name", side = side)));
            choose(ui, &tr!("game-side"), &sides, &mut side);
        }
        if !self.can_take_back() && self.start.game.is_none() {
            choose(ui, &tr!("game-goal"), &goal_choices(), &mut goal);
        }
        ui.add_space(4.0);
        tick(ui, &mut self.asks_if_sure, &tr!("game-helper"));
        if (opponent, side, goal) == before {
            return;
        }
        if side != self.game.side || goal != self.game.line().goal {
            self.game.start_again(goal);
            Arc::make_mut(&mut self.page).view.flipped = side.is_black();
        }
        self.game.opponent = opponent;
        self.game.side = side;
        self.go_on(ui);
    }
}
