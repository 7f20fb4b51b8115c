//! Which format is this? The first line that could only belong to one decides.
//! Lines above it are a title.

use super::lines::Lines;
use super::text::plain;
use super::{Place, ReadError, fen, lesson_file, pgn, puzzles, typed};
use crate::words::{Letters, message, quoted};

/// How far down the data may start, in lines and in bytes.
const LINES_TO_TRY: usize = 2_000;
const BYTES_TO_TRY: usize = 8 << 20;
const LETTERS_TO_TRY: usize = 1_000;

#[derive(Copy, Clone, Debug, PartialEq, Eq)]
pub enum Kind {
    Lesson,
    Fen,
    Pgn,
    Puzzles,
    /// A list of targets or a matrix.
    Typed,
}

/// Returns the format, and the lines that it took to tell.
pub fn recognise(lines: &mut Lines, letters: Letters) -> Result<(Kind, Vec<String>), ReadError> {
    let mut read = Vec::new();
    let mut bytes = 0;
    let mut likely = None;
    let mut refusal = None;
    while read.len() < LINES_TO_TRY && bytes < BYTES_TO_TRY {
        let Some(line) = lines.next_line()? else {
            break;
        };
        let start: String = line.trim_start().chars().take(LETTERS_TO_TRY).collect();
        let start = plain(&start);
        let start = start.trim();
        bytes += line.len();
        read.push(line);
        if start.is_empty() || start.starts_with("//") {
            continue;
        }
        if let Some(kind) = certain_kind(start) {
            return Ok((kind, read));
        }
        likely = likely.or_else(|| likely_kind(start, letters));
        if refusal.is_none() {
            let cause = message!("format-unknown", start = quoted(start));
            refusal = Some(ReadError::new(Place::Line(lines.number()), cause));
        }
    }
    match likely {
        Some(kind) => Ok((kind, read)),
        None => Err(refusal.unwrap_or(ReadError::new(Place::File, message!("format-empty")))),
    }
}

fn certain_kind(line: &str) -> Option<Kind> {
    if lesson_file::belongs_to_lesson(line) {
        Some(Kind::Lesson)
    } else if pgn::starts_game(line) || pgn::has_forum_tag(line) {
        Some(Kind::Pgn)
    } else if puzzles::starts_table(line) {
        Some(Kind::Puzzles)
    } else if fen::holds_board(line) {
        Some(Kind::Fen)
    } else {
        None
    }
}

fn likely_kind(line: &str, letters: Letters) -> Option<Kind> {
    let first_word = line.split_whitespace().next().unwrap_or_default();
    if typed::looks_typed(line) {
        Some(Kind::Typed)
    } else if pgn::might_start_game(line) || pgn::is_move_in(first_word, letters) {
        Some(Kind::Pgn)
    } else {
        None
    }
}
