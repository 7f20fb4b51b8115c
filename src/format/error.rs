//! Why some input was refused, and where.

use std::{fmt, io};

use super::save::explain;
use crate::words::{Message, message};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadError {
    pub place: Place,
    pub cause: Message,
    /// Nothing that was read from the file can be trusted. Other errors spoil only their place.
    pub spoils_file: bool,
}

/// Everything is counted from 1.
#[derive(Copy, Clone, Debug, PartialEq, Eq)]
pub enum Place {
    File,
    Line(usize),
    Game {
        game: usize,
        line: usize,
    },
    Target(usize),
    Row {
        line: usize,
        row: usize,
    },
    Cell {
        line: usize,
        row: usize,
        column: usize,
    },
}

impl ReadError {
    pub fn new(place: Place, cause: impl Into<Message>) -> Self {
        Self {
            place,
            cause: cause.into(),
            spoils_file: false,
        }
    }
}

impl From<io::Error> for ReadError {
    fn from(error: io::Error) -> Self {
        Self::new(Place::File, explain(&error))
    }
}

impl From<ReadError> for Message {
    fn from(error: ReadError) -> Self {
        let cause = error.cause;
        match error.place {
            Place::File => cause,
            Place::Line(line) => message!("error-on-line", line = line, cause = cause),
            Place::Game { game, line } => {
                message!("error-in-game", game = game, line = line, cause = cause)
            }
            Place::Target(target) => message!("error-in-target", target = target, cause = cause),
            Place::Row { line, row } => {
                message!("error-in-row", line = line, row = row, cause = cause)
            }
            Place::Cell { line, row, column } => {
                message!(
                    "error-in-cell",
                    line = line,
                    row = row,
                    column = column,
                    cause = cause
                )
            }
        }
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        Message::from(self.clone()).fmt(formatter)
    }
}
