//! Would writing a file anew lose anything that is in it?

use super::{Filter, Item, Kind, lesson_file, read, read_text};

/// What begins a comment in a lesson, or a caption among FENs.
const COMMENT_SIGNS: [&str; 3] = ["//", "/*", "#"];

/// Whether a file's `new` contents hold all that the `old` did.
pub fn loses_nothing(old: &[u8], new: &[u8]) -> bool {
    if old == new {
        return true;
    }
    let (Ok(old_text), Ok(new_text)) = (read_text(old), read_text(new)) else {
        return false;
    };
    let old_contents = contents(&old_text);
    old_contents.is_some()
        && old_contents == contents(&new_text)
        && !has_more_comments(&old_text, &new_text)
}

/// Whether a lesson file holds something that Forkboard would not write back: a comment, or lines
/// above the lesson.
pub fn lesson_has_comments(bytes: &[u8]) -> bool {
    let Ok(text) = read_text(bytes) else {
        return false;
    };
    let might_have = COMMENT_SIGNS.iter().any(|sign| text.contains(sign)) || has_heading(&text);
    if !might_have {
        return false;
    }
    match lesson_file::read(&text).map(|lesson| lesson_file::write(&lesson)) {
        Ok(Ok(rewritten)) => has_more_comments(&text, &rewritten),
        _ => false,
    }
}

/// `None` for a format whose reader passes over things, as that of PGN does over most tags.
fn contents(text: &str) -> Option<Vec<Item>> {
    let items = read(text.as_bytes(), &Filter::default()).ok()?;
    match items.kind {
        Kind::Lesson | Kind::Fen => Some(items.collect()),
        Kind::Pgn | Kind::Puzzles | Kind::Typed => None,
    }
}

fn has_heading(text: &str) -> bool {
    !lesson_file::heading(text).trim().is_empty()
}

/// The signs inside a title or a note are written back, so any others began a comment.
fn has_more_comments(old: &str, new: &str) -> bool {
    has_heading(old)
        || COMMENT_SIGNS
            .iter()
            .any(|sign| old.matches(sign).count() > new.matches(sign).count())
}
