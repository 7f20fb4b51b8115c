//! Who is practising, and what.

use crate::practice::Practice;
use crate::records::{Id, LessonId, Recorder};

/// The pupil who has picked their name.
#[derive(Clone)]
pub struct Seat {
    pub id: Id,
    pub name: String,
}

#[derive(Clone)]
pub struct Run {
    pub practice: Practice,
    /// `None` for pages that are no lesson, such as fresh exercises.
    pub lesson: Option<LessonId>,
    /// Only pupils are recorded.
    pub recorder: Option<Recorder>,
    /// Its pages are those of the lesson that is open for writing.
    pub is_the_open_lesson: bool,
}

impl Run {
    pub fn new(practice: Practice) -> Self {
        Self {
            practice,
            lesson: None,
            recorder: None,
            is_the_open_lesson: false,
        }
    }
}
