//! Asks which exercises to look for in the open games.

use std::sync::Arc;

use eframe::egui::Ui;

use super::busy::Busy;
use super::buttons::{Reply, confirm_or_cancel};
use super::player_field::player_field;
use super::question::Question;
use crate::app::context::{Action, AfterSave, Dialog, FileAction, Progress, UiContext};
use crate::app::storage::{Document, Origin};
use crate::app::widgets::controls::{tick, warning};
use crate::lesson::mine::{Wanted, mine};
use crate::lesson::{Game, players};
use crate::modes::Mode;
use crate::words::tr;

pub struct MineDialog {
    games: Arc<Vec<Game>>,
    wanted: Wanted,
    players: Vec<String>,
}

fn search(games: &[Game], wanted: &Wanted, progress: &Progress) -> Vec<Action> {
    let mined = mine(games.iter().cloned(), wanted, |done| {
        progress.report(done, games.len())
    });
    let summary = mined.summary(wanted);
    let is_empty = mined.lesson.pages.is_empty();
    let document = Document::new(mined.lesson, Origin::New).unsaved();
    let open = FileAction::Continue(AfterSave::open(document));
    match (progress.is_cancelled(), is_empty) {
        (true, true) => Vec::new(),
        (true, false) => {
            let question = Question::new(
                tr!("mine-stopped-title"),
                tr!("mine-stopped", summary = summary),
            )
            .choice(tr!("mine-open-found"), open)
            .or_dismiss(tr!("mine-discard-found"));
            vec![question.into()]
        }
        (false, true) => vec![Question::notice(tr!("mine-none-title"), summary.text()).into()],
        (false, false) => vec![
            open.into(),
            Action::Tell(tr!("mine-found", summary = summary)),
        ],
    }
}

impl MineDialog {
    pub fn new(games: Arc<Vec<Game>>) -> Self {
        Self {
            players: players(&games),
            games,
            wanted: Wanted::default(),
        }
    }

    fn start(&self) -> FileAction {
        let request = Arc::new((self.games.clone(), self.wanted.clone()));
        FileAction::AskToSave(AfterSave::Start(Arc::new(move || {
            let request = request.clone();
            let work = move |progress: &Progress| search(&request.0, &request.1, progress);
            Busy::new(tr!("mine-busy"), work).stoppable().into()
        })))
    }

    fn show_themes(&mut self, ui: &mut Ui) {
        for theme in Mode::tactics() {
            let mut is_wanted = self.wanted.themes.contains(&theme);
            if tick(ui, &mut is_wanted, &theme.label().text()).changed() {
                self.wanted.themes.retain(|&other| other != theme);
                if is_wanted {
                    self.wanted.themes.push(theme);
                }
            }
        }
    }
}

impl Dialog for MineDialog {
    fn id(&self) -> &'static str {
        "mine"
    }

    fn title(&self) -> String {
        tr!("mine-title")
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut UiContext) -> bool {
        ui.label(tr!("mine-about", count = self.games.len()));
        ui.horizontal_wrapped(|ui| self.show_themes(ui));
        player_field(ui, &mut self.wanted.player, &self.players);
        if self.wanted.themes.is_empty() {
            warning(ui, &tr!("mine-no-theme"));
        }
        match confirm_or_cancel(ui, tr!("mine-confirm")) {
            Some(Reply::Confirm) if !self.wanted.themes.is_empty() => {
                cx.queue(self.start());
                false
            }
            Some(Reply::Cancel) => false,
            _ => true,
        }
    }
}
