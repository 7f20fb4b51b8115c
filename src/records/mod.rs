//! A class: what each pupil has tried, what is due again, and the coach's table.
//! `docs/records.md` describes the files.

mod class_file;
mod entry;
mod exercise;
mod folder;
mod names;
mod progress;
mod pupil;
mod recorder;
mod schedule;
mod table;

#[cfg(feature = "internals")]
pub use class_file::Merged;
pub use class_file::{CLASS_EXTENSION, class_file, merge};
pub use entry::{Entry, Id, LessonId, StoredStep, Time, Try};
pub use exercise::{exercise_key, theme_of};
pub use folder::{Class, ClassFolder};
pub use names::{NameMatch, split_names, tidy};
pub use progress::LessonProgress;
pub use pupil::Pupil;
pub use recorder::Recorder;
pub use schedule::DAY;
pub use table::{Column, Score, Table};
