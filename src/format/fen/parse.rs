//! The position in a line of text.

use super::SEPARATORS;
use super::link::normalize;
use crate::chess::{Bounds, CastlingRights, Color, Piece, Position, Rights, Square};
use crate::words::{Message, message, quoted};

/// A line's position, with the text on each side of it.
pub struct FenLine<'a> {
    pub before: &'a str,
    pub position: Position,
    pub after: &'a str,
}

pub fn parse(text: &str) -> Result<Position, Message> {
    parse_variant(text, false)
}

pub fn parse_variant(text: &str, is_chess960: bool) -> Result<Position, Message> {
    let line = normalize(text);
    Ok(split_line(&line, is_chess960)?.position)
}

pub fn holds_board(line: &str) -> bool {
    find_board(&normalize(line)).is_some()
}

/// Takes a normalized line apart. Missing fields get their usual values.
pub fn split_line(line: &str, is_chess960: bool) -> Result<FenLine<'_>, Message> {
    let Some(board) = find_board(line) else {
        return Err(message!("fen-not-a-fen", text = quoted(line.trim())));
    };
    let position = parse_board(board)?;
    let (before, rest) = line.split_once(board).unwrap_or_default();
    let mut fields = Fields { rest };
    let rights = fields.read_rights(&position, is_chess960);
    if let Some(word) = mistyped_field(fields.rest) {
        return Err(match rights {
            None => message!("fen-bad-turn", word = quoted(word)),
            Some(_) => message!("fen-bad-field", word = quoted(word)),
        });
    }
    Ok(FenLine {
        before,
        position: position.with_rights(rights.unwrap_or_default()),
        after: fields.rest,
    })
}

fn find_board(line: &str) -> Option<&str> {
    line.split(|c| SEPARATORS.contains(&c) || "`:=([".contains(c))
        .find(|word| looks_like_board(word))
}

fn looks_like_board(word: &str) -> bool {
    word.matches('/').count() >= 3
        && !word.starts_with('/')
        && word.contains(|c: char| c.is_ascii_digit())
}

fn parse_board(word: &str) -> Result<Position, Message> {
    let word = word.trim_end_matches(['/', '.', ')', ']']);
    let ranks: Vec<&str> = word.split('/').collect();
    if ranks.len() != 8 {
        return Err(message!("fen-rank-count", count = ranks.len()));
    }
    let mut pieces = Vec::with_capacity(32);
    for (rank, y) in ranks.into_iter().zip((1..=8).rev()) {
        parse_rank(rank, y, &mut pieces)?;
    }
    Ok(Position::new(Bounds::CHESSBOARD, pieces))
}

fn parse_rank(rank: &str, y: i32, pieces: &mut Vec<(Square, Piece)>) -> Result<(), Message> {
    let mut x: i32 = 0;
    for letter in rank.chars() {
        if let Some(piece) = Piece::from_char(letter) {
            x += 1;
            pieces.push((Square::new(x, y), piece));
        } else if let Some(empty_squares @ 1..) = letter.to_digit(10) {
            x += empty_squares as i32;
        } else {
            return Err(message!("fen-bad-piece", letter = letter, rank = y));
        }
    }
    if x != 8 {
        let text = quoted(rank);
        return Err(message!(
            "fen-rank-length",
            rank = y,
            text = text,
            count = x
        ));
    }
    Ok(())
}

/// The text after the board, from which fields are taken one by one.
struct Fields<'a> {
    rest: &'a str,
}

impl Fields<'_> {
    /// `None` if there is no side to move, and so no other field either.
    fn read_rights(&mut self, position: &Position, is_chess960: bool) -> Option<Rights> {
        let turn = self.read(parse_turn)?;
        let letters = self.read(parse_castling).unwrap_or_default();
        let castling = CastlingRights::from_letters(&letters, position, is_chess960);
        let en_passant = self.read(parse_en_passant).flatten();
        let halfmoves = self.read(parse_halfmoves).unwrap_or(0);
        let move_number = self.read(parse_move_number).unwrap_or(1);
        Some(Rights {
            turn,
            castling,
            en_passant,
            halfmoves,
            move_number,
        })
    }

    /// Takes the next word if `parse_word` can make something of it.
    fn read<T>(&mut self, parse_word: fn(&str) -> Option<T>) -> Option<T> {
        let text = self.rest.trim_start_matches(SEPARATORS);
        let (word, rest) = text.split_at(text.find(SEPARATORS).unwrap_or(text.len()));
        let word = word.trim_end_matches(['.', '`', ')', ']']);
        if word.is_empty() {
            return None;
        }
        let value = parse_word(word)?;
        self.rest = rest;
        Some(value)
    }
}

fn parse_turn(word: &str) -> Option<Color> {
    match word.to_lowercase().as_str() {
        "w" | "white" => Some(Color::White),
        "b" | "black" => Some(Color::Black),
        _ => None,
    }
}

/// `KQkq`, or the rooks' files as in `HAha`.
fn parse_castling(word: &str) -> Option<String> {
    if word.len() > 4 || !word.chars().all(|c| "KQkqABCDEFGHabcdefgh-".contains(c)) {
        return None;
    }
    Some(word.to_string())
}

/// `Some(None)` is the field `-`.
fn parse_en_passant(word: &str) -> Option<Option<Square>> {
    if word == "-" {
        return Some(None);
    }
    Bounds::CHESSBOARD.square(word).ok().map(Some)
}

fn parse_halfmoves(word: &str) -> Option<u32> {
    if word == "-" {
        return Some(0);
    }
    word.parse().ok()
}

fn parse_move_number(word: &str) -> Option<u32> {
    let number: u32 = word.parse().ok()?;
    Some(number.max(1))
}

/// What follows the fields is a caption or EPD, unless it starts with a mistyped field.
fn mistyped_field(rest: &str) -> Option<&str> {
    let words: Vec<&str> = rest.split_whitespace().take(7).collect();
    let (&first, others) = words.split_first()?;
    if rest.contains([';', '"', '#']) || !others.iter().all(|word| looks_like_field(word)) {
        return None;
    }
    let is_one_letter = first.len() == 1 && first.contains(char::is_alphanumeric);
    let fields_follow = match others {
        [] => false,
        // "Exercise 3" is a caption.
        [only] => *only == "-" || first.len() < 3,
        _ => true,
    };
    (is_one_letter || fields_follow).then_some(first)
}

fn looks_like_field(word: &str) -> bool {
    word == "-" || word.parse::<i64>().is_ok() || parse_castling(word).is_some()
}
