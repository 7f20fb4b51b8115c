//! One word of a game's moves, as people type it.

use shakmaty::CastlingSide;
use shakmaty::san::{San, SanPlus};

use crate::format::text::plain;

#[derive(Copy, Clone, Debug, PartialEq, Eq)]
pub enum Word {
    Move(San),
    Result,
    /// A move number alone, or a sign such as `!?` or `+=`.
    Nothing,
    Unknown,
}

#[derive(Copy, Clone, Debug, PartialEq, Eq)]
pub struct Number {
    pub value: u32,
    pub dots: usize,
}

const SIGNS: &str = "+#!?=-/.:~†‡±∓⩲⩱∞□⊙○→↑⇆∆Δ⨀⌓";
const RESULTS: [&str; 11] = [
    "1-0", "0-1", "1/2-1/2", "½-½", "*", "1/2", "½", "0.5-0.5", ".5-.5", "=-=", "1x0",
];

/// The move number that a word starts with, and what the rest of it is.
pub fn classify(word: &str) -> (Option<Number>, Word) {
    // Nearly every word of a real file is a strict move or a number.
    if let Ok(SanPlus {
        san: san @ San::Normal { .. },
        ..
    }) = SanPlus::from_ascii(word.as_bytes())
    {
        return (None, Word::Move(san));
    }
    if let Some(Ok(value)) = word.strip_suffix('.').map(str::parse) {
        return (Some(Number { value, dots: 1 }), Word::Nothing);
    }
    let word = plain(word);
    if RESULTS.contains(
        &word
            .trim_end_matches('.')
            .replace(':', "-")
            .replace("--", "-")
            .as_str(),
    ) {
        return (None, Word::Result);
    }
    let after_digits = if word.starts_with('0')
        && !word[1..].starts_with(|c: char| c.is_ascii_digit() && c != '0')
    {
        &word
    } else {
        word.trim_start_matches(|c: char| c.is_ascii_digit())
    };
    let rest = after_digits.trim_start_matches('.');
    let number = word[..word.len() - after_digits.len()].parse().ok();
    (
        number.map(|value| Number {
            value,
            dots: after_digits.len() - rest.len(),
        }),
        bare(rest),
    )
}

fn bare(word: &str) -> Word {
    if ["--", "Z0", "0000", "@@@@", "<>"].contains(&word.trim_end_matches(['!', '?'])) {
        return Word::Move(San::Null);
    }
    let is_sign = |letter| SIGNS.contains(letter);
    let mut word = word.trim_end_matches(is_sign);
    for remark in ["e.p", "ep", "mate", "ch"] {
        word = word
            .strip_suffix(remark)
            .unwrap_or(word)
            .trim_end_matches(is_sign);
    }
    // N marks a novelty and D a diagram.
    if ["", "N", "TN", "D", "RR", "check"].contains(&word) {
        return Word::Nothing;
    }
    match word
        .replace('-', "")
        .replace(['0', 'o', 'О', 'о'], "O")
        .as_str()
    {
        "OO" => return Word::Move(San::Castle(CastlingSide::KingSide)),
        "OOO" => return Word::Move(San::Castle(CastlingSide::QueenSide)),
        _ => {}
    }
    match SanPlus::from_ascii(strict(word).as_bytes()) {
        Ok(SanPlus {
            san: san @ San::Normal { .. },
            ..
        }) => Word::Move(san),
        _ => Word::Unknown,
    }
}

/// Mends the spelling only where it can mean one thing. `Dxd5` stays unknown: it may be a pawn, or a German queen.
fn strict(word: &str) -> String {
    let letter = |letter| match letter {
        '♔' | '♚' => Some('K'),
        '♕' | '♛' => Some('Q'),
        '♖' | '♜' => Some('R'),
        '♗' | '♝' => Some('B'),
        '♘' | '♞' => Some('N'),
        '×' | ':' | 'X' | 'х' => Some('x'),
        // Cyrillic letters that look the same.
        'а' => Some('a'),
        'с' => Some('c'),
        'е' => Some('e'),
        '♙' | '♟' | '-' | '=' | '/' | '(' | ')' | '\u{fe0e}' | '\u{fe0f}' => None,
        _ => Some(letter),
    };
    let mut letters: Vec<char> = word
        .strip_prefix('P')
        .unwrap_or(word)
        .chars()
        .filter_map(letter)
        .collect();
    let promotion = letters.pop_if(|last| "QRBNqrbn".contains(*last));
    let is_piece = letters.len() > 2;
    for (index, letter) in letters.iter_mut().enumerate() {
        match index {
            0 if is_piece && "kqrn".contains(*letter) => letter.make_ascii_uppercase(),
            0 if is_piece => {}
            _ => letter.make_ascii_lowercase(),
        }
    }
    letters
        .into_iter()
        .chain(
            promotion
                .into_iter()
                .flat_map(|role| ['=', role.to_ascii_uppercase()]),
        )
        .collect()
}

/// Most words end at a space or bracket. `e8(Q)`, `1)`, `O - O` and `1 - 0` do not.
pub fn word_length(text: &str, depth: usize) -> usize {
    let first = text.chars().next().map_or(0, char::len_utf8);
    let end = text[first..]
        .find(|c: char| {
            matches!(c, '{' | '}' | '(' | ')' | ';' | '[' | '$' | ',') || c.is_whitespace()
        })
        .map_or(text.len(), |end| end + first);
    let (word, rest) = text.split_at(end);
    match rest.as_bytes() {
        [b'(', b'Q' | b'R' | b'B' | b'N', b')', ..] => end + 3,
        [b')', ..] if depth == 0 && word.parse::<u32>().is_ok() => end + 1,
        [
            b' ',
            b'-',
            b' ',
            b'O' | b'0',
            b' ',
            b'-',
            b' ',
            b'O' | b'0',
            ..,
        ] if word.ends_with(['O', '0']) => end + 8,
        [b' ', b'-', b' ', b'O' | b'0' | b'1', ..] if word.ends_with(['O', '0']) || word == "1" => {
            end + 4
        }
        _ => end,
    }
}
