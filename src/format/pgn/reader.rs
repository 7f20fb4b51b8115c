//! Lines of PGN in, games out.

use super::game::build_games;
use super::raw_game::RawGame;
use super::splitter::GameSplitter;
use super::word::is_real_move;
use super::{in_english, is_move_in, might_start_game, starts_game};
use crate::chess::Position;
use crate::format::{Item, LineReader, fen};
use crate::lesson::Page;
use crate::words::{Letters, Message, message, quoted};

/// Enough to reach the first move, as in `1. ... e5`.
const FIRST_WORDS: usize = 3;

pub struct PgnReader {
    splitter: GameSplitter,
    /// That of the first game.
    study: String,
}

impl PgnReader {
    pub fn new(letters: Letters) -> Self {
        Self {
            splitter: GameSplitter::new(letters),
            study: String::new(),
        }
    }

    fn build_finished_games(&mut self, items: &mut Vec<Item>) {
        for raw in self.splitter.drain_finished() {
            push_items(raw, &mut self.study, items);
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

fn push_items(raw: RawGame, study: &mut String, items: &mut Vec<Item>) {
    if raw.is_empty() {
        let notice = message!("pgn-trailing-text", text = quoted(&raw.heading));
        items.push(Item::Notice(notice));
        return;
    }
    if raw.number == 1 {
        *study = raw.tag("StudyName").to_string();
        let title = if study.is_empty() {
            &raw.heading
        } else {
            &*study
        };
        items.push(Item::Title(title.clone()));
    }
    match build_games(raw, study) {
        Ok(games) => items.extend(games.into_iter().map(Item::Game)),
        Err(error) => items.push(Item::Error(error)),
    }
}

/// The first game in a text.
fn read_game(text: &str, letters: Letters) -> Result<Page, Message> {
    let mut reader = PgnReader::new(letters);
    let mut items = Vec::new();
    for (index, line) in text.lines().enumerate() {
        reader.read_line(index + 1, line, &mut items);
    }
    reader.finish(false, &mut items);
    for item in items {
        match item {
            Item::Game(game) => return Ok(game.page),
            Item::Error(error) => return Err(error.cause),
            Item::Title(_) | Item::Page(_) | Item::Notice(_) => {}
        }
    }
    Err(message!("pgn-not-a-move"))
}

/// Moves that are played from a position.
pub fn read_moves(start: &Position, moves: &str, letters: Letters) -> Result<Page, Message> {
    let fen = fen::write(start).unwrap_or_default();
    let mut page = read_game(&format!("[FEN \"{fen}\"]\n{moves}"), letters)?;
    page.tags.clear();
    Ok(page)
}

/// `None` if the text is not moves. They go on from the board as it is, or else begin a game.
pub fn read_typed(
    text: &str,
    on_board: &Position,
    letters: Letters,
) -> Option<Result<Page, Message>> {
    let first = text.split_whitespace().next()?;
    let is_lone_number = first == text && first.ends_with('.') && might_start_game(first);
    let words = text.split_whitespace().take(FIRST_WORDS);
    let start: Vec<_> = words.map(|word| in_english(word, letters)).collect();
    let is_a_game = starts_game(text) || starts_game(&start.join(" "));
    if !is_a_game && !is_move_in(first, letters) && !is_lone_number {
        return None;
    }
    let as_a_game = read_game(text, letters);
    if text.starts_with('[') || fen::write(on_board).is_none() {
        return Some(as_a_game);
    }
    let going_on = read_moves(on_board, text, letters);
    // Where both fail, the first move says which was meant.
    let first_move = start.iter().find(|word| is_real_move(word));
    let begins_a_game = first_move.is_some_and(|mv| read_game(mv, Letters::ENGLISH).is_ok());
    Some(if going_on.is_err() && begins_a_game {
        as_a_game
    } else {
        going_on
    })
}
