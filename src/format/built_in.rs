//! The lessons in `saves/`, built into the binary.

use std::sync::LazyLock;

use super::lesson_file;
use crate::lesson::{Lesson, Page};
use crate::modes::Mode;
use crate::words::{Message, message};

pub struct BuiltIn {
    /// What the settings call it. It is never shown, and must not change.
    pub key: &'static str,
    pub label: fn() -> Message,
    text: &'static str,
}

macro_rules! built_in {
    ($file:literal, $key:literal, $label:expr) => {
        BuiltIn {
            key: $key,
            label: || $label,
            text: include_str!(concat!("../../saves/", $file, ".ron")),
        }
    };
}

pub const EXAMPLES: &[BuiltIn] = &[
    built_in!(
        "examples/knight-one-target",
        "Knight: one target",
        message!("example-knight-one-target")
    ),
    built_in!(
        "examples/knight-two-targets",
        "Knight: two targets",
        message!("example-knight-two-targets")
    ),
    built_in!(
        "examples/knight-no-square",
        "Knight: no square",
        message!("example-knight-no-square")
    ),
    built_in!(
        "examples/knight-far-away",
        "Knight: far away",
        message!("example-knight-far-away")
    ),
    built_in!(
        "examples/rook-three-captures",
        "Rook: three captures",
        message!("example-rook-three-captures")
    ),
    built_in!(
        "examples/rook-shut-in",
        "Rook: shut in",
        message!("example-rook-shut-in")
    ),
];

pub const COURSE: &[BuiltIn] = &[
    built_in!(
        "retired/01-rook-bishop-queen",
        "1. Rook, bishop and queen",
        message!("course-01")
    ),
    built_in!(
        "retired/02-knight-king-pawn",
        "2. Knight, king and pawn",
        message!("course-02")
    ),
    built_in!("retired/03-taking", "3. Taking", message!("course-03")),
    built_in!(
        "retired/04-defending",
        "4. Defending",
        message!("course-04")
    ),
    built_in!(
        "retired/05-check",
        "5. Check, and getting out of it",
        message!("course-05")
    ),
    built_in!(
        "retired/06-mate-in-one",
        "6. Mate in one",
        message!("course-06")
    ),
    built_in!(
        "retired/07-exchanges",
        "7. Counting an exchange",
        message!("course-07")
    ),
    built_in!("retired/08-forks", "8. Forks", message!("course-08")),
    built_in!("retired/09-pins", "9. Pins", message!("course-09")),
    built_in!("retired/10-skewers", "10. Skewers", message!("course-10")),
    built_in!(
        "retired/11-discoveries",
        "11. Discovered attacks",
        message!("course-11")
    ),
    built_in!(
        "retired/12-knight-routes",
        "12. Knight routes",
        message!("course-12")
    ),
];

static MODE_EXAMPLES: LazyLock<Lesson> =
    LazyLock::new(|| read(include_str!("../../saves/modes.ron")));

fn read(text: &str) -> Lesson {
    lesson_file::read(text).expect("a test opens every built-in lesson")
}

impl BuiltIn {
    pub fn find(key: &str) -> Option<&'static Self> {
        COURSE
            .iter()
            .chain(EXAMPLES)
            .find(|lesson| lesson.key == key)
    }

    pub fn lesson(&self) -> Lesson {
        read(self.text)
    }
}

/// The page that shows a mode off.
pub fn example_of(mode: Mode) -> Option<&'static Page> {
    let page = MODE_EXAMPLES
        .pages
        .iter()
        .find(|page| page.problem.mode == mode)?;
    Some(page)
}

/// For a page whose position is gone: an example's title and note were about that position.
/// Words that the coach has changed stay.
pub fn drop_example_words(page: &mut Page) {
    for example in &MODE_EXAMPLES.pages {
        if page.title == example.title {
            page.title.clear();
        }
        if page.note == example.note {
            page.note.clear();
        }
    }
}
