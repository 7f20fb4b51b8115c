//! The buttons above the board.

use eframe::egui::{Align, Button, Layout, Ui, vec2};

use crate::app::board::BoardView;
use crate::app::command::Command;
use crate::app::context::UiContext;
use crate::app::panels::menu_items;
use crate::app::screen::Stage;
use crate::app::widgets::controls::{choices, entered, field};
use crate::chess::Bounds;
use crate::words::{Message, tr};

pub const GO_TO_FIELD: &str = "go to";
/// In a narrower toolbar the labels are short.
const WIDTH_FOR_LONG_LABELS: f32 = 620.0;
const SWITCH_WIDTH: f32 = 156.0;
/// Beside the switch. With less, the rarer buttons are left to the Board menu.
const WIDTH_FOR_ALL: f32 = 290.0;
const WIDTH_FOR_UNDO_IN_WORDS: f32 = 104.0;

pub fn show(ui: &mut Ui, stage: &mut Stage, is_playing: bool, go_to: &mut String) {
    let bounds = stage.history.page().position().bounds();
    let is_narrow = ui.available_width() < WIDTH_FOR_LONG_LABELS;
    if is_narrow {
        ui.spacing_mut().button_padding.x = 6.0;
        ui.spacing_mut().item_spacing.x = 3.0;
    }
    ui.horizontal(|ui| {
        switch(ui, stage.cx, is_playing);
        editing_row(ui, stage.cx, bounds, is_narrow);
    });
    if BoardView::is_large(bounds) {
        ui.horizontal(|ui| {
            view_buttons(ui, stage.cx, is_narrow);
            go_to_field(ui, stage, bounds, go_to);
        });
    }
}

/// Between setting pieces up and playing moves.
fn switch(ui: &mut Ui, cx: &mut UiContext, is_playing: bool) {
    let options = [(false, tr!("toolbar-set-up")), (true, tr!("toolbar-play"))];
    let clicked = ui.allocate_ui(vec2(SWITCH_WIDTH, 27.0), |ui| {
        choices(ui, &options, is_playing)
    });
    if clicked.inner == Some(!is_playing) {
        cx.queue(Command::SwitchPlaying);
    }
    ui.add_space(6.0);
}

fn editing_row(ui: &mut Ui, cx: &mut UiContext, bounds: Bounds, is_narrow: bool) {
    let has_room_for_all = ui.available_width() >= WIDTH_FOR_ALL;
    let board_name = match bounds {
        Bounds::Sized { files, ranks } => format!("{files}×{ranks}"),
        Bounds::Plane => Command::Plane.label(),
    };
    if has_room_for_all {
        let menu = ui.menu_button(format!("{board_name} ▾"), |ui| {
            menu_items::show(ui, cx, &[menu_items::BOARDS])
        });
        menu.response.accessible_name(tr!("toolbar-board-kind"));
        button(ui, cx, &tr!("toolbar-flip"), Command::Flip);
    }
    button(ui, cx, &tr!("toolbar-clear"), Command::Clear);
    let start = if is_narrow {
        tr!("toolbar-start-short")
    } else {
        tr!("toolbar-start")
    };
    button(ui, cx, &start, Command::StartPosition);
    ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
        if ui.available_width() < WIDTH_FOR_UNDO_IN_WORDS {
            button(ui, cx, "↷", Command::Redo);
            button(ui, cx, "↶", Command::Undo);
        } else {
            button(ui, cx, &Command::Redo.label(), Command::Redo);
            button(ui, cx, &Command::Undo.label(), Command::Undo);
        }
    });
}

fn view_buttons(ui: &mut Ui, cx: &mut UiContext, is_narrow: bool) {
    button(ui, cx, " − ", Command::ZoomOut);
    button(ui, cx, " + ", Command::ZoomIn);
    let fit = if is_narrow {
        tr!("toolbar-fit-short")
    } else {
        Command::Fit.label()
    };
    button(ui, cx, &fit, Command::Fit);
    button(ui, cx, &tr!("toolbar-keep-view"), Command::KeepView);
}

fn go_to_field(ui: &mut Ui, stage: &mut Stage, bounds: Bounds, text: &mut String) {
    let hint = if bounds.has_letters() {
        tr!("toolbar-go-to-letters")
    } else {
        tr!("toolbar-go-to-numbers")
    };
    let response = ui.add(
        field(text, GO_TO_FIELD)
            .hint_text(hint)
            .desired_width(130.0),
    );
    if !entered(&response.accessible_name(tr!("toolbar-go-to-name"))) {
        return;
    }
    match bounds.square(text.trim().trim_matches(['(', ')', '"'])) {
        Ok(square) => stage.board.go_to(square),
        Err(error) => stage
            .cx
            .tell(tr!("cause-as-sentence", cause = Message::from(error))),
    }
}

fn button(ui: &mut Ui, cx: &mut UiContext, label: &str, command: Command) {
    let button = ui.add_enabled(cx.enabled.contains(&command), Button::new(label));
    let button = button.on_hover_ui(|ui| {
        ui.label(match command.keys().first() {
            Some(keys) => format!("{}  ({})", command.label(), ui.format_shortcut(keys)),
            None => command.label(),
        });
    });
    if button.accessible_name(command.label()).clicked() {
        cx.queue(command);
    }
}
