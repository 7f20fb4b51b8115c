//! A tag such as `[White "Anna"]`, with straight, curly or forgotten quotes.

use crate::format::text::is_gap;

const QUOTES: [char; 8] = ['"', '“', '”', '„', '«', '»', '‘', '’'];

pub struct LeadingTag<'a> {
    pub name: &'a str,
    pub value: String,
    /// The text after the tag.
    pub rest: &'a str,
}

/// The tag that the text starts with.
pub fn split_tag(text: &str) -> Option<LeadingTag<'_>> {
    let inside = text.strip_prefix('[')?.trim_start_matches(is_gap);
    let name_end = inside.find(|c: char| !c.is_ascii_alphanumeric() && c != '_' && c != '-')?;
    let (name, after_name) = inside.split_at(name_end);
    if !is_tag_name(name) {
        return None;
    }
    let (value, rest) = split_value(after_name.trim_start_matches(is_gap))?;
    Some(LeadingTag { name, value, rest })
}

pub fn is_tag_name(name: &str) -> bool {
    if name.contains(|c: char| !c.is_ascii_alphanumeric() && c != '_' && c != '-') {
        return false;
    }
    let looks_like_square = name.len() == 2 && name.ends_with(|c: char| c.is_ascii_digit());
    name.len() >= 2 && name.starts_with(|c: char| c.is_ascii_alphabetic()) && !looks_like_square
}

/// The value, and the text after the closing bracket.
fn split_value(text: &str) -> Option<(String, &str)> {
    let mut letters = text.chars();
    let first = letters.next()?;
    if QUOTES.contains(&first) || first == '\'' {
        return Some(split_quoted_value(first, letters.as_str()));
    }
    let (value, rest) = text.split_once(']')?;
    Some((value.trim().to_string(), rest))
}

/// The value ends at a quote that a bracket follows, so quotes inside it need no backslash.
fn split_quoted_value(opening: char, text: &str) -> (String, &str) {
    let mut value = String::new();
    let mut letters = text.chars();
    while let Some(letter) = letters.next() {
        let ahead = letters.as_str();
        let is_escape =
            letter == '\\' && ahead.starts_with(['"', '\\']) && ahead.trim_end() != "\"]";
        if is_escape && let Some(escaped) = letters.next() {
            value.push(escaped);
            continue;
        }
        let may_close = letter == '"'
            || (letter == '\'' && opening != '"')
            || (QUOTES.contains(&letter) && !ahead.contains('"'));
        if may_close && let Some(rest) = ahead.trim_start_matches(is_gap).strip_prefix(']') {
            return (value, rest);
        }
        value.push(letter);
    }
    (value.trim_end_matches([']', '"', ' ']).to_string(), "")
}
