//! The lessons in `saves/`, built into the binary.

use super::lesson_file;
use crate::lesson::{Lesson, Page};
use crate::solve::Mode;

/// A lesson's name in the menu, and its file.
#[derive(Copy, Clone, Debug, PartialEq, Eq)]
pub struct BuiltIn(pub &'static str, &'static str);

macro_rules! built_in {
    ($($name:literal: $file:literal,)*) => {
        &[$(BuiltIn($name, include_str!(concat!("../../saves/", $file, ".ron")))),*]
    };
}

pub const EXAMPLES: &[BuiltIn] = built_in! {
    "Knight: one target": "examples/knight-one-target",
    "Knight: two targets": "examples/knight-two-targets",
    "Knight: no square": "examples/knight-no-square",
    "Knight: far away": "examples/knight-far-away",
    "Rook: three captures": "examples/rook-three-captures",
    "Rook: shut in": "examples/rook-shut-in",
};

pub const COURSE: &[BuiltIn] = built_in! {
    "1. Rook, bishop and queen": "course/01-rook-bishop-queen",
    "2. Knight, king and pawn": "course/02-knight-king-pawn",
    "3. Taking": "course/03-taking",
    "4. Defending": "course/04-defending",
    "5. Check, and getting out of it": "course/05-check",
    "6. Mate in one": "course/06-mate-in-one",
    "7. Counting an exchange": "course/07-exchanges",
    "8. Forks": "course/08-forks",
    "9. Pins": "course/09-pins",
    "10. Skewers": "course/10-skewers",
    "11. Discovered attacks": "course/11-discoveries",
    "12. Knight routes": "course/12-knight-routes",
};

const ONE_PER_MODE: BuiltIn = BuiltIn("Modes", include_str!("../../saves/modes.ron"));

impl BuiltIn {
    pub fn lesson(self) -> Lesson {
        lesson_file::read(self.1).expect("a test opens every built-in lesson")
    }
}

pub fn example_of(mode: Mode) -> Option<Page> {
    ONE_PER_MODE
        .lesson()
        .pages
        .iter()
        .find(|page| page.problem.mode == mode)
        .map(|page| (**page).clone())
}
