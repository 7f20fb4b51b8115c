//! Targets and matrices as people type or paste them.

mod answer;
mod matrix;
mod targets;

pub use answer::answer_text;
pub use matrix::matrix;
pub use targets::{Spelling, targets};

use super::ReadError;
use super::text::plain;
use crate::chess::{Bounds, MAX_PIECES};
use crate::lesson::Page;
use crate::modes::Mode;
use crate::words::{Message, message};

/// What a programming language puts round a list and its items.
const PUNCTUATION: [char; 9] = ['{', '}', '[', ']', '(', ')', '"', '\'', ';'];

/// Typed text without a `board =` in front, or lines of words above.
struct Body {
    /// The line of the whole text on which it begins, from 1.
    first_line: usize,
    text: String,
}

impl Body {
    fn of(text: &str) -> Self {
        let text = plain(text);
        // If every line looks like a title, none is one.
        let title_lines = text.lines().position(|line| !is_title(line)).unwrap_or(0);
        let lines: Vec<&str> = text.lines().skip(title_lines).collect();
        Self {
            first_line: title_lines + 1,
            text: without_variable_name(&lines.join("\n")).to_string(),
        }
    }
}

fn is_title(line: &str) -> bool {
    let line = line.trim();
    if line.is_empty() || line.starts_with('#') {
        return true;
    }
    !line.contains(['=', '[', '{']) && line.split([' ', ',', '.']).any(is_prose)
}

/// A mistyped row may have a wrong letter or two. A word of prose has more.
fn is_prose(word: &str) -> bool {
    let other_letters = word
        .chars()
        .filter(|&c| c.is_alphabetic() && !"RBp".contains(c));
    other_letters.count() >= 3
}

fn without_variable_name(text: &str) -> &str {
    match text.split_once('=') {
        Some((name, value)) if !name.contains(['\n', '.', ',']) => value,
        _ => text,
    }
}

fn is_content(letter: char) -> bool {
    !PUNCTUATION.contains(&letter) && !letter.is_whitespace()
}

pub(super) fn looks_typed(line: &str) -> bool {
    let body = Body::of(line).text;
    let content: String = body.chars().filter(|&c| is_content(c)).collect();
    let matrix_letters = content.chars().filter(|&c| ".RBp,".contains(c)).count();
    let looks_like_matrix = matrix_letters * 2 > content.len();
    let looks_like_targets = content.contains(',')
        && content
            .chars()
            .all(|c| c.is_ascii_digit() || ",-+".contains(c));
    looks_like_matrix || looks_like_targets
}

/// A target list as an `attack-all` page, or a matrix as a `captures` page.
pub fn read(text: &str) -> Result<(Page, Spelling), ReadError> {
    let body = Body::of(text).text;
    if !body.contains(|c: char| c.is_ascii_digit()) {
        let page = Page::new(matrix(text)?, Mode::Captures);
        return Ok((page, Spelling::default()));
    }
    let starts_with_letter = body
        .trim_start_matches(|c: char| !c.is_alphanumeric())
        .starts_with(char::is_alphabetic);
    let bounds = if starts_with_letter {
        Bounds::CHESSBOARD
    } else {
        Bounds::Plane
    };
    let page = Page::new(targets(text, bounds)?, Mode::AttackAll);
    Ok((page, Spelling::of(&body)))
}

pub(super) fn within_limit(pieces: usize) -> Result<(), Message> {
    if pieces > MAX_PIECES {
        return Err(message!("typed-too-many-pieces", limit = MAX_PIECES));
    }
    Ok(())
}
