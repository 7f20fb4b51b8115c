//! The steps of opening, saving and exporting. The slow ones run off the frame.

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};

use super::Action;
use crate::app::storage::{Document, Origin, Stamp};
use crate::export::ExportError;
use crate::format::Filter;
use crate::lesson::Game;

pub enum FileAction {
    Choose(Purpose),
    /// As `Choose`, where the desktop offers no dialog.
    ChooseInWindow(Purpose),
    /// A file that exists was named.
    AskToReplace(Purpose, PathBuf),
    Chosen(Purpose, PathBuf),
    Read(Source),
    ReadPuzzles(Source, PuzzleChoice),
    /// Asks first if that would replace games that are worth keeping.
    OpenGames(GameSet),
    AddGames(GameSet),
    ReplaceGames(GameSet),
    AddToRecent(PathBuf),
    /// Goes on once unsaved work is saved or given up.
    AskToSave(AfterSave),
    Continue(AfterSave),
    Save(AfterSave),
    Write(SaveRequest),
    Saved {
        origin: Origin,
        revision: u64,
        after: AfterSave,
    },
    /// Brings back unsaved work.
    Restore(PathBuf),
    /// Hands a file to the program that the desktop has for it.
    View(PathBuf),
}

#[derive(Clone)]
pub enum Source {
    File(PathBuf),
    Pasted(String),
}

#[derive(Clone)]
pub struct PuzzleChoice {
    pub filter: Filter,
    pub limit: usize,
}

/// What a file is being chosen for.
#[derive(Clone)]
pub enum Purpose {
    Open,
    MergeClass,
    Save(AfterSave),
    Export(Export),
}

#[derive(Clone)]
pub enum AfterSave {
    Stay,
    Quit,
    /// Even if moves that were tried in games go with it.
    QuitAnyway,
    Open(Box<Opened>),
    /// Slow work whose result replaces the lesson. It starts only once the coach has agreed to
    /// that, so no Cancel can throw the result away.
    Start(Arc<dyn Fn() -> Action + Send + Sync>),
}

#[derive(Clone)]
pub struct Opened {
    pub document: Document,
    /// Those that came in the same file.
    pub games: Option<GameSet>,
}

/// Games that were read together. There is at least one.
#[derive(Clone)]
pub struct GameSet {
    pub games: Arc<Vec<Game>>,
    /// `None` if they were pasted.
    pub file: Option<PathBuf>,
    /// Whether they are all that was read, and so should be shown.
    pub are_shown: bool,
}

#[derive(Clone)]
pub struct SaveRequest {
    pub path: PathBuf,
    /// What the file should still hold, unless the coach has agreed to replace it.
    pub expected: Option<Stamp>,
    /// Whether to ask before comments in the file are lost.
    pub guards_comments: bool,
    pub after: AfterSave,
}

type MakeFile = dyn Fn(&Progress) -> Result<Vec<u8>, ExportError> + Send + Sync;

#[derive(Clone)]
pub struct Export {
    pub title: String,
    pub extension: &'static str,
    pub make: Arc<MakeFile>,
    /// What follows once it is saved. With none, the coach is told where it went.
    pub when_saved: Option<Arc<dyn Fn(PathBuf) -> Action + Send + Sync>>,
}

/// Shared between slow work and its dialog.
#[derive(Default)]
pub struct Progress {
    done: AtomicUsize,
    /// Zero while it is not known.
    total: AtomicUsize,
    is_cancelled: AtomicBool,
}

impl AfterSave {
    pub fn open(document: Document) -> Self {
        Self::Open(Box::new(Opened {
            document,
            games: None,
        }))
    }
}

impl Export {
    pub fn new(
        title: &str,
        extension: &'static str,
        make: impl Fn(&Progress) -> Result<Vec<u8>, ExportError> + Send + Sync + 'static,
    ) -> Self {
        Self {
            title: title.into(),
            extension,
            make: Arc::new(make),
            when_saved: None,
        }
    }

    pub fn then(mut self, next: impl Fn(PathBuf) -> Action + Send + Sync + 'static) -> Self {
        self.when_saved = Some(Arc::new(next));
        self
    }
}

impl From<Export> for Action {
    fn from(export: Export) -> Self {
        FileAction::Choose(Purpose::Export(export)).into()
    }
}

impl Progress {
    /// Returns whether the work should go on.
    pub fn report(&self, done: usize, total: usize) -> bool {
        self.done.store(done, Relaxed);
        self.total.store(total, Relaxed);
        !self.is_cancelled()
    }

    pub fn done(&self) -> usize {
        self.done.load(Relaxed)
    }

    pub fn total(&self) -> usize {
        self.total.load(Relaxed)
    }

    pub fn cancel(&self) {
        self.is_cancelled.store(true, Relaxed);
    }

    pub fn is_cancelled(&self) -> bool {
        self.is_cancelled.load(Relaxed)
    }
}
