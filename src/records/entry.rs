//! One line of a pupil's file. What is released here must stay readable.

use std::hash::{BuildHasher, RandomState};
use std::time::SystemTime;

use serde::{Deserialize, Serialize};

use super::exercise_key;
use crate::format::built_in::{BuiltIn, COURSE};
use crate::format::lesson_file;
use crate::lesson::{Lesson, Page};
use crate::modes::Mode;
use crate::practice::{Step, Verdict};
use crate::words::{Message, message, tr};

pub const VERSION: u32 = 1;

/// Seconds since 1970 began, in UTC.
pub type Time = u64;

/// It is written as 16 hex digits, since other programs round large JSON numbers.
#[derive(Copy, Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "&str")]
pub struct Id(pub u64);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Entry {
    Version(u32),
    Name {
        name: String,
        at: Time,
    },
    /// A lesson file of one page, so that a try can be shown and set again without its lesson.
    Exercise {
        key: Id,
        page: String,
    },
    /// It is written again after each step, and the longest counts.
    Try(Try),
    Place(Place),
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum LessonId {
    /// By its built-in key.
    Course(String),
    /// By its name, which for a file is the file's.
    Own(String),
    Review,
}

/// One go at one exercise.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Try {
    pub id: Id,
    pub at: Time,
    pub lesson: LessonId,
    pub exercise: Id,
    /// A mode's key.
    pub theme: String,
    pub steps: Vec<StoredStep>,
    pub seconds: u32,
    pub solved: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum StoredStep {
    /// By its squares, and then as a coach would write it.
    Right(String, String),
    Wrong(String, String),
    /// Neither, as on a route where any way will do.
    Other(String, String),
    Hint,
}

/// Where a lesson was left.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Place {
    pub lesson: LessonId,
    /// From 0.
    pub page: usize,
    /// Whether its end has ever been reached.
    pub finished: bool,
    pub at: Time,
}

impl Id {
    pub fn random() -> Self {
        Self(RandomState::new().hash_one(SystemTime::now()))
    }
}

impl From<Id> for String {
    fn from(id: Id) -> Self {
        format!("{:016x}", id.0)
    }
}

impl TryFrom<&str> for Id {
    type Error = std::num::ParseIntError;

    fn try_from(text: &str) -> Result<Self, Self::Error> {
        u64::from_str_radix(text, 16).map(Self)
    }
}

impl Entry {
    pub fn exercise(page: &Page) -> Result<Self, Message> {
        let text = lesson_file::write(&Lesson::new("", [page.clone()]))?;
        Ok(Self::Exercise {
            key: exercise_key(page),
            page: text.lines().map(str::trim_start).collect(),
        })
    }

    /// A file that a later release wrote is left as it is.
    pub fn check_version(&self) -> Result<(), Message> {
        match *self {
            Self::Version(version) if version > VERSION => {
                Err(message!("records-too-new", version = version))
            }
            _ => Ok(()),
        }
    }
}

impl LessonId {
    pub fn of_course(index: usize) -> Self {
        Self::Course(COURSE[index].key.into())
    }

    pub fn place_in_course(&self) -> Option<usize> {
        let Self::Course(key) = self else { return None };
        COURSE.iter().position(|lesson| lesson.key == key)
    }

    pub fn title(&self) -> String {
        match self {
            Self::Course(key) => match BuiltIn::find(key) {
                Some(lesson) => (lesson.label)().text(),
                None => key.clone(),
            },
            Self::Own(title) => title.clone(),
            Self::Review => tr!("pupil-review"),
        }
    }
}

impl Try {
    /// Solved with no mistake and no hint.
    pub fn is_right(&self) -> bool {
        self.solved && !self.was_helped()
    }

    /// Not solved, though nothing had gone wrong.
    pub(super) fn was_left(&self) -> bool {
        !self.solved && !self.was_helped()
    }

    fn was_helped(&self) -> bool {
        let is_help = |step: &StoredStep| matches!(step, StoredStep::Wrong(..) | StoredStep::Hint);
        self.steps.iter().any(is_help)
    }

    pub fn hints(&self) -> usize {
        let is_a_hint = |step: &&StoredStep| **step == StoredStep::Hint;
        self.steps.iter().filter(is_a_hint).count()
    }

    pub fn theme(&self) -> Mode {
        let known = Mode::ALL.iter().find(|mode| mode.key() == self.theme);
        known.copied().unwrap_or(Mode::None)
    }
}

impl From<&Step> for StoredStep {
    fn from(step: &Step) -> Self {
        let played = step.played.clone();
        let name = step.name.clone();
        match step.verdict {
            Verdict::Right | Verdict::Solved => Self::Right(played, name),
            Verdict::Wrong => Self::Wrong(played, name),
            Verdict::Hint => Self::Hint,
            Verdict::OnTheWay
            | Verdict::Slip
            | Verdict::AsGood
            | Verdict::Unknown
            | Verdict::OtherReply => Self::Other(played, name),
        }
    }
}
