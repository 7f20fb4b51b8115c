//! A file named on the command line, streamed, with its faults named on stderr as they come.

use std::io::Read;
use std::path::{Path, PathBuf};

use super::{Failure, Outcome, refused, say};
use crate::format::{self, Fault, Filter, Item, Items, Kind};
use crate::lesson::{Game, Page};

pub fn name(path: &Path) -> String {
    if path == Path::new("-") {
        "stdin".into()
    } else {
        path.display().to_string()
    }
}

pub fn open(path: &Path) -> Result<Box<dyn Read>, Failure> {
    if path == Path::new("-") {
        return Ok(Box::new(std::io::stdin()));
    }
    Ok(Box::new(
        std::fs::File::open(path).map_err(|error| refused(path, Fault::from(error)))?,
    ))
}

pub struct Input {
    path: PathBuf,
    items: Items<'static>,
    pub kind: Kind,
    pub title: String,
    faults: usize,
}

impl Input {
    pub fn open(path: &Path, filter: &Filter) -> Result<Self, Failure> {
        let (kind, mut items) =
            format::read(open(path)?, filter).map_err(|fault| refused(path, fault))?;
        // The title comes first, and a writer needs it before the pages.
        let mut title = String::new();
        let first = items.find(|item| match item {
            Item::Title(text) => {
                title = if title.is_empty() {
                    text.clone()
                } else {
                    title.clone()
                };
                false
            }
            _ => true,
        });
        Ok(Self {
            path: path.into(),
            items: Box::new(first.into_iter().chain(items)),
            kind,
            title,
            faults: 0,
        })
    }

    fn contents(&mut self) -> impl Iterator<Item = Item> {
        self.items.by_ref().inspect(|item| match item {
            Item::Notice(notice) => say(format!("{}: {notice}", name(&self.path))),
            Item::Fault(fault) => {
                self.faults += 1;
                say(format!("{}: {fault}", name(&self.path)));
            }
            _ => {}
        })
    }

    pub fn pages(&mut self) -> impl Iterator<Item = Page> {
        self.contents().flat_map(|item| match item {
            Item::Page(page) => vec![page],
            Item::Game(game) => game.pages(),
            _ => Vec::new(),
        })
    }

    /// A lone position counts as a game with no moves.
    pub fn games(&mut self) -> impl Iterator<Item = Game> {
        self.contents()
            .zip(1..)
            .filter_map(|(item, number)| match item {
                Item::Page(page) => Some(Game::of_page(number, &page)),
                Item::Game(game) => Some(game),
                _ => None,
            })
    }

    pub fn outcome(&self) -> Outcome {
        if self.faults == 0 {
            Ok(())
        } else {
            Err(Failure::Faults)
        }
    }
}
