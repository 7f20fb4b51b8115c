//! Asks which exercises to look for in the open games.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;

use eframe::egui::Ui;

use super::{Busy, Dialog, Question, buttons};
use crate::app::action::{Action, Kit};
use crate::app::files::{Document, Errand, Origin, Then};
use crate::app::look::widgets::{labelled_field, tick, warning};
use crate::lesson::Game;
use crate::lesson::mine::{THEMES, Wanted, mine};
use crate::solve::words::count;

pub struct Mine {
    games: Arc<Vec<Game>>,
    wanted: Wanted,
    /// Those with the most games first.
    players: Vec<String>,
}

impl Mine {
    pub fn new(games: Arc<Vec<Game>>) -> Self {
        let mut played = BTreeMap::<&str, usize>::new();
        for name in games
            .iter()
            .flat_map(|game| [&game.white, &game.black])
            .filter(|name| !name.is_empty())
        {
            *played.entry(name).or_default() += 1;
        }
        let mut players: Vec<_> = played.keys().map(|&name| name.to_string()).collect();
        players.sort_by_cached_key(|name| std::cmp::Reverse(played[name.as_str()]));
        Self {
            games,
            wanted: Wanted::default(),
            players,
        }
    }

    fn search(&self) -> Busy {
        let (games, wanted) = (self.games.clone(), self.wanted.clone());
        let search = Busy::new("Looking through the games", move |watch| {
            let mined = mine(games.iter().cloned(), &wanted, |done| {
                watch.done.store(done, Relaxed);
                !watch.is_cancelled()
            });
            let summary = mined.summary(&wanted);
            if mined.lesson.pages.is_empty() {
                return vec![Question::notice("No exercises were found", summary).into()];
            }
            let document = Document::new(mined.lesson, Origin::New).unsaved();
            vec![
                Errand::Leave(Then::open(document)).into(),
                Action::Tell(summary + " The missed ones come first."),
            ]
        });
        search.out_of(self.games.len())
    }
}

impl Dialog for Mine {
    fn title(&self) -> &str {
        "Find exercises in games"
    }

    fn show(&mut self, ui: &mut Ui, kit: &mut Kit) -> bool {
        ui.label(format!(
            "Looks through {} for moves that really win material.",
            count(self.games.len(), "game")
        ));
        ui.horizontal_wrapped(|ui| {
            for theme in THEMES {
                let mut wanted = self.wanted.themes.contains(&theme);
                if tick(ui, &mut wanted, theme.label()).changed() {
                    self.wanted.themes.retain(|&other| other != theme);
                    self.wanted.themes.extend(wanted.then_some(theme));
                }
            }
        });
        labelled_field(ui, "Player", &mut self.wanted.player, "Everyone");
        let typed = self.wanted.player.trim().to_lowercase();
        ui.horizontal_wrapped(|ui| {
            for name in self
                .players
                .iter()
                .filter(|name| name.to_lowercase().contains(&typed))
                .take(4)
            {
                if ui.link(name).clicked() {
                    self.wanted.player.clone_from(name);
                }
                ui.add_space(6.0);
            }
        });
        if self.wanted.themes.is_empty() {
            warning(ui, "Tick at least one theme.");
        }
        match buttons(ui, &["Find them", "Cancel"]) {
            Some(0) if self.wanted.themes.is_empty() => return true,
            Some(0) => kit.queue(self.search()),
            choice => return choice.is_none(),
        }
        false
    }
}
