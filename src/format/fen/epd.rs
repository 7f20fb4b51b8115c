//! A line as a page: its position, with a caption before it and EPD operations after it.

use super::SEPARATORS;
use super::link::normalize;
use super::parse::split_line;
use crate::chess::{Board, Move, Position};
use crate::format::pgn;
use crate::lesson::{Page, Task};
use crate::modes::Mode;
use crate::words::{Message, message, quoted};

pub struct Record {
    pub page: Page,
    /// Why a best move could not be played. The page is good without it.
    pub best_move_error: Option<Message>,
}

pub fn read_record(line: &str) -> Result<Record, Message> {
    let line = normalize(line);
    let fen = split_line(&line)?;
    let mut page = Page::new(fen.position, Mode::None);
    let caption = trim_punctuation(fen.before);
    if !caption.eq_ignore_ascii_case("fen") {
        page.title = caption.to_string();
    }
    let mut notes = Vec::new();
    let mut best_move_error = None;
    for operation in split_operations(fen.after) {
        let (opcode, operand) = operation.split_once(' ').unwrap_or((operation, ""));
        let operand = operand.trim().trim_matches('"');
        match opcode.as_bytes() {
            b"id" => page.title = operand.to_string(),
            [b'c', b'0'..=b'9'] => notes.push(operand),
            b"bm" => match best_moves(page.position(), operand) {
                Ok(lines) => page.task = Some(Task::Play(lines)),
                Err(cause) => best_move_error = Some(cause),
            },
            _ => notes.push(trim_punctuation(operation)),
        }
    }
    page.note = notes.join("\n");
    Ok(Record {
        page,
        best_move_error,
    })
}

fn trim_punctuation(text: &str) -> &str {
    text.trim_matches(|c| SEPARATORS.contains(&c) || "`:=#()[]".contains(c))
}

/// Splits at each semicolon outside quotes, and leaves out what is only punctuation.
fn split_operations(text: &str) -> Vec<&str> {
    // A quote here closes one that was opened before the FEN.
    let text = text.trim_start_matches(['"', '\'']);
    let mut operations = Vec::new();
    let mut start = 0;
    let mut in_quotes = false;
    for (index, letter) in text.char_indices() {
        if letter == '"' {
            in_quotes = !in_quotes;
        } else if letter == ';' && !in_quotes {
            operations.push(text[start..index].trim());
            start = index + 1;
        }
    }
    operations.push(text[start..].trim());
    operations.retain(|operation| !trim_punctuation(operation).is_empty());
    operations
}

/// A solution of one move for each move listed.
fn best_moves(position: &Position, list: &str) -> Result<Vec<Vec<Move>>, Message> {
    let mut board = Board::for_play(position);
    let mut lines = Vec::new();
    for word in list.split([' ', ',']).filter(|word| !word.is_empty()) {
        let mv = pgn::typed_move(&mut board, word)
            .map_err(|cause| message!("fen-bad-best-move", word = quoted(word), cause = cause))?;
        lines.push(vec![mv]);
    }
    Ok(lines)
}
