//! The open lesson, where it came from, and whether it is saved.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use crate::lesson::{History, Lesson};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Origin {
    #[default]
    New,
    /// Its name in the menu.
    BuiltIn(String),
    /// A file of another format, which Save must not write over.
    Imported(PathBuf),
    /// A lesson file, and the [`stamp`] of what it held when last read or written.
    File(PathBuf, u64),
}

#[derive(Clone)]
pub struct Document {
    pub history: History,
    pub origin: Origin,
    /// The revision that is safe on the disk, if any is.
    saved: Option<u64>,
}

/// Tells contents apart. Times and sizes cannot: a USB stick's clock ticks every two seconds.
pub fn stamp(bytes: &[u8]) -> u64 {
    bytes.iter().fold(0xcbf2_9ce4_8422_2325, |hash, &byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
    })
}

impl Origin {
    pub fn path(&self) -> Option<&Path> {
        match self {
            Self::Imported(path) | Self::File(path, _) => Some(path),
            _ => None,
        }
    }

    /// Itself, unless its path is not text and so cannot be written down.
    pub fn storable(&self) -> Self {
        if self.path().is_some_and(|path| path.to_str().is_none()) {
            Self::New
        } else {
            self.clone()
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
        (self.origin, self.saved) = (origin, Some(revision));
    }

    pub fn name(&self) -> String {
        let title = self.history.lesson().title.trim();
        let stem = self
            .origin
            .path()
            .and_then(Path::file_stem)
            .map(|stem| stem.to_string_lossy());
        let name = match (&self.origin, stem.as_deref()) {
            (Origin::File(..), Some(stem)) => stem,
            _ if !title.is_empty() => title,
            (_, stem) => stem.unwrap_or("New lesson"),
        };
        name[..name.floor_char_boundary(120)].replace(char::is_control, " ")
    }
}
