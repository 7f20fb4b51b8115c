//! Unsaved work, kept against a crash.
//!
//! Each window keeps a lesson file of its own, and holds a lock on a file beside it. The system frees the lock
//! however the window ends, so a lesson file whose lock is free was left behind.

use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use eframe::egui::{Align, Context, Label, Layout, Ui};
use serde::{Deserialize, Serialize};

use super::{Document, Errand, Keeper, Origin};
use crate::app::action::Kit;
use crate::app::dialogs::{Dialog, Question, buttons};
use crate::format::{lesson_file, read_text};
use crate::solve::words::count;

/// It stands in a comment on the first line, so the file is still a lesson that Open can read.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Heading {
    name: String,
    origin: Origin,
    page: usize,
}

pub struct Recovery {
    path: PathBuf,
    lock: Option<File>,
    keeper: Keeper,
    /// The revision in the file, if there is a file.
    kept: Option<Option<u64>>,
}

fn heading(text: &str) -> Heading {
    text.lines()
        .next()
        .and_then(|line| ron::from_str(line.strip_prefix("//")?).ok())
        .unwrap_or_default()
}

fn is_left_behind(path: &Path) -> bool {
    let lock = File::options()
        .write(true)
        .open(path.with_extension("lock"));
    !lock.is_ok_and(|lock| matches!(lock.try_lock(), Err(TryLockError::WouldBlock)))
}

fn discard(path: &Path) {
    _ = fs::remove_file(path);
    _ = fs::remove_file(path.with_extension("lock"));
}

impl Recovery {
    pub fn new(ctx: &Context, folder: &Path) -> Self {
        let now = SystemTime::UNIX_EPOCH
            .elapsed()
            .unwrap_or_default()
            .as_nanos();
        let path = folder.join(format!("{now}-{}.ron", std::process::id()));
        Self {
            keeper: Keeper::new(ctx, path.clone()),
            path,
            lock: None,
            kept: None,
        }
    }

    /// The lock is taken before there is anything to find.
    fn claim(&mut self) {
        if self.lock.is_none() {
            _ = self.path.parent().map(fs::create_dir_all);
            self.lock = File::create(self.path.with_extension("lock"))
                .ok()
                .inspect(|lock| _ = lock.try_lock());
        }
    }

    /// Another lesson is open, so whatever is in the file is out of date.
    pub fn forget(&mut self) {
        self.kept = self.kept.map(|_| None);
    }

    /// Keeps the document's unsaved work, or with `None` keeps nothing. Returns a warning if that has begun to fail.
    pub fn follow(&mut self, unsaved: Option<&Document>) -> Option<Question> {
        let wanted = unsaved.map(|document| Some(document.history.revision()));
        if std::mem::replace(&mut self.kept, wanted) != wanted {
            match unsaved {
                None => self.keeper.remove(),
                Some(document) => {
                    self.claim();
                    let (lesson, page) = (
                        document.history.lesson().clone(),
                        document.history.current(),
                    );
                    let heading = Heading {
                        name: document.name(),
                        origin: document.origin.storable(),
                        page,
                    };
                    self.keeper.keep(move || {
                        let heading =
                            ron::to_string(&heading).map_err(|error| error.to_string())?;
                        Ok(format!(
                            "//{heading}\n{}",
                            lesson_file::write(&lesson).map_err(|fault| fault.to_string())?
                        ))
                    });
                }
            }
        }
        let cause = self.keeper.failure()?;
        let text = format!(
            "A spare copy of your changes could not be written: {cause}. Save the lesson yourself, and often."
        );
        Some(Question::notice("Unsaved work is not being kept", text))
    }

    /// Takes over work that was left behind. Its file becomes this window's, so it is never without one.
    pub fn adopt(&mut self, path: &Path) -> Result<Document, String> {
        let gone = "Another window has brought it back already.";
        let text = read_text(File::open(path).map_err(|_| gone)?);
        let read = text.and_then(|text| Ok((heading(&text), lesson_file::read(&text)?)));
        let (Heading { origin, page, .. }, lesson) = read.map_err(|fault| {
            let aside = path.with_extension("damaged");
            _ = fs::rename(path, &aside);
            discard(path);
            format!(
                "Its file is damaged ({fault}). What is left of it is kept at {}.",
                aside.display()
            )
        })?;
        self.claim();
        if fs::rename(path, &self.path).is_ok() {
            self.kept = Some(None);
            discard(path);
        }
        Ok(Document::new(lesson, origin).unsaved().at_page(page))
    }
}

impl Drop for Recovery {
    fn drop(&mut self) {
        self.keeper.finish();
        if self.lock.take().is_some() {
            _ = fs::remove_file(self.path.with_extension("lock"));
        }
    }
}

/// The dialog that offers back what earlier windows left, the newest first.
pub struct Offer {
    left: Vec<(Duration, PathBuf, String)>,
}

impl Offer {
    pub fn new(recovery: &Recovery) -> Option<Self> {
        let paths = fs::read_dir(recovery.path.parent()?)
            .ok()?
            .flatten()
            .map(|entry| entry.path());
        let lessons = paths
            .filter(|path| path.extension().is_some_and(|kind| kind == "ron") && path.is_file());
        let describe = |path: PathBuf| {
            let age = fs::metadata(&path)
                .and_then(|file| file.modified())
                .ok()
                .and_then(|time| time.elapsed().ok());
            let start = File::open(&path)
                .ok()
                .and_then(|file| read_text(std::io::Read::take(file, 8_192)).ok());
            let name =
                Some(heading(&start.unwrap_or_default()).name).filter(|name| !name.is_empty());
            (
                age.unwrap_or_default(),
                path,
                name.unwrap_or("A lesson".into()),
            )
        };
        let mut left: Vec<_> = lessons
            .filter(|path| *path != recovery.path && is_left_behind(path))
            .map(describe)
            .collect();
        left.sort();
        (!left.is_empty()).then_some(Self { left })
    }
}

fn ago(age: Duration) -> String {
    match age.as_secs() as usize / 60 {
        0 => "just now".into(),
        minutes @ ..120 => count(minutes, "minute") + " ago",
        minutes @ ..2_880 => count(minutes / 60, "hour") + " ago",
        minutes => count(minutes / 1_440, "day") + " ago",
    }
}

impl Dialog for Offer {
    fn title(&self) -> &str {
        "Your unsaved work was kept"
    }

    fn show(&mut self, ui: &mut Ui, kit: &mut Kit) -> bool {
        ui.label("Forkboard was stopped before these changes were saved.");
        let (mut restored, mut discarded, several) = (None, None, self.left.len() > 1);
        for (index, (age, _, name)) in self.left.iter().enumerate() {
            ui.separator();
            ui.allocate_ui_with_layout(
                [ui.available_width(), 28.0].into(),
                Layout::right_to_left(Align::Center),
                |ui| {
                    let mut button = |label: &str| {
                        ui.button(label)
                            .accessible_name(format!("{label} {name}"))
                            .clicked()
                    };
                    restored = restored.or((several && button("Bring back")).then_some(index));
                    discarded = discarded.or(button("Discard").then_some(index));
                    let words = Label::new(format!("{name}, {}", ago(*age))).truncate();
                    ui.with_layout(Layout::left_to_right(Align::Center), |ui| ui.add(words));
                },
            );
        }
        let choice = buttons(
            ui,
            &[
                if several {
                    "Bring back the newest"
                } else {
                    "Bring it back"
                },
                "Decide later",
            ],
        );
        if let Some(index) = restored.or(choice.filter(|&choice| choice == 0)) {
            kit.queue(Errand::Restore(self.left[index].1.clone()));
        } else if let Some(index) = discarded {
            discard(&self.left.remove(index).1);
        }
        choice.or(restored).is_none() && !self.left.is_empty()
    }
}
