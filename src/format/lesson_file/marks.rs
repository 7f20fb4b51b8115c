//! Squares and marks, as both a page and a move hold them in a lesson file.

use super::errors::PageError;
use super::schema::MarkFile;
use crate::chess::{Bounds, Square};
use crate::lesson::Mark;

pub fn square(name: &str, bounds: Bounds) -> Result<Square, PageError> {
    bounds
        .square(name)
        .map_err(|error| PageError::in_string(name, error.into()))
}

pub fn marks(files: Vec<MarkFile>, bounds: Bounds) -> Result<Vec<Mark>, PageError> {
    files.into_iter().map(|file| mark(file, bounds)).collect()
}

fn mark(file: MarkFile, bounds: Bounds) -> Result<Mark, PageError> {
    Ok(match file {
        MarkFile::Arrow { from, to, brush } => {
            Mark::drawn(square(&from, bounds)?, square(&to, bounds)?, brush)
        }
        MarkFile::Ring { at, brush } => Mark::Ring {
            at: square(&at, bounds)?,
            brush,
        },
        MarkFile::Label { at, text } => Mark::Label {
            at: square(&at, bounds)?,
            text,
        },
    })
}

pub fn mark_file(mark: &Mark, bounds: Bounds) -> MarkFile {
    match *mark {
        Mark::Arrow { from, to, brush } => MarkFile::Arrow {
            from: bounds.name(from),
            to: bounds.name(to),
            brush,
        },
        Mark::Ring { at, brush } => MarkFile::Ring {
            at: bounds.name(at),
            brush,
        },
        Mark::Label { at, ref text } => MarkFile::Label {
            at: bounds.name(at),
            text: text.clone(),
        },
    }
}
