//! One word of a game's moves, as people type it.

use shakmaty::CastlingSide;
use shakmaty::san::{San, SanPlus};

use crate::format::text::plain;
use crate::lesson::Sign;

#[derive(Copy, Clone, Debug, PartialEq, Eq)]
pub struct Word {
    /// The move number that it starts with.
    pub number: Option<MoveNumber>,
    /// What the rest of it is.
    pub kind: WordKind,
}

#[derive(Copy, Clone, Debug, PartialEq, Eq)]
pub enum WordKind {
    Move(San),
    Result,
    /// A move number alone, or a sign such as `!?` or `+=`.
    Filler,
    Unknown,
}

#[derive(Copy, Clone, Debug, PartialEq, Eq)]
pub struct MoveNumber {
    pub value: u32,
    pub dots: usize,
}

const SIGNS: &str = "+#!?=-/.:~†‡±∓⩲⩱∞□⊙○→↑⇆∆Δ⨀⌓";
const RESULTS: [&str; 11] = [
    "1-0", "0-1", "1/2-1/2", "½-½", "*", "1/2", "½", "0.5-0.5", ".5-.5", "=-=", "1x0",
];
const NULL_MOVES: [&str; 5] = ["--", "Z0", "0000", "@@@@", "<>"];
/// Written after a move, to say what the board shows anyway.
const SUFFIXES: [&str; 4] = ["e.p", "ep", "mate", "ch"];
/// N marks a novelty and D a diagram.
const REMARKS: [&str; 5] = ["N", "TN", "D", "RR", "check"];
/// Castling is typed with letters or with zeros.
const CASTLING_LETTERS: [char; 2] = ['O', '0'];

impl Word {
    fn unnumbered(kind: WordKind) -> Self {
        Self { number: None, kind }
    }
}

pub fn classify(text: &str) -> Word {
    // Nearly every word of a real file is a strict move or a number.
    if let Some(san) = strict_move(text) {
        return Word::unnumbered(WordKind::Move(san));
    }
    if let Some(digits) = text.strip_suffix('.')
        && let Ok(value) = digits.parse()
    {
        return Word {
            number: Some(MoveNumber { value, dots: 1 }),
            kind: WordKind::Filler,
        };
    }
    let text = plain(text);
    if is_result(&text) {
        return Word::unnumbered(WordKind::Result);
    }
    let (number, rest) = split_number(&text);
    let kind = classify_unnumbered(rest);
    Word { number, kind }
}

/// Like [`classify`], for a word that [`word_length`] may have let run past a space or bracket.
pub fn classify_spaced(text: &str) -> Word {
    if !text.bytes().any(|byte| byte == b' ' || byte == b')') {
        return classify(text);
    }
    // The bracket of `1)` stands for a dot, and that of `e8(Q)` for nothing.
    let bracket = if text.contains('(') { "" } else { "." };
    classify(&text.replace(' ', "").replace(')', bracket))
}

/// A null move does not count, as `--` may only be a dash.
pub fn is_real_move(text: &str) -> bool {
    matches!(classify(text).kind, WordKind::Move(san) if san != San::Null)
}

/// A move in strict SAN, other than castling.
fn strict_move(text: &str) -> Option<San> {
    let san = SanPlus::from_ascii(text.as_bytes()).ok()?.san;
    match san {
        San::Normal { .. } => Some(san),
        _ => None,
    }
}

/// The result that a word gives, as PGN spells it.
pub fn strict_result(text: &str) -> Option<&'static str> {
    match plain(text)
        .replace([':', ' '], "-")
        .replace("--", "-")
        .replace("--", "-")
        .trim_end_matches('.')
    {
        "*" => None,
        "1-0" | "1x0" => Some("1-0"),
        "0-1" => Some("0-1"),
        _ => Some("1/2-1/2"),
    }
}

/// The length of a move that a result touches, as in `Qh4#0-1`.
fn length_before_result(word: &str) -> Option<usize> {
    let start = ["1-0", "0-1", "1/2-1/2", "½-½", "*"]
        .iter()
        .find_map(|result| word.strip_suffix(result))?;
    is_real_move(start).then_some(start.len())
}

/// The signs at the end of a word, or that are the whole of it: `Nf6+!?±`, `+-`.
pub fn signs(text: &str) -> Vec<Sign> {
    // Nearly every word ends in a square, a dot or a check sign that follows one.
    if text
        .trim_end_matches(['+', '#'])
        .ends_with(|last: char| last.is_ascii_digit() || last == '.')
    {
        return Vec::new();
    }
    let text = plain(text);
    if text == "N" || text == "TN" {
        return Vec::from_iter(Sign::from_text("N"));
    }
    let tail = &text[text.trim_end_matches(is_sign).len()..];
    let is_verdict = |letter| letter == '!' || letter == '?';
    let verdict: String = tail
        .chars()
        .filter(|&letter| is_verdict(letter))
        .take(2)
        .collect();
    let after_verdict = tail.rsplit(is_verdict).next().unwrap_or_default();
    let mut endings = after_verdict
        .char_indices()
        .map(|(index, _)| &after_verdict[index..]);
    let mut signs = Vec::from_iter(Sign::from_text(&verdict));
    signs.extend(endings.find_map(Sign::from_text));
    signs
}

fn is_result(text: &str) -> bool {
    let result = text
        .trim_end_matches('.')
        .replace(':', "-")
        .replace("--", "-");
    RESULTS.contains(&result.as_str())
}

/// The move number, and what follows its dots.
fn split_number(text: &str) -> (Option<MoveNumber>, &str) {
    // The zeros of `0-0` and `0000` are no number, but `01.` is one.
    if let Some(after_zero) = text.strip_prefix('0')
        && !after_zero.starts_with(|c: char| matches!(c, '1'..='9'))
    {
        return (None, text);
    }
    let after_digits = text.trim_start_matches(|c: char| c.is_ascii_digit());
    let digits = &text[..text.len() - after_digits.len()];
    let rest = after_digits.trim_start_matches('.');
    let dots = after_digits.len() - rest.len();
    let number = digits.parse().ok().map(|value| MoveNumber { value, dots });
    (number, rest)
}

fn classify_unnumbered(text: &str) -> WordKind {
    if NULL_MOVES.contains(&text.trim_end_matches(['!', '?'])) {
        return WordKind::Move(San::Null);
    }
    let text = without_suffixes(text);
    if text.is_empty() || REMARKS.contains(&text) {
        return WordKind::Filler;
    }
    if let Some(side) = castling_side(text) {
        return WordKind::Move(San::Castle(side));
    }
    match strict_move(&mend_spelling(text)) {
        Some(san) => WordKind::Move(san),
        None => WordKind::Unknown,
    }
}

fn without_suffixes(text: &str) -> &str {
    let mut text = text.trim_end_matches(is_sign);
    for suffix in SUFFIXES {
        if let Some(start) = text.strip_suffix(suffix) {
            text = start.trim_end_matches(is_sign);
        }
    }
    text
}

fn is_sign(letter: char) -> bool {
    SIGNS.contains(letter)
}

fn castling_side(text: &str) -> Option<CastlingSide> {
    // The last two are Cyrillic.
    let letters = text.replace('-', "").replace(['0', 'o', 'О', 'о'], "O");
    match letters.as_str() {
        "OO" => Some(CastlingSide::KingSide),
        "OOO" => Some(CastlingSide::QueenSide),
        _ => None,
    }
}

/// Mends the spelling only where it can mean one thing. `Dxd5` stays unknown: it may be a pawn,
/// or a German queen.
fn mend_spelling(text: &str) -> String {
    let text = text.strip_prefix('P').unwrap_or(text);
    let mut letters: Vec<char> = text.chars().filter_map(san_letter).collect();
    let promotion = letters.pop_if(|last| "QRBNqrbn".contains(*last));
    let may_name_piece = letters.len() > 2;
    let mut san = String::new();
    for (index, letter) in letters.into_iter().enumerate() {
        if index > 0 || !may_name_piece {
            san.push(letter.to_ascii_lowercase());
        } else if "kqrn".contains(letter) {
            san.push(letter.to_ascii_uppercase());
        } else {
            san.push(letter);
        }
    }
    if let Some(role) = promotion {
        san.push('=');
        san.push(role.to_ascii_uppercase());
    }
    san
}

/// The letter that SAN has for this one, or `None` if it needs none.
fn san_letter(letter: char) -> Option<char> {
    match letter {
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
    }
}

/// The length in bytes of the text's first word, inside `depth` variations.
pub fn word_length(text: &str, depth: usize) -> usize {
    let first = text.chars().next().map_or(0, char::len_utf8);
    let end = match text[first..].find(ends_word) {
        Some(offset) => first + offset,
        None => text.len(),
    };
    let (word, rest) = text.split_at(end);
    if word.len() > 2
        && word.ends_with(['0', '1', '2', '½', '*'])
        && let Some(length) = length_before_result(word)
    {
        return length;
    }
    end + tail_length(word, rest, depth)
}

fn ends_word(letter: char) -> bool {
    matches!(letter, '{' | '}' | '(' | ')' | ';' | '[' | '$' | ',') || letter.is_whitespace()
}

/// Most words end at a space or bracket. `e8(Q)`, `1)`, `O - O` and `1 - 0` take in some of `rest`.
fn tail_length(word: &str, rest: &str, depth: usize) -> usize {
    if let [b'(', b'A'..=b'Z', b')', ..] = rest.as_bytes()
        && word.ends_with(['1', '8'])
    {
        return "(Q)".len();
    }
    if depth == 0 && rest.starts_with(')') && word.parse::<u32>().is_ok() {
        return ")".len();
    }
    let Some(after_dash) = rest.strip_prefix(" - ") else {
        return 0;
    };
    let may_castle = word.ends_with(CASTLING_LETTERS);
    if may_castle
        && let Some(after_second) = after_dash.strip_prefix(CASTLING_LETTERS)
        && let Some(third) = after_second.strip_prefix(" - ")
        && third.starts_with(CASTLING_LETTERS)
    {
        return " - O - O".len();
    }
    if (may_castle || word == "1") && after_dash.starts_with(['O', '0', '1']) {
        return " - O".len();
    }
    0
}
