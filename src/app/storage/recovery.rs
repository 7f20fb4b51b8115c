//! Unsaved work, kept against a crash.
//!
//! Each window keeps a lesson file of its own, and holds a lock on a file beside it. The system
//! frees the lock however the window ends, so a lesson file whose lock is free was left behind.

use std::fs::{self, File, TryLockError};
use std::io::Read;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use eframe::egui::Context;
use serde::{Deserialize, Serialize};

use super::{BackgroundWriter, Document, Origin};
use crate::format::{ReadError, lesson_file, read_text};
use crate::words::{Message, message, tr};

const LONGEST_HEADING: u64 = 8_192;

/// It stands in a comment on the first line, so the file is still a lesson that Open can read.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Heading {
    name: String,
    origin: Origin,
    page: usize,
}

pub struct Recovery {
    folder: PathBuf,
    path: PathBuf,
    lock: Option<File>,
    writer: BackgroundWriter,
    contents: Contents,
}

/// What this window's file holds.
#[derive(Copy, Clone, PartialEq)]
enum Contents {
    NoFile,
    OutOfDate,
    Revision(u64),
}

/// The unsaved work of a window that was stopped.
pub struct LeftBehind {
    pub path: PathBuf,
    pub name: String,
    pub age: Duration,
}

impl Heading {
    fn of(text: &str) -> Self {
        let comment = text.lines().next().and_then(|line| line.strip_prefix("//"));
        ron::from_str(comment.unwrap_or_default()).unwrap_or_default()
    }
}

/// Whether a running window holds the lock that goes with this file.
fn is_in_use(path: &Path) -> bool {
    match File::options()
        .write(true)
        .open(path.with_extension("lock"))
    {
        Ok(lock) => matches!(lock.try_lock(), Err(TryLockError::WouldBlock)),
        Err(_) => false,
    }
}

/// The files with this extension that no running window uses.
fn abandoned_files(folder: &Path, extension: &str) -> Vec<PathBuf> {
    let Ok(entries) = fs::read_dir(folder) else {
        return Vec::new();
    };
    let mut paths: Vec<_> = entries.flatten().map(|entry| entry.path()).collect();
    paths.retain(|path| path.extension().is_some_and(|has| has == extension));
    paths.retain(|path| path.is_file() && !is_in_use(path));
    paths
}

fn read_document(file: File) -> Result<Document, ReadError> {
    let text = read_text(file)?;
    let heading = Heading::of(&text);
    Ok(Document::new(lesson_file::read(&text)?, heading.origin)
        .unsaved()
        .at_page(heading.page))
}

impl LeftBehind {
    fn describe(path: PathBuf) -> Self {
        let modified = fs::metadata(&path).and_then(|file| file.modified());
        let age = modified
            .ok()
            .and_then(|time| time.elapsed().ok())
            .unwrap_or_default();
        let start = File::open(&path)
            .ok()
            .and_then(|file| read_text(file.take(LONGEST_HEADING)).ok());
        let mut name = Heading::of(&start.unwrap_or_default()).name;
        if name.is_empty() {
            name = tr!("recovery-unnamed");
        }
        Self { path, name, age }
    }

    pub fn discard(self) {
        _ = fs::remove_file(self.path);
    }
}

impl Recovery {
    pub fn new(ctx: &Context, folder: PathBuf) -> Self {
        for lock in abandoned_files(&folder, "lock") {
            _ = fs::remove_file(lock);
        }
        let now = SystemTime::UNIX_EPOCH
            .elapsed()
            .unwrap_or_default()
            .as_nanos();
        let path = folder.join(format!("{now}-{}.ron", std::process::id()));
        let writer = BackgroundWriter::new(ctx, path.clone());
        Self {
            folder,
            path,
            lock: None,
            writer,
            contents: Contents::NoFile,
        }
    }

    /// The newest first.
    pub fn left_behind(&self) -> Vec<LeftBehind> {
        let mut paths = abandoned_files(&self.folder, "ron");
        paths.retain(|path| *path != self.path);
        let mut left: Vec<_> = paths.into_iter().map(LeftBehind::describe).collect();
        left.sort_by_key(|work| work.age);
        left
    }

    /// The lock is taken before there is anything to find.
    fn take_lock(&mut self) {
        if self.lock.is_some() {
            return;
        }
        _ = fs::create_dir_all(&self.folder);
        if let Ok(lock) = File::create(self.path.with_extension("lock")) {
            _ = lock.try_lock();
            self.lock = Some(lock);
        }
    }

    /// Another lesson is open, whose revisions are numbered afresh.
    pub fn mark_out_of_date(&mut self) {
        if self.contents != Contents::NoFile {
            self.contents = Contents::OutOfDate;
        }
    }

    pub fn keep(&mut self, document: &Document) {
        let wanted = Contents::Revision(document.history.revision());
        if self.contents == wanted {
            return;
        }
        self.contents = wanted;
        self.take_lock();
        let lesson = document.history.lesson().clone();
        let heading = Heading {
            name: document.name(),
            origin: document.origin.storable(),
            page: document.history.current(),
        };
        self.writer.write(move || {
            let heading = ron::to_string(&heading).expect("its path is text");
            Ok(format!("//{heading}\n{}", lesson_file::write(&lesson)?))
        });
    }

    pub fn keep_nothing(&mut self) {
        if self.contents != Contents::NoFile {
            self.contents = Contents::NoFile;
            self.writer.remove();
        }
    }

    /// Why keeping has begun to fail.
    pub fn failure(&self) -> Option<Message> {
        self.writer.failure()
    }

    /// Takes over work that was left behind. Its file becomes this window's, so that it is never
    /// without one.
    pub fn adopt(&mut self, path: &Path) -> Result<Document, Message> {
        let file = File::open(path).map_err(|_| message!("recovery-taken"))?;
        let document = match read_document(file) {
            Ok(document) => document,
            Err(error) => {
                let aside = path.with_extension("damaged");
                _ = fs::rename(path, &aside);
                let aside = aside.display().to_string();
                return Err(message!(
                    "recovery-damaged",
                    cause = Message::from(error),
                    path = aside
                ));
            }
        };
        self.take_lock();
        if fs::rename(path, &self.path).is_ok() {
            self.contents = Contents::OutOfDate;
        }
        Ok(document)
    }
}

impl Drop for Recovery {
    fn drop(&mut self) {
        self.writer.finish();
        if self.lock.take().is_some() {
            _ = fs::remove_file(self.path.with_extension("lock"));
        }
    }
}
