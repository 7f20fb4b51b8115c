//! The bar at the top: the menus, and the way to each screen.

use eframe::egui::{self, Align, Layout, Rect, Ui, vec2};

use super::language_menu::language_menu;
use crate::app::command::Command::{self, *};
use crate::app::context::{AfterSave, FileAction, Source, UiContext};
use crate::app::dialogs::short_name;
use crate::app::panels::menu_items::{self, BOARDS, MOVE, PAGES};
use crate::app::storage::{Document, Origin, Settings};
use crate::app::widgets::controls::{choices, clipped, panel, within};
use crate::app::widgets::theme::{BODY, colors};
use crate::draw::text;
use crate::format::built_in::{BuiltIn, EXAMPLES};
use crate::words::tr;

const TAB_PADDING: f32 = 28.0;

const EDIT_MENU: &[&[Command]] = &[
    &[Undo, Redo],
    &[CopyPages, Paste],
    &[CopyFen, CopyAnswer],
    MOVE,
];
const BOARD_MENU: &[&[Command]] = &[
    &[SwitchPlaying],
    &[Flip, SwitchTurn, Clear, StartPosition, ClearMarks],
    BOARDS,
    &[ZoomIn, ZoomOut, Fit, GoTo],
];
const PAGES_MENU: &[&[Command]] = &[PAGES, &[ToggleExercise, RewordTask, ToggleGame]];
const VIEW_MENU: &[&[Command]] = &[&[SwitchTheme], &[Larger, Smaller, NormalSize]];

pub struct MenuBar<'a> {
    /// Some desktops draw a title bar with no words in it, so it is said here too.
    pub title: &'a str,
    pub settings: &'a Settings,
    /// The command that leads to the screen now shown.
    pub tab: Command,
}

impl MenuBar<'_> {
    pub fn show(&self, ui: &mut Ui, cx: &mut UiContext, room: Rect) {
        panel(ui, room);
        within(
            ui,
            "menus",
            room.shrink2(vec2(12.0, 6.0)).with_min_x(4.0),
            |ui| {
                let usual_style = ui.style().clone();
                egui::MenuBar::new().ui(ui, |ui| {
                    self.menus(ui, cx);
                    ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                        ui.set_style(usual_style);
                        self.screen_tabs(ui, cx);
                        self.draw_title(ui);
                    });
                });
            },
        );
    }

    fn menus(&self, ui: &mut Ui, cx: &mut UiContext) {
        ui.spacing_mut().button_padding.x = 7.0;
        ui.spacing_mut().item_spacing.x = 0.0;
        ui.menu_button(tr!("menu-file"), |ui| self.file_menu(ui, cx));
        ui.menu_button(tr!("menu-edit"), |ui| menu_items::show(ui, cx, EDIT_MENU));
        ui.menu_button(tr!("menu-board"), |ui| menu_items::show(ui, cx, BOARD_MENU));
        ui.menu_button(tr!("menu-pages"), |ui| menu_items::show(ui, cx, PAGES_MENU));
        ui.menu_button(tr!("menu-lessons"), |ui| lessons_menu(ui, cx));
        ui.menu_button(tr!("menu-view"), |ui| menu_items::show(ui, cx, VIEW_MENU));
        ui.menu_button(tr!("menu-help"), |ui| menu_items::show(ui, cx, &[&[Help]]));
        language_menu(ui, cx, self.settings);
    }

    fn file_menu(&self, ui: &mut Ui, cx: &mut UiContext) {
        menu_items::show(ui, cx, &[&[New, NewWindow, Open]]);
        ui.menu_button(tr!("menu-recent"), |ui| self.recent_menu(ui, cx));
        ui.separator();
        menu_items::show(
            ui,
            cx,
            &[
                &[Save, SaveAs],
                &[Print, SendHome, Picture, SavePgn, SaveFen],
                &[Quit],
            ],
        );
    }

    fn recent_menu(&self, ui: &mut Ui, cx: &mut UiContext) {
        if self.settings.recent.is_empty() {
            ui.weak(tr!("menu-recent-empty"));
        }
        for path in &self.settings.recent {
            let button = ui.button(short_name(path));
            if button.on_hover_text(path.display().to_string()).clicked() {
                cx.queue(FileAction::Read(Source::File(path.clone())));
            }
        }
    }

    fn screen_tabs(&self, ui: &mut Ui, cx: &mut UiContext) {
        let mut tabs = vec![
            (Shelf, Shelf.label()),
            (Write, Write.label()),
            (Show, Show.label()),
            (Practise, Practise.label()),
            (Play, Play.label()),
            (Print, tr!("menu-print")),
        ];
        if cx.enabled.contains(&Games) {
            tabs.push((Games, Games.label()));
        }
        let mut width = 0.0;
        for (_, label) in &tabs {
            width += text::width(label, BODY.into(), false) as f32 + TAB_PADDING;
        }
        let size = vec2(ui.available_width().min(width), 27.0);
        ui.allocate_ui_with_layout(size, Layout::top_down(Align::Min), |ui| {
            if let Some(command) = choices(ui, &tabs, self.tab) {
                cx.queue(command);
            }
        });
    }

    fn draw_title(&self, ui: &Ui) {
        let room = ui.available_rect_before_wrap().shrink2(vec2(16.0, 0.0));
        if room.width() > 80.0 {
            let color = colors(ui).quiet;
            let title = clipped(ui, self.title, 13.0, color, room.width(), 1);
            ui.painter()
                .galley(room.center() - title.size() / 2.0, title, color);
        }
    }
}

fn lessons_menu(ui: &mut Ui, cx: &mut UiContext) {
    menu_items::show(ui, cx, &[&[Shelf, PupilMode, SendHome]]);
    ui.menu_button(tr!("menu-examples"), |ui| built_in_menu(ui, cx, EXAMPLES));
    ui.separator();
    menu_items::show(ui, cx, &[&[Generate, Mine, ReviewPlayer]]);
}

fn built_in_menu(ui: &mut Ui, cx: &mut UiContext, lessons: &[BuiltIn]) {
    for lesson in lessons {
        if ui.button((lesson.label)().text()).clicked() {
            let document = Document::new(lesson.lesson(), Origin::BuiltIn(lesson.key.into()));
            cx.queue(FileAction::AskToSave(AfterSave::open(document)));
        }
    }
}
