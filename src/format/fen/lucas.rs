//! A line of a Lucas Chess `.fns` file: `FEN|title|moves`, and perhaps the game that it is from.

use super::epd::Record;
use super::{holds_board, parse};
use crate::format::pgn;
use crate::lesson::Page;
use crate::modes::Mode;
use crate::words::{Letters, Message};

/// `None` if the line is not of this kind.
pub fn read_record(line: &str, letters: Letters) -> Option<Result<Record, Message>> {
    let fields: Vec<_> = line.split('|').map(str::trim).collect();
    let (fen, words, moves) = match fields[..] {
        [fen, words, moves, ..] if pgn::might_start_game(moves) => (fen, words, moves),
        [fen, moves, ..] if pgn::starts_game(moves) => (fen, "", moves),
        [fen, words, ..] if words.contains("<br>") => (fen, words, ""),
        _ => return None,
    };
    holds_board(fen).then(|| record(fen, words, moves, letters))
}

fn record(fen: &str, words: &str, moves: &str, letters: Letters) -> Result<Record, Message> {
    let position = parse(fen)?;
    let (mut page, solution_error) = match pgn::read_moves(&position, moves, letters) {
        Ok(page) => (page, None),
        Err(cause) => (Page::new(position, Mode::None), Some(cause)),
    };
    let text = without_markup(words);
    let (title, note) = text.split_once('\n').unwrap_or((&text, ""));
    page.title = title.trim().to_string();
    page.note = format!("{note}\n{}", page.note).trim().to_string();
    if page.moves.has_moves() {
        page.take_moves_as_solution();
    }
    Ok(Record {
        page,
        solution_error,
    })
}

/// Its titles are HTML, in which `<br>` ends a line.
fn without_markup(mut html: &str) -> String {
    let mut text = String::new();
    while let Some((before, rest)) = html.split_once('<')
        && let Some((tag, after)) = rest.split_once('>')
    {
        text.push_str(before);
        if tag.trim_matches(['/', ' ']).eq_ignore_ascii_case("br") {
            text.push('\n');
        }
        html = after;
    }
    text.push_str(html);
    match quick_xml::escape::unescape(&text) {
        Ok(plain) => plain.into_owned(),
        Err(_) => text,
    }
}
