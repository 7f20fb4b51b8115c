//! The lesson file, as `docs/lesson-format.md` describes it.

mod errors;
mod marks;
mod moves;
mod read_page;
mod schema;
mod write_page;

use std::sync::Arc;

use ron::ser::PrettyConfig;
use serde::Deserialize;

use self::schema::{LessonFile, PageFile};
use super::lines::{MAX_MEGABYTES, MAX_TEXT};
use super::{Place, ReadError};
use crate::lesson::{Lesson, MAX_PAGES};
use crate::words::{Message, message};

const NEWEST_VERSION: u32 = 2;
/// How far down the lesson may start.
const HEADING_LINES: usize = 50;

/// All that is asked of a file that may be too new to read.
#[derive(Deserialize)]
#[serde(rename = "Lesson")]
struct Header {
    version: u32,
}

pub fn write(lesson: &Lesson) -> Result<String, Message> {
    let pages: Vec<_> = lesson
        .pages
        .iter()
        .map(|page| write_page::to_file(page))
        .collect();
    // A colleague with an older Forkboard can open whatever needs nothing new.
    let needs_version_2 = pages.iter().any(PageFile::needs_version_2);
    let file = LessonFile {
        version: if needs_version_2 { 2 } else { 1 },
        title: lesson.title.clone(),
        pages,
    };
    // Deeper than a page's fields, everything stays on one line.
    let layout = PrettyConfig::new().depth_limit(3).new_line("\n");
    let text = ron::ser::to_string_pretty(&file, layout)
        .expect("strings and lists always serialise")
        + "\n";
    // Never save what could not be opened again.
    if text.len() > MAX_TEXT || lesson.pages.len() > MAX_PAGES {
        return Err(message!(
            "lesson-too-large",
            pages = MAX_PAGES,
            megabytes = MAX_MEGABYTES
        ));
    }
    Ok(text)
}

pub fn read(text: &str) -> Result<Lesson, ReadError> {
    let heading = heading(text);
    read_body(&text[heading.len()..]).map_err(|mut error| {
        if let Place::Line(line) = &mut error.place {
            *line += heading.lines().count();
        }
        error
    })
}

fn read_body(text: &str) -> Result<Lesson, ReadError> {
    let file: LessonFile = match ron::from_str(text) {
        Ok(file) => file,
        Err(error) => {
            if let Ok(Header { version }) = ron::from_str(text) {
                check_version(version)?;
            }
            return Err(errors::syntax_error(text, error));
        }
    };
    check_version(file.version)?;
    let mut pages = Vec::with_capacity(file.pages.len());
    for (index, page) in file.pages.into_iter().enumerate() {
        let page = read_page::from_file(page).map_err(|error| error.located(text, index))?;
        pages.push(Arc::new(page));
    }
    Ok(Lesson {
        title: file.title,
        pages,
    })
}

fn check_version(version: u32) -> Result<(), ReadError> {
    let cause = match version {
        0 => message!("lesson-version-zero"),
        1..=NEWEST_VERSION => return Ok(()),
        _ => message!("lesson-version-newer", version = version),
    };
    Err(ReadError::new(Place::File, cause))
}

/// What follows `(` or `Lesson(`, if the line starts with either.
fn after_opening(line: &str) -> Option<&str> {
    let line = line.trim_start();
    line.strip_prefix("Lesson")
        .unwrap_or(line)
        .trim_start()
        .strip_prefix('(')
}

/// Whether a line could only be part of a lesson file.
pub(super) fn belongs_to_lesson(line: &str) -> bool {
    if line.starts_with("#![enable") {
        return true;
    }
    let line = match line.split_once("*/") {
        Some((comment, rest)) if comment.starts_with("/*") => rest,
        _ => line,
    };
    let inside = after_opening(line);
    let field = inside
        .unwrap_or(line)
        .split_once(':')
        .map(|(name, _)| name.trim());
    matches!(field, Some("version" | "pages"))
        || inside.is_some_and(|inside| inside.is_empty() || inside.contains("pages:"))
}

/// The lines above the lesson, which every format may have.
pub(super) fn heading(text: &str) -> &str {
    let mut length = 0;
    for line in text.split_inclusive('\n').take(HEADING_LINES) {
        let start = line.trim_start();
        if after_opening(start).is_some() || start.starts_with("/*") || start.starts_with("#![") {
            return &text[..length];
        }
        length += line.len();
    }
    ""
}
