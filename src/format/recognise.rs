//! Which format is this? The first line that could only belong to one decides; lines above it are a title.

use super::text::{Lines, plain, quoted};
use super::{Fault, fen, pgn, puzzles, typed};

/// How far down the data may start.
const LINES_TO_TRY: usize = 2_000;

#[derive(Copy, Clone, Debug, PartialEq, Eq)]
pub enum Kind {
    Lesson,
    Fen,
    Pgn,
    Puzzles,
    /// A list of targets or a matrix.
    Typed,
}

pub fn recognise(lines: &mut Lines) -> Result<Kind, Fault> {
    let mut first = None;
    let mut maybe = None;
    for index in 0..LINES_TO_TRY {
        let Some(line) = lines.peek(index)? else {
            break;
        };
        let line = plain(&line.trim_start().chars().take(1_000).collect::<String>());
        let line = line.trim();
        if line.is_empty() || line.starts_with("//") {
            continue;
        }
        first.get_or_insert_with(|| (index + 1, quoted(line)));
        let opened = line.strip_prefix('(').unwrap_or(line).trim_start();
        let field = |name| {
            opened
                .strip_prefix(name)
                .is_some_and(|rest: &str| rest.trim_start().starts_with(':'))
        };
        if field("version")
            || field("pages")
            || line == "("
            || (line.starts_with('(') && line.contains("pages:"))
        {
            return Ok(Kind::Lesson);
        } else if pgn::starts_game(line) {
            return Ok(Kind::Pgn);
        } else if puzzles::Layout::of(line).is_some() {
            return Ok(Kind::Puzzles);
        } else if fen::holds_board(line) {
            return Ok(Kind::Fen);
        } else if typed::looks_typed(line) {
            maybe.get_or_insert(Kind::Typed);
        } else if pgn::might_start_game(line) {
            maybe.get_or_insert(Kind::Pgn);
        }
    }
    maybe.ok_or_else(|| match first {
        None => Fault::new("", "there is nothing in it"),
        Some((line, text)) => Fault::on_line(
            line,
            format!("{text} does not begin a lesson, FEN, PGN, puzzle CSV, target list or matrix"),
        ),
    })
}
