//! Finds codes in whatever a coach pastes: a chat, or e-mails with their lines broken and quoted.

use super::code::{Code, symbol_value};
use crate::words::{Message, message};

/// It is followed by the version, and a hyphen.
const PREFIX: &str = "FORK";
const VERSION: u8 = b'1';
const START_LENGTH: usize = PREFIX.len() + 2;
const MAX_TEXT_MB: usize = 5;
const MAX_CODES: usize = 2_000;
/// So many capitals and digits in a row are a code that has lost its beginning.
const STRAY_SYMBOLS: usize = 45;
const QUOTED_LETTERS: usize = 70;

#[derive(Debug)]
pub struct Found {
    /// The line's number and its first words, which in a chat say who sent it.
    pub place: Message,
    /// It fails with what is wrong.
    pub code: Result<Code, Message>,
}

/// A place in the text that moves on, and counts lines as it goes.
struct Cursor<'a> {
    text: &'a str,
    at: usize,
    line: usize,
    line_start: usize,
}

fn version_at(text: &[u8]) -> Option<u8> {
    match text.strip_prefix(PREFIX.as_bytes())? {
        [version @ b'1'..=b'9', b'-', ..] => Some(*version),
        _ => None,
    }
}

fn starts_of_codes(text: &str) -> Vec<(usize, u8)> {
    let capitals = text.to_ascii_uppercase();
    let mut starts = Vec::new();
    for (at, _) in capitals.match_indices(PREFIX) {
        if let Some(version) = version_at(&capitals.as_bytes()[at..]) {
            starts.push((at, version));
        }
    }
    starts
}

pub fn has_a_code(text: &str) -> bool {
    for (at, _) in starts_of_codes(text) {
        // A puzzle may well be called "fork1-easy".
        let mut next = text[at + START_LENGTH..].chars().take(20);
        if next.all(|letter| symbol_value(letter).is_some()) && text[at..].starts_with(PREFIX) {
            return true;
        }
    }
    false
}

/// What a mail program or a chat puts into a long word.
fn is_a_break(letter: char) -> bool {
    letter.is_whitespace()
        || matches!(
            letter,
            '>' | '=' | '-' | '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}'
        )
}

/// The code that `text` begins with, and how many bytes it takes.
fn read_code(text: &str) -> (Option<Code>, usize) {
    let mut end = 0;
    let letters = text
        .char_indices()
        .filter(|&(_, letter)| !is_a_break(letter));
    let symbols = letters.map_while(|(at, letter)| {
        let value = symbol_value(letter)?;
        end = at + 1;
        Some(value)
    });
    (Code::read(symbols), end)
}

fn stray_starts(text: &str) -> Vec<usize> {
    let mut starts = Vec::new();
    let mut run = 0;
    let mut is_beyond_hex = false;
    let mut is_named = false;
    for (at, letter) in text.char_indices() {
        if symbol_value(letter).is_some() && !letter.is_ascii_lowercase() {
            run += 1;
            is_beyond_hex |= !letter.is_ascii_hexdigit();
            if run >= STRAY_SYMBOLS && is_beyond_hex && !is_named {
                starts.push(at);
                is_named = true;
            }
        } else {
            run = 0;
            is_beyond_hex = false;
            is_named &= is_a_break(letter);
        }
    }
    starts
}

impl Cursor<'_> {
    fn place(&mut self, at: usize) -> Message {
        for (offset, _) in self.text[self.at..at].match_indices('\n') {
            self.line += 1;
            self.line_start = self.at + offset + 1;
        }
        self.at = at;
        let letters = self.text[self.line_start..].chars().take(QUOTED_LETTERS);
        let words: String = letters.take_while(|letter| !letter.is_control()).collect();
        message!("code-place", line = self.line, words = words)
    }
}

pub fn find_codes(text: &str) -> Result<Vec<Found>, Message> {
    if text.len() > MAX_TEXT_MB << 20 {
        return Err(message!("records-too-large", limit = MAX_TEXT_MB));
    }
    let starts = starts_of_codes(text);
    if starts.len() > MAX_CODES {
        return Err(message!("code-too-many", limit = MAX_CODES));
    }
    let mut codes = Vec::new();
    let mut done = 0;
    for (index, &(start, version)) in starts.iter().enumerate() {
        add_strays(&mut codes, text, done..start);
        let end = starts.get(index + 1).map_or(text.len(), |&(next, _)| next);
        let (code, length) = read_code(&text[start + START_LENGTH..end]);
        done = start + START_LENGTH + length;
        if code.is_none() {
            // Its length may be what is damaged, so the rest of its word goes with it.
            let rest = &text[done..end];
            done = end - rest.trim_start_matches(char::is_alphanumeric).len();
        }
        let code = if version == VERSION {
            code.ok_or_else(|| message!("code-damaged"))
        } else {
            Err(message!("code-too-new"))
        };
        codes.push((start, code));
    }
    add_strays(&mut codes, text, done..text.len());

    let mut cursor = Cursor {
        text,
        at: 0,
        line: 1,
        line_start: 0,
    };
    let mut found = Vec::new();
    for (at, code) in codes {
        let place = cursor.place(at);
        found.push(Found { place, code });
    }
    Ok(found)
}

fn add_strays(
    codes: &mut Vec<(usize, Result<Code, Message>)>,
    text: &str,
    part: std::ops::Range<usize>,
) {
    for at in stray_starts(&text[part.clone()]) {
        codes.push((part.start + at, Err(message!("code-damaged"))));
    }
}
