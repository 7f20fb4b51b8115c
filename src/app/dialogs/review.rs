//! What a player most often gets wrong in the open games, and a lesson made of it.

use std::sync::Arc;

use eframe::egui::{Grid, ProgressBar, Ui};

use super::busy::Busy;
use super::buttons::{Reply, confirm_or_cancel};
use super::player_field::player_field;
use super::question::Question;
use crate::app::context::{Action, AfterSave, Dialog, FileAction, Progress, UiContext};
use crate::app::storage::{Document, Origin};
use crate::app::widgets::controls::{bold, tick, warning};
use crate::app::widgets::theme::{BODY, colors};
use crate::lesson::review::Weaknesses;
use crate::lesson::{Game, players};
use crate::words::tr;

const BAR_WIDTH: f32 = 130.0;

/// Asks whose games to review.
pub struct ReviewDialog {
    games: Arc<Vec<Game>>,
    player: String,
    players: Vec<String>,
}

struct WeaknessesDialog {
    weaknesses: Weaknesses,
    /// For each habit, whether it goes into the lesson.
    are_ticked: Vec<bool>,
}

impl ReviewDialog {
    pub fn new(games: Arc<Vec<Game>>) -> Self {
        Self {
            players: players(&games),
            player: String::new(),
            games,
        }
    }

    /// When it is stopped, it shows what it has so far.
    fn start(&self) -> Busy {
        let games = self.games.clone();
        let player = self.player.clone();
        let work = move |progress: &Progress| {
            let weaknesses =
                Weaknesses::in_games(&games, &player, |done| progress.report(done, games.len()));
            if weaknesses.habits.is_empty() {
                return vec![
                    Question::notice(tr!("review-title"), weaknesses.summary().text()).into(),
                ];
            }
            let are_ticked = vec![true; weaknesses.habits.len()];
            vec![
                WeaknessesDialog {
                    weaknesses,
                    are_ticked,
                }
                .into(),
            ]
        };
        Busy::new(tr!("mine-busy"), work).stoppable()
    }
}

impl Dialog for ReviewDialog {
    fn id(&self) -> &'static str {
        "review"
    }

    fn title(&self) -> String {
        tr!("review-title")
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut UiContext) -> bool {
        ui.label(tr!("review-about"));
        player_field(ui, &mut self.player, &self.players);
        let reply = confirm_or_cancel(ui, tr!("review-confirm"));
        if reply == Some(Reply::Confirm) {
            cx.queue(self.start());
        }
        reply.is_none()
    }
}

impl WeaknessesDialog {
    fn show_habits(&mut self, ui: &mut Ui) {
        let most = self.weaknesses.habits[0].count as f32;
        ui.spacing_mut().interact_size.y = 20.0;
        Grid::new("habits").spacing([10.0, 3.0]).show(ui, |ui| {
            for (habit, is_ticked) in self.weaknesses.habits.iter().zip(&mut self.are_ticked) {
                let name = habit.name.text();
                tick(ui, is_ticked, &name);
                let bar = ProgressBar::new(habit.count as f32 / most)
                    .desired_width(BAR_WIDTH)
                    .desired_height(8.0)
                    .fill(colors(ui).chosen);
                ui.add(bar).accessible_name(tr!("review-share"));
                ui.label(bold(habit.count.to_string(), BODY));
                ui.end_row();
            }
        });
    }

    fn make_lesson(&self) -> FileAction {
        let mut chosen = self.weaknesses.clone();
        let mut are_ticked = self.are_ticked.iter();
        chosen.habits.retain(|_| are_ticked.next() == Some(&true));
        let chosen = Arc::new(chosen);
        FileAction::AskToSave(AfterSave::Start(Arc::new(move || {
            let chosen = chosen.clone();
            Busy::new(tr!("generate-busy"), move |_| open_lesson(&chosen)).into()
        })))
    }
}

fn open_lesson(weaknesses: &Weaknesses) -> Vec<Action> {
    let lesson = weaknesses.lesson();
    let told = Action::Tell(tr!("review-lesson-made", count = lesson.pages.len()));
    let document = Document::new(lesson, Origin::New).unsaved();
    vec![FileAction::Continue(AfterSave::open(document)).into(), told]
}

impl Dialog for WeaknessesDialog {
    fn id(&self) -> &'static str {
        "weaknesses"
    }

    fn title(&self) -> String {
        match self.weaknesses.player.as_str() {
            "" => tr!("review-habits-title"),
            player => tr!("review-habits-title-of-player", player = player),
        }
    }

    fn width(&self) -> f32 {
        500.0
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut UiContext) -> bool {
        ui.label(self.weaknesses.summary().text());
        ui.scope(|ui| self.show_habits(ui));
        let has_some = self.are_ticked.contains(&true);
        if has_some {
            ui.weak(tr!("review-lesson-about"));
        } else {
            warning(ui, &tr!("review-none-ticked"));
        }
        match confirm_or_cancel(ui, tr!("review-make-lesson")) {
            Some(Reply::Confirm) if has_some => {
                cx.queue(self.make_lesson());
                false
            }
            Some(Reply::Cancel) => false,
            _ => true,
        }
    }
}
