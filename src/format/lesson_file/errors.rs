//! What is wrong with a lesson file, in a teacher's words and with its line.

use ron::error::{Error, SpannedError};
use ron::value::RawValue;
use serde::Deserialize;

use crate::format::text::plain;
use crate::format::{Place, ReadError};
use crate::words::{Message, message, quoted};

/// A page that is good RON but no good page.
pub struct PageError {
    /// Text that stands on the faulty line.
    clue: String,
    cause: Message,
}

/// Each page's own text, to learn where it stands.
#[derive(Deserialize)]
#[serde(rename = "Lesson")]
struct PageTexts<'a> {
    #[serde(borrow)]
    pages: Vec<&'a RawValue>,
}

impl PageError {
    pub fn new(clue: &str, cause: Message) -> Self {
        Self {
            clue: clue.to_string(),
            cause,
        }
    }

    /// About a string that ends with `text`.
    pub fn in_string(text: &str, cause: Message) -> Self {
        Self {
            clue: format!("{text}\""),
            cause,
        }
    }

    pub fn located(self, file: &str, page_index: usize) -> ReadError {
        let Ok(PageTexts { pages }) = ron::from_str(file) else {
            return ReadError::new(Place::File, self.cause);
        };
        let page = pages[page_index].get_ron().trim_start();
        let page_start = page.as_ptr().addr() - file.as_ptr().addr();
        let offset = page_start + page.rfind(&self.clue).unwrap_or(0);
        ReadError::new(
            Place::Line(file[..offset].matches('\n').count() + 1),
            self.cause,
        )
    }
}

pub fn syntax_error(file: &str, error: SpannedError) -> ReadError {
    let end = error.span.end;
    let line = file
        .lines()
        .nth(end.line.saturating_sub(1))
        .unwrap_or_default();
    let rest: String = line.chars().skip(end.col.saturating_sub(1)).collect();
    let cause = match error.code {
        Error::NoSuchStructField {
            found, expected, ..
        } => {
            message!(
                "lesson-unknown-field",
                name = quoted(&found),
                known = expected.join(", ")
            )
        }
        Error::NoSuchEnumVariant {
            found, expected, ..
        } => {
            message!(
                "lesson-unknown-value",
                name = quoted(&found),
                known = expected.join(", ")
            )
        }
        Error::MissingStructField { field, .. } => {
            message!("lesson-missing-field", name = quoted(field))
        }
        Error::DuplicateStructField { field, .. } => {
            message!("lesson-repeated-field", name = quoted(field))
        }
        Error::Message(limit) => message!("lesson-past-limit", limit = limit),
        Error::Eof => message!("lesson-ends-early"),
        Error::ExpectedStringEnd => message!("lesson-string-not-closed"),
        _ if rest.starts_with(is_typographic) => {
            message!("lesson-typographic", rest = quoted(&rest))
        }
        Error::ExpectedComma => message!("lesson-expected-comma"),
        Error::ExpectedString => message!("lesson-expected-string", rest = quoted(&rest)),
        other => message!(
            "lesson-not-ron",
            rest = quoted(&rest),
            detail = other.to_string()
        ),
    };
    ReadError::new(Place::Line(end.line), cause)
}

/// A curly quote, a hard space or a long dash, such as a word processor puts in.
fn is_typographic(letter: char) -> bool {
    let typed = letter.to_string();
    plain(&typed) != typed
}
