//! The buttons above the board.

use eframe::egui::{Align, Button, Layout, Ui};

use crate::app::action::Kit;
use crate::app::board::BoardView;
use crate::app::command::Command;
use crate::app::look::widgets::{entered, field};
use crate::app::menus::{BOARDS, items};
use crate::chess::Bounds;
use crate::lesson::History;
use crate::solve::words::capital;

pub const GO_TO: &str = "Go to square";

fn button(ui: &mut Ui, kit: &mut Kit, label: &str, command: Command, enabled: bool) {
    let button = ui
        .add_enabled(enabled, Button::new(label))
        .on_hover_ui(|ui| {
            let key = command
                .keys()
                .first()
                .map(|key| format!("  ({})", ui.format_shortcut(key)));
            ui.label(format!("{}{}", command.label(), key.unwrap_or_default()));
        });
    if button.accessible_name(command.label()).clicked() {
        kit.queue(command);
    }
}

pub fn show(
    ui: &mut Ui,
    kit: &mut Kit,
    board: &mut BoardView,
    history: &History,
    go_to: &mut String,
) {
    let (page, narrow) = (history.page(), ui.available_width() < 440.0);
    let bounds = page.position().bounds();
    if narrow {
        ui.spacing_mut().button_padding.x = 4.0;
        ui.spacing_mut().item_spacing.x = 3.0;
    }
    ui.horizontal(|ui| {
        let name = match bounds {
            Bounds::Sized { files, ranks } => format!("{files}×{ranks} ▾"),
            Bounds::Plane => "Open plane ▾".into(),
        };
        ui.menu_button(name, |ui| items(ui, kit, BOARDS, &[BOARDS]))
            .response
            .accessible_name("Kind of board");
        button(ui, kit, "Flip", Command::Flip, true);
        button(ui, kit, "Clear", Command::Clear, true);
        button(
            ui,
            kit,
            if narrow { "Start" } else { "Start position" },
            Command::StartPosition,
            true,
        );
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            button(
                ui,
                kit,
                if narrow { "↷" } else { "Redo" },
                Command::Redo,
                history.can_redo(),
            );
            button(
                ui,
                kit,
                if narrow { "↶" } else { "Undo" },
                Command::Undo,
                history.can_undo(),
            );
        });
    });
    if !BoardView::is_large(bounds) {
        return;
    }
    ui.horizontal(|ui| {
        button(ui, kit, " − ", Command::ZoomOut, true);
        button(ui, kit, " + ", Command::ZoomIn, true);
        button(
            ui,
            kit,
            if narrow { "Fit" } else { "Fit to pieces" },
            Command::Fit,
            true,
        );
        button(ui, kit, "Keep view", Command::KeepView, true);
        let hint = if bounds.has_letters() {
            "Go to e4"
        } else {
            "Go to x,y"
        };
        let field = ui
            .add(field(go_to, GO_TO).hint_text(hint).desired_width(130.0))
            .accessible_name(GO_TO);
        if entered(&field) {
            match bounds.square(go_to.trim().trim_matches(['(', ')', '"'])) {
                Ok(square) => board.go_to(square),
                Err(cause) => kit.tell(capital(&cause) + "."),
            }
        }
    });
}
