//! Choosing a file: in the desktop's own dialog, or in the window where the desktop has none.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use eframe::egui::{Button, Context, ScrollArea, Sense, Ui};

use super::{Document, Errand, Home, Origin, Purpose, short_name};
use crate::app::action::{Action, Kit};
use crate::app::dialogs::{Dialog, Question, buttons, focus_once};
use crate::app::job::{Job, Progress};
use crate::app::look::widgets::{labelled_field, warning};
use crate::format::save::{explain, file_name};
use crate::solve::words::capital;

/// With no dialog to show, `rfd` answers "cancelled" sooner than any person could.
const NO_PERSON: Duration = Duration::from_millis(400);
const READABLE: [&str; 7] = ["ron", "pgn", "fen", "epd", "csv", "zst", "txt"];

#[derive(Clone)]
pub struct Request {
    purpose: Purpose,
    folder: PathBuf,
    name: String,
    /// `None` when opening.
    extension: Option<&'static str>,
}

impl Request {
    pub fn new(purpose: Purpose, document: &Document, home: &Home) -> Self {
        let beside = document
            .origin
            .path()
            .and_then(Path::parent)
            .filter(|folder| folder.is_dir());
        let folder = beside.map_or_else(|| home.lessons_folder(), Path::to_path_buf);
        let (name, extension) = match (&purpose, &document.origin) {
            (Purpose::Open, _) => (String::new(), None),
            (Purpose::Save(_), Origin::File(..)) => (
                file_name(&format!("{} copy", document.name()), "ron"),
                Some("ron"),
            ),
            (Purpose::Save(_), _) => (file_name(&document.name(), "ron"), Some("ron")),
            (Purpose::Export(export), _) => (
                file_name(&export.title, export.extension),
                Some(export.extension),
            ),
        };
        Self {
            purpose,
            folder,
            name,
            extension,
        }
    }

    fn title(&self) -> &'static str {
        match self.purpose {
            Purpose::Open => "Open a lesson, games or puzzles",
            Purpose::Save(_) => "Save the lesson",
            Purpose::Export(_) => "Save a file",
        }
    }

    /// Adds the extension if it was left off, and asks before replacing a file that no one was `warned` of.
    fn chosen(&self, typed: PathBuf, warned: bool) -> Action {
        let mut path = typed.clone();
        if let Some(extension) = self.extension.filter(|&wanted| {
            !typed
                .extension()
                .is_some_and(|has| has.eq_ignore_ascii_case(wanted))
        }) {
            path.add_extension(extension);
        }
        let asks = self.extension.is_some() && path.exists() && !(warned && path == typed);
        let question = Question::new(
            "Replace the file?",
            format!("“{}” is already there.", short_name(&path)),
        );
        let errand = Errand::Chosen(self.purpose.clone(), path);
        if !asks {
            return errand.into();
        }
        question
            .choice("Choose another name…", Errand::Choose(self.purpose.clone()))
            .choice("Replace", errand)
            .way_out("Cancel")
            .into()
    }
}

pub struct Native {
    request: Request,
    job: Option<Job<(Option<PathBuf>, Duration)>>,
}

impl Native {
    pub fn new(request: Request) -> Self {
        Self { request, job: None }
    }

    fn waits(&self, patience: Duration, kit: &mut Kit) -> bool {
        match self.job.as_ref().map(|job| job.wait(patience)) {
            Some(Progress::Working) => return true,
            Some(Progress::Done((Some(path), _))) => kit.queue(self.request.chosen(path, true)),
            Some(Progress::Done((None, took))) if took > NO_PERSON => {}
            _ => kit.queue(Errand::ChooseInWindow(self.request.purpose.clone())),
        }
        false
    }
}

impl Dialog for Native {
    fn title(&self) -> &str {
        "Choose a file"
    }

    fn begin(&mut self, ctx: &Context, kit: &mut Kit) -> bool {
        let request = self.request.clone();
        self.job = Some(Job::start(ctx, move || {
            let (dialog, start) = (
                rfd::FileDialog::new()
                    .set_title(request.title())
                    .set_directory(&request.folder),
                Instant::now(),
            );
            let path = match request.extension {
                Some(extension) => dialog
                    .set_file_name(request.name)
                    .add_filter(extension.to_uppercase(), &[extension])
                    .save_file(),
                None => dialog
                    .add_filter("Lessons, games and puzzles", &READABLE)
                    .add_filter("All files", &["*"])
                    .pick_file(),
            };
            (path, start.elapsed())
        }));
        self.waits(Duration::from_millis(60), kit)
    }

    fn show(&mut self, ui: &mut Ui, kit: &mut Kit) -> bool {
        ui.label("Your desktop’s file dialog is open. If you cannot see it, choose here instead.");
        let choice = buttons(ui, &["Choose here", "Cancel"]);
        if choice == Some(0) {
            kit.queue(Errand::ChooseInWindow(self.request.purpose.clone()));
        }
        choice.is_none() && self.waits(Duration::ZERO, kit)
    }
}

pub struct InWindow {
    request: Request,
    places: Vec<(&'static str, PathBuf)>,
    /// Whether each is a file, so that folders sort first.
    entries: Vec<(bool, PathBuf)>,
    trouble: Option<String>,
    focused: bool,
}

impl InWindow {
    pub fn new(request: Request, home: &Home) -> Self {
        let user = std::env::home_dir().map(|folder| ("Home", folder));
        let drives = ["/run/media", "/media", "/Volumes"]
            .into_iter()
            .map(PathBuf::from)
            .find(|folder| folder.is_dir());
        let places = [("My lessons", home.lessons_folder())]
            .into_iter()
            .chain(user)
            .chain(drives.map(|at| ("Drives", at)));
        let folder = request.folder.clone();
        let mut new = Self {
            request,
            places: places.collect(),
            entries: Vec::new(),
            trouble: None,
            focused: false,
        };
        new.enter(folder);
        new
    }

    fn enter(&mut self, folder: PathBuf) {
        let listing = std::fs::read_dir(&folder);
        self.trouble = listing
            .as_ref()
            .err()
            .map(|error| capital(&explain(error)) + ".");
        let paths = listing
            .into_iter()
            .flatten()
            .flatten()
            .map(|entry| entry.path());
        self.entries = paths
            .filter(|path| !short_name(path).starts_with('.'))
            .map(|path| (!path.is_dir(), path))
            .collect();
        if let Some(wanted) = self.request.extension {
            self.entries.retain(|(is_file, path)| {
                !is_file || path.extension().is_some_and(|has| has == wanted)
            });
        }
        self.entries
            .sort_by_cached_key(|(is_file, path)| (*is_file, short_name(path).to_lowercase()));
        self.request.folder = folder;
    }

    /// Returns the folder to enter, or the file that was double-clicked.
    fn browse(&mut self, ui: &mut Ui) -> Option<PathBuf> {
        let mut target = None;
        ui.horizontal(|ui| {
            let up = self
                .request
                .folder
                .parent()
                .map(|parent| ("↑ Up", parent.to_path_buf()));
            for (name, folder) in up.iter().chain(&self.places) {
                target = target
                    .take()
                    .or(ui.button(*name).clicked().then(|| folder.clone()));
            }
        });
        ui.add(eframe::egui::Label::new(self.request.folder.display().to_string()).truncate());
        let height = (ui.content_rect().height() - 330.0).clamp(80.0, 300.0);
        ui.group(|ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            let list = ScrollArea::vertical()
                .auto_shrink(false)
                .max_height(height)
                .min_scrolled_height(height);
            list.show_rows(ui, 27.0, self.entries.len(), |ui, shown| {
                if self.entries.is_empty() {
                    ui.weak("Nothing here yet.");
                }
                for (is_file, path) in &self.entries[shown] {
                    let name = short_name(path);
                    let label = if *is_file {
                        name.clone()
                    } else {
                        format!("▸ {name}")
                    };
                    let row = Button::selectable(name == self.request.name, label)
                        .right_text("")
                        .truncate()
                        .sense(Sense::click());
                    let row = ui.add_sized([ui.available_width(), 27.0], row);
                    if row.double_clicked() || (row.clicked() && !is_file) {
                        target = Some(path.clone());
                    } else if row.clicked() {
                        self.request.name = name;
                    }
                }
            });
        });
        target
    }
}

impl Dialog for InWindow {
    fn title(&self) -> &str {
        self.request.title()
    }

    fn width(&self) -> f32 {
        520.0
    }

    fn show(&mut self, ui: &mut Ui, kit: &mut Kit) -> bool {
        let browsed = self.browse(ui);
        let field = labelled_field(
            ui,
            "File name",
            &mut self.request.name,
            "A name, or a whole path",
        );
        if !self.focused {
            select_name(ui, field.id, &self.request.name);
        }
        focus_once(&field, &mut self.focused);
        self.trouble.iter().for_each(|trouble| warning(ui, trouble));
        let choice = buttons(
            ui,
            &[
                if self.request.extension.is_some() {
                    "Save"
                } else {
                    "Open"
                },
                "Cancel",
            ],
        );
        let name = self.request.name.trim();
        let typed = (choice == Some(0) && !name.is_empty()).then(|| self.request.folder.join(name));
        match browsed.or(typed) {
            Some(folder) if folder.is_dir() => self.enter(folder),
            Some(file) => {
                kit.queue(self.request.chosen(file, false));
                return false;
            }
            None => {}
        }
        choice != Some(1)
    }
}

/// So that typing replaces the suggested name.
fn select_name(ctx: &Context, field: eframe::egui::Id, name: &str) {
    use eframe::egui::text::{CCursor, CCursorRange};
    let mut state = eframe::egui::TextEdit::load_state(ctx, field).unwrap_or_default();
    state.cursor.set_char_range(Some(CCursorRange::two(
        CCursor::new(0),
        CCursor::new(name.chars().count()),
    )));
    state.store(ctx, field);
}
