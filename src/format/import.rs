//! A whole file, as the window opens it.

use super::{Item, Items, ReadError};
use crate::lesson::{Game, MAX_PAGES, Page};
use crate::words::{Message, message};

/// The most games that the window holds.
pub const MAX_GAMES: usize = 20_000;
const MAX_MESSAGES: usize = 200;

#[derive(Clone, Debug, Default)]
pub struct Import {
    pub title: String,
    pub pages: Vec<Page>,
    /// Every game with moves, but no exercise. Those with notes are among the pages too.
    pub games: Vec<Game>,
    pub messages: Vec<Message>,
    /// Whether some part was refused.
    pub has_errors: bool,
    /// For each page, how many games came before it in the file.
    games_before_page: Vec<usize>,
}

impl Import {
    /// Stops at `limit` pages. Past a limit of the app's own, it says so.
    pub fn gather(mut items: Items, limit: Option<usize>) -> Result<Self, ReadError> {
        let mut import = Self::default();
        let mut unlisted: usize = 0;
        for item in items.by_ref() {
            import.has_errors |= matches!(item, Item::Error(_));
            match item {
                Item::Title(title) if import.title.is_empty() => import.title = title,
                Item::Title(_) => {}
                Item::Page(page) => import.add_page(page),
                Item::Game(game) => import.add_game(game),
                Item::Error(error) if error.spoils_file => return Err(error),
                _ if import.messages.len() >= MAX_MESSAGES => unlisted += 1,
                Item::Notice(notice) => import.messages.push(notice),
                Item::Error(error) => import.messages.push(error.into()),
            }
            if import.pages.len() > MAX_PAGES || import.games.len() > MAX_GAMES {
                import.games.truncate(MAX_GAMES);
                import.pages.truncate(MAX_PAGES);
                import.messages.push(message!(
                    "import-too-much",
                    pages = MAX_PAGES,
                    games = MAX_GAMES
                ));
                break;
            }
            if limit.is_some_and(|limit| import.pages.len() >= limit) {
                break;
            }
        }
        items.check_ahead()?;
        if unlisted > 0 {
            import
                .messages
                .push(message!("import-more-messages", count = unlisted));
        }
        Ok(import)
    }

    /// Whether most of its games are set-up positions with moves, as in a collection of puzzles.
    pub fn may_be_exercises(&self) -> bool {
        self.set_up_games() * 2 > self.games.len()
    }

    pub fn set_up_games(&self) -> usize {
        self.games
            .iter()
            .filter(|game| game.may_be_an_exercise())
            .count()
    }

    /// Makes a page of each set-up position with moves, and an exercise of it if that is wanted.
    pub fn take_set_up_games(&mut self, as_exercises: bool) {
        let mut pages = Vec::new();
        let mut old_pages = std::mem::take(&mut self.pages)
            .into_iter()
            .zip(&self.games_before_page)
            .peekable();
        for (index, game) in self.games.iter().enumerate() {
            while let Some((page, _)) = old_pages.next_if(|&(_, &before)| before <= index) {
                pages.push(page);
            }
            if game.is_plain() && game.may_be_an_exercise() {
                pages.push(game.page.clone());
            }
        }
        pages.extend(old_pages.map(|(page, _)| page));
        if as_exercises {
            for page in &mut pages {
                page.pose_if_set_up();
            }
            // Under Games, their answers would be in plain sight.
            self.games.retain(|game| !game.may_be_an_exercise());
        }
        self.pages = pages;
    }

    fn add_page(&mut self, page: Page) {
        self.pages.push(page);
        self.games_before_page.push(self.games.len());
    }

    fn add_game(&mut self, game: Game) {
        if !game.is_plain() {
            self.add_page(game.page.clone());
        }
        if game.page.moves.has_moves() && game.page.task.is_none() {
            self.games.push(game);
        }
    }
}
