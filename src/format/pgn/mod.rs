//! PGN. `pgn-reader` skips in silence what it does not know, so each game is first rewritten as
//! strict PGN, word by word, and a word that is not understood is reported. `pgn-reader` then
//! walks the strict text.
//!
//! `splitter` cuts lines into games, `movetext` rewrites their moves, `tree` plays them, and
//! `game` makes a page of the result.

mod commands;
mod comment;
mod game;
mod local;
mod movetext;
mod raw_game;
mod reader;
mod splitter;
mod tags;
mod training;
mod tree;
mod word;
mod write;

pub(super) use local::{in_english, is_move_in};
pub use reader::read_typed;
pub(super) use reader::{PgnReader, read_moves};
pub(super) use tags::is_tag_name;
pub use write::export;

use self::word::{WordKind, classify, is_real_move};
use super::text::is_gap;
use crate::chess::{Board, Move};
use crate::words::{Message, message};

/// Whether this line can only be PGN: a tag, or a numbered move.
pub(super) fn starts_game(line: &str) -> bool {
    tags::split_tag(line).is_some() || starts_with_numbered_move(line)
}

/// Whether a forum's `[pgn]` is in this line.
pub(super) fn has_forum_tag(line: &str) -> bool {
    splitter::find_forum_tag(line).is_some()
}

fn starts_with_numbered_move(line: &str) -> bool {
    let mut words = line
        .split([' ', '\t', ',', ')'])
        .filter(|word| !word.is_empty())
        .map(classify)
        .peekable();
    if words.peek().is_none_or(|first| first.number.is_none()) {
        return false;
    }
    words
        .find(|word| word.kind != WordKind::Filler)
        .is_some_and(|word| matches!(word.kind, WordKind::Move(_)))
}

/// Whether it could begin the moves of a game, though it might be a title.
pub(super) fn might_start_game(line: &str) -> bool {
    let first = line.split(is_gap).next().unwrap_or_default();
    line.starts_with(['{', '*']) || starts_with_move_number(first) || is_real_move(first)
}

/// `12.` or `12…Nf6`, but not a date such as `12.03.2024`.
fn starts_with_move_number(word: &str) -> bool {
    let after_digits = word.trim_start_matches(|c: char| c.is_ascii_digit());
    let after_dots = after_digits.trim_start_matches(['.', '…']);
    after_digits.len() < word.len()
        && after_dots.len() < after_digits.len()
        && !after_dots.starts_with(|c: char| c.is_ascii_digit())
}

/// The words of a list of moves, less numbers and signs that stand apart.
pub(super) fn move_words(text: &str) -> impl Iterator<Item = &str> {
    text.split([' ', ','])
        .filter(|word| classify(word).kind != WordKind::Filler)
}

/// One move, however it was typed.
pub(super) fn typed_move(board: &mut Board, text: &str) -> Result<Move, Message> {
    match classify(text).kind {
        WordKind::Move(san) => tree::resolve(board, san),
        _ => Err(message!("pgn-not-a-move")),
    }
}
