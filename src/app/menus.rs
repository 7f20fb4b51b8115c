//! The bar at the top: the menus, and the way to each screen.

use eframe::egui::{self, Align, Button, Layout, Ui};

use super::action::Kit;
use super::command::Command::{self, *};
use super::files::{Document, Errand, Origin, Source, Then};
use super::look::theme::colours;
use super::look::widgets::{choices, clipped};
use crate::format::built_in::{BuiltIn, COURSE, EXAMPLES};

pub const BOARDS: &[Command] = &[Chessboard, SizedBoard, Plane];
pub const PAGES: &[Command] = &[
    AddPage,
    DuplicatePages,
    DeletePages,
    MoveUp,
    MoveDown,
    SelectAll,
];

/// What a menu needs to know of the app.
pub struct Menus<'a> {
    pub usable: &'a [Command],
    /// Some desktops draw a title bar with no words in it, so it is said here too.
    pub title: &'a str,
    pub recent: &'a [std::path::PathBuf],
    /// The command that leads to the screen now shown.
    pub screen: Command,
}

pub fn items(ui: &mut Ui, kit: &mut Kit, usable: &[Command], groups: &[&[Command]]) {
    ui.spacing_mut().interact_size.y = 24.0;
    ui.spacing_mut().item_spacing.y = 2.0;
    for (index, group) in groups.iter().enumerate() {
        if index > 0 {
            ui.separator();
        }
        for &command in *group {
            let key = command
                .keys()
                .first()
                .map(|key| ui.format_shortcut(key))
                .unwrap_or_default();
            let item = ui.add_enabled(
                usable.contains(&command),
                Button::new(command.label()).shortcut_text(key),
            );
            if item.accessible_name(command.label()).clicked() {
                kit.queue(command);
            }
        }
    }
}

fn lessons(ui: &mut Ui, kit: &mut Kit, lessons: &[BuiltIn]) {
    for &lesson in lessons {
        if ui.button(lesson.0).clicked() {
            let document = Document::new(lesson.lesson(), Origin::BuiltIn(lesson.0.into()));
            kit.queue(Errand::Leave(Then::open(document)));
        }
    }
}

impl Menus<'_> {
    pub fn show(&self, ui: &mut Ui, kit: &mut Kit) {
        let style = ui.style().clone();
        egui::MenuBar::new().ui(ui, |ui| {
            ui.spacing_mut().button_padding.x = 7.0;
            ui.spacing_mut().item_spacing.x = 0.0;
            self.menus(ui, kit);
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                ui.set_style(style);
                let mut screens = vec![
                    (Write, "Write"),
                    (Show, "Show"),
                    (Practise, "Practise"),
                    (Print, "Print"),
                ];
                screens.extend(self.usable.contains(&Games).then_some((Games, "Games")));
                let size = egui::vec2(ui.available_width().min(super::rooms::SIDEBAR - 24.0), 27.0);
                ui.allocate_ui_with_layout(size, Layout::top_down(Align::Min), |ui| {
                    choices(ui, &screens, self.screen)
                        .into_iter()
                        .for_each(|command| kit.queue(command));
                });
                let room = ui
                    .available_rect_before_wrap()
                    .shrink2(egui::vec2(16.0, 0.0));
                if room.width() > 80.0 {
                    let title = clipped(ui, self.title, 13.0, colours(ui).quiet, room.width(), 1);
                    ui.painter().galley(
                        room.center() - title.size() / 2.0,
                        title,
                        colours(ui).quiet,
                    );
                }
            });
        });
    }

    fn menus(&self, ui: &mut Ui, kit: &mut Kit) {
        ui.menu_button("File", |ui| {
            items(ui, kit, self.usable, &[&[New, NewWindow, Open]]);
            ui.menu_button("Open recent", |ui| {
                if self.recent.is_empty() {
                    ui.weak("Files you open or save will be here.");
                }
                for path in self.recent {
                    let name = path.file_name().unwrap_or_default().to_string_lossy();
                    if ui
                        .button(name)
                        .on_hover_text(path.display().to_string())
                        .clicked()
                    {
                        kit.queue(Errand::Read(Source::File(path.clone()), None));
                    }
                }
            });
            items(
                ui,
                kit,
                self.usable,
                &[
                    &[],
                    &[Save, SaveAs],
                    &[Print, Picture, SavePgn, SaveFen],
                    &[Quit],
                ],
            );
        });
        let menus: [(&str, &[&[Command]]); 3] = [
            (
                "Edit",
                &[&[Undo, Redo], &[CopyPages, Paste], &[CopyFen, CopyAnswer]],
            ),
            (
                "Board",
                &[
                    &[Flip, SwitchTurn, Clear, StartPosition, ClearMarks],
                    BOARDS,
                    &[ZoomIn, ZoomOut, Fit, GoTo],
                ],
            ),
            ("Pages", &[PAGES, &[ToggleExercise, PlaySolution]]),
        ];
        for (name, groups) in menus {
            ui.menu_button(name, |ui| items(ui, kit, self.usable, groups));
        }
        ui.menu_button("Lessons", |ui| {
            ui.menu_button("Beginner’s course", |ui| lessons(ui, kit, COURSE));
            ui.menu_button("Worked examples", |ui| lessons(ui, kit, EXAMPLES));
            items(ui, kit, self.usable, &[&[], &[Generate, Mine]]);
        });
        ui.menu_button("View", |ui| {
            items(
                ui,
                kit,
                self.usable,
                &[&[SwitchTheme], &[Larger, Smaller, NormalSize]],
            )
        });
        ui.menu_button("Help", |ui| items(ui, kit, self.usable, &[&[Help]]));
    }
}
