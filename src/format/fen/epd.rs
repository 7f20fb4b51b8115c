//! A line as a page: its position, with a caption before it and EPD operations after it.

use super::SEPARATORS;
use super::link::normalize;
use super::parse::split_line;
use crate::chess::{Board, Move};
use crate::format::pgn;
use crate::lesson::{MAX_MOVES, Page, START};
use crate::modes::Mode;
use crate::words::{Letters, Message, message, quoted};

/// An engine's figures and guesses, which are nothing for a pupil to read.
const ENGINE_OPCODES: [&str; 10] = [
    "acd", "acn", "acs", "ce", "dm", "fmvn", "hmvc", "pm", "sm", "sv",
];

pub struct Record {
    pub page: Page,
    /// Why its solution could not be played. The page is good without it.
    pub solution_error: Option<Message>,
}

pub fn read_record(line: &str, letters: Letters) -> Result<Record, Message> {
    let line = normalize(line);
    let fen = split_line(&line, false)?;
    let mut page = Page::new(fen.position, Mode::None);
    let caption = trim_punctuation(fen.before);
    if !caption.eq_ignore_ascii_case("fen") {
        page.title = caption.to_string();
    }
    let mut notes = Vec::new();
    let mut figures = Vec::new();
    let mut solution = Solution::default();
    for operation in split_operations(fen.after) {
        let (opcode, operand) = operation.split_once(' ').unwrap_or((operation, ""));
        let operand = operand.trim().trim_matches('"');
        match opcode.as_bytes() {
            b"id" => page.title = operand.to_string(),
            [b'c', b'0'..=b'9'] => notes.push(operand),
            b"bm" => solution.best_moves = operand,
            b"pv" => solution.line = operand,
            b"am" => solution.wrong_moves = Some(operation),
            _ if ENGINE_OPCODES.contains(&opcode) => figures.push(operation),
            _ => notes.push(trim_punctuation(operation)),
        }
    }
    let solution_error = solution.add_to(&mut page, letters).err();
    if page.task.is_none() && solution_error.is_none() {
        notes.extend(solution.wrong_moves);
        notes.extend(figures);
    }
    page.note = notes.join("\n");
    Ok(Record {
        page,
        solution_error,
    })
}

/// The operations that give moves.
#[derive(Default)]
struct Solution<'a> {
    best_moves: &'a str,
    /// An engine's, which goes on from a best move.
    line: &'a str,
    /// With its opcode.
    wrong_moves: Option<&'a str>,
}

impl Solution<'_> {
    fn add_to(&self, page: &mut Page, letters: Letters) -> Result<(), Message> {
        let board = Board::for_play(page.position());
        let mut lines = Vec::new();
        for word in pgn::move_words(self.best_moves) {
            lines.push(vec![read_move(&mut board.clone(), word, letters)?]);
        }
        let line = read_line(board.clone(), self.line, letters);
        if lines.is_empty() {
            lines.push(line?);
        } else if let Ok(line) = line
            && let Some(best) = lines.iter_mut().find(|best| line.starts_with(best))
        {
            *best = line;
        }
        if lines[0].is_empty() {
            return Ok(());
        }
        page.set_solution(lines);
        for word in pgn::move_words(self.wrong_moves.unwrap_or_default()).skip(1) {
            let mv = read_move(&mut board.clone(), word, letters)?;
            if page.moves.child_with(START, Some(mv)).is_none() {
                let node = page.moves.add(START, Some(mv));
                page.set_wrong(node, true);
            }
        }
        Ok(())
    }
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

fn read_move(board: &mut Board, word: &str, letters: Letters) -> Result<Move, Message> {
    pgn::typed_move(board, &pgn::in_english(word, letters))
        .map_err(|cause| message!("fen-bad-best-move", word = quoted(word), cause = cause))
}

fn read_line(mut board: Board, text: &str, letters: Letters) -> Result<Vec<Move>, Message> {
    let mut line = Vec::new();
    for word in pgn::move_words(text).take(MAX_MOVES) {
        let mv = read_move(&mut board, word, letters)?;
        board.play(mv);
        line.push(mv);
    }
    Ok(line)
}
