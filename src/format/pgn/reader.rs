//! Lines of PGN in, games out.

use super::raw_game::RawGame;
use super::splitter::GameSplitter;
use super::tree::build_game;
use crate::format::{Item, LineReader};
use crate::words::{message, quoted};

#[derive(Default)]
pub struct PgnReader {
    splitter: GameSplitter,
}

impl PgnReader {
    fn build_finished_games(&mut self, items: &mut Vec<Item>) {
        for raw in self.splitter.drain_finished() {
            push_items(&raw, items);
        }
    }
}

impl LineReader for PgnReader {
    fn read_line(&mut self, number: usize, line: &str, items: &mut Vec<Item>) {
        self.splitter.read_line(number, line);
        self.build_finished_games(items);
    }

    fn finish(&mut self, cut_short: bool, items: &mut Vec<Item>) {
        self.splitter.end_input(cut_short);
        self.build_finished_games(items);
    }
}

fn push_items(raw: &RawGame, items: &mut Vec<Item>) {
    if raw.is_empty() {
        let notice = message!("pgn-trailing-text", text = quoted(&raw.heading));
        items.push(Item::Notice(notice));
        return;
    }
    if raw.number == 1 {
        let title = match raw.tag("StudyName") {
            "" => raw.heading.as_str(),
            study => study,
        };
        items.push(Item::Title(title.to_string()));
    }
    match build_game(raw) {
        Ok(game) => items.push(Item::Game(game)),
        Err(error) => items.push(Item::Error(error)),
    }
}
