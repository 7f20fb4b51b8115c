//! The open lesson, where it came from, and whether it is saved.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use crate::lesson::{History, Lesson};
use crate::words::tr;

const LONGEST_NAME: usize = 120;

/// It is stored in the settings and with unsaved work.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Origin {
    #[default]
    New,
    /// A built-in lesson's key.
    BuiltIn(String),
    /// A file of another format, which Save must not write over.
    Imported(PathBuf),
    /// A lesson file, and what it held when last read or written.
    File(PathBuf, Stamp),
}

/// An FNV-1a hash that tells a file's contents apart. Times and sizes cannot: a USB stick's clock
/// ticks every two seconds.
#[derive(Copy, Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Stamp(u64);

#[derive(Clone)]
pub struct Document {
    pub history: History,
    pub origin: Origin,
    /// The revision that is safe on the disk, if any is.
    saved: Option<u64>,
}

impl Stamp {
    pub fn of(bytes: &[u8]) -> Self {
        let mut stamp = Self(0xcbf2_9ce4_8422_2325);
        stamp.add(bytes);
        stamp
    }

    pub fn add(&mut self, bytes: &[u8]) {
        for &byte in bytes {
            self.0 = (self.0 ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
        }
    }
}

impl Origin {
    pub fn path(&self) -> Option<&Path> {
        match self {
            Self::Imported(path) | Self::File(path, _) => Some(path),
            Self::New | Self::BuiltIn(_) => None,
        }
    }

    /// Whether it is this file, under any name.
    pub fn is_file(&self, other: &Path) -> bool {
        self.path()
            .is_some_and(|path| same_file::is_same_file(path, other).unwrap_or(false))
    }

    /// Itself, unless its path is not text and so cannot be written down.
    pub fn storable(&self) -> Self {
        match self.path() {
            Some(path) if path.to_str().is_none() => Self::New,
            _ => self.clone(),
        }
    }
}

impl Document {
    pub fn new(lesson: Lesson, origin: Origin) -> Self {
        let history = History::new(lesson);
        Self {
            saved: Some(history.revision()),
            history,
            origin,
        }
    }

    /// For a lesson that exists nowhere else.
    pub fn unsaved(self) -> Self {
        Self {
            saved: None,
            ..self
        }
    }

    pub fn at_page(mut self, page: usize) -> Self {
        self.history.turn_to(page);
        self
    }

    pub fn is_unsaved(&self) -> bool {
        self.saved != Some(self.history.revision())
    }

    pub fn mark_saved(&mut self, origin: Origin, revision: u64) {
        self.origin = origin;
        self.saved = Some(revision);
    }

    pub fn name(&self) -> String {
        let title = self.history.lesson().title.trim();
        let is_lesson_file = matches!(self.origin, Origin::File(..));
        let name = match self.origin.path().and_then(Path::file_stem) {
            Some(stem) if is_lesson_file || title.is_empty() => stem.to_string_lossy(),
            _ if title.is_empty() => tr!("new-lesson-name").into(),
            _ => title.into(),
        };
        name.chars()
            .take(LONGEST_NAME)
            .collect::<String>()
            .replace(char::is_control, " ")
    }
}
