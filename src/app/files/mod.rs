//! Opening, saving and exporting. Each step is an [`Errand`], and the slow ones run off the frame.

mod chooser;
mod document;
mod keeper;
mod opening;
mod recovery;
mod saving;
mod settings;

use std::path::{Path, PathBuf};
use std::sync::Arc;

use eframe::egui::{Context, ViewportCommand};

pub use self::document::{Document, Origin};
pub use self::keeper::Keeper;
pub use self::opening::{Source, reopen};
pub use self::recovery::{Offer, Recovery};
pub use self::saving::copy_as;
pub use self::settings::{Home, Settings};
use super::App;
use super::dialogs::Question;
use super::screens::Screen;
use super::screens::games::Games;
use crate::format::Filter;
use crate::lesson::Game;
use crate::solve::Mode;

pub const ASK_TO_SAVE: &str = "Save your changes?";

pub enum Errand {
    Choose(Purpose),
    /// As `Choose`, where the desktop offers no dialog.
    ChooseInWindow(Purpose),
    Chosen(Purpose, PathBuf),
    /// With the puzzles wanted, once that has been asked.
    Read(Source, Option<(Filter, usize)>),
    Games(Vec<Game>),
    Remember(PathBuf),
    /// Goes on once unsaved work is saved or given up.
    Leave(Then),
    GoOn(Then),
    Save(Then),
    Saved {
        origin: Origin,
        revision: u64,
        then: Then,
    },
    Restore(PathBuf),
    /// Hands a file to the program that the desktop has for it.
    View(PathBuf),
}

/// What a file is being chosen for.
#[derive(Clone)]
pub enum Purpose {
    Open,
    Save(Then),
    Export(Export),
}

/// What follows a save.
#[derive(Clone)]
pub enum Then {
    Stay,
    Quit,
    Open(Box<Document>),
}

#[derive(Clone)]
pub struct Export {
    title: String,
    extension: &'static str,
    make: Arc<dyn Fn() -> Result<Vec<u8>, String> + Send + Sync>,
}

impl Then {
    pub fn open(document: Document) -> Self {
        Self::Open(document.into())
    }
}

impl Export {
    pub fn new(
        title: &str,
        extension: &'static str,
        make: impl Fn() -> Result<Vec<u8>, String> + Send + Sync + 'static,
    ) -> Self {
        Self {
            title: title.into(),
            extension,
            make: Arc::new(make),
        }
    }
}

fn short_name(path: &Path) -> String {
    path.file_name()
        .unwrap_or(path.as_os_str())
        .to_string_lossy()
        .into()
}

impl App {
    pub(super) fn run_errand(&mut self, ctx: &Context, errand: Errand) {
        let (document, kit) = (&mut self.document, &mut self.kit);
        match errand {
            Errand::Choose(purpose) if self.home.desktop => {
                kit.queue(chooser::Native::new(chooser::Request::new(
                    purpose, document, &self.home,
                )));
            }
            Errand::Choose(purpose) | Errand::ChooseInWindow(purpose) => {
                kit.queue(chooser::InWindow::new(
                    chooser::Request::new(purpose, document, &self.home),
                    &self.home,
                ));
            }
            Errand::Chosen(Purpose::Open, path) => {
                kit.queue(opening::read(Source::File(path), None, 0))
            }
            Errand::Chosen(Purpose::Save(then), path) => {
                kit.queue(saving::save(document, path, None, then))
            }
            Errand::Chosen(Purpose::Export(export), path) => {
                kit.queue(saving::export(export, path))
            }
            Errand::Read(source, puzzles) => kit.queue(opening::read(source, puzzles, 0)),
            Errand::Games(games) => {
                let mode = Some(document.history.page().problem.mode)
                    .filter(|mode| (Mode::ALL[2..9]).contains(mode));
                self.games = Games::new(games, mode.unwrap_or(Mode::Hanging));
                self.switch_to(ctx, Screen::Games);
            }
            Errand::Remember(path) => self.settings.remember(path),
            Errand::Leave(then) if document.is_unsaved() => {
                let text = format!("“{}” has changes that are not saved.", document.name());
                let question =
                    Question::new(ASK_TO_SAVE, text).choice("Save", Errand::Save(then.clone()));
                kit.queue(
                    question
                        .choice("Don’t save", Errand::GoOn(then))
                        .way_out("Cancel"),
                );
            }
            Errand::Leave(then) | Errand::GoOn(then) => self.go_on(ctx, then),
            Errand::Save(then) => match &document.origin {
                Origin::File(path, stamp) => {
                    kit.queue(saving::save(document, path.clone(), Some(*stamp), then))
                }
                _ => kit.queue(Errand::Choose(Purpose::Save(then))),
            },
            Errand::Saved {
                origin,
                revision,
                then,
            } => {
                document.mark_saved(origin, revision);
                self.go_on(ctx, then);
            }
            Errand::Restore(path) => self.restore(ctx, &path),
            Errand::View(path) => {
                if let Err(error) = open::that_detached(&path) {
                    let text = format!(
                        "No program would open it ({error}). It is saved at {}.",
                        path.display()
                    );
                    kit.queue(Question::notice("The file could not be shown", text));
                }
            }
        }
    }

    fn go_on(&mut self, ctx: &Context, then: Then) {
        match then {
            Then::Stay => {}
            Then::Quit => {
                self.quitting = true;
                ctx.send_viewport_cmd(ViewportCommand::Close);
            }
            Then::Open(document) => {
                self.document = *document;
                self.recovery.forget();
                self.writing = Default::default();
                self.switch_to(ctx, Screen::Write);
            }
        }
    }

    fn restore(&mut self, ctx: &Context, path: &Path) {
        match self.recovery.adopt(path) {
            Ok(document) => {
                self.go_on(ctx, Then::open(document));
                self.kit.tell("Your work is back. It is not saved yet.");
                // A window holds one lesson, so a new one offers the rest.
                if self.home.desktop && Offer::new(&self.recovery).is_some() {
                    self.kit.queue(super::command::Command::NewWindow);
                }
            }
            Err(cause) => {
                self.kit
                    .actions
                    .extend(Offer::new(&self.recovery).map(Into::into));
                self.kit.queue(Question::notice(
                    "That work could not be brought back",
                    cause,
                ));
            }
        }
    }
}
