//! A copy of the exercises that went home, so that their codes can be read after the lesson has
//! been changed or lost.

use std::fs::{self, File};
use std::path::PathBuf;
use std::sync::Arc;

use super::code::fingerprint;
use crate::format::save::{explain, save};
use crate::format::{lesson_file, read_text};
use crate::lesson::{Lesson, Page};
use crate::words::Message;

#[derive(Clone, Debug, Default)]
pub struct SentFolder(pub PathBuf);

impl SentFolder {
    fn file_of(&self, fingerprint: u32) -> PathBuf {
        self.0.join(format!("{fingerprint:08x}.ron"))
    }

    /// `name` is that of the lesson's column in the class table.
    pub fn keep(&self, name: &str, exercises: &[Arc<Page>]) -> Result<(), Message> {
        if exercises.is_empty() {
            return Ok(());
        }
        let text = lesson_file::write(&Lesson {
            title: name.into(),
            pages: exercises.to_vec(),
        })?;
        fs::create_dir_all(&self.0).map_err(|error| explain(&error))?;
        save(&self.file_of(fingerprint(exercises)), text.as_bytes()).map_err(Message::from)
    }

    pub(super) fn find(&self, fingerprint: u32) -> Option<Lesson> {
        let text = read_text(File::open(self.file_of(fingerprint)).ok()?).ok()?;
        lesson_file::read(&text).ok()
    }
}
