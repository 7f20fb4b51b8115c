//! New games never take the place of open ones without a question.

use eframe::egui::Context;

use super::App;
use super::screen_set::Showing;
use crate::app::context::{FileAction, GameSet};
use crate::app::dialogs::Question;
use crate::app::screens::GamesScreen;
use crate::format::MAX_GAMES;
use crate::words::tr;

impl App {
    pub(super) fn open_games(&mut self, ctx: &Context, set: GameSet) {
        let count = match &self.screens.games {
            Some(screen) if screen.would_be_missed(&set) => screen.games().len(),
            _ => return self.replace_games(ctx, set),
        };
        // A study is open as the lesson already, so there is nothing left to cancel.
        if !set.are_shown {
            return self.add_games(ctx, set);
        }
        let question = Question::new(
            tr!("games-open-title"),
            tr!("games-open-text", count = count),
        )
        .choice(tr!("games-keep-both"), FileAction::AddGames(set.clone()))
        .choice(tr!("games-replace"), FileAction::ReplaceGames(set))
        .or_cancel();
        self.cx.queue(question);
    }

    pub(super) fn add_games(&mut self, ctx: &Context, set: GameSet) {
        let Some(screen) = &mut self.screens.games else {
            return self.replace_games(ctx, set);
        };
        let count = screen.games().len();
        if count + set.games.len() > MAX_GAMES {
            let question = Question::new(
                tr!("games-no-room-title"),
                tr!("games-no-room", limit = MAX_GAMES),
            )
            .choice(tr!("games-replace"), FileAction::ReplaceGames(set))
            .or_cancel();
            self.cx.queue(question);
            return;
        }
        let are_shown = set.are_shown;
        screen.add(set);
        if are_shown {
            self.switch_to(ctx, Showing::Games);
        }
        self.cx.tell(tr!("games-added", count = count));
    }

    pub(super) fn replace_games(&mut self, ctx: &Context, set: GameSet) {
        let are_shown = set.are_shown;
        let mode = self.document.history.page().problem.mode;
        self.screens.games = Some(GamesScreen::new(set, mode));
        if are_shown {
            self.switch_to(ctx, Showing::Games);
        }
    }
}
