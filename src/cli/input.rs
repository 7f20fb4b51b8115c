//! A file named on the command line, streamed, with its errors named on stderr as they come.

use std::fs::File;
use std::io::{self, Read};
use std::iter;
use std::path::{Path, PathBuf};

use super::args::InputLetters;
use super::failure::{Failure, about_file, is_stdin, say};
use crate::format::{self, Filter, Item, Items, Kind, ReadError};
use crate::lesson::{Game, Page};

pub fn open(path: &Path) -> Result<Box<dyn Read>, Failure> {
    if is_stdin(path) {
        return Ok(Box::new(io::stdin()));
    }
    match File::open(path) {
        Ok(file) => Ok(Box::new(file)),
        Err(error) => Err(Failure::in_file(path, ReadError::from(error))),
    }
}

pub struct Input {
    pub path: PathBuf,
    pub title: String,
    items: Items<'static>,
    /// The item that was read in looking for the title.
    first: Option<Item>,
    items_read: usize,
    has_errors: bool,
    is_spoiled: bool,
}

impl Input {
    pub fn open(path: &Path, filter: &Filter, letters: InputLetters) -> Result<Self, Failure> {
        let letters = letters.letters.unwrap_or_default();
        let mut items = format::read_with_letters(open(path)?, filter, letters)
            .map_err(|error| Failure::in_file(path, error))?;
        // The title comes first, and a writer needs it before the pages.
        let mut title = String::new();
        let mut first = items.next();
        while let Some(Item::Title(text)) = first {
            if title.is_empty() {
                title = text;
            }
            first = items.next();
        }
        Ok(Self {
            path: path.into(),
            title,
            items,
            first,
            items_read: 0,
            has_errors: false,
            is_spoiled: false,
        })
    }

    pub fn kind(&self) -> Kind {
        self.items.kind
    }

    fn next_item(&mut self) -> Option<Item> {
        let item = self.first.take().or_else(|| self.items.next())?;
        self.items_read += 1;
        match &item {
            Item::Notice(notice) => say(&about_file(&self.path, notice.clone())),
            Item::Error(error) => {
                self.has_errors = true;
                self.is_spoiled |= error.spoils_file;
                say(&about_file(&self.path, error.clone()));
            }
            Item::Title(_) | Item::Page(_) | Item::Game(_) => {}
        }
        Some(item)
    }

    /// A game is one page, with its moves.
    pub fn pages(&mut self, as_exercises: bool) -> impl Iterator<Item = Page> {
        iter::from_fn(|| self.next_item()).filter_map(move |item| {
            let mut page = match item {
                Item::Page(page) => page,
                Item::Game(game) => game.page,
                Item::Title(_) | Item::Notice(_) | Item::Error(_) => return None,
            };
            if as_exercises {
                page.pose_if_set_up();
            }
            Some(page)
        })
    }

    /// A lone position counts as a game with no moves.
    pub fn next_game(&mut self) -> Option<Game> {
        loop {
            match self.next_item()? {
                Item::Page(page) => return Some(Game::of_page(self.items_read, page)),
                Item::Game(game) => return Some(game),
                _ => {}
            }
        }
    }

    /// Fails if what was read cannot be trusted, so that nothing is made of it.
    pub fn check_intact(&mut self) -> Result<(), Failure> {
        if self.is_spoiled {
            return Err(Failure::AlreadyTold);
        }
        self.items
            .check_ahead()
            .map_err(|error| Failure::in_file(&self.path, error))
    }

    /// Fails if any part was refused.
    pub fn check_no_errors(&self) -> Result<(), Failure> {
        if self.has_errors {
            Err(Failure::AlreadyTold)
        } else {
            Ok(())
        }
    }
}
