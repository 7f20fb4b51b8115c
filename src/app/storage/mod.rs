//! What the window keeps on the disk: the lesson, its settings, and unsaved work.

mod document;
mod own_lessons;
mod recovery;
mod settings;
mod writer;

pub use document::{Document, Origin, Stamp};
pub use own_lessons::{OwnLesson, own_lessons};
pub use recovery::{LeftBehind, Recovery};
pub use settings::{Home, Notation, Settings};
pub use writer::BackgroundWriter;
