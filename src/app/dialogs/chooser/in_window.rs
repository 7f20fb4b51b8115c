//! A file chooser of our own, since Save must work on a bare desktop.

use std::fs;
use std::ops::Range;
use std::path::{Path, PathBuf};

use eframe::egui::text::{CCursor, CCursorRange};
use eframe::egui::{Button, Context, Id, Label, ScrollArea, Sense, TextEdit, Ui};

use super::request::{FileRequest, short_name};
use crate::app::context::{Dialog, UiContext};
use crate::app::dialogs::buttons::{Reply, confirm_or_cancel, focus_once};
use crate::app::storage::Home;
use crate::app::widgets::controls::{labelled_field, warning};
use crate::format::save::explain;
use crate::words::tr;

const DRIVE_FOLDERS: [&str; 3] = ["/run/media", "/media", "/Volumes"];
const ROW_HEIGHT: f32 = 27.0;

pub struct InWindowChooser {
    request: FileRequest,
    /// Folders that are one click away, each with its label.
    shortcuts: Vec<(String, PathBuf)>,
    entries: Vec<Entry>,
    error: Option<String>,
    has_had_focus: bool,
}

struct Entry {
    path: PathBuf,
    name: String,
    is_file: bool,
}

impl InWindowChooser {
    pub fn new(request: FileRequest, home: &Home) -> Self {
        let mut shortcuts = vec![(tr!("chooser-my-lessons"), home.lessons_folder())];
        if let Some(folder) = std::env::home_dir() {
            shortcuts.push((tr!("chooser-home"), folder));
        }
        if let Some(folder) = DRIVE_FOLDERS
            .iter()
            .find(|folder| Path::new(folder).is_dir())
        {
            shortcuts.push((tr!("chooser-drives"), folder.into()));
        }
        let folder = request.folder.clone();
        let mut chooser = Self {
            request,
            shortcuts,
            entries: Vec::new(),
            error: None,
            has_had_focus: false,
        };
        chooser.enter(folder);
        chooser
    }

    fn enter(&mut self, folder: PathBuf) {
        self.entries.clear();
        self.error = None;
        match fs::read_dir(&folder) {
            Ok(listing) => {
                for entry in listing.flatten() {
                    self.add_entry(entry.path());
                }
            }
            Err(error) => self.error = Some(tr!("cause-as-sentence", cause = explain(&error))),
        }
        self.entries
            .sort_by_cached_key(|entry| (entry.is_file, entry.name.to_lowercase()));
        self.request.folder = folder;
    }

    fn add_entry(&mut self, path: PathBuf) {
        let name = short_name(&path);
        let is_file = !path.is_dir();
        let is_wanted = match self.request.extension() {
            Some(wanted) if is_file => path.extension().is_some_and(|has| has == wanted),
            _ => true,
        };
        if is_wanted && !name.starts_with('.') {
            self.entries.push(Entry {
                path,
                name,
                is_file,
            });
        }
    }

    fn show_shortcuts(&self, ui: &mut Ui, chosen: &mut Option<PathBuf>) {
        if let Some(parent) = self.request.folder.parent()
            && ui.button(tr!("chooser-up")).clicked()
        {
            *chosen = Some(parent.to_path_buf());
        }
        for (label, folder) in &self.shortcuts {
            if ui.button(label).clicked() {
                *chosen = Some(folder.clone());
            }
        }
    }

    fn show_entries(&mut self, ui: &mut Ui, shown: Range<usize>, chosen: &mut Option<PathBuf>) {
        if self.entries.is_empty() {
            ui.weak(tr!("chooser-empty"));
        }
        for entry in &self.entries[shown] {
            let label = if entry.is_file {
                entry.name.clone()
            } else {
                format!("▸ {}", entry.name)
            };
            let button = Button::selectable(entry.name == self.request.name, label)
                .right_text("")
                .truncate()
                .sense(Sense::click());
            let row = ui.add_sized([ui.available_width(), ROW_HEIGHT], button);
            if row.double_clicked() || (row.clicked() && !entry.is_file) {
                *chosen = Some(entry.path.clone());
            } else if row.clicked() {
                self.request.name = entry.name.clone();
            }
        }
    }

    /// Returns the folder to enter, or the file that was double-clicked.
    fn browse(&mut self, ui: &mut Ui) -> Option<PathBuf> {
        let mut chosen = None;
        ui.horizontal(|ui| self.show_shortcuts(ui, &mut chosen));
        ui.add(Label::new(self.request.folder.display().to_string()).truncate());
        let height = (ui.content_rect().height() - 330.0).clamp(80.0, 300.0);
        ui.group(|ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            let list = ScrollArea::vertical()
                .auto_shrink(false)
                .max_height(height)
                .min_scrolled_height(height);
            list.show_rows(ui, ROW_HEIGHT, self.entries.len(), |ui, shown| {
                self.show_entries(ui, shown, &mut chosen)
            });
        });
        chosen
    }
}

impl Dialog for InWindowChooser {
    fn id(&self) -> &'static str {
        "file-chooser"
    }

    fn title(&self) -> String {
        self.request.title()
    }

    fn width(&self) -> f32 {
        520.0
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut UiContext) -> bool {
        let mut chosen = self.browse(ui);
        let field = labelled_field(
            ui,
            "file name",
            &tr!("chooser-name"),
            &mut self.request.name,
            &tr!("chooser-name-hint"),
        );
        if !self.has_had_focus {
            select_all(ui, field.id, &self.request.name);
        }
        focus_once(&field, &mut self.has_had_focus);
        if let Some(error) = &self.error {
            warning(ui, error);
        }
        let is_saving = self.request.extension().is_some();
        let reply = confirm_or_cancel(
            ui,
            if is_saving {
                tr!("chooser-save")
            } else {
                tr!("chooser-open")
            },
        );
        let name = self.request.name.trim();
        if chosen.is_none() && reply == Some(Reply::Confirm) && !name.is_empty() {
            chosen = Some(self.request.folder.join(name));
        }
        match chosen {
            Some(folder) if folder.is_dir() => self.enter(folder),
            Some(file) => {
                cx.queue(self.request.chosen(file, false));
                return false;
            }
            None => {}
        }
        reply != Some(Reply::Cancel)
    }
}

/// So that typing replaces the suggested name.
fn select_all(ctx: &Context, field: Id, text: &str) {
    let mut state = TextEdit::load_state(ctx, field).unwrap_or_default();
    let all = CCursorRange::two(CCursor::new(0), CCursor::new(text.chars().count()));
    state.cursor.set_char_range(Some(all));
    state.store(ctx, field);
}
