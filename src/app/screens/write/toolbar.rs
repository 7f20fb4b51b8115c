//! The buttons above the board.

use eframe::egui::{Align, Button, Layout, Ui, vec2};

use crate::app::board::BoardView;
use crate::app::command::{Command, shortcut_text};
use crate::app::context::UiContext;
use crate::app::panels::menu_items;
use crate::app::screen::Stage;
use crate::app::widgets::controls::{choices, entered, field};
use crate::app::widgets::theme::BODY;
use crate::chess::Bounds;
use crate::draw::text;
use crate::words::{Message, tr};

pub const GO_TO_FIELD: &str = "go to";
/// In a narrower toolbar the labels are short.
const WIDTH_FOR_LONG_LABELS: f32 = 620.0;
/// Round the words of a button, with the gap after it.
const BUTTON_PADDING: f32 = 18.0;
const WIDTH_FOR_UNDO: f32 = 60.0;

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
    let width = options.iter().map(|(_, label)| width_of(label)).sum();
    let clicked = ui.allocate_ui(vec2(width, 27.0), |ui| choices(ui, &options, is_playing));
    if clicked.inner == Some(!is_playing) {
        cx.queue(Command::SwitchPlaying);
    }
    ui.add_space(6.0);
}

fn width_of(label: &str) -> f32 {
    text::width(label, BODY.into(), false) as f32 + BUTTON_PADDING
}

/// What has no room is left to the Board menu.
fn editing_row(ui: &mut Ui, cx: &mut UiContext, bounds: Bounds, is_narrow: bool) {
    let start = if is_narrow {
        tr!("toolbar-start-short")
    } else {
        tr!("toolbar-start")
    };
    let clear = tr!("toolbar-clear");
    let flip = tr!("toolbar-flip");
    let needed = width_of(&flip) + width_of(&clear) + width_of(&start) + WIDTH_FOR_UNDO;
    let spare = ui.available_width() - needed;
    let board_name = match bounds {
        Bounds::Sized { files, ranks } => format!("{files}×{ranks} ▾"),
        Bounds::Plane => format!("{} ▾", Command::Plane.label()),
    };
    if bounds != Bounds::CHESSBOARD && spare >= width_of(&board_name) {
        let menu = ui.menu_button(board_name, |ui| {
            menu_items::show(ui, cx, &[menu_items::BOARDS])
        });
        menu.response.accessible_name(tr!("toolbar-board-kind"));
    }
    if spare >= 0.0 {
        button(ui, cx, &flip, Command::Flip);
    }
    button(ui, cx, &clear, Command::Clear);
    button(ui, cx, &start, Command::StartPosition);
    if cx.enabled.contains(&Command::Undo) || cx.enabled.contains(&Command::Redo) {
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            button(ui, cx, "↷", Command::Redo);
            button(ui, cx, "↶", Command::Undo);
        });
    }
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
            Some(keys) => format!("{}  ({})", command.label(), shortcut_text(ui, keys)),
            None => command.label(),
        });
    });
    if button.accessible_name(command.label()).clicked() {
        cx.queue(command);
    }
}
