//! A board as rows of letters and dots.

use std::mem;

use super::{Body, is_content, within_limit};
use crate::chess::{Bounds, Color, MAX_SIDE, Piece, Position, Square};
use crate::format::{Place, ReadError};
use crate::words::{Message, message};

struct Row {
    /// The line of the text on which it ends.
    line: usize,
    letters: Vec<char>,
}

/// Plain rows, `[[".","p"]]` or `{{'.','p'}}`. The first row is the top.
pub fn matrix(text: &str) -> Result<Position, ReadError> {
    let rows = split_rows(&Body::of(text));
    if rows.iter().all(|row| row.letters.is_empty()) {
        return Ok(Position::new(Bounds::CHESSBOARD, []));
    }
    let files = rows[0].letters.len();
    let ranks = rows.len();
    let mut pieces = Vec::new();
    for (index, row) in rows.iter().enumerate() {
        let y = (ranks - index) as i32;
        push_pieces(row, index + 1, y, &mut pieces)?;
        let count = row.letters.len();
        if count != files {
            let place = Place::Row {
                line: row.line,
                row: index + 1,
            };
            let cause = message!("typed-ragged", count = count, files = files);
            return Err(ReadError::new(place, cause));
        }
    }
    let Some(bounds) = Bounds::sized(files as i32, ranks as i32) else {
        let cause = message!(
            "typed-too-large",
            files = files,
            ranks = ranks,
            limit = MAX_SIDE
        );
        return Err(ReadError::new(Place::File, cause));
    };
    Ok(Position::new(bounds, pieces))
}

fn push_pieces(
    row: &Row,
    row_number: usize,
    y: i32,
    pieces: &mut Vec<(Square, Piece)>,
) -> Result<(), ReadError> {
    for (index, &letter) in row.letters.iter().enumerate() {
        let column = index + 1;
        let place = Place::Cell {
            line: row.line,
            row: row_number,
            column,
        };
        let cell = parse_cell(letter).map_err(|cause| ReadError::new(place, cause))?;
        if let Some(piece) = cell {
            pieces.push((Square::new(column as i32, y), piece));
            within_limit(pieces.len()).map_err(|cause| ReadError::new(Place::File, cause))?;
        }
    }
    Ok(())
}

fn parse_cell(letter: char) -> Result<Option<Piece>, Message> {
    match letter {
        '.' => Ok(None),
        'R' => Ok(Some(Color::White.rook())),
        'B' => Ok(Some(Color::White.bishop())),
        'p' => Ok(Some(Color::Black.pawn())),
        _ => Err(message!("typed-unknown-letter", letter = letter)),
    }
}

/// Inner brackets end a row if there are any, else quotes round whole rows, else lines.
fn split_rows(body: &Body) -> Vec<Row> {
    let text = body.text.as_str();
    let brackets = text.matches(['[', '{']).count();
    let is_nested = brackets > 1;
    let first_quoted = text.split(['"', '\'']).nth(1).unwrap_or_default();
    let rows_are_quoted = brackets == 1 && first_quoted.len() > 1;

    let mut rows = Vec::new();
    let mut letters = Vec::new();
    let mut line = body.first_line;
    let mut in_brackets = false;
    for letter in text.chars() {
        let ends_row = match letter {
            ']' | '}' => true,
            '"' | '\'' => rows_are_quoted,
            '\n' => !is_nested,
            _ => false,
        };
        if ends_row {
            // Inner brackets with nothing in them are a row all the same.
            if !letters.is_empty() || (is_nested && in_brackets) {
                let letters = mem::take(&mut letters);
                rows.push(Row { line, letters });
            }
            in_brackets = false;
        }
        match letter {
            '[' | '{' => in_brackets = true,
            '\n' => line += 1,
            ',' | '|' => {}
            _ if is_content(letter) => letters.push(letter),
            _ => {}
        }
    }
    if !letters.is_empty() {
        rows.push(Row { line, letters });
    }
    rows
}
