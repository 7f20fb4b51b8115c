//! Something to say, in no language yet.

use std::fmt;
use std::sync::Arc;

use super::Language;
use crate::chess::{Color, Role, color_key, role_key};

/// A [`Message`], from its id and `variable = value` pairs.
///
/// The id is a literal, so that a test can hold every use against the catalogue.
macro_rules! message {
    ($id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::words::Message::new(
            $id,
            vec![$((stringify!($name), $crate::words::Value::from($value))),*],
        )
    };
}

/// A message as text.
macro_rules! tr {
    ($($message:tt)*) => {
        $crate::words::message!($($message)*).text()
    };
}

pub(crate) use {message, tr};

/// The id of a message in the catalogue, and the values of its variables.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Message {
    pub id: &'static str,
    pub(super) variables: Vec<(&'static str, Value)>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Value {
    /// Shown as it is: a square, a file's name, a user's own words.
    Text(String),
    /// Moves in English notation, which are shown with the piece letters that were chosen.
    Notation(String),
    /// An identifier for the message to select on.
    Key(&'static str),
    Number(i64),
    /// Another message, which the sentence around it may inflect.
    Phrase(Arc<Message>),
}

impl Message {
    /// Use `message!`, so that the catalogue's test sees the id.
    pub fn new(id: &'static str, variables: Vec<(&'static str, Value)>) -> Self {
        Self { id, variables }
    }

    pub fn text(&self) -> String {
        Language::current().catalogue.format(self)
    }
}

impl fmt::Display for Message {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.text())
    }
}

impl Value {
    pub fn text(self) -> String {
        tr!("own-words", text = self)
    }
}

impl From<String> for Value {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl From<&str> for Value {
    fn from(text: &str) -> Self {
        Self::Text(text.to_string())
    }
}

impl From<char> for Value {
    fn from(letter: char) -> Self {
        Self::Text(letter.to_string())
    }
}

impl From<usize> for Value {
    fn from(number: usize) -> Self {
        Self::Number(i64::try_from(number).unwrap_or(i64::MAX))
    }
}

impl From<u32> for Value {
    fn from(number: u32) -> Self {
        Self::Number(number.into())
    }
}

impl From<i32> for Value {
    fn from(number: i32) -> Self {
        Self::Number(number.into())
    }
}

impl From<bool> for Value {
    fn from(is_so: bool) -> Self {
        Self::Key(if is_so { "yes" } else { "no" })
    }
}

impl From<Role> for Value {
    fn from(role: Role) -> Self {
        Self::Key(role_key(role))
    }
}

impl From<Color> for Value {
    fn from(color: Color) -> Self {
        Self::Key(color_key(color))
    }
}

impl From<Message> for Value {
    fn from(phrase: Message) -> Self {
        Self::Phrase(Arc::new(phrase))
    }
}
