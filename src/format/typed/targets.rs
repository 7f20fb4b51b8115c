//! A list of squares, and the way in which it was written.

use super::{Body, PUNCTUATION, within_limit};
use crate::chess::{Bounds, Color, Position, Square};
use crate::format::{Place, ReadError};
use crate::words::{Message, message, quoted};

/// A black pawn on each square of a list such as `2,1 -1,-2` or `{"2,1", "-1,-2"}`.
pub fn targets(text: &str, bounds: Bounds) -> Result<Position, ReadError> {
    let names = split_names(&Body::of(text).text, bounds);
    let mut pawns = Vec::new();
    for (index, name) in names.iter().enumerate() {
        let square = parse_square(name, bounds)
            .map_err(|cause| ReadError::new(Place::Target(index + 1), cause))?;
        pawns.push((square, Color::Black.pawn()));
    }
    let position = Position::new(bounds, pawns);
    within_limit(position.pieces().len()).map_err(|cause| ReadError::new(Place::File, cause))?;
    Ok(position)
}

fn split_names(list: &str, bounds: Bounds) -> Vec<String> {
    // With no comma anywhere, `3;4` is one mistyped square and is named whole.
    let semicolon_separates = bounds.has_letters() || list.contains(',');
    let groups = list.split(|c: char| match c {
        ';' => semicolon_separates,
        _ => PUNCTUATION.contains(&c),
    });
    let mut names = Vec::new();
    for group in groups {
        push_names(group, bounds, &mut names);
    }
    names
}

/// Adds the names in a stretch of text that has no brackets or quotes. `2, 1` is one name.
fn push_names(group: &str, bounds: Bounds, names: &mut Vec<String>) {
    let mut expects_y = false;
    for word in group.replace(" ,", ",").split_whitespace() {
        let name = word.trim_matches(',');
        match names.last_mut() {
            _ if name.is_empty() => {}
            Some(x) if expects_y && !name.contains(',') => *x = format!("{x},{name}"),
            _ if bounds.has_letters() => names.extend(name.split(',').map(String::from)),
            _ => names.push(name.to_string()),
        }
        expects_y = word.ends_with(',') && names.last().is_some_and(|x| x.parse::<i64>().is_ok());
    }
}

fn parse_square(name: &str, bounds: Bounds) -> Result<Square, Message> {
    if !bounds.has_letters() && !name.contains(',') {
        return Err(message!("typed-not-a-square", name = quoted(name)));
    }
    bounds.square(name).map_err(Message::from)
}

/// How a list was written: its brackets and its quotes, if any.
#[derive(Copy, Clone, Debug, Default, PartialEq, Eq)]
pub struct Spelling {
    brackets: Option<(char, char)>,
    quote: Option<char>,
}

impl Spelling {
    pub(super) fn of(list: &str) -> Self {
        let brackets = match list.trim_start().chars().next() {
            Some('{') => Some(('{', '}')),
            Some('[') => Some(('[', ']')),
            _ => None,
        };
        let quote = list.chars().find(|&c| c == '"' || c == '\'');
        Self { brackets, quote }
    }

    /// A list of squares, written as the typed one was.
    pub fn list(self, names: &[String]) -> String {
        let quote = self.quote.map(String::from).unwrap_or_default();
        let items: Vec<String> = names
            .iter()
            .map(|name| format!("{quote}{name}{quote}"))
            .collect();
        match self.brackets {
            Some((open, close)) => format!("{open}{}{close}", items.join(", ")),
            None => items.join(" "),
        }
    }
}
