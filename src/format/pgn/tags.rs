//! A tag such as `[White "Anna"]`, with straight, curly or forgotten quotes.

use crate::format::text::is_gap;

const QUOTES: [char; 8] = ['"', '“', '”', '„', '«', '»', '‘', '’'];

/// The tag that the text starts with, as its name and value, and the text after it.
pub fn split_tag(text: &str) -> Option<(&str, String, &str)> {
    let inside = text.strip_prefix('[')?.trim_start_matches(is_gap);
    let (name, rest) =
        inside.split_at(inside.find(|c: char| !c.is_ascii_alphanumeric() && c != '_' && c != '-')?);
    if name.len() < 2
        || !name.starts_with(|c: char| c.is_ascii_alphabetic())
        || name.ends_with(|c: char| c.is_ascii_digit()) && name.len() == 2
    {
        return None;
    }
    let rest = rest.trim_start_matches(is_gap);
    let Some(quoted) = rest.strip_prefix(QUOTES).or(rest.strip_prefix('\'')) else {
        let (value, after) = rest.split_once(']')?;
        return Some((name, value.trim().into(), after));
    };
    // The value ends at a quote that a bracket follows, so quotes inside it need no backslash.
    let mut value = String::new();
    let mut letters = quoted.chars();
    while let Some(letter) = letters.next() {
        if letter == '\\'
            && letters.as_str().starts_with(['"', '\\'])
            && letters.as_str().trim_end() != "\"]"
        {
            value.extend(letters.next());
            continue;
        }
        let closes = letter == '"'
            || (!rest.starts_with('"') && letter == '\'')
            || (QUOTES.contains(&letter) && !letters.as_str().contains('"'));
        if closes
            && let Some(after) = letters
                .as_str()
                .trim_start_matches(is_gap)
                .strip_prefix(']')
        {
            return Some((name, value, after));
        }
        value.push(letter);
    }
    Some((name, value.trim_end_matches([']', '"', ' ']).into(), ""))
}
