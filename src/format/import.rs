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
    /// Every game with moves. Those with notes are among the pages too.
    pub games: Vec<Game>,
    pub messages: Vec<Message>,
}

impl Import {
    /// Stops at `limit` pages. Past a limit of the app's own, it says so.
    pub fn gather(mut items: Items, limit: Option<usize>) -> Result<Self, ReadError> {
        let mut import = Self::default();
        let mut unlisted: usize = 0;
        for item in items.by_ref() {
            match item {
                Item::Title(title) if import.title.is_empty() => import.title = title,
                Item::Title(_) => {}
                Item::Page(page) => import.pages.push(page),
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

    fn add_game(&mut self, game: Game) {
        if !game.is_plain() {
            self.pages.extend(game.pages());
        }
        if game.has_moves() {
            self.games.push(game);
        }
    }
}
