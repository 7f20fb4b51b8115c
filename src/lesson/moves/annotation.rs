//! What is said about a move.

use crate::chess::Color;
use crate::lesson::Mark;

/// A sign such as `!` or `±`, by its number in the PGN standard.
#[derive(Copy, Clone, Debug, PartialEq, Eq)]
pub struct Sign(pub u8);

/// `!`, `!!`, `!?`, `?!`, `?` and `??`.
pub const MOVE_SIGNS: [Sign; 6] = [Sign(1), Sign(3), Sign(5), Sign(6), Sign(2), Sign(4)];

/// The first spelling of a sign is the one that is shown.
const SPELLINGS: [(&str, u8); 31] = [
    ("!", 1),
    ("?", 2),
    ("!!", 3),
    ("??", 4),
    ("!?", 5),
    ("?!", 6),
    ("□", 7),
    ("=", 10),
    ("=", 11),
    ("∞", 13),
    ("+=", 14),
    ("+/=", 14),
    ("⩲", 14),
    ("=+", 15),
    ("=/+", 15),
    ("⩱", 15),
    ("±", 16),
    ("+/-", 16),
    ("∓", 17),
    ("-/+", 17),
    ("+-", 18),
    ("-+", 19),
    ("⊙", 22),
    ("⨀", 22),
    ("↑", 36),
    ("→", 40),
    ("⇆", 132),
    ("∆", 140),
    ("Δ", 140),
    ("⌓", 142),
    ("N", 146),
];

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Annotation {
    pub signs: Vec<Sign>,
    /// Words that lead up to the move, as in "Better is 12. Nf3".
    pub before: String,
    pub note: String,
    pub marks: Vec<Mark>,
    /// The position after it is printed, even with no note.
    pub has_diagram: bool,
    /// In an exercise, the pupil's move is a wrong try. Its note says why.
    pub is_wrong: bool,
    /// The pupil takes over after this move.
    pub starts_exercise: bool,
    /// The moves after this one are not asked for.
    pub ends_exercise: bool,
    /// Other programs' `[%…]` commands. They are never shown, only written back.
    pub commands: String,
}

impl Sign {
    pub fn from_text(text: &str) -> Option<Self> {
        let &(_, number) = SPELLINGS.iter().find(|(spelling, _)| *spelling == text)?;
        Some(Self(number))
    }

    /// `None` for one of the many that have no common symbol.
    pub fn text(self) -> Option<&'static str> {
        let &(spelling, _) = SPELLINGS.iter().find(|(_, number)| *number == self.0)?;
        Some(spelling)
    }

    /// Whether it judges the move, rather than the position.
    pub fn is_about_the_move(self) -> bool {
        MOVE_SIGNS.contains(&self)
    }

    pub fn winning_for(side: Color) -> Self {
        Self(side.fold_wb(18, 19))
    }

    pub fn is_praise(self) -> bool {
        matches!(self.0, 1 | 3)
    }

    pub fn is_blame(self) -> bool {
        matches!(self.0, 2 | 4 | 6)
    }
}

impl Annotation {
    /// Whether there is something to stop and look at.
    pub fn is_a_comment(&self) -> bool {
        !self.note.is_empty()
            || !self.before.is_empty()
            || !self.marks.is_empty()
            || self.has_diagram
    }

    /// Whether it holds more than signs, and so breaks a run of moves.
    pub fn is_more_than_signs(&self) -> bool {
        let has_a_role = self.is_wrong || self.starts_exercise || self.ends_exercise;
        self.is_a_comment() || has_a_role || !self.commands.is_empty()
    }

    pub fn move_sign(&self) -> Option<Sign> {
        self.signs
            .iter()
            .copied()
            .find(|sign| sign.is_about_the_move())
    }

    /// As a book prints them after the move: `!? ±`.
    pub fn signs_as_shown(&self) -> String {
        let mut shown = String::from(self.move_sign().and_then(Sign::text).unwrap_or_default());
        for sign in &self.signs {
            if !sign.is_about_the_move()
                && let Some(text) = sign.text()
            {
                shown.push(' ');
                shown.push_str(text);
            }
        }
        shown
    }

    /// As a file holds them: `!? $16`.
    pub fn signs_as_stored(&self) -> String {
        let mut stored = String::new();
        for (index, sign) in self.signs.iter().enumerate() {
            match sign.text() {
                Some(text) if index == 0 && sign.is_about_the_move() => stored.push_str(text),
                _ => stored.push_str(&format!(" ${}", sign.0)),
            }
        }
        stored
    }

    /// As a paragraph of its own.
    pub fn add_to_note(&mut self, text: &str) {
        if !self.note.is_empty() && !text.is_empty() {
            self.note.push('\n');
        }
        self.note.push_str(text);
    }
}
