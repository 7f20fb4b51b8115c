//! The ways into practice and into a game. Neither is lost by a look at another screen.

use std::sync::Arc;

use eframe::egui::Context;

use super::App;
use super::screen_set::Showing;
use crate::app::command::Command;
use crate::app::context::{Action, GameSet, Run};
use crate::app::dialogs::{Question, start_run};
use crate::app::panels::GameTable;
use crate::app::screens::{GamesScreen, PlayScreen, PracticeScreen};
use crate::app::storage::Origin;
use crate::format::built_in::{Translation, games_to_play};
use crate::lesson::{Game, Page};
use crate::practice::Practice;
use crate::records::LessonId;
use crate::words::tr;

impl App {
    pub(super) fn start_practice(&mut self, ctx: &Context, run: Run) {
        self.screens.practice = Some(PracticeScreen::new(run));
        // The coach's lessons may hold built-in pages, and the child may read another language.
        self.translate_practice(&Translation::new(self.coachs_language(), self.language));
        self.switch_to(ctx, Showing::Practice);
    }

    pub(super) fn practise(&mut self, ctx: &Context) {
        let lesson = self.document.history.lesson();
        let run = self.screens.practice.as_ref().map(PracticeScreen::run);
        let under_way = run.filter(|run| !run.practice.is_over());
        let is_showing = matches!(self.screens.showing, Showing::Practice);
        let goes_on = under_way.is_some_and(|run| {
            if run.is_the_open_lesson {
                run.practice.pages() == lesson.pages
            } else {
                is_showing || !lesson.can_be_practised()
            }
        });
        if goes_on || self.pupil_mode.is_some() {
            if run.is_some() && !is_showing {
                self.switch_to(ctx, Showing::Practice);
            }
        } else if lesson.can_be_practised() {
            let edited = under_way.filter(|run| run.is_the_open_lesson);
            self.practise_open_lesson(edited.map(|run| run.practice.clone()));
        } else {
            let question = Question::new(tr!("practise-none-title"), tr!("practise-none-text"))
                .choice(Command::Generate.label(), Command::Generate)
                .choice(Command::Shelf.label(), Command::Shelf)
                .or_cancel();
            self.cx.queue(question);
        }
    }

    /// From where an `earlier` run had got to.
    fn practise_open_lesson(&mut self, earlier: Option<Practice>) {
        let pages = self.document.history.lesson().pages.clone();
        let lesson = match &self.document.origin {
            Origin::BuiltIn(key) => Some(LessonId::Course(key.clone())),
            _ => None,
        };
        self.cx.queue(start_run(move || {
            let practice = match earlier {
                Some(earlier) => earlier.with_pages(pages)?,
                None => Practice::new(pages)?,
            };
            Some(Run {
                lesson,
                is_the_open_lesson: true,
                ..Run::new(practice)
            })
        }));
    }

    fn game_under_way(&self) -> Option<&GameTable> {
        let table = &self.screens.play.as_ref()?.table;
        table.is_under_way().then_some(table)
    }

    /// Plays out what is on the board.
    pub(super) fn play_out(&mut self, ctx: &Context) {
        if matches!(self.screens.showing, Showing::Play) {
            return;
        }
        let page = self.active_page().clone();
        match self.game_under_way() {
            Some(table) if !table.is_of(&page) => {
                let question = Question::new(tr!("game-goes-on-title"), tr!("game-goes-on-text"))
                    .choice(tr!("game-carry-on"), Action::PlayGame(table.start.clone()))
                    .choice(tr!("game-new"), Action::PlayGame(page))
                    .or_cancel();
                self.cx.queue(question);
            }
            _ => self.play_game(ctx, page),
        }
    }

    pub(super) fn play_game(&mut self, ctx: &Context, page: Arc<Page>) {
        if self
            .game_under_way()
            .is_some_and(|table| table.is_of(&page))
        {
            return self.switch_to(ctx, Showing::Play);
        }
        match GameTable::new(page) {
            Ok(table) => {
                self.screens.play = Some(PlayScreen { table });
                self.switch_to(ctx, Showing::Play);
            }
            Err(cause) => {
                let mut question = Question::new(tr!("game-cannot-be-played"), cause.text());
                if let Some(whole_game) = games_to_play().last() {
                    let play = Action::PlayGame(whole_game.clone());
                    question = question.choice(tr!("game-play-whole"), play);
                }
                self.cx.queue(question.or_cancel());
            }
        }
    }

    pub(super) fn review_game(&mut self, ctx: &Context, game: Game) {
        let set = GameSet {
            games: Arc::new(vec![game]),
            file: None,
            are_shown: true,
        };
        if self.pupil_mode.is_some() {
            self.screens.games = Some(GamesScreen::for_a_pupil(set));
            self.switch_to(ctx, Showing::Games);
        } else {
            self.add_games(ctx, set);
        }
    }
}
