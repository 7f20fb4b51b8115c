//! Commands as the items of a menu.

use eframe::egui::{Button, Ui};

use crate::app::command::{Command, shortcut_text};
use crate::app::context::UiContext;

pub const BOARDS: &[Command] = &[Command::Chessboard, Command::SizedBoard, Command::Plane];
pub const MOVE: &[Command] = &[
    Command::PromoteLine,
    Command::DeleteMove,
    Command::AskForMove,
];
pub const PAGES: &[Command] = &[
    Command::AddPage,
    Command::DuplicatePages,
    Command::DeletePages,
    Command::MoveUp,
    Command::MoveDown,
    Command::SelectAll,
];

/// With a rule between the groups.
pub fn show(ui: &mut Ui, cx: &mut UiContext, groups: &[&[Command]]) {
    ui.spacing_mut().interact_size.y = 24.0;
    ui.spacing_mut().item_spacing.y = 2.0;
    for (index, group) in groups.iter().enumerate() {
        if index > 0 {
            ui.separator();
        }
        for &command in *group {
            item(ui, cx, command);
        }
    }
}

fn item(ui: &mut Ui, cx: &mut UiContext, command: Command) {
    let shortcut = match command.keys().first() {
        Some(keys) => shortcut_text(ui, keys),
        None => String::new(),
    };
    let button = Button::new(command.label()).shortcut_text(shortcut);
    let response = ui.add_enabled(cx.enabled.contains(&command), button);
    if response.accessible_name(command.label()).clicked() {
        cx.queue(command);
    }
}
