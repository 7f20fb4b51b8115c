//! Files and typed text: RON, FEN, PGN, the puzzle CSV, target lists and matrices.

pub mod built_in;
pub mod fen;
pub mod lesson_file;
pub mod pgn;
mod puzzles;
mod recognise;
pub mod save;
mod text;
pub mod typed;

use std::io::Read;

pub use puzzles::Filter;
pub use recognise::Kind;
pub use text::read_text;

use crate::lesson::{Game, Lesson, MAX_PAGES, Page};

/// Why some input was refused, and where.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{place}{}{cause}", if place.is_empty() { "" } else { ": " })]
pub struct Fault {
    pub place: String,
    pub cause: String,
}

impl Fault {
    pub fn new(place: impl Into<String>, cause: impl Into<String>) -> Self {
        Self {
            place: place.into(),
            cause: cause.into(),
        }
    }

    fn on_line(line: usize, cause: impl Into<String>) -> Self {
        Self::new(format!("line {line}"), cause)
    }
}

impl From<std::io::Error> for Fault {
    fn from(error: std::io::Error) -> Self {
        Self::new("", save::explain(&error))
    }
}

/// One thing read from a file. A fault spoils only its own game or line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Item {
    Title(String),
    Page(Page),
    Game(Game),
    /// Worth knowing, though nothing was lost.
    Notice(String),
    Fault(Fault),
}

pub type Items<'a> = Box<dyn Iterator<Item = Item> + 'a>;

/// Recognises a file by its content, and streams what it holds.
pub fn read<'a>(input: impl Read + 'a, filter: &Filter) -> Result<(Kind, Items<'a>), Fault> {
    let mut lines = text::Lines::new(input)?;
    let kind = recognise::recognise(&mut lines)?;
    let guessed = lines.guessed_encoding();
    let whole = |lesson: Lesson| -> Items {
        let pages = lesson
            .pages
            .into_iter()
            .map(|page| Item::Page(std::sync::Arc::unwrap_or_clone(page)));
        Box::new(std::iter::once(Item::Title(lesson.title)).chain(pages))
    };
    let items = match kind {
        Kind::Lesson => whole(lesson_file::read(&lines.rest()?)?),
        Kind::Typed => whole(Lesson::new("", [typed::read(&lines.rest()?)?.0])),
        Kind::Fen => fen::read(lines),
        Kind::Pgn => pgn::read(lines),
        Kind::Puzzles => puzzles::read(lines, filter.clone()),
    };
    let notice = std::iter::once_with(move || {
        let words = "this file is not UTF-8, so it was read as Windows-1252; if letters look wrong, save it as UTF-8";
        guessed.get().then(|| Item::Notice(words.into()))
    });
    Ok((kind, Box::new(items.chain(notice.flatten()))))
}

/// A whole file, as the window opens it.
#[derive(Clone, Debug, Default)]
pub struct Import {
    pub title: String,
    pub pages: Vec<Page>,
    /// Every game with moves. Those with notes are among the pages too.
    pub games: Vec<Game>,
    pub messages: Vec<String>,
}

impl Import {
    /// The most games that the window holds, and the most messages worth listing.
    pub const MAX_GAMES: usize = 20_000;
    const MAX_MESSAGES: usize = 200;

    /// Stops at `limit` pages. Past a limit of the app's own, it says so.
    pub fn gather(items: Items, limit: Option<usize>) -> Self {
        let mut import = Self::default();
        let mut unlisted = 0;
        for item in items {
            match item {
                Item::Title(title) if import.title.is_empty() => import.title = title,
                Item::Title(_) => {}
                Item::Page(page) => import.pages.push(page),
                Item::Game(game) => {
                    import.pages.extend(if game.is_plain() {
                        Vec::new()
                    } else {
                        game.pages()
                    });
                    import.games.extend((game.nodes.len() > 1).then_some(game));
                }
                _ if import.messages.len() >= Self::MAX_MESSAGES => unlisted += 1,
                Item::Notice(notice) => import.messages.push(notice),
                Item::Fault(fault) => import.messages.push(fault.to_string()),
            }
            if import.pages.len() > MAX_PAGES || import.games.len() > Self::MAX_GAMES {
                import.games.truncate(Self::MAX_GAMES);
                import.pages.truncate(MAX_PAGES);
                import.messages.push(format!(
                    "only the start was read: the limit is {MAX_PAGES} pages or {} games at a time",
                    Self::MAX_GAMES
                ));
                break;
            }
            if limit.is_some_and(|limit| import.pages.len() >= limit) {
                break;
            }
        }
        import
            .messages
            .extend((unlisted > 0).then(|| format!("and {unlisted} more like these")));
        import
    }
}
